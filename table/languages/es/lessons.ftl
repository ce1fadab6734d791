lesson-walking-title = Caminar y chocar
lesson-walking-blurb = Planea un recorrido y encuentra tu primer muro
lesson-walking-coach-start = Donde no hay runa que ayude, hay que probar suerte. Sacaste un 3: planea tres pasos hacia la salida y sella la jugada.
lesson-walking-coach-later = Tus huellas señalan los bordes que sabes que están abiertos. Sigue hacia la salida.
lesson-walking-coach-bumped = ¡Choque! Los muros son invisibles, y el recorrido termina en el primero. Ahora brilla en tu mapa. Busca cómo rodearlo.
lesson-walking-won = Ya saliste. Arriesgarse puede valer la pena, pero cada choque te cuesta el resto de la tirada, y pone un muro en tu mapa.
lesson-walking-lost = Se acabó el tiempo. Tras un choque, rodea el muro que brilla.

lesson-corners-title = Regla de las esquinas
lesson-corners-blurb = Descubre un muro sin tocarlo
lesson-corners-coach-start = Cada esquina toca al menos un muro. Acabas de rodear una por tres lados, así que el cuarto, el de los ladrillos planos, tiene que ser un muro. Llega a la salida en esta ronda sin cruzarlo.
lesson-corners-won = Bien deducido. El mapa te dibuja esos muros siempre que el laberinto cumple la regla de las esquinas.
lesson-corners-lost = Ese camino dio con un muro, o se quedó corto. Los ladrillos planos cierran el oeste, así que ve primero al sur.

lesson-rivals-title = Leer a un rival
lesson-rivals-blurb = Deja que otros encuentren los muros por ti
lesson-rivals-coach-start = Has visto dos rondas. El Cartógrafo paró dos veces sin agotar su tirada (el signo de exclamación): muros. El Tahúr hizo toda su tirada en línea recta, así que esos bordes están abiertos (el empedrado). Aquí un hándicap suma 3 a tu tirada: llega ya a la salida.
lesson-rivals-won = No encontraste ningún muro, ni te hizo falta. Los rivales te dicen más que tus propios choques.
lesson-rivals-lost = El Cartógrafo paró dos veces antes de tiempo, así que por ahí hay muros. Sigue el empedrado del Tahúr.

lesson-swaps-title = Cambios
lesson-swaps-blurb = Roba la delantera en el momento justo
lesson-swaps-coach-start = El Cartógrafo te lleva demasiada ventaja, pero está al alcance de tu tirada de 4. Pulsa Cambiar y sella la jugada: te quedas con la casilla donde termine su recorrido, y él, con la tuya.
lesson-swaps-coach-later = El Cartógrafo está a punto de salir.
lesson-swaps-coach-swapped = El Cartógrafo caminó, y la casilla es para ti. Ahora cruza la salida.
lesson-swaps-won = ¡Buen robo! Tienes pocos cambios, igual que tus rivales. Gasta los tuyos tarde, y ten cuidado cuando vayas en cabeza.
lesson-swaps-lost = No puedes correr más que el Cartógrafo. Cambia mientras esté al alcance de tu tirada.

lesson-devil-title = El Diablo
lesson-devil-blurb = Duda de sus muros y llega antes a la salida
lesson-devil-coach-start = El Diablo ve todos los muros, pero es lento, y sus pasos te muestran el camino. Corre derecho a la salida y gánale.
lesson-devil-coach-later = Cada paso que da deja empedrado: ese borde está abierto. Mantente por delante.
lesson-devil-coach-doubtful = Chocaste, pero en esa ronda el Diablo lanzó una ilusión: un muro falso que dura una sola ronda. El humo señala un muro que quizá no sea real. Inténtalo otra vez.
lesson-devil-won = Salvaste tu alma. Tiene pocas ilusiones, y ninguna sirve donde las runas demuestran el camino. Ya puedes bajar al primer círculo.
lesson-devil-lost = Una ilusión dura una sola ronda. Vuelve a tantear un muro dudoso cuando el rodeo sea largo.

lesson-zeros-title = Ceros
lesson-zeros-blurb = Ve por donde no puede haber muros
lesson-zeros-coach-start = Los muros son invisibles, pero cada runa cuenta los que rodean su casilla; el contorno no cuenta. Por eso, todos los lados de un 0 están abiertos. Traza cuatro pasos hasta la salida dorada, casilla a casilla o con las flechas, siempre por un lado de un 0. Luego sella la jugada.
lesson-zeros-won = Ni un choque, y no fue suerte. Busca primero los ceros, en cada enigma y en cada carrera.
lesson-zeros-lost = Cada paso del camino seguro sale de un 0 o entra en uno. Baja hasta el primero y sigue de lado hasta el segundo.

lesson-dodging-title = Esquivar un cambio
lesson-dodging-blurb = Deja al ladrón sin botín
lesson-dodging-coach-start = Vas en cabeza, pero esta tirada no llega a la salida, y el Cartógrafo está a punto de cambiar contigo. Se quedará con la casilla donde termine tu recorrido. Que sea mala: retrocede.
lesson-dodging-coach-later = Tienes su casilla, y él ya gastó su cambio. Corre a la salida.
lesson-dodging-won = Pagó un cambio para ir hacia atrás. Fuera del alcance de un rival estás a salvo; dentro, ponte donde no valga la pena.
lesson-dodging-lost = Él se queda con la casilla donde termina tu recorrido, y tú, con la suya. Así que termínalo detrás de él.

lesson-key-title = La llave
lesson-key-blurb = Detente para llegar antes
lesson-key-coach-start = El rodeo es demasiado largo, y la puerta está cerrada. Para recoger la llave, termina un recorrido sobre ella, aunque pierdas parte de la tirada.
lesson-key-coach-later = Con llave, cruza la puerta sin más. Sin llave, es un muro.
lesson-key-won = Un solo paso, y te ahorró cinco. Cada llave abre la puerta cerrada una vez, y hay llaves para todos.
lesson-key-lost = Pasar por encima de la llave no basta. Termina tu primer recorrido sobre ella.

lesson-chain-title = Una runa lleva a otra
lesson-chain-blurb = Halla un muro, y así un camino
lesson-chain-coach-start = Aquí no basta con los ceros. ¿Dónde tiene que estar el muro del 1 que pisas? La runa del otro lado también cuenta ese muro, y un 1 que ya tiene el suyo está abierto por los demás lados. Llega a la salida en un solo recorrido.
lesson-chain-won = Un muro que nunca tocaste te mostró el camino. Ese es todo el arte: cada runa resuelve la siguiente.
lesson-chain-lost = El 1 del inicio está abierto al sur, así que su muro está al este. Ese es el único muro del siguiente 1, así que sube pasando por ese 1.

lesson-snare-title = El lazo
lesson-snare-blurb = Piensa como un mortal, y anticípate
lesson-snare-coach-start = Eres el Diablo: ves los muros y tu recorrido se traza solo, pero vas demasiado despacio. La Peregrina tiene 3 pasos y solo confía en los ceros. Elige la casilla donde terminará su recorrido, para poner ahí tu lazo. Luego sella.
lesson-snare-coach-later = Una captura te da en pasos extra la mitad de su tirada, redondeada hacia arriba, y a ella le cuesta uno. Corre a la salida.
lesson-snare-won = Le leíste el pensamiento, y valió la pena. Recuérdalo cuando seas mortal: la casilla obvia es la que él adivina.
lesson-snare-lost = Ella da los tres pasos, y solo por donde un 0 demuestra el camino: hacia abajo y luego de lado. Pon el lazo en la tercera casilla.
