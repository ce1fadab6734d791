drill-passed = 做得好
drill-failed = 还差一点

drill-go-on = 继续
drill-next-lesson = 下一课
drill-try-again = 再试一次
drill-done = 完成
drill-skip = 跳过
drill-skip-help = 这道错题先不做，去做下一道
drill-leave = 离开
drill-leave-help = 结束练习（Esc）
drill-next = 下一题（剩{ $count }题）

drill-second-chance = 错题重做
drill-task = 这是你当时看到的第{ $round }回合。{ $blunder ->
    [wall] 你撞上了一面本可以知道的墙。
    [risk] 你试了一条太可能是墙的边。
    [detour] 你选的路不好。
    [stop] 你停得太早了。
   *[swap] 你换到了更差的位置。
}想一条更好的指令，然后提交。
drill-wrong = 再试一次。
drill-solved = 做对了！
drill-hinted = 你用了提示，所以这道题还会再出现。
drill-verdict = { $verdict }：{ $worth }。
