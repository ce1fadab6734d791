help-title = Cómo se juega
help-done = Entendido
help-race-title = Corre a la salida
help-race = En cada ronda todos tiran el dado y planean en secreto un recorrido de esos pasos o menos. Todos se mueven a la vez. Gana la primera alma que cruce la salida.
help-walls-title = Los muros son invisibles
help-walls = Un recorrido termina al chocar con uno, y ese muro aparece en tu mapa. Lo normal es que cada esquina toque un muro, así que tres lados abiertos delatan el cuarto.
help-rivals-title = Lee a tus rivales
help-rivals = Ves sus tiradas y dónde terminan, nunca sus rutas. Quien sacó un 5 y avanzó 2 probablemente chocó ahí con un muro. Quien avanzó los 5 encontró un camino libre.
help-swap-title = Roba un sitio
help-swap = En vez de caminar, gasta un cambio con un rival al alcance de tu tirada. Te quedas con la casilla donde termine su recorrido, y tu rival, con la tuya.
help-devil-title = Cuidado con el Diablo
help-devil = Ve todos los muros, pero es lento, y sus pasos te muestran el camino. En cada ronda pone un lazo en una casilla: si tu recorrido termina ahí, él gana pasos y tú pierdes uno. O bien lanza una ilusión, un muro falso que dura una ronda, en un borde que las runas no demuestren abierto. No puede lanzarlas en la tenue zona dorada que él ve junto a la salida.
help-runes-title = Lee las runas
help-runes = Una runa cuenta los muros que rodean su casilla. El contorno del tablero no cuenta. Las runas despiertan para todos cuando se acerca un alma, y nunca mienten.
help-example = A1 es un 0: sus dos lados están abiertos. A2 es un 2: sus otros dos lados son muros. Así B2 ya tiene su 1, y el resto de B2 está abierto.

help-controls = Controles
help-step-keys = Flechas, { $keys }
help-step = añadir un paso
help-plan-keys = Clic, arrastrar
help-plan = planear la ruta
help-undo = quitar un paso
help-seal = sellar la jugada
help-swap-effect = cambiar
help-pencil-keys = Clic o arrastre derecho
help-pencil = marcar bordes
help-rune-keys = { $key }, o clic derecho en runa
help-rune = marcar lo que resuelve, o poner el lazo
help-rub-out = borrar la última marca
help-assist = que las marcas fáciles se hagan solas
help-mark = lápiz o ilusión
help-study-keys = { $key }, o señalar
help-study = estudiar a un rival
help-hint = pista, si juegas a solas
help-zoom-keys = Rueda, + y −
help-zoom = ampliar un tablero grande
help-back = volver, o pausa

help-welcome =
    «Seis almas, una salida.
    Adelante, por favor».
