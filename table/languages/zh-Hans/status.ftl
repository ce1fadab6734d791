status-rematch = 房主想再来一局。你准备好就开始。
status-host = 房主
status-bot = 机器人{ $number }
status-seat-promised = { $who }现在可以重新加入，坐{ $owner }的座位。
status-seat-returned = { $who }已在另一个浏览器里回到座位。

status-stood-up = { $who }离座了
status-left = { $who }离开了
status-joined = { $who }加入了
status-stood-in = { $who }已转为托管
status-back = { $who }回来了
status-left-to-stand-in = { $who }离开了，座位转为托管
status-away = { $who }掉线了
status-moved = { $who }换了座位
status-turned-away-full = 没有空位，{ $who }未能加入
status-turned-away-under-way = 对局正在进行，{ $who }未能加入
status-turned-away-watching = 观众已满，{ $who }未能加入
status-wrong-password = { $who }输错了密码

status-timed-out = { $who }超时了，原地未动
status-program-failed = { $who }原地不动：程序出错了
status-program-fault = { $who }原地不动：{ $cause }
status-clauses = { $before }；{ $next }
status-connection-back = 连接已恢复
status-saved-again = 对局又能正常保存了
status-not-saved = 对局目前无法保存：{ $cause }
status-changed-briefly = 房间设置有变。{ $first }其余请看聊天

status-changed = 房间设置有变。{ $changes }
status-no-longer = 以下不再适用：{ $term }
status-other-maze = 迷宫换了类型。
status-other-preset = 模式改为“{ $preset }”。
status-new-devil = 现在由{ $who }当魔鬼。
status-bot-is-devil = 现在由机器人当魔鬼。
status-seats-left-out = 空座位不参赛。
status-board = 棋盘为{ $width } × { $height }格。
status-timer = { $seconds ->
    [0] 回合不限时。
   *[other] 每回合限时{ $seconds }秒。
}
status-seat = { $occupant ->
    [person] { $seat }号座位在房主的电脑上
    [guest] { $seat }号座位留给客人
    [bot] { $seat }号座位留给实力{ $strength }的机器人
   *[program] { $seat }号座位留给程序
}{ $role ->
    [devil] ，扮演魔鬼。
    [handicap] ，步数{ $sign }{ $steps }。
    [lantern] ，带提灯。
    [both] ，步数{ $sign }{ $steps }，带提灯。
   *[plain] 。
}

offer-give-back-hint = 把这个座位和它的地图交给{ $who }
offer-give-back = 归还座位
offer-confirm = 确定吗？
offer-leave = 离开房间
offer-take-seat = 入座
offer-stand-in = 托管
offer-stand-in-hint = 由机器人代玩到对方回来，不会用掉换位或幻墙
offer-wait = 等人回来
offer-wait-hint = 取消托管
offer-remove = 移除棋子
offer-pause = 全体暂停
offer-go-on = 继续
offer-review = 复盘
offer-review-hint = 回顾对局，分清是走错了还是运气差
