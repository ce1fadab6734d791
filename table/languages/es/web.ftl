web-no-such-page = Esa página no existe.
web-wrong-address = Abre el juego con la dirección que muestra el anfitrión.

web-url-shape = debe ser una dirección de 200 caracteres como máximo, como https://games.example/maze/, sin ? ni #
web-url-insecure = debe empezar por https://, o cualquiera podría leer por el camino el código de la mesa
web-url-own-folder = la propia página usa ese nombre de carpeta; elige otro
