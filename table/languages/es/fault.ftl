fault-order-too-many-steps = { $steps ->
    [0] el recorrido es demasiado largo: esta ronda no permite pasos
    [one] el recorrido es demasiado largo: esta ronda permite { $steps } paso
   *[other] el recorrido es demasiado largo: esta ronda permite { $steps } pasos
}
fault-order-no-such-seat = ese asiento no existe
fault-order-resigned = quien abandonó ya no puede moverse
fault-order-no-swap-token = no quedan fichas de cambio
fault-order-swap-with-self = nadie puede cambiar consigo mismo
fault-order-target-resigned = no se puede elegir a quien abandonó
fault-order-target-is-devil = no se puede elegir al Diablo
fault-order-target-out-of-range = ese rival está más lejos de lo que da la tirada
fault-order-not-the-devil = solo el Diablo lanza ilusiones y pone lazos, y solo mientras compite
fault-order-no-illusion-left = no quedan ilusiones
fault-order-illusion-misplaced = una ilusión debe ir en un borde interior que no sea una puerta ni esté cerca de una salida
fault-order-illusion-resting = el Diablo descansa una ronda tras cada ilusión
fault-order-illusion-on-sure-edge = las runas demuestran que ese borde está abierto, así que no admite ilusiones
fault-order-no-snare = esta partida se juega sin lazo
fault-order-snare-misplaced = el lazo debe ir en una casilla del tablero que no sea una salida
fault-order-snare-with-illusion = el Diablo no puede lanzar una ilusión y poner el lazo en la misma ronda

fault-round-illegal = la jugada del asiento { $seat } no es válida: { $why }
fault-round-over = la partida ya terminó
fault-round-wrong-count = una ronda necesita exactamente una jugada y una tirada por asiento

fault-setting-roll = las caras de un dado son números enteros de 1 a 12
fault-setting-swap-tokens = un asiento tiene de 0 a 3 cambios
fault-setting-illusions = el Diablo tiene de 0 a 9 ilusiones
fault-setting-handicap = un hándicap es un número entero de pasos, de -2 a 3
fault-setting-round-limit = el límite de rondas es un número entero de 1 a 100000
fault-setting-doors = un laberinto tiene de 0 a 12 puertas
fault-setting-rock-share = la proporción de roca va de 0.1 a 0.45, con dos decimales como máximo
fault-setting-pace = el ritmo del Diablo va de 0.1 a 6, con dos decimales como máximo
fault-setting-wall-chance = la probabilidad de muro va de 0 a 1, con dos decimales como máximo
fault-setting-rune-chance = la probabilidad de runa va de 0 a 1, con dos decimales como máximo
fault-setting-comma = los decimales se escriben con punto, no con coma
fault-setting-die = un dado tiene de 1 a 24 caras
fault-setting-size = un tamaño es WIDTHxHEIGHT (ancho por alto), de 3x3 a 64x64
fault-setting-rune-sight = la vista de las runas es un número entero de 0 a 8, o all
fault-strength = un bot es una fuerza de 0 a 100 o uno de estos: { $names }

fault-seats-count = una mesa tiene de 1 a 6 asientos, no { $count }
fault-seats-several-devils = solo un asiento puede ser el Diablo
fault-seats-no-mortal = el Diablo necesita al menos un mortal con quien competir; añade un asiento

fault-riddle-grade = un enigma es fácil, medio o difícil
fault-riddle-size = el tamaño de un enigma va de 4x4 a 12x12
fault-riddle-shape = el código de un enigma lleva E, T o H, un tamaño, un guion y siete letras o cifras
fault-riddle-mistyped = hay un carácter mal escrito en el código

fault-system-full = no queda espacio en el disco
fault-system-denied = no hay permiso
fault-system-read-only = no se puede escribir en el disco
fault-system-not-found = no se encontró
fault-system-folder = es una carpeta
fault-system-no-folder = una parte de su ruta no es una carpeta
fault-system-refused = la conexión fue rechazada
fault-system-timed-out = tardó demasiado
fault-system-in-use = la dirección está en uso
fault-system-no-address = este dispositivo no tiene esa dirección
fault-system-unreachable = no hay acceso a la red
