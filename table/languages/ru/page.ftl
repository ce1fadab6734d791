page-title = Лабиринт Дьявола
page-language = Язык
page-back = Назад
page-close = Закрыть
page-menu = Меню
page-decimal-point = { decimal-point }

page-loading = Зажигаем свечи…
page-too-old = Этот браузер слишком стар для игры. Нужен Safari 15.4 (iOS 15.4), Chrome 92, Firefox 98 или новее. Обнови его или открой этот адрес в другом браузере.
page-not-loaded-retrying = Игра не загрузилась. Пробуем снова…
page-art-not-loaded = Рисунки не загрузились. Пробуем снова…
page-not-loaded = Игра не загрузилась. Проверь связь и обнови страницу.
page-crashed = Что-то пошло не так. Обнови страницу: все раунды сохранены.
page-unreachable = Нет связи с хозяином.
page-retrying = { $why } Пробуем снова…
page-retrying-seated = { $why } Пробуем снова… Место остаётся за тобой.
page-garbled = Хозяину не удалось это прочитать. Проверь, что введено.
page-file-unreadable = Импорт не удался: файл не читается.
page-file-too-large = Импорт не удался: файл больше 8 МБ, столько не наиграть за всю жизнь.

page-motto = «Входите. Места хватит всем».
page-your-name = Твоё имя
page-nameless = Гость
page-table-code = Код стола
page-password = Пароль
page-join = Войти
page-watch = Смотреть
page-table = Стол
page-game = Партия
page-watchers = Зрители
page-presets = Режимы
page-who = { $name }, { $title }
page-spectator = Зритель
page-sound = Звук в начале раунда
page-buzz = Вибрация в начале раунда

page-chat = Чат
page-say-something = Напиши что-нибудь
page-send = Послать
page-chat-waiting = Ждём хозяина…
page-unread = Новых: { $count }
page-share = Отправить
page-share-text = Текст для отправки
page-share-copy = Скопируй это и отправь другу.
page-share-copied = Скопировано. Отправь другу.

page-legend = Знаки
page-seats = Игроки: выбери одного, чтобы изучить его последний ход
page-board = Поле
page-clock = { $count } с
page-gate-at = Врата { $cell }
page-tap-again = Коснись ещё раз, чтобы подтвердить.
page-tips = Памятка
page-tips-more = Читать ещё
page-tips-away = Убрать памятку
page-order = Твой ход
page-undo = Отмена
page-swap = Обмен
page-seal = Ходить
page-north = Север
page-east = Восток
page-south = Юг
page-west = Запад
page-sealed = Ход готов
page-swap-with = Обмен:
page-no-step = В этом раунде без шагов
page-rolled = выпало { $count }
page-steps = { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
}

page-podium = Пьедестал
page-show-maze = Показать лабиринт
page-show-podium = Показать пьедестал
page-points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
}
page-unit-wins = { $count ->
    [one] победа
    [few] победы
   *[many] побед
}
page-unit-points = { $count ->
    [one] очко
    [few] очка
   *[many] очков
}

page-help = Как играть
page-help-race = Доберись до врат раньше всех. Каждый раунд намечай столько шагов, сколько выпало на кубике, или меньше: касайся клеток, веди пальцем от фишки или жми стрелки. Потом сделай ход, и все пойдут разом. Стены скрыты, и удар о стену обрывает маршрут.
page-help-board = На поле
page-help-keys = Клавиши: стрелки или WASD — шаг, Backspace — отмена, Enter — сделать ход. E — карандаш или иллюзия, X — обмен, R — руна или силок, Z — снять метку, G — помощник, H — подсказка, V — изучить ход, + и − — масштаб, T — чат, Esc — меню. Tab перебирает игроков и кнопки.
page-help-hearing = Чтобы услышать поле: Shift со стрелкой двигает курсор чтения, пробел выбирает его клетку. C читает, где кончается твой маршрут, L — прошлый раунд. Стрелки — шаг, Enter — сделать ход.

