preset-runes-name = Runas
preset-runes-blurb = Lee las runas y llega a la salida antes que tus rivales y el Diablo. Unas 10 rondas.

preset-wits-name = Ingenio
preset-wits-blurb = Una runa por casilla, siempre sale un 4, sin cambios y sin Diablo. Unas 7 rondas.

preset-devils-labyrinth-name = Clásico
preset-devils-labyrinth-blurb = Sin runas: llega a tientas a la salida antes que el Diablo. Unas 15 rondas.

preset-mortals-only-name = Solo mortales
preset-mortals-only-blurb = Sin Diablo: lee a tus rivales y elige cuándo cambiar. Unas 13 rondas.

preset-quick-name = Rápido
preset-quick-blurb = Un tablero pequeño para jugar dos minutos. Unas 6 rondas.

preset-family-name = Familiar
preset-family-blurb = Pequeño, con linternas y sin cambios; el mapa solo es común en una misma pantalla. Unas 6 rondas.

preset-together-name = Juntos
preset-together-blurb = Un equipo y un mapa contra el Diablo: si sale uno, ganan todos. Unas 6 rondas.

preset-catacombs-name = Catacumbas
preset-catacombs-blurb = Pasillos sinuosos, dos puertas y una llave. Unas 14 rondas.

preset-caverns-name = Cavernas
preset-caverns-blurb = Campo abierto entre moles de roca invisibles. Unas 8 rondas.

preset-no-luck-name = Sin azar
preset-no-luck-blurb = Todos sacan siempre un 4. Unas 13 rondas.

preset-back-to-start-name = Vuelta al inicio
preset-back-to-start-blurb = Un choque, y vuelves a empezar. Unas 12 rondas.
