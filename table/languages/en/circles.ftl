### The Descent's circles, from the top. A name and what it teaches have one short line each.
### The Devil, dry and courteous, says each greeting and farewell, a riddle's `words`, and `won` or `lost` after a race.
### The `coach` gives plain advice. A riddle's name is often an idiom or a pun: find one that fits its words.

circle-threshold-name = The Threshold
circle-threshold-teaches = Runes, and how a race is run
circle-threshold-greeting = A visitor! Nine circles lie below, and I am at the bottom. My walls are invisible, but I have left you some clues. I do so enjoy watching people count.
circle-threshold-farewell = You know the rules now. People always think that will help.

circle-limbo-name = Limbo
circle-limbo-teaches = Zeros
circle-limbo-greeting = I carve a number on the floor to count the walls beside it. Where I carved a zero, I am afraid I forgot to build any.
circle-limbo-farewell = You can read a nought. I shall alert the academies.
circle-riddle-e4x4-7p4es11-name = Much Ado
circle-riddle-e4x4-7p4es11-words = Every side of a 0 is open. For the last step, find the walls of the 2: the 1 shares one.
circle-riddle-e5x5-2pdpe2x-name = Stepping Stones
circle-riddle-e5x5-2pdpe2x-words = From 0 to 0, as far as they go. A 1 whose wall you have found is open everywhere else.
# The rival is the Cartographer.
circle-race-1-coach = The Cartographer cannot read runes, and you can. Every side of a 0 is open, so steer by those.
circle-race-1-won = Forty years he has been mapping that room. Do not tell him about the numbers.
circle-race-1-lost = Beaten by a man who holds his map upside down. Again?

circle-tally-name = The Tally
circle-tally-teaches = Chains of runes
circle-tally-greeting = One rune tells you little. But each wall has two sides, and my runes are terrible gossips. What one lets slip, the next confirms.
circle-tally-farewell = One thing led to another. It is how most of my guests arrive.
circle-riddle-e4x4-35wvyyn-name = Hearsay
circle-riddle-e4x4-35wvyyn-words = A rune with just enough sides left has walls on them all. Pencil those in.
circle-riddle-e5x5-9w4199w-name = Dominoes
circle-riddle-e5x5-9w4199w-words = A rune that has all its walls is open everywhere else. Then ask its neighbour.
circle-riddle-e6x6-3px5sq9-name = The Long Sum
circle-riddle-e6x6-3px5sq9-words = Some of these runes lead nowhere. I had a chisel and a free evening.
# The rival is the Cartographer.
circle-race-2-coach = Runes wake as you come near. Pencil what each one proves, and walk only as far as you are sure.
circle-race-2-won = He had sharpened his pencil specially. You might have let him finish.
circle-race-2-lost = He guessed, and you guessed worse. The sums were right there.

circle-pillars-name = The Pillars
circle-pillars-teaches = The corner rule
circle-pillars-greeting = Even I must hold the roof up. Wherever four slabs meet, a wall touches the corner. Three ways open, and you know the fourth.
circle-pillars-farewell = You have been looking in my corners. I had not dusted.
circle-riddle-t4x4-0wqwgsz-name = The Fourth Side
circle-riddle-t4x4-0wqwgsz-words = When the runes fall silent, find a corner with three open sides.
circle-riddle-t4x4-tnyagg0-name = Two Posts
circle-riddle-t4x4-tnyagg0-words = A corner gives you a wall, and a wall satisfies a rune.
circle-riddle-t5x5-70xj597-name = The Colonnade
circle-riddle-t5x5-70xj597-words = Rune, corner, rune, corner. It is almost a dance.
# The rival is the Gambler.
circle-race-3-coach = There are fewer runes here, so let the corners speak: three open sides make the fourth a wall.
circle-race-3-won = The Gambler bet his soul on that race. Luckily I already had it.
circle-race-3-lost = He trusts to luck, and it seems that so do you.

circle-procession-name = The Procession
circle-procession-teaches = Reading rivals
circle-procession-greeting = Why bruise your own nose, when others are so generous with theirs? Watch where they get to, and in how many steps.
circle-procession-farewell = Profiting from the pain of others. Have you thought of a career here?
circle-riddle-t4x4-wf0afnm-name = Footsteps
circle-riddle-t4x4-wf0afnm-words = A lost soul got from there to there in so few steps. Which ways are left to it?
circle-riddle-t5x5-9w4199x-name = The Mourner
circle-riddle-t5x5-9w4199x-words = Wall off one of its ways, and it must have taken the other.
circle-riddle-t5x5-4fg8nwv-name = In Her Wake
circle-riddle-t5x5-4fg8nwv-words = An edge that all its ways cross is open. The dead do not cheat.
# The rival is the Widow.
circle-race-4-coach = Few runes, and three rivals to find the walls for you. Follow their paving, and shun where they stop short.
circle-race-4-won = She has followed six coffins, and never once been overtaken.
circle-race-4-lost = The Widow is used to outlasting people.

