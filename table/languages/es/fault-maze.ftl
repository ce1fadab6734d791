fault-text-too-large = pasa de 1 MiB, mucho más de lo que ocupa el mayor laberinto
fault-text-no-drawing = no contiene ningún laberinto dibujado con «#», ni con «+», «-» y «|»
fault-text-line = línea { $line }: { $why }

fault-line-ragged = la fila es desigual: su ancho en caracteres es { $found }, y el de las demás, { $wanted }
fault-line-unknown-wall = el «.» de la columna { $column } indica un muro desconocido; dibújalo o deja un espacio
fault-line-unknown-character = carácter desconocido { $sign } en la columna { $column }
fault-line-tab = hay un tabulador en la columna { $column }; dibuja con espacios
fault-line-misplaced = { $wanted ->
    [post] { $sign }, en la columna { $column }, está donde va un poste
    [rim] { $sign }, en la columna { $column }, está donde va un muro entero o un hueco
    [edge] { $sign }, en la columna { $column }, está donde va un muro, una puerta o una abertura
   *[cell] { $sign }, en la columna { $column }, está donde va un espacio, S, E o K
}
fault-line-broken-cell = una fila de { $width } caracteres no se divide en casillas enteras con un muro en cada extremo
fault-line-size = el laberinto tiene { $width }×{ $height } casillas, pero cada lado debe medir de 3 a 64
fault-line-several-starts = hay varios inicios (otro está en la línea { $line }), pero un archivo contiene un solo laberinto con un solo inicio
fault-line-several-keys = hay varias llaves (otra está en la línea { $line }), pero un laberinto tiene una como máximo
fault-line-broken-rim = la fila empieza o termina con espacios, que rompen el contorno donde no puede haber una entrada
fault-line-no-rim = aquí debería estar el contorno, así que falta una fila o el dibujo está cortado
fault-line-row-count = las filas de postes y las de casillas no se alternan, así que falta o sobra una
fault-line-no-room = no hay sitio para una carrera, porque no se llega a ninguna casilla libre

fault-maze-off-board = { $cell } está fuera del tablero
fault-maze-exit-out-of-reach = desde el inicio no se llega a la salida de { $cell } sin cruzar puertas cerradas
fault-maze-key-out-of-reach = desde el inicio no se llega a la llave de { $cell } sin cruzar puertas cerradas
fault-maze-no-exit = el laberinto no tiene salida
fault-maze-start-is-exit = el inicio es también una salida
fault-maze-key-misplaced = la llave está en el inicio o en una salida
fault-maze-no-key = hay una puerta cerrada, pero no hay llave
fault-maze-wrong-edge-count = la lista de bordes no corresponde al tamaño del tablero
