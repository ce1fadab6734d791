### Why an order is advised, and what sets another order apart from it.
### An order is what a seat does in a round. $cell, $from, $to, $end and $better are cells, such as C3.
### $way is one of `way-…` and $likely one of `likely-…`: ask them for the FORM that you need.

## Hints that are not about a way. $who is a rival.

reason-dodge = { $who } may well swap now, and would take the cell where this walk ends, so it stays behind on purpose.
# $rounds has one decimal.
reason-swap-saves = { $who } can walk on from { $from }, and a swap takes the cell where that ends, which saves about { $rounds } rounds over the best walk.
reason-swap-sets-back = { $who } can walk on from { $from }, and a swap takes the cell where that ends, which pays by setting that rival back.
reason-swap-vain = { $who } can walk on from { $from }, and a swap takes the cell where that ends, which saves nothing over walking.
reason-stand-for-key = Standing still picks up the key to the locked door.
reason-no-step-helps = No step from here brings the gate nearer.

## A hint about a way. $cause is one of the `reason-way-…` below, and "it" is that way.
## You may end the sentence after $cause and begin another.

reason-walk-proved = { $cause }, and it crosses only edges that can be proved open.
reason-walk-to-gate = { $cause }, and it is { $likely } to reach the gate.
# The walk is a single step.
reason-walk-through = { $cause }, and it is { $likely } to get through.
reason-walk-to-cell = { $cause }, and it is { $likely } to get all the way to { $end }.

## The same of the player's own walk, in a second chance.

reason-order-proved = The order crosses only edges that can be proved open.
reason-order-to-gate = The order is { $likely } to reach the gate.
reason-order-through = The order is { $likely } to get through.
reason-order-to-cell = The order is { $likely } to get all the way to { $end }.

## Each is a whole main clause that begins a sentence, with no full stop.

reason-way-key = This way ends on the key to the locked door
reason-way-detour = This way turns aside, since the straight one looks worse further on
reason-way-straight = This way heads straight for the gate
reason-way-follows = This way follows { FORM($who, "within") }, who got from { $from } to { $to } in round { $round }
# $clue is one of `reason-clue-…`. It proves that step open.
reason-way-proved = This way goes { $way } from { $cell }, which { $clue } proves open
# $obstacle is one of `reason-obstacle-…`.
reason-way-avoids = This way avoids { $obstacle }
# $why is the `trail` variant of one of `reason-fault-…`.
reason-way-leaves = This way turns off the Devil’s trail to { $end } ({ $why })

## What is wrong with a walk. $walk says which walk that is:
## `order`: the player's, in the review. Whole sentences. The better cell or way is the advised one.
## `retry`: the player's, in a second chance. It must not tell the better cell or way.
## `trail`: one that would follow the Devil. It stands in brackets, so it has no capital and no full stop.

# "It" is the obstacle.
reason-fault-meets = { $walk ->
    [retry] The order runs into { $obstacle }.
    [trail] following him runs into { $obstacle }
   *[order] The order runs into { $obstacle }. The advice avoids it.
}
# The rim is the board's outer wall.
reason-fault-rim = { $walk ->
    [retry] The order runs into the rim { $way } of { $cell }.
    [trail] following him runs into the rim { $way } of { $cell }
   *[order] The order runs into the rim { $way } of { $cell }. The advice avoids it.
}
reason-fault-risks = { $walk ->
    [retry] The order tries the edge { $way } of { $cell }, where a wall is { $likely }.
    [trail] following him tries the edge { $way } of { $cell }, where a wall is { $likely }
   *[order] The order tries the edge { $way } of { $cell }, where a wall is { $likely }. The advice avoids it.
}
reason-fault-stops = { $walk ->
    [retry] The order stops on { $cell }, when it pays to walk on.
    [trail] following him stops on { $cell }, when it pays to walk on to { $better }
   *[order] The order stops on { $cell }, when it pays to walk on to { $better }.
}
reason-fault-passes = { $walk ->
    [retry] The order walks past a better place to stop.
    [trail] following him walks on from { $cell }, which is the better place to stop
   *[order] The order walks on from { $cell }, which is the better place to stop.
}
# $other is a way too.
reason-fault-turns = { $walk ->
    [retry] The order goes { $way } from { $cell }, which leaves fewer ways round the next wall.
    [trail] following him goes { $way } from { $cell }, where going { $other } leaves more ways round the next wall
   *[order] The order goes { $way } from { $cell }, where going { $other } leaves more ways round the next wall.
}
reason-fault-dead-end = { $walk ->
    [retry] The order ends on { $end }, which is cut off from the short way by { $obstacle }.
    [trail] following him ends on { $end }, which is cut off from the short way by { $obstacle }
   *[order] The order ends on { $end }, which is cut off from the short way by { $obstacle }.
}
# $far and $near both count steps.
reason-fault-farther = { $walk ->
    [retry] The order ends on { $end }, farther from the gate than it need be.
    [trail] following him ends on { $end }, at least { $far ->
        [one] { $far } step
       *[other] { $far } steps
    } from the gate, when { $better } may be only { $near }
   *[order] The order ends on { $end }, at least { $far ->
        [one] { $far } step
       *[other] { $far } steps
    } from the gate, when { $better } may be only { $near }.
}
reason-fault-prospects = { $walk ->
    [retry] The order ends on { $end }, from where the way on is less likely to be clear than it could be.
    [trail] following him ends on { $end }, from where the way on is less likely to be clear than from { $better }
   *[order] The order ends on { $end }, from where the way on is less likely to be clear than from { $better }.
}
# $poor and $good are both `likely-percent`.
reason-fault-prospects-odds = { $walk ->
    [retry] The order ends on { $end }, from where the way on is less likely to be clear than it could be.
    [trail] following him ends on { $end }, from where the way on is { $poor } to be clear. From { $better } it is { $good }
   *[order] The order ends on { $end }, from where the way on is { $poor } to be clear. From { $better } it is { $good }.
}

## Obstacles: noun phrases, after "avoids", "runs into" and "cut off by". Give them the forms and the
## `.gender` that those need. One that ends in a relative clause may be followed by a comma or a full stop.

reason-obstacle-known = the known wall { $way } of { $cell }
reason-obstacle-corner = the wall that the corner rule puts { $way } of { $cell }
reason-obstacle-proved = the wall that { $clue } proves { $way } of { $cell }
reason-obstacle-door = the locked door { $way } of { $cell }
# The player once bumped there, but that may have been an illusion.
reason-obstacle-doubtful = the bump { $way } of { $cell }, which was probably a real wall
reason-obstacle-likely = a likely wall { $way } of { $cell }
reason-obstacle-short-stop = a likely wall { $way } of { $cell }, where { FORM($who, "within") } stopped short in round { $round }

## Clues: noun phrases, the subject of "proves". Give them forms and a `.gender` if you need them.

# A rune, called by the number that it shows.
reason-clue-rune = the { $walls } at { $cell }
reason-clue-corner = the corner rule
reason-clue-track = the move from { $from } to { $to }
