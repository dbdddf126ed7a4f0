## A table's page without its server.

page-link-stale = What you see may be out of date: the game may have been called off or dealt again.
page-link-evidence = This phone still holds what it saw of its games.

## History, while a game is on.

page-past-live = Game { $number } is on, and you are in it.
page-past-to-seat = Go to my seat

## What the server tells the whole table.

page-notice-title = Everybody at the table sees this
page-notice-seat-recovered = The host gave { $name }'s seat to another phone or browser.
page-notice-seat-moved = { $name }'s seat moved to another phone or browser.
page-notice-card-opened = { $name }'s card in game { $number } was opened on the host's device.
page-notice-sheet-opened = The host opened the sheet of game { $number }, which shows every role.
page-notice-host-link-taken = Another device was given the host's controls.
