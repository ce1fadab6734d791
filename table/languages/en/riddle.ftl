### A riddle: a maze whose way is to be proved from its clues, and then walked. $key is a key's name.

## The grades, and what each asks for.

riddle-easy = Easy
riddle-easy-asks = Short chains, where one rune settles the next
riddle-tricky = Tricky
riddle-tricky-asks = Long chains, corners, and the tracks of lost souls
riddle-hard = Hard
riddle-hard-asks = Suppose a wall or a gap, and find what it breaks
# A riddle's title, such as "Tricky 7×7".
riddle-name = { $grade } { $width }×{ $height }

## What a proof may use.

riddle-rule-rune = A rune counts the walls round its cell. The rim does not count.
riddle-rule-corner = Wherever four cells meet, a wall touches the corner.
# A track is drawn from a ring to an arrowhead, with a die beside it.
riddle-rule-track = A dotted track: a soul got from ring to dart in no more steps than its die.
riddle-rule-suppose = When nothing follows, suppose a wall or a gap, and see what breaks.

## Small buttons, each with its tooltip.

riddle-hint = Hint
riddle-hint-help = Shows the next deduction and its reason, for a star ({ $key })
riddle-hint-next = And then
riddle-hint-next-help = The next step ({ $key })
riddle-hint-pencil = Pencil it
riddle-hint-pencil-help = Marks what it proves ({ $key })
riddle-hint-rub-out = Rub out
riddle-hint-rub-out-help = Removes the outlined marks ({ $key })
# The tool.
riddle-pencil = Pencil
riddle-pencil-help = Clicks and drags mark edges ({ $key }, or right-click)
riddle-undo-mark = Undo mark
riddle-undo-mark-help = Takes back the last marks ({ $key })
riddle-undo-step = Undo step
riddle-undo-step-help = Shortens the way (Backspace)

## The line under the board.

riddle-advice-pencil-touch = Tap an edge to mark it, or a rune to pencil what it settles.
riddle-advice-draw-touch = Pencil what the runes prove. Then draw your way to the gate, by cells or arrows.
riddle-advice-pencil = Click an edge or press Enter: wall, open, blank. Click a rune or press R to pencil what it forces. { $key } puts the pencil down.
riddle-advice-draw = Click an edge to pencil it, or right-click a rune. Then draw your way to the gate, by clicks or arrow keys.
riddle-advice-walk = Your way reaches the gate. Walk it.
riddle-advice-unsure = { $steps ->
    [one] Your way reaches the gate, with { $steps } step that you have not pencilled open.
   *[other] Your way reaches the gate, with { $steps } steps that you have not pencilled open.
}
riddle-already-proved = Your marks already prove a way. Draw it to the gate.
riddle-already-struck = You have struck that wall already.
riddle-draw-first = Draw your way to the gate first.
# $fact is `proof-fact-wall`.
riddle-candle-out = A candle goes out: { $fact }.
riddle-dark = The last candle is out. Your marks stay, and a proved way still earns a star.
# $from and $to are cells.
riddle-track = A lost soul got from { $from } to { $to } in at most { $steps } steps. { $paths ->
    [0] No path fits your marks, so one of them is wrong.
    [1] Only one path fits your marks, so all of it is open.
   *[other] { $paths } paths fit your marks. An edge that all of them cross is open.
}

## The result.

riddle-lucky = { $steps ->
    [one] No stars: you were lucky. The clues do not prove { $steps } step of your way, outlined here.
   *[other] No stars: you were lucky. The clues do not prove { $steps } steps of your way, outlined here.
}
riddle-flawless = { $stars ->
    [one] Every step was proved, with no bump and no hint: { $stars } star.
   *[other] Every step was proved, with no bump and no hint: { $stars } stars.
}
# $costs is a list of the two noun phrases below. Give them the form that it needs.
riddle-proved = { $stars ->
    [one] Every step was proved, after { $costs }: { $stars } star.
   *[other] Every step was proved, after { $costs }: { $stars } stars.
}
riddle-bumps = { $count ->
    [one] { $count } bump
   *[other] { $count } bumps
}
riddle-hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}

## A hint's title and words.

riddle-wrong-title = A slip
riddle-wrong = { $marks ->
    [1] The clues prove the outlined mark wrong.
   *[other] The clues prove the { $marks } outlined marks wrong.
}
riddle-guessed-title = A guess
riddle-guessed = { $marks ->
    [1] The clues do not prove the outlined mark.
   *[other] The clues do not prove the { $marks } outlined marks.
}
# What can be deduced.
riddle-deduction-title = What follows
riddle-deduction-step = Step { $number } of { $count }
