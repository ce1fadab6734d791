page-title = 魔鬼迷宫
page-language = 语言
page-back = 返回
page-close = 关闭
page-menu = 菜单
page-decimal-point = { decimal-point }

page-loading = 正在点蜡烛……
page-too-old = 这个浏览器太旧，无法运行游戏。需要Safari 15.4（iOS 15.4）、Chrome 92、Firefox 98或更新的版本。请升级，或换个浏览器打开这个地址。
page-not-loaded-retrying = 游戏加载失败。正在重试……
page-art-not-loaded = 图片加载失败。正在重试……
page-not-loaded = 游戏加载失败。请检查网络，然后刷新页面。
page-crashed = 出错了。请刷新页面，每个回合都已保存。
page-unreachable = 连不上房主。
page-retrying = { $why }正在重试……
page-retrying-seated = { $why }正在重试……座位会为你保留。
page-garbled = 房主那边无法识别，请检查你输入的内容。
page-file-unreadable = 未能导入：文件无法读取。
page-file-too-large = 未能导入：文件超过8 MB，玩一辈子也没这么多。

page-motto = “请进。这里永远有空房。”
page-your-name = 你的名字
page-nameless = 客人
page-table-code = 房间码
page-password = 密码
page-join = 加入
page-watch = 观战
page-table = 房间
page-game = 对局
page-watchers = 观战
page-presets = 模式
page-who = { $name }（{ $title }）
page-spectator = 观众
page-sound = 回合开始时响铃
page-buzz = 回合开始时振动

page-chat = 聊天
page-say-something = 说点什么
page-send = 发送
page-chat-waiting = 正在等待房主……
page-unread = { $count }条未读
page-share = 分享
page-share-text = 要发送的文字
page-share-copy = 复制这段文字，发给朋友。
page-share-copied = 已复制。发给朋友吧。

page-legend = 图例
page-seats = 座位：选一位，研究其上一次行动
page-board = 棋盘
page-clock = { $count }秒
page-gate-at = 出口{ $cell }
page-tap-again = 再点一次确认。
page-tips = 贴士
page-tips-more = 更多贴士
page-tips-away = 收起贴士
page-order = 你的指令
page-undo = 撤销
page-swap = 换位
page-seal = 提交
page-north = 北
page-east = 东
page-south = 南
page-west = 西
page-sealed = 已提交
page-swap-with = 换位对象
page-no-step = 本回合不走
page-rolled = 掷出{ $count }点
page-steps = { $count }步

page-podium = 领奖台
page-show-maze = 显示迷宫
page-show-podium = 显示领奖台
page-points = { $count }分
page-unit-wins = { $count ->
   *[other] 胜
}
page-unit-points = { $count ->
   *[other] 分
}

page-help = 玩法说明
page-help-race = 抢先到达出口。每回合规划路线，步数不能超过骰子的点数：可以点格子、从棋子开始拖动，或使用箭头。然后提交指令，所有人同时行动。墙是看不见的，一撞上就得停下。
page-help-board = 棋盘上的符号
page-help-keys = 按键：方向键或WASD走一步，退格键撤回，回车键提交。E铅笔或幻墙，X换位，R符文或圈套，Z撤销标记，G辅助，H提示，V研究，+和-缩放，T聊天，Esc菜单。Tab在座位和按钮之间切换。
page-help-hearing = 收听棋盘：Shift加方向键移动朗读光标，空格键选中所在的格子。C朗读你的路线终点，L朗读上一回合。方向键走一步，回车键提交。

page-sign-gate = *出口。*最先到达的获胜。
page-sign-rune = *符文*表示这一格周围有几面墙，外框不算。它从不说谎。
page-sign-rune-sleeping = *沉睡的符文*会在凡人停到附近时苏醒。
page-sign-rune-grey = *灰色的符文*没有新线索了。
page-sign-rune-flagged = *带警示的符文*和你的铅笔标记对不上。
page-sign-key = *钥匙。*走完时停在上面才能拿到，路过不算。
page-sign-locked-door = *上锁的门*会用掉你的钥匙，你一过去又会锁上。没有钥匙，它就是墙。
page-sign-door = *门*人人都能过。
page-sign-wall = *墙*，已被发现。你撞过哪里只有你知道，除非共用地图。
page-sign-deduced = *空心砖*必定是墙，因为每个交点都连着墙。
page-sign-paving = *石板路*已证明畅通，可以放心走。
page-sign-footprints = *脚印*表示有人走过的路。
page-sign-steps = *你的路线：*实心箭头有把握，斜纹箭头凭的是标记，“？”可能撞墙。
page-sign-pencil-wall = *标记的墙*是你自己的笔记。打开“铅笔”，点一条边，或沿着边拖动。
page-sign-pencil-open = *标为畅通。*再点一次那条边，或从一格拖到另一格。
page-sign-move = *对手的行动*，看得到点数，看不到路线。点头像可查看可能的路线。
page-sign-short-stop = *提前停下。*对手到这里还剩步数，附近可能有墙。
page-sign-swap = *换位*是不走路，和范围内的对手交换位置。这一位能和你换位。
page-sign-devil = *魔鬼*走得慢，但看得见每一面墙。他先出去，凡人就全输了。
page-sign-doubtful = *可疑的墙*也许是他的幻墙，就是只存在一回合的假墙。
page-sign-exposed = *已识破的幻墙。*只管走过去。
page-sign-snare = *他的圈套*，设在他猜凡人会停的地方。
page-sign-catch = *套中。*下回合他多走那个凡人点数的一半，凡人少走一步。
page-sign-reach = *蓝色地面*是你盯着的凡人能走到的范围。石板路和立着的墙是对方已知的。
page-sign-hidden = *隐藏的墙*，只有魔鬼看得见。
page-sign-illusion = *幻墙*在魔鬼眼中的样子。

page-heard-fact = { $fact }。
page-heard-side = { $side }：{ $state }
page-heard-rune-sleeping = 沉睡的符文
page-heard-rune = 符文{ $count }
page-heard-contradicted = 它和你的标记对不上
page-heard-gate = 出口
page-heard-key = 钥匙
page-heard-snare = 圈套
page-heard-reach = 对方能走到
page-heard-track = 从{ $from }到{ $to }的行踪，最多{ $count }步
page-heard-move = { $name }：{ $move }
page-heard-move-remarked = { $name }：{ $move }，{ $remark }

page-step-known = 这一步有把握。
page-step-pencilled = 这一步凭的是标记。
page-step-untried = 这一步未经证明。
page-step-blocked = 这一步会撞墙。

page-edge-wall = 墙
page-edge-hidden = 隐藏的墙
page-edge-doubtful = 可疑的墙
page-edge-deduced = 必定是墙
page-edge-illusion = 幻墙
page-edge-exposed = 畅通，有过幻墙
page-edge-pencil-wall = 标为墙
page-edge-pencil-open = 标为畅通
page-edge-locked-door = 上锁的门
page-edge-door = 门
page-edge-open = 畅通
page-edge-unknown = 未知
page-edge-rim = 外框
