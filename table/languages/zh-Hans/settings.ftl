setting-size-label = 大小
setting-size-hint = 单位：格

setting-style-label = 类型
setting-style-hint = 零散的墙、曲折的通道，或岩石周围的空地
setting-style-choice-scatter = 散墙
setting-style-choice-corridors = 走廊
setting-style-choice-caves = 洞穴

setting-walls-label = 墙
setting-walls-hint = 每条边起初是墙的概率

setting-corner-rule-label = 交点规则
setting-corner-rule-hint = 内部的每个交点至少连着一面墙
setting-corner-rule-choice-on = 开
setting-corner-rule-choice-off = 关

setting-rock-label = 岩石
setting-rock-hint = 起初是岩石的格子所占的比例

setting-doors-label = 门
setting-doors-hint = 看得见的近路。第一扇上了锁，需要钥匙

setting-difficulty-label = 难度
setting-difficulty-hint = 先生成几座迷宫，让机器人试走，再从中选一座
setting-difficulty-choice-easy = 简单
setting-difficulty-choice-normal = 普通
setting-difficulty-choice-hard = 困难
setting-difficulty-choice-any = 不限

setting-exit-label = 出口
setting-exit-hint = 出口的位置
setting-exit-choice-usual = 远端
setting-exit-choice-centre = 中央
setting-exit-choice-far = 随机

setting-die-label = 骰子
setting-die-hint = 各面的点数，从1到12。只有一面就不靠运气了

setting-swaps-label = 换位
setting-swaps-hint = 每用一次，可以和一位对手交换位置

setting-swap-range-label = 换位范围
setting-swap-range-hint = 换位的对象最远可以离多远
setting-swap-range-choice-roll = 点数以内
setting-swap-range-choice-any = 不限

setting-swap-devil-label = 找他换位
setting-swap-devil-hint = 凡人能不能找魔鬼换位
setting-swap-devil-choice-off = 禁止
setting-swap-devil-choice-on = 允许

setting-bump-label = 撞墙之后
setting-bump-hint = 棋子撞墙之后去哪里
setting-bump-choice-stop = 就地停下
setting-bump-choice-restart = 回到起点

setting-devil-pace-label = 步速
setting-devil-pace-hint = 他平均每回合走几步

setting-illusions-label = 幻墙
setting-illusions-hint = 只存在一回合的假墙

setting-round-limit-label = 回合上限
setting-round-limit-hint = 这一回合结束后，离出口最近的棋子获胜

setting-runes-label = 符文
setting-runes-hint = 每个格子有符文的概率。符文表示周围有几面墙

setting-rune-sight-label = 符文视野
setting-rune-sight-hint = 离凡人几步以内的符文会苏醒，隔着墙也算
setting-rune-sight-value-all = 全部

setting-illusion-rest-label = 放幻墙后
setting-illusion-rest-hint = 他每放一次幻墙，是否要休息一回合
setting-illusion-rest-choice-on = 要休息
setting-illusion-rest-choice-off = 不休息

setting-snare-label = 圈套
setting-snare-hint = 他猜中凡人停在哪里，就能多走几步，凡人则少走一步
setting-snare-choice-on = 有圈套
setting-snare-choice-off = 无圈套

setting-sure-runes-label = 已证明的边
setting-sure-runes-hint = 符文已证明畅通的边，是否不受幻墙影响
setting-sure-runes-choice-on = 安全
setting-sure-runes-choice-off = 不安全

setting-team-label = 凡人获胜
setting-team-hint = 一个凡人获胜，是否算所有凡人获胜
setting-team-choice-off = 各算各的
setting-team-choice-on = 全队共享

setting-shared-map-label = 凡人的地图
setting-shared-map-hint = 不管坐在哪里，凡人是否都能知道彼此的路线
setting-shared-map-choice-off = 各用各的
setting-shared-map-choice-on = 共用
