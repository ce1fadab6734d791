review-opening = Repasando la partida…
review-refused = Nada que repasar
review-unfinished = Esta partida no ha terminado, y el repaso mostraría su laberinto.
review-inconsistent = Lo que el anfitrión cuenta de esta partida no cuadra.
review-title-round = Ronda { $round } de { $rounds }
review-title-end = El final

review-back = Volver
review-key-escape = Esc
review-key-left = Izq.
review-key-right = Der.
review-start = Principio
review-previous = Ronda anterior
review-next = Ronda siguiente
review-end = Final
review-start-help = La primera ronda (Inicio)
review-previous-help = La ronda anterior (flecha izquierda)
review-next-help = La ronda siguiente (flecha derecha)
review-end-help = El final (Fin)
review-jump = Momento clave
review-jump-help = El siguiente momento clave del alma elegida (Enter; con Retroceso, el anterior)
review-true-maze = Tal como era
review-true-maze-help = Todos los muros, rutas e ilusiones ({ $key })
review-as-known = Lo sabido
review-as-known-help = El tablero tal como lo conocía el alma elegida ({ $key })
review-zoom-out = Alejar
review-zoom-in = Acercar
review-zoom-help = + y −, o la rueda
review-follow = { GENDER($who) ->
    [you] Seguirte a ti
    [masculine] Seguir { FORM($who, "a") }
   *[other] Seguir a { FORM($who, "within") }
}
review-tab-round = Esta ronda
review-tab-summary = Resumen
review-tab-share = Enviar
review-tab-help = { $key } pasa de página

review-chart = Pasos reales hasta la salida
review-chart-gate = salida
review-chart-progress = Juzgando la ronda { $round } de { $rounds }…
review-legend-walk = recorrido
review-legend-advice = camino aconsejado
review-legend-likely = muro probable (%)
review-legend-unlikely = muro improbable
review-legend-known = muro conocido
review-legend-deduced = muro deducido
review-legend-bump = choque
review-legend-illusion = ilusión

review-caption-known = { GENDER($who) ->
    [you] El tablero tal como lo conocías. Señala un borde para ver su probabilidad.
   *[other] El tablero tal como lo conocía { FORM($who, "within") }. Señala un borde para ver su probabilidad.
}
review-caption-wall = Entre { $one } y { $other }, la probabilidad de muro era { $likely }. Lo había.
review-caption-no-wall = Entre { $one } y { $other }, la probabilidad de muro era { $likely }. No lo había.
review-caption-deed = { $who }: { $deed }.
review-caption-reached = { GENDER($who) ->
    [you] Llegaste a la salida.
    [plural] { $who } llegaron a la salida.
   *[other] { $who } llegó a la salida.
}
review-caption-nearest = { GENDER($who) ->
    [you] Quedaste más cerca de la salida.
    [plural] { $who } quedaron más cerca de la salida.
   *[other] { $who } quedó más cerca de la salida.
}
review-caption-no-mortal = No quedaba ningún mortal en carrera.

review-deed-at-gate = en la salida
review-deed-distance = { $steps ->
    [one] a { $steps } paso de la salida
   *[other] a { $steps } pasos de la salida
}
review-deed-locked-in = { GENDER($who) ->
   *[other] sin salida
}
review-deed-resigned = { GENDER($who) ->
    [you] abandonaste
   *[other] abandonó
}
review-deed-swapped = { GENDER($who) ->
    [you] cambiaste a { $cell }
   *[other] cambió a { $cell }
}
review-deed-was-swapped = { GENDER($who) ->
   *[other] cambio a { $cell }
}
review-deed-swap-failed = el cambio falló
review-deed-timed-out = tiempo agotado
review-deed-stood = { GENDER($who) ->
    [you] sigues en { $cell }
   *[other] sigue en { $cell }
}
review-deed-walked = de { $from } a { $cell }
review-deed-hit-at-once = { GENDER($who) ->
    [you] chocaste con { $obstacle } en { $cell }
   *[other] chocó con { $obstacle } en { $cell }
}
review-deed-hit = { GENDER($who) ->
    [you] de { $from } a { $cell }, chocaste con { $obstacle }
   *[other] de { $from } a { $cell }, chocó con { $obstacle }
}
review-deed-snared = { GENDER($who) ->
    [masculine] atrapado
    [feminine] atrapada
   *[other] en el lazo
}
review-obstacle-rim = el contorno
review-obstacle-door = la puerta cerrada
review-obstacle-illusion = una ilusión
review-obstacle-provable = un muro demostrable
review-obstacle-wall = un muro
review-won = Ganó

review-at-end = Se ven todas las rutas reales y las ilusiones. El Resumen separa la suerte de la habilidad.
review-timed-out = Se acabó el tiempo y el peón no se movió. Eso no se juzga.
review-out = Fuera de la carrera.
review-judging = Juzgando…
review-retry = Repetir esta ronda
review-prove-wall = Demostrar ese muro ({ $key })
review-prove-advice = Demostrar el consejo ({ $key })
review-advised = Consejo
review-ordered = Jugada
review-order-swap = { GENDER($who) ->
    [you] cambiar contigo
   *[other] cambiar con { FORM($who, "within") }
}
review-order-stand = no moverse
review-devil-last-step = Cruza la salida, y nadie puede llegar antes.
review-devil-no-choice = En esta ronda no hacía falta ni cambio ni ilusión.

review-proof-wall = Ese muro: paso { $number } de { $count }
review-proof-advice = El consejo: paso { $number } de { $count }
review-proof-onward = Seguir
review-proof-earlier = Anterior
review-proof-close = Cerrar

review-turning-points = Momentos clave
review-no-turning-points = Ninguna ronda destacó.
review-round-note = Ronda { $round } · { $note }
review-choices = Decisiones
review-choice = { $token ->
    [swap] Cambio: { $verdict }
    [snare] Lazo: { $verdict }
   *[illusion] Ilusión: { $verdict }
}
review-choices-none = sin decisiones que juzgar
review-choices-good = buenas decisiones: { $good } de { $count }
review-against-par = Frente al par

review-dice = Dados
review-dice-unit = puntos
review-dice-help = Lo que salió, frente a lo que da el dado en promedio
review-walls = Muros
review-walls-unit = pasos
review-walls-help = Suerte: los pasos dados, frente a lo que prometía la probabilidad de muro
review-orders = Jugadas
review-orders-unit = rondas
review-orders-help = Habilidad: las rondas regaladas, frente a Previsión sabiendo lo mismo

review-seed = La semilla
review-seed-note = Con la misma configuración, da el mismo laberinto y los mismos dados en cualquier dispositivo.
review-seed-copy = Copiar la semilla ({ $key })
review-seed-unsafe = Esta semilla tiene caracteres de control y no se puede copiar.
review-command = Otra vez la misma carrera
review-command-copy = Copiar el comando ({ $key })
review-command-drawn = Este laberinto es dibujado, así que la semilla solo da los dados.
review-command-unsafe = Esta semilla no se puede escribir sin riesgo en un comando.
review-command-no-setup = La configuración de esta partida no se guarda en este dispositivo, así que solo está su semilla.
review-copied = Copiado
