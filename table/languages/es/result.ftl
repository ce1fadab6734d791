result-nobody = Nadie logra salir
result-reaped = Sus almas son tuyas
result-damned = Ningún alma se salva
result-slipped = Se escapa un alma
result-outrun = Te quedas a oscuras
result-you-saved = Tu alma se salva
result-one-saved = Un alma se salva
result-several-saved = Se salvan almas

result-reached = { GENDER($who) ->
    [you] Llegaste a la salida en la ronda { $round }.
    [plural] { $who } llegaron a la salida en la ronda { $round }.
   *[other] { $who } llegó a la salida en la ronda { $round }.
}
result-reached-for-team = { GENDER($who) ->
    [you] Llegaste a la salida en la ronda { $round }, así que gana el equipo.
    [plural] { $who } llegaron a la salida en la ronda { $round }, así que gana el equipo.
   *[other] { $who } llegó a la salida en la ronda { $round }, así que gana el equipo.
}
result-nearest = { GENDER($who) ->
    [you] Quedaste más cerca de la salida tras la ronda { $round }.
    [plural] { $who } quedaron más cerca de la salida tras la ronda { $round }.
   *[other] { $who } quedó más cerca de la salida tras la ronda { $round }.
}
result-nearest-for-team = { GENDER($who) ->
    [you] Quedaste más cerca de la salida tras la ronda { $round }, así que gana el equipo.
    [plural] { $who } quedaron más cerca de la salida tras la ronda { $round }, así que gana el equipo.
   *[other] { $who } quedó más cerca de la salida tras la ronda { $round }, así que gana el equipo.
}
result-no-mortal = Tras la ronda { $round } no quedaba ningún mortal en carrera.

result-resigned = { GENDER($who) ->
    [you] abandonaste
   *[other] abandonó
}
result-through = { $rank } · en la salida
result-with-team = { $rank } · con el equipo
result-more-steps = { $rank } · por muy poco: más pasos
result-lower-roll = { $rank } · por muy poco: menor tirada
result-to-go = { $steps ->
    [one] { $rank } · a { $steps } paso
   *[other] { $rank } · a { $steps } pasos
}
result-locked-in = { GENDER($who) ->
   *[other] { $rank } · sin salida
}

result-rematch = Revancha
result-rematch-passed = { GENDER($who) ->
    [you] Revancha, contigo como Diablo
   *[other] Revancha, con { FORM($who, "within") } como Diablo
}
result-next-game = Otra partida
result-ready-next-game = Listo para otra partida
result-ready-rematch = Listo para la revancha
result-start-without = Empezar sin esperar
result-closed = La mesa se cerró
result-pass-devil = { GENDER($who) ->
    [you] Ser el Diablo
    [masculine] Pasar el Diablo { FORM($who, "a") }
   *[other] Pasar el Diablo a { FORM($who, "within") }
}
result-pass-devil-hint = { GENDER($who) ->
    [you] Si lo activas, serás el Diablo en la revancha
   *[other] Si lo activas, { FORM($who, "within") } será el Diablo en la revancha
}
result-make-room = Hacer sitio a { $who }
result-change-table = Ajustar la mesa
result-change-table-hint = Vuelve a la sala, con los mismos invitados y puntos
result-back = Volver
result-race-again = Otra carrera
result-to-map = Al mapa
result-see-day = Ver el día
result-watch-both = Ver ambas carreras
result-watch-both-hint = Previsión tuvo los mismos dados, y no sabía más que tú
result-second-chances = Segundos intentos ({ $count })
result-second-chances-hint = Vuelve sobre tus errores, como acertijos
