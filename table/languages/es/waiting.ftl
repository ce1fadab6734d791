waiting-reconnecting = { $why } Reintentando…
waiting-seat-kept = Conservas tu asiento, y también la jugada que selles.

waiting-clock = { $seconds ->
    [0] El reloj está detenido en cero.
    [one] El reloj está detenido en { $seconds } segundo.
   *[other] El reloj está detenido en { $seconds } segundos.
}
waiting-paused = La partida está en pausa.
waiting-paused-until = { $minutes ->
    [1] La partida está en pausa. Avisa a quien la pausó, o seguirá dentro de un minuto.
   *[other] La partida está en pausa. Avisa a quien la pausó, o seguirá dentro de { $minutes } minutos.
}
waiting-claim = { $who } está ausente, y alguien con ese nombre reclama el asiento.
waiting-away-sealed = { $who } está ausente, pero en esta ronda no hace falta esperar.
waiting-away-until = { $minutes ->
    [1] { $who } está ausente. Tras un minuto, jugará un suplente.
   *[other] { $who } está ausente. Tras { $minutes } minutos, jugará un suplente.
}
waiting-away = { $who } está ausente, y la partida espera.
waiting-stand-in = { GENDER($who) ->
    [you] Un suplente juega por ti.
   *[other] Un suplente juega por { FORM($who, "within") }.
}

waiting-played-out = La mesa ya jugó su última partida.
waiting-match-asks = La próxima partida del torneo empieza cuando tú digas.
waiting-next-game = { FORM($who, "lead") ->
    [has-forms] La próxima partida espera { FORM($who, "a") }.
   *[other] La próxima partida espera a { FORM($who, "a") }.
}
waiting-rematch = { FORM($who, "lead") ->
    [has-forms] La revancha espera { FORM($who, "a") }.
   *[other] La revancha espera a { FORM($who, "a") }.
}
waiting-devil-passes = { GENDER($who) ->
    [you] Ahora serás el Diablo.
   *[other] Ahora { FORM($who, "within") } será el Diablo.
}
waiting-guest = Esperando a un invitado…
waiting-soul = Esperando a un alma que corra…
waiting-all-ready = Todos están listos.
waiting-start-when-here = Empieza cuando estén todos: los asientos vacíos no juegan.
waiting-guests = { $guests ->
   *[other] Esperando a { $guests } invitados…
}
waiting-lone-devil-host = El Diablo necesita un alma con quien competir. Espera a una, o ajusta la mesa.
waiting-lone-devil-guest = El Diablo necesita un alma con quien competir. Espera a una, o pasa a otro asiento.
waiting-unready = Aún sin confirmar: { FORM($who, "within") }.
waiting-absent = { GENDER($who) ->
    [you] Estás ausente
    [plural] { $who } están ausentes
   *[other] { $who } está ausente
}, y un asiento se reserva durante { $minutes ->
    [1] un minuto
   *[other] { $minutes } minutos
}.
waiting-start-anyway = { GENDER($who) ->
    [plural] Empieza, y podrán incorporarse cuando vuelvan.
   *[other] Empieza, y podrá incorporarse cuando vuelva.
}
waiting-no-room = Los seis asientos están ocupados. Para que juegue { $who }, tiene que levantarse { $seated }.

waiting-for-host = el anfitrión
    .a = al anfitrión
    .gender = masculine
waiting-for-television = alguien junto al televisor
waiting-to-begin = Esperando a que { $who } empiece…
waiting-ask-give-back = { GENDER($who) ->
    [masculine] Si es tuyo, pide { FORM($who, "a") } que pulse «Devolver».
   *[other] Si es tuyo, pide a { $who } que pulse «Devolver».
}
waiting-ask-room = { GENDER($who) ->
    [masculine] Pide { FORM($who, "a") } que te haga sitio entre partidas.
   *[other] Pide a { $who } que te haga sitio entre partidas.
}

waiting-namesake = Hay un asiento con tu nombre, y su ocupante no está.
waiting-full = Todos los asientos están ocupados.
waiting-seat-freed = { $minutes ->
    [1] El asiento de alguien ausente se libera tras un minuto, entre partidas.
   *[other] El asiento de alguien ausente se libera tras { $minutes } minutos, entre partidas.
}
waiting-ask-player = Pide a alguien que se levante entre partidas, y tendrás su asiento.
waiting-watching-last = Estás viendo la última partida de la mesa.
waiting-watching = Estás mirando. Para jugar, pulsa «Tomar asiento».
waiting-has-seat = Tienes asiento en la próxima partida.
