log-round = Раунд { $round }
log-snare = силок на { $cell }
log-illusion = была иллюзия
log-resigned = { GENDER($who) ->
   *[other] вне игры
}
log-swapped = { GENDER($who) ->
   *[other] { GENDER($target) ->
        [other] обмен: { $target }
       *[declined] обмен { FORM($target, "with") }
    }
}
log-swap-failed = { GENDER($who) ->
   *[other] обмен сорван: { FORM($target, "within") }
}
log-still = { GENDER($who) ->
   *[other] всё ещё на { $cell }
}
log-moved = с { $from } на { $to }
log-snared = { GENDER($who) ->
   *[other] в силке
}
log-swapped-to = { GENDER($who) ->
   *[other] обменом на { $cell }
}
log-key-taken = { GENDER($who) ->
   *[other] ключ взят
}
log-key-spent = { GENDER($who) ->
   *[other] ключ потрачен
}
log-bump = удар на шаге { $step }
log-at-start = на старте
log-short = { $apart } из { $steps }
log-cells = { $apart ->
    [0] 0 клеток
    [one] { $apart } клетка
    [few] { $apart } клетки
   *[many] { $apart } клеток
}

mark-certain = С этой гранью уже всё ясно.
mark-rune-settled = Руне { $count } на { $cell } больше нечего сказать.
mark-rune-contradicted = Руна { $count } на { $cell } не сходится с метками вокруг неё.
mark-rune-undecided = { $walls ->
    [one] Руна { $count } на { $cell } ещё прячет { $walls } стену среди { $sides } сторон.
    [few] Руна { $count } на { $cell } ещё прячет { $walls } стены среди { $sides } сторон.
   *[many] Руна { $count } на { $cell } ещё прячет { $walls } стен среди { $sides } сторон.
}

summary-board = Поле { $width } × { $height }; примерно { $percent }% граней — стены.
summary-corners = Каждого угла касается стена.
summary-free-corners = Угол может и не касаться стены.
summary-runes = { $steps ->
    [all] Руны на { $percent }% клеток считают стены вокруг себя. Все они не спят с самого начала.
    [0] Руны на { $percent }% клеток считают стены вокруг себя. Руна просыпается, когда на ней стоит смертный.
    [one] Руны на { $percent }% клеток считают стены вокруг себя. Руна просыпается, когда до смертного не больше { $steps } шага.
    [few] Руны на { $percent }% клеток считают стены вокруг себя. Руна просыпается, когда до смертного не больше { $steps } шагов.
   *[many] Руны на { $percent }% клеток считают стены вокруг себя. Руна просыпается, когда до смертного не больше { $steps } шагов.
}
summary-die = На кубике: { $faces }.
summary-swaps = { $swaps ->
    [0] Обменов нет.
    [one] { $reach ->
        [roll] У каждого { $swaps } обмен, не дальше броска.
       *[any] У каждого { $swaps } обмен, на любом расстоянии.
    }
   *[other] { $reach ->
        [roll] У каждого { $swaps } обмена, не дальше броска.
       *[any] У каждого { $swaps } обмена, на любом расстоянии.
    }
}
summary-devil = Темп Дьявола — { $pace } за раунд. У него { $illusions ->
    [0] нет иллюзий
    [one] { $illusions } иллюзия
    [few] { $illusions } иллюзии
   *[many] { $illusions } иллюзий
}, и меняться с ним { $swappable ->
    [yes] можно
   *[no] нельзя
}.
summary-last-round = После раунда { $round } побеждает фишка, ближайшая к вратам.
summary-key = Чтобы взять ключ, закончи на нём маршрут. Он открывает запертую дверь один раз.
summary-trap = Берегись: одна из запертых дверей — западня, за ней нет выхода.
summary-team = Смертные — команда: победит один — победят все.
summary-shared-map = У смертных общая карта, и они видят маршруты друг друга.
summary-restart = Удар возвращает на старт.
summary-illusion-rest = После каждой иллюзии он один раунд отдыхает.
summary-sure-runes = Если руны доказывают, что грань открыта, иллюзию на неё не навести.
summary-snare = Если маршрут кончается в его силке, он получает шаги, а смертный теряет шаг.
summary-private-maps = На каждом устройстве своя карта. Общая есть в режиме «Вместе».
