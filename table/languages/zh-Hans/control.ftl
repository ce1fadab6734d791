control-show-round = 揭晓本回合
control-next-player = 下一位：{ $who }
control-enter = 回车
control-skip = 跳到结尾
control-change-order = 修改指令
control-swap = 换位（{ $swaps }）
control-swap-hint = 不走路，改为和对手交换位置（{ $key }）
control-seal = 提交
control-stand-still = 原地不动
control-no-snare = 不设圈套
control-seal-order = 提交指令
control-undo = 撤销
control-undo-hint = 撤回一步（退格键）
control-planned = { $steps ->
    [0] 无步可走
   *[other] { $planned }/{ $steps }步
}
control-all-known = 全部已知
control-pencilled = { $steps }步凭标记
control-unproved = { $steps }步未证明
control-give-up = 认输
control-give-up-hint = 退出比赛，留下观战
control-sure = 确定吗？

control-snare = 圈套
control-snare-hint = 猜凡人会停在哪里（{ $key }，或点击格子）
control-next-soul = 换个灵魂
control-next-soul-hint = 看看另一个凡人知道什么（{ $key }）
control-undo-mark = 撤销标记
control-undo-mark-hint = 撤回刚才的铅笔标记（{ $key }）
control-assist = 辅助
control-assist-hint = 每回合自动标出单个符文能证明的边（{ $key }）
control-hint = 提示
control-hint-mortal = 先知的建议和理由。用了以后，本局只算练习（{ $key }）
control-hint-devil = 凡人可能走的路线。用了以后，本局只算练习（{ $key }）
control-why = 为何？
control-why-hint = 一步一步看证明（{ $key }）
control-proof-next = 继续
control-proof-next-hint = 接着看证明（{ $key }）
control-proof-done = 完成
control-proof-done-hint = 收起证明（{ $key }）
control-illusion = 幻墙（{ $illusions }）
control-resting = 休息（{ $illusions }）
control-illusion-hint = 让一条边在本回合变成挡住凡人的墙（{ $key }，或点击一条边）
control-pencil = 铅笔
control-pencil-hint = 把一条边标为墙或畅通（{ $key }，或右击一条边）
control-peek = 偷看
control-hide-map = 收起
control-peek-hint = 请别人转过头去，看看自己的地图（按住{ $key }）

control-cover = 轮到你看屏幕了。其他人请转过头去。
control-cover-key = 然后按{ $key }。
control-show-map = 看我的地图
control-show-maze = 显示迷宫
control-back-to = 交还给{ $who }
control-back-to-hint = 修改那条指令（退格键）
control-reopen = 确定重下
