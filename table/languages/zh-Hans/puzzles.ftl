puzzles-title = 谜题
puzzles-width = 宽
puzzles-height = 高
puzzles-in-cells = 单位：格
puzzles-from-code = 使用代码
puzzles-code-hint = 输入或粘贴代码
puzzles-open = 打开
puzzles-unfinished = 未完成
puzzles-also-unfinished = 其他未完成的
puzzles-new = 新谜题
puzzles-welcome = 没有骰子，没有对手，也用不着猜。不过你还是会猜的。
puzzles-how = 怎么玩
puzzles-how-runes = 墙是看不见的，但每个符文都表示它那一格周围有几面墙。凭线索，总能证明一条通往出口的路。
puzzles-how-walk = 把推出来的结果用铅笔标上，画好路线，再走过去。蜡烛有三支，撞一次墙灭一支。
puzzles-how-stars = 走经过证明的路得三颗星，每次撞墙或提示扣一颗，但至少留一颗。靠运气走出去，一颗也没有。
puzzles-bad-code = 打不开：{ $cause }。

puzzles-carving = 魔鬼正在刻符文……
puzzles-next = 下一题
puzzles-afresh = 这道谜题要从头开始：{ $cause }。
puzzles-unsaved = 尚未保存：{ $cause }。
puzzles-legend-open = 畅通
puzzles-legend-pencil-open = 标为畅通
puzzles-legend-pencil-wall = 标为墙
puzzles-legend-unproved = 未标记的一步
puzzles-back-hint = 没解完的谜题会保留（Esc）
puzzles-clock = 计时
puzzles-clock-show = 显示计时
puzzles-clock-hide = 隐藏计时
puzzles-clock-hint = { $action }（{ $key }）
puzzles-copy = 复制{ $code }
puzzles-copied = 已复制{ $code }
puzzles-copy-hint = 谁用这个代码，都能打开同一道谜题（Ctrl+C）
puzzles-track = 行踪{ $from }-{ $to }
puzzles-track-name = 从{ $from }到{ $to }的行踪
puzzles-track-hint = 从{ $from }到{ $to }的行踪，最多{ $steps }步：显示可能的路线（{ $key }）
puzzles-walk = 出发
puzzles-walk-hint = 路线画到出口后，沿着它走（回车键）
puzzles-solved = 解开了
puzzles-lucky = 侥幸脱身
puzzles-dark = 一片漆黑
puzzles-relight = 重新点亮蜡烛

puzzles-devil-unsolved = 出路是有的，我的符文可以作证。你要猜，也请便。
puzzles-devil-lucky = 蒙出去的！我就喜欢爱赌的人。想要星星，下一题就证明给我看。
puzzles-devil-perfect = 一步也没走错。谁教你的？
puzzles-devil-solved = 出去了，只燎着了一点。下一题我会出得更坏些。
puzzles-devil-dark = 黑了吧？瞎猜最费蜡烛了。

rush-title = 冲关
rush-help = 一次又一次地冲到出口：按一下方向键或点一下走一步。你一动就开始计时。
rush-invisible = 隐形墙
rush-visible = 可见墙
rush-again = 再来一次
rush-new-best = 新纪录！
rush-time-up = 时间到
rush-again-note = 按回车键再来一次。
rush-seconds = { $seconds }秒
rush-cleared = 已过{ $mazes }关
rush-best = 最佳{ $mazes }关
rush-result = { $mazes ->
    [0] 你一座迷宫也没闯过。
   *[other] 你闯过了{ $mazes }座迷宫。
}
