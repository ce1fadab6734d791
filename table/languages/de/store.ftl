store-unwritable = „{ $path }“ lässt sich nicht schreiben ({ $why })
store-busy = ein anderes Fenster schreibt gerade „{ $path }“
store-unlocked = die Dateien in „{ $path }“ lassen sich nicht sperren ({ $why })
store-in-use = dieses Spiel ist in einem anderen Fenster von Teufelslabyrinth offen, also spiel oder schließ es dort
store-maze-unread = { $name } lässt sich nicht lesen – { $why }
store-maze-unusable = { $name } lässt sich nicht verwenden – { $why }
store-maze-unwritten = { $name } lässt sich nicht schreiben – { $why }

store-file = „{ $path }“
store-it = die Datei
store-missing = { $file } existiert nicht
store-unread = { $file } lässt sich nicht lesen ({ $why })
store-named-pipe = { $file } ist eine benannte Pipe, keine gewöhnliche Datei
store-empty = { $file } ist leer
store-foreign = { $kind ->
    [save] { $file } ist kein Spielstand von Teufelslabyrinth
    [profile] { $file } ist kein Profil von Teufelslabyrinth
   *[other] { $file } ist keine passende Datei von Teufelslabyrinth
}
store-newer = { $file } stammt aus einer neueren Version des Spiels (Format { $format }), also aktualisiere das Spiel
store-damaged = { $file } ist abgeschnitten oder beschädigt
store-impossible = { $file } enthält etwas Unmögliches ({ $what })
store-holds-nameless = eine Person ohne Namen
store-holds-stars = mehr als drei Sterne
store-holds-long-race = ein zu langes Rennen
store-holds-rating = eine Wertung, die es an keinem Tisch gibt
store-holds-good-orders = mehr gute Züge als Züge
store-holds-early-mistake = einen Fehler in einem nicht beendeten Spiel
store-holds-nobodys-mistake = einen Fehler, den niemand gemacht hat
store-holds-other-code = den Code eines anderen Rätsels
store-holds-riddle-edge = eine Kante außerhalb des Bretts
store-holds-way = einen Weg außerhalb des Bretts
store-holds-rune = eine Rune außerhalb des Bretts
store-holds-order = einen Zug, der nichts bedeutet
store-holds-no-devil = eine Illusion oder Schlinge ohne Teufel
store-holds-edge = eine Kante außerhalb des Bretts
store-holds-walls = Wände für ein Brett anderer Größe
store-holds-edge-kind = eine Kante unbekannter Art
store-holds-score = einen Punktestand für andere Plätze
store-holds-guest = einen Gast auf einem fremden Platz
store-holds-evening = einen Abend, den es nicht geben kann
store-holds-setting = eine Einstellung, die diese Version nicht hat
store-holds-nobody = niemanden
store-holds-unfinished = ein Spiel, das nicht vorbei ist
store-holds-too-much = über 8 MB, mehr als ein ganzes Spielerleben

store-settings-unread = settings.toml lässt sich nicht lesen ({ $why })
store-settings-empty = settings.toml ist leer
store-settings-foreign = settings.toml ist keine TOML-Datei
store-settings-newer = settings.toml stammt aus einer neueren Version des Spiels
store-settings-large = settings.toml hat über 1 MiB
store-settings-encoding = settings.toml ist nicht als UTF-8 gespeichert
store-settings-line = settings.toml, Zeile { $line }: { $why }
store-settings-left-out = { $setting } wird übergangen, denn { $why }
store-settings-left-out-somewhere = settings.toml: { $setting } wird übergangen, denn { $why }
store-settings-key-taken = die Taste { $key } ist schon belegt
store-settings-key = eine Taste ist ein Buchstabe, eine Ziffer oder eine von diesen: { $names }
store-settings-number = erwartet wird eine ganze Zahl von { $lowest } bis { $highest }
store-settings-colour = eine Farbe schreibt man so: "#ff7a33"
store-settings-no-setting = { $count ->
    [1] es gibt keine Einstellung { $name }, nur { $known }
    [2] es gibt keine Einstellung { $name }, nur { $known }
   *[other] es gibt keine Einstellung { $name }, nur diese: { $known }
}
store-settings-no-choice = { $count ->
    [1] { $name } gibt es nicht, nur { $known }
    [2] { $name } gibt es nicht, nur { $known }
   *[other] { $name } gibt es nicht, nur diese: { $known }
}
