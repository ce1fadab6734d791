game-no-challenge = Такого испытания нет.
game-building = Дьявол строит лабиринт…
game-left = Ты больше не за столом

game-menu = Меню
game-menu-hint = Пауза (Esc)
game-aim-met = есть
game-badge-wins = { $count ->
    [one] победа
    [few] победы
   *[many] побед
}
game-badge-points = { $count ->
    [one] очко
    [few] очка
   *[many] очков
}
game-step-north = Шаг на север
game-step-east = Шаг на восток
game-step-south = Шаг на юг
game-step-west = Шаг на запад
game-swap-with = { FORM($soul, "with") }
game-zoom-in = Крупнее (+ или колёсико)
game-zoom-out = Мельче (− или колёсико)
game-log-empty = Здесь будут записаны все ходы.
game-log-last = Прошлый раунд
game-devil-watching = только наблюдает

game-chat-open = Написать в чат ({ $key })
game-chat-hint = Enter — отправить, Esc — закрыть
game-chat-speaker = { $name }:{ " " }

game-code-hint = Для входа с телефона (F2)
game-code = Код
pause-paused = Пауза

party-code-title = Вход с телефона
party-unreachable = Этот адрес недоступен с телефона
party-scan-password = Отсканируй или открой и спроси пароль
party-scan = Сканируй или открой
party-code = Код { $code }
party-latecomers = Игрок вернётся на своё место. Новичок смотрит до следующей партии.

party-table = Стол
party-lobby = Лобби
party-game = Партия
party-invite = Приглашение
party-souls = Души
party-chat = Чат
party-spectators = Зрители
party-evening = Вечер
party-back-to-game = Вернуться к игре
party-enlarge = Увеличить код
party-copy = Копировать
party-copied = В буфере
party-leave = Уйти
party-change = Настроить стол
party-how-to-join = Друзья нажимают «Войти» и выбирают этот стол или вводят его адрес.
party-need-code = Из другой сети им понадобится код { $code }.
party-need-password = Им понадобится твой пароль.

party-game-name = Лабиринт Дьявола
party-motto = «Входите. Места хватит всем».
party-watching = Зрители: { $names }
party-guests = Гости
party-guests-hint = Пересадить или выпроводить гостя, приглашение и чат

pause-goes-on = Игра идёт
pause-rules = Эта партия
pause-resume = Вернуться
pause-help = Как играть
pause-settings = Настройки
pause-resign = Сдаться
pause-leave = Выйти из партии
pause-stay = Играть дальше
pause-resign-ask = Сдаёшься?
pause-resign-yes = Да, сдаюсь
pause-resign-you = Ты насовсем выйдешь из гонки.
pause-resign-who = { GENDER($who) ->
    [you] { $who } насовсем выйдешь из гонки.
   *[other] { $who } насовсем выйдет из гонки.
}
pause-leave-ask = Выйти из партии?
pause-leave-yes = Да, выйти
pause-leave-unsaved = Её не удалось сохранить, и последние раунды могут пропасть.
pause-leave-host = Она сохранена. Гости подождут, пока ты не нажмёшь «Продолжить».
pause-leave-guest = Место останется за тобой, «Продолжить» вернёт тебя. Ждать не будут: сыграет дублёр.
pause-leave-spectator = Гонка продолжится без тебя.
pause-leave-unplayed = Ещё не сыграно ни одного раунда.
pause-leave-daily = Она сохранена и ждёт тебя в разделе «Сегодня».
pause-leave-saved = Она сохранена, кнопка «Продолжить» вернёт её.
pause-leave-abandoned = Эта гонка не сохранится.
