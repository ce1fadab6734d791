verdict-best = 最佳
verdict-sound = 不错
verdict-slip = 小错
verdict-mistake = 大错
verdict-missed-swap = 错过换位
verdict-early-swap = 换位过早
verdict-clever = 妙招
verdict-missed-snare = 未设圈套
verdict-missed-illusion = 错过幻墙
verdict-early-illusion = 幻墙过早

verdict-worth-best = 就当时所知，没有更好的了
verdict-worth-clever = 让对手白换了位
verdict-worth-missed-swap = 当时时机正好
verdict-worth-early-swap = 值得留到后面
verdict-worth-close = 与最佳相差无几
verdict-worth-loss = 损失了{ $rounds }回合

verdict-luck-bad = 运气差
verdict-luck-good = 运气好
verdict-luck-usual = 不出所料
verdict-walked = { $steps ->
    [0] { $luck }：一步也没走成。
   *[other] { $luck }：走了{ $steps }步。
}
verdict-walked-against-odds = { $steps ->
    [0] { $luck }：一步也没走成，按概率应走{ $expected }步。
   *[other] { $luck }：走了{ $steps }步，按概率应走{ $expected }步。
}
verdict-bump-illusion = 那是一面幻墙。
verdict-bump-provable = 这次撞墙不怪运气：那面墙事先就能证明。
verdict-bump-known = 这次撞墙不怪运气：早就知道此路不通。
verdict-bump-long-shot = 希望不大：那里虽未证明有墙，但{ $likely }是墙。
verdict-bump-gamble = 值得一赌：没有线索证明那里有墙，当时看{ $likely }是墙。

verdict-blunder-wall = 撞上能证明的墙
verdict-cure-wall = 每走一步，先看看旁边的符文。
verdict-blunder-risk = 硬闯多半是墙的边
verdict-cure-risk = “2”或“3”周围没几条畅通的边。
verdict-blunder-detour = 走进死胡同
verdict-cure-detour = 想一想走完之后怎么办。
verdict-blunder-stop = 停得太早
verdict-cure-stop = 撞墙只会损失剩下的步数。
verdict-blunder-swap = 换到更差的位置
verdict-cure-swap = 你得到的是对手走完后的格子。

verdict-turning-error = { GENDER($who) ->
   *[other] 损失{ $rounds }回合
}
verdict-turning-missed-swap = { GENDER($who) ->
   *[other] 错过换位
}
verdict-turning-provable = { GENDER($who) ->
   *[other] 撞上能证明的墙
}
verdict-turning-spoilt-swap = { GENDER($who) ->
   *[other] 让换位的对手亏了{ $steps }步
}
verdict-turning-deduced = { GENDER($who) ->
   *[other] 推出{ $steps }步安全路
}
verdict-turning-illusion = { GENDER($who) ->
   *[other] 撞上幻墙
}
verdict-turning-illusion-cast = 幻墙挡住了人
verdict-turning-swap-gain = { $steps ->
    [0] 换位没赚到步数
   *[other] 换位赚了{ $steps }步
}
verdict-turning-swap-cost = 换位亏了{ $steps }步
verdict-turning-good-luck = 运气好：+{ $steps }步
verdict-turning-bad-luck = 运气差：-{ $steps }步

verdict-account = { $who }共掷出{ $rolled }点，平均应为{ $usual }点。{ $orders ->
    [0] 没有下过指令，
   *[other] 在{ $orders }条指令中，
}{ $mistakes ->
    [0] 没有大错
   *[other] 有{ $mistakes }次大错
}，{ $slips ->
    [0] 没有小错
   *[other] 有{ $slips }次小错
}。这些指令共损失{ $rounds }回合。
verdict-accuracy = { $who }的准确率为{ $percent }%，{ FORM($bumps, "clause") }。
verdict-bumps-none = 没有撞墙
verdict-bumps-avoidable = { $count }次撞上本可避开的墙
verdict-bumps-gambles = { $count }次冒险撞了墙
verdict-bumps-illusions = { $count }次撞上幻墙
