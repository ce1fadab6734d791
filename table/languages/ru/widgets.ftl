widget-back = Назад
widget-sure = Точно?
widget-continue = Продолжить

widget-named = { $subject }: { $name }
widget-less = меньше
widget-more = больше

# Тире, а не кавычки: реплика приходит со своей точкой, а точка внутри кавычек не ставится.
widget-quoted = — { $words }
widget-just-now = только что
widget-minutes-ago = { $minutes ->
    [one] { $minutes } минуту назад
    [few] { $minutes } минуты назад
   *[many] { $minutes } минут назад
}
widget-hours-ago = { $hours ->
    [one] { $hours } час назад
    [few] { $hours } часа назад
   *[many] { $hours } часов назад
}
widget-days-ago = { $days ->
    [one] { $days } день назад
    [few] { $days } дня назад
   *[many] { $days } дней назад
}

widget-key-enter = Enter
widget-key-escape = Esc
widget-key-backspace = Backspace
widget-key-space = Пробел
widget-key-tab = Tab
widget-key-home = Home
widget-key-end = End
widget-key-pageup = PageUp
widget-key-pagedown = PageDown
widget-key-insert = Insert
widget-key-delete = Delete

widget-results-saved = Теперь твои результаты сохранены.
widget-results-mend = Исправь или перемести этот файл, не закрывая игру.
widget-results-wait = Не закрывай игру.
widget-results-unsaved = Твои результаты пока не сохранены: { $cause }. { $remedy }
widget-results-unread = Часть результатов не удалось прочитать: { $cause }. Файл оставлен как есть.
