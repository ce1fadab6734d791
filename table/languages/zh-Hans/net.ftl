net-table-at = { $address }的房间
net-table-of = { $host }的房间
net-table-other-version = 游戏版本不同
net-table-under-way = 进行中
net-table-full = 已满
net-table-seats = 空位{ $vacant }/{ $seats }
net-table-password = { $state }，需要密码

net-bad-invite = 邀请不完整或已损坏，请重新完整复制
net-bad-port = 端口必须是1到65535的整数
net-bad-address = 请填邀请，或192.168.1.20、192.168.1.20:26660这样的地址

net-no-such-name = 找不到名叫“{ $name }”的电脑，请检查地址
net-no-answer = { $address }没有回应，请检查地址是否正确、房间是否开着，以及房主的防火墙是否放行UDP端口{ $port }
net-not-this-game = 在{ $address }回应的不是《魔鬼迷宫》，请检查地址
net-wrong-host = { $address }的房主不是发出这份邀请的那位，请再要一份新的
net-crowded = 房主的连接数已满，请稍后再试
net-version = 房主的协议版本是{ $theirs }，本游戏的是{ $ours }，请更新较旧的一方
net-nonsense = 房主发来了无法理解的内容（{ $why }），请让对方重启游戏
net-lost = 与房主的连接中断了
net-ended = 连接已结束
net-too-long = 有一条消息太长
driver-no-network = 无法使用网络（{ $why }）
driver-not-admitted = 房主有回应，但没有放人进去，请再试一次
driver-seat-not-kept = 如果重启本程序，需要房主把座位还给你：{ $why }

driver-port-in-use = UDP端口{ $port }已被占用，请关闭另一个房间或换个端口
driver-web-port-in-use = TCP端口{ $port }已被占用，请关闭另一个房间或给手机换个端口
driver-cannot-listen = 无法监听{ $address }（{ $why }），请换个地址或端口
driver-cannot-save = { $why }，请换个地方存档
driver-public-url = 保存的--public-url有误（{ $why }），请重新指定

driver-bad-command = exec:后面要跟一条引号成对的命令，例如exec:python3 bot.py
driver-bot-not-started = 无法启动机器人“{ $program }”：{ $why }
driver-bot-exited = 机器人没有回答就退出了
driver-bot-slow = 机器人超过{ $seconds }秒还没回答（它刷新输出缓冲区了吗？）
driver-bot-not-found = 找不到该程序
driver-bot-answered = 机器人回答了“{ $line }”，但{ $why }
driver-bot-malformed = 机器人回答了，但{ $why }
driver-bot-illegal = 机器人的指令不合规则
driver-answer-shape = 回答必须是一行JSON，形如{ "{\"walk\":\"EESS\"}" }或{ "{\"swap\":1}" }
driver-answer-walk = 路线只能包含字母N、E、S和W
driver-answer-illusion = 幻墙必须在棋盘上的两个格子之间
driver-answer-snare = 圈套必须是一个格子，例如[3,4]
