reason-dodge = { $who } вполне { GENDER($who) ->
    [you] можешь
   *[other] может
} сейчас поменяться и забрать клетку, где кончится этот маршрут, поэтому он нарочно кончается позади.
reason-swap-saves = { $who } { GENDER($who) ->
    [you] можешь
   *[other] может
} пойти дальше с { $from }, а обмен заберёт клетку в конце этого пути. Это примерно на { $rounds } раунда выгоднее лучшего маршрута.
reason-swap-sets-back = { $who } { GENDER($who) ->
    [you] можешь
   *[other] может
} пойти дальше с { $from }, а обмен заберёт клетку в конце этого пути. Выгода в том, что соперник будет отброшен назад.
reason-swap-vain = { $who } { GENDER($who) ->
    [you] можешь
   *[other] может
} пойти дальше с { $from }, а обмен заберёт клетку в конце этого пути. Это ничуть не выгоднее, чем идти.
reason-stand-for-key = Если остаться на месте, получишь ключ от запертой двери.
reason-no-step-helps = Ни один шаг отсюда не приближает к вратам.

reason-walk-proved = { $cause }. Каждый его шаг можно доказать.
reason-walk-to-gate = { $cause }. Вероятность дойти до врат — { $likely }.
reason-walk-through = { $cause }. Вероятность пройти — { $likely }.
reason-walk-to-cell = { $cause }. Вероятность дойти до { $end } — { $likely }.

reason-order-proved = Каждый шаг этого хода можно доказать.
reason-order-to-gate = Вероятность дойти этим ходом до врат — { $likely }.
reason-order-through = Вероятность пройти этим ходом — { $likely }.
reason-order-to-cell = Вероятность дойти этим ходом до { $end } — { $likely }.

reason-way-key = Этот путь кончается на ключе от запертой двери
reason-way-detour = Этот путь сворачивает в сторону: прямой дальше выглядит хуже
reason-way-straight = Этот путь ведёт прямо к вратам
reason-way-follows = { GENDER($who) ->
    [other] Этот путь идёт по следу: в раунде { $round } игроку { $who } удалось пройти от { $from } до { $to }
   *[declined] Этот путь идёт по следу: в раунде { $round } { FORM($who, "dat") } удалось пройти от { $from } до { $to }
}
reason-way-proved = Этот путь ведёт с { $cell } { FORM($way, "to") }, где проход доказан { FORM($clue, "ins") }
reason-way-avoids = Этот путь обходит { FORM($obstacle, "acc") }
reason-way-leaves = Этот путь сходит со следа Дьявола, ведущего на { $end } ({ $why })

