puzzles-title = Enigmas
puzzles-width = Ancho
puzzles-height = Alto
puzzles-in-cells = En casillas
puzzles-from-code = Con un código
puzzles-code-hint = Escribe o pega un código
puzzles-open = Abrirlo
puzzles-unfinished = Sin terminar
puzzles-also-unfinished = Otros sin terminar
puzzles-new = Nuevo enigma
puzzles-welcome = Sin dados, sin rivales y sin necesidad de adivinar. Aun así, lo harás.
puzzles-how = Cómo funciona
puzzles-how-runes = Los muros son invisibles, pero cada runa cuenta los que rodean su casilla. Los indicios siempre demuestran un camino a la salida.
puzzles-how-walk = Marca lo que deduzcas, traza el camino y recórrelo. Cada choque apaga una de tus tres velas.
puzzles-how-stars = Un camino demostrado da tres estrellas, menos una por choque o pista, y nunca menos de una. Acertar por suerte no da ninguna.
puzzles-bad-code = Eso no abre nada: { $cause }.

puzzles-carving = El Diablo está grabando las runas…
puzzles-next = Otro enigma
puzzles-afresh = Este enigma empieza de nuevo: { $cause }.
puzzles-unsaved = Aún sin guardar: { $cause }.
puzzles-legend-open = abierto
puzzles-legend-pencil-open = abierto a lápiz
puzzles-legend-pencil-wall = muro a lápiz
puzzles-legend-unproved = paso sin marcar
puzzles-back-hint = Un enigma sin terminar se guarda (Esc)
puzzles-clock = Reloj
puzzles-clock-show = Mostrar el reloj
puzzles-clock-hide = Ocultar el reloj
puzzles-clock-hint = { $action } ({ $key })
puzzles-copy = Copiar { $code }
puzzles-copied = Copiado { $code }
puzzles-copy-hint = El código le da a cualquiera este mismo enigma (Ctrl+C)
puzzles-track = Rastro { $from }–{ $to }
puzzles-track-name = Rastro de { $from } a { $to }
puzzles-track-hint = { $steps ->
    [one] Rastro de { $from } a { $to }, en { $steps } paso como máximo: muestra las rutas posibles ({ $key })
   *[other] Rastro de { $from } a { $to }, en { $steps } pasos como máximo: muestra las rutas posibles ({ $key })
}
puzzles-walk = Recorrer
puzzles-walk-hint = Recorre el camino, si ya llega a la salida (Enter)
puzzles-solved = Resuelto
puzzles-lucky = Pura suerte
puzzles-dark = A oscuras
puzzles-relight = Volver a encender las velas

puzzles-devil-unsolved = Hay un camino, y mis runas lo demuestran. Pero tú ve a ciegas, anda.
puzzles-devil-lucky = ¡Saliste por suerte! Adoro a quien apuesta. Si quieres estrellas, demuestra el siguiente.
puzzles-devil-perfect = Ni un paso en falso. ¿Quién te enseñó?
puzzles-devil-solved = Saliste, aunque oliendo a quemado. El próximo será más cruel.
puzzles-devil-dark = ¿Está oscuro? Es que ir a tientas gasta muchas velas.

rush-title = Exprés
rush-help = Llega a la salida una y otra vez: cada flecha o clic es un paso. El reloj arranca cuando arrancas tú.
rush-invisible = Muros invisibles
rush-visible = Muros visibles
rush-again = Otra vez
rush-new-best = ¡Nuevo récord!
rush-time-up = ¡Tiempo!
rush-again-note = Enter para repetir.
rush-seconds = { $seconds } s
rush-cleared = Llevas { $mazes }
rush-best = Récord { $mazes }
rush-result = { $mazes ->
    [0] No superaste ningún laberinto.
    [one] Superaste { $mazes } laberinto.
   *[other] Superaste { $mazes } laberintos.
}
