store-unwritable = 无法写入“{ $path }”（{ $why }）
store-busy = 另一个窗口正在写入“{ $path }”
store-unlocked = 无法锁定“{ $path }”里的文件（{ $why }）
store-in-use = 那一局已在另一个《魔鬼迷宫》窗口里打开，请去那边玩或把它关掉
store-maze-unread = 无法读取{ $name }：{ $why }
store-maze-unusable = 无法使用{ $name }：{ $why }
store-maze-unwritten = 无法写入{ $name }：{ $why }

store-file = “{ $path }”
store-it = 它
store-missing = { $file }不存在
store-unread = { $file }无法读取（{ $why }）
store-named-pipe = { $file }是命名管道，不是文件
store-empty = { $file }是空的
store-foreign = { $kind ->
    [save] { $file }不是《魔鬼迷宫》的存档
    [profile] { $file }不是《魔鬼迷宫》的玩家档案
   *[other] { $file }不是《魔鬼迷宫》所需的文件
}
store-newer = { $file }来自更新版本的游戏（格式{ $format }），请更新后再打开
store-damaged = { $file }不完整或已损坏
store-impossible = { $file }的内容不合理（{ $what }）
store-holds-nameless = 有玩家没有名字
store-holds-stars = 星星超过三颗
store-holds-long-race = 比赛太长
store-holds-rating = 等级分不可能出现
store-holds-good-orders = 好指令比指令总数还多
store-holds-early-mistake = 错题来自未结束的对局
store-holds-nobodys-mistake = 错题不属于任何人
store-holds-other-code = 代码属于另一道谜题
store-holds-riddle-edge = 有边在棋盘之外
store-holds-way = 有路线在棋盘之外
store-holds-rune = 有符文在棋盘之外
store-holds-order = 有指令毫无意义
store-holds-no-devil = 没有魔鬼，却有幻墙或圈套
store-holds-edge = 有边在棋盘之外
store-holds-walls = 墙与棋盘大小不符
store-holds-edge-kind = 有边的类型不明
store-holds-score = 积分与座位不符
store-holds-guest = 有客人坐在别人的座位上
store-holds-evening = 本场的记录不可能出现
store-holds-setting = 有这个版本没有的设置
store-holds-nobody = 一个人也没有
store-holds-unfinished = 对局还没结束
store-holds-too-much = 超过8 MB，玩一辈子也没这么多

store-settings-unread = 无法读取settings.toml（{ $why }）
store-settings-empty = settings.toml是空的
store-settings-foreign = settings.toml不是TOML文件
store-settings-newer = settings.toml来自更新版本的游戏
store-settings-large = settings.toml超过1 MiB
store-settings-encoding = settings.toml不是用UTF-8编码保存的
store-settings-line = settings.toml第{ $line }行：{ $why }
store-settings-left-out = 已忽略{ $setting }，因为{ $why }
store-settings-left-out-somewhere = 已忽略settings.toml中的{ $setting }，因为{ $why }
store-settings-key-taken = { $key }键已另有用途
store-settings-key = 按键必须是字母、数字或以下之一：{ $names }
store-settings-number = 它必须是{ $lowest }到{ $highest }的整数
store-settings-colour = 颜色要写成"#ff7a33"这样
store-settings-no-setting = { $count ->
    [1] 没有{ $name }这项设置，应为{ $known }
    [2] 没有{ $name }这项设置，应为{ $known }之一
   *[other] 没有{ $name }这项设置，应为以下之一：{ $known }
}
store-settings-no-choice = { $count ->
    [1] 没有{ $name }这个选项，应为{ $known }
    [2] 没有{ $name }这个选项，应为{ $known }之一
   *[other] 没有{ $name }这个选项，应为以下之一：{ $known }
}
