lobby-not-ready = Ещё нет
lobby-leave = Покинуть стол
lobby-ready = Готово
lobby-start = Начать
lobby-begin = Начать гонку
lobby-move = Место
lobby-move-hint = Пересадить гостя
lobby-stay = Отмена
lobby-move-here = Сюда
lobby-send-away = Выпроводить
lobby-give-seat = Дать место
lobby-make-room = Потесниться
lobby-only-watch = В зрители
lobby-sit-here = Сесть сюда
lobby-stand-up = Встать
lobby-stand-up-hint = Уступить место и смотреть

lobby-preset = { $name }. { $blurb }
lobby-own-rules = Правила хозяина, поле { $width } × { $height }.
lobby-board = Поле { $width } × { $height }.
lobby-timer = { $seconds ->
    [one] На каждый раунд — { $seconds } секунда.
    [few] На каждый раунд — { $seconds } секунды.
   *[many] На каждый раунд — { $seconds } секунд.
}

lobby-empty-seat = Пустое место
lobby-free = свободно
lobby-free-or-bot = гостю или боту
lobby-awaits-guest = ждёт гостя
lobby-away = офлайн
lobby-stood-in = офлайн, играет дублёр
lobby-is-ready = наготове
lobby-is-unready = ещё готовится
lobby-guest = гость
lobby-at-host = за компьютером хозяина
lobby-at-screen = за этим экраном
lobby-bot = бот
lobby-manages = ведёт стол
lobby-lantern = фонарь
lobby-watching = смотрит
lobby-awaits-seat = ждёт места
lobby-claims-seat = просит вернуть место
lobby-plays-next = в следующей партии
lobby-plays-next-ready = в следующей партии · наготове
lobby-handicap = { $steps ->
    [one] { $signed } шаг
    [few] { $signed } шага
   *[many] { $signed } шагов
}

lobby-play-match = Сыграть матч
lobby-play-match-hint = Каждый по разу побудет Дьяволом, а победит тот, у кого больше очков
lobby-call-off = Отменить матч
lobby-new-evening = Новый вечер
lobby-new-evening-hint = Очки у всех обнулятся
lobby-match-won = { GENDER($who) ->
    [you] { $who } выигрываешь матч
   *[other] { $who } выигрывает матч
}
lobby-match-shared = Победа в матче на двоих: { FORM($one, "within") } и { FORM($other, "within") }
lobby-match-drawn = В матче ничья
lobby-podium = { $verdict }. Места: { $places }.
lobby-place = { $points ->
    [0] { $rank } — { FORM($who, "within") }, без очков
    [one] { $rank } — { FORM($who, "within") }, { $points } очко
    [few] { $rank } — { FORM($who, "within") }, { $points } очка
   *[many] { $rank } — { FORM($who, "within") }, { $points } очков
}
lobby-places = { $before }; { $next }
lobby-evening = Очки за вечер: { $scores }.
lobby-match-begins = { $games ->
    [one] Матч из { $games } партии, по очку за каждого обойдённого соперника.
    [few] Матч из { $games } партий, по очку за каждого обойдённого соперника.
   *[many] Матч из { $games } партий, по очку за каждого обойдённого соперника.
}
lobby-match-stands = Матч после партии { $played } из { $games }: { $scores }.
lobby-next-devil = Следующий Дьявол — { FORM($who, "within") }.
lobby-match-needs-devil = Матч ждёт партии с Дьяволом.
lobby-game = Партия { $game } из { $games }
lobby-game-scores = Партия { $game } из { $games }: { $scores }
lobby-score = { $who } { $points }
