### Why an order, a setting or a code is refused. Each is a clause that goes into a sentence, or is made
### one: it begins in lower case and has no full stop.

## Orders.

fault-order-too-many-steps = the walk is too long: this round allows { $steps } steps
fault-order-no-such-seat = there is no such seat
fault-order-resigned = a seat that has resigned can only stand still
fault-order-no-swap-token = there is no swap token left
fault-order-swap-with-self = a seat cannot swap with itself
fault-order-target-resigned = a seat that has resigned cannot be named
fault-order-target-is-devil = the Devil cannot be named
fault-order-target-out-of-range = the target is farther away than the roll
fault-order-not-the-devil = only the Devil casts illusions and lays snares, and only while he races
fault-order-no-illusion-left = there is no illusion left
fault-order-illusion-misplaced = an illusion must lie on an inner edge that is no door and is not near an exit
fault-order-illusion-resting = the Devil rests for a round after each illusion
fault-order-illusion-on-sure-edge = the runes prove that edge open, so no illusion can lie on it
fault-order-no-snare = this game is played without the snare
fault-order-snare-misplaced = a snare must lie on a cell of the board that is no exit
fault-order-snare-with-illusion = the Devil cannot cast an illusion and lay a snare in the same round

## A round of a saved game that cannot be played again.

fault-round-illegal = the order of seat { $seat } is illegal: { $why }
fault-round-over = the game is over
fault-round-wrong-count = a round needs exactly one order and one roll for each seat

## Settings. Numbers, `WIDTHxHEIGHT` and `all` are as they must be typed, so a decimal keeps its point.

fault-setting-roll = a die's faces are whole numbers from 1 to 12
fault-setting-swap-tokens = a seat has 0 to 3 swaps
fault-setting-illusions = the Devil has 0 to 9 illusions
fault-setting-handicap = a handicap is a whole number of steps from -2 to 3
fault-setting-round-limit = the round limit is a whole number from 1 to 100000
fault-setting-doors = a maze has 0 to 12 doors
fault-setting-rock-share = the share of rock is from 0.1 to 0.45, with at most two decimals
fault-setting-pace = the Devil's pace is from 0.1 to 6, with at most two decimals
fault-setting-wall-chance = the chance of a wall is from 0 to 1, with at most two decimals
fault-setting-rune-chance = the chance of a rune is from 0 to 1, with at most two decimals
fault-setting-comma = a decimal is written with a point, not a comma
fault-setting-die = a die has 1 to 24 faces
fault-setting-size = a size is WIDTHxHEIGHT, from 3x3 to 64x64
fault-setting-rune-sight = the runes' sight is a whole number from 0 to 8, or all
# $names are words to type.
fault-strength = a bot is a strength from 0 to 100 or one of { $names }

## Seats.

fault-seats-count = a table has 1 to 6 seats, not { $count }
fault-seats-several-devils = at most one seat may be the Devil
fault-seats-no-mortal = the Devil needs at least one mortal to race, so add a seat

## Riddles. The letters E, T and H are the same in every language.

fault-riddle-grade = a riddle's grade is easy, tricky or hard
fault-riddle-size = a riddle's size is from 4x4 to 12x12
fault-riddle-shape = a riddle's code is E, T or H, a size, a dash and seven letters or digits
fault-riddle-mistyped = a character of the code is mistyped

## What the operating system reports. In English its own words are shown instead.

fault-system-full = there is no space left on the disk
fault-system-denied = permission is denied
fault-system-read-only = the disk cannot be written to
fault-system-not-found = it was not found
fault-system-folder = it is a folder
fault-system-no-folder = part of its path is not a folder
fault-system-refused = the connection was refused
fault-system-timed-out = it took too long
fault-system-in-use = the address is in use
fault-system-no-address = this computer has no such address
fault-system-unreachable = the network cannot be reached
