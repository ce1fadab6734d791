### The review of a finished game. $cell, $from, $one and $other are cells, such as C3. $key is a key's name.

review-opening = Going over the game…
review-refused = Nothing to review
review-unfinished = This game is not over, and a review would show its maze.
review-inconsistent = The host’s account of this game does not add up.
review-title-round = Round { $round } of { $rounds }
review-title-end = The end

## Buttons and their tooltips. Home, End, Left, Right, Enter, Backspace and Escape are keys.

review-back = Back
review-key-escape = Escape
review-key-left = Left
review-key-right = Right
# These four are what a screen reader calls «, ‹, › and ».
review-start = Start
review-previous = Previous round
review-next = Next round
review-end = End
review-start-help = The first round (Home)
review-previous-help = The round before (Left)
review-next-help = The next round (Right)
review-end-help = The end (End)
review-jump = Turning point
review-jump-help = The chosen soul’s next turning point (Enter; Backspace goes back)
review-true-maze = True maze
review-true-maze-help = Every wall, path and illusion ({ $key })
review-as-known = As known
review-as-known-help = The board as the chosen soul knew it ({ $key })
review-zoom-out = Zoom out
review-zoom-in = Zoom in
review-zoom-help = + and −, or the wheel
# What a screen reader calls a seat's card, which shows the game from that seat.
review-follow = Follow { $who }
# Three narrow tabs.
review-tab-round = This round
review-tab-summary = Summary
review-tab-share = Share
review-tab-help = { $key } turns the page

## The chart, and the key to the board. There is little room.

review-chart = True steps from the gate
review-chart-gate = gate
review-chart-progress = Judging round { $round } of { $rounds }…
review-legend-walk = the walk
review-legend-advice = the advised way
review-legend-likely = likely wall (%)
review-legend-unlikely = unlikely wall
review-legend-known = known wall
review-legend-deduced = must be a wall
review-legend-bump = bump
review-legend-illusion = illusion

## The line under the board.

review-caption-known = The board as { FORM($who, "within") } knew it. Point at an edge for its odds.
# $likely is one of `likely-…`.
review-caption-wall = Between { $one } and { $other }: a wall was { $likely }. There was one.
review-caption-no-wall = Between { $one } and { $other }: a wall was { $likely }. There was none.
# $deed is a list of the notes below.
review-caption-deed = { $who }: { $deed }.
# In these two, $who may be several.
review-caption-reached = { $who } reached the gate.
review-caption-nearest = { $who } stood nearest the gate.
review-caption-no-mortal = No mortal was left in the race.

## Short notes on what became of $who, under the name on a card. Several may be joined by commas:
## "A1 to C2, hit a wall, snared".

review-deed-at-gate = at the gate
review-deed-distance = { $steps ->
    [one] { $steps } step from the gate
   *[other] { $steps } steps from the gate
}
review-deed-locked-in = { GENDER($who) ->
   *[other] locked in
}
review-deed-resigned = { GENDER($who) ->
   *[other] resigned
}
# By a swap of their own.
review-deed-swapped = { GENDER($who) ->
   *[other] swapped to { $cell }
}
# By a rival's swap.
review-deed-was-swapped = { GENDER($who) ->
   *[other] swapped to { $cell }
}
review-deed-swap-failed = the swap failed
review-deed-timed-out = time ran out
review-deed-stood = { GENDER($who) ->
   *[other] stood on { $cell }
}
review-deed-walked = { $from } to { $cell }
# In these two, $obstacle is one of the noun phrases below. Give them the form that it needs.
review-deed-hit-at-once = { GENDER($who) ->
   *[other] hit { $obstacle } on { $cell }
}
review-deed-hit = { GENDER($who) ->
   *[other] { $from } to { $cell }, hit { $obstacle }
}
review-deed-snared = { GENDER($who) ->
   *[other] snared
}
review-obstacle-rim = the rim
review-obstacle-door = the locked door
review-obstacle-illusion = an illusion
review-obstacle-provable = a provable wall
review-obstacle-wall = a wall
# A small tag on a winner's card. A noun will do.
review-won = Won

## The page about a round.

review-at-end = Every true path and illusion is drawn. The Summary tells luck from skill.
review-timed-out = Time ran out, so the pawn stood still. That is not judged.
review-out = Out of the race.
review-judging = Judging…
review-retry = Try this round again
review-prove-wall = Prove that wall ({ $key })
review-prove-advice = Prove the advice ({ $key })
# These two stand before an order: arrows, or one of the two after them.
review-advised = Advised
review-ordered = Ordered
review-order-swap = swap with { FORM($who, "within") }
review-order-stand = stand still
review-devil-last-step = He steps into the gate, and nobody can get there first.
review-devil-no-choice = No swap or illusion was called for in this round.

## A proof's title and buttons.

review-proof-wall = That wall: step { $number } of { $count }
review-proof-advice = The advice: step { $number } of { $count }
review-proof-onward = Onward
review-proof-earlier = Earlier
review-proof-close = Close

## The summary.

review-turning-points = Turning points
review-no-turning-points = No round stood out.
# $note is one of `verdict-turning-…`, a verdict's title or `review-choice`.
review-round-note = Round { $round } · { $note }
# The Devil's.
review-choices = Choices
# $verdict is a verdict's title.
review-choice = { $token ->
    [swap] Swap: { $verdict }
    [snare] Snare: { $verdict }
   *[illusion] Illusion: { $verdict }
}
review-choices-none = no choice to judge
review-choices-good = { $good } of { $count } choices good
# Over the figures, each of which is measured against what was to be expected.
review-against-par = Against par

## The summary's three columns: a title and a unit, of about seven letters each, and a tooltip.

review-dice = Dice
review-dice-unit = pips
review-dice-help = What was rolled, against what the die gives on average
review-walls = Walls
review-walls-unit = steps
review-walls-help = Luck: the steps walked, against what the odds of a wall promised
review-orders = Orders
review-orders-unit = rounds
review-orders-help = Skill: the rounds given away, against Foresight with the same knowledge

## The page that shares a game. A seed is the text from which the maze and the dice are dealt.

review-seed = The seed
review-seed-note = With the same set-up, it deals the same maze and dice on any computer.
review-seed-copy = Copy the seed ({ $key })
review-seed-unsafe = This seed holds control characters, so it cannot be copied.
review-command = The same race again
# For the command line.
review-command-copy = Copy the command ({ $key })
review-command-drawn = This maze was drawn, so the seed deals only the dice.
review-command-unsafe = This seed cannot be written safely in a command.
review-command-no-setup = The set-up of this game is not kept on this computer, so there is only its seed.
review-copied = Copied
