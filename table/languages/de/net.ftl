net-table-at = Der Tisch auf { $address }
net-table-of = Tisch von { $host }
net-table-other-version = andere Version des Spiels
net-table-under-way = Spiel läuft
net-table-full = voll
net-table-seats = { $vacant } von { $seats } Plätzen frei
net-table-password = { $state }, Passwort

net-bad-invite = die Einladung ist unvollständig oder beschädigt, also kopiere sie noch mal ganz
net-bad-port = ein Port ist eine ganze Zahl von 1 bis 65535
net-bad-address = erwartet wird eine Einladung oder eine Adresse wie 192.168.1.20 oder 192.168.1.20:26660

net-no-such-name = es wurde kein Computer namens „{ $name }“ gefunden, also prüfe die Adresse
net-no-answer = unter { $address } antwortet nichts, also prüfe die Adresse, ob der Tisch eröffnet ist und ob die Firewall des Gastgebers UDP-Port { $port } durchlässt
net-not-this-game = was unter { $address } antwortet, ist nicht Teufelslabyrinth, also prüfe die Adresse
net-wrong-host = die Einladung stammt nicht vom Gastgeber unter { $address }, also bitte um eine neue
net-crowded = der Gastgeber hat zu viele Verbindungen, also versuch es gleich noch mal
net-version = der Gastgeber nutzt Protokollversion { $theirs } und dieses Spiel Version { $ours }, also aktualisiere die ältere
net-nonsense = der Gastgeber hat etwas Unsinniges gesendet ({ $why }), also bitte ihn um einen Neustart
net-lost = die Verbindung zum Gastgeber ist abgerissen
net-ended = die Verbindung wurde beendet
net-too-long = eine Nachricht war zu lang
driver-no-network = das Netzwerk lässt sich nicht nutzen ({ $why })
driver-not-admitted = der Gastgeber hat geantwortet, aber niemanden eingelassen, also versuch es noch mal
driver-seat-not-kept = nach einem Neustart dieses Programms muss dir der Gastgeber deinen Platz zurückgeben – { $why }

driver-port-in-use = UDP-Port { $port } ist belegt, also schließ den anderen Tisch oder wähle einen anderen Port
driver-web-port-in-use = TCP-Port { $port } ist belegt, also schließ den anderen Tisch oder wähle für Handys einen anderen Port
driver-cannot-listen = auf { $address } ist kein Empfang möglich ({ $why }), also wähle eine andere Adresse oder einen anderen Port
driver-cannot-save = { $why }, also wähle einen anderen Ort für den Spielstand
driver-public-url = die gespeicherte --public-url ist falsch ({ $why }), also gib sie neu an

driver-bad-command = exec: braucht einen Befehl mit geschlossenen Anführungszeichen, etwa exec:python3 bot.py
driver-bot-not-started = der Bot „{ $program }“ ließ sich nicht starten – { $why }
driver-bot-exited = der Bot hat sich ohne Antwort beendet
driver-bot-slow = { $seconds ->
    [one] der Bot hat über { $seconds } Sekunde für die Antwort gebraucht (leert er seinen Ausgabepuffer?)
   *[other] der Bot hat über { $seconds } Sekunden für die Antwort gebraucht (leert er seinen Ausgabepuffer?)
}
driver-bot-not-found = das Programm wurde nicht gefunden
driver-bot-answered = der Bot hat „{ $line }“ geantwortet, aber { $why }
driver-bot-malformed = der Bot hat geantwortet, aber { $why }
driver-bot-illegal = der Bot hat einen ungültigen Zug gemacht
driver-answer-shape = eine Antwort ist eine Zeile JSON, entweder { "{\"walk\":\"EESS\"}" } oder { "{\"swap\":1}" }
driver-answer-walk = ein Lauf besteht nur aus den Buchstaben N, E, S und W
driver-answer-illusion = eine Illusion liegt zwischen zwei Feldern des Bretts
driver-answer-snare = eine Schlinge ist ein Feld, etwa [3,4]
