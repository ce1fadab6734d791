puzzles-title = Загадки
puzzles-width = Ширина
puzzles-height = Высота
puzzles-in-cells = В клетках
puzzles-from-code = По коду
puzzles-code-hint = Введи или вставь код
puzzles-open = Открыть
puzzles-unfinished = Начатые
puzzles-also-unfinished = Другие начатые
puzzles-new = Новая загадка
puzzles-welcome = Ни кубиков, ни соперников, и гадать незачем. Но ты всё равно будешь.
puzzles-how = Как решать
puzzles-how-runes = Стены невидимы, но каждая руна считает их вокруг своей клетки. Улик всегда хватает, чтобы доказать путь к вратам.
puzzles-how-walk = Отмечай выводы карандашом, наметь путь и пройди его. Удар гасит одну из трёх свечей.
puzzles-how-stars = За доказанный путь — три звезды, минус одна за каждый удар или подсказку, но не меньше одной. За угаданный — ни одной.
puzzles-bad-code = Ничего не открылось: { $cause }.

puzzles-carving = Дьявол высекает руны…
puzzles-next = Ещё загадку
puzzles-afresh = Эта загадка начнётся заново: { $cause }.
puzzles-unsaved = Пока не сохранено: { $cause }.
puzzles-legend-open = открыто
puzzles-legend-pencil-open = метка: проход
puzzles-legend-pencil-wall = метка: стена
puzzles-legend-unproved = шаг без метки
puzzles-back-hint = Начатая загадка сохранится (Esc)
puzzles-clock = Часы
puzzles-clock-show = Показать часы
puzzles-clock-hide = Скрыть часы
puzzles-clock-hint = { $action } ({ $key })
puzzles-copy = Код { $code }
puzzles-copied = В буфере: { $code }
puzzles-copy-hint = Скопировать код: по нему любой откроет эту же загадку (Ctrl+C)
puzzles-track = След { $from }–{ $to }
puzzles-track-name = След от { $from } до { $to }
puzzles-track-hint = { $steps ->
    [one] След от { $from } до { $to }, не больше { $steps } шага: показать подходящие пути ({ $key })
    [few] След от { $from } до { $to }, не больше { $steps } шагов: показать подходящие пути ({ $key })
   *[many] След от { $from } до { $to }, не больше { $steps } шагов: показать подходящие пути ({ $key })
}
puzzles-walk = Пройти
puzzles-walk-hint = Пройти путь, когда он доведён до врат (Enter)
puzzles-solved = Решено
puzzles-lucky = Просто повезло
puzzles-dark = Во тьме
puzzles-relight = Снова зажечь свечи

puzzles-devil-unsolved = Выход есть, и мои руны это доказывают. Но ты гадай, не стесняйся.
puzzles-devil-lucky = Повезло! Люблю азартных. Хочешь звёзд — следующую докажи.
puzzles-devil-perfect = Ни одного неверного шага. Кто тебя этому научил?
puzzles-devil-solved = На свободе, хоть и с запахом гари. Следующую сделаю позлее.
puzzles-devil-dark = Темновато? Гадание — сплошной перевод свечей.

rush-title = Спринт
rush-help = Доходи до врат снова и снова: стрелка или щелчок — один шаг. Время пойдёт с первым шагом.
rush-invisible = Невидимые стены
rush-visible = Видимые стены
rush-again = Ещё раз
rush-new-best = Новый рекорд!
rush-time-up = Время вышло
rush-again-note = Enter — ещё раз.
rush-seconds = { $seconds } с
rush-cleared = Пройдено { $mazes }
rush-best = Рекорд { $mazes }
rush-result = { $mazes ->
    [0] Не пройдено ни одного лабиринта.
    [one] Пройден { $mazes } лабиринт.
    [few] Пройдено { $mazes } лабиринта.
   *[many] Пройдено { $mazes } лабиринтов.
}
