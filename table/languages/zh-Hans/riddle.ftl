riddle-easy = 简单
riddle-easy-asks = 短短的连锁，一个符文定下一个
riddle-tricky = 进阶
riddle-tricky-asks = 长长的连锁、交点，还有游魂的行踪
riddle-hard = 困难
riddle-hard-asks = 假设有墙或畅通，再找出矛盾
riddle-name = { $grade }{ $width }×{ $height }

riddle-rule-rune = 符文表示这一格周围有几面墙，外框不算。
riddle-rule-corner = 每四个格子的交点，都连着墙。
riddle-rule-track = 虚线是行踪：有个游魂从圆圈走到了箭头，步数不超过旁边的点数。
riddle-rule-suppose = 推不下去时，假设某条边有墙或畅通，看看哪里会出矛盾。

riddle-hint = 提示
riddle-hint-help = 花一颗星，看下一个推论和理由（{ $key }）
riddle-hint-next = 然后呢
riddle-hint-next-help = 下一步（{ $key }）
riddle-hint-pencil = 标出来
riddle-hint-pencil-help = 标出它证明的边（{ $key }）
riddle-hint-rub-out = 擦掉
riddle-hint-rub-out-help = 擦掉框出的标记（{ $key }）
riddle-pencil = 铅笔
riddle-pencil-help = 点击或拖动，给边做标记（{ $key }，或右击）
riddle-undo-mark = 撤销标记
riddle-undo-mark-help = 撤回刚才的标记（{ $key }）
riddle-undo-step = 撤销一步
riddle-undo-step-help = 把路线缩短一步（退格键）

riddle-advice-pencil-touch = 点一条边做标记，或点符文标出它能确定的边。
riddle-advice-draw-touch = 先标出符文能证明的边，再点格子或箭头，把路线画到出口。
riddle-advice-pencil = 点击一条边或按回车键，依次标为墙、畅通、空白。点击符文或按R，标出它能确定的边。按{ $key }放下铅笔。
riddle-advice-draw = 点击一条边做标记，或右击符文。然后用鼠标或方向键，把路线画到出口。
riddle-advice-walk = 你的路线已通到出口。出发吧。
riddle-advice-unsure = 你的路线已通到出口，但有{ $steps }步还没标为畅通。
riddle-already-proved = 你的标记已经证明了一条路。把它画到出口吧。
riddle-already-struck = 那面墙你已经撞过了。
riddle-draw-first = 请先把路线画到出口。
riddle-candle-out = 灭了一支蜡烛：{ $fact }。
riddle-dark = 最后一支蜡烛也灭了。你的标记还在，证明出一条路仍能得一颗星。
riddle-track = 一个游魂从{ $from }走到{ $to }，最多用了{ $steps }步。{ $paths ->
    [0] 没有路线符合你的标记，所以有标记错了。
    [1] 只有一条路线符合你的标记，所以它全程畅通。
   *[other] 有{ $paths }条路线符合你的标记。它们全都经过的边一定畅通。
}

riddle-lucky = 没有星星：你靠的是运气。你的路线上有{ $steps }步是线索证明不了的，已经框出。
riddle-flawless = 每一步都有证明，没撞墙，也没用提示：{ $stars }颗星。
riddle-proved = 每一步都有证明，不过有{ $costs }：{ $stars }颗星。
riddle-bumps = { $count }次撞墙
riddle-hints = { $count }次提示

riddle-wrong-title = 标错了
riddle-wrong = { $marks ->
    [1] 线索证明，框出的标记是错的。
   *[other] 线索证明，框出的{ $marks }个标记是错的。
}
riddle-guessed-title = 这是猜的
riddle-guessed = { $marks ->
    [1] 线索证明不了框出的标记。
   *[other] 线索证明不了框出的{ $marks }个标记。
}
riddle-deduction-title = 推论
riddle-deduction-step = 第{ $number }/{ $count }步
