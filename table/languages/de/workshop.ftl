workshop-title = Werkstatt
workshop-generate = Erzeugen
workshop-another = Neues Labyrinth
workshop-watch = Beim Bau zusehen
workshop-clear = Leeren
workshop-clear-hint = Alle Wände und Türen entfernen
workshop-keep = Ablage
workshop-covered = „Rückg.“ holt das Labyrinth zurück, das du bearbeitet hast.
workshop-play = Spielen
workshop-play-devil = Als Teufel spielen
workshop-play-devil-hint = Wer es gebaut hat, kennt den Weg, wie der Teufel
workshop-play-title = Dein Labyrinth
workshop-leave-ask = Werkstatt verlassen?
workshop-leave-note = Das bearbeitete Labyrinth ist nicht gespeichert.
workshop-stay = Weiterbauen
workshop-leave-yes = Ja, verlassen

workshop-tool-wall = Wand
workshop-tool-door = Tür
workshop-tool-lock = Schloss
workshop-tool-start = Start
workshop-tool-exit = Tor
workshop-tool-key = Schlüssel
workshop-undo = Rückg.
workshop-undo-keys = Strg+Z
workshop-redo = Wieder
workshop-redo-keys = Strg+Y
workshop-runes = Runen
workshop-runes-hint = Setzt eine Rune auf jedes Feld, hier und beim Spielen
workshop-board = Labyrinth

workshop-unplayable = Nicht spielbar – { $cause }.
workshop-shortest = { $steps ->
    [0] Kürzester Weg: keine Schritte
    [one] Kürzester Weg: { $steps } Schritt
   *[other] Kürzester Weg: { $steps } Schritte
}
workshop-difficulty = Schwierigkeit: { $rounds } Runden
workshop-measuring = Schwierigkeit: … Runden
workshop-corners-hold = Eckenregel gilt
workshop-corners-broken = Eckenregel verletzt

workshop-stage-strew = Wände werden zufällig verstreut
workshop-stage-connect = Jedes Feld bekommt einen Zugang
workshop-stage-corners = Jede leere Ecke bekommt eine Wand
workshop-stage-carve = Gänge werden gegraben, aus Sackgassen geht es zurück
workshop-stage-noise = Zufallshöhen
workshop-stage-blur = Glätten
workshop-stage-rock = Die Höhen werden zu Fels
workshop-stage-flood = Die größte Höhle wird geflutet
workshop-stage-enclose = Der Fels wird ummauert
workshop-stage-ends = Start und Ausgang werden gesetzt
workshop-stage-doors = Türen kommen dorthin, wo sie am meisten Weg sparen

workshop-usual-name = mein Labyrinth
workshop-save = Sichern
workshop-open = Öffnen …
workshop-open-title = Labyrinth laden
workshop-open-about = Blockgrafik mit # für Wände, oder Pfosten und Striche wie bei Micromouse-Wettbewerben.
workshop-name-taken = Ein anderes Labyrinth heißt schon so. Sichere noch mal, um es zu ersetzen.
workshop-saved = Liegt in { $path }
workshop-failed = Tut mir leid, { $cause }.
workshop-note = Übrigens – { $notice }.

workshop-notice-no-doors = dieses Labyrinth hat keine Türen, weil keine seiner Wände zwei freie Felder trennt
workshop-notice-doors = dieses Labyrinth hat { $placed } von { $wanted } Türen, weil keine weitere Wand zwei freie Felder trennt
workshop-notice-start = es ist kein Start markiert, also wurde er auf { $cell } gesetzt
workshop-notice-exit = es ist kein Ausgang markiert, also wurde er auf { $cell } gesetzt
workshop-notice-key = es ist kein Schlüssel markiert, also wurde er auf { $cell } gelegt
workshop-notice-tiles = jedes Zeichen wurde als ein Feld gelesen, mit „#“ für Fels
workshop-notice-rim = im Rand wurden Lücken geschlossen, die weder Start noch Ausgang sind
workshop-notice-several = die Datei enthält mehrere Labyrinthe, und nur das ab Zeile { $line } wurde gelesen

picker-up = Hoch
picker-up-hint = Der übergeordnete Ordner
picker-path-hint = Datei oder Ordner
picker-open = Öffnen
