result-nobody = 无人逃出
result-reaped = 他们的灵魂归你了
result-damned = 灵魂全部沉沦
result-slipped = 有个灵魂溜走了
result-outrun = 被留在了黑暗中
result-you-saved = 你的灵魂得救了
result-one-saved = 一个灵魂得救了
result-several-saved = 灵魂们得救了

result-reached = { $who }在第{ $round }回合到达出口。
result-reached-for-team = { $who }在第{ $round }回合到达出口，全队获胜。
result-nearest = 第{ $round }回合结束时，{ $who }离出口最近。
result-nearest-for-team = 第{ $round }回合结束时，{ $who }离出口最近，全队获胜。
result-no-mortal = 第{ $round }回合结束时，已没有凡人还在比赛。

result-resigned = { GENDER($who) ->
   *[other] 已认输
}
result-through = { $rank } · 走出迷宫
result-with-team = { $rank } · 随队获胜
result-more-steps = { $rank } · 惜败：步数较多
result-lower-roll = { $rank } · 惜败：点数较小
result-to-go = { $rank } · 还差{ $steps }步
result-locked-in = { GENDER($who) ->
   *[other] { $rank } · 被锁住了
}

result-rematch = 再来一局
result-rematch-passed = 再来一局，{ $who }当魔鬼
result-next-game = 下一局
result-ready-next-game = 准备下一局
result-ready-rematch = 准备再来一局
result-start-without = 不等了，开始
result-closed = 房间已关闭
result-pass-devil = 换{ $who }当魔鬼
result-pass-devil-hint = 打开后，下一局就由{ $who }当魔鬼
result-make-room = 给{ $who }腾座位
result-change-table = 修改房间
result-change-table-hint = 回到等候室，客人和积分不变
result-back = 返回
result-race-again = 再比一次
result-to-map = 回到地图
result-see-day = 当天成绩
result-watch-both = 对比回放
result-watch-both-hint = 先知的骰子和你一样，知道的也不比你多
result-second-chances = 错题重做（{ $count }）
result-second-chances-hint = 把你犯的错当成题目，再做一次
