workshop-title = Taller
workshop-generate = Generar
workshop-another = Otro laberinto
workshop-watch = Ver cómo se hace
workshop-clear = Vaciar
workshop-clear-hint = Quita todos los muros y puertas
workshop-keep = Archivo
workshop-covered = Deshacer recupera el laberinto que estabas editando.
workshop-play = Jugarlo
workshop-play-devil = Jugarlo como Diablo
workshop-play-devil-hint = Quien lo hizo conoce el camino, igual que el Diablo
workshop-play-title = Juega tu laberinto
workshop-leave-ask = ¿Salir del Taller?
workshop-leave-note = El laberinto que editaste no está guardado.
workshop-stay = Seguir editando
workshop-leave-yes = Sí, salir

workshop-tool-wall = Muro
workshop-tool-door = Puerta
workshop-tool-lock = Cerrojo
workshop-tool-start = Inicio
workshop-tool-exit = Salida
workshop-tool-key = Llave
workshop-undo = Deshacer
workshop-undo-keys = Ctrl+Z
workshop-redo = Rehacer
workshop-redo-keys = Ctrl+Y
workshop-runes = Runas
workshop-runes-hint = Pone una runa en cada casilla, aquí y al jugar el laberinto
workshop-board = El laberinto

workshop-unplayable = No se puede jugar: { $cause }.
workshop-shortest = { $steps ->
    [0] Ruta más corta: sin pasos
    [one] Ruta más corta: { $steps } paso
   *[other] Ruta más corta: { $steps } pasos
}
workshop-difficulty = dificultad: { $rounds } rondas
workshop-measuring = dificultad: … rondas
workshop-corners-hold = esquinas en regla
workshop-corners-broken = hay esquinas sin muro

workshop-stage-strew = Repartiendo muros al azar
workshop-stage-connect = Abriendo camino a cada casilla
workshop-stage-corners = Dando un muro a cada esquina vacía
workshop-stage-carve = Excavando pasillos y retrocediendo en los callejones
workshop-stage-noise = Dibujando ruido
workshop-stage-blur = Difuminándolo
workshop-stage-rock = Convirtiendo las alturas en roca
workshop-stage-flood = Inundando la cueva más grande
workshop-stage-enclose = Amurallando la roca
workshop-stage-ends = Colocando el inicio y la salida
workshop-stage-doors = Abriendo puertas donde más camino ahorran

workshop-usual-name = mi laberinto
workshop-save = Guardar
workshop-open = Abrir…
workshop-open-title = Abrir laberinto
workshop-open-about = Un dibujo de bloques con # para los muros, o de postes y guiones como los de los concursos de micromouse.
workshop-name-taken = Otro laberinto tiene ese nombre. Guarda otra vez para reemplazarlo.
workshop-saved = Guardado como { $path }
workshop-failed = Lo siento, { $cause }.
workshop-note = Nota: { $notice }.

workshop-notice-no-doors = este laberinto no tiene puertas, porque ninguno de sus muros separa dos casillas libres
workshop-notice-doors = este laberinto tiene { $placed } de { $wanted } puertas, porque ningún otro muro separa dos casillas libres
workshop-notice-start = no había inicio marcado, así que se puso en { $cell }
workshop-notice-exit = no había salida marcada, así que se puso en { $cell }
workshop-notice-key = no había llave marcada, así que se puso en { $cell }
workshop-notice-tiles = cada carácter se leyó como una casilla, con «#» para la roca
workshop-notice-rim = se cerraron los huecos del contorno que no eran el inicio ni una salida
workshop-notice-several = el archivo contiene varios laberintos, y solo se leyó el de la línea { $line }

picker-up = Subir
picker-up-hint = La carpeta que contiene esta
picker-path-hint = un archivo o una carpeta
picker-open = Abrir
