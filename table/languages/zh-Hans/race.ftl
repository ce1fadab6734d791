race-proof = 证明{ $number }/{ $count }：{ $sentence }
race-reopen-query = 要让{ $who }重下指令吗？所有人都会知道。再按一次确认。
race-all-sealed = 所有指令都已提交。
race-look = 大家快看！
race-reopened = 本回合重下指令的有：{ $who }。
race-threat = { $who }本回合能和你换位。
race-threats = 本回合有{ $rivals }位对手能和你换位。

race-round = 第{ $round }回合
race-round-of = 第{ $round }/{ $last }回合
race-round-par = 第{ $round }回合 · 标准{ $par }
race-blind = 摸黑赛
race-runes = 符文赛

race-idle-seal = 还没规划路线。再提交一次，就原地不动。
race-no-snare-seal = 你还没设圈套。再提交一次，就不设了。
race-idle-confirm = 还没规划路线。再确认一次，就原地不动。
race-no-snare-confirm = 你还没设圈套。再确认一次，就不设了。
race-into-door = 第{ $step }步会撞到上锁的门，而你没有钥匙。
race-into-wall = 第{ $step }步会撞墙。
race-into-known-wall = 第{ $step }步会撞上你已知的墙。
race-into-deduced-wall = 第{ $step }步会撞上一面必定存在的墙。
race-into-doubtful-wall = 第{ $step }步会碰到可疑的墙，它也许只是幻墙。

race-paths = { $paths ->
    [1] { $who }，第{ $round }回合：可能的路线只有一条。
   *[other] { $who }，第{ $round }回合：可能的路线有{ $paths }条。
}
race-many-paths = { $who }，第{ $round }回合：可能的路线很多，这些是最短的。

race-type-blind = { $who }：请盲打输入路线。按住{ $key }可偷看自己的地图。
race-sealed-waiting = 你的指令已提交。正在等待{ $who }……
race-waiting = 正在等待{ $who }……
race-tap-illusion = 点一条边，在那里放幻墙。
race-tap-edge = 点一条边做标记，也可以拖动。
race-tap-edge-or-rune = 点一条边做标记，或点符文标出它能确定的边。
race-click-edge = 点击一条边做标记，或用方向键和回车键。标完按Esc。
race-swap = 换位：{ $who }本回合停在哪一格，你就得到哪一格。
race-swap-in-range = 换位：{ $who }本回合停在哪一格，你就得到哪一格。范围{ $range }格。
race-rolled = 你掷出了{ $roll }点。
race-rolled-plan = 你掷出了{ $roll }点。规划路线吧。
race-rolled-for = { $steps ->
    [0] 你掷出了{ $roll }点，但无步可走。
   *[other] 你掷出了{ $roll }点，能走{ $steps }步。
}
race-addressed = { $who }：{ $words }

race-peek-first = 请先按“偷看”：这个操作会显示在棋盘上。
race-nobody-in-range = 本回合范围内没有可以换位的人。
race-no-way = 据你所知，没有路通到{ $cell }。
race-not-allowed = 不可以：{ $why }。
race-no-hints = 本局没有提示。
race-refused = 被拒绝：{ $why }。
