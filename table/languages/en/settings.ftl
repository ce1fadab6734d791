### The settings of the maze and the rules: a row's label, the hint shown over it, and its buttons. Labels and buttons have little room.

setting-size-label = Size
setting-size-hint = In cells

setting-style-label = Style
setting-style-hint = Strewn walls, winding passages, or open ground round rock
# A noun: walls that are strewn at random.
setting-style-choice-scatter = Scatter
setting-style-choice-corridors = Corridors
setting-style-choice-caves = Caves

setting-walls-label = Walls
setting-walls-hint = The chance that an edge begins as a wall

setting-corner-rule-label = Corner rule
setting-corner-rule-hint = Every inner corner touches at least one wall
setting-corner-rule-choice-on = On
setting-corner-rule-choice-off = Off

setting-rock-label = Rock
setting-rock-hint = The share of cells that begin as rock

setting-doors-label = Doors
setting-doors-hint = Visible shortcuts. The first is locked, and needs the key

setting-difficulty-label = Difficulty
setting-difficulty-hint = Several mazes are made and timed by a bot, and one is picked
setting-difficulty-choice-easy = Easy
setting-difficulty-choice-normal = Normal
setting-difficulty-choice-hard = Hard
setting-difficulty-choice-any = Any

setting-exit-label = Gate
setting-exit-hint = Where the exit lies
setting-exit-choice-usual = Far end
setting-exit-choice-centre = Centre
setting-exit-choice-far = Random

# The one that is rolled.
setting-die-label = Die
setting-die-hint = The faces, each from 1 to 12. A single face takes the luck out

setting-swaps-label = Swaps
setting-swaps-hint = Each trades places with a rival, once

setting-swap-range-label = Swap range
setting-swap-range-hint = How far away a swap’s target may be
setting-swap-range-choice-roll = Your roll
setting-swap-range-choice-any = Anywhere

# This and the other rows that say "he" are on the card of the Devil.
setting-swap-devil-label = Swap with him
setting-swap-devil-hint = Whether a mortal may name the Devil in a swap
setting-swap-devil-choice-off = Never
setting-swap-devil-choice-on = Allowed

setting-bump-label = After a bump
setting-bump-hint = Where a pawn goes when it hits a wall
setting-bump-choice-stop = Stay there
setting-bump-choice-restart = Back to start

setting-devil-pace-label = Pace
setting-devil-pace-hint = His steps a round, on average

setting-illusions-label = Illusions
setting-illusions-hint = Each is a false wall for one round

setting-round-limit-label = Round limit
setting-round-limit-hint = After this round, the pawn nearest the gate wins

setting-runes-label = Runes
setting-runes-hint = The chance that a cell has a rune, which counts the walls beside it

setting-rune-sight-label = Rune sight
setting-rune-sight-hint = How many steps from a mortal a rune wakes, walls or no walls
# In place of a number: every rune is awake.
setting-rune-sight-value-all = all

setting-illusion-rest-label = After casting
setting-illusion-rest-hint = Whether he must rest for a round after each illusion
setting-illusion-rest-choice-on = He rests
setting-illusion-rest-choice-off = No rest

setting-snare-label = The snare
setting-snare-hint = If he guesses where a walk ends, he gains steps and the mortal loses one
setting-snare-choice-on = He lays it
setting-snare-choice-off = No snare

setting-sure-runes-label = Proved edges
setting-sure-runes-hint = Whether an edge that the runes prove open is safe from his illusions
setting-sure-runes-choice-on = Safe
setting-sure-runes-choice-off = Not safe

# Its buttons finish the sentence.
setting-team-label = Mortals win
setting-team-hint = Whether every mortal wins if one of them does
setting-team-choice-off = Alone
setting-team-choice-on = As a team

setting-shared-map-label = Mortals’ maps
setting-shared-map-hint = Whether the mortals learn each other’s walks, wherever they sit
setting-shared-map-choice-off = Their own
setting-shared-map-choice-on = Shared
