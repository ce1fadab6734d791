waiting-reconnecting = { $why }正在重试……
waiting-seat-kept = 你的座位会保留，你提交的指令也会保留。

waiting-clock = { $seconds ->
    [0] 计时停在0秒。
   *[other] 计时停在{ $seconds }秒。
}
waiting-paused = 对局已暂停。
waiting-paused-until = { $minutes ->
    [1] 对局已暂停。去叫醒按暂停的人吧，否则一分钟后自动继续。
   *[other] 对局已暂停。去叫醒按暂停的人吧，否则{ $minutes }分钟后自动继续。
}
waiting-claim = { $who }掉线了，有个同名的人想要这个座位。
waiting-away-sealed = { $who }掉线了，但本回合不用等。
waiting-away-until = { $minutes ->
    [1] { $who }掉线了。一分钟后转为托管。
   *[other] { $who }掉线了。{ $minutes }分钟后转为托管。
}
waiting-away = { $who }掉线了，大家正在等。
waiting-stand-in = { $who }的座位托管中。

waiting-played-out = 这个房间的最后一局已经结束。
waiting-match-asks = 你准备好后，系列赛的下一局就开始。
waiting-next-game = 下一局在等{ $who }。
waiting-rematch = 再来一局，还在等{ $who }。
waiting-devil-passes = 换{ $who }当魔鬼。
waiting-guest = 正在等待客人……
waiting-soul = 正在等一个灵魂来比赛……
waiting-all-ready = 大家都准备好了。
waiting-start-when-here = 人到齐就可以开始，空座位不参赛。
waiting-guests = 正在等待{ $guests }位客人……
waiting-lone-devil-host = 魔鬼需要一个灵魂做对手。等人来，或者修改房间。
waiting-lone-devil-guest = 魔鬼需要一个灵魂做对手。等人来，或者换个座位。
waiting-unready = 还没准备：{ $who }。
waiting-absent = { $minutes ->
    [1] { $who }掉线了，座位保留一分钟。
   *[other] { $who }掉线了，座位保留{ $minutes }分钟。
}
waiting-start-anyway = { GENDER($who) ->
   *[other] 可以先开始，等人回来再接手。
}
waiting-no-room = 六个座位都满了。{ $who }想玩，就得请{ $seated }离座。

waiting-for-host = 房主
waiting-for-television = 电视机前的人
waiting-to-begin = 正在等{ $who }开始……
waiting-ask-give-back = 如果那是你的座位，请让{ $who }按“归还座位”。
waiting-ask-room = 请让{ $who }在两局之间给你腾个座位。

waiting-namesake = 有个和你同名的玩家掉线了。
waiting-full = 座位都满了。
waiting-seat-freed = { $minutes ->
    [1] 两局之间，掉线者的座位会在一分钟后空出来。
   *[other] 两局之间，掉线者的座位会在{ $minutes }分钟后空出来。
}
waiting-ask-player = 请一位玩家在两局之间离座，座位就归你了。
waiting-watching-last = 你正在观看这个房间的最后一局。
waiting-watching = 你正在观战。想玩就按“入座”。
waiting-has-seat = 下一局有你的座位。
