status-rematch = Хозяин предлагает реванш. Он начнётся, когда ты будешь наготове.
status-host = Хозяин
status-bot = Бот { $number }
status-seat-promised = { GENDER($owner) ->
    [other] { $who } теперь может войти снова и занять место игрока { $owner }.
   *[declined] { $who } теперь может войти снова и занять место { FORM($owner, "gen") }.
}
status-seat-returned = { $who } снова на своём месте, в другом браузере.

status-stood-up = { $who } встаёт из-за стола
status-left = { $who } уходит
status-joined = { $who } теперь с нами
status-stood-in = { GENDER($who) ->
    [other] За игрока { $who } играет дублёр
   *[declined] За { FORM($who, "acc") } играет дублёр
}
status-back = { $who } снова здесь
status-left-to-stand-in = { $who } уходит, играет дублёр
status-away = { $who } не в сети
status-moved = { $who } пересаживается
status-turned-away-full = { $who } не может войти: нет свободных мест
status-turned-away-under-way = { $who } не может войти: идёт партия
status-turned-away-watching = { $who } не может войти: для зрителей больше нет мест
status-wrong-password = { $who } вводит неверный пароль

status-timed-out = { $who }: время вышло, ход пропущен
status-program-failed = { $who } стоит на месте: сбой программы
status-program-fault = { $who } стоит на месте: { $cause }
status-clauses = { $before }; { $next }
status-connection-back = связь восстановлена
status-saved-again = партия снова сохраняется
status-not-saved = партия не сохраняется: { $cause }
status-changed-briefly = за столом перемены. { $first } Остальное — в чате

status-changed = За столом перемены. { $changes }
status-no-longer = Больше не действует: { $term }
status-other-maze = Лабиринт теперь другого вида.
status-other-preset = Теперь режим «{ $preset }».
status-new-devil = Теперь Дьявол — { FORM($who, "within") }.
status-bot-is-devil = Теперь за Дьявола играет бот.
status-seats-left-out = Пустые места убраны.
status-board = Поле { $width } × { $height }.
status-timer = { $seconds ->
    [0] Раунды идут без таймера.
    [one] Раунд длится { $seconds } секунду.
    [few] Раунд длится { $seconds } секунды.
   *[many] Раунд длится { $seconds } секунд.
}
status-seat = Место { $seat } — { $occupant ->
    [person] за компьютером хозяина
    [guest] для гостя
    [bot] для бота силой { $strength }
   *[program] для программы
}{ $role ->
    [devil] , в роли Дьявола.
    [handicap] , фора { $sign }{ $steps }.
    [lantern] , с фонарём.
    [both] , фора { $sign }{ $steps }, с фонарём.
   *[plain] { "." }
}

offer-give-back-hint = { $who } получит это место и его карту
offer-give-back = Вернуть
offer-confirm = Точно?
offer-leave = Покинуть стол
offer-take-seat = Занять место
offer-stand-in = Дублёр
offer-stand-in-hint = Пока игрока нет, играет бот; обменов и иллюзий он не тратит
offer-wait = Подождать
offer-wait-hint = Убрать бота
offer-remove = Убрать фишку
offer-pause = Пауза для всех
offer-go-on = Дальше
offer-review = Разбор
offer-review-hint = Разобрать партию и отличить ошибки от невезения