page-sign-gate = *Врата.* Кто дойдёт первым, тот и победил.
page-sign-rune = *Руна* считает стены вокруг своей клетки, кроме края поля. Она никогда не лжёт.
page-sign-rune-sleeping = *Спящая руна* просыпается, когда смертный заканчивает маршрут поблизости.
page-sign-rune-grey = *Серой руне* больше нечего сказать.
page-sign-rune-flagged = *Выделенная руна* не сходится с твоими метками.
page-sign-key = *Ключ.* Чтобы взять его, закончи на нём маршрут. Пройти по нему мало.
page-sign-locked-door = *Запертая дверь* забирает ключ и запирается за тобой. Без ключа это стена.
page-sign-door = *Дверь* открыта для всех.
page-sign-wall = *Стена,* которая уже найдена. Твои удары — твоя тайна, если карта не общая.
page-sign-deduced = *Плоские кирпичи* — точно стена, ведь каждого угла касается хотя бы одна.
page-sign-paving = *Брусчатка:* проход доказан, можно смело идти.
page-sign-footprints = *Отпечатки ног* показывают пройденный путь.
page-sign-steps = *Твои шаги:* сплошная стрелка надёжна, штриховая опирается на метки, а «?» может упереться в стену.
page-sign-pencil-wall = *Метка «стена»* — твоя запись. Включи «Карандаш» и коснись грани или проведи вдоль граней.
page-sign-pencil-open = *Метка «проход».* Коснись грани ещё раз или проведи от клетки к клетке.
page-sign-move = *Ход соперника:* виден бросок, но не путь. Коснись портрета, чтобы увидеть возможные пути.
page-sign-short-stop = *Ранняя остановка.* У соперника оставались шаги, так что рядом может быть стена.
page-sign-swap = *Обмен:* вместо маршрута ты меняешься местами с соперником, до которого достаёшь. Этот может поменяться с тобой.
page-sign-devil = *Дьявол* медлителен, но видит все стены. Если он выйдет первым, все смертные проиграют.
page-sign-doubtful = *Сомнительная стена* могла быть его иллюзией: ложной стеной на один раунд.
page-sign-exposed = *Раскрытая иллюзия.* Смело проходи.
page-sign-snare = *Его силок:* здесь, по его расчёту, должен был кончиться маршрут.
page-sign-catch = *Улов.* В следующем раунде он получит половину броска этого смертного, а у того будет на шаг меньше.
page-sign-reach = *Синий пол* — куда может дойти смертный, за которым ты следишь. Брусчатка и стоящие стены — то, что он знает.
page-sign-hidden = *Скрытая стена,* которую видит только Дьявол.
page-sign-illusion = *Иллюзия,* какой её видит Дьявол.

page-heard-fact = { $fact }.
page-heard-side = { $side }: { $state }
page-heard-rune-sleeping = Спящая руна
page-heard-rune = Руна { $count }
page-heard-contradicted = Она не сходится с твоими метками
page-heard-gate = Врата
page-heard-key = Ключ
page-heard-snare = Силок
page-heard-reach = Смертный может дойти
page-heard-track = { $count ->
    [one] След от { $from } до { $to }, не больше { $count } шага
    [few] След от { $from } до { $to }, не больше { $count } шагов
   *[many] След от { $from } до { $to }, не больше { $count } шагов
}
page-heard-move = { $name }: { $move }
page-heard-move-remarked = { $name }: { $move }, { $remark }

page-step-known = Надёжный шаг.
page-step-pencilled = Шаг по метке.
page-step-untried = Недоказанный шаг.
page-step-blocked = Шаг в стену.

page-edge-wall = стена
page-edge-hidden = скрытая стена
page-edge-doubtful = сомнительная стена
page-edge-deduced = точно стена
page-edge-illusion = иллюзия
page-edge-exposed = открыто, была иллюзия
page-edge-pencil-wall = метка «стена»
page-edge-pencil-open = метка «проход»
page-edge-locked-door = запертая дверь
page-edge-door = дверь
page-edge-open = открыто
page-edge-unknown = неизвестно
page-edge-rim = край
