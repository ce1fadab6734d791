review-opening = Разбираем партию…
review-refused = Разбирать нечего
review-unfinished = Партия не окончена, а разбор показал бы её лабиринт.
review-inconsistent = В записи этой партии у хозяина что-то не сходится.
review-title-round = Раунд { $round } из { $rounds }
review-title-end = Конец

review-back = Назад
review-key-escape = Esc
review-key-left = Влево
review-key-right = Вправо
review-start = Начало
review-previous = Раунд назад
review-next = Раунд вперёд
review-end = Конец
review-start-help = Первый раунд (Home)
review-previous-help = Предыдущий раунд (влево)
review-next-help = Следующий раунд (вправо)
review-end-help = Конец (End)
review-jump = Перелом
review-jump-help = Следующий переломный момент выбранной души (Enter; назад — Backspace)
review-true-maze = Как было
review-true-maze-help = Все стены, пути и иллюзии ({ $key })
review-as-known = Как знали
review-as-known-help = Поле, каким его знала выбранная душа ({ $key })
review-zoom-out = Мельче
review-zoom-in = Крупнее
review-zoom-help = + и − или колёсико
review-follow = Следить: { $who }
review-tab-round = Раунд
review-tab-summary = Итоги
review-tab-share = Другу
review-tab-help = { $key } листает страницы

review-chart = Реальный путь до врат
review-chart-gate = врата
review-chart-progress = Оцениваем раунд { $round } из { $rounds }…
review-legend-walk = маршрут
review-legend-advice = путь по совету
review-legend-likely = вероятна стена (%)
review-legend-unlikely = вряд ли стена
review-legend-known = стена известна
review-legend-deduced = точно стена
review-legend-bump = удар
review-legend-illusion = иллюзия

review-caption-known = { GENDER($who) ->
    [other] Поле, каким оно было известно игроку { $who }. Наведи на грань, чтобы увидеть шансы.
   *[declined] Поле, каким оно было известно { FORM($who, "dat") }. Наведи на грань, чтобы увидеть шансы.
}
review-caption-wall = Между { $one } и { $other }: вероятность стены — { $likely }. Стена там была.
review-caption-no-wall = Между { $one } и { $other }: вероятность стены — { $likely }. Стены там не было.
review-caption-deed = { $who }: { $deed }.
review-caption-reached = { $who } — у врат.
review-caption-nearest = Ближе всех к вратам — { FORM($who, "within") }.
review-caption-no-mortal = В гонке не осталось смертных.

review-deed-at-gate = у врат
review-deed-distance = { $steps ->
    [one] в { $steps } шаге от врат
    [few] в { $steps } шагах от врат
   *[many] в { $steps } шагах от врат
}
review-deed-locked-in = { GENDER($who) ->
   *[other] взаперти
}
review-deed-resigned = { GENDER($who) ->
   *[other] вне игры
}
review-deed-swapped = { GENDER($who) ->
   *[other] обмен на { $cell }
}
review-deed-was-swapped = { GENDER($who) ->
   *[other] чужим обменом на { $cell }
}
review-deed-swap-failed = обмен сорвался
review-deed-timed-out = время вышло
review-deed-stood = { GENDER($who) ->
   *[other] без шагов, на { $cell }
}
review-deed-walked = с { $from } на { $cell }
review-deed-hit-at-once = { GENDER($who) ->
   *[other] удар { FORM($obstacle, "against") } на { $cell }
}
review-deed-hit = { GENDER($who) ->
   *[other] с { $from } на { $cell }, удар { FORM($obstacle, "against") }
}
review-deed-snared = { GENDER($who) ->
   *[other] в силке
}
# .against стоит после слова «удар».
review-obstacle-rim = край поля
    .against = о край поля
review-obstacle-door = запертая дверь
    .against = о запертую дверь
review-obstacle-illusion = иллюзия
    .against = об иллюзию
review-obstacle-provable = доказуемая стена
    .against = о доказуемую стену
review-obstacle-wall = стена
    .against = о стену
review-won = Победа

review-at-end = Показаны все настоящие пути и иллюзии. «Итоги» отделяют везение от умения.
review-timed-out = Время вышло, и фишка осталась на месте. Это не оценивается.
review-out = Вне гонки.
review-judging = Оцениваем…
review-retry = Переиграть этот раунд
review-prove-wall = Доказать стену ({ $key })
review-prove-advice = Доказать совет ({ $key })
review-advised = Совет
review-ordered = Ход
review-order-swap = { GENDER($who) ->
    [other] обмен с игроком { $who }
   *[declined] обмен { FORM($who, "with") }
}
review-order-stand = стоять
review-devil-last-step = Он входит во врата, и опередить его некому.
review-devil-no-choice = В этом раунде не требовалось ни обмена, ни иллюзии.

review-proof-wall = Эта стена: шаг { $number } из { $count }
review-proof-advice = Совет: шаг { $number } из { $count }
review-proof-onward = Дальше
review-proof-earlier = Раньше
review-proof-close = Закрыть

review-turning-points = Переломные моменты
review-no-turning-points = Особых раундов не было.
review-round-note = Раунд { $round } · { $note }
review-choices = Решения
review-choice = { $token ->
    [swap] Обмен: { $verdict }
    [snare] Силок: { $verdict }
   *[illusion] Иллюзия: { $verdict }
}
review-choices-none = оценивать нечего
review-choices-good = удачных: { $good } из { $count }
review-against-par = На фоне нормы

review-dice = Кубик
review-dice-unit = очки
review-dice-help = Сколько выпало в сравнении с тем, что кубик даёт в среднем
review-walls = Стены
review-walls-unit = шаги
review-walls-help = Везение: пройденные шаги в сравнении с тем, что сулили вероятности стен
review-orders = Ходы
review-orders-unit = раунды
review-orders-help = Умение: сколько раундов потеряно в сравнении с Провидцем, знающим столько же

review-seed = Зерно
review-seed-note = При тех же настройках оно даёт тот же лабиринт и те же броски на любом компьютере.
review-seed-copy = Копировать зерно ({ $key })
review-seed-unsafe = В этом зерне есть управляющие символы, скопировать его нельзя.
review-command = Та же гонка ещё раз
review-command-copy = Копировать команду ({ $key })
review-command-drawn = Этот лабиринт нарисован, так что зерно задаёт только броски.
review-command-unsafe = Это зерно нельзя безопасно записать в команде.
review-command-no-setup = Настройки этой партии не хранятся на этом компьютере, есть только её зерно.
review-copied = В буфере
