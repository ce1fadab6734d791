status-rematch = El anfitrión quiere la revancha. Empieza cuando tú digas.
status-host = Anfitrión
status-bot = Bot { $number }
status-seat-promised = { GENDER($owner) ->
    [you] { $who } ya puede volver a unirse y ocupar tu asiento.
    [masculine] { $who } ya puede volver a unirse y ocupar el asiento { FORM($owner, "de") }.
   *[other] { $who } ya puede volver a unirse y ocupar el asiento de { FORM($owner, "within") }.
}
status-seat-returned = { GENDER($who) ->
    [you] Recuperaste tu asiento, en otro navegador.
   *[other] { $who } recuperó su asiento, en otro navegador.
}

status-stood-up = { $who } se levantó
status-left = { $who } se fue
status-joined = { $who } se unió
status-stood-in = { $who } tiene suplente
status-back = { $who } volvió
status-left-to-stand-in = { $who } se fue, y juega un suplente
status-away = { $who } está ausente
status-moved = { $who } pasó a otro asiento
status-turned-away-full = { $who } no pudo entrar: no hay asientos libres
status-turned-away-under-way = { $who } no pudo entrar: la partida ya empezó
status-turned-away-watching = { $who } no pudo entrar: no caben más espectadores
status-wrong-password = { $who } dio una contraseña incorrecta

status-timed-out = { GENDER($who) ->
    [you] te quedaste sin tiempo y no te moviste
    [plural] { FORM($who, "within") } se quedaron sin tiempo y no se movieron
   *[other] { FORM($who, "within") } se quedó sin tiempo y no se movió
}
status-program-failed = { FORM($who, "within") } no se mueve: su programa falló
status-program-fault = { FORM($who, "within") } no se mueve: { $cause }
status-clauses = { $before }; { $next }
status-connection-back = volvió la conexión
status-saved-again = la partida vuelve a guardarse
status-not-saved = la partida no se está guardando: { $cause }
status-changed-briefly = hay ajustes en la mesa. { $first } El resto está en el chat

status-changed = Hay ajustes en la mesa. { $changes }
status-no-longer = Ya no rige: { $term }
status-other-maze = El laberinto es de otro tipo.
status-other-preset = Ahora el modo es { $preset }.
status-new-devil = Ahora el Diablo es { $who }.
status-bot-is-devil = Ahora el Diablo es un bot.
status-seats-left-out = Los asientos vacíos no juegan.
status-board = El tablero es de { $width } × { $height }.
status-timer = { $seconds ->
    [0] Las rondas no tienen límite de tiempo.
   *[other] Una ronda dura { $seconds } segundos.
}
status-seat = El asiento { $seat } { $occupant ->
    [person] está en el dispositivo del anfitrión
    [guest] es para un invitado
    [bot] es para un bot de fuerza { $strength }
   *[program] es para un programa
}{ $role ->
    [devil] , como Diablo.
    [handicap] { $steps ->
        [one] , con { $sign }{ $steps } paso.
       *[other] , con { $sign }{ $steps } pasos.
    }
    [lantern] , con linterna.
    [both] { $steps ->
        [one] , con { $sign }{ $steps } paso y linterna.
       *[other] , con { $sign }{ $steps } pasos y linterna.
    }
   *[plain] { "." }
}

offer-give-back-hint = { $who } recibe este asiento y su mapa
offer-give-back = Devolver
offer-confirm = ¿Seguro?
offer-leave = Dejar la mesa
offer-take-seat = Tomar asiento
offer-stand-in = Suplente
offer-stand-in-hint = Un bot juega hasta que vuelva, sin gastar cambios ni ilusiones
offer-wait = Esperar
offer-wait-hint = Retira al bot
offer-remove = Quitar peón
offer-pause = Pausa para todos
offer-go-on = Seguir
offer-review = Repasar
offer-review-hint = Repasa la partida y distingue los errores de la mala suerte
