page-title = El Laberinto del Diablo
page-language = Idioma
page-back = Volver
page-close = Cerrar
page-menu = Menú
page-decimal-point = { decimal-point }

page-loading = Encendiendo las velas…
page-too-old = Este navegador es demasiado antiguo para el juego. Hace falta Safari 15.4 (iOS 15.4), Chrome 92, Firefox 98 o posterior. Actualízalo, o abre esta dirección en otro navegador.
page-not-loaded-retrying = El juego no se cargó. Reintentando…
page-art-not-loaded = Los dibujos no se cargaron. Reintentando…
page-not-loaded = El juego no se cargó. Revisa la conexión y recarga la página.
page-crashed = Algo salió mal. Recarga la página: todas las rondas están guardadas.
page-unreachable = No hay conexión con el anfitrión.
page-retrying = { $why } Reintentando…
page-retrying-seated = { $why } Reintentando… Conservas tu asiento.
page-garbled = El anfitrión no pudo leer eso; revisa lo que escribiste.
page-file-unreadable = No se importó nada: no se puede leer el archivo.
page-file-too-large = No se importó nada: el archivo pasa de 8 MB, más que toda una vida de juego.

page-motto = «Adelante. Siempre hay sitio».
page-your-name = Tu nombre
page-nameless = Invitado
page-table-code = Código de mesa
page-password = Contraseña
page-join = Unirse
page-watch = Mirar
page-table = La mesa
page-game = La partida
page-watchers = Mirando
page-presets = Modos
page-who = { $name }, { $title }
page-spectator = Espectador
page-sound = Sonar al empezar la ronda
page-buzz = Vibrar al empezar la ronda

page-chat = Chat
page-say-something = Di algo
page-send = Enviar
page-chat-waiting = Esperando al anfitrión…
page-unread = { $count } sin leer
page-share = Enviar
page-share-text = El texto para enviar
page-share-copy = Copia esto y envíaselo a un amigo.
page-share-copied = Copiado. Envíaselo a un amigo.

page-legend = Leyenda
page-seats = Asientos: elige uno para estudiar su último movimiento
page-board = El tablero
page-clock = { $count } s
page-gate-at = Salida { $cell }
page-tap-again = Toca otra vez para confirmar.
page-tips = Trucos
page-tips-more = Más trucos
page-tips-away = Ocultar los trucos
page-order = Tu jugada
page-undo = Atrás
page-swap = Cambiar
page-seal = Sellar
page-north = Norte
page-east = Este
page-south = Sur
page-west = Oeste
page-sealed = Sellada
page-swap-with = Cambio con
page-no-step = Sin pasos esta ronda
page-rolled = tirada de { $count }
page-steps = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}

page-podium = El podio
page-show-maze = Ver el laberinto
page-show-podium = Ver el podio
page-points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
page-unit-wins = { $count ->
    [one] victoria
   *[other] victorias
}
page-unit-points = { $count ->
    [one] punto
   *[other] puntos
}

page-help = Cómo se juega
page-help-race = Llega a la salida antes que nadie. En cada ronda, planea tantos pasos como indique tu dado, o menos: toca casillas, arrastra desde tu peón o usa las flechas. Luego sella tu jugada, y todos se mueven a la vez. Los muros están ocultos, y si chocas con uno, ahí termina tu recorrido.
page-help-board = En el tablero
page-help-keys = Teclas: flechas o WASD dan un paso, Retroceso lo quita, Enter sella. E lápiz o ilusión, X cambiar, R runa o lazo, Z quitar marca, G ayuda, H pista, V estudiar, + y − zoom, T chat, Esc menú. Tab recorre los asientos y los botones.
page-help-hearing = Para oír el tablero: Mayús y una flecha mueven el cursor de lectura, y Espacio elige su casilla. C lee dónde termina tu recorrido, y L, la ronda anterior. Las flechas dan pasos, y Enter sella.

