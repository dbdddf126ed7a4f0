## What a chat log holds that was not taken.

chat-left-out = Left out (line { $line }): { $reason }
chat-left-out-from = Left out (line { $line }, from { $sender }): { $reason }
chat-a-nonce = "{ $nonce }"
chat-a-seal = a seal
chat-too-early = { $offer } came before the commitment
chat-too-late = { $offer } came after the list was closed or another game began
chat-unknown-sender = { $offer } is from no seat's name: add --alias NAME=SEAT
chat-ambiguous-sender = { $offer } could be from more than one seat
chat-shared-name = accounts { $first } and { $second } share seat { $seat }'s name, so neither counts: add --alias ACCOUNT=SEAT
chat-wrong-sender = this entry is for seat { $seat }, which neither signed nor sent it
chat-unsigned = seat { $seat } has a key, so { $offer } must come as a signed token
chat-second-nonce = { $offer } is seat { $seat }'s second, and only a first counts

## Logs that cannot be read.

log-too-long = a log is limited to 500,000 lines
log-mixes-apps = the log mixes two apps' formats, and they give different nonces: use one app's log
log-is-web-page = this is a web page: export the chat as text or JSON
log-not-telegram = this JSON is not Telegram's export of one chat: { $cause }
log-lacks-commitment = the log does not hold the commitment of game { $number } at table "{ $table }"
    .hint = only what follows the commitment counts: copy the chat from that message on
alias-flag-form = --alias takes NAME=SEAT, not "{ $typed }"
chat-unlisted = from here on, too much is left out to list
