game-no-challenge = 没有这项挑战。
game-building = 魔鬼正在建造迷宫……
game-left = 你已离开房间

game-menu = 菜单
game-menu-hint = 暂停（Esc）
game-aim-met = 达成
game-badge-wins = { $count ->
   *[other] 胜
}
game-badge-points = { $count ->
   *[other] 分
}
game-step-north = 向北一步
game-step-east = 向东一步
game-step-south = 向南一步
game-step-west = 向西一步
game-swap-with = 和{ $soul }换位
game-zoom-in = 放大（+或滚轮）
game-zoom-out = 缩小（-或滚轮）
game-log-empty = 每次行动都会记在这里。
game-log-last = 上一回合
game-devil-watching = 只是旁观

game-chat-open = 说点什么（{ $key }）
game-chat-hint = 回车键发送，Esc关闭
game-chat-speaker = { $name }：

game-code-hint = 供手机扫码加入（F2）
game-code = 扫码
pause-paused = 已暂停

party-code-title = 用手机加入
party-unreachable = 手机无法访问这个地址
party-scan-password = 扫码或打开网址，再问一下密码
party-scan = 扫码或打开
party-code = 房间码{ $code }
party-latecomers = 原来的玩家会回到自己的座位。新来的先观战，等下一局。

party-table = 房间
party-lobby = 等候室
party-game = 对局
party-invite = 邀请
party-souls = 灵魂
party-chat = 聊天
party-spectators = 观战
party-evening = 本场
party-back-to-game = 回到对局
party-enlarge = 放大二维码
party-copy = 复制邀请
party-copied = 已复制
party-leave = 离开
party-change = 修改房间
party-how-to-join = 请朋友按“加入”，再选这个房间或输入它的地址。
party-need-code = 从其他网络加入，需要房间码{ $code }。
party-need-password = 他们需要你的密码。

party-game-name = 魔鬼迷宫
party-motto = “请进。这里永远有空房。”
party-watching = 观战：{ $names }
party-guests = 客人
party-guests-hint = 给客人换座或请人离开，还有邀请和聊天

pause-goes-on = 对局仍在进行
pause-rules = 本局规则
pause-resume = 继续
pause-help = 玩法说明
pause-settings = 设置
pause-resign = 认输
pause-leave = 离开对局
pause-stay = 接着玩
pause-resign-ask = 要认输吗？
pause-resign-yes = 确定认输
pause-resign-you = 你将退出比赛，不能再回来。
pause-resign-who = { $who }将退出比赛，不能再回来。
pause-leave-ask = 要离开对局吗？
pause-leave-yes = 确定离开
pause-leave-unsaved = 对局未能保存，最近几回合可能会丢失。
pause-leave-host = 对局已保存。客人们会一直等到你按“继续”。
pause-leave-guest = 座位会为你保留，按“继续”就能回来。大家不用等你，你的座位会转为托管。
pause-leave-spectator = 你走后，比赛照常进行。
pause-leave-unplayed = 还一个回合都没玩呢。
pause-leave-daily = 对局已保存，在“今日”里等你。
pause-leave-saved = 对局已保存，按“继续”就能接着玩。
pause-leave-abandoned = 这局比赛将被放弃。
