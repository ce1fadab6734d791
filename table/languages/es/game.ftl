game-no-challenge = Ese reto no existe.
game-building = El Diablo construye su laberinto…
game-left = Dejaste la mesa

game-menu = Menú
game-menu-hint = Pausa (Esc)
game-aim-met = hecho
game-badge-wins = { $count ->
    [one] victoria
   *[other] victorias
}
game-badge-points = { $count ->
    [one] punto
   *[other] puntos
}
game-step-north = Paso al norte
game-step-east = Paso al este
game-step-south = Paso al sur
game-step-west = Paso al oeste
game-swap-with = con { FORM($soul, "within") }
game-zoom-in = Acercar (+, o la rueda)
game-zoom-out = Alejar (−, o la rueda)
game-log-empty = Aquí aparecerá cada movimiento.
game-log-last = Ronda anterior
game-devil-watching = solo está mirando

game-chat-open = Di algo ({ $key })
game-chat-hint = Enter envía, Esc cierra
game-chat-speaker = { $name }:{ " " }

game-code-hint = Para unirse con un teléfono (F2)
game-code = Código
pause-paused = En pausa

party-code-title = Únete por teléfono
party-unreachable = Ningún teléfono llega a esta dirección
party-scan-password = Escanea o abre, y pide la contraseña
party-scan = Escanea, o abre
party-code = Código { $code }
party-latecomers = Quien ya jugaba recupera su asiento. Quien llega ahora mira hasta la próxima partida.

party-table = La mesa
party-lobby = Sala
party-game = La partida
party-invite = La invitación
party-souls = Las almas
party-chat = Chat
party-spectators = Mirando
party-evening = La velada
party-back-to-game = Volver a la partida
party-enlarge = Ampliar el código
party-copy = Copiar la invitación
party-copied = Copiada
party-leave = Salir
party-change = Ajustar la mesa
party-how-to-join = Tus amigos pulsan Unirse y eligen esta mesa o escriben su dirección.
party-need-code = Desde otra red, necesitan el código { $code }.
party-need-password = Necesitan tu contraseña.

party-game-name = El Laberinto del Diablo
party-motto = «Adelante. Siempre hay sitio».
party-watching = Mirando: { $names }
party-guests = Invitados
party-guests-hint = Mover o expulsar a un invitado, la invitación y el chat

pause-goes-on = El juego sigue
pause-rules = Esta partida
pause-resume = Reanudar
pause-help = Cómo se juega
pause-settings = Ajustes
pause-resign = Abandonar
pause-leave = Salir de la partida
pause-stay = Seguir jugando
pause-resign-ask = ¿Abandonar?
pause-resign-yes = Sí, abandonar
pause-resign-you = Dejas la carrera para siempre.
pause-resign-who = { GENDER($who) ->
    [you] Dejas la carrera para siempre.
   *[other] { $who } deja la carrera para siempre.
}
pause-leave-ask = ¿Salir de la partida?
pause-leave-yes = Sí, salir
pause-leave-unsaved = No se pudo guardar, así que quizá se pierdan las últimas rondas.
pause-leave-host = Está guardada. Tus invitados esperan hasta que pulses Continuar.
pause-leave-guest = Conservas tu asiento, y con Continuar vuelves a él. Nadie espera: juega un suplente.
pause-leave-spectator = La carrera sigue sin ti.
pause-leave-unplayed = Aún no se ha jugado ninguna ronda.
pause-leave-daily = Está guardada, y te espera en Hoy.
pause-leave-saved = Está guardada, y con Continuar la recuperas.
pause-leave-abandoned = Esta carrera se descartará.
