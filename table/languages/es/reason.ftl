reason-dodge = { GENDER($who) ->
    [you] Es bastante posible que cambies ahora y te lleves la casilla donde termine este recorrido, que por eso se queda atrás a propósito.
   *[other] Es bastante posible que { FORM($who, "within") } cambie ahora y se lleve la casilla donde termine este recorrido, que por eso se queda atrás a propósito.
}
reason-swap-saves = { GENDER($who) ->
    [you] Puedes avanzar desde { $from }, y un cambio se lleva la casilla donde acabe ese recorrido: ahorra unas { $rounds } rondas frente a la mejor forma de caminar.
   *[other] { $who } puede avanzar desde { $from }, y un cambio se lleva la casilla donde acabe ese recorrido: ahorra unas { $rounds } rondas frente a la mejor forma de caminar.
}
reason-swap-sets-back = { GENDER($who) ->
    [you] Puedes avanzar desde { $from }, y un cambio se lleva la casilla donde acabes: compensa porque te hace retroceder.
   *[other] { $who } puede avanzar desde { $from }, y un cambio se lleva la casilla donde acabe: compensa porque hace retroceder a ese rival.
}
reason-swap-vain = { GENDER($who) ->
    [you] Puedes avanzar desde { $from }, y un cambio se lleva la casilla donde acabe ese recorrido: no ahorra nada frente a caminar.
   *[other] { $who } puede avanzar desde { $from }, y un cambio se lleva la casilla donde acabe ese recorrido: no ahorra nada frente a caminar.
}
reason-stand-for-key = Sin moverse se recoge la llave de la puerta cerrada.
reason-no-step-helps = Desde aquí, ningún paso acerca a la salida.

reason-walk-proved = { $cause }. Se puede demostrar que todos los bordes que cruza están abiertos.
reason-walk-to-gate = { $cause }. La probabilidad de llegar a la salida es { $likely }.
reason-walk-through = { $cause }. La probabilidad de pasar es { $likely }.
reason-walk-to-cell = { $cause }. La probabilidad de llegar hasta { $end } es { $likely }.

reason-order-proved = Se puede demostrar que todos los bordes que cruza la jugada están abiertos.
reason-order-to-gate = La probabilidad de que la jugada llegue a la salida es { $likely }.
reason-order-through = La probabilidad de pasar con esa jugada es { $likely }.
reason-order-to-cell = La probabilidad de que la jugada llegue hasta { $end } es { $likely }.

reason-way-key = Este camino termina en la llave de la puerta cerrada
reason-way-detour = Este camino se desvía, porque el recto pinta peor más adelante
reason-way-straight = Este camino va directo a la salida
reason-way-follows = { GENDER($who) ->
    [you] Este camino te sigue a ti, que fuiste de { $from } a { $to } en la ronda { $round }
    [masculine] Este camino sigue { FORM($who, "a") }, que fue de { $from } a { $to } en la ronda { $round }
   *[other] Este camino sigue a { FORM($who, "within") }, que fue de { $from } a { $to } en la ronda { $round }
}
reason-way-proved = Este camino va al { $way } desde { $cell }, por un borde abierto, como demuestra { $clue }
reason-way-avoids = Este camino evita { $obstacle }
reason-way-leaves = Este camino no sigue los pasos del Diablo hasta { $end } ({ $why })

