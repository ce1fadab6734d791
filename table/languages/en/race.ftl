### During a race: the title, and the line under the board.

## Announcements under the board

# One step of a proof, which is a whole sentence.
race-proof = Proof { $number } of { $count }: { $sentence }
race-reopen-query = Reopen the order of { FORM($who, "within") }? Everyone will be told. Ask again to do it.
race-all-sealed = Every order is sealed.
race-look = Everyone, look!
# $who lists those whose orders were reopened.
race-reopened = Reopened this round: { FORM($who, "within") }.
# $who is one rival, or "Zoë or Otto".
race-threat = { $who } could swap with you this round.
race-threats = { $rivals ->
   *[other] { $rivals } rivals could swap with you this round.
}

## The title

race-round = Round { $round }
race-round-of = Round { $round } of { $last }
# As in golf: the number of rounds to beat.
race-round-par = Round { $round } · par { $par }
# A race with no runes.
race-blind = Blind race
race-runes = Rune race

## Warnings about the order in hand

race-idle-seal = No steps are planned. Seal again to stand still.
race-no-snare-seal = You have laid no snare. Seal again to go without.
race-idle-confirm = No steps are planned. Confirm again to stand still.
race-no-snare-confirm = You have laid no snare. Confirm again to go without.
race-into-door = Step { $step } runs into the locked door, and you have no key.
race-into-wall = Step { $step } runs into a wall.
race-into-known-wall = Step { $step } runs into a wall that you know.
race-into-deduced-wall = Step { $step } runs into a wall that must be there.
race-into-doubtful-wall = Step { $step } runs into a doubtful wall, which may have been an illusion.

## The paths that a rival may have walked in one round

race-paths = { $paths ->
    [1] { $who }, round { $round }: only one path fits.
   *[other] { $who }, round { $round }: { $paths } paths fit.
}
race-many-paths = { $who }, round { $round }: many paths fit; these are the shortest.

## What to do now

race-type-blind = { $who }: type your steps blind. Hold { $key } to peek at your map.
race-sealed-waiting = Your order is sealed. Waiting for { FORM($who, "within") }…
race-waiting = Waiting for { FORM($who, "within") }…
race-tap-illusion = Tap an edge to cast an illusion there.
race-tap-edge = Tap an edge to mark it, or drag.
race-tap-edge-or-rune = Tap an edge to mark it, or a rune to pencil what it settles.
race-click-edge = Click an edge to mark it, or use the arrows and Enter. Escape when done.
race-swap = Swap: you get the cell where { FORM($who, "within") } ends this round.
race-swap-in-range = Swap: you get the cell where { FORM($who, "within") } ends this round. Range { $range }.
race-rolled = You rolled { $roll }.
race-rolled-plan = You rolled { $roll }. Plan your path.
# A snare or a handicap has made the steps differ from the roll.
race-rolled-for = { $steps ->
    [0] You rolled { $roll }, for no steps.
    [one] You rolled { $roll }, for { $steps } step.
   *[other] You rolled { $roll }, for { $steps } steps.
}
# Whole sentences, said to one of several people at a screen.
race-addressed = { $who }: { $words }

## Why a key or a click did nothing. $why is a clause.

race-peek-first = Peek first: that would show on the board.
race-nobody-in-range = Nobody that you may swap with is in range this round.
race-no-way = No way that you know of leads to { $cell }.
race-not-allowed = Not allowed: { $why }.
race-no-hints = This game has no hints.
race-refused = Refused: { $why }.
