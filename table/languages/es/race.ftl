race-proof = Prueba, { $number } de { $count }. { $sentence }
race-reopen-query = { GENDER($who) ->
    [you] ¿Reabrir tu jugada? Todos lo sabrán. Pídelo otra vez para hacerlo.
    [masculine] ¿Reabrir la jugada { FORM($who, "de") }? Todos lo sabrán. Pídelo otra vez para hacerlo.
   *[other] ¿Reabrir la jugada de { FORM($who, "within") }? Todos lo sabrán. Pídelo otra vez para hacerlo.
}
race-all-sealed = Todas las jugadas están selladas.
race-look = ¡Todos a mirar!
race-reopened = Jugadas reabiertas esta ronda: { FORM($who, "within") }.
race-threat = { GENDER($who) ->
    [plural] { $who } podrían cambiar contigo esta ronda.
   *[other] { $who } podría cambiar contigo esta ronda.
}
race-threats = { $rivals ->
   *[other] { $rivals } rivales podrían cambiar contigo esta ronda.
}

race-round = Ronda { $round }
race-round-of = Ronda { $round } de { $last }
race-round-par = Ronda { $round } · par { $par }
race-blind = A ciegas
race-runes = Con runas

race-idle-seal = No planeaste ningún paso. Sella otra vez para no moverte.
race-no-snare-seal = No pusiste el lazo. Sella otra vez para seguir sin él.
race-idle-confirm = No planeaste ningún paso. Confirma otra vez para no moverte.
race-no-snare-confirm = No pusiste el lazo. Confirma otra vez para seguir sin él.
race-into-door = El paso { $step } choca con la puerta cerrada, y no tienes llave.
race-into-wall = El paso { $step } choca con un muro.
race-into-known-wall = El paso { $step } choca con un muro que ya conoces.
race-into-deduced-wall = El paso { $step } choca con un muro que tiene que estar ahí.
race-into-doubtful-wall = El paso { $step } choca con un muro dudoso, que pudo ser una ilusión.

race-paths = { $paths ->
    [1] { $who }, ronda { $round }: solo hay una ruta posible.
   *[other] { $who }, ronda { $round }: hay { $paths } rutas posibles.
}
race-many-paths = { $who }, ronda { $round }: hay muchas rutas posibles; estas son las más cortas.

race-type-blind = { $who }: teclea tus pasos a ciegas. Mantén { $key } para ojear tu mapa.
race-sealed-waiting = { FORM($who, "lead") ->
    [has-forms] Tu jugada está sellada. Esperando { FORM($who, "a") }…
   *[other] Tu jugada está sellada. Esperando a { FORM($who, "a") }…
}
race-waiting = { FORM($who, "lead") ->
    [has-forms] Esperando { FORM($who, "a") }…
   *[other] Esperando a { FORM($who, "a") }…
}
race-tap-illusion = Toca un borde para lanzar ahí una ilusión.
race-tap-edge = Toca un borde para marcarlo, o arrastra.
race-tap-edge-or-rune = Toca un borde para marcarlo, o una runa para marcar lo que resuelve.
race-click-edge = Haz clic en un borde para marcarlo, o usa las flechas y Enter. Esc para terminar.
race-swap = Cambio: te quedas con la casilla donde { FORM($who, "within") } termine esta ronda.
race-swap-in-range = Cambio: te quedas con la casilla donde { FORM($who, "within") } termine esta ronda. Alcance: { $range }.
race-rolled = Sacaste un { $roll }.
race-rolled-plan = Sacaste un { $roll }. Planea tu ruta.
race-rolled-for = { $steps ->
    [0] Sacaste un { $roll }, y no tienes pasos.
    [one] Sacaste un { $roll }, y tienes { $steps } paso.
   *[other] Sacaste un { $roll }, y tienes { $steps } pasos.
}
race-addressed = { $who }: { $words }

race-peek-first = Primero pulsa Ojear: eso se vería en el tablero.
race-nobody-in-range = Esta ronda no tienes al alcance a nadie con quien cambiar.
race-no-way = No conoces ningún camino que lleve a { $cell }.
race-not-allowed = No se puede: { $why }.
race-no-hints = En esta partida no hay pistas.
race-refused = Rechazado: { $why }.
