### The Descent's lessons. Each is a tiny game on a fixed board, so keep its numbers and directions.
### A blurb follows "Lesson · ". The coach's lines are said during play, and `won` or `lost` at the end.

lesson-walking-title = Walking and bumping
lesson-walking-blurb = Plan a walk, and find your first wall
lesson-walking-coach-start = Where no rune helps, you must try your luck. You rolled 3: plan three steps towards the gate, and seal the order.
lesson-walking-coach-later = Your footprints mark the edges that you know are open. Keep going towards the gate.
lesson-walking-coach-bumped = Bump! The walls are invisible, and a walk ends at the first one. It now glows on your map. Find a way round.
lesson-walking-won = You are out. A guess may be worth it, but every bump costs the rest of your roll, and puts a wall on your map.
lesson-walking-lost = Time ran out. After a bump, go round the glowing wall.

lesson-corners-title = The corner rule
lesson-corners-blurb = Know a wall without touching it
lesson-corners-coach-start = Every corner touches at least one wall. You have just walked round three sides of one, so the fourth, the flat bricks, must be a wall. Reach the gate in this round without crossing it.
lesson-corners-won = Well deduced. The map draws such walls for you, whenever the maze keeps the corner rule.
lesson-corners-lost = That way met a wall, or fell short. The flat bricks shut the west, so step south first.

lesson-rivals-title = Reading a rival
lesson-rivals-blurb = Let others find the walls for you
lesson-rivals-coach-start = You have watched two rounds. The Cartographer stopped short of his roll twice (the exclamation mark): walls. The Gambler went straight for his whole roll, so those edges are open (the paving). A handicap adds 3 to your roll here: reach the gate now.
lesson-rivals-won = You found no wall yourself, and needed none. Rivals tell you more than your own bumps do.
lesson-rivals-lost = The Cartographer stopped short twice, so there are walls that way. Follow the Gambler’s paving.

lesson-swaps-title = Swaps
lesson-swaps-blurb = Steal the lead at the right moment
lesson-swaps-coach-start = The Cartographer is too far ahead to catch, but he is within your roll of 4. Press Swap and seal the order: you get the cell where his walk ends, and he gets yours.
lesson-swaps-coach-later = The Cartographer is about to get out.
lesson-swaps-coach-swapped = The Cartographer did the walking, and you got the cell. Now step through the gate.
lesson-swaps-won = Stolen! You have few swaps, and so do your rivals. Spend yours late, and beware when you lead.
lesson-swaps-lost = You cannot outrun the Cartographer. Swap while he is within your roll.

lesson-devil-title = The Devil
lesson-devil-blurb = Doubt his walls, and beat him to the gate
lesson-devil-coach-start = The Devil sees every wall, but he is slow, and his steps show you the way. Race him straight to the gate.
lesson-devil-coach-later = Each step that he takes leaves paving: that edge is open. Keep ahead of him.
lesson-devil-coach-doubtful = You bumped, but the Devil cast an illusion that round: a false wall, for one round only. Smoke marks a wall that may not be real. Try it again.
lesson-devil-won = Your soul is saved. He has only a few illusions, and none where the runes prove the way. You are ready for the first circle.
lesson-devil-lost = An illusion lasts for one round only. Try a doubtful wall again when the way round is long.

lesson-zeros-title = Zeros
lesson-zeros-blurb = Walk where no wall can be
lesson-zeros-coach-start = The walls are invisible, but each rune counts those beside its cell; the rim does not count. So every side of a 0 is open. Draw four steps to the golden gate, cell by cell or with the arrow keys, that cross only the sides of zeros. Then seal the order.
lesson-zeros-won = Not one bump, and no luck in it. Look for the zeros first, in every riddle and every race.
lesson-zeros-lost = Each step of the safe way leaves a 0 or enters one. Go down to the first, then along to the second.

lesson-dodging-title = Dodging a swap
lesson-dodging-blurb = Leave a thief with nothing
lesson-dodging-coach-start = You lead, but the gate is too far for this roll, and the Cartographer is about to swap with you. He will get the cell where your walk ends. Make it a bad one: walk back.
lesson-dodging-coach-later = You have his cell, and his swap is spent. Run for the gate.
lesson-dodging-won = He paid a swap to go backwards. Out of a rival’s reach you are safe; within it, be somewhere not worth having.
lesson-dodging-lost = He gets the cell where your walk ends, and you get his. So end it behind him.

lesson-key-title = The key
lesson-key-blurb = Stop short to go faster
lesson-key-coach-start = The way round is too long, and the door is locked. To pick up the key, end a walk on it, even if that wastes some of your roll.
lesson-key-coach-later = With a key, walk straight through the door. Without one, it is a wall.
lesson-key-won = One step, and it saved you five. Each key opens the locked door once, and there is one for everybody.
lesson-key-lost = Walking over the key does not pick it up. End your first walk on it.

lesson-chain-title = One rune leads to another
lesson-chain-blurb = Find a wall, and so a way
lesson-chain-coach-start = The zeros alone will not do here. Where must the wall of the 1 under your feet be? The rune beyond that wall counts it too, and a 1 that has its wall is open everywhere else. Reach the gate in one walk.
lesson-chain-won = A wall that you never touched showed you the way. That is the whole art: each rune settles the next.
lesson-chain-lost = The 1 at the start is open to the south, so its wall is to the east. That is the next 1’s only wall, so come up through that one.

lesson-snare-title = The snare
lesson-snare-blurb = Think as a mortal, and be there first
lesson-snare-coach-start = You are the Devil: you see the walls, and your walk is drawn for you, but you are too slow. The Pilgrim has 3 steps, and trusts only the zeros. Pick the cell where her walk will end, to lay your snare there. Then seal.
lesson-snare-coach-later = A catch brings you half her roll, rounded up, in extra steps, and costs her one. Run for the gate.
lesson-snare-won = You read her mind, and it paid. As a mortal, remember it: the obvious cell is the one that he guesses.
lesson-snare-lost = She takes all three steps, and only where a 0 proves the way: down, and then along. Snare the third cell.
