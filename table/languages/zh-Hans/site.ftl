site-title = 魔鬼迷宫
site-continue = 继续
site-continue-hint = 对局还是你离开时的样子
site-descent = 地狱之旅
site-descent-hint = 九层地狱，边玩边学
site-against-ai = 人机对战
site-against-ai-hint = 跑赢魔鬼
site-today = 今日
site-today-hint = 一道谜题，一局比赛
site-riddles = 谜题
site-riddles-hint = 证明出路
site-hot-seat = 同屏轮流
site-hot-seat-hint = 和朋友共用屏幕
site-records = 战绩
site-records-hint = 过往对局和成绩

site-dead-end = 打不开
site-dead-end-devil = 还没进门，就先走进死胡同了。
site-go-home = 回到首页
site-link-cut = 链接不完整或被改动过。请再要一次，并完整复制。
site-link-unknown = 这个版本的游戏里没有链接所指的内容。
site-link-no-date = 链接里的日期无效。
site-not-at-one-screen = 那种对局不能在同一个屏幕上玩。
site-not-yet = 你这里还没到那一天。到时候再打开链接吧。

site-solved-in = { $stars }，用时{ $time }
site-day-riddle-hint = { $riddle }。先证明一条路，再走过去。
site-day-race-hint = 标准为{ $par }回合。只有一次机会，人人骰子相同。
site-chances = 错题重做（{ $count }）
site-chances-hint = 把自己犯过的错改正过来
site-day-riddle = 谜题
site-day-race = 比赛
site-day-before = 前一天
site-day-after = 后一天
site-share-result = 分享成绩
site-friends-day = 朋友的每日成绩
site-friends-day-devil = 你总不至于连这都比不过吧。
site-play-day = 挑战那一天

site-circles = 各层
site-riddle-side = 每边格数
site-riddle-code = 使用代码
site-riddle-open = 打开
site-riddles-unfinished = 未完成
site-riddle-new = 新谜题
site-riddle-bad-code = 打不开：{ $cause }。
site-riddle-track = 行踪
site-riddle-track-hint = 依次显示每条行踪可能的路线
site-riddle-undo = 撤销
site-riddle-walk = 出发
site-riddle-next = 下一题
site-riddle-continue = 继续
site-riddle-share = 分享谜题
site-riddle-relight = 重新点亮蜡烛
site-candles = { $count ->
    [0] 没有蜡烛
   *[other] { $count }支蜡烛
}
site-labelled = { $label }：{ $words }

site-review = 复盘
site-review-chart = 每回合离出口的步数
site-share-race-note = 朋友打开链接，会遇到同样的迷宫、点数和对手。
site-share-race = 分享这局比赛
site-share-race-refused = 只有现成模式的比赛才能分享。每日比赛请到“今日”里分享。
site-proof-step = { $title }。{ $sentence }

site-people = 人数
site-who-is-devil = 谁当魔鬼
site-devil-ai = 机器人
site-devil-nobody = 没有
site-bots = 机器人扮演的凡人
site-bots-strength = 机器人的实力
site-devils-strength = 魔鬼的实力
site-preset = 模式
site-start = 开始
site-shared-race = 朋友分享的比赛
site-shared-race-devil = 迷宫和骰子都跟你朋友的一样。这下可没借口了。
site-at-table = 参赛者：{ $players }。

site-game-missing = 这个浏览器里没有保存那一局。想把比赛发给朋友，请用复盘里的“分享”。
site-no-challenge = 没有这项挑战。
site-challenge = 挑战
site-discard = 丢弃
site-discard-yes = 确定丢弃
site-none-unfinished = 没有未完成的对局。
site-game-file = 那一局的文件
site-unfinished = 第{ $round }回合 · { $players }
site-discard-rated = 要丢弃进行到第{ $round }回合的“{ $game }”吗？这局计等级分，丢弃就算输。
site-discard-unrated = 要丢弃进行到第{ $round }回合的“{ $game }”吗？丢弃后无法找回。

site-weakness = 你最吃亏的地方
site-profile = 你的档案
site-who-plays = 谁在玩
site-your-name = 你的名字
site-export = 导出
site-export-hint = 生成一个文件，可在另一台电脑上导入
site-import = 导入
site-storage-note = 这些内容只保存在这个浏览器里，清除浏览器数据就会丢失。除非把游戏添加到主屏幕，否则一周不访问，Safari就会清除它们。
site-finished-games = 已结束的对局
site-nobody-won = 第{ $round }回合结束，无人获胜
site-won = { $who }在第{ $round }回合获胜
site-not-imported = 未能导入：{ $flaw }。
site-the-file = 文件
site-name-taken = 这里已经有人叫{ $name }了。
site-imported = 已导入{ $name }的成绩。
site-imported-nothing-new = 那个文件里的成绩，{ $name }都已经有了。

site-storage-full = 浏览器的存储空间已满，新内容无法保存。请开着这个标签页腾出些空间，或使用“战绩”里的“导出”。
site-storage-forbidden = 这个浏览器不允许游戏保存内容，关闭标签页就会全部丢失。请使用“战绩”里的“导出”。
site-storage-newer = 你的成绩是由更新版本的游戏保存的，所以新成绩无法保存。请关闭游戏的所有标签页，再重新打开。
site-storage-damaged = 你保存的成绩已损坏。它们已被搁置，新成绩会照常保存。
site-storage-cleared = 浏览器清除了游戏的数据。这个标签页已把它们全部写了回去。
