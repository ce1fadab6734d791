site-title = Лабиринт Дьявола
site-continue = Продолжить
site-continue-hint = Партия ждёт тебя
site-descent = Спуск
site-descent-hint = Учись играя: девять кругов
site-against-ai = Игра против ИИ
site-against-ai-hint = Обгони Дьявола
site-today = Сегодня
site-today-hint = Загадка и гонка
site-riddles = Загадки
site-riddles-hint = Докажи путь
site-hot-seat = По очереди
site-hot-seat-hint = Друзья за одним экраном
site-records = Летопись
site-records-hint = Сыгранные партии и итоги

site-dead-end = Ничего не открылось
site-dead-end-devil = Уже тупик, а ты ещё даже не внутри.
site-go-home = На главный экран
site-link-cut = Ссылка оборвана или изменена. Попроси её снова и скопируй целиком.
site-link-unknown = Ссылка ведёт к тому, чего нет в этой версии игры.
site-link-no-date = Такой даты, как в ссылке, не бывает.
site-not-at-one-screen = Эту партию нельзя сыграть за одним экраном.
site-not-yet = Здесь этот день ещё не настал. Открой ссылку, когда он наступит.

site-solved-in = { $stars } за { $time }
site-day-riddle-hint = { $riddle }. Докажи путь и пройди его.
site-day-race-hint = { $par ->
    [one] Норма — { $par } раунд. Одна попытка, у всех те же броски.
    [few] Норма — { $par } раунда. Одна попытка, у всех те же броски.
   *[many] Норма — { $par } раундов. Одна попытка, у всех те же броски.
}
site-chances = Второй шанс ({ $count })
site-chances-hint = Твои ошибки, которые можно исправить
site-day-riddle = Загадка
site-day-race = Гонка
site-day-before = Предыдущий день
site-day-after = Следующий день
site-share-result = Отправить результат
site-friends-day = День друга
site-friends-day-devil = Ты ведь наверняка можешь лучше.
site-play-day = Сыграть этот день

site-circles = Круги
site-riddle-side = Размер поля
site-riddle-code = По коду
site-riddle-open = Открыть
site-riddles-unfinished = Начатые
site-riddle-new = Новая загадка
site-riddle-bad-code = Ничего не открылось: { $cause }.
site-riddle-track = След
site-riddle-track-hint = Подходящие пути для каждого следа по очереди
site-riddle-undo = Отмена
site-riddle-walk = Пройти
site-riddle-next = Ещё загадку
site-riddle-continue = Продолжить
site-riddle-share = Поделиться загадкой
site-riddle-relight = Снова зажечь свечи
site-candles = { $count ->
    [0] нет свечей
    [one] { $count } свеча
    [few] { $count } свечи
   *[many] { $count } свечей
}
site-labelled = { $label }: { $words }

site-review = Разбор
site-review-chart = Шаги до врат, раунд за раундом
site-share-race-note = По ссылке друг получит тот же лабиринт, те же броски и тех же соперников.
site-share-race = Поделиться гонкой
site-share-race-refused = Поделиться можно только гонкой готового режима. Гонкой дня делятся из раздела «Сегодня».
site-proof-step = { $title }. { $sentence }

site-people = Люди
site-who-is-devil = Кто за Дьявола
site-devil-ai = ИИ
site-devil-nobody = Никто
site-bots = Смертные, за которых играет ИИ
site-bots-strength = Их сила
site-devils-strength = Сила Дьявола
site-preset = Режим
site-start = Начать
site-shared-race = Гонка от друга
site-shared-race-devil = Тот же лабиринт и те же броски, что у твоего друга. Так что без отговорок.
site-at-table = За столом: { FORM($players, "within") }.

site-game-missing = Этой партии нет в этом браузере. Чтобы отправить гонку другу, нажми «Поделиться гонкой» в её разборе.
site-no-challenge = Такого испытания нет.
site-challenge = Испытание
site-discard = Удалить
site-discard-yes = Да, удалить
site-none-unfinished = Начатых партий нет.
site-game-file = Файл этой партии
site-unfinished = Раунд { $round } · { $players }
site-discard-rated = Удалить партию «{ $game }» на раунде { $round }? Она рейтинговая, и это засчитается как поражение.
site-discard-unrated = Удалить партию «{ $game }» на раунде { $round }? Вернуть её будет нельзя.

site-weakness = Твоё слабое место
site-profile = Твой профиль
site-who-plays = Кто играет
site-your-name = Твоё имя
site-export = Экспорт
site-export-hint = Записать один файл для импорта на другом компьютере
site-import = Импорт
site-storage-note = Всё это хранится только в этом браузере и пропадёт, если очистить его данные. Safari стирает их после недели без посещений, если игра не добавлена на экран «Домой».
site-finished-games = Сыгранные партии
site-nobody-won = Без победителя, раунд { $round }
site-won = { $who }: победа в раунде { $round }
site-not-imported = Импорт не удался: { $flaw }.
site-the-file = файл
site-name-taken = Имя «{ $name }» здесь уже занято.
site-imported = Результаты импортированы: { $name }.
site-imported-nothing-new = { GENDER($name) ->
    [other] У игрока { $name } уже есть всё, что в этом файле.
   *[declined] У { FORM($name, "gen") } уже есть всё, что в этом файле.
}

site-storage-full = Хранилище браузера заполнено, новое не сохраняется. Освободи место, не закрывая вкладку, или нажми «Экспорт» в «Летописи».
site-storage-forbidden = Этот браузер не даёт игре ничего хранить: закроешь вкладку — всё пропадёт. Нажми «Экспорт» в «Летописи».
site-storage-newer = Твои результаты записаны более новой версией игры, поэтому новые не сохраняются. Закрой все её вкладки и открой игру снова.
site-storage-damaged = Сохранённые результаты повреждены. Они отложены, а новые сохраняются.
site-storage-cleared = Браузер очистил хранилище игры. Эта вкладка записала всё обратно.
