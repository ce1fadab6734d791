card-you = Ты, { FORM($soul, "within") }
card-soul = { FORM($soul, "within") }
card-strength = сила { $strength }
card-strategy = { $strategy }, сила { $strength }

card-planning = думает
card-sealed = ход готов
card-resigned = вне игры
card-away = офлайн
card-stand-in = дублёр
card-ready = наготове
card-gone = не тут

card-illusions = { $illusions ->
    [one] { $illusions } иллюзия
    [few] { $illusions } иллюзии
   *[many] { $illusions } иллюзий
}
card-snared = { GENDER($who) ->
   *[other] в силке
}
card-key = ключ

card-sign-proved = точно открыто
card-sign-short = ранняя остановка
card-sign-snare = силок
card-sign-struck = удар
card-sign-deduced = точно стена
card-sign-pencil = карандаш
card-sign-pencil-wall = метка: стена
card-sign-pencil-open = метка: проход
card-sign-unproved = не доказан
card-sign-doubtful = сомнительно
card-sign-reach = может дойти
card-sign-provable = может доказать
card-sign-known-wall = известная стена
card-sign-unfound-wall = скрытая стена
card-sign-false-belief = заблуждение
card-sign-path = путь фишки
card-sign-illusion = иллюзия
card-sign-catch = улов
card-sign-foresight = Провидец
