scheme-illusion-unmet = На иллюзию между { $one } и { $other } вряд ли кто-то наткнётся.
scheme-illusion-costs = На иллюзию между { $one } и { $chance ->
    [sure] { $other } почти наверняка
    [probable] { $other }, скорее всего,
    [possible] { $other }, возможно,
   *[unlikely] { $other } вряд ли
} { GENDER($who) ->
    [plural] наткнутся
   *[other] наткнётся
} { FORM($who, "within") }. В среднем она отнимет { $steps } шага.
scheme-illusion-costs-nothing = На иллюзию между { $one } и { $chance ->
    [sure] { $other } почти наверняка
    [probable] { $other }, скорее всего,
    [possible] { $other }, возможно,
   *[unlikely] { $other } вряд ли
} { GENDER($who) ->
    [plural] наткнутся
   *[other] наткнётся
} { FORM($who, "within") }, но потерь от этого не ожидается.
scheme-illusion-saves = На иллюзию между { $one } и { $chance ->
    [sure] { $other } почти наверняка
    [probable] { $other }, скорее всего,
    [possible] { $other }, возможно,
   *[unlikely] { $other } вряд ли
} { GENDER($who) ->
    [plural] наткнутся
   *[other] наткнётся
} { FORM($who, "within") }, но она убережёт от неверного поворота и сэкономит около { $steps } шага.
scheme-some-mortals = некоторые смертные
    .gender = plural
scheme-finisher = { $chance ->
    [sure] { $who } может дойти до врат в этом раунде и почти наверняка найдёт путь.
    [probable] { $who } может дойти до врат в этом раунде и, скорее всего, найдёт путь.
    [possible] { $who } может дойти до врат в этом раунде и, возможно, найдёт путь.
   *[unlikely] { $who } может дойти до врат в этом раунде, но вряд ли найдёт путь.
}
scheme-snare-catches = { $chance ->
    [sure] В силок на { $cell } почти наверняка попадётся { FORM($who, "within") }.
    [probable] В силок на { $cell }, скорее всего, попадётся { FORM($who, "within") }.
    [possible] В силок на { $cell }, возможно, попадётся { FORM($who, "within") }.
   *[unlikely] В силок на { $cell } вряд ли попадётся { FORM($who, "within") }.
}
scheme-snare-unmet = Вряд ли кто-то закончит маршрут на { $cell }.

scheme-swap-ripe = { $outlook }: самое время.
scheme-swap-early = { $outlook }, но позже он может дать больше.
scheme-swap-poor = { $outlook }.
scheme-swap-saves = { GENDER($who) ->
    [other] Обмен с игроком { $who } должен сберечь { $steps } шага
   *[declined] Обмен { FORM($who, "with") } должен сберечь { $steps } шага
}
scheme-swap-saves-nothing = { GENDER($who) ->
    [other] Обмен с игроком { $who }, похоже, ничего не сбережёт
   *[declined] Обмен { FORM($who, "with") }, похоже, ничего не сбережёт
}
scheme-swap-loses = { GENDER($who) ->
    [other] Обмен с игроком { $who }, похоже, отнимет { $steps } шага
   *[declined] Обмен { FORM($who, "with") }, похоже, отнимет { $steps } шага
}
scheme-swap-leaves = { GENDER($who) ->
    [other] Если идти, у тебя { $walked }, а обмен с игроком { $who } даёт { $swapped }
   *[declined] Если идти, у тебя { $walked }, а обмен { FORM($who, "with") } даёт { $swapped }
}

# Эти пять одинаковы в именительном и винительном падежах.
scheme-prospect-sure = отличные шансы на победу
scheme-prospect-good = хорошие шансы
scheme-prospect-even = шансы 50 на 50
scheme-prospect-poor = слабые шансы
scheme-prospect-lost = ничтожные шансы

scheme-judged-swap = Обмен { GENDER($who) ->
    [other] с игроком { $who }
   *[declined] { FORM($who, "with") }
} { $which ->
    [best] дал бы
   *[chosen] давал
} ему { $prospect }.
scheme-judged-walk = Обычный маршрут давал ему { $prospect }.
scheme-judged-snare = { $which ->
    [best] Силок на { $cell } сулил бы { $steps } шага.
   *[chosen] Силок на { $cell } сулил { $steps } шага.
}
scheme-judged-snare-idle = { $which ->
    [best] Силок на { $cell } вряд ли кого-то поймал бы.
   *[chosen] Силок на { $cell } вряд ли мог кого-то поймать.
}
scheme-judged-illusion = { $which ->
    [best] Иллюзия между { $one } и { $other } сулила бы { $steps } шага.
   *[chosen] Иллюзия между { $one } и { $other } сулила { $steps } шага.
}
scheme-judged-illusion-idle = { $which ->
    [best] Иллюзия между { $one } и { $other } вряд ли кому-то помешала бы.
   *[chosen] Иллюзия между { $one } и { $other } вряд ли могла кому-то помешать.
}
scheme-judged-illusion-harmful = { $which ->
    [best] Иллюзия между { $one } и { $other } сулила бы Дьяволу больше вреда, чем пользы.
   *[chosen] Иллюзия между { $one } и { $other } сулила Дьяволу больше вреда, чем пользы.
}

scheme-passed-up = { $token ->
    [swap] Лучший обмен упущен.
    [snare] Лучший силок упущен.
   *[illusion] Лучшая иллюзия упущена.
}
scheme-too-early = { $token ->
    [illusion] Позже она сулила больше.
   *[other] Позже он сулил больше.
}
scheme-none-better = { $token ->
    [illusion] Никакая другая не сулила больше.
   *[other] Никакой другой не сулил больше.
}
scheme-better-kept = { $token ->
    [illusion] Лучше было её приберечь.
   *[other] Лучше было его приберечь.
}
