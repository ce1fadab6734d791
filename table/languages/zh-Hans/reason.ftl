reason-dodge = { $who }这时很有可能换位，抢走这条路线终点的格子，所以要故意留在后面。
reason-swap-saves = { $who }能从{ $from }继续往前走，换位可以得到对方走完后的格子，比最好的走法还省约{ $rounds }回合。
reason-swap-sets-back = { $who }能从{ $from }继续往前走，换位可以得到对方走完后的格子，好处是让这位对手退回去。
reason-swap-vain = { $who }能从{ $from }继续往前走，换位可以得到对方走完后的格子，但并不比自己走更快。
reason-stand-for-key = 原地不动就能拿到钥匙，用来开上锁的门。
reason-no-step-helps = 从这里往哪儿走，都不会离出口更近。

reason-walk-proved = { $cause }。沿途每条边都能证明畅通。
reason-walk-to-gate = { $cause }。这样走，{ $likely }到达出口。
reason-walk-through = { $cause }。这一步{ $likely }走得通。
reason-walk-to-cell = { $cause }。这样走，{ $likely }一直走到{ $end }。

reason-order-proved = 这条指令经过的每条边都能证明畅通。
reason-order-to-gate = 这条指令{ $likely }到达出口。
reason-order-through = 这条指令{ $likely }走得通。
reason-order-to-cell = 这条指令{ $likely }一直走到{ $end }。

reason-way-key = 这条路正好停在开门的钥匙上
reason-way-detour = 这条路拐了个弯，因为直走的话，后面看起来更难走
reason-way-straight = 这条路直奔出口
reason-way-follows = 这条路跟着{ $who }走：{ $who }在第{ $round }回合从{ $from }走到了{ $to }
reason-way-proved = 这条路从{ $cell }向{ $way }走，{ $clue }证明那里畅通
reason-way-avoids = 这条路避开了{ $obstacle }
reason-way-leaves = 这条路不跟着魔鬼往{ $end }走，因为{ $why }

reason-fault-meets = { $walk ->
    [retry] 这条指令会撞上{ $obstacle }。
    [trail] 跟着他会撞上{ $obstacle }
   *[order] 这条指令会撞上{ $obstacle }。建议的路线避开了它。
}
reason-fault-rim = { $walk ->
    [retry] 这条指令会撞上{ $cell }{ FORM($way, "side") }的外框。
    [trail] 跟着他会撞上{ $cell }{ FORM($way, "side") }的外框
   *[order] 这条指令会撞上{ $cell }{ FORM($way, "side") }的外框。建议的路线避开了它。
}
reason-fault-risks = { $walk ->
    [retry] 这条指令要闯{ $cell }{ FORM($way, "side") }的边，而那里{ $likely }是墙。
    [trail] 跟着他要闯{ $cell }{ FORM($way, "side") }的边，而那里{ $likely }是墙
   *[order] 这条指令要闯{ $cell }{ FORM($way, "side") }的边，而那里{ $likely }是墙。建议的路线避开了它。
}
reason-fault-stops = { $walk ->
    [retry] 这条指令停在{ $cell }，而继续往前走更划算。
    [trail] 跟着他会停在{ $cell }，而继续走到{ $better }更划算
   *[order] 这条指令停在{ $cell }，而继续走到{ $better }更划算。
}
reason-fault-passes = { $walk ->
    [retry] 这条指令走过了头，途中有更适合停下的地方。
    [trail] 跟着他会走过{ $cell }，而停在那里更好
   *[order] 这条指令走过了{ $cell }，而停在那里更好。
}
reason-fault-turns = { $walk ->
    [retry] 这条指令从{ $cell }向{ $way }走，再遇到墙时能绕的路比较少。
    [trail] 跟着他要从{ $cell }向{ $way }走，而向{ $other }走，再遇到墙时能绕的路更多
   *[order] 这条指令从{ $cell }向{ $way }走，而向{ $other }走，再遇到墙时能绕的路更多。
}
reason-fault-dead-end = { $walk ->
    [retry] 这条指令停在{ $end }，那里和近路之间隔着{ $obstacle }。
    [trail] 跟着他会停在{ $end }，那里和近路之间隔着{ $obstacle }
   *[order] 这条指令停在{ $end }，那里和近路之间隔着{ $obstacle }。
}
reason-fault-farther = { $walk ->
    [retry] 这条指令停在{ $end }，本可以离出口更近。
    [trail] 跟着他会停在{ $end }，离出口至少{ $far }步，而从{ $better }走可能只要{ $near }步
   *[order] 这条指令停在{ $end }，离出口至少{ $far }步，而从{ $better }走可能只要{ $near }步。
}
reason-fault-prospects = { $walk ->
    [retry] 这条指令停在{ $end }，但还有别的落脚处，往前更可能走得通。
    [trail] 跟着他会停在{ $end }，从那里往前，走得通的可能比从{ $better }要小
   *[order] 这条指令停在{ $end }，从那里往前，走得通的可能比从{ $better }要小。
}
reason-fault-prospects-odds = { $walk ->
    [retry] 这条指令停在{ $end }，但还有别的落脚处，往前更可能走得通。
    [trail] 跟着他会停在{ $end }，从那里往前{ $poor }走得通，从{ $better }则{ $good }
   *[order] 这条指令停在{ $end }，从那里往前{ $poor }走得通，从{ $better }则{ $good }。
}

reason-obstacle-known = { $cell }{ FORM($way, "side") }已知的墙
reason-obstacle-corner = { $cell }{ FORM($way, "side") }那面由交点规则推出的墙
reason-obstacle-proved = { $cell }{ FORM($way, "side") }那面由{ $clue }证明的墙
reason-obstacle-door = { $cell }{ FORM($way, "side") }那扇上锁的门
reason-obstacle-doubtful = { $cell }{ FORM($way, "side") }撞到过的墙（多半是真墙）
reason-obstacle-likely = { $cell }{ FORM($way, "side") }很可能存在的墙
reason-obstacle-short-stop = { $cell }{ FORM($way, "side") }很可能存在的墙（{ $who }第{ $round }回合在那里提前停下了）

reason-clue-rune = { $cell }的“{ $walls }”
reason-clue-corner = 交点规则
reason-clue-track = 从{ $from }到{ $to }的行踪
