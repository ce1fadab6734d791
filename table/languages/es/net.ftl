net-table-at = La mesa en { $address }
net-table-of = Mesa de { $host }
net-table-other-version = otra versión del juego
net-table-under-way = en juego
net-table-full = llena
net-table-seats = asientos libres: { $vacant } de { $seats }
net-table-password = { $state }, contraseña

net-bad-invite = la invitación está incompleta o dañada; vuelve a copiarla entera
net-bad-port = un puerto es un número entero de 1 a 65535
net-bad-address = debe ser una invitación, o una dirección como 192.168.1.20 o 192.168.1.20:26660

net-no-such-name = no se encontró ningún dispositivo llamado «{ $name }»; revisa la dirección
net-no-answer = nadie respondió en { $address }; comprueba la dirección, que la mesa esté abierta y que el firewall del anfitrión permita el puerto UDP { $port }
net-not-this-game = lo que respondió en { $address } no es El Laberinto del Diablo; revisa la dirección
net-wrong-host = el anfitrión de { $address } no es el que hizo la invitación; pide una nueva
net-crowded = el anfitrión no admite más conexiones; inténtalo de nuevo en un momento
net-version = el anfitrión usa la versión { $theirs } del protocolo y este juego, la { $ours }; actualiza el más antiguo de los dos
net-nonsense = el anfitrión envió algo sin sentido ({ $why }); pide que reinicie el juego
net-lost = se perdió la conexión con el anfitrión
net-ended = la conexión terminó
net-too-long = un mensaje era demasiado largo
driver-no-network = no se puede usar la red ({ $why })
driver-not-admitted = el anfitrión respondió, pero no dejó entrar a nadie; inténtalo de nuevo
driver-seat-not-kept = si este programa se reinicia, el anfitrión tendrá que devolverte el asiento: { $why }

driver-port-in-use = el puerto UDP { $port } está en uso; cierra la otra mesa o elige otro puerto
driver-web-port-in-use = el puerto TCP { $port } está en uso; cierra la otra mesa o elige otro puerto para los teléfonos
driver-cannot-listen = no se pueden recibir conexiones en { $address } ({ $why }); elige otra dirección u otro puerto
driver-cannot-save = { $why }; elige otro lugar para guardar
driver-public-url = la --public-url guardada es incorrecta ({ $why }); vuelve a indicarla

driver-bad-command = exec: lleva un comando con las comillas cerradas, como exec:python3 bot.py
driver-bot-not-started = no se pudo iniciar el bot «{ $program }»: { $why }
driver-bot-exited = el bot se cerró sin responder
driver-bot-slow = { $seconds ->
    [one] el bot tardó más de { $seconds } segundo en responder (¿vacía su búfer de salida?)
   *[other] el bot tardó más de { $seconds } segundos en responder (¿vacía su búfer de salida?)
}
driver-bot-not-found = no se encontró el programa
driver-bot-answered = el bot respondió «{ $line }», pero { $why }
driver-bot-malformed = el bot respondió, pero { $why }
driver-bot-illegal = el bot hizo una jugada no válida
driver-answer-shape = una respuesta es una línea de JSON: { "{\"walk\":\"EESS\"}" } o { "{\"swap\":1}" }
driver-answer-walk = un recorrido solo lleva las letras N, E, S y W
driver-answer-illusion = una ilusión va entre dos casillas del tablero
driver-answer-snare = un lazo es una casilla, como [3,4]
