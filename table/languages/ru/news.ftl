news-you-snared = { $steps ->
    [0] В твоём силке — { FORM($who, "within") }! Ты не получаешь ни шага.
    [one] В твоём силке — { FORM($who, "within") }! Ты получаешь { $steps } шаг.
    [few] В твоём силке — { FORM($who, "within") }! Ты получаешь { $steps } шага.
   *[many] В твоём силке — { FORM($who, "within") }! Ты получаешь { $steps } шагов.
}
news-snared-you = { $steps ->
    [0] Ты в силке! Теряешь шаг, а Дьявол не получает ни шага.
    [one] Ты в силке! Теряешь шаг, а Дьявол получает { $steps } шаг.
    [few] Ты в силке! Теряешь шаг, а Дьявол получает { $steps } шага.
   *[many] Ты в силке! Теряешь шаг, а Дьявол получает { $steps } шагов.
}
news-snared = { $steps ->
    [0] В силке на { $cell } — { FORM($who, "within") }! Дьявол не получает ни шага.
    [one] В силке на { $cell } — { FORM($who, "within") }! Дьявол получает { $steps } шаг.
    [few] В силке на { $cell } — { FORM($who, "within") }! Дьявол получает { $steps } шага.
   *[many] В силке на { $cell } — { FORM($who, "within") }! Дьявол получает { $steps } шагов.
}
news-you-missed = Мимо: { FORM($who, "within") } всего в одной клетке от твоего силка.
news-missed-you = Силок был всего в одной клетке от тебя!
news-missed = Мимо: { FORM($who, "within") } всего в одной клетке от силка на { $cell }!
news-caught-nobody = В твой силок никто не попался.

news-swapped-with-you = { $who } меняется с тобой местами!
news-you-swapped = { GENDER($who) ->
    [other] Ты меняешься местами с игроком { $who }.
   *[declined] Ты меняешься местами { FORM($who, "with") }.
}
news-swap-failed = Обмен сорвался, но остаётся у тебя в запасе.
news-hit = { $thing ->
    [doubtful] Удар о стену или иллюзию { FORM($way, "side") } от { $cell }.
    [illusion] Удар об иллюзию { FORM($way, "side") } от { $cell }.
    [door] Удар о запертую дверь { FORM($way, "side") } от { $cell }.
   *[wall] Удар о стену { FORM($way, "side") } от { $cell }.
}
news-hit-and-restarted = { $thing ->
    [doubtful] Удар о стену или иллюзию { FORM($way, "side") } от { $cell }, и ты снова на старте.
    [illusion] Удар об иллюзию { FORM($way, "side") } от { $cell }, и ты снова на старте.
    [door] Удар о запертую дверь { FORM($way, "side") } от { $cell }, и ты снова на старте.
   *[wall] Удар о стену { FORM($way, "side") } от { $cell }, и ты снова на старте.
}
news-fooled-nobody = На твою иллюзию никто не наткнулся.
news-fooled = { GENDER($who) ->
    [plural] На твою иллюзию натыкаются { FORM($who, "within") }!
   *[other] На твою иллюзию натыкается { FORM($who, "within") }!
}
