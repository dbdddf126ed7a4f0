## A game in play: cards' texts, the sheet, flips and replacements

card-team = Team: { $team }
card-text-line = > { $line }
card-text-unproved = About your role. This is the moderator's word, and no part of your card:
card-text-separately = The setup is closed, so send each role's text as a message of its own. Players cannot forge it: ask them not to quote it.
card-blind-on-trust = Your store still holds every role, so players have only your word that you do not look.
blind-needs-card = seat { $seat } has no proved card, so its role cannot be given blind
    .hint = Only a seat with a key that entered has one. For the others, pass the laptop round with "card --pass".
sheet-shown-as = told: { $shown }
sheet-is-secret = This is every role. Show it to nobody before the reveal.
flip-post-in-public = Post this where everybody sees it. In private hands it would prove the role.
replace-then-card = Post this, then send the newcomer their view: fairseat card { $file } { $seat }
note-replaced = Seat { $seat }: { $newcomer } replaced { $former }.
too-many-replacements = a game can have at most { $most } replacements
name-had-other-seat = somebody of that name has had seat { $seat } in this game
    .hint = A name stands for one seat in a game. Give the newcomer another, such as "Ana 2".

## A game before it is signed

roles-without-teams = nobody will see a teammate. To change that, add --team with the roles that know each other
preview-table = Table: { $table }
preview-keyed = Seats with a key: { $seats }
preview-no-sight = Nobody sees anybody.
preview-closed = The setup stays secret until the reveal.
preview-beacon = The deal waits for a beacon round.
preview-nothing-signed = Nothing was signed or saved. To start the game, leave out --dry-run.

## Further words for the moderator and the auditor

note-took-over = Seat { $seat }: { $newcomer } took over.
card-blind-untold = these seats have no proved card, and still need their roles: { $seats }
audit-left-over = By the board in the setup's notes, these were left over: { $cards }
