setting-size-label = Tamaño
setting-size-hint = En casillas

setting-style-label = Estilo
setting-style-hint = Muros sueltos, pasillos sinuosos o campo abierto entre rocas
setting-style-choice-scatter = Disperso
setting-style-choice-corridors = Pasillos
setting-style-choice-caves = Cuevas

setting-walls-label = Muros
setting-walls-hint = La probabilidad de que un borde empiece como muro

setting-corner-rule-label = Regla esquinas
setting-corner-rule-hint = Cada esquina interior toca al menos un muro
setting-corner-rule-choice-on = Sí
setting-corner-rule-choice-off = No

setting-rock-label = Roca
setting-rock-hint = La proporción de casillas que empiezan como roca

setting-doors-label = Puertas
setting-doors-hint = Atajos visibles. La primera está cerrada y necesita la llave

setting-difficulty-label = Dificultad
setting-difficulty-hint = Se crean varios laberintos, un bot los cronometra y se elige uno
setting-difficulty-choice-easy = Fácil
setting-difficulty-choice-normal = Normal
setting-difficulty-choice-hard = Difícil
setting-difficulty-choice-any = Libre

setting-exit-label = Salida
setting-exit-hint = Dónde está la salida
setting-exit-choice-usual = Al fondo
setting-exit-choice-centre = Centro
setting-exit-choice-far = Al azar

setting-die-label = Dado
setting-die-hint = Las caras, cada una de 1 a 12. Con una sola cara no hay azar

setting-swaps-label = Cambios
setting-swaps-hint = Cada uno sirve para cambiar de sitio con un rival, una vez

setting-swap-range-label = Alcance
setting-swap-range-hint = A qué distancia puede estar el rival de un cambio
setting-swap-range-choice-roll = Tu tirada
setting-swap-range-choice-any = Sin límite

setting-swap-devil-label = Cambiar con él
setting-swap-devil-hint = Si un mortal puede elegir al Diablo para un cambio
setting-swap-devil-choice-off = Nunca
setting-swap-devil-choice-on = Se puede

setting-bump-label = Tras un choque
setting-bump-hint = Adónde va un peón cuando choca con un muro
setting-bump-choice-stop = Se queda ahí
setting-bump-choice-restart = Vuelve al inicio

setting-devil-pace-label = Ritmo
setting-devil-pace-hint = Sus pasos por ronda, en promedio

setting-illusions-label = Ilusiones
setting-illusions-hint = Cada una es un muro falso durante una ronda

setting-round-limit-label = Tope de rondas
setting-round-limit-hint = Tras esta ronda, gana el peón más cercano a la salida

setting-runes-label = Runas
setting-runes-hint = La probabilidad de que una casilla tenga runa, que cuenta los muros que la rodean

setting-rune-sight-label = Vista de runas
setting-rune-sight-hint = A cuántos pasos de un mortal despierta una runa, haya muros o no
setting-rune-sight-value-all = todo

setting-illusion-rest-label = Tras lanzar
setting-illusion-rest-hint = Si debe descansar una ronda tras cada ilusión
setting-illusion-rest-choice-on = Descansa
setting-illusion-rest-choice-off = Sigue

setting-snare-label = El lazo
setting-snare-hint = Si adivina dónde termina un recorrido, él gana pasos y el mortal pierde uno
setting-snare-choice-on = Lo pone
setting-snare-choice-off = Sin lazo

setting-sure-runes-label = Lo demostrado
setting-sure-runes-hint = Si un borde que las runas demuestran abierto está a salvo de sus ilusiones
setting-sure-runes-choice-on = A salvo
setting-sure-runes-choice-off = Expuesto

setting-team-label = Se gana
setting-team-hint = Si ganan todos los mortales cuando gana uno
setting-team-choice-off = A solas
setting-team-choice-on = En equipo

setting-shared-map-label = Mapas
setting-shared-map-hint = Si los mortales conocen los recorridos de los demás, jueguen donde jueguen
setting-shared-map-choice-off = Propios
setting-shared-map-choice-on = Comunes
