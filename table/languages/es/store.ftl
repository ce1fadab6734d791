store-unwritable = no se puede escribir «{ $path }» ({ $why })
store-busy = otra ventana está escribiendo «{ $path }»
store-unlocked = no se pueden bloquear los archivos de «{ $path }» ({ $why })
store-in-use = esa partida está abierta en otra copia de El Laberinto del Diablo; juégala o ciérrala allí
store-maze-unread = no se puede leer { $name }: { $why }
store-maze-unusable = no se puede usar { $name }: { $why }
store-maze-unwritten = no se puede escribir { $name }: { $why }

store-file = «{ $path }»
# Spanish leaves this subject out, which its gender signals. Every other $file is masculine.
store-it = el archivo
    .gender = unsaid
store-missing = { GENDER($file) ->
    [unsaid] no existe
   *[other] { $file } no existe
}
store-unread = { GENDER($file) ->
    [unsaid] no se puede leer ({ $why })
   *[other] { $file } no se puede leer ({ $why })
}
store-named-pipe = { GENDER($file) ->
    [unsaid] es una tubería con nombre, no un archivo
   *[other] { $file } es una tubería con nombre, no un archivo
}
store-empty = { GENDER($file) ->
    [unsaid] está vacío
   *[other] { $file } está vacío
}
store-foreign = { GENDER($file) ->
    [unsaid] no es
   *[other] { $file } no es
} { $kind ->
    [save] una partida guardada
    [profile] un perfil
   *[other] un archivo válido
} de El Laberinto del Diablo
store-newer = { GENDER($file) ->
    [unsaid] viene de una versión más reciente del juego (formato { $format }); actualiza el juego para abrirlo
   *[other] { $file } viene de una versión más reciente del juego (formato { $format }); actualiza el juego para abrirlo
}
store-damaged = { GENDER($file) ->
    [unsaid] está incompleto o dañado
   *[other] { $file } está incompleto o dañado
}
store-impossible = { GENDER($file) ->
    [unsaid] contiene algo imposible ({ $what })
   *[other] { $file } contiene algo imposible ({ $what })
}
store-holds-nameless = una persona sin nombre
store-holds-stars = más de tres estrellas
store-holds-long-race = una carrera demasiado larga
store-holds-rating = un nivel que no existe en ninguna mesa
store-holds-good-orders = más jugadas buenas que jugadas
store-holds-early-mistake = un error en una partida sin terminar
store-holds-nobodys-mistake = un error que nadie cometió
store-holds-other-code = el código de otro enigma
store-holds-riddle-edge = un borde fuera del tablero
store-holds-way = un camino fuera del tablero
store-holds-rune = una runa fuera del tablero
store-holds-order = una jugada sin sentido
store-holds-no-devil = una ilusión o un lazo sin Diablo
store-holds-edge = un borde fuera del tablero
store-holds-walls = muros para un tablero de otro tamaño
store-holds-edge-kind = un borde de tipo desconocido
store-holds-score = una puntuación de otros asientos
store-holds-guest = un invitado en un asiento que no es suyo
store-holds-evening = una velada que no puede ser
store-holds-setting = un ajuste que esta versión no tiene
store-holds-nobody = ninguna persona
store-holds-unfinished = una partida sin terminar
store-holds-too-much = más de 8 MB, más que toda una vida de juego

store-settings-unread = no se puede leer settings.toml ({ $why })
store-settings-empty = settings.toml está vacío
store-settings-foreign = settings.toml no es un archivo TOML
store-settings-newer = settings.toml viene de una versión más reciente del juego
store-settings-large = settings.toml pasa de 1 MiB
store-settings-encoding = settings.toml no está guardado en UTF-8
store-settings-line = settings.toml, línea { $line }: { $why }
store-settings-left-out = se omite { $setting }, porque { $why }
store-settings-left-out-somewhere = settings.toml: se omite { $setting }, porque { $why }
store-settings-key-taken = la tecla { $key } tiene otra función
store-settings-key = una tecla es una letra, una cifra o una de estas: { $names }
store-settings-number = debe ser un número entero de { $lowest } a { $highest }
store-settings-colour = un color se escribe como "#ff7a33"
store-settings-no-setting = { $count ->
    [1] no existe el ajuste { $name }; se esperaba { $known }
    [2] no existe el ajuste { $name }; se esperaba { $known }
   *[other] no existe el ajuste { $name }; se esperaba uno de estos: { $known }
}
store-settings-no-choice = { $count ->
    [1] no existe { $name }; se esperaba { $known }
    [2] no existe { $name }; se esperaba { $known }
   *[other] no existe { $name }; se esperaba uno de estos: { $known }
}