reason-fault-meets = { $walk ->
    [retry] La jugada choca con { $obstacle }.
    [trail] al seguirlo se choca con { $obstacle }
   *[order] La jugada choca con { $obstacle }. El consejo evita ese choque.
}
reason-fault-rim = { $walk ->
    [retry] La jugada choca con el contorno al { $way } de { $cell }.
    [trail] al seguirlo se choca con el contorno al { $way } de { $cell }
   *[order] La jugada choca con el contorno al { $way } de { $cell }. El consejo lo evita.
}
reason-fault-risks = { $walk ->
    [retry] La jugada tantea el borde { $way } de { $cell }, donde la probabilidad de muro es { $likely }.
    [trail] seguirlo obliga a tantear el borde { $way } de { $cell }, donde la probabilidad de muro es { $likely }
   *[order] La jugada tantea el borde { $way } de { $cell }, donde la probabilidad de muro es { $likely }. El consejo lo evita.
}
reason-fault-stops = { $walk ->
    [retry] La jugada se detiene en { $cell }, cuando conviene seguir.
    [trail] al seguirlo se termina en { $cell }, cuando conviene continuar hasta { $better }
   *[order] La jugada se detiene en { $cell }, cuando conviene seguir hasta { $better }.
}
reason-fault-passes = { $walk ->
    [retry] La jugada deja atrás un sitio mejor para detenerse.
    [trail] al seguirlo se deja atrás { $cell }, que es mejor sitio para detenerse
   *[order] La jugada deja atrás { $cell }, que es mejor sitio para detenerse.
}
reason-fault-turns = { $walk ->
    [retry] La jugada va al { $way } desde { $cell }, lo que deja menos formas de rodear el próximo muro.
    [trail] al seguirlo se va al { $way } desde { $cell }, pero ir al { $other } deja más formas de rodear el próximo muro
   *[order] La jugada va al { $way } desde { $cell }, pero ir al { $other } deja más formas de rodear el próximo muro.
}
reason-fault-dead-end = { $walk ->
    [retry] La jugada termina en { $end }, casilla separada del camino corto por { $obstacle }.
    [trail] al seguirlo se termina en { $end }, casilla separada del camino corto por { $obstacle }
   *[order] La jugada termina en { $end }, casilla separada del camino corto por { $obstacle }.
}
reason-fault-farther = { $walk ->
    [retry] La jugada termina en { $end }, más lejos de la salida de lo necesario.
    [trail] { $far ->
        [one] al seguirlo se termina en { $end }, a { $far } paso o más de la salida, cuando { $better } puede estar a solo { $near }
       *[other] al seguirlo se termina en { $end }, a { $far } pasos o más de la salida, cuando { $better } puede estar a solo { $near }
    }
   *[order] { $far ->
        [one] La jugada termina en { $end }, a { $far } paso o más de la salida, cuando { $better } puede estar a solo { $near }.
       *[other] La jugada termina en { $end }, a { $far } pasos o más de la salida, cuando { $better } puede estar a solo { $near }.
    }
}
reason-fault-prospects = { $walk ->
    [retry] La jugada termina en { $end }, desde donde tener vía libre es menos probable de lo que podría ser.
    [trail] al seguirlo se termina en { $end }, desde donde es menos probable tener vía libre que desde { $better }
   *[order] La jugada termina en { $end }, desde donde es menos probable tener vía libre que desde { $better }.
}
reason-fault-prospects-odds = { $walk ->
    [retry] La jugada termina en { $end }, desde donde tener vía libre es menos probable de lo que podría ser.
    [trail] al seguirlo se termina en { $end }, desde donde la probabilidad de tener vía libre es { $poor }; desde { $better } es { $good }
   *[order] La jugada termina en { $end }, desde donde la probabilidad de tener vía libre es { $poor }. Desde { $better } es { $good }.
}

reason-obstacle-known = el muro conocido al { $way } de { $cell }
reason-obstacle-corner = el muro que la regla de las esquinas sitúa al { $way } de { $cell }
reason-obstacle-proved = el muro que { $clue } delata al { $way } de { $cell }
reason-obstacle-door = la puerta cerrada al { $way } de { $cell }
reason-obstacle-doubtful = el obstáculo ya encontrado al { $way } de { $cell }, que probablemente era un muro de verdad
reason-obstacle-likely = un muro probable al { $way } de { $cell }
reason-obstacle-short-stop = { GENDER($who) ->
    [you] un muro probable al { $way } de { $cell }, donde paraste antes de tiempo en la ronda { $round }
   *[other] un muro probable al { $way } de { $cell }, donde { FORM($who, "within") } paró antes de tiempo en la ronda { $round }
}

reason-clue-rune = el { $walls } de { $cell }
reason-clue-corner = la regla de las esquinas
reason-clue-track = el movimiento de { $from } a { $to }
