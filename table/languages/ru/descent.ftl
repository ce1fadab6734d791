descent-title = Спуск
descent-playing-hint = У каждого за этим компьютером могут быть свои звёзды
descent-total = { $worth ->
    [one] { $earned } из { $worth } звезды
    [few] { $earned } из { $worth } звёзд
   *[many] { $earned } из { $worth } звёзд
}
descent-playing = Игрок: { $who }
descent-race-waits = Откроется, когда у всех остальных будет по звезде
descent-locked = Рановато. Выиграй гонку кругом выше, и я посмотрю, что там с замком.
descent-begin = Начать
descent-next-lesson = Следующий урок
descent-next-riddle = К загадке
descent-next-race = К гонке
descent-lesson-rule = Три звезды за пройденный урок.
descent-riddle-rule = Три звезды за доказанный путь. Каждый удар и подсказка отнимают одну, но не последнюю.
descent-progress = { $stars ->
    [one] { $circle }, { $stars } звезда
    [few] { $circle }, { $stars } звезды
   *[many] { $circle }, { $stars } звёзд
}
descent-race-name = { GENDER($who) ->
    [other] Гонка с игроком { $who }
   *[declined] Гонка { FORM($who, "with") }
}
descent-lesson-about = Урок · { $blurb }
descent-riddle-about = { $grade ->
    [easy] Загадка · лёгкая, { $width }×{ $height }
    [tricky] Загадка · хитрая, { $width }×{ $height }
   *[hard] Загадка · трудная, { $width }×{ $height }
}
descent-race-hints = За победу с подсказками — только одна.

descent-terms = По звезде за каждую цель: { FORM($aims, "within") }.
descent-aim-win = Победи
    .within = победи
descent-aim-no-bumps = Без ударов
    .within = без ударов
descent-aim-bumps = { $most ->
    [one] Не больше { $most } удара
    [few] Не больше { $most } ударов
   *[many] Не больше { $most } ударов
}
    .within = { $most ->
        [one] не больше { $most } удара
        [few] не больше { $most } ударов
       *[many] не больше { $most } ударов
    }
descent-aim-fooled = { $least ->
    [1] Обмани иллюзией
    [one] Обмани иллюзией { $least } раз
    [few] Обмани иллюзией { $least } раза
   *[many] Обмани иллюзией { $least } раз
}
    .within = { $least ->
        [1] обмани иллюзией
        [one] обмани иллюзией { $least } раз
        [few] обмани иллюзией { $least } раза
       *[many] обмани иллюзией { $least } раз
    }
descent-aim-snared = { $least ->
    [one] Поймай в силок { $least } раз
    [few] Поймай в силок { $least } раза
   *[many] Поймай в силок { $least } раз
}
    .within = { $least ->
        [one] поймай в силок { $least } раз
        [few] поймай в силок { $least } раза
       *[many] поймай в силок { $least } раз
    }
descent-aim-swap = Укради место
    .within = укради место
descent-aim-key = Отопри дверь
    .within = отопри дверь

descent-lost = Не в этот раз
descent-won = Победа
descent-hinted = С подсказками? Тогда больше одной звезды я не отдам.
