# У месяца есть .gen («3 мая»), а у дня недели и даты с ним — .within, со строчной буквы.
date-day = { $day } { FORM($month, "gen") }
date-with-weekday = { $weekday }, { $day } { FORM($month, "gen") }
    .within = { FORM($weekday, "within") }, { $day } { FORM($month, "gen") }
date-with-year = { $day } { FORM($month, "gen") } { $year }
date-of-month = { $month } { $year }
date-month-1 = Январь
    .gen = января
date-month-2 = Февраль
    .gen = февраля
date-month-3 = Март
    .gen = марта
date-month-4 = Апрель
    .gen = апреля
date-month-5 = Май
    .gen = мая
date-month-6 = Июнь
    .gen = июня
date-month-7 = Июль
    .gen = июля
date-month-8 = Август
    .gen = августа
date-month-9 = Сентябрь
    .gen = сентября
date-month-10 = Октябрь
    .gen = октября
date-month-11 = Ноябрь
    .gen = ноября
date-month-12 = Декабрь
    .gen = декабря
date-weekday-1 = Понедельник
    .within = понедельник
date-weekday-2 = Вторник
    .within = вторник
date-weekday-3 = Среда
    .within = среда
date-weekday-4 = Четверг
    .within = четверг
date-weekday-5 = Пятница
    .within = пятница
date-weekday-6 = Суббота
    .within = суббота
date-weekday-7 = Воскресенье
    .within = воскресенье
date-column-1 = Пн
date-column-2 = Вт
date-column-3 = Ср
date-column-4 = Чт
date-column-5 = Пт
date-column-6 = Сб
date-column-7 = Вс

day-today = Сегодня { FORM($date, "within") }
day-riddle-title = Загадка на { $date }
day-under-par = на { $rounds } лучше нормы
day-level-par = ровно норма
day-over-par = на { $rounds } хуже нормы
day-race-escaped = { $rounds ->
    [one] { $rounds } раунд, { $score }
    [few] { $rounds } раунда, { $score }
   *[many] { $rounds } раундов, { $score }
}
day-race-lost = { $rounds ->
    [0] Во тьме с самого начала
    [one] Во тьме после { $rounds } раунда
    [few] Во тьме после { $rounds } раундов
   *[many] Во тьме после { $rounds } раундов
}
day-advice-done = Сегодняшняя свеча горит. Приходи завтра.
day-advice-lit-today = Сегодняшняя свеча горит.
day-advice-lit = Свеча этого дня горит.
day-advice-late = Прошедший день можно сыграть, но свечу он не зажжёт.
day-advice-unlit = Заверши загадку или гонку, и свеча дня зажжётся.
day-nudge-lit = Сегодняшняя свеча горит
day-nudge-streak = { $days ->
    [one] Горит { $days } день подряд
    [few] Горит { $days } дня подряд
   *[many] Горит { $days } дней подряд
}
day-nudge-next = { $days ->
    [one] Пусть будет { $days } день подряд
    [few] Пусть будет { $days } дня подряд
   *[many] Пусть будет { $days } дней подряд
}
day-streak = { $days ->
    [one] { $days } день подряд
    [few] { $days } дня подряд
   *[many] { $days } дней подряд
}

day-share-title = Лабиринт Дьявола, { $date }
day-share-riddle = { $when ->
    [late] Загадка (с опозданием): { $stars } за { $time }
   *[timely] Загадка: { $stars } за { $time }
}
day-share-race = { $when ->
    [late] Гонка (с опозданием): { $verdict }
   *[timely] Гонка: { $verdict }
}

day-title = Испытание дня
day-chances-hint = Твои ошибки, которые можно исправить
day-copy = Копировать результат
day-copied = В буфере
day-copy-hint = О лабиринтах он ничего не выдаст
day-chances = Второй шанс ({ $count })
day-late = с опозданием
day-riddle = Загадка
day-riddle-invite = Докажи путь и пройди его.
day-riddle-begin = Решить загадку
day-riddle-go-on = Продолжить загадку
day-riddle-again = Решить ещё раз
day-riddle-again-hint = В счёт идёт только первая попытка
day-race = Гонка
day-race-invite = Одна попытка, у всех те же броски.
day-race-begin = Начать гонку
day-race-go-on = Продолжить гонку
day-race-review = Разобрать гонку
day-riddle-about = { $grade ->
    [easy] { $side } × { $side } · лёгкая
    [tricky] { $side } × { $side } · хитрая
   *[hard] { $side } × { $side } · трудная
}
day-riddle-solved = Решена за { $time }
day-riddle-guessed = Угадана за { $time }
day-race-about = { $par ->
    [one] { $side } × { $side } · норма: { $par } раунд
    [few] { $side } × { $side } · норма: { $par } раунда
   *[many] { $side } × { $side } · норма: { $par } раундов
}
day-race-round = Идёт раунд { $round }.

day-calendar-key = В клетках — звёзды и раунды за день
day-month-before = Предыдущий месяц
day-month-after = Следующий месяц
day-no-streak = Серии нет
day-best-streak = рекорд { $days }
day-lit = { $date }, свеча горит
day-unlit = { $date }, сыграно, но свеча не горит
