log-round = 第{ $round }回合
log-snare = { $cell }有圈套
log-illusion = 魔鬼放了幻墙
log-resigned = { GENDER($who) ->
   *[other] 认输
}
log-swapped = { GENDER($who) ->
   *[other] 和{ $target }换位
}
log-swap-failed = { GENDER($who) ->
   *[other] 和{ $target }换位失败
}
log-still = { GENDER($who) ->
   *[other] 仍在{ $cell }
}
log-moved = { $from }到{ $to }
log-snared = { GENDER($who) ->
   *[other] 被套中
}
log-swapped-to = { GENDER($who) ->
   *[other] 被换到{ $cell }
}
log-key-taken = { GENDER($who) ->
   *[other] 拿到钥匙
}
log-key-spent = { GENDER($who) ->
   *[other] 用掉钥匙
}
log-bump = 第{ $step }步撞墙
log-at-start = 在起点
log-short = { $apart }格/{ $steps }步
log-cells = { $apart }格

mark-certain = 那条边已经确定了。
mark-rune-settled = { $cell }的“{ $count }”没有新线索了。
mark-rune-contradicted = { $cell }的“{ $count }”和旁边的标记对不上。
mark-rune-undecided = { $cell }的“{ $count }”还有{ $walls }面墙藏在{ $sides }条边里。

summary-board = { $width } × { $height }格，约{ $percent }%的边是墙。
summary-corners = 每个交点都连着墙。
summary-free-corners = 交点不一定连着墙。
summary-runes = { $percent }%的格子上有符文，表示周围有几面墙。{ $steps ->
    [all] 符文从一开始就全都醒着。
    [0] 凡人站上去，符文才会苏醒。
   *[other] 离凡人{ $steps }步以内的符文会苏醒。
}
summary-die = 骰子各面是{ $faces }。
summary-swaps = { $swaps ->
    [0] 谁都不能换位。
   *[other] { $reach ->
        [roll] 每人可换位{ $swaps }次，距离不能超过点数。
       *[any] 每人可换位{ $swaps }次，距离不限。
    }
}
summary-devil = 魔鬼的步速是每回合{ $pace }步。{ $swappable ->
    [yes] { $illusions ->
        [0] 他没有幻墙，凡人可以找他换位。
       *[other] 他有{ $illusions }面幻墙，凡人可以找他换位。
    }
   *[no] { $illusions ->
        [0] 他没有幻墙，凡人不能找他换位。
       *[other] 他有{ $illusions }面幻墙，凡人不能找他换位。
    }
}
summary-last-round = 第{ $round }回合结束后，离出口最近的棋子获胜。
summary-key = 走完时停在钥匙上就能拿到它。它能打开一次上锁的门。
summary-trap = 当心：这里有一扇上锁的门是陷阱，进去就出不来。
summary-team = 凡人是一队：一人获胜，全队获胜。
summary-shared-map = 凡人共用一张地图，看得到彼此的路线。
summary-restart = 撞墙就要回到起点。
summary-illusion-rest = 他每放一次幻墙，都要休息一回合。
summary-sure-runes = 符文已证明畅通的边上不能放幻墙。
summary-snare = 凡人停在他的圈套上，他就能多走几步，凡人则少走一步。
summary-private-maps = 每台设备各有各的地图。想共用一张，请玩“齐心协力”。
