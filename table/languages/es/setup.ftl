setup-against-ai = Jugar contra la IA
setup-hot-seat = Por turnos
setup-host = Crear una mesa
setup-party = Fiesta
setup-more = Más
setup-less = Menos
setup-more-hint = El laberinto, las runas, el dado y el ritmo del Diablo
setup-crowded = Aún no: un invitado perdería su asiento; expúlsalo primero.
setup-change = Aplicar los ajustes
setup-open = Abrir la mesa
setup-begin = Empezar la carrera
setup-rearrange = Ajustar la mesa

setup-game = La partida
setup-own-rules = Tus propias reglas.
setup-labyrinth = El laberinto
setup-seed = Semilla
setup-seed-hint = Cualquier texto. La misma semilla da el mismo laberinto y los mismos dados
setup-seed-random = al azar
setup-race = La carrera
setup-devil = El Diablo
setup-auto = Auto
setup-auto-hint = Depende del número de mortales
setup-pace-advice = Auto sirve para el tablero y el dado habituales. Para otros, usa Equilibrar.
setup-problem = Aún no: { $cause }.
setup-own-maze = Tu propio laberinto, de { $width } × { $height } casillas.
setup-width = Ancho
setup-height = Alto
setup-percent = { $number }%

setup-fair = Equilibrar
setup-fair-hint = Ajusta el ritmo del Diablo para que gane más o menos la mitad de las veces
setup-balancing = Buscando un ritmo justo…
setup-trying = Ensayando esta mesa…
setup-trials = { $games ->
    [one] Según { $games } partida de ensayo, con un buen bot en el asiento de cada persona.
   *[other] Según { $games } partidas de ensayo, con un buen bot en el asiento de cada persona.
}
setup-trials-to-come = Según partidas de ensayo, con un buen bot en el asiento de cada persona.
setup-forecast = { $rounds ->
    [one] Pronóstico: cerca de { $rounds } ronda.
   *[other] Pronóstico: unas { $rounds } rondas.
}
setup-forecast-devil = { $rounds ->
    [one] Pronóstico: cerca de { $rounds } ronda; a ritmo { $pace }, el Diablo gana el { $percent }%.
   *[other] Pronóstico: unas { $rounds } rondas; a ritmo { $pace }, el Diablo gana el { $percent }%.
}

setup-souls = Las almas
setup-add-seat = Añadir asiento
setup-handicaps = Hándicaps
setup-handicaps-hint = Iguala una mesa dispar con pasos extra o una linterna
setup-person = Persona
setup-guest = Invitado
setup-bot = Bot
setup-anyone = Quien sea
setup-be-devil = Diablo
setup-be-devil-hint = El Diablo ve el laberinto y lanza ilusiones, pero es lento
setup-remove = quitar
setup-remove-hint = Quita este asiento
setup-lantern = Linterna
setup-lantern-hint = Muestra a este jugador los lados de su casilla en cada ronda
setup-seat = Asiento { $number }
setup-seat-handicap = Hándicap del asiento { $number }
setup-plays = Juega como { FORM($soul, "within") }.
setup-handicap = { $steps ->
    [one] { $signed } paso por tirada
   *[other] { $signed } pasos por tirada
}
setup-strength = Fuerza { $strength } · { $blend }
setup-blend = entre { $lower } y { $upper }
setup-temper-dawdling = Perezoso
setup-temper-careless = Distraído
setup-temper-watchful = Atento
setup-temper-cunning = Astuto
setup-temper-merciless = Despiadado

setup-map = Tu mapa
setup-map-hint = Si se te dibujan los muros y las huellas
setup-map-drawn = Dibujado
setup-map-memory = De memoria
setup-sharing = Compartir la pantalla
setup-sharing-pass = Pasar la pantalla
setup-sharing-pass-note = Una cortina anuncia a quién le toca, y cada cual ve solo su mapa.
setup-sharing-sofa = Sofá
setup-sharing-sofa-note = Todos miran un tablero y teclean sus pasos a ciegas. Ojear muestra tu mapa mientras los demás no miran.
setup-sharing-open = Sin secretos
setup-sharing-open-note = Para los más pequeños: las rutas y los choques de las personas van a un mapa común. Solo el Diablo tiene cortina.
setup-evening = La velada
setup-evening-note = Cada partida da un punto por cada rival superado.
setup-evening-new = Nueva velada
setup-evening-new-hint = Los puntos de todos vuelven a 0
setup-match = Jugar un torneo
setup-match-off = Cancelar el torneo
setup-match-off-hint = Sus puntos se olvidan

setup-table = La mesa
setup-timer = Tiempo
setup-timer-hint = El tiempo para planear una ronda; si se acaba, ese peón no se mueve
setup-timer-none = Libre
setup-password = Contraseña
setup-password-hint = Lo que deben escribir los invitados para entrar
setup-password-none = ninguna
setup-phones = Teléfonos
setup-phones-hint = Los invitados escanean un código y juegan en un navegador. Ese tráfico no va cifrado
setup-phones-allow = Admitir teléfonos
setup-timer-seconds = { $seconds } s
setup-timer-minutes = { $minutes } min
