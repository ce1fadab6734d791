### The screens for one player: choosing a riddle, the panel beside it, and Rush.

## Choosing a riddle

puzzles-title = Riddles
puzzles-width = Width
puzzles-height = Height
# The unit of the width and the height.
puzzles-in-cells = In cells
puzzles-from-code = From a code
puzzles-code-hint = Type or paste a code
puzzles-open = Open it
# These two head lists of riddles.
puzzles-unfinished = Unfinished
puzzles-also-unfinished = Also unfinished
puzzles-new = New riddle
# The Devil speaks.
puzzles-welcome = No dice, no rivals, and no need to guess. You will, though.
puzzles-how = How it goes
puzzles-how-runes = The walls are invisible, but each rune counts those round its cell. The clues always prove a way to the gate.
puzzles-how-walk = Pencil what you work out, draw the way, and walk it. A bump puts out one of three candles.
puzzles-how-stars = A proved way earns three stars, less one for each bump or hint, and never less than one. A lucky way earns none.
# Here and below, $cause is a clause.
puzzles-bad-code = That opens nothing: { $cause }.

## Beside a riddle. $key is a key of the keyboard.

puzzles-carving = The Devil is carving the runes…
puzzles-next = Next riddle
puzzles-afresh = This riddle starts afresh: { $cause }.
puzzles-unsaved = Not saved yet: { $cause }.
# The key to the marks on edges. "Open" is a state: there is no wall.
puzzles-legend-open = open
puzzles-legend-pencil-open = pencilled open
puzzles-legend-pencil-wall = pencilled wall
puzzles-legend-unproved = a step not pencilled
puzzles-back-hint = An unfinished riddle is kept (Escape)
puzzles-clock = Clock
puzzles-clock-show = Show the clock
puzzles-clock-hide = Hide the clock
# $action is one of the two above.
puzzles-clock-hint = { $action } ({ $key })
puzzles-copy = Copy { $code }
puzzles-copied = Copied { $code }
puzzles-copy-hint = The code gives anyone this same riddle (Ctrl+C)
# A track is a clue: somebody walked between these two cells. Little room.
puzzles-track = Track { $from }–{ $to }
puzzles-track-name = Track from { $from } to { $to }
puzzles-track-hint = { $steps ->
    [one] Track from { $from } to { $to }, in at most { $steps } step: shows the paths that fit ({ $key })
   *[other] Track from { $from } to { $to }, in at most { $steps } steps: shows the paths that fit ({ $key })
}
# A button: walk the way that was drawn.
puzzles-walk = Walk it
puzzles-walk-hint = Walks the way, once it reaches the gate (Enter)
puzzles-solved = Solved
# The gate was reached by a way that was not proved.
puzzles-lucky = Out by luck
# All the candles are out.
puzzles-dark = In the dark
puzzles-relight = Light the candles again

## The Devil, on a riddle. "Out" is out of the labyrinth.

puzzles-devil-unsolved = There is a way out, and my runes prove it. Guess, by all means.
puzzles-devil-lucky = Out by luck! I do love a gambler. Prove the next one, if you want stars.
puzzles-devil-perfect = Not one false step. Who taught you that?
puzzles-devil-solved = Out, and a little singed. I shall make the next one worse.
puzzles-devil-dark = Dark, is it? Guessing is so hard on the candles.

## Rush: as many mazes as one player can clear in twenty seconds

rush-title = Rush
rush-help = Reach the gate, again and again: one arrow or click a step. The clock starts when you do.
rush-invisible = Invisible walls
rush-visible = Visible walls
rush-again = Run again
rush-new-best = A new best!
rush-time-up = Time is up
# Enter is the key.
rush-again-note = Enter runs again.
# These three share one line: the seconds left, the mazes cleared, and the most ever cleared.
rush-seconds = { $seconds } s
rush-cleared = Cleared { $mazes }
rush-best = Best { $mazes }
rush-result = { $mazes ->
    [0] You cleared no mazes.
    [one] You cleared { $mazes } maze.
   *[other] You cleared { $mazes } mazes.
}
