log-round = Ronda { $round }
log-snare = un lazo en { $cell }
log-illusion = hubo una ilusión
log-resigned = { GENDER($who) ->
    [you] abandonaste
   *[other] abandonó
}
log-swapped = { GENDER($who) ->
    [you] cambiaste
   *[other] cambió
} { GENDER($target) ->
    [you] contigo
   *[other] con { FORM($target, "within") }
}
log-swap-failed = { GENDER($who) ->
   *[other] cambio fallido
} { GENDER($target) ->
    [you] contigo
   *[other] con { FORM($target, "within") }
}
log-still = { GENDER($who) ->
    [you] sigues en { $cell }
   *[other] sigue en { $cell }
}
log-moved = { $from } a { $to }
log-snared = { GENDER($who) ->
    [masculine] atrapado
    [feminine] atrapada
   *[other] en el lazo
}
log-swapped-to = { GENDER($who) ->
   *[other] cambio a { $cell }
}
log-key-taken = { GENDER($who) ->
    [you] tomaste llave
   *[other] tomó llave
}
log-key-spent = { GENDER($who) ->
    [you] usaste la llave
   *[other] usó la llave
}
log-bump = choque en el paso { $step }
log-at-start = en el inicio
log-short = { $apart } de { $steps }
log-cells = { $apart ->
    [0] 0 casillas
    [one] { $apart } casilla
   *[other] { $apart } casillas
}

mark-certain = De ese borde ya no hay duda.
mark-rune-settled = El { $count } de { $cell } no tiene más que decir.
mark-rune-contradicted = El { $count } de { $cell } no cuadra con las marcas de alrededor.
mark-rune-undecided = { $walls ->
    [one] El { $count } de { $cell } aún esconde { $walls } muro entre { $sides } lados.
   *[other] El { $count } de { $cell } aún esconde { $walls } muros entre { $sides } lados.
}

summary-board = { $width } × { $height } casillas; cerca del { $percent }% de los bordes son muros.
summary-corners = Cada esquina toca un muro.
summary-free-corners = Una esquina puede no tocar ningún muro.
summary-runes = { $steps ->
    [all] Hay runas en el { $percent }% de las casillas, y cuentan los muros que las rodean. Todas están despiertas desde el principio.
    [0] Hay runas en el { $percent }% de las casillas, y cuentan los muros que las rodean. Despiertan cuando un mortal se detiene encima.
    [one] Hay runas en el { $percent }% de las casillas, y cuentan los muros que las rodean. Despiertan con un mortal a { $steps } paso o menos.
   *[other] Hay runas en el { $percent }% de las casillas, y cuentan los muros que las rodean. Despiertan con un mortal a { $steps } pasos o menos.
}
summary-die = El dado puede dar { $faces }.
summary-swaps = { $swaps ->
    [0] Nadie tiene cambios.
    [one] { $reach ->
        [roll] Cada asiento tiene { $swaps } cambio, hasta donde llegue su tirada.
       *[any] Cada asiento tiene { $swaps } cambio, a cualquier distancia.
    }
   *[other] { $reach ->
        [roll] Cada asiento tiene { $swaps } cambios, hasta donde llegue su tirada.
       *[any] Cada asiento tiene { $swaps } cambios, a cualquier distancia.
    }
}
summary-devil = El ritmo del Diablo es de { $pace } por ronda. { $illusions ->
    [0] No tiene ilusiones
    [one] Tiene { $illusions } ilusión
   *[other] Tiene { $illusions } ilusiones
}, y { $swappable ->
    [yes] se puede
   *[no] no se puede
} cambiar con él.
summary-last-round = Tras la ronda { $round }, gana el peón más cercano a la salida.
summary-key = Termina un recorrido en la llave para tomarla. Abre una puerta cerrada una vez.
summary-trap = Cuidado: aquí una puerta cerrada es una trampa sin salida.
summary-team = Los mortales son un equipo: si gana uno, ganan todos.
summary-shared-map = Los mortales comparten un mapa y ven los recorridos de los demás.
summary-restart = Un choque te devuelve al inicio.
summary-illusion-rest = Debe descansar una ronda tras cada ilusión.
summary-sure-runes = No puede haber ilusiones en un borde que las runas demuestran abierto.
summary-snare = Si su lazo está donde termina un recorrido, él gana pasos y el mortal pierde uno.
summary-private-maps = Cada dispositivo tiene su propio mapa. Para compartir uno, elige el modo Juntos.
