preset-runes-name = 符文
preset-runes-blurb = 读懂符文，抢在对手和魔鬼之前到达出口。约10回合。

preset-wits-name = 斗智
preset-wits-blurb = 每格都有符文，每次都掷4点，没有换位和魔鬼。约7回合。

preset-devils-labyrinth-name = 经典
preset-devils-labyrinth-blurb = 没有符文：摸索着前进，赶在魔鬼之前到出口。约15回合。

preset-mortals-only-name = 只有凡人
preset-mortals-only-blurb = 没有魔鬼：看懂对手，把握换位的时机。约13回合。

preset-quick-name = 快速
preset-quick-blurb = 小棋盘，两分钟一局。约6回合。

preset-family-name = 家庭
preset-family-blurb = 小棋盘，有提灯，没有换位；只有同屏时才公开地图。约6回合。

preset-together-name = 齐心协力
preset-together-blurb = 组成一队，共用地图，对抗魔鬼：一人出去，全队获胜。约6回合。

preset-catacombs-name = 地下墓穴
preset-catacombs-blurb = 弯弯曲曲的走廊，两扇门，一把钥匙。约14回合。

preset-caverns-name = 大洞窟
preset-caverns-blurb = 开阔的空地里，藏着看不见的巨岩。约8回合。

preset-no-luck-name = 不靠运气
preset-no-luck-blurb = 每人每次都掷4点。约13回合。

preset-back-to-start-name = 回到起点
preset-back-to-start-blurb = 撞一次墙，就得从头再来。约12回合。
