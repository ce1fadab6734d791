lesson-walking-title = 行走与撞墙
lesson-walking-blurb = 规划路线，找到你的第一面墙
lesson-walking-coach-start = 没有符文帮忙的地方，只能碰运气。你掷出了3点：朝出口规划三步，然后提交指令。
lesson-walking-coach-later = 脚印标出了你已知畅通的边。继续朝出口走。
lesson-walking-coach-bumped = 咚！墙是看不见的，一撞上就得停下。现在它在你的地图上亮起来了。找条路绕过去吧。
lesson-walking-won = 你出来了。有时值得猜一猜，但每次撞墙，剩下的步数都会作废，地图上也会多出一面墙。
lesson-walking-lost = 时间到了。撞墙之后，要绕开发亮的墙。

lesson-corners-title = 交点规则
lesson-corners-blurb = 不用撞，也知道有墙
lesson-corners-coach-start = 格线的每个交点至少连着一面墙。你刚绕着一个交点穿过了三条边，所以第四条，也就是空心砖那里，必定是墙。别从那里过，在本回合走到出口。
lesson-corners-won = 推理得好。只要迷宫遵守交点规则，地图就会替你画出这样的墙。
lesson-corners-lost = 那样走不是撞墙，就是走不到。空心砖挡住了西边，所以先向南走。

lesson-rivals-title = 看懂对手
lesson-rivals-blurb = 让别人替你探墙
lesson-rivals-coach-start = 你已经看了两个回合。制图师两次没走满点数就停了（感叹号）：那里有墙。赌徒沿直线走满了点数，所以那些边畅通（石板路）。这里有步数调整，你能比点数多走3步：现在就走到出口吧。
lesson-rivals-won = 你一面墙也没亲自去找，也用不着找。对手告诉你的，比自己撞出来的还多。
lesson-rivals-lost = 制图师两次提前停下，说明那边有墙。跟着赌徒的石板路走。

lesson-swaps-title = 换位
lesson-swaps-blurb = 看准时机，偷个第一
lesson-swaps-coach-start = 制图师领先太多，追不上了，但你掷出了4点，够得着他。按“换位”，再提交指令：你得到他走完后的格子，他得到你的。
lesson-swaps-coach-later = 制图师马上就要出去了。
lesson-swaps-coach-swapped = 路是制图师走的，格子却归了你。现在走进出口吧。
lesson-swaps-won = 偷到手了！你的换位次数很少，对手也一样。留到后面再用，领先时要当心。
lesson-swaps-lost = 你跑不过制图师。趁点数还够得着他，赶快换位。

lesson-devil-title = 魔鬼
lesson-devil-blurb = 别轻信他的墙，抢先到出口
lesson-devil-coach-start = 魔鬼看得见每一面墙，但走得慢，脚步还会给你指路。和他比一比，直奔出口吧。
lesson-devil-coach-later = 他每走一步都会留下石板路，说明那条边畅通。保持领先。
lesson-devil-coach-doubtful = 你撞墙了，但魔鬼那回合放了幻墙，就是只存在一回合的假墙。冒烟的墙可能不是真的。再走一次试试。
lesson-devil-won = 你的灵魂得救了。他的幻墙只有几面，而且不能放在符文证明了的路上。你可以去第一层了。
lesson-devil-lost = 幻墙只存在一回合。如果绕路太远，就再试试那面可疑的墙。

lesson-zeros-title = 符文“0”
lesson-zeros-blurb = 只走肯定没墙的路
lesson-zeros-coach-start = 墙是看不见的，但每个符文都表示它那一格周围有几面墙，外框不算。所以“0”的每条边都畅通。逐格点击或用方向键，画出通往金色出口的四步，只能穿过“0”的边。然后提交指令。
lesson-zeros-won = 一次也没撞，而且不靠运气。不管是谜题还是比赛，都先找“0”。
lesson-zeros-lost = 安全的路上，每一步不是走出“0”，就是走进“0”。先向下走到第一个，再横着走到第二个。

lesson-dodging-title = 躲避换位
lesson-dodging-blurb = 让小偷白忙一场
lesson-dodging-coach-start = 你领先，但这次的点数走不到出口，而制图师正要和你换位。你停在哪一格，他就得到哪一格。那就给他个差的：往回走。
lesson-dodging-coach-later = 你得到了他的格子，他的换位也用掉了。冲向出口吧。
lesson-dodging-won = 他花掉一次换位，反而退了回去。对手够不着你，你就安全；够得着，就待在不值得抢的地方。
lesson-dodging-lost = 他得到你走完后的格子，你得到他的。所以要停在他后面。

lesson-key-title = 钥匙
lesson-key-blurb = 停一停，反而更快
lesson-key-coach-start = 绕路太远，门又锁着。想拿钥匙，走完时就得正好停在它上面，浪费几步也没关系。
lesson-key-coach-later = 有了钥匙，就能直接穿过这扇门。没有钥匙，它就是一面墙。
lesson-key-won = 只走一步，省了五步。每把钥匙能开一次锁，而且人人有份。
lesson-key-lost = 光是路过，拿不到钥匙。第一次行走就要停在它上面。

lesson-chain-title = 符文环环相扣
lesson-chain-blurb = 找到了墙，也就找到了路
lesson-chain-coach-start = 这里光靠“0”可不够。你脚下这个“1”的墙，只能在哪里？墙那边的符文也算上了这面墙，而“1”有了墙，其余的边就都畅通。一口气走到出口吧。
lesson-chain-won = 一面你从没碰过的墙，给你指了路。诀窍全在这里：一个符文定下一个。
lesson-chain-lost = 起点的“1”南侧畅通，所以它的墙在东侧。这也是下一个“1”唯一的墙，所以要从下面穿过那一格往上走。

lesson-snare-title = 圈套
lesson-snare-blurb = 像凡人那样想，抢先一步
lesson-snare-coach-start = 你是魔鬼：你看得见墙，路线也替你画好了，可是你太慢。朝圣者能走3步，而且只信“0”。选出她会停的格子，在那里设下圈套，然后提交。
lesson-snare-coach-later = 套中以后，你多走的步数是她点数的一半（向上取整），她则少走一步。冲向出口吧。
lesson-snare-won = 你猜透了她的心思，也得了好处。当凡人时可要记住：最明显的那一格，正是他会猜的。
lesson-snare-lost = 她会走满三步，而且只走“0”证明了的路：先向下，再横着走。把圈套设在第三格。
