lobby-not-ready = Nicht bereit
lobby-leave = Tisch verlassen
lobby-ready = Bereit
lobby-start = Starten
lobby-begin = Rennen starten
lobby-move = Umsetzen
lobby-move-hint = Auf einen anderen Platz
lobby-stay = Bleiben
lobby-move-here = Hierher
lobby-send-away = Wegschicken
lobby-give-seat = Platz geben
lobby-make-room = Platz machen
lobby-only-watch = Nur zusehen
lobby-sit-here = Hier sitzen
lobby-stand-up = Aufstehen
lobby-stand-up-hint = Den Platz räumen und zusehen

lobby-preset = { $name }. { $blurb }
lobby-own-rules = Eigene Regeln des Gastgebers, auf { $width } × { $height } Feldern.
lobby-board = Das Brett misst { $width } × { $height }.
lobby-timer = { $seconds ->
   *[other] Du hast { $seconds } Sekunden pro Runde.
}

lobby-empty-seat = Leerer Platz
lobby-free = frei
lobby-free-or-bot = frei, sonst ein Bot
lobby-awaits-guest = wartet auf einen Gast
lobby-away = offline
lobby-stood-in = offline, wird vertreten
lobby-is-ready = bereit
lobby-is-unready = noch nicht bereit
lobby-guest = Gast
lobby-at-host = am Computer des Gastgebers
lobby-at-screen = an diesem Gerät
lobby-bot = Bot
lobby-manages = leitet den Tisch
lobby-lantern = Laterne
lobby-watching = schaut zu
lobby-awaits-seat = wartet auf einen Platz
lobby-claims-seat = will den Platz zurück
lobby-plays-next = im nächsten Spiel
lobby-plays-next-ready = im nächsten Spiel · bereit
lobby-handicap = { $steps ->
    [one] { $signed } Schritt
   *[other] { $signed } Schritte
}

lobby-play-match = Turnier spielen
lobby-play-match-hint = Alle sind einmal der Teufel, die meisten Punkte gewinnen
lobby-call-off = Turnier abbrechen
lobby-new-evening = Neuer Abend
lobby-new-evening-hint = Alle Punkte gehen auf 0 zurück
lobby-match-won = { GENDER($who) ->
    [you] { $who } gewinnst das Turnier
   *[other] { $who } gewinnt das Turnier
}
lobby-match-shared = Der Turniersieg geht an { FORM($one, "acc") } und { FORM($other, "acc") }
lobby-match-drawn = Turnier unentschieden
lobby-podium = { $verdict }: { $places }.
lobby-place = { $points ->
    [0] { $rank } { $who }, keine Punkte
    [one] { $rank } { $who }, { $points } Punkt
   *[other] { $rank } { $who }, { $points } Punkte
}
lobby-places = { $before }; { $next }
lobby-evening = Die Punkte des Abends: { $scores }.
lobby-match-begins = { $games ->
   *[other] Ein Turnier über { $games } Spiele, mit einem Punkt pro geschlagenem Gegner.
}
lobby-match-stands = Turnier, nach Spiel { $played } von { $games }: { $scores }.
lobby-next-devil = { GENDER($who) ->
    [you] { $who } bist als Nächstes der Teufel.
   *[other] { $who } ist als Nächstes der Teufel.
}
lobby-match-needs-devil = Es wartet auf ein Spiel mit Teufel.
lobby-game = Spiel { $game } von { $games }
lobby-game-scores = Spiel { $game } von { $games }: { $scores }
lobby-score = { $who } { $points }
