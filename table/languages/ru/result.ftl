result-nobody = Никто не вышел
result-reaped = Их души — твои
result-damned = Все души пропали
result-slipped = Душа ускользнула
result-outrun = Ты остаёшься во тьме
result-you-saved = Твоя душа спасена
result-one-saved = Душа спасена
result-several-saved = Души спасены

result-reached = { $who } — у врат в раунде { $round }.
result-reached-for-team = { $who } — у врат в раунде { $round }, и команда побеждает.
result-nearest = После раунда { $round } ближе всех к вратам — { FORM($who, "within") }.
result-nearest-for-team = После раунда { $round } ближе всех к вратам — { FORM($who, "within") }, и команда побеждает.
result-no-mortal = После раунда { $round } в гонке не осталось смертных.

result-resigned = { GENDER($who) ->
   *[other] вне игры
}
result-through = { $rank } · за вратами
result-with-team = { $rank } · с командой
result-more-steps = { $rank } · чуть позже: больше шагов
result-lower-roll = { $rank } · чуть позже: бросок меньше
result-to-go = { $steps ->
    [one] { $rank } · до врат { $steps } шаг
    [few] { $rank } · до врат { $steps } шага
   *[many] { $rank } · до врат { $steps } шагов
}
result-locked-in = { GENDER($who) ->
   *[other] { $rank } · взаперти
}

result-rematch = Реванш
result-rematch-passed = Реванш, за Дьявола — { FORM($who, "within") }
result-next-game = Новая партия
result-ready-next-game = К следующей партии!
result-ready-rematch = Я за реванш
result-start-without = Начать без них
result-closed = Стол закрыт
result-pass-devil = Новый Дьявол — { FORM($who, "within") }
result-pass-devil-hint = { GENDER($who) ->
    [other] Включи, и в реванше роль Дьявола перейдёт к игроку { $who }
   *[declined] Включи, и в реванше роль Дьявола перейдёт к { FORM($who, "dat") }
}
result-make-room = Дать место: { $who }
result-change-table = Настроить стол
result-change-table-hint = Назад в лобби, с теми же гостями и счётом
result-back = Назад
result-race-again = Ещё раз
result-to-map = К карте
result-see-day = Итоги дня
result-watch-both = Сравнить забеги
result-watch-both-hint = У Провидца были те же броски, и знал он не больше тебя
result-second-chances = Второй шанс ({ $count })
result-second-chances-hint = Переиграй свои ошибки как задачки
