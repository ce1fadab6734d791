verdict-best = Óptima
verdict-sound = Buena
verdict-slip = Desliz
verdict-mistake = Error
verdict-missed-swap = Faltó cambiar
verdict-early-swap = Cambió pronto
verdict-clever = Astuta
verdict-missed-snare = Sin lazo
verdict-missed-illusion = Faltó la ilusión
verdict-early-illusion = Ilusión temprana

verdict-worth-best = no se conocía nada mejor
verdict-worth-clever = frustró un cambio
verdict-worth-missed-swap = era el momento
verdict-worth-early-swap = convenía guardarlo
verdict-worth-close = casi la mejor
verdict-worth-loss = costó { $rounds } rondas

verdict-luck-bad = Mala suerte
verdict-luck-good = Hubo suerte
verdict-luck-usual = Lo normal
verdict-walked = { $steps ->
    [0] { $luck }: ningún paso.
    [one] { $luck }: { $steps } paso.
   *[other] { $luck }: { $steps } pasos.
}
verdict-walked-against-odds = { $steps ->
    [0] { $luck }: ningún paso, frente a { $expected } previstos.
    [one] { $luck }: { $steps } paso, frente a { $expected } previstos.
   *[other] { $luck }: { $steps } pasos, frente a { $expected } previstos.
}
verdict-bump-illusion = Ese muro era una ilusión.
verdict-bump-provable = Ese choque no fue mala suerte: el muro se podía demostrar de antemano.
verdict-bump-known = Ese choque no fue mala suerte: se sabía que el camino estaba cerrado.
verdict-bump-long-shot = Mucho riesgo: ese muro no estaba demostrado, pero su probabilidad era { $likely }.
verdict-bump-gamble = Una apuesta razonable: nada demostraba ese muro, y su probabilidad era { $likely }.

verdict-blunder-wall = Chocar con muros que se pueden demostrar
verdict-cure-wall = Lee antes las runas que hay junto a cada paso.
verdict-blunder-risk = Tantear bordes que probablemente son muros
verdict-cure-risk = Un 2 o un 3 deja pocos lados abiertos.
verdict-blunder-detour = Meterse en callejones
verdict-cure-detour = Mira más allá del final del recorrido.
verdict-blunder-stop = Parar demasiado pronto
verdict-cure-stop = Un choque solo cuesta los pasos que quedan.
verdict-blunder-swap = Cambiar a un sitio peor
verdict-cure-swap = Te quedas con la casilla donde termina el rival.

verdict-turning-error = { GENDER($who) ->
    [you] Regalaste { $rounds } rondas
   *[other] Regaló { $rounds } rondas
}
verdict-turning-missed-swap = { GENDER($who) ->
   *[other] Faltó cambiar
}
verdict-turning-provable = { GENDER($who) ->
   *[other] Choque evitable
}
verdict-turning-spoilt-swap = { GENDER($who) ->
    [you] Restaste
   *[other] Restó
} { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
} a un cambio
verdict-turning-deduced = { GENDER($who) ->
    [you] Dedujiste { $steps } pasos seguros
   *[other] Dedujo { $steps } pasos seguros
}
verdict-turning-illusion = { GENDER($who) ->
   *[other] Choque con ilusión
}
verdict-turning-illusion-cast = Una ilusión funcionó
verdict-turning-swap-gain = { $steps ->
    [0] Un cambio no ganó pasos
    [one] Un cambio ganó { $steps } paso
   *[other] Un cambio ganó { $steps } pasos
}
verdict-turning-swap-cost = { $steps ->
    [one] Un cambio costó { $steps } paso
   *[other] Un cambio costó { $steps } pasos
}
verdict-turning-good-luck = Buena suerte: +{ $steps } pasos
verdict-turning-bad-luck = Mala suerte: −{ $steps } pasos

verdict-account = { GENDER($who) ->
    [you] Sacaste
   *[other] { $who } sacó
} { $rolled } en total, cuando lo normal es { $usual }. En { $orders ->
    [0] 0 jugadas
    [one] { $orders } jugada
   *[other] { $orders } jugadas
}: { $mistakes ->
    [0] ningún error
    [one] { $mistakes } error
   *[other] { $mistakes } errores
} y { $slips ->
    [0] ningún desliz
    [one] { $slips } desliz
   *[other] { $slips } deslices
}. Eso costó { $rounds } rondas.
verdict-accuracy = { GENDER($who) ->
    [you] Jugaste
   *[other] { $who } jugó
} con una precisión del { $percent }%. Balance: { $bumps }.
verdict-bumps-none = ningún choque
verdict-bumps-avoidable = { $count ->
    [one] { $count } choque evitable
   *[other] { $count } choques evitables
}
verdict-bumps-gambles = { $count ->
    [one] { $count } apuesta perdida
   *[other] { $count } apuestas perdidas
}
verdict-bumps-illusions = { $count ->
    [one] { $count } choque con una ilusión
   *[other] { $count } choques con ilusiones
}
