fault-order-too-many-steps = { $steps ->
    [one] der Lauf ist zu lang, denn diese Runde erlaubt { $steps } Schritt
   *[other] der Lauf ist zu lang, denn diese Runde erlaubt { $steps } Schritte
}
fault-order-no-such-seat = diesen Platz gibt es nicht
fault-order-resigned = wer aufgegeben hat, kann nur stehen bleiben
fault-order-no-swap-token = es ist keine Tauschmarke mehr übrig
fault-order-swap-with-self = niemand kann mit sich selbst tauschen
fault-order-target-resigned = mit jemandem, der aufgegeben hat, kann man nicht tauschen
fault-order-target-is-devil = mit dem Teufel kann man nicht tauschen
fault-order-target-out-of-range = das Ziel ist weiter weg, als der Wurf reicht
fault-order-not-the-devil = nur der Teufel zaubert Illusionen und legt Schlingen, und nur, solange er im Rennen ist
fault-order-no-illusion-left = es ist keine Illusion mehr übrig
fault-order-illusion-misplaced = eine Illusion muss auf einer inneren Kante liegen, die keine Tür und nicht nah an einem Ausgang ist
fault-order-illusion-resting = der Teufel ruht nach jeder Illusion eine Runde
fault-order-illusion-on-sure-edge = die Runen beweisen, dass diese Kante offen ist, also kann dort keine Illusion liegen
fault-order-no-snare = dieses Spiel wird ohne Schlinge gespielt
fault-order-snare-misplaced = eine Schlinge muss auf einem Feld des Bretts liegen, das kein Ausgang ist
fault-order-snare-with-illusion = der Teufel kann nicht in derselben Runde eine Illusion zaubern und eine Schlinge legen

fault-round-illegal = der Zug von Platz { $seat } ist ungültig – { $why }
fault-round-over = das Spiel ist vorbei
fault-round-wrong-count = eine Runde braucht für jeden Platz genau einen Zug und einen Wurf

fault-setting-roll = die Seiten eines Würfels sind ganze Zahlen von 1 bis 12
fault-setting-swap-tokens = ein Platz hat 0 bis 3 Tauschmarken
fault-setting-illusions = der Teufel hat 0 bis 9 Illusionen
fault-setting-handicap = ein Ausgleich ist eine ganze Zahl von -2 bis 3 Schritten
fault-setting-round-limit = das Rundenlimit ist eine ganze Zahl von 1 bis 100000
fault-setting-doors = ein Labyrinth hat 0 bis 12 Türen
fault-setting-rock-share = der Felsanteil liegt zwischen 0.1 und 0.45, mit höchstens zwei Dezimalstellen
fault-setting-pace = das Tempo des Teufels liegt zwischen 0.1 und 6, mit höchstens zwei Dezimalstellen
fault-setting-wall-chance = die Chance auf eine Wand liegt zwischen 0 und 1, mit höchstens zwei Dezimalstellen
fault-setting-rune-chance = die Chance auf eine Rune liegt zwischen 0 und 1, mit höchstens zwei Dezimalstellen
fault-setting-comma = eine Dezimalzahl wird hier mit Punkt geschrieben, nicht mit Komma
fault-setting-die = ein Würfel hat 1 bis 24 Seiten
fault-setting-size = eine Größe hat die Form WIDTHxHEIGHT, von 3x3 bis 64x64
fault-setting-rune-sight = die Runensicht ist eine ganze Zahl von 0 bis 8 oder „all“
fault-strength = ein Bot ist eine Stärke von 0 bis 100 oder eines der Wörter { $names }

fault-seats-count = ein Tisch hat 1 bis 6 Plätze, nicht { $count }
fault-seats-several-devils = höchstens ein Platz darf der Teufel sein
fault-seats-no-mortal = der Teufel braucht mindestens einen Sterblichen als Gegner, also füge einen Platz hinzu

fault-riddle-grade = die Stufe eines Rätsels ist „easy“, „tricky“ oder „hard“
fault-riddle-size = die Größe eines Rätsels reicht von 4x4 bis 12x12
fault-riddle-shape = ein Rätselcode besteht aus E, T oder H, einer Größe, einem Strich und sieben Buchstaben oder Ziffern
fault-riddle-mistyped = ein Zeichen im Code ist vertippt

fault-system-full = der Datenträger ist voll
fault-system-denied = der Zugriff wurde verweigert
fault-system-read-only = der Datenträger ist schreibgeschützt
fault-system-not-found = nicht gefunden
fault-system-folder = das ist ein Ordner
fault-system-no-folder = ein Teil des Pfads ist kein Ordner
fault-system-refused = die Verbindung wurde abgelehnt
fault-system-timed-out = es hat zu lange gedauert
fault-system-in-use = die Adresse ist belegt
fault-system-no-address = dieser Computer hat keine solche Adresse
fault-system-unreachable = das Netzwerk ist nicht erreichbar
