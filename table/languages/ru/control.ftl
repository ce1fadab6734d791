control-show-round = Показать раунд
control-next-player = Далее: { $who }
control-enter = Enter
control-skip = Сразу к концу
control-change-order = Изменить ход
control-swap = Обмен ({ $swaps })
control-swap-hint = Не идти, а поменяться местами с соперником ({ $key })
control-seal = Ходить
control-stand-still = Стоять
control-no-snare = Без силка
control-seal-order = Сделать ход
control-undo = Отмена
control-undo-hint = Убрать последний шаг (Backspace)
control-planned = { $steps ->
    [0] Нет шагов
    [one] { $planned } из { $steps } шага
    [few] { $planned } из { $steps } шагов
   *[many] { $planned } из { $steps } шагов
}
control-all-known = всё известно
control-pencilled = { $steps } по меткам
control-unproved = { $steps } наугад
control-give-up = Сдаться
control-give-up-hint = Выйти из гонки и досмотреть её
control-sure = Точно?

control-snare = Силок
control-snare-hint = Угадай, где закончится маршрут ({ $key } или щелчок по клетке)
control-next-soul = Другая душа
control-next-soul-hint = Посмотреть, что знает другой смертный ({ $key })
control-undo-mark = Снять метку
control-undo-mark-hint = Убрать последние метки ({ $key })
control-assist = Помощник
control-assist-hint = Каждый раунд отмечать всё, что доказывает одна руна ({ $key })
control-hint = Совет
control-hint-mortal = Совет Провидца с объяснением. Партия станет тренировкой ({ $key })
control-hint-devil = Вероятные маршруты смертных. Партия станет тренировкой ({ $key })
control-why = Почему?
control-why-hint = Показать доказательство по шагам ({ $key })
control-proof-next = Дальше
control-proof-next-hint = Продолжить доказательство ({ $key })
control-proof-done = Ясно
control-proof-done-hint = Убрать доказательство ({ $key })
control-illusion = Иллюзия ({ $illusions })
control-resting = Отдых ({ $illusions })
control-illusion-hint = На этот раунд сделать грань стеной для смертных ({ $key } или щелчок по грани)
control-pencil = Карандаш
control-pencil-hint = Отметить грань как стену или проход ({ $key } или правый щелчок по грани)
control-peek = Глянуть
control-hide-map = Скрыть
control-peek-hint = Взглянуть на свою карту, пока другие не смотрят (держи { $key })

control-cover = Садись к экрану. Остальные, отвернитесь.
control-cover-key = Потом нажми { $key }.
control-show-map = Показать карту
control-show-maze = Показать лабиринт
control-back-to = Назад: { FORM($who, "within") }
control-back-to-hint = Изменить тот ход (Backspace)
control-reopen = Да, изменить
