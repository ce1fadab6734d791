### How an order is judged, and the account of a seat's whole game.
### $rounds, $expected and $usual have one decimal.

## A verdict's title, on a small tag.

verdict-best = Best
# Almost as good as the best.
verdict-sound = Good
# A small mistake.
verdict-slip = Slip
verdict-mistake = Mistake
verdict-missed-swap = Missed swap
verdict-early-swap = Early swap
verdict-clever = Clever
verdict-missed-snare = No snare
verdict-missed-illusion = Missed illusion
verdict-early-illusion = Early illusion

## A note on the order, after its title: "Slip: gave away 0.4 rounds".

verdict-worth-best = nothing known was better
verdict-worth-clever = it spoilt a swap
verdict-worth-missed-swap = the time was ripe
# Of the swap.
verdict-worth-early-swap = worth keeping for later
verdict-worth-close = all but the best
verdict-worth-loss = gave away { $rounds } rounds

## How a walk fared. $luck is one of the first three.

verdict-luck-bad = Bad luck
# The player was lucky. It is not a wish.
verdict-luck-good = Good luck
verdict-luck-usual = As expected
verdict-walked = { $steps ->
    [0] { $luck }: no steps.
    [one] { $luck }: { $steps } step.
   *[other] { $luck }: { $steps } steps.
}
verdict-walked-against-odds = { $steps ->
    [0] { $luck }: no steps, where the odds gave { $expected }.
    [one] { $luck }: { $steps } step, where the odds gave { $expected }.
   *[other] { $luck }: { $steps } steps, where the odds gave { $expected }.
}
verdict-bump-illusion = That wall was an illusion.
verdict-bump-provable = That bump was no bad luck: the wall could have been proved beforehand.
verdict-bump-known = That bump was no bad luck: the way was known to be shut.
# In these two, $likely is one of `likely-…`, and says how likely the wall was.
verdict-bump-long-shot = A long shot: that wall was unproved, but { $likely }.
verdict-bump-gamble = A fair gamble: nothing proved that wall, and it was { $likely }.

## A kind of error as a heading, and what cures it.

verdict-blunder-wall = Walking into walls that can be proved
verdict-cure-wall = Read the runes beside each step first.
verdict-blunder-risk = Trying edges that are probably walls
# The numbers are runes.
verdict-cure-risk = A 2 or a 3 leaves few sides open.
verdict-blunder-detour = Walking into dead ends
verdict-cure-detour = Look past the end of the walk.
verdict-blunder-stop = Stopping too soon
verdict-cure-stop = A bump costs only the steps that are left.
verdict-blunder-swap = Swapping for a worse place
verdict-cure-swap = You get the cell where the rival’s walk ends.

## Why a round mattered, on a button after "Round 3 · ". $who did it, and is not named.

verdict-turning-error = { GENDER($who) ->
   *[other] Gave away { $rounds } rounds
}
verdict-turning-missed-swap = { GENDER($who) ->
   *[other] Missed a swap
}
verdict-turning-provable = { GENDER($who) ->
   *[other] Hit a provable wall
}
verdict-turning-spoilt-swap = { GENDER($who) ->
   *[other] Spoilt a swap by { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
}
verdict-turning-deduced = { GENDER($who) ->
   *[other] Deduced { $steps } safe steps
}
verdict-turning-illusion = { GENDER($who) ->
   *[other] Hit an illusion
}
verdict-turning-illusion-cast = An illusion was hit
verdict-turning-swap-gain = { $steps ->
    [0] A swap gained no steps
    [one] A swap gained { $steps } step
   *[other] A swap gained { $steps } steps
}
verdict-turning-swap-cost = { $steps ->
    [one] A swap cost { $steps } step
   *[other] A swap cost { $steps } steps
}
# In these two, $steps has one decimal.
verdict-turning-good-luck = Good luck: +{ $steps } steps
verdict-turning-bad-luck = Bad luck: −{ $steps } steps

## A seat's whole game.

# $rolled is the sum of its dice.
verdict-account = { $who } rolled { $rolled } where { $usual } is usual, and in { $orders ->
    [0] no orders
    [one] { $orders } order
   *[other] { $orders } orders
} made { $mistakes ->
    [0] no mistakes
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
} and { $slips ->
    [0] no slips
    [one] { $slips } slip
   *[other] { $slips } slips
}. Those orders gave away { $rounds } rounds.
# $bumps is a list of the noun phrases below. Give them the form that it needs.
verdict-accuracy = { GENDER($who) ->
    [you] { $who } were { $percent }% accurate, and had { $bumps }.
   *[other] { $who } was { $percent }% accurate, and had { $bumps }.
}
verdict-bumps-none = no bumps
verdict-bumps-avoidable = { $count ->
    [one] { $count } avoidable bump
   *[other] { $count } avoidable bumps
}
# A bump into a wall that nothing proved.
verdict-bumps-gambles = { $count ->
    [one] { $count } lost gamble
   *[other] { $count } lost gambles
}
verdict-bumps-illusions = { $count ->
    [one] { $count } bump into an illusion
   *[other] { $count } bumps into illusions
}
