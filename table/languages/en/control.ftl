### The buttons of a race, and what is said when one is pointed at.

## The bar under the board. Its buttons have little room.

control-show-round = Show the round
control-next-player = Next: { $who }
# The key.
control-enter = Enter
control-skip = Skip to the end
control-change-order = Change the order
# A verb, with the number of swaps left.
control-swap = Swap ({ $swaps })
# $key is always the name of a key on the keyboard.
control-swap-hint = Trade places with a rival instead of walking ({ $key })
# A verb: to hand in one’s order for the round.
control-seal = Seal
control-stand-still = Stand still
# Seals the order without one.
control-no-snare = No snare
control-seal-order = Seal order
control-undo = Undo
control-undo-hint = Take a step back (Backspace)
control-planned = { $steps ->
    [0] No steps
    [one] { $planned } of { $steps } step
   *[other] { $planned } of { $steps } steps
}
# These three follow that, as in "5 of 6 steps · 4 unproved".
control-all-known = all known
control-pencilled = { $steps } pencilled
control-unproved = { $steps } unproved
control-give-up = Give up
control-give-up-hint = Leave the race, and watch the rest
control-sure = Are you sure?

## The tools beside the title. Their buttons have little room.

# The Devil’s tool.
control-snare = Snare
control-snare-hint = Guess where a walk will end ({ $key }, or click a cell)
control-next-soul = Next soul
control-next-soul-hint = See what another mortal knows ({ $key })
control-undo-mark = Undo mark
control-undo-mark-hint = Take back the last pencil marks ({ $key })
# A noun: a help that is turned on or off.
control-assist = Assist
control-assist-hint = Each round, pencil all that one rune proves ({ $key })
control-hint = Hint
control-hint-mortal = Foresight’s advice, and why. The game then counts as practice ({ $key })
control-hint-devil = The mortals’ likely walks. The game then counts as practice ({ $key })
control-why = Why?
control-why-hint = Show the proof, one step at a time ({ $key })
# The next step of a proof.
control-proof-next = Next
control-proof-next-hint = Go on with the proof ({ $key })
control-proof-done = Done
control-proof-done-hint = Put the proof away ({ $key })
control-illusion = Illusion ({ $illusions })
# The same button, while the Devil may cast none.
control-resting = Resting ({ $illusions })
control-illusion-hint = Make an edge a wall to mortals for this round ({ $key }, or click an edge)
# The tool.
control-pencil = Pencil
control-pencil-hint = Mark an edge as a wall or as open ({ $key }, or right-click an edge)
# A verb.
control-peek = Peek
# Ends a peek.
control-hide-map = Hide
control-peek-hint = See your own map while the others look away (hold { $key })

## The card that covers a shared screen between two players

control-cover = Take the screen. Everyone else, look away.
control-cover-key = Then press { $key }.
control-show-map = Show my map
control-show-maze = Show the maze
# Hands the screen back.
control-back-to = Back to { FORM($who, "within") }
control-back-to-hint = Change that order (Backspace)
# "It" is an order.
control-reopen = Yes, reopen it
