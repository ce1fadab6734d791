store-unwritable = не удаётся записать «{ $path }» ({ $why })
store-busy = «{ $path }» сейчас записывает другое окно
store-unlocked = не удаётся заблокировать файлы в «{ $path }» ({ $why })
store-in-use = эта партия открыта в другой копии «Лабиринта Дьявола»: играй или закрой её там
store-maze-unread = не удаётся прочитать { $name }: { $why }
store-maze-unusable = не удаётся использовать { $name }: { $why }
store-maze-unwritten = не удаётся записать { $name }: { $why }

# Всё, что бывает в $file, — мужского рода.
store-file = файл «{ $path }»
store-it = он
store-missing = { $file } не существует
store-unread = { $file } не читается ({ $why })
store-named-pipe = { $file } — именованный канал, а не обычный файл
store-empty = { $file } пуст
store-foreign = { $kind ->
    [save] { $file } — не сохранение «Лабиринта Дьявола»
    [profile] { $file } — не профиль «Лабиринта Дьявола»
   *[other] { $file } не подходит для «Лабиринта Дьявола»
}
store-newer = { $file } создан более новой версией игры (формат { $format }), обнови её, чтобы открыть его
store-damaged = { $file } оборван или повреждён
store-impossible = { $file } содержит нечто невозможное ({ $what })
store-holds-nameless = игрок без имени
store-holds-stars = больше трёх звёзд
store-holds-long-race = слишком длинная гонка
store-holds-rating = рейтинг, какого не бывает
store-holds-good-orders = хороших ходов больше, чем всего ходов
store-holds-early-mistake = ошибка в неоконченной партии
store-holds-nobodys-mistake = ошибка, которой никто не делал
store-holds-other-code = код другой загадки
store-holds-riddle-edge = грань за краем поля
store-holds-way = путь за краем поля
store-holds-rune = руна за краем поля
store-holds-order = бессмысленный ход
store-holds-no-devil = иллюзия или силок без Дьявола
store-holds-edge = грань за краем поля
store-holds-walls = стены для поля другого размера
store-holds-edge-kind = грань неизвестного вида
store-holds-score = счёт для других мест
store-holds-guest = гость на чужом месте
store-holds-evening = вечер, какого не бывает
store-holds-setting = настройка, которой нет в этой версии
store-holds-nobody = ни одного игрока
store-holds-unfinished = неоконченная партия
store-holds-too-much = больше 8 МБ, столько не наиграть за всю жизнь

store-settings-unread = settings.toml не читается ({ $why })
store-settings-empty = settings.toml пуст
store-settings-foreign = settings.toml — не файл TOML
store-settings-newer = settings.toml создан более новой версией игры
store-settings-large = settings.toml больше 1 МиБ
store-settings-encoding = settings.toml сохранён не в UTF-8
store-settings-line = settings.toml, строка { $line }: { $why }
store-settings-left-out = параметр { $setting } пропущен, так как { $why }
store-settings-left-out-somewhere = settings.toml: параметр { $setting } пропущен, так как { $why }
store-settings-key-taken = клавиша { $key } уже занята
store-settings-key = клавиша — это латинская буква, цифра или одно из слов: { $names }
store-settings-number = нужно целое число от { $lowest } до { $highest }
store-settings-colour = цвет записывается в виде "#ff7a33"
store-settings-no-setting = { $count ->
    [1] параметра { $name } нет, ожидается { $known }
    [2] параметра { $name } нет, ожидается { $known }
   *[other] параметра { $name } нет, ожидается один из этих: { $known }
}
store-settings-no-choice = { $count ->
    [1] значения { $name } нет, ожидается { $known }
    [2] значения { $name } нет, ожидается { $known }
   *[other] значения { $name } нет, ожидается одно из этих: { $known }
}
