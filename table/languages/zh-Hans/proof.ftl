proof-suppose = 假设{ $supposed }。那么，{ $inference }。
proof-refute = 如果{ $supposed }，{ $breach }。所以{ $opposite }。

proof-fact-wall = { $cell }{ FORM($way, "side") }有墙
proof-fact-open = { $cell }{ FORM($way, "side") }畅通

proof-corner = { $cell }东南角的交点已有三条边畅通，而它必须连着墙，所以{ $facts }
proof-track = 有人在{ $steps }步之内从{ $from }走到了{ $to }，而每条可能的路线都经过{ $places }
proof-place = { $cell }{ FORM($way, "side") }的边
proof-rune-zero = { $cell }的“0”周围没有墙，所以它的每条边都畅通
proof-rune-full = { $walls ->
    [1] { $cell }的“1”已经有了一面墙
    [2] { $cell }的“2”已经有了两面墙
   *[other] { $cell }的“{ $walls }”已经有了{ $walls }面墙
}，所以{ $count ->
    [1] 它的{ FORM($sides, "side") }畅通
   *[other] 它的{ FORM($sides, "side") }都畅通
}
proof-rune-short = { $count ->
    [1] { $cell }的“{ $walls }”剩下的边刚好够数，所以它的{ FORM($sides, "side") }是墙
   *[other] { $cell }的“{ $walls }”剩下的边刚好够数，所以它的{ FORM($sides, "side") }都是墙
}

proof-breach-too-many = { $cell }的“{ $walls }”周围的墙就太多了
proof-breach-too-few = { $cell }的“{ $walls }”就凑不够墙了
proof-breach-corner = { $cell }东南角的交点就连不着墙了
proof-breach-track = 从{ $from }到{ $to }的行踪就没有路线对得上了
