fault-order-too-many-steps = 路线太长，本回合只能走{ $steps }步
fault-order-no-such-seat = 没有这个座位
fault-order-resigned = 已认输的玩家只能原地不动
fault-order-no-swap-token = 换位次数已用完
fault-order-swap-with-self = 不能和自己换位
fault-order-target-resigned = 不能和已认输的玩家换位
fault-order-target-is-devil = 不能和魔鬼换位
fault-order-target-out-of-range = 和对方的距离超过了点数
fault-order-not-the-devil = 只有还在比赛的魔鬼才能放幻墙、设圈套
fault-order-no-illusion-left = 幻墙已用完
fault-order-illusion-misplaced = 幻墙只能放在内部的边上，不能放在门上或出口附近
fault-order-illusion-resting = 魔鬼每放一次幻墙，都要休息一回合
fault-order-illusion-on-sure-edge = 符文已证明那条边畅通，不能在那里放幻墙
fault-order-no-snare = 本局不使用圈套
fault-order-snare-misplaced = 圈套只能设在棋盘内、出口以外的格子上
fault-order-snare-with-illusion = 魔鬼不能在同一回合既放幻墙又设圈套

fault-round-illegal = { $seat }号座位的指令不合规则：{ $why }
fault-round-over = 对局已结束
fault-round-wrong-count = 每回合每个座位必须恰好有一条指令和一个点数

fault-setting-roll = 骰子各面必须是1到12的整数
fault-setting-swap-tokens = 每个座位可以有0到3次换位
fault-setting-illusions = 魔鬼可以有0到9面幻墙
fault-setting-handicap = 步数调整必须是-2到3的整数
fault-setting-round-limit = 回合上限必须是1到100000的整数
fault-setting-doors = 一座迷宫可以有0到12扇门
fault-setting-rock-share = 岩石比例必须在0.1到0.45之间，最多两位小数
fault-setting-pace = 魔鬼的步速必须在0.1到6之间，最多两位小数
fault-setting-wall-chance = 墙的概率必须在0到1之间，最多两位小数
fault-setting-rune-chance = 符文的概率必须在0到1之间，最多两位小数
fault-setting-comma = 小数要用小数点，不能用逗号
fault-setting-die = 骰子可以有1到24个面
fault-setting-size = 大小要写成WIDTHxHEIGHT（宽x高），从3x3到64x64
fault-setting-rune-sight = 符文视野必须是0到8的整数，或者all
fault-strength = 机器人要写成0到100的实力值，或以下之一：{ $names }

fault-seats-count = 一个房间可以有1到6个座位，不能是{ $count }个
fault-seats-several-devils = 魔鬼最多只能有一个
fault-seats-no-mortal = 魔鬼至少需要一个凡人做对手，请添加座位

fault-riddle-grade = 谜题的难度只能是easy、tricky或hard
fault-riddle-size = 谜题的大小必须在4x4到12x12之间
fault-riddle-shape = 谜题代码依次是E、T或H，棋盘大小，一条短横线，再加七个字母或数字
fault-riddle-mistyped = 代码里有一个字符输错了

fault-system-full = 磁盘空间已满
fault-system-denied = 没有权限
fault-system-read-only = 磁盘无法写入
fault-system-not-found = 没有找到
fault-system-folder = 这是一个文件夹
fault-system-no-folder = 路径中有一段不是文件夹
fault-system-refused = 连接被拒绝
fault-system-timed-out = 已超时
fault-system-in-use = 地址已被占用
fault-system-no-address = 这台电脑没有这个地址
fault-system-unreachable = 无法连接网络
