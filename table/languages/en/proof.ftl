### The steps of a proof that an edge is a wall, or is open.
### $cell, $from and $to are cells, such as C3, and $way is one of `way-…`. "The 2 at C3" is a rune that shows 2.
### The clauses below have no capital and no full stop. Where a sentence needs another word order, give
### them a form for it, such as `.subordinate` or `.inverted`, and ask for that with FORM.

# $supposed is a fact, and $inference an inference.
proof-suppose = Suppose that { $supposed }. Then { $inference }.
# $supposed and $opposite are facts, and $breach a breach.
proof-refute = If { $supposed }, { $breach }. So { $opposite }.

## Facts.

proof-fact-wall = a wall lies { $way } of { $cell }
proof-fact-open = the way { $way } of { $cell } is open

## Inferences. Each also stands alone, through `sentence`.

# $facts is a list of facts.
proof-corner = the corner south-east of { $cell } has three open edges and must touch a wall, so { $facts }
# $places is a list of `proof-place`.
proof-track = someone got from { $from } to { $to } within { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}, and every path that fits crosses { $places }
# An edge that a path crosses. It may be a noun phrase: "the edge east of C3".
proof-place = { $way } of { $cell }
proof-rune-zero = the 0 at { $cell } has no walls, so all its sides are open
# $sides is a list of $count ways. Ask it for a FORM if they must be adjectives.
proof-rune-full = { $walls ->
    [1] the 1 at { $cell } already has its wall
    [2] the 2 at { $cell } already has both its walls
   *[other] the { $walls } at { $cell } already has all { $walls } of its walls
}, so { $count ->
    [one] its { $sides } side is open
   *[other] its { $sides } sides are open
}
# It needs a wall on every side that is left. $sides is as above.
proof-rune-short = { $count ->
    [one] the { $walls } at { $cell } has no side to spare, so its { $sides } side is a wall
   *[other] the { $walls } at { $cell } has no side to spare, so its { $sides } sides are walls
}

## Breaches: how a supposition breaks a clue.

proof-breach-too-many = the { $walls } at { $cell } has too many walls
proof-breach-too-few = the { $walls } at { $cell } cannot get enough walls
proof-breach-corner = no wall touches the corner south-east of { $cell }
proof-breach-track = no path fits the move from { $from } to { $to }
