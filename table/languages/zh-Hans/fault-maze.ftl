fault-text-too-large = 文件超过1 MiB，再大的迷宫也用不了这么多
fault-text-no-drawing = 文件里没有用“#”或用“+”“-”“|”画的迷宫
fault-text-line = 第{ $line }行：{ $why }

fault-line-ragged = 这一行长短不齐：它有{ $found }个字符，其他行有{ $wanted }个
fault-line-unknown-wall = 第{ $column }列的“.”表示未知的墙，请把墙画出来或留空格
fault-line-unknown-character = 第{ $column }列有无法识别的字符{ $sign }
fault-line-tab = 第{ $column }列有制表符，请改用空格
fault-line-misplaced = { $wanted ->
    [post] 第{ $column }列应该是柱子，却写着{ $sign }
    [rim] 第{ $column }列应该是整面墙或缺口，却写着{ $sign }
    [edge] 第{ $column }列应该是墙、门或通道，却写着{ $sign }
   *[cell] 第{ $column }列应该是空格、S、E或K，却写着{ $sign }
}
fault-line-broken-cell = 一行{ $width }个字符，无法分成两端有墙的完整格子
fault-line-size = 迷宫是{ $width }x{ $height }格，但每边必须是3到64格
fault-line-several-starts = 起点不止一个（第{ $line }行还有一个），但一个文件只能有一座迷宫、一个起点
fault-line-several-keys = 钥匙不止一把（第{ $line }行还有一把），但一座迷宫最多只能有一把
fault-line-broken-rim = 这一行的开头或结尾是空白，外框在不能有入口的地方断开了
fault-line-no-rim = 这里应该是外框，看来少了一行，或者图没有画完
fault-line-row-count = 柱子行和格子行没有交替出现，看来少了或多了一行
fault-line-no-room = 走不到任何空格子，没有地方比赛

fault-maze-off-board = { $cell }在棋盘之外
fault-maze-exit-out-of-reach = 不经过上锁的门，从起点走不到{ $cell }的出口
fault-maze-key-out-of-reach = 不经过上锁的门，从起点走不到{ $cell }的钥匙
fault-maze-no-exit = 迷宫没有出口
fault-maze-start-is-exit = 起点同时也是出口
fault-maze-key-misplaced = 钥匙放在了起点或出口上
fault-maze-no-key = 有上锁的门，却没有钥匙
fault-maze-wrong-edge-count = 边的列表与棋盘大小不符
