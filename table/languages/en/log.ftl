### The log of past rounds, the pencil’s notices, and a game’s rules in brief.

## The log has a narrow row for each pawn: its picture, what it did, and a remark.
## $who is that pawn, for a verb to agree with. The row does not name it.

log-round = Round { $round }
# These two are remarks on a whole round.
log-snare = a snare on { $cell }
log-illusion = an illusion was cast
log-resigned = { GENDER($who) ->
   *[other] resigned
}
log-swapped = { GENDER($who) ->
   *[other] swapped with { FORM($target, "within") }
}
# It tried to swap places with $target.
log-swap-failed = { GENDER($who) ->
   *[other] failed to swap { FORM($target, "within") }
}
# It ended its walk where it began.
log-still = { GENDER($who) ->
   *[other] still on { $cell }
}
# Two cells, as in "F5 to E5".
log-moved = { $from } to { $to }
# It was caught in the Devil’s snare.
log-snared = { GENDER($who) ->
   *[other] snared
}
# After its walk, a rival’s swap moved it there.
log-swapped-to = { GENDER($who) ->
   *[other] swapped to { $cell }
}
log-key-taken = { GENDER($who) ->
   *[other] took a key
}
log-key-spent = { GENDER($who) ->
   *[other] spent a key
}
log-bump = bump at step { $step }
log-at-start = at the start
# A rival’s move ended $apart cells from where it began, on a roll that allowed $steps steps. So
# "F5 to E5 · 1 of 3" is 1 cell away on a roll of 3. It is not "walked 1 of 3 steps": nobody else knows how many were walked.
log-short = { $apart } of { $steps }
# How far from where it began a rival’s move ended.
log-cells = { $apart ->
    [0] no cells
    [one] { $apart } cell
   *[other] { $apart } cells
}

## Why the pencil marked nothing. $count is the number that a rune shows, as in "The 2 on C3".

mark-certain = That edge is already certain.
mark-rune-settled = The { $count } on { $cell } has no more to tell.
mark-rune-contradicted = The { $count } on { $cell } does not fit the marks beside it.
# $sides is 2 or more.
mark-rune-undecided = { $walls ->
    [one] The { $count } on { $cell } still hides { $walls } wall among { $sides } sides.
   *[other] The { $count } on { $cell } still hides { $walls } walls among { $sides } sides.
}

## A game’s rules in brief

summary-board = { $width } × { $height } cells; about { $percent }% of the edges are walls.
summary-corners = Every corner touches a wall.
summary-free-corners = A corner need not touch a wall.
summary-runes = Runes on { $percent }% of the cells count the walls beside them. { $steps ->
    [all] All are awake from the beginning.
    [0] Each wakes when a mortal stands on it.
    [one] Each wakes within { $steps } step of a mortal.
   *[other] Each wakes within { $steps } steps of a mortal.
}
# $faces is a list of numbers.
summary-die = The die shows { $faces }.
summary-swaps = { $swaps ->
    [0] Each seat has no swaps.
    [one] { $reach ->
        [roll] Each seat has { $swaps } swap, as far as its roll.
       *[any] Each seat has { $swaps } swap, at any distance.
    }
   *[other] { $reach ->
        [roll] Each seat has { $swaps } swaps, as far as its roll.
       *[any] Each seat has { $swaps } swaps, at any distance.
    }
}
# $pace is in steps, and may have decimals. To be named in a swap is to be chosen as its target.
summary-devil = The Devil’s pace is { $pace } a round. { $swappable ->
    [yes] { $illusions ->
        [0] He has no illusions, and can be named in a swap.
        [one] He has { $illusions } illusion, and can be named in a swap.
       *[other] He has { $illusions } illusions, and can be named in a swap.
    }
   *[no] { $illusions ->
        [0] He has no illusions, and cannot be named in a swap.
        [one] He has { $illusions } illusion, and cannot be named in a swap.
       *[other] He has { $illusions } illusions, and cannot be named in a swap.
    }
}
summary-last-round = After round { $round }, the pawn nearest the gate wins.
summary-key = End a walk on the key to take it. It opens a locked door once.
summary-trap = Beware: a locked door here is a trap, with no way out.
summary-team = The mortals are a team: if one wins, all win.
summary-shared-map = The mortals share one map, and see each other’s walks.
summary-restart = A bump sends you back to the start.
# "He" is the Devil, here and in summary-snare.
summary-illusion-rest = He must rest for a round after each illusion.
summary-sure-runes = No illusion can lie on an edge that the runes prove open.
summary-snare = If his snare lies where a walk ends, he gains steps and the mortal loses one.
# Together is the name of a preset.
summary-private-maps = Each device keeps its own map. To share one, play Together.
