counsel-has-steps = { $steps ->
    [0] { $who }无步可走。
   *[other] { $who }能走{ $steps }步。
}
counsel-tap = 点一下凡人会停的格子。
counsel-click = 点击凡人会停的格子。
counsel-standing = 离出口：你差{ $his }步，{ $who }差{ $hers }步。你的下回合步速：{ $pace }。
counsel-standing-and-leader = 离出口：你差{ $his }步，{ $who }差{ $hers }步，{ $leader }差{ $leaders }步。你的下回合步速：{ $pace }。
counsel-out-of-range = 你掷出{ $roll }点，够不着任何凡人，不能换位。
counsel-resting = 你本回合要休息，下回合才能再放幻墙。
counsel-no-illusion = 本回合，幻墙放在哪里都不太可能妨碍凡人。
counsel-enter-chooses = 按回车键选它。
counsel-cast-on-seal = 提交时就会放出。
counsel-enter-lays = 按回车键设下。
counsel-not-here = 这里不行：{ $why }。
counsel-hinders-target = 你正要和{ $who }换位，而你的幻墙可能挡住对方。
counsel-illusion = 幻墙放在{ $one }和{ $other }之间。
counsel-illusion-no-snare = 幻墙放在{ $one }和{ $other }之间，不设圈套。
counsel-snare-out-of-reach = 圈套设在{ $cell }。本回合没有凡人走得到那里。
counsel-snare-prize = { $steps ->
    [0] 圈套设在{ $cell }。套中{ $who }也不能让你多走。
   *[other] 圈套设在{ $cell }。套中{ $who }，你能多走{ $steps }步。
}
counsel-snare-best-prize = 圈套设在{ $cell }。套中{ $who }，你最多能多走{ $steps }步。
