form-streak = Серия
form-no-streak = Зажги свечу в «Сегодня»
form-rating = Рейтинг
form-rating-devil = Рейтинг за Дьявола
form-no-rating = Доиграй партию с ботами
form-accuracy = Точность
form-no-accuracy = Доиграй партию без подсказок
form-best-streak = { $days ->
    [one] Рекорд: { $days } день
    [few] Рекорд: { $days } дня
   *[many] Рекорд: { $days } дней
}
form-percent = { $percent }%
form-games = { $games ->
    [one] За { $games } партию
    [few] За { $games } партии
   *[many] За { $games } партий
}
rating-guess = Пока лишь прикидка
rating-settling = Ещё уточняется
rating-settled = Устоялся

form-practise-lesson = Тренировка: пройди урок
form-practise-orders = { $count ->
    [one] Тренировка: переиграй { $count } ход
    [few] Тренировка: переиграй { $count } хода
   *[many] Тренировка: переиграй { $count } ходов
}
form-cost = За последнее время это стоило тебе { $rounds } раунда.
form-new-best = Твой рекорд! Обычно { $usual }
form-times = Рекорд { $best }, обычно { $usual }
form-weakness = Твоё слабое место

rating-title = Твой рейтинг
rating-as-mortal = За смертного
rating-as-devil = За Дьявола
rating-play = Игра против ИИ
rating-none-mortal = Чтобы получить рейтинг, доиграй партию за смертного против ботов без подсказок.
rating-none-devil = Чтобы получить рейтинг, доиграй партию за Дьявола против ботов без подсказок.
rating-title-of = Твой рейтинг: { $who }
rating-even = Игра на равных: сила { $strength }
rating-devil = Дьявол { $strength }
rating-games = { $games ->
    [one] после { $games } партии
    [few] после { $games } партий
   *[many] после { $games } партий
}

records-against-ai = Против ИИ
records-notch = Засечка — доля побед при равных силах.
records-what-counts = В счёт идут только партии одного смертного против ботов, кроме тренировок.
records-rush = Спринт
records-invisible = Невидимые стены
records-visible = Видимые стены
records-mazes = { $mazes ->
    [one] { $mazes } лабиринт
    [few] { $mazes } лабиринта
   *[many] { $mazes } лабиринтов
}
records-wins = { $wins } из { $games }
records-company = С друзьями
records-company-note = По очку за каждого обойдённого соперника. Тренировки не в счёт.
records-career = побед: { $wins } из { $games } · { $points }

records-title = Летопись
records-reading = Открываем книгу грешников…
records-review = Разбор
records-copied = В буфере
records-copy-seed = Копировать зерно
records-copy-command = Копировать команду
records-games = Сыгранные партии
records-none = Пока пусто. Доиграй партию до конца, и я занесу её в свою книгу: будет что разобрать и показать.
records-tag-challenge = испытание
records-tag-hints = тренировка: подсказки
records-tag-drawn = тренировка: свой лабиринт
records-tag-day = гонка дня
records-tag-seed = тренировка: зерно известно
records-count = { $count ->
    [one] { $count } сыгранная партия
    [few] { $count } сыгранные партии
   *[many] { $count } сыгранных партий
}
records-chosen = Сыгранные партии: { $place } из { $count }
records-won = { $who }: победа в раунде { $round }
records-nobody-won = Без победителя, раунд { $round }
records-board = { $width } × { $height }: { $names }
records-caves = { $width } × { $height }, пещеры: { $names }
records-corridors = { $width } × { $height }, коридоры: { $names }
records-left-alone = { $why }. Он оставлен как есть.
records-this-file = Этот файл