circle-exchange-name = The Exchange
circle-exchange-teaches = Swaps, and dodging them
circle-exchange-greeting = Down here the lead is a thing that can be stolen. Take it late. And while it is yours, mind who is standing behind you.
circle-exchange-farewell = Theft and low cunning. I could not be prouder.
circle-riddle-t5x5-zghb309-name = Fair Trade
circle-riddle-t5x5-zghb309-words = Know where a rival has been, and you know if its place is worth having.
circle-riddle-t6x6-16mp0w4-name = Changing Places
circle-riddle-t6x6-16mp0w4-words = Two souls did the walking. You need only take the credit.
# The rival is the Gambler.
circle-race-5-coach = Everyone has two swaps. Let a rival do the walking and take its place; when you lead, keep out of reach.
circle-race-5-won = He says that you cheated. From him it is a compliment.
circle-race-5-lost = You carried the lead all that way, and only for him.

circle-vaults-name = The Vaults
circle-vaults-teaches = Doors and the key
circle-vaults-greeting = I do fit doors. I even leave the key lying about. All it costs is that you stop for it, and nobody can ever bear to stop.
circle-vaults-farewell = Leave the key on your way down. No? They never do.
circle-riddle-t6x6-9qryyfe-name = The Strongroom
circle-riddle-t6x6-9qryyfe-words = No doors in this one. The corners are your keys.
circle-riddle-h4x4-3npak27-name = The Picklock
circle-riddle-h4x4-3npak27-words = Stuck? Try a wall in the lock. If a rune breaks, that edge was open.
# The rival is the Knight.
circle-race-6-coach = Doors are shortcuts through long corridors. End a walk on the key, and the locked one opens too.
circle-race-6-won = Three hundred years he has been charging that door. It opens inwards.
circle-race-6-lost = Outwitted by a man with a bucket on his head.

circle-hollows-name = The Hollows
circle-hollows-teaches = Caves
circle-hollows-greeting = I did not build this part. I found it. The rock lies in great lumps, so where you meet one wall, expect its family.
circle-hollows-farewell = All that dark, and you went round it. How very sensible.
circle-riddle-t7x7-cfawgv9-name = Open Ground
circle-riddle-t7x7-cfawgv9-words = Much floor and few runes. Prove only what your way needs.
circle-riddle-h5x5-cfawgvt-name = A Shot in the Dark
circle-riddle-h5x5-cfawgvt-words = Suppose, follow it through, and see what falls on your head.
# The rival is the Stargazer.
circle-race-7-coach = Caves have no corner rule. Zeros mark open ground and other runes the edge of a rock: give it a wide berth.
circle-race-7-won = She steers by the stars. I have not had the heart to mention the ceiling.
circle-race-7-lost = She never even looked down.

circle-masquerade-name = The Masquerade
circle-masquerade-teaches = Playing the Devil
circle-masquerade-greeting = You think that my job is easy. Very well: take the horns. You will see every wall, crawl like a snail, and live on what you can guess of a mortal’s mind.
circle-masquerade-farewell = Give those back. You were enjoying them.
circle-riddle-h5x5-phg95jz-name = A White Lie
circle-riddle-h5x5-phg95jz-words = Think as I do. Tell a lie about one edge, and see who objects.
circle-riddle-h6x6-cfawgv2-name = False Witness
circle-riddle-h6x6-cfawgv2-words = One good lie is all that this one takes.
# The player is the Devil, and the rival is the Pilgrim.
circle-race-8-coach = You see every wall, but you are slow. Snare the cell where the Pilgrim’s walk will end. Or cast an illusion on an edge that she cannot prove, and snare her detour next.
circle-race-8-won = That poor little candle. You did not even hesitate.
circle-race-8-lost = Not so easy, is it? And I do it in hooves.

circle-pit-name = The Pit
circle-pit-teaches = The Devil and Foresight
circle-pit-greeting = So you came. This is Foresight, who has never made a mistake, and you know me. One gate, three of us. Shall we?
circle-pit-farewell = Go on, then. Up you go, and see the stars. I shall leave a candle in the window.
circle-riddle-h6x6-e63691h-name = The Small Print
circle-riddle-h6x6-e63691h-words = Runes, corners, tracks and a lie. Do read it all before you sign.
circle-riddle-h7x7-gz7vy4k-name = The Last Word
circle-riddle-h7x7-gz7vy4k-words = My best. I have never had to show it to anyone.
# The rival is Foresight.
circle-race-9-coach = What the runes prove is safe from his illusions, but he will snare the obvious cell. Stop short of it now and then, and keep your swap for the end.
circle-race-9-won = Well. A bargain is a bargain, and I did put it in writing. Your soul is your own.
circle-race-9-lost = So close to daylight. Do try again: I have all the time there is.
