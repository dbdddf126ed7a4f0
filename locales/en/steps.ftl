## The command that moves a game on

command-nonce = fairseat nonce { $file } SEAT TEXT
command-add-entry = fairseat add { $file } TOKEN
command-close = fairseat close { $file }
command-add-opening = fairseat add { $file } OPENING
command-deal = fairseat deal { $file }
command-reveal = fairseat reveal { $file }
command-next = fairseat next { $file } NEXT.json
step-next = Next: { $command }
step-next-hint = next: { $command }
step-next-once-done-waiting = Next, once you stop waiting: { $command }
step-next-after-play = Next, after play: { $command }

## Advice after a step

step-no-entry-yet = No entry yet from seat { $seats }.
step-awaiting-seals = Waiting for the seal of seat { $seats }.
step-post-commitment = Post that before anyone sends a nonce. { $file } is safe to share at every stage.
step-public-nonces-unprotected = With public nonces alone, an ally of yours who posts last could choose the deal. To rule that out, let a player who doubts you seal ("fairseat player seal"), or commit with --beacon.
step-nothing-taken = Nothing was taken. A nonce is a line such as "nonce plum" that follows the commitment.
step-round-stands = The roster was already closed, so its round stands.
step-post-roster = Post that, and share { $file }.
step-post-roster-by = Post that and share { $file } before { $due }, or the beacon protects nothing.
step-waiting-for-round = Waiting { $seconds } s for beacon round { $round }, due at { $due }.
step-post-deal = Post that and share { $file }. Then tell each seat its role in private:{"\u000A  "}fairseat card { $quoted } SEAT     (or --all, or --pass on one laptop)
step-post-ending = Post that, and share { $file }. Players check it with: fairseat audit { $quoted } --commitment POSTED

## status

status-committed = Stage: committed, and taking entries
status-closed = Stage: closed
status-dealt = Stage: dealt
status-revealed = Stage: revealed
status-void = Stage: void
status-missing = Missing: { $seats }
status-round = Beacon: round { $round }, due { $due }
status-acks = Cards checked by: { $seats }
status-next-for-moderator = Next, for the moderator: { $command }

## A game's public file

not-our-game = { $file } is not a game of the store in this FAIRSEAT_HOME
    .hint = only its moderator can take this step; players use "fairseat player" and "fairseat audit"
no-game-in-file = there is no game at { $file }
    .hint = start one with "fairseat commit"
game-needs-file = a game needs a file to be written to
game-gone-from-store = the game has gone from the store
file-now-holds-other = { $file } now holds something else
copy-not-written = the step is stored; once that is put right, run: fairseat status { $file }
copy-can-be-rewritten = if you moderate this game, move the file away and "fairseat status" writes it again
copy-had-strays = the file had entries that the store does not, for seat { $seats }; if you accepted them, enter them again
neither-file-nor-names = "{ $typed }" is neither a file nor two or more names with commas between them
export-advice = { $count } to paste, each line as one message. Any command reads them back from a file.
export-advice-blocks = { $count } to paste, each code block as one post. Any command reads them back from a file.

## Cards and draws

card-send-privately = Send each seat its own message in private, never to the group.
draws-line = { $label }: { $result }
draws-none = This game's setup has no draws.
pass-to = Pass the laptop to seat { $who }.
pass-show = When nobody else can see, press a key. (Esc stops.)
pass-hide = Press a key to hide it.
pass-done = Every seat has seen its card.
pass-is-for-people = --pass is for people at a terminal: a bot uses --all
pass-needs-terminal = --pass needs a terminal: a bot uses --all
pass-stopped = stopped at seat { $seat }
    .hint = go on from there by adding { $seat } to the command
terminal-failed = the terminal failed: { $detail }
step-would-take-nonce = Would take from seat { $who }: "{ $nonce }"
step-would-take = Would take from seat { $who }: { $kind }
step-dry-run = Nothing was taken, and no receipt given. If this is right, run it again without --dry-run.
copy-set-aside = { $file } now holds only the record. All that it held before is in { $copy }
