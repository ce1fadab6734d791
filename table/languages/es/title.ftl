title-name = El Laberinto del Diablo
title-motto = Los muros son invisibles. La primera alma que salga se salva.
title-playing-as = { GENDER($name) ->
    [you] Juegas tú
   *[other] Juegas como { $name }
}

title-continue = Continuar
title-continue-blurb = Tu partida sigue como la dejaste
title-descent = El Descenso
title-descent-blurb = Aprende jugando, en nueve círculos
title-against-ai = Jugar contra la IA
title-against-ai-blurb = Deja atrás al Diablo
title-party = Fiesta
title-party-blurb = Con los teléfonos
title-today = Hoy
title-today-blurb = Un enigma y una carrera
title-riddles = Enigmas
title-riddles-blurb = Demuestra la ruta
title-hot-seat = Por turnos
title-hot-seat-blurb = Amigos en esta pantalla
title-host = Crear mesa
title-host-blurb = Abre una mesa en tu red
title-join = Unirse
title-join-blurb = Siéntate a la mesa de un amigo
title-rush = Exprés
title-rush-blurb = Todos los laberintos que puedas en veinte segundos
title-workshop = Taller
title-workshop-blurb = Dibuja un laberinto y juégalo
title-records = Historial
title-records-blurb = Partidas jugadas y resultados
title-help = Cómo se juega
title-help-blurb = Las reglas en una página
title-settings = Ajustes
title-settings-blurb = Nombres, colores, sonido y teclas
title-quit = Salir
title-quit-blurb = Las partidas en curso se guardan
