help-title = 玩法说明
help-done = 明白了
help-race-title = 奔向出口
help-race = 每回合大家先掷骰子，再悄悄规划路线，步数不能超过点数。然后所有人同时行动。第一个到达出口的灵魂获胜。
help-walls-title = 墙是看不见的
help-walls = 一撞墙就得停下，这面墙会记在你自己的地图上。格线的每个交点通常都连着墙，所以三条边畅通，第四条就露馅了。
help-rivals-title = 看懂对手
help-rivals = 你看得到对手的点数和落脚处，却看不到路线。掷出5点只挪了2格，多半是在那里撞了墙；挪满5格，就是找到了通路。
help-swap-title = 抢个好位置
help-swap = 你可以不走路，用掉一次换位，选一位距离不超过你点数的对手。你得到对方走完后的格子，对方得到你的。
help-devil-title = 当心魔鬼
help-devil = 他看得见每一面墙，但走得慢，脚步还会给你指路。每回合他在一个格子里设圈套：你要是停在那里，他就能多走几步，你却要少走一步。他也可以改放幻墙，就是只存在一回合的假墙，但不能放在符文已证明畅通的边上。出口附近有一片他看得见的淡金色区域，那里也不能放。
help-runes-title = 读懂符文
help-runes = 符文表示这一格周围有几面墙，外框不算。有灵魂走近，符文就会苏醒，人人都看得见。符文从不说谎。
help-example = A1是“0”，所以两条边都畅通。A2是“2”，所以另两条边是墙。B2的“1”有了墙，其余的边都畅通。

help-controls = 操作
help-step-keys = 方向键、{ $keys }
help-step = 加一步
help-plan-keys = 点击、拖动
help-plan = 规划路线
help-undo = 撤回一步
help-seal = 提交指令
help-swap-effect = 换位
help-pencil-keys = 右击、右键拖动
help-pencil = 给边做标记
help-rune-keys = { $key }或右击符文
help-rune = 标出它能确定的边，或设圈套
help-rub-out = 擦掉上一个标记
help-assist = 自动做好简单的标记
help-mark = 铅笔或幻墙
help-study-keys = { $key }或鼠标指向
help-study = 研究对手的行动
help-hint = 提示（单人时可用）
help-zoom-keys = 滚轮、+和-
help-zoom = 缩放大棋盘
help-back = 返回或暂停

help-welcome =
    “六个灵魂，一个出口。
    快请进。”