reason-fault-meets = { $walk ->
    [retry] Ход упирается в { FORM($obstacle, "acc") }.
    [trail] путь за ним упирается в { FORM($obstacle, "acc") }
   *[order] Ход упирается в { FORM($obstacle, "acc") }. Совет ведёт в обход.
}
reason-fault-rim = { $walk ->
    [retry] Ход упирается в край поля { FORM($way, "side") } от { $cell }.
    [trail] путь за ним упирается в край поля { FORM($way, "side") } от { $cell }
   *[order] Ход упирается в край поля { FORM($way, "side") } от { $cell }. Совет этого избегает.
}
reason-fault-risks = { $walk ->
    [retry] Ход ведёт через грань { FORM($way, "side") } от { $cell }, где вероятность стены — { $likely }.
    [trail] путь за ним идёт через грань { FORM($way, "side") } от { $cell }, где вероятность стены — { $likely }
   *[order] Ход ведёт через грань { FORM($way, "side") } от { $cell }, где вероятность стены — { $likely }. Совет ведёт в обход.
}
reason-fault-stops = { $walk ->
    [retry] Ход кончается на { $cell }, хотя выгоднее идти дальше.
    [trail] путь за ним кончается на { $cell }, хотя выгоднее дойти до { $better }
   *[order] Ход кончается на { $cell }, хотя выгоднее дойти до { $better }.
}
reason-fault-passes = { $walk ->
    [retry] Ход минует клетку, где лучше было бы остановиться.
    [trail] путь за ним идёт дальше { $cell }, хотя лучше остановиться там
   *[order] Ход ведёт дальше { $cell }, хотя лучше остановиться там.
}
reason-fault-turns = { $walk ->
    [retry] Ход ведёт с { $cell } { FORM($way, "to") }, а так остаётся меньше способов обойти следующую стену.
    [trail] путь за ним ведёт с { $cell } { FORM($way, "to") }, хотя шаг { FORM($other, "to") } оставляет больше способов обойти следующую стену
   *[order] Ход ведёт с { $cell } { FORM($way, "to") }, хотя шаг { FORM($other, "to") } оставляет больше способов обойти следующую стену.
}
reason-fault-dead-end = { $walk ->
    [retry] Ход кончается на { $end }, а эту клетку отрезает от короткой дороги { $obstacle }.
    [trail] путь за ним кончается на { $end }, а эту клетку отрезает от короткой дороги { $obstacle }
   *[order] Ход кончается на { $end }, а эту клетку отрезает от короткой дороги { $obstacle }.
}
reason-fault-farther = { $walk ->
    [retry] Ход кончается на { $end }, хотя можно оказаться ближе к вратам.
    [trail] { $far ->
        [one] путь за ним кончается на { $end }, откуда до врат не меньше { $far } шага, а от { $better } может быть всего { $near }
        [few] путь за ним кончается на { $end }, откуда до врат не меньше { $far } шагов, а от { $better } может быть всего { $near }
       *[many] путь за ним кончается на { $end }, откуда до врат не меньше { $far } шагов, а от { $better } может быть всего { $near }
    }
   *[order] { $far ->
        [one] Ход кончается на { $end }, откуда до врат не меньше { $far } шага, а от { $better } может быть всего { $near }.
        [few] Ход кончается на { $end }, откуда до врат не меньше { $far } шагов, а от { $better } может быть всего { $near }.
       *[many] Ход кончается на { $end }, откуда до врат не меньше { $far } шагов, а от { $better } может быть всего { $near }.
    }
}
reason-fault-prospects = { $walk ->
    [retry] Ход кончается на { $end }, откуда шансы на свободную дорогу ниже, чем могли бы быть.
    [trail] путь за ним кончается на { $end }, откуда свободная дорога менее вероятна, чем с { $better }
   *[order] Ход кончается на { $end }, откуда свободная дорога менее вероятна, чем с { $better }.
}
reason-fault-prospects-odds = { $walk ->
    [retry] Ход кончается на { $end }, откуда шансы на свободную дорогу ниже, чем могли бы быть.
    [trail] путь за ним кончается на { $end }, откуда дорога свободна с вероятностью { $poor }, а с { $better } — { $good }
   *[order] Ход кончается на { $end }, откуда дорога свободна с вероятностью { $poor }, а с { $better } — { $good }.
}

# У преград есть винительный падеж, .acc.
reason-obstacle-known = известная стена { FORM($way, "side") } от { $cell }
    .acc = известную стену { FORM($way, "side") } от { $cell }
reason-obstacle-corner = стена, которая по правилу углов стоит { FORM($way, "side") } от { $cell }
    .acc = стену, которая по правилу углов стоит { FORM($way, "side") } от { $cell }
reason-obstacle-proved = стена { FORM($way, "side") } от { $cell }, доказанная { FORM($clue, "ins") }
    .acc = стену { FORM($way, "side") } от { $cell }, доказанную { FORM($clue, "ins") }
reason-obstacle-door = запертая дверь { FORM($way, "side") } от { $cell }
    .acc = запертую дверь { FORM($way, "side") } от { $cell }
reason-obstacle-doubtful = преграда { FORM($way, "side") } от { $cell }, где уже был удар — скорее всего, о настоящую стену
    .acc = преграду { FORM($way, "side") } от { $cell }, где уже был удар — скорее всего, о настоящую стену
reason-obstacle-likely = вероятная стена { FORM($way, "side") } от { $cell }
    .acc = вероятную стену { FORM($way, "side") } от { $cell }
reason-obstacle-short-stop = { GENDER($who) ->
    [other] вероятная стена { FORM($way, "side") } от { $cell }, где у игрока { $who } в раунде { $round } рано оборвался маршрут
   *[declined] вероятная стена { FORM($way, "side") } от { $cell }, где у { FORM($who, "gen") } в раунде { $round } рано оборвался маршрут
}
    .acc = { GENDER($who) ->
        [other] вероятную стену { FORM($way, "side") } от { $cell }, где у игрока { $who } в раунде { $round } рано оборвался маршрут
       *[declined] вероятную стену { FORM($way, "side") } от { $cell }, где у { FORM($who, "gen") } в раунде { $round } рано оборвался маршрут
    }

# У улик есть творительный падеж, .ins.
reason-clue-rune = руна { $walls } на { $cell }
    .ins = руной { $walls } на { $cell }
reason-clue-corner = правило углов
    .ins = правилом углов
reason-clue-track = переход с { $from } на { $to }
    .ins = переходом с { $from } на { $to }
