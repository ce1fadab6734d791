form-streak = Serie
form-no-streak = Entzünde eine Kerze in „Heute“
form-rating = Wertung
form-rating-devil = Wertung als Teufel
form-no-rating = Beende ein Spiel gegen Bots
form-accuracy = Genauigkeit
form-no-accuracy = Beende ein Spiel ohne Tipp
form-best-streak = { $days ->
    [one] Dein Rekord: { $days } Tag
   *[other] Dein Rekord: { $days } Tage
}
form-percent = { $percent } %
form-games = { $games ->
    [one] Aus { $games } Spiel
   *[other] Aus { $games } Spielen
}
rating-guess = Erst eine Schätzung
rating-settling = Schwankt noch
rating-settled = Stabil

form-practise-lesson = Üben: zur Lektion
form-practise-orders = { $count ->
    [one] Üben: { $count } Zug neu versuchen
   *[other] Üben: { $count } Züge neu versuchen
}
form-cost = { $rounds ->
    [one] Das hat dich zuletzt { $rounds } Runde gekostet.
   *[other] Das hat dich zuletzt { $rounds } Runden gekostet.
}
form-new-best = Dein Rekord! Meist { $usual }
form-times = Rekord { $best }, meist { $usual }
form-weakness = Deine teuerste Schwäche

rating-title = Deine Wertung
rating-as-mortal = Als Sterblicher
rating-as-devil = Als Teufel
rating-play = Gegen die KI
rating-none-mortal = Beende als Sterblicher ein Spiel gegen Bots, ohne Tipp, um eine Wertung zu bekommen.
rating-none-devil = Beende als Teufel ein Spiel gegen Bots, ohne Tipp, um eine Wertung zu bekommen.
rating-title-of = Deine Wertung: { $who }
rating-even = Auf Augenhöhe: Stärke { $strength }
rating-devil = Teufel { $strength }
rating-games = { $games ->
    [one] nach { $games } Spiel
   *[other] nach { $games } Spielen
}

records-against-ai = Gegen die KI
records-notch = Die Kerbe zeigt den fairen Anteil an Siegen.
records-what-counts = Es zählen nur Spiele eines Sterblichen gegen Bots, keine Übungen.
records-rush = Sprint
records-invisible = Unsichtbare Wände
records-visible = Sichtbare Wände
records-mazes = { $mazes ->
    [one] { $mazes } Labyrinth
   *[other] { $mazes } Labyrinthe
}
records-wins = { $wins } von { $games }
records-company = Mit anderen
records-company-note = Ein Punkt pro geschlagenem Gegner. Übungen zählen nicht.
records-career = Siege: { $wins } von { $games } · { $points }

records-title = Chronik
records-reading = Das Buch der Verdammten öffnet sich …
records-review = Analyse
records-copied = Kopiert
records-copy-seed = Seed kopieren
records-copy-command = Befehl kopieren
records-games = Beendete Spiele
records-none = Noch keine. Spiel eins zu Ende, und ich trage es in mein Buch ein, zum Analysieren und Teilen.
records-tag-challenge = eine Aufgabe
records-tag-hints = Übung: Tipps
records-tag-drawn = Übung: eigenes Labyrinth
records-tag-day = Rennen des Tages
records-tag-seed = Übung: Seed bekannt
records-count = { $count ->
    [one] { $count } beendetes Spiel
   *[other] { $count } beendete Spiele
}
records-chosen = Beendete Spiele: { $place } von { $count }
records-won = { GENDER($who) ->
    [you] { $who } hast in Runde { $round } gewonnen
    [plural] Sieg in Runde { $round } für { FORM($who, "acc") }
   *[other] { $who } gewann in Runde { $round }
}
records-nobody-won = Niemand gewann in Runde { $round }
records-board = { $width } × { $height }: { $names }
records-caves = { $width } × { $height }, Höhlen: { $names }
records-corridors = { $width } × { $height }, Gänge: { $names }
records-left-alone = { $why }. Die Datei bleibt, wie sie ist.
records-this-file = Diese Datei