page-sign-gate = *La salida.* Gana quien llegue primero.
page-sign-rune = *Una runa* cuenta los muros que rodean su casilla, salvo el contorno. Nunca miente.
page-sign-rune-sleeping = *Una runa dormida* despierta cuando un mortal termina cerca su recorrido.
page-sign-rune-grey = *Una runa gris* no tiene más que decir.
page-sign-rune-flagged = *Una runa señalada* no cuadra con tus marcas de lápiz.
page-sign-key = *La llave.* Termina un recorrido en ella para tomarla. No basta con pasar por encima.
page-sign-locked-door = *Una puerta cerrada* gasta tu llave y se cierra tras de ti. Sin llave, es un muro.
page-sign-door = *Una puerta* está abierta para todos.
page-sign-wall = *Un muro* ya encontrado. Tus choques son secretos, salvo que el mapa sea compartido.
page-sign-deduced = *Los ladrillos planos* tienen que ser un muro, porque cada esquina toca uno.
page-sign-paving = *El empedrado* es un borde que se demostró abierto: se cruza sin riesgo.
page-sign-footprints = *Las huellas* muestran un camino ya recorrido.
page-sign-steps = *Tus pasos:* una flecha lisa es segura, una rayada se apoya en el lápiz y un «?» puede dar con un muro.
page-sign-pencil-wall = *Un muro a lápiz* es una nota tuya. Con Lápiz activado, toca un borde o arrastra por los bordes.
page-sign-pencil-open = *Abierto a lápiz.* Toca el borde otra vez, o arrastra de casilla en casilla.
page-sign-move = *El movimiento de un rival,* con su tirada pero sin su camino. Toca su cara para ver las rutas posibles.
page-sign-short-stop = *Una parada antes de tiempo.* A un rival le sobraron pasos aquí: puede haber un muro cerca.
page-sign-swap = *Un cambio* te da el sitio de un rival a tu alcance, y a él el tuyo, en vez de caminar. Este podría cambiar contigo.
page-sign-devil = *El Diablo* es lento, pero ve todos los muros. Si sale primero, pierden todos los mortales.
page-sign-doubtful = *Un muro dudoso* pudo ser una ilusión suya: un muro falso que dura una ronda.
page-sign-exposed = *Una ilusión descubierta.* Pasa sin miedo.
page-sign-snare = *Su lazo,* donde supuso que terminaría un recorrido.
page-sign-catch = *Una captura.* En la próxima ronda él gana la mitad de la tirada de ese mortal, y el mortal tiene un paso menos.
page-sign-reach = *El suelo azul* es lo que alcanza el mortal que observas. El empedrado y los muros en pie son lo que conoce.
page-sign-hidden = *Un muro oculto,* que solo ve el Diablo.
page-sign-illusion = *Una ilusión,* tal como la ve el Diablo.

page-heard-fact = { $fact }.
page-heard-side = { $side }: { $state }
page-heard-rune-sleeping = Una runa dormida
page-heard-rune = Runa { $count }
page-heard-contradicted = No cuadra con tus marcas
page-heard-gate = La salida
page-heard-key = La llave
page-heard-snare = Un lazo
page-heard-reach = A su alcance
page-heard-track = { $count ->
    [one] Un rastro de { $from } a { $to }, en { $count } paso como máximo
   *[other] Un rastro de { $from } a { $to }, en { $count } pasos como máximo
}
page-heard-move = { $name }: { $move }
page-heard-move-remarked = { $name }: { $move }, { $remark }

page-step-known = Un paso seguro.
page-step-pencilled = Un paso marcado a lápiz.
page-step-untried = Un paso sin demostrar.
page-step-blocked = Un paso contra un muro.

page-edge-wall = muro
page-edge-hidden = muro oculto
page-edge-doubtful = muro dudoso
page-edge-deduced = muro deducido
page-edge-illusion = ilusión
page-edge-exposed = abierto, tras una ilusión
page-edge-pencil-wall = muro a lápiz
page-edge-pencil-open = abierto a lápiz
page-edge-locked-door = puerta cerrada
page-edge-door = puerta
page-edge-open = abierto
page-edge-unknown = desconocido
page-edge-rim = contorno
