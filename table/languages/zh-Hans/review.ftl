review-opening = 正在回顾对局……
review-refused = 无法复盘
review-unfinished = 对局还没结束，复盘会泄露迷宫。
review-inconsistent = 房主对这局的记录前后对不上。
review-title-round = 第{ $round }/{ $rounds }回合
review-title-end = 终局

review-back = 返回
review-key-escape = Esc
review-key-left = 左箭头
review-key-right = 右箭头
review-start = 开头
review-previous = 上一回合
review-next = 下一回合
review-end = 结尾
review-start-help = 第一回合（Home）
review-previous-help = 上一回合（左箭头）
review-next-help = 下一回合（右箭头）
review-end-help = 终局（End）
review-jump = 转折点
review-jump-help = 所选灵魂的下一个转折点（回车键；退格键返回上一个）
review-true-maze = 真实迷宫
review-true-maze-help = 所有的墙、路线和幻墙（{ $key }）
review-as-known = 当时所知
review-as-known-help = 所选灵魂当时眼中的棋盘（{ $key }）
review-zoom-out = 缩小
review-zoom-in = 放大
review-zoom-help = +和-，或滚轮
review-follow = 跟随{ $who }
review-tab-round = 本回合
review-tab-summary = 总结
review-tab-share = 分享
review-tab-help = 按{ $key }翻页

review-chart = 离出口的实际步数
review-chart-gate = 出口
review-chart-progress = 正在评判第{ $round }/{ $rounds }回合……
review-legend-walk = 所走路线
review-legend-advice = 建议路线
review-legend-likely = 多半是墙（%）
review-legend-unlikely = 不太像墙
review-legend-known = 已知的墙
review-legend-deduced = 必定是墙
review-legend-bump = 撞墙
review-legend-illusion = 幻墙

review-caption-known = 这是{ $who }当时眼中的棋盘。指向一条边，可查看有墙的概率。
review-caption-wall = { $one }和{ $other }之间：当时看{ $likely }是墙。实际有墙。
review-caption-no-wall = { $one }和{ $other }之间：当时看{ $likely }是墙。实际没有墙。
review-caption-deed = { $who }：{ $deed }。
review-caption-reached = { $who }到达了出口。
review-caption-nearest = { $who }离出口最近。
review-caption-no-mortal = 已没有凡人还在比赛。

review-deed-at-gate = 已到出口
review-deed-distance = 离出口{ $steps }步
review-deed-locked-in = { GENDER($who) ->
   *[other] 被锁住了
}
review-deed-resigned = { GENDER($who) ->
   *[other] 已认输
}
review-deed-swapped = { GENDER($who) ->
   *[other] 换到{ $cell }
}
review-deed-was-swapped = { GENDER($who) ->
   *[other] 被换到{ $cell }
}
review-deed-swap-failed = 换位失败
review-deed-timed-out = 超时
review-deed-stood = { GENDER($who) ->
   *[other] 留在{ $cell }
}
review-deed-walked = { $from }到{ $cell }
review-deed-hit-at-once = { GENDER($who) ->
   *[other] 在{ $cell }撞到{ $obstacle }
}
review-deed-hit = { GENDER($who) ->
   *[other] { $from }到{ $cell }后撞到{ $obstacle }
}
review-deed-snared = { GENDER($who) ->
   *[other] 被套中
}
review-obstacle-rim = 外框
review-obstacle-door = 上锁的门
review-obstacle-illusion = 幻墙
review-obstacle-provable = 能证明的墙
review-obstacle-wall = 墙
review-won = 胜

review-at-end = 所有实际路线和幻墙都已画出。是运气还是本事，请看“总结”。
review-timed-out = 时间到了，棋子原地未动。这不作评判。
review-out = 已退出比赛。
review-judging = 正在评判……
review-retry = 重做这一回合
review-prove-wall = 证明那面墙（{ $key }）
review-prove-advice = 证明建议（{ $key }）
review-advised = 建议
review-ordered = 指令
review-order-swap = 和{ $who }换位
review-order-stand = 原地不动
review-devil-last-step = 他迈进出口，谁也抢不到他前面。
review-devil-no-choice = 这一回合用不着换位或幻墙。

review-proof-wall = 那面墙：第{ $number }/{ $count }步
review-proof-advice = 建议：第{ $number }/{ $count }步
review-proof-onward = 下一步
review-proof-earlier = 上一步
review-proof-close = 关闭

review-turning-points = 转折点
review-no-turning-points = 没有特别关键的回合。
review-round-note = 第{ $round }回合 · { $note }
review-choices = 抉择
review-choice = { $token ->
    [swap] 换位：{ $verdict }
    [snare] 圈套：{ $verdict }
   *[illusion] 幻墙：{ $verdict }
}
review-choices-none = 没有可评判的抉择
review-choices-good = { $count }次抉择，{ $good }次得当
review-against-par = 与预期相比

review-dice = 骰子
review-dice-unit = 点
review-dice-help = 实际掷出的点数，对比骰子的平均点数
review-walls = 墙
review-walls-unit = 步
review-walls-help = 运气：实际走出的步数，对比按有墙的概率算出的步数
review-orders = 指令
review-orders-unit = 回合
review-orders-help = 本事：对比掌握同样线索的先知，损失了多少回合

review-seed = 种子
review-seed-note = 只要设置相同，它在任何电脑上都会生成同样的迷宫和点数。
review-seed-copy = 复制种子（{ $key }）
review-seed-unsafe = 这个种子含有控制字符，无法复制。
review-command = 重玩同一局
review-command-copy = 复制命令（{ $key }）
review-command-drawn = 这座迷宫是画出来的，所以种子只决定点数。
review-command-unsafe = 这个种子无法安全地写进命令。
review-command-no-setup = 这台电脑没有保存本局的设置，所以只有种子。
review-copied = 已复制
