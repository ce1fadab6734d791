waiting-reconnecting = { $why } Пробуем снова…
waiting-seat-kept = Твоё место сохранится, и сделанный ход тоже.

waiting-clock = { $seconds ->
    [0] На часах 0 секунд.
    [one] На часах { $seconds } секунда.
    [few] На часах { $seconds } секунды.
   *[many] На часах { $seconds } секунд.
}
waiting-paused = Игра на паузе.
waiting-paused-until = { $minutes ->
    [1] Игра на паузе. Разбуди того, кто её остановил, или она продолжится через минуту.
    [one] Игра на паузе. Разбуди того, кто её остановил, или она продолжится через { $minutes } минуту.
    [few] Игра на паузе. Разбуди того, кто её остановил, или она продолжится через { $minutes } минуты.
   *[many] Игра на паузе. Разбуди того, кто её остановил, или она продолжится через { $minutes } минут.
}
waiting-claim = { $who } не в сети, а кто-то с тем же именем просит это место.
waiting-away-sealed = { $who } не в сети, но раунд из-за этого не задержится.
waiting-away-until = { $minutes ->
    [1] { $who } не в сети. Через минуту сыграет дублёр.
    [one] { $who } не в сети. Через { $minutes } минуту сыграет дублёр.
    [few] { $who } не в сети. Через { $minutes } минуты сыграет дублёр.
   *[many] { $who } не в сети. Через { $minutes } минут сыграет дублёр.
}
waiting-away = { $who } не в сети, игра ждёт.
waiting-stand-in = { GENDER($who) ->
    [other] За игрока { $who } играет дублёр.
   *[declined] За { FORM($who, "acc") } играет дублёр.
}

waiting-played-out = За этим столом сыграна последняя партия.
waiting-match-asks = Следующая партия матча начнётся, когда ты будешь наготове.
waiting-next-game = К следующей партии ждём: { FORM($who, "within") }.
waiting-rematch = К реваншу ждём: { FORM($who, "within") }.
waiting-devil-passes = { GENDER($who) ->
    [other] Роль Дьявола переходит к игроку { $who }.
   *[declined] Роль Дьявола переходит к { FORM($who, "dat") }.
}
waiting-guest = Ждём гостя…
waiting-soul = Ждём душу для гонки…
waiting-all-ready = Все наготове.
waiting-start-when-here = Начинай, когда все соберутся: пустые места будут убраны.
waiting-guests = { $guests ->
    [one] Ждём { $guests } гостя…
    [few] Ждём { $guests } гостей…
   *[many] Ждём { $guests } гостей…
}
waiting-lone-devil-host = Дьяволу нужна душа в соперники. Подожди её или настрой стол иначе.
waiting-lone-devil-guest = Дьяволу нужна душа в соперники. Подожди её или пересядь.
waiting-unready = Ещё не наготове: { FORM($who, "within") }.
waiting-absent = { $who } не в сети, { GENDER($who) ->
    [plural] места сохраняются
   *[other] место сохраняется
} { $minutes ->
    [1] минуту
    [one] { $minutes } минуту
    [few] { $minutes } минуты
   *[many] { $minutes } минут
}.
waiting-start-anyway = { GENDER($who) ->
    [plural] Начинай: они вступят в игру, когда вернутся.
   *[other] Начинай: игрок вступит в игру, когда вернётся.
}
waiting-no-room = Все шесть мест заняты. { $who } сможет сыграть, только если встанет { $seated }.

waiting-for-host = хозяин
waiting-for-television = кто-нибудь у телевизора
waiting-to-begin = Ждём, когда { $who } начнёт игру…
waiting-ask-give-back = Если оно твоё, пусть { $who } нажмёт «Вернуть».
waiting-ask-room = Попроси, чтобы между партиями тебе дали место: это может { $who }.

waiting-namesake = Есть место с твоим именем, и его игрок не в сети.
waiting-full = Все места заняты.
waiting-seat-freed = { $minutes ->
    [1] Место того, кто не в сети, освобождается через минуту, между партиями.
    [one] Место того, кто не в сети, освобождается через { $minutes } минуту, между партиями.
    [few] Место того, кто не в сети, освобождается через { $minutes } минуты, между партиями.
   *[many] Место того, кто не в сети, освобождается через { $minutes } минут, между партиями.
}
waiting-ask-player = Попроси кого-нибудь встать между партиями, и место станет твоим.
waiting-watching-last = Ты смотришь последнюю партию за этим столом.
waiting-watching = Ты смотришь. Чтобы играть, нажми «Занять место».
waiting-has-seat = В следующей партии у тебя есть место.
