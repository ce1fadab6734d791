### The seats’ cards beside the board, and the legend under it.

## Who plays a seat

card-you = You, { FORM($soul, "within") }
# A person’s character, under their name.
card-soul = { FORM($soul, "within") }
# How well a bot plays, from 0 to 100.
card-strength = strength { $strength }
card-strategy = { $strategy }, strength { $strength }

## How a seat stands: one short word under its die, said of anyone

card-planning = planning
# Its order is.
card-sealed = sealed
card-resigned = resigned
# The connection is lost.
card-away = away
# A bot plays for someone who is away.
card-stand-in = stand-in
# For the next game.
card-ready = ready
# They have left the table.
card-gone = gone

## What a seat holds

card-illusions = { $illusions ->
    [one] { $illusions } illusion
   *[other] { $illusions } illusions
}
card-snared = { GENDER($who) ->
   *[other] snared
}
# To the locked door.
card-key = key

## The legend under the board: a word or two beside each sign

# An edge.
card-sign-proved = proved open
# A rival did, on this cell.
card-sign-short = stopped short
card-sign-snare = snare
# A wall that you hit.
card-sign-struck = struck
card-sign-deduced = must be a wall
# Your own mark.
card-sign-pencil = pencil
card-sign-pencil-wall = pencil: wall
card-sign-pencil-open = pencil: open
# A planned step.
card-sign-unproved = unproved
# A wall that may have been an illusion.
card-sign-doubtful = doubtful
# These five are the Devil’s. "They" is the one mortal whom he watches.
card-sign-reach = in their reach
card-sign-provable = they can prove
card-sign-known-wall = wall they know
card-sign-unfound-wall = unfound wall
card-sign-false-belief = false belief
# These are shown once the game is over.
card-sign-path = true path
card-sign-illusion = illusion
# A noun: where a snare caught someone.
card-sign-catch = catch
# The best bot’s strategy, beside its pawn.
card-sign-foresight = Foresight
