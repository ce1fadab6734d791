### Формы имён: .gen, .dat, .acc (падежи), .with («с кем», вместе с предлогом) и .within («ты» со строчной буквы).
### Имя, которое ввёл игрок (GENDER даёт `other`), не склоняется: падеж берёт на себя слово «игрок»,
### как в «у игрока Оля». Все остальные имена попадают в вариант `declined`.
### В списке могут быть и «ты», и введённые имена, поэтому списки имён стоят только в именительном падеже.
### Формы направлений: .to («на север»), .side («к северу») и .adj («северная» сторона).
### После дробного числа существительное всегда одно и то же: «1,0 шага», «2,5 шага».

language-name = Русский
decimal-point = ,
number = { $number }
sentence = { $clause }.
ordinal = { $place }-е

list-comma = { $before }, { FORM($next, "within") }
list-and = { $before } и { FORM($next, "within") }
list-or = { $before } или { FORM($next, "within") }
list-sentences = { $before } { $next }

name-you = Ты
    .within = ты
    .gen = тебя
    .dat = тебе
    .acc = тебя
    .with = с тобой
    .gender = you
name-player = Игрок { $number }
    .gen = Игрока { $number }
    .dat = Игроку { $number }
    .acc = Игрока { $number }
    .with = с Игроком { $number }
    .gender = masculine
name-program = Программа
    .gen = Программы
    .dat = Программе
    .acc = Программу
    .with = с Программой
    .gender = feminine
name-rival = Соперник
    .within = соперник
    .gen = соперника
    .dat = сопернику
    .acc = соперника
    .with = с соперником
    .gender = masculine
name-numbered = { $name } ({ $number })
    .within = { FORM($name, "within") } ({ $number })
    .gen = { FORM($name, "gen") } ({ $number })
    .dat = { FORM($name, "dat") } ({ $number })
    .acc = { FORM($name, "acc") } ({ $number })
    .with = { FORM($name, "with") } ({ $number })
    .gender = { GENDER($name) }

soul-pilgrim = Паломница
    .gen = Паломницы
    .dat = Паломнице
    .acc = Паломницу
    .with = с Паломницей
    .bare = Паломница
    .gender = feminine
soul-cartographer = Картограф
    .gen = Картографа
    .dat = Картографу
    .acc = Картографа
    .with = с Картографом
    .bare = Картограф
    .gender = masculine
soul-gambler = Шулер
    .gen = Шулера
    .dat = Шулеру
    .acc = Шулера
    .with = с Шулером
    .bare = Шулер
    .gender = masculine
soul-widow = Вдова
    .gen = Вдовы
    .dat = Вдове
    .acc = Вдову
    .with = со Вдовой
    .bare = Вдова
    .gender = feminine
soul-knight = Рыцарь
    .gen = Рыцаря
    .dat = Рыцарю
    .acc = Рыцаря
    .with = с Рыцарем
    .bare = Рыцарь
    .gender = masculine
soul-stargazer = Звездочётка
    .gen = Звездочётки
    .dat = Звездочётке
    .acc = Звездочётку
    .with = со Звездочёткой
    .bare = Звездочётка
    .gender = feminine
soul-devil = Дьявол
    .gen = Дьявола
    .dat = Дьяволу
    .acc = Дьявола
    .with = с Дьяволом
    .bare = Дьявол
    .gender = masculine
soul-bare = { FORM($soul, "bare") }

way-north = север
    .to = на север
    .side = к северу
    .adj = северная
way-east = восток
    .to = на восток
    .side = к востоку
    .adj = восточная
way-south = юг
    .to = на юг
    .side = к югу
    .adj = южная
way-west = запад
    .to = на запад
    .side = к западу
    .adj = западная

count-steps = { $count ->
    [0] 0 шагов
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
}
count-swaps = { $count ->
    [0] нет обменов
    [one] { $count } обмен
    [few] { $count } обмена
   *[many] { $count } обменов
}
count-points = { $count ->
    [0] 0 очков
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
}

# Эти четыре стоят после «вероятность чего-то —».
likely-percent = { $percent }%
likely-high = высокая
likely-even = примерно 50 на 50
likely-low = низкая
