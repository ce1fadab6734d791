lobby-not-ready = Aún no
lobby-leave = Dejar la mesa
lobby-ready = ¡Listo!
lobby-start = Empezar
lobby-begin = Empezar la carrera
lobby-move = Mover
lobby-move-hint = A otro asiento
lobby-stay = Dejar
lobby-move-here = Mover aquí
lobby-send-away = Expulsar
lobby-give-seat = Dar asiento
lobby-make-room = Hacer sitio
lobby-only-watch = Solo mirar
lobby-sit-here = Sentarse
lobby-stand-up = Levantarse
lobby-stand-up-hint = Cede tu asiento y mira

lobby-preset = { $name }. { $blurb }
lobby-own-rules = Reglas del anfitrión, en { $width } × { $height } casillas.
lobby-board = El tablero es de { $width } × { $height }.
lobby-timer = { $seconds ->
   *[other] Tienes { $seconds } segundos por ronda.
}

lobby-empty-seat = Asiento vacío
lobby-free = libre
lobby-free-or-bot = libre, o de un bot
lobby-awaits-guest = espera a un invitado
lobby-away = ausente
lobby-stood-in = ausente, con suplente
lobby-is-ready = listo
lobby-is-unready = preparándose
lobby-guest = invitado
lobby-at-host = con el anfitrión
lobby-at-screen = en esta pantalla
lobby-bot = bot
lobby-manages = dirige la mesa
lobby-lantern = linterna
lobby-watching = mirando
lobby-awaits-seat = espera un asiento
lobby-claims-seat = reclama su asiento
lobby-plays-next = en la próxima partida
lobby-plays-next-ready = en la próxima partida · listo
lobby-handicap = { $steps ->
    [one] { $signed } paso
   *[other] { $signed } pasos
}

lobby-play-match = Jugar un torneo
lobby-play-match-hint = Cada cual es el Diablo una vez, y gana quien sume más puntos
lobby-call-off = Cancelar el torneo
lobby-new-evening = Nueva velada
lobby-new-evening-hint = Los puntos de todos vuelven a 0
lobby-match-won = { GENDER($who) ->
    [you] Ganas el torneo
   *[other] { $who } gana el torneo
}
lobby-match-shared = { $one } y { FORM($other, "within") } comparten el torneo
lobby-match-drawn = El torneo acaba en empate
lobby-podium = { $verdict }: { $places }.
lobby-place = { $points ->
    [0] { $rank } { $who }, sin puntos
    [one] { $rank } { $who }, { $points } punto
   *[other] { $rank } { $who }, { $points } puntos
}
lobby-places = { $before }; { $next }
lobby-evening = Puntos de la velada: { $scores }.
lobby-match-begins = { $games ->
   *[other] Un torneo de { $games } partidas, con un punto por cada rival superado.
}
lobby-match-stands = Torneo, tras la partida { $played } de { $games }: { $scores }.
lobby-next-devil = { GENDER($who) ->
    [you] Serás el próximo Diablo.
   *[other] { $who } será el próximo Diablo.
}
lobby-match-needs-devil = Está a la espera de una partida con Diablo.
lobby-game = Partida { $game } de { $games }
lobby-game-scores = Partida { $game } de { $games }: { $scores }
lobby-score = { $who } { $points }
