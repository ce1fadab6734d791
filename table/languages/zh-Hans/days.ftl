date-day = { $month }{ $day }日
date-with-weekday = { $month }{ $day }日{ $weekday }
date-with-year = { $year }年{ $month }{ $day }日
date-of-month = { $year }年{ $month }
date-month-1 = 1月
date-month-2 = 2月
date-month-3 = 3月
date-month-4 = 4月
date-month-5 = 5月
date-month-6 = 6月
date-month-7 = 7月
date-month-8 = 8月
date-month-9 = 9月
date-month-10 = 10月
date-month-11 = 11月
date-month-12 = 12月
date-weekday-1 = 星期一
date-weekday-2 = 星期二
date-weekday-3 = 星期三
date-weekday-4 = 星期四
date-weekday-5 = 星期五
date-weekday-6 = 星期六
date-weekday-7 = 星期日
date-column-1 = 一
date-column-2 = 二
date-column-3 = 三
date-column-4 = 四
date-column-5 = 五
date-column-6 = 六
date-column-7 = 日

day-today = 今天，{ $date }
day-riddle-title = { $date }的谜题
day-under-par = 比标准少{ $rounds }回合
day-level-par = 与标准持平
day-over-par = 比标准多{ $rounds }回合
day-race-escaped = { $rounds }回合，{ $score }
day-race-lost = { $rounds ->
    [0] 还没起步就迷失在黑暗中
   *[other] { $rounds }回合后迷失在黑暗中
}
day-advice-done = 今天的蜡烛已点亮。明天再来吧。
day-advice-lit-today = 今天的蜡烛已点亮。
day-advice-lit = 这一天的蜡烛已点亮。
day-advice-late = 过去的日子可以补玩，但不会点亮蜡烛。
day-advice-unlit = 完成任意一项，就能点亮当天的蜡烛。
day-nudge-lit = 今天的蜡烛已点亮
day-nudge-streak = 已连续点亮{ $days }天
day-nudge-next = 来凑满连续{ $days }天
day-streak = 连续{ $days }天

day-share-title = 魔鬼迷宫，{ $date }
day-share-riddle = { $when ->
    [late] 谜题（补玩）：{ $stars }，用时{ $time }
   *[timely] 谜题：{ $stars }，用时{ $time }
}
day-share-race = { $when ->
    [late] 比赛（补玩）：{ $verdict }
   *[timely] 比赛：{ $verdict }
}

day-title = 每日挑战
day-chances-hint = 把自己犯过的错改正过来
day-copy = 复制成绩
day-copied = 已复制
day-copy-hint = 不会泄露迷宫的内容
day-chances = 错题重做（{ $count }）
day-late = 补玩
day-riddle = 谜题
day-riddle-invite = 先证明一条路，再走过去。
day-riddle-begin = 开始解谜
day-riddle-go-on = 继续解谜
day-riddle-again = 再解一次
day-riddle-again-hint = 只有第一次算成绩
day-race = 比赛
day-race-invite = 只有一次机会，人人骰子相同。
day-race-begin = 开始比赛
day-race-go-on = 继续比赛
day-race-review = 复盘比赛
day-riddle-about = { $grade ->
    [easy] { $side } × { $side } · 简单
    [tricky] { $side } × { $side } · 进阶
   *[hard] { $side } × { $side } · 困难
}
day-riddle-solved = 已解开，用时{ $time }
day-riddle-guessed = 猜中了，用时{ $time }
day-race-about = { $side } × { $side } · 标准{ $par }回合
day-race-round = 你已进行到第{ $round }回合。

day-calendar-key = 每天都标有星数和回合数
day-month-before = 上个月
day-month-after = 下个月
day-no-streak = 连续0天
day-best-streak = 最长{ $days }天
day-lit = { $date }，已点亮
day-unlit = { $date }，玩过但未点亮
