### Chinese needs no genders or plurals, and only three forms:
### `.side` is a way as the side of a cell (北侧), and `.call` is what the Devil calls a soul, where that is not its name.
### `.clause` joins a list of clauses, between which 和 cannot stand.
### A list that is asked for in a form gives each item in it. `likely-…` stand before a verb: 很可能是墙.

language-name = 简体中文
decimal-point = .
number = { $number }
sentence = { $clause }。
ordinal = 第{ $place }名

list-comma = { $before }、{ $next }
    .clause = { $before }，{ $next }
list-and = { $before }和{ $next }
    .clause = { $before }，{ $next }
list-or = { $before }或{ $next }
list-sentences = { $before }{ $next }

name-you = 你
name-player = 玩家{ $number }
name-program = 程序
name-rival = 一位对手
name-numbered = { $name }（{ $number }）
    .call = { FORM($name, "call") }（{ $number }）

soul-pilgrim = 朝圣者
soul-cartographer = 制图师
soul-gambler = 赌徒
soul-widow = 寡妇
    .call = 夫人
soul-knight = 骑士
soul-stargazer = 观星者
soul-devil = 魔鬼
soul-bare = { $soul }

way-north = 北
    .side = 北侧
way-east = 东
    .side = 东侧
way-south = 南
    .side = 南侧
way-west = 西
    .side = 西侧

count-steps = { $count }步
count-swaps = { $count }次换位
count-points = { $count }分

likely-percent = 有{ $percent }%的可能
likely-high = 很可能
likely-even = 约有一半的可能
likely-low = 不太可能
