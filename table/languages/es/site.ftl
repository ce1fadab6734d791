site-title = El Laberinto del Diablo
site-continue = Continuar
site-continue-hint = Tu partida sigue como la dejaste
site-descent = El Descenso
site-descent-hint = Aprende jugando, en nueve círculos
site-against-ai = Jugar contra la IA
site-against-ai-hint = Deja atrás al Diablo
site-today = Hoy
site-today-hint = Un enigma y una carrera
site-riddles = Enigmas
site-riddles-hint = Demuestra la ruta
site-hot-seat = Por turnos
site-hot-seat-hint = Amigos en esta pantalla
site-records = Historial
site-records-hint = Partidas jugadas y resultados

site-dead-end = Eso no abre nada
site-dead-end-devil = Un callejón sin salida, y ni siquiera has entrado.
site-go-home = A la primera pantalla
site-link-cut = El enlace está cortado o alterado. Pídelo otra vez y cópialo entero.
site-link-unknown = El enlace no lleva a nada que exista en esta versión del juego.
site-link-no-date = La fecha del enlace no es una fecha.
site-not-at-one-screen = Esa partida no se puede jugar en una sola pantalla.
site-not-yet = Aquí ese día aún no ha empezado. Vuelve a abrir el enlace cuando llegue.

site-solved-in = { $stars } en { $time }
site-day-riddle-hint = { $riddle }. Demuestra un camino y recórrelo.
site-day-race-hint = { $par ->
    [one] El par es de { $par } ronda. Un intento, y los mismos dados para todos.
   *[other] El par es de { $par } rondas. Un intento, y los mismos dados para todos.
}
site-chances = Segundos intentos ({ $count })
site-chances-hint = Tus propios errores, para corregirlos
site-day-riddle = El enigma
site-day-race = La carrera
site-day-before = El día anterior
site-day-after = El día siguiente
site-share-result = Compartir resultado
site-friends-day = El día de un amigo
site-friends-day-devil = Seguro que tú puedes hacerlo mejor.
site-play-day = Jugar ese día

site-circles = Los círculos
site-riddle-side = Casillas de lado
site-riddle-code = Con un código
site-riddle-open = Abrirlo
site-riddles-unfinished = Sin terminar
site-riddle-new = Nuevo enigma
site-riddle-bad-code = Eso no abre nada: { $cause }.
site-riddle-track = Rastro
site-riddle-track-hint = Las rutas posibles de cada rastro, uno por uno
site-riddle-undo = Atrás
site-riddle-walk = Recorrer
site-riddle-next = Otro enigma
site-riddle-continue = Continuar
site-riddle-share = Compartir el enigma
site-riddle-relight = Volver a encender las velas
site-candles = { $count ->
    [0] sin velas
    [one] { $count } vela
   *[other] { $count } velas
}
site-labelled = { $label }: { $words }

site-review = Repaso
site-review-chart = Pasos hasta la salida, ronda a ronda
site-share-race-note = Quien abra el enlace tendrá el mismo laberinto, los mismos dados y los mismos rivales.
site-share-race = Compartir la carrera
site-share-race-refused = Solo se puede compartir la carrera de un modo predefinido. La del día se comparte desde Hoy.
site-proof-step = { $title }. { $sentence }

site-people = Personas
site-who-is-devil = Quién es el Diablo
site-devil-ai = La IA
site-devil-nobody = Nadie
site-bots = Mortales que lleva la IA
site-bots-strength = Su fuerza
site-devils-strength = La fuerza del Diablo
site-preset = El modo
site-start = Empezar
site-shared-race = Carrera compartida
site-shared-race-devil = El mismo laberinto y los mismos dados que tuvo tu amigo. Así que nada de excusas.
site-at-table = En la mesa: { FORM($players, "within") }.

site-game-missing = Esa partida no está guardada en este navegador. Para mandarle una carrera a un amigo, usa Enviar en su repaso.
site-no-challenge = Ese reto no existe.
site-challenge = Reto
site-discard = Descartar
site-discard-yes = Sí, descartarla
site-none-unfinished = No hay partidas a medias.
site-game-file = El archivo de esa partida
site-unfinished = Ronda { $round } · { $players }
site-discard-rated = ¿Descartar { $game }, en la ronda { $round }? Puntúa, y contaría como derrota.
site-discard-unrated = ¿Descartar { $game }, en la ronda { $round }? No se podrá recuperar.

site-weakness = Dónde pierdes más
site-profile = Tu perfil
site-who-plays = Quién juega
site-your-name = Tu nombre
site-export = Exportar
site-export-hint = Crea un archivo para importarlo en otro dispositivo
site-import = Importar
site-storage-note = Todo esto se guarda solo en este navegador, y se pierde si se borran sus datos. Safari los borra tras una semana sin visitas, salvo que el juego esté en la pantalla de inicio.
site-finished-games = Partidas terminadas
site-nobody-won = Nadie ganó en la ronda { $round }
site-won = { GENDER($who) ->
    [you] Ganaste en la ronda { $round }
    [plural] { $who } ganaron en la ronda { $round }
   *[other] { $who } ganó en la ronda { $round }
}
site-not-imported = No se importó nada: { $flaw }.
site-the-file = el archivo
site-name-taken = Aquí ya hay alguien que se llama { $name }.
site-imported = { GENDER($name) ->
    [you] Se importaron tus resultados.
   *[other] Se importaron los resultados de { $name }.
}
site-imported-nothing-new = { GENDER($name) ->
    [you] Ya tienes todo lo que hay en ese archivo.
   *[other] { $name } ya tiene todo lo que hay en ese archivo.
}

site-storage-full = El almacenamiento del navegador está lleno, y no se guarda nada nuevo. Libera espacio sin cerrar esta pestaña, o usa Exportar en Historial.
site-storage-forbidden = Este navegador no deja que el juego guarde nada, así que todo se pierde al cerrar la pestaña. Usa Exportar en Historial.
site-storage-newer = Tus resultados los guardó una versión más reciente del juego, así que los nuevos no se guardan. Cierra todas sus pestañas y vuelve a abrirlo.
site-storage-damaged = Tus resultados guardados están dañados. Quedan apartados, y los nuevos sí se guardan.
site-storage-cleared = El navegador borró los datos del juego. Esta pestaña ya los volvió a guardar todos.
