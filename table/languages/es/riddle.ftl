riddle-easy = Fácil
riddle-easy-asks = Cadenas cortas, donde una runa resuelve la siguiente
riddle-tricky = Medio
riddle-tricky-asks = Cadenas largas, esquinas y rastros de almas en pena
riddle-hard = Difícil
riddle-hard-asks = Supón un muro o un hueco, y busca qué deja de cuadrar
riddle-name = { $grade } { $width }×{ $height }

riddle-rule-rune = Una runa cuenta los muros que rodean su casilla. El contorno no cuenta.
riddle-rule-corner = Donde se juntan cuatro casillas, un muro toca la esquina.
riddle-rule-track = Un rastro de puntos: un alma fue del aro a la flecha sin dar más pasos que los de su dado.
riddle-rule-suppose = Si no se deduce nada, supón un muro o un hueco, y mira qué deja de cuadrar.

riddle-hint = Pista
riddle-hint-help = Muestra la siguiente deducción y su porqué, por una estrella ({ $key })
riddle-hint-next = Y luego
riddle-hint-next-help = El siguiente paso ({ $key })
riddle-hint-pencil = Marcarlo
riddle-hint-pencil-help = Marca lo que demuestra ({ $key })
riddle-hint-rub-out = Borrar
riddle-hint-rub-out-help = Quita las marcas resaltadas ({ $key })
riddle-pencil = Lápiz
riddle-pencil-help = Marca bordes con un clic o arrastrando ({ $key }, o clic derecho)
riddle-undo-mark = Quitar marca
riddle-undo-mark-help = Deshace las últimas marcas ({ $key })
riddle-undo-step = Quitar paso
riddle-undo-step-help = Acorta el camino (Retroceso)

riddle-advice-pencil-touch = Toca un borde para marcarlo, o una runa para marcar lo que resuelve.
riddle-advice-draw-touch = Marca lo que demuestran las runas. Luego traza tu camino a la salida, con casillas o flechas.
riddle-advice-pencil = Clic en un borde, o Enter: muro, abierto, nada. Clic en una runa, o R, para marcar lo que resuelve. { $key } deja el lápiz.
riddle-advice-draw = Haz clic en un borde para marcarlo, o clic derecho en una runa. Luego traza tu camino a la salida, con clics o flechas.
riddle-advice-walk = Tu camino llega a la salida. Recórrelo.
riddle-advice-unsure = { $steps ->
    [one] Tu camino llega a la salida, con { $steps } paso que no marcaste como abierto.
   *[other] Tu camino llega a la salida, con { $steps } pasos que no marcaste como abiertos.
}
riddle-already-proved = Tus marcas ya demuestran un camino. Trázalo hasta la salida.
riddle-already-struck = Ya chocaste con ese muro.
riddle-draw-first = Primero traza tu camino a la salida.
riddle-candle-out = Se apaga una vela: { $fact }.
riddle-dark = Se apagó la última vela. Tus marcas se quedan, y un camino demostrado aún da una estrella.
riddle-track = Un alma en pena fue de { $from } a { $to } en { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
} como máximo. { $paths ->
    [0] Ninguna ruta cuadra con tus marcas, así que alguna marca está mal.
    [1] Solo una ruta cuadra con tus marcas, así que está toda abierta.
   *[other] { $paths } rutas cuadran con tus marcas. Si todas cruzan un borde, está abierto.
}

riddle-lucky = { $steps ->
    [one] Sin estrellas: tuviste suerte. Los indicios no demuestran { $steps } paso de tu camino, resaltado aquí.
   *[other] Sin estrellas: tuviste suerte. Los indicios no demuestran { $steps } pasos de tu camino, resaltados aquí.
}
riddle-flawless = { $stars ->
    [one] Todos los pasos demostrados, sin choques ni pistas: { $stars } estrella.
   *[other] Todos los pasos demostrados, sin choques ni pistas: { $stars } estrellas.
}
riddle-proved = { $stars ->
    [one] Todos los pasos demostrados, tras { $costs }: { $stars } estrella.
   *[other] Todos los pasos demostrados, tras { $costs }: { $stars } estrellas.
}
riddle-bumps = { $count ->
    [one] { $count } choque
   *[other] { $count } choques
}
riddle-hints = { $count ->
    [one] { $count } pista
   *[other] { $count } pistas
}

riddle-wrong-title = Un desliz
riddle-wrong = { $marks ->
    [1] Los indicios demuestran que la marca resaltada está mal.
   *[other] Los indicios demuestran que las { $marks } marcas resaltadas están mal.
}
riddle-guessed-title = Sin prueba
riddle-guessed = { $marks ->
    [1] Los indicios no demuestran la marca resaltada.
   *[other] Los indicios no demuestran las { $marks } marcas resaltadas.
}
riddle-deduction-title = Qué se deduce
riddle-deduction-step = Paso { $number } de { $count }
