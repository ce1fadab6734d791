news-you-snared = { $steps ->
    [0] 你套中了{ $who }，但不能多走！
   *[other] 你套中了{ $who }，能多走{ $steps }步！
}
news-snared-you = { $steps ->
    [0] 中圈套了！你少走一步，魔鬼不会多走。
   *[other] 中圈套了！你少走一步，魔鬼多走{ $steps }步。
}
news-snared = { $steps ->
    [0] 魔鬼在{ $cell }套中了{ $who }，但不能多走！
   *[other] 魔鬼在{ $cell }套中了{ $who }，能多走{ $steps }步！
}
news-you-missed = 你的圈套差一格就套中{ $who }了。
news-missed-you = 圈套差一格就套中你了！
news-missed = { $cell }的圈套差一格就套中{ $who }了！
news-caught-nobody = 你的圈套落空了。

news-swapped-with-you = { $who }和你换位了！
news-you-swapped = 你和{ $who }换位了。
news-swap-failed = 你换位失败了，次数不扣。
news-hit = { $thing ->
    [doubtful] 你在{ $cell }{ FORM($way, "side") }撞上了墙，也可能是幻墙。
    [illusion] 你在{ $cell }{ FORM($way, "side") }撞上了幻墙。
    [door] 你在{ $cell }{ FORM($way, "side") }撞到了上锁的门。
   *[wall] 你在{ $cell }{ FORM($way, "side") }撞上了墙。
}
news-hit-and-restarted = { $thing ->
    [doubtful] 你在{ $cell }{ FORM($way, "side") }撞上了墙或幻墙，回到了起点。
    [illusion] 你在{ $cell }{ FORM($way, "side") }撞上了幻墙，回到了起点。
    [door] 你在{ $cell }{ FORM($way, "side") }撞到了上锁的门，回到了起点。
   *[wall] 你在{ $cell }{ FORM($way, "side") }撞上了墙，回到了起点。
}
news-fooled-nobody = 没人撞上你的幻墙。
news-fooled = 你的幻墙挡住了{ $who }！
