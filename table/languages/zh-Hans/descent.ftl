descent-title = 地狱之旅
descent-playing-hint = 用这台电脑的每个人都可以有自己的星星
descent-total = { $earned }/{ $worth }颗星
descent-playing = 玩家：{ $who }
descent-race-waits = 其余各关都得到星星后开放
descent-locked = 还不行。先赢下上一层的比赛，我再考虑开锁的事。
descent-begin = 开始
descent-next-lesson = 下一课
descent-next-riddle = 下一题
descent-next-race = 去比赛
descent-lesson-rule = 过关即得三颗星。
descent-riddle-rule = 走经过证明的路得三颗星。每次撞墙或提示扣一颗，但最后一颗不扣。
descent-progress = { $circle }，已得{ $stars }颗星
descent-race-name = 挑战{ $who }
descent-lesson-about = 课程 · { $blurb }
descent-riddle-about = { $grade ->
    [easy] 谜题 · 简单，{ $width }×{ $height }
    [tricky] 谜题 · 进阶，{ $width }×{ $height }
   *[hard] 谜题 · 困难，{ $width }×{ $height }
}
descent-race-hints = 用了提示，赢了也只得一颗。

descent-terms = 每项一颗星：{ $aims }。
descent-aim-win = 获胜
descent-aim-no-bumps = 从不撞墙
descent-aim-bumps = 最多撞墙{ $most }次
descent-aim-fooled = { $least ->
    [1] 用幻墙挡住凡人
   *[other] 用幻墙挡人{ $least }次
}
descent-aim-snared = 套中{ $least }次
descent-aim-swap = 靠换位抢位置
descent-aim-key = 打开门锁

descent-lost = 这次没赢
descent-won = 你赢了
descent-hinted = 用了提示？那我只舍得给一颗星。
