race-proof = Вывод { $number } из { $count }. { $sentence }
race-reopen-query = { GENDER($who) ->
    [other] Разрешить игроку { $who } изменить ход? Об этом узнают все. Нажми ещё раз, чтобы подтвердить.
   *[declined] Разрешить { FORM($who, "dat") } изменить ход? Об этом узнают все. Нажми ещё раз, чтобы подтвердить.
}
race-all-sealed = Все ходы сделаны.
race-look = Смотрите все!
race-reopened = Ход открывали заново: { FORM($who, "within") }.
race-threat = В этом раунде с тобой может поменяться { FORM($who, "within") }.
race-threats = { $rivals ->
    [one] В этом раунде с тобой может поменяться { $rivals } соперник.
    [few] В этом раунде с тобой могут поменяться { $rivals } соперника.
   *[many] В этом раунде с тобой могут поменяться { $rivals } соперников.
}

race-round = Раунд { $round }
race-round-of = Раунд { $round } из { $last }
race-round-par = Раунд { $round } · норма { $par }
race-blind = Гонка вслепую
race-runes = Рунная гонка

race-idle-seal = Шаги не намечены. Нажми ещё раз, чтобы остаться на месте.
race-no-snare-seal = Силок не поставлен. Нажми ещё раз, чтобы обойтись без него.
race-idle-confirm = Шаги не намечены. Подтверди ещё раз, чтобы остаться на месте.
race-no-snare-confirm = Силок не поставлен. Подтверди ещё раз, чтобы обойтись без него.
race-into-door = Шаг { $step } упирается в запертую дверь, а ключа у тебя нет.
race-into-wall = Шаг { $step } упирается в стену.
race-into-known-wall = Шаг { $step } упирается в известную тебе стену.
race-into-deduced-wall = Шаг { $step } упирается в стену, которая там точно есть.
race-into-doubtful-wall = Шаг { $step } упирается в сомнительную стену: она могла быть иллюзией.

race-paths = { $paths ->
    [1] { $who }, раунд { $round }: подходит только один путь.
    [one] { $who }, раунд { $round }: подходит { $paths } путь.
    [few] { $who }, раунд { $round }: подходят { $paths } пути.
   *[many] { $who }, раунд { $round }: подходят { $paths } путей.
}
race-many-paths = { $who }, раунд { $round }: подходит много путей, вот самые короткие.

race-type-blind = { $who }: вводи шаги вслепую. Держи { $key }, чтобы глянуть на свою карту.
race-sealed-waiting = Твой ход сделан. Ждём остальных: { FORM($who, "within") }…
race-waiting = Ждём хода: { FORM($who, "within") }…
race-tap-illusion = Коснись грани, чтобы навести там иллюзию.
race-tap-edge = Отметь грань касанием или проведи пальцем.
race-tap-edge-or-rune = Коснись грани, чтобы отметить её, или руны, чтобы отметить вывод из неё.
race-click-edge = Отметь грань щелчком или стрелками и Enter. Закончить — Esc.
race-swap = Обмен: ты получишь клетку, где { FORM($who, "within") } закончит этот раунд.
race-swap-in-range = Обмен: ты получишь клетку, где { FORM($who, "within") } закончит этот раунд. Дальность { $range }.
race-rolled = Выпало { $roll }.
race-rolled-plan = Выпало { $roll }. Наметь маршрут.
race-rolled-for = { $steps ->
    [0] Выпало { $roll }, у тебя нет шагов.
    [one] Выпало { $roll }, у тебя { $steps } шаг.
    [few] Выпало { $roll }, у тебя { $steps } шага.
   *[many] Выпало { $roll }, у тебя { $steps } шагов.
}
race-addressed = { $who }: { $words }

race-peek-first = Сначала нажми «Глянуть»: иначе это увидят на поле.
race-nobody-in-range = В этом раунде меняться не с кем: ни до кого не достать.
race-no-way = Ни один известный тебе путь не ведёт на { $cell }.
race-not-allowed = Нельзя: { $why }.
race-no-hints = В этой партии нет подсказок.
race-refused = Отказано: { $why }.
