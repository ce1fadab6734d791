### The ready-made games. A name is on a button, two to a row, and a blurb says what the game is.

preset-runes-name = Runes
preset-runes-blurb = Read the runes, and beat your rivals and the Devil to the gate. About 10 rounds.

preset-wits-name = Wits
preset-wits-blurb = A rune on every cell, every roll a 4, no swaps and no Devil. About 7 rounds.

preset-devils-labyrinth-name = Classic
preset-devils-labyrinth-blurb = No runes: feel your way to the gate, ahead of the Devil. About 15 rounds.

preset-mortals-only-name = Mortals Only
preset-mortals-only-blurb = No Devil: read your rivals, and time your swap. About 13 rounds.

preset-quick-name = Quick
preset-quick-blurb = A small board for two minutes' play. About 6 rounds.

preset-family-name = Family
preset-family-blurb = Small, with lanterns and no swaps; the map is open only at one screen. About 6 rounds.

preset-together-name = Together
preset-together-blurb = One team and one map, against the Devil: if one gets out, all win. About 6 rounds.

preset-catacombs-name = Catacombs
preset-catacombs-blurb = Winding corridors, two doors and a key. About 14 rounds.

preset-caverns-name = Caverns
preset-caverns-blurb = Open ground round unseen masses of rock. About 8 rounds.

preset-no-luck-name = No Luck
preset-no-luck-blurb = Everyone always rolls a 4. About 13 rounds.

preset-back-to-start-name = Back to Start
preset-back-to-start-blurb = One bump, and you begin again. About 12 rounds.
