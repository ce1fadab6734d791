verdict-best = Отлично
verdict-sound = Хорошо
verdict-slip = Недочёт
verdict-mistake = Ошибка
verdict-missed-swap = Обмен упущен
verdict-early-swap = Ранний обмен
verdict-clever = Хитро
verdict-missed-snare = Без силка
verdict-missed-illusion = Иллюзия упущена
verdict-early-illusion = Ранняя иллюзия

verdict-worth-best = лучше было не найти
verdict-worth-clever = чужой обмен испорчен
verdict-worth-missed-swap = было самое время
verdict-worth-early-swap = стоило приберечь
verdict-worth-close = почти лучший ход
verdict-worth-loss = потеряно { $rounds } раунда

verdict-luck-bad = Не повезло
verdict-luck-good = Повезло
verdict-luck-usual = Как и ожидалось
verdict-walked = { $steps ->
    [0] { $luck }: ни шага.
    [one] { $luck }: { $steps } шаг.
    [few] { $luck }: { $steps } шага.
   *[many] { $luck }: { $steps } шагов.
}
verdict-walked-against-odds = { $steps ->
    [0] { $luck }: ни шага, а в среднем вышло бы { $expected }.
    [one] { $luck }: { $steps } шаг, а в среднем вышло бы { $expected }.
    [few] { $luck }: { $steps } шага, а в среднем вышло бы { $expected }.
   *[many] { $luck }: { $steps } шагов, а в среднем вышло бы { $expected }.
}
verdict-bump-illusion = Эта стена была иллюзией.
verdict-bump-provable = Этот удар — не случайность: стену можно было доказать заранее.
verdict-bump-known = Этот удар — не случайность: было известно, что путь закрыт.
verdict-bump-long-shot = Ход на авось: стена не была доказана, но её вероятность — { $likely }.
verdict-bump-gamble = Разумный риск: стену ничто не доказывало, а её вероятность — { $likely }.

verdict-blunder-wall = Удары о стены, которые можно доказать
verdict-cure-wall = Сначала читай руны возле каждого шага.
verdict-blunder-risk = Шаги в вероятную стену
verdict-cure-risk = У рун 2 и 3 мало открытых сторон.
verdict-blunder-detour = Заходы в тупик
verdict-cure-detour = Смотри дальше конца маршрута.
verdict-blunder-stop = Ранние остановки
verdict-cure-stop = Удар отнимает лишь оставшиеся шаги.
verdict-blunder-swap = Обмен на место похуже
verdict-cure-swap = Ты получаешь клетку, где кончается маршрут соперника.

verdict-turning-error = { GENDER($who) ->
   *[other] Потеряно { $rounds } раунда
}
verdict-turning-missed-swap = { GENDER($who) ->
   *[other] Обмен упущен
}
verdict-turning-provable = { GENDER($who) ->
   *[other] Удар о доказуемую стену
}
verdict-turning-spoilt-swap = { GENDER($who) ->
   *[other] { $steps ->
        [one] Обмен испорчен на { $steps } шаг
        [few] Обмен испорчен на { $steps } шага
       *[many] Обмен испорчен на { $steps } шагов
    }
}
verdict-turning-deduced = { GENDER($who) ->
   *[other] { $steps ->
        [one] Вычислен { $steps } верный шаг
        [few] Вычислено { $steps } верных шага
       *[many] Вычислено { $steps } верных шагов
    }
}
verdict-turning-illusion = { GENDER($who) ->
   *[other] Удар об иллюзию
}
verdict-turning-illusion-cast = Иллюзия сработала
verdict-turning-swap-gain = { $steps ->
    [0] Обмен не дал ни шага
    [one] Обмен дал { $steps } шаг
    [few] Обмен дал { $steps } шага
   *[many] Обмен дал { $steps } шагов
}
verdict-turning-swap-cost = { $steps ->
    [one] Обмен отнял { $steps } шаг
    [few] Обмен отнял { $steps } шага
   *[many] Обмен отнял { $steps } шагов
}
verdict-turning-good-luck = Повезло: +{ $steps } шага
verdict-turning-bad-luck = Не повезло: −{ $steps } шага

verdict-account = У { GENDER($who) ->
    [other] игрока { $who }
   *[declined] { FORM($who, "gen") }
} в сумме выпало { $rolled }, а обычно выпадает { $usual }. За { $orders ->
    [0] 0 ходов
    [one] { $orders } ход
    [few] { $orders } хода
   *[many] { $orders } ходов
} — { $mistakes ->
    [0] ни одной ошибки
    [one] { $mistakes } ошибка
    [few] { $mistakes } ошибки
   *[many] { $mistakes } ошибок
} и { $slips ->
    [0] ни одного недочёта
    [one] { $slips } недочёт
    [few] { $slips } недочёта
   *[many] { $slips } недочётов
}. На этих ходах потеряно { $rounds } раунда.
verdict-accuracy = { GENDER($who) ->
    [you] Твоя точность — { $percent }%, на счету { $bumps }.
   *[other] { $who }: точность { $percent }%, на счету { $bumps }.
}
verdict-bumps-none = ни одного удара
verdict-bumps-avoidable = { $count ->
    [one] { $count } напрасный удар
    [few] { $count } напрасных удара
   *[many] { $count } напрасных ударов
}
verdict-bumps-gambles = { $count ->
    [one] { $count } удар вслепую
    [few] { $count } удара вслепую
   *[many] { $count } ударов вслепую
}
verdict-bumps-illusions = { $count ->
    [one] { $count } удар об иллюзию
    [few] { $count } удара об иллюзии
   *[many] { $count } ударов об иллюзии
}
