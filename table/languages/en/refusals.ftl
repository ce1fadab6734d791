### Why a table says no. Each is a clause, which may follow a colon or be given a capital and a full stop.

## Why a guest is not let in, or is at the table no longer

farewell-full = the table is full, so watch until a seat is free
farewell-under-way = the table is full for now, as its game is under way, so watch, or join when it is over
farewell-no-room-to-watch = the table is full of spectators, so try again later
farewell-needs-password = the table needs a password, so ask whoever invited you
farewell-wrong-password = the password is wrong, so check it with whoever invited you
farewell-needs-code = the table needs its code, so type the letters that come with its address
farewell-wrong-code = that is not this table’s code, so check the letters that come with its address
farewell-too-many-guesses = there were too many wrong guesses, so wait a minute and try again
farewell-not-local = you are not on the table’s own network, so give its code in place of a password
farewell-kicked = you were sent away from the table
farewell-left = you have left the table
farewell-replaced = your seat is now in use in another tab or copy of the game, so play there or join again
farewell-flood = too many messages came too quickly, so wait a moment
farewell-host-quit = the host has closed the table, so wait only if they mean to continue it
farewell-closed = the table has closed for good, so ask whoever invited you for a new one

## Why a request is turned down

refusal-not-your-seat = that seat is someone else's
refusal-stale = that round is not the one being planned
refusal-not-over = the game is not over yet
refusal-not-host = only whoever runs the table can do that
refusal-not-in-lobby = that can only be done in the lobby
refusal-not-ready = not everyone is there and ready, so wait for them
refusal-not-away = nobody is away from that seat
refusal-seat-taken = a guest has that seat, so send them away first
refusal-no-such-guest = no guest has that name
refusal-seat-not-free = that seat is not free for a guest
refusal-no-such-preset = there is no such preset
refusal-match-running = a match is running, so call it off first
refusal-no-room = every seat is taken, so someone must stand up first
refusal-no-room-to-watch = no more can watch, so keep your seat or leave the table
refusal-bad-timer = the timer is a whole number of seconds from 5 to 600
refusal-bad-table-code = a table's code is five letters, or twenty at a table beyond the LAN
refusal-garbled = a message could not be understood

## What no honest host could have sent. $part is one of the nouns that follow, which may have forms and a gender.

refusal-invalid = the host sent { $part } that cannot be right, so ask for the game to be hosted again
refusal-part-rune = a rune
refusal-part-score = a score
refusal-part-seat = a seat
refusal-part-round = a round
refusal-part-ending = an ending
# The scores of all the games at a table.
refusal-part-evening = an evening
refusal-part-lobby = a lobby
refusal-part-list-of-players = a list of players
refusal-part-board = a board
refusal-part-roll = a roll
refusal-part-maze = a maze
refusal-part-map = a map
refusal-part-lantern = a lantern
refusal-part-shared-map = a shared map
refusal-part-walk = a walk
