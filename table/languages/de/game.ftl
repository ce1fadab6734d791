game-no-challenge = Diese Aufgabe gibt es nicht.
game-building = Der Teufel baut sein Labyrinth …
game-left = Du hast den Tisch verlassen

game-menu = Menü
game-menu-hint = Pause (Esc)
game-aim-met = erfüllt
game-badge-wins = { $count ->
    [one] Sieg
   *[other] Siege
}
game-badge-points = { $count ->
    [one] Punkt
   *[other] Punkte
}
game-step-north = Nach Norden
game-step-east = Nach Osten
game-step-south = Nach Süden
game-step-west = Nach Westen
game-swap-with = mit { FORM($soul, "dat") }
game-zoom-in = Vergrößern (+ oder Mausrad)
game-zoom-out = Verkleinern (− oder Mausrad)
game-log-empty = Hier erscheint jeder Zug.
game-log-last = Vorige Runde
game-devil-watching = schaut nur zu

game-chat-open = Sag etwas ({ $key })
game-chat-hint = Enter sendet, Esc schließt
game-chat-speaker = { $name }:{ " " }

game-code-hint = Zum Beitreten per Handy (F2)
game-code = Code
pause-paused = Pause

party-code-title = Per Handy spielen
party-unreachable = Kein Handy erreicht diese Adresse
party-scan-password = Scannen oder öffnen, Passwort erfragen
party-scan = Scannen oder öffnen
party-code = Code { $code }
party-latecomers = Wer mitspielt, bekommt seinen Platz zurück. Wer neu ist, schaut bis zum nächsten Spiel zu.

party-table = Der Tisch
party-lobby = Lobby
party-game = Das Spiel
party-invite = Die Einladung
party-souls = Die Seelen
party-chat = Chat
party-spectators = Zuschauer
party-evening = Der Abend
party-back-to-game = Zurück zum Spiel
party-enlarge = Code vergrößern
party-copy = Einladung kopieren
party-copied = Kopiert
party-leave = Gehen
party-change = Tisch ändern
party-how-to-join = Freunde drücken „Beitreten“ und wählen diesen Tisch oder geben seine Adresse ein.
party-need-code = Aus einem anderen Netzwerk brauchen sie den Code { $code }.
party-need-password = Sie brauchen dein Passwort.

party-game-name = Teufelslabyrinth
party-motto = „Nur herein. Platz ist immer.“
party-watching = Zuschauer: { $names }
party-guests = Gäste
party-guests-hint = Gäste umsetzen oder wegschicken, Einladung und Chat

pause-goes-on = Es geht weiter
pause-rules = Dieses Spiel
pause-resume = Weiter
pause-help = Anleitung
pause-settings = Optionen
pause-resign = Aufgeben
pause-leave = Spiel verlassen
pause-stay = Weiterspielen
pause-resign-ask = Aufgeben?
pause-resign-yes = Ja, aufgeben
pause-resign-you = Du verlässt das Rennen endgültig.
pause-resign-who = { GENDER($who) ->
   *[other] { $who } verlässt das Rennen endgültig.
}
pause-leave-ask = Spiel verlassen?
pause-leave-yes = Ja, verlassen
pause-leave-unsaved = Es ließ sich nicht speichern. Die letzten Runden können verloren gehen.
pause-leave-host = Es ist gespeichert. Deine Gäste warten, bis du „Fortsetzen“ drückst.
pause-leave-guest = Dein Platz bleibt dir, „Fortsetzen“ bringt dich zurück. Niemand wartet: Eine Vertretung spielt.
pause-leave-spectator = Das Rennen geht ohne dich weiter.
pause-leave-unplayed = Es wurde noch keine Runde gespielt.
pause-leave-daily = Es ist gespeichert und wartet unter „Heute“ auf dich.
pause-leave-saved = Es ist gespeichert, „Fortsetzen“ holt es zurück.
pause-leave-abandoned = Dieses Rennen wird abgebrochen.
