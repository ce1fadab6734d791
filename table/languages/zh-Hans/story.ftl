story-alone = { $bumps ->
    [untold] { $who }独自完成了比赛。
    [0] { $who }独自完成了比赛，一次墙也没撞。
   *[other] { $who }独自完成了比赛，一路撞墙{ $bumps }次。
}
story-never-trailed = { $bumps ->
    [untold] { $who }从未落后。
    [0] { $who }从未落后，一次墙也没撞。
   *[other] { $who }从未落后，一路撞墙{ $bumps }次。
}
story-stole-lead = { $bumps ->
    [untold] { $who }在第{ $round }回合靠换位抢到第一。
    [0] { $who }在第{ $round }回合靠换位抢到第一，一次墙也没撞。
   *[other] { $who }在第{ $round }回合靠换位抢到第一，一路撞墙{ $bumps }次。
}
story-from-behind = { $bumps ->
    [untold] { $who }在最后一回合后来居上。
    [0] { $who }在最后一回合后来居上，一次墙也没撞。
   *[other] { $who }在最后一回合后来居上，一路撞墙{ $bumps }次。
}
story-took-lead = { $bumps ->
    [untold] { $who }在第{ $round }回合取得领先。
    [0] { $who }在第{ $round }回合取得领先，一次墙也没撞。
   *[other] { $who }在第{ $round }回合取得领先，一路撞墙{ $bumps }次。
}

story-shorter-walk = { $who }也在第{ $round }回合到达出口，但步数少的获胜：{ $won }步对{ $lost }步。
story-higher-roll = { $who }也在第{ $round }回合到达出口，步数相同，所以点数大的获胜：{ $won }点对{ $lost }点。
story-shared = { $who }也在第{ $round }回合到达出口，步数和点数都相同，所以并列获胜。
story-margin = { $steps ->
    [0] 结束时，{ $who }就在出口。
   *[other] 结束时，{ $who }离出口还有{ $steps }步。
}

story-under-par = 标准为{ $par }回合，你少用了{ $rounds }回合。
story-level-with-par = 标准为{ $par }回合，你正好持平。
story-over-par = 标准为{ $par }回合，你多用了{ $rounds }回合。

story-foresight-lost = 同样的点数，先知没能走出去。
story-foresight-out = 同样的点数，先知用{ $rounds }回合走了出去。
story-foresight-level = 同样的点数，先知也用了{ $rounds }回合。
story-foresight-beaten = 同样的点数，你比先知还快{ $rounds }回合！
story-foresight-quicker = 同样的点数，先知比你快{ $rounds }回合。
story-replay = 回放第{ $round }回合，旁边是点数相同的先知。
