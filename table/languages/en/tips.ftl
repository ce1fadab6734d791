### A line of explanation for each rule and each mark, the first time that a player meets it.
### It stands beside the board, so keep it short. One that ends in -touch is the same tip on a phone.
### Seal, Swap, Pencil, Illusion and Assist are the labels of buttons, and Enter is the key.

## Rules

tip-devil = Enter takes your shortest way to the gate. The board shows what one mortal knows, and how far they can get.
tip-devil-touch = Seal takes your shortest way to the gate. The board shows what one mortal knows, and how far they can get.
tip-lay-snare = Lay your snare where you think that a walk will end. A catch gives you half their roll in steps, and costs them one.
tip-snare = The Devil guesses where a walk will end. If his snare is there, he gains steps and you lose one. Be less obvious.
tip-runes = A rune counts the hidden walls on its cell’s sides; the rim does not count. Find a safe way to the gate, and plan it with the arrows or by clicking cells.
tip-runes-touch = Race to the gate: tap cells or arrows, then Seal. A rune’s number counts its cell’s hidden walls, but not the rim.
tip-walk = Plan a walk towards the golden gate with the arrows or by clicking cells. It ends at the first hidden wall.
tip-walk-touch = Race to the gate: tap cells or arrows, then Seal. The walls are hidden, and a walk ends at the first that it hits.
tip-restart = At this table, a bump into a wall sends you back to the start.
tip-key = End a walk on the key to take it; passing over is not enough. It opens a locked door once.
tip-door = A door with no lock is open to all.
tip-trap = Beware: one locked door is a trap, with no way out beyond it.
tip-team = The mortals are a team: if one gets out, all of them win.
tip-shared-map = The mortals share a map: it shows the walks and bumps of all.
tip-lantern = Each round, your lantern shows you the walls of your own cell.
tip-timer = Rounds are timed. When the time is up, what you have drawn is played.
tip-illusion = The Devil cast an illusion: a false wall, somewhere, for that round only.
tip-cast = Click an edge, and for one round it is a wall to mortals. It works best on a way that they cannot prove.
tip-cast-touch = Tap Illusion and an edge: for one round it is a wall to mortals. It works best on a way that they cannot prove.
tip-swap = Instead of walking, Swap trades places with a rival in range. It pays best late, and rivals can do it to you.

## What a mortal’s map shows, and how to use it

tip-exposed = You bumped on an edge that is proved open, so it was only an illusion. Walk on through.
tip-doubtful = You bumped in a round with an illusion, so that wall may not be real. It can be worth trying again.
tip-wall-shared = Standing bricks are a wall that a mortal found.
tip-wall = Standing bricks are a wall that you found. Your rivals do not see it.
tip-zero = A 0 has no wall beside it, so its sides are paved: safe to walk.
tip-track = A dotted arc shows where a rival went, but not how. Point at their pawn to see the paths that fit.
tip-track-touch = A dotted arc shows where a rival went, but not how. Tap their face above to see the paths that fit.
tip-settle = Once a rune’s walls are all found, its other sides are open. If it has just enough sides left, they are walls. Right-click the rune to pencil them in.
tip-settle-touch = Once a rune’s walls are all found, its other sides are open. Tap Pencil and a rune to mark what it settles.
tip-waking = Runes wake for everyone as a mortal ends a walk near them. A short, sure walk can beat a long guess.
tip-corner = Every corner touches a wall. Three sides of that corner are open, so the flat bricks must be one.
tip-paving = Paving marks an edge that a rival must have crossed, so it is safe.
tip-short-stop = A small “!” marks where a rival stopped short of their roll. There is probably a wall beside it.
tip-follow-devil = The Devil races too. He is slow, but sees every wall, so his steps show you a way.
tip-assist = If the runes are hard going, turn on Assist: each round it pencils whatever one rune proves.
tip-pencil = Right-click an edge to pencil it: wall, open or nothing. Right-drag to mark several.
tip-pencil-touch = With Pencil on, tap an edge to mark it: wall, open or nothing. Drag to mark several.
