scheme-illusion-unmet = 凡人不太可能撞上{ $one }和{ $other }之间的幻墙。
scheme-illusion-costs = { $chance ->
    [sure] { $one }和{ $other }之间的幻墙极有可能挡住{ $who }，预计让对方损失{ $steps }步。
    [probable] { $one }和{ $other }之间的幻墙多半能挡住{ $who }，预计让对方损失{ $steps }步。
    [possible] { $one }和{ $other }之间的幻墙有可能挡住{ $who }，预计让对方损失{ $steps }步。
   *[unlikely] { $one }和{ $other }之间的幻墙不太可能挡住{ $who }，但平均能让对方损失{ $steps }步。
}
scheme-illusion-costs-nothing = { $chance ->
    [sure] { $one }和{ $other }之间的幻墙极有可能挡住{ $who }，但预计对方不会有损失。
    [probable] { $one }和{ $other }之间的幻墙多半能挡住{ $who }，但预计对方不会有损失。
    [possible] { $one }和{ $other }之间的幻墙有可能挡住{ $who }，但预计对方不会有损失。
   *[unlikely] { $one }和{ $other }之间的幻墙不太可能挡住{ $who }，预计对方也不会有损失。
}
scheme-illusion-saves = { $chance ->
    [sure] { $one }和{ $other }之间的幻墙极有可能挡住{ $who }，但预计反而让对方少走{ $steps }步冤枉路。
    [probable] { $one }和{ $other }之间的幻墙多半能挡住{ $who }，但预计反而让对方少走{ $steps }步冤枉路。
    [possible] { $one }和{ $other }之间的幻墙有可能挡住{ $who }，但预计反而让对方少走{ $steps }步冤枉路。
   *[unlikely] { $one }和{ $other }之间的幻墙不太可能挡住{ $who }，预计还会让对方少走{ $steps }步冤枉路。
}
scheme-some-mortals = 部分凡人
scheme-finisher = { $chance ->
    [sure] { $who }本回合够得着出口，而且极有可能找对路。
    [probable] { $who }本回合够得着出口，而且多半能找对路。
    [possible] { $who }本回合够得着出口，也有可能找对路。
   *[unlikely] { $who }本回合够得着出口，但不太可能找对路。
}
scheme-snare-catches = { $chance ->
    [sure] { $cell }的圈套极有可能套中{ $who }。
    [probable] { $cell }的圈套多半能套中{ $who }。
    [possible] { $cell }的圈套有可能套中{ $who }。
   *[unlikely] { $cell }的圈套不太可能套中{ $who }。
}
scheme-snare-unmet = 凡人不太可能停在{ $cell }。

scheme-swap-ripe = { $outlook }：时机已到。
scheme-swap-early = { $outlook }，但晚些再换也许更好。
scheme-swap-poor = { $outlook }。
scheme-swap-saves = 和{ $who }换位，预计能省{ $steps }步
scheme-swap-saves-nothing = 和{ $who }换位，预计一步也省不了
scheme-swap-loses = 和{ $who }换位，预计会损失{ $steps }步
scheme-swap-leaves = 和{ $who }换位，你{ $swapped }；自己走，则{ $walked }

scheme-prospect-sure = 几乎稳赢
scheme-prospect-good = 胜算较大
scheme-prospect-even = 胜负各半
scheme-prospect-poor = 胜算不大
scheme-prospect-lost = 几乎必输

scheme-judged-swap = { $which ->
    [best] 如果和{ $who }换位，他{ $prospect }。
   *[chosen] 和{ $who }换位后，他{ $prospect }。
}
scheme-judged-walk = 自己走的话，他{ $prospect }。
scheme-judged-snare = { $which ->
    [best] 如果设在{ $cell }，则值{ $steps }步。
   *[chosen] { $cell }的圈套值{ $steps }步。
}
scheme-judged-snare-idle = { $which ->
    [best] 如果设在{ $cell }，不太可能套中谁。
   *[chosen] { $cell }的圈套不太可能套中谁。
}
scheme-judged-illusion = { $which ->
    [best] 如果放在{ $one }和{ $other }之间，则值{ $steps }步。
   *[chosen] { $one }和{ $other }之间的幻墙值{ $steps }步。
}
scheme-judged-illusion-idle = { $which ->
    [best] 如果放在{ $one }和{ $other }之间，不太可能妨碍谁。
   *[chosen] { $one }和{ $other }之间的幻墙不太可能妨碍谁。
}
scheme-judged-illusion-harmful = { $which ->
    [best] 如果放在{ $one }和{ $other }之间，对魔鬼弊大于利。
   *[chosen] { $one }和{ $other }之间的幻墙对魔鬼弊大于利。
}

scheme-passed-up = { $token ->
    [swap] 错过了换位的最好机会。
    [snare] 错过了设圈套的最好机会。
   *[illusion] 错过了放幻墙的最好机会。
}
scheme-too-early = { $token ->
   *[other] 晚些再用会更有希望。
}
scheme-none-better = { $token ->
   *[other] 没有更好的选择了。
}
scheme-better-kept = { $token ->
   *[other] 还不如留着不用。
}
