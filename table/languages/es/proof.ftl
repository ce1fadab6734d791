proof-suppose = Supón que { $supposed }. Entonces { $inference }.
proof-refute = Si { $supposed }, { $breach }. Por tanto, { $opposite }.

proof-fact-wall = hay un muro al { $way } de { $cell }
proof-fact-open = el borde { $way } de { $cell } está abierto

proof-corner = la esquina sureste de { $cell } tiene tres bordes abiertos y debe tocar un muro, así que { $facts }
proof-track = { $steps ->
    [one] alguien fue de { $from } a { $to } en { $steps } paso como máximo, y todas las rutas posibles cruzan { $places }
   *[other] alguien fue de { $from } a { $to } en { $steps } pasos como máximo, y todas las rutas posibles cruzan { $places }
}
proof-place = el borde { $way } de { $cell }
proof-rune-zero = el 0 de { $cell } no tiene muros, así que todos sus lados están abiertos
proof-rune-full = { $walls ->
    [1] el 1 de { $cell } ya tiene su muro
    [2] el 2 de { $cell } ya tiene sus dos muros
   *[other] el { $walls } de { $cell } ya tiene sus { $walls } muros
}, así que { $count ->
    [one] su lado { $sides } está abierto
   *[other] sus lados { $sides } están abiertos
}
proof-rune-short = { $count ->
    [one] al { $walls } de { $cell } no le sobra ningún lado, así que su lado { $sides } es un muro
   *[other] al { $walls } de { $cell } no le sobra ningún lado, así que sus lados { $sides } son muros
}

proof-breach-too-many = el { $walls } de { $cell } tiene demasiados muros
proof-breach-too-few = el { $walls } de { $cell } no puede completar sus muros
proof-breach-corner = ningún muro toca la esquina sureste de { $cell }
proof-breach-track = ninguna ruta explica el movimiento de { $from } a { $to }
