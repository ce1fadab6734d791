### The end of a lesson, and second chances: mistakes of a past game that are tried again.

drill-passed = Well done
drill-failed = Not quite

## Buttons.

drill-go-on = Go on
drill-next-lesson = Next lesson
drill-try-again = Try again
drill-done = Done
drill-skip = Skip
drill-skip-help = Go on to the next second chance, and leave this one unsolved
# In the place of the Menu button.
drill-leave = Leave
drill-leave-help = Stop practising (Escape)
# $count second chances are left.
drill-next = Next ({ $count } left)

## A second chance.

drill-second-chance = Second chance
drill-task = This is round { $round } as you knew it. { $blunder ->
    [wall] You walked into a wall that could be known.
    [risk] You tried an edge that was too likely a wall.
    [detour] You took a poor way.
    [stop] You stopped too soon.
   *[swap] You swapped for a worse place.
} Find a better order, and seal it.
drill-wrong = Try again.
drill-solved = Solved!
# "This one" is the second chance.
drill-hinted = You had a hint, so this one will come back.
# Such as "Slip: gave away 0.4 rounds."
drill-verdict = { $verdict }: { $worth }.
