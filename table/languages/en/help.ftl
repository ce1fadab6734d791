### The page "How to play".

## The ideas, each with its heading

help-title = How to play
# The button that closes the page.
help-done = Understood
help-race-title = Race to the gate
help-race = Each round everyone rolls, then secretly plans a walk of up to that many steps. All move at once. The first soul through the gate wins.
help-walls-title = The walls are invisible
help-walls = A walk ends where it bumps into one, and the wall goes on your own map. Every corner usually touches a wall, so three open sides give away the fourth.
help-rivals-title = Read your rivals
help-rivals = You see their rolls and where they end up, never their paths. One who rolled 5 and moved 2 probably hit a wall there. One who moved all 5 found a clear way.
help-swap-title = Steal a place
help-swap = Instead of walking, spend a swap on a rival who is within your roll. You get the cell where they end their walk, and they get yours.
help-devil-title = Beware the Devil
help-devil = He sees every wall, but he is slow, and his steps show you the way. Each round he snares one cell: end your walk there, and he gains steps while you lose one. Or he casts an illusion, a false wall for one round, on an edge that the runes do not prove open. None may be cast in the faint gold zone that he sees near the gate.
help-runes-title = Read the runes
help-runes = A rune counts the walls beside its cell. The rim does not count. Runes wake for everyone as a soul comes near, and they never lie.
# What the runes in a picture prove. A1, A2 and B2 are cells. Little room.
help-example = A1 shows 0, so both its sides are open. A2 shows 2, so its other two sides are walls. That gives B2 its 1, so the rest of B2 is open.

## The controls: what is pressed, and then what that does. Each pair shares one line.

help-controls = Controls
help-step-keys = Arrows, { $keys }
help-step = add a step
help-plan-keys = Click, drag
help-plan = plan a walk
help-undo = take a step back
help-seal = seal the order
# A verb.
help-swap-effect = swap
help-pencil-keys = Right-click, right-drag
# "Pencil" and "snare" are verbs in these.
help-pencil = pencil edges
help-rune-keys = { $key }, or right-click a rune
help-rune = pencil what it settles, or snare
help-rub-out = rub out the last mark
help-assist = have the easy marks made for you
# The tool that the key takes up: a mortal’s, or the Devil’s.
help-mark = pencil or illusion
# Point with the mouse.
help-study-keys = { $key }, or point
help-study = study a rival’s move
help-hint = hint, when playing alone
help-zoom-keys = Wheel, + and −
help-zoom = zoom a large board
help-back = back, or pause

## The picture on the title screen

# The Devil speaks.
help-welcome =
    “Six souls, one gate.
    Do come in.”
