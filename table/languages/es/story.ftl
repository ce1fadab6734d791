story-alone = { GENDER($who) ->
    [you] Corriste
   *[other] { $who } corrió
} a solas{ $bumps ->
    [untold] { "." }
    [0] , sin un solo choque.
    [one] , con { $bumps } choque por el camino.
   *[other] , con { $bumps } choques por el camino.
}
story-never-trailed = { GENDER($who) ->
    [you] Fuiste
   *[other] { $who } fue
} siempre en cabeza{ $bumps ->
    [untold] { "." }
    [0] , sin un solo choque.
    [one] , con { $bumps } choque por el camino.
   *[other] , con { $bumps } choques por el camino.
}
story-stole-lead = { GENDER($who) ->
    [you] Robaste
   *[other] { $who } robó
} la delantera al cambiar en la ronda { $round }{ $bumps ->
    [untold] { "." }
    [0] , sin un solo choque.
    [one] , con { $bumps } choque por el camino.
   *[other] , con { $bumps } choques por el camino.
}
story-from-behind = { GENDER($who) ->
    [you] Remontaste
   *[other] { $who } remontó
} en la última ronda{ $bumps ->
    [untold] { "." }
    [0] , sin un solo choque.
    [one] , con { $bumps } choque por el camino.
   *[other] , con { $bumps } choques por el camino.
}
story-took-lead = { GENDER($who) ->
    [you] Tomaste
   *[other] { $who } tomó
} la delantera en la ronda { $round }{ $bumps ->
    [untold] { "." }
    [0] , sin un solo choque.
    [one] , con { $bumps } choque por el camino.
   *[other] , con { $bumps } choques por el camino.
}

story-shorter-walk = { GENDER($who) ->
    [you] Tú también llegaste
   *[other] { $who } también llegó
} a la salida en la ronda { $round }, pero gana el recorrido más corto: { $won ->
    [0] ningún paso
    [one] { $won } paso
   *[other] { $won } pasos
} contra { $lost }.
story-higher-roll = { GENDER($who) ->
    [you] Tú también llegaste a la salida en la ronda { $round }, con los mismos pasos, así que gana la tirada más alta: { $won } contra { $lost }.
   *[other] { $who } también llegó a la salida en la ronda { $round }, con los mismos pasos, así que gana la tirada más alta: { $won } contra { $lost }.
}
story-shared = { GENDER($who) ->
    [you] Tú también llegaste a la salida en la ronda { $round }, con los mismos pasos y la misma tirada, así que la victoria se comparte.
    [plural] { $who } también llegaron a la salida en la ronda { $round }, con los mismos pasos y la misma tirada, así que la victoria se comparte.
   *[other] { $who } también llegó a la salida en la ronda { $round }, con los mismos pasos y la misma tirada, así que la victoria se comparte.
}
story-margin = { GENDER($who) ->
    [you] Terminaste
   *[other] { $who } terminó
} { $steps ->
    [0] en la misma salida
    [one] a { $steps } paso de la salida
   *[other] a { $steps } pasos de la salida
}.

story-under-par = El par era { $par }: quedas { $rounds } bajo par.
story-level-with-par = El par era { $par }: quedas justo en el par.
story-over-par = El par era { $par }: quedas { $rounds } sobre par.

story-foresight-lost = Con los mismos dados, Previsión no logró salir.
story-foresight-out = { $rounds ->
    [one] Con los mismos dados, Previsión salió en { $rounds } ronda.
   *[other] Con los mismos dados, Previsión salió en { $rounds } rondas.
}
story-foresight-level = { $rounds ->
    [one] Con los mismos dados, Previsión también necesitó { $rounds } ronda.
   *[other] Con los mismos dados, Previsión también necesitó { $rounds } rondas.
}
story-foresight-beaten = { $rounds ->
    [one] Con los mismos dados, ¡le ganaste a Previsión por { $rounds } ronda!
   *[other] Con los mismos dados, ¡le ganaste a Previsión por { $rounds } rondas!
}
story-foresight-quicker = { $rounds ->
    [one] Con los mismos dados, Previsión tardó { $rounds } ronda menos.
   *[other] Con los mismos dados, Previsión tardó { $rounds } rondas menos.
}
story-replay = Otra vez la ronda { $round }, junto a Previsión con los mismos dados.
