workshop-title = Мастерская
workshop-generate = Создание
workshop-another = Другой лабиринт
workshop-watch = Показать стройку
workshop-clear = Очистить
workshop-clear-hint = Убрать все стены и двери
workshop-keep = Файл
workshop-covered = «Отмена» вернёт лабиринт, который был в работе.
workshop-play = Играть
workshop-play-devil = Играть за Дьявола
workshop-play-devil-hint = Автор знает путь, как и Дьявол
workshop-play-title = Твой лабиринт
workshop-leave-ask = Выйти из мастерской?
workshop-leave-note = Изменённый лабиринт не сохранён.
workshop-stay = Остаться
workshop-leave-yes = Да, выйти

workshop-tool-wall = Стена
workshop-tool-door = Дверь
workshop-tool-lock = Замок
workshop-tool-start = Старт
workshop-tool-exit = Выход
workshop-tool-key = Ключ
workshop-undo = Отмена
workshop-undo-keys = Ctrl+Z
workshop-redo = Повтор
workshop-redo-keys = Ctrl+Y
workshop-runes = Руны
workshop-runes-hint = Руна на каждой клетке — и здесь, и в игре
workshop-board = Лабиринт

workshop-unplayable = Играть нельзя: { $cause }.
workshop-shortest = { $steps ->
    [0] Кратчайший путь: 0 шагов
    [one] Кратчайший путь: { $steps } шаг
    [few] Кратчайший путь: { $steps } шага
   *[many] Кратчайший путь: { $steps } шагов
}
workshop-difficulty = сложность { $rounds } раунда
workshop-measuring = сложность … раунда
workshop-corners-hold = правило углов в силе
workshop-corners-broken = правило углов нарушено

workshop-stage-strew = Разбрасываем стены наугад
workshop-stage-connect = Открываем путь к каждой клетке
workshop-stage-corners = Ставим стену у каждого голого угла
workshop-stage-carve = Прорубаем коридоры и возвращаемся из тупиков
workshop-stage-noise = Насыпаем бугры
workshop-stage-blur = Сглаживаем их
workshop-stage-rock = Превращаем вершины в скалы
workshop-stage-flood = Заливаем самую большую пещеру
workshop-stage-enclose = Обносим скалы стенами
workshop-stage-ends = Размещаем старт и выход
workshop-stage-doors = Врезаем двери там, где они больше всего сокращают путь

workshop-usual-name = мой лабиринт
workshop-save = В файл
workshop-open = Открыть…
workshop-open-title = Выбор лабиринта
workshop-open-about = Рисунок со стенами из # или из столбов и чёрточек, как на соревнованиях Micromouse.
workshop-name-taken = Лабиринт с таким именем уже есть. Нажми ещё раз, чтобы заменить его.
workshop-saved = Записано в { $path }
workshop-failed = Увы, { $cause }.
workshop-note = Учти: { $notice }.

workshop-notice-no-doors = в этом лабиринте нет дверей: ни одна стена не разделяет две свободные клетки
workshop-notice-doors = дверей в этом лабиринте { $placed } из { $wanted }: больше ни одна стена не разделяет две свободные клетки
workshop-notice-start = старт не отмечен, поэтому он поставлен на { $cell }
workshop-notice-exit = выход не отмечен, поэтому он поставлен на { $cell }
workshop-notice-key = ключ не отмечен, поэтому он положен на { $cell }
workshop-notice-tiles = каждый знак прочитан как одна клетка, а «#» — как скала
workshop-notice-rim = проёмы в крае поля, кроме старта и выходов, закрыты
workshop-notice-several = в файле несколько лабиринтов, прочитан только тот, что начинается со строки { $line }

picker-up = Выше
picker-up-hint = Папка, в которой лежит эта
picker-path-hint = файл или папка
picker-open = Открыть
