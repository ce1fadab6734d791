site-title = Teufelslabyrinth
site-continue = Fortsetzen
site-continue-hint = Dein Spiel wartet auf dich
site-descent = Der Abstieg
site-descent-hint = Spielend lernen, in neun Kreisen
site-against-ai = Gegen die KI
site-against-ai-hint = Häng den Teufel ab
site-today = Heute
site-today-hint = Ein Rätsel, ein Rennen
site-riddles = Rätsel
site-riddles-hint = Beweise den Weg
site-hot-seat = Reihum
site-hot-seat-hint = Freunde an einem Gerät
site-records = Chronik
site-records-hint = Beendete Spiele und Ergebnisse

site-dead-end = Hier ist nichts
site-dead-end-devil = Schon eine Sackgasse, und du bist noch nicht einmal drin.
site-go-home = Zur Startseite
site-link-cut = Der Link ist abgeschnitten oder verändert. Lass ihn dir noch mal geben und kopiere ihn ganz.
site-link-unknown = Der Link nennt nichts, was diese Version des Spiels kennt.
site-link-no-date = Das Datum im Link gibt es nicht.
site-not-at-one-screen = Dieses Spiel lässt sich nicht an einem Bildschirm spielen.
site-not-yet = Dieser Tag hat hier noch nicht begonnen. Öffne den Link, wenn es so weit ist.

site-solved-in = { $stars } in { $time }
site-day-riddle-hint = { $riddle }. Beweise einen Weg und geh ihn.
site-day-race-hint = { $par ->
    [one] Par: { $par } Runde. Ein Versuch, gleiche Würfe für alle.
   *[other] Par: { $par } Runden. Ein Versuch, gleiche Würfe für alle.
}
site-chances = Zweite Chancen ({ $count })
site-chances-hint = Mach deine eigenen Fehler wieder gut
site-day-riddle = Das Rätsel
site-day-race = Das Rennen
site-day-before = Voriger Tag
site-day-after = Nächster Tag
site-share-result = Ergebnis teilen
site-friends-day = Ein geteilter Tag
site-friends-day-devil = Das kannst du doch gewiss besser.
site-play-day = Diesen Tag spielen

site-circles = Die Kreise
site-riddle-side = Felder je Seite
site-riddle-code = Mit Code
site-riddle-open = Öffnen
site-riddles-unfinished = Angefangen
site-riddle-new = Neues Rätsel
site-riddle-bad-code = Der Code passt nicht – { $cause }.
site-riddle-track = Spur
site-riddle-track-hint = Die passenden Wege, Spur für Spur
site-riddle-undo = Rückg.
site-riddle-walk = Loslaufen
site-riddle-next = Nächstes Rätsel
site-riddle-continue = Weiter
site-riddle-share = Rätsel teilen
site-riddle-relight = Kerzen neu anzünden
site-candles = { $count ->
    [0] keine Kerzen
    [one] { $count } Kerze
   *[other] { $count } Kerzen
}
site-labelled = { $label }: { $words }

site-review = Analyse
site-review-chart = Schritte bis zum Tor, Runde für Runde
site-share-race-note = Wer den Link öffnet, bekommt dasselbe Labyrinth, dieselben Würfe und Gegner.
site-share-race = Rennen teilen
site-share-race-refused = Nur Rennen einer fertigen Variante lassen sich teilen. Das Rennen des Tages teilst du in „Heute“.
site-proof-step = { $title }. { $sentence }

site-people = Personen
site-who-is-devil = Wer ist der Teufel?
site-devil-ai = Die KI
site-devil-nobody = Niemand
site-bots = Sterbliche der KI
site-bots-strength = Ihre Stärke
site-devils-strength = Stärke des Teufels
site-preset = Das Spiel
site-start = Starten
site-shared-race = Geteiltes Rennen
site-shared-race-devil = Dasselbe Labyrinth und dieselben Würfe wie beim Absender. Also keine Ausreden.
site-at-table = Am Tisch: { $players }.

site-game-missing = Dieses Spiel ist in diesem Browser nicht gespeichert. Um ein Rennen zu verschicken, nimm „Teilen“ in seiner Analyse.
site-no-challenge = Diese Aufgabe gibt es nicht.
site-challenge = Aufgabe
site-discard = Verwerfen
site-discard-yes = Ja, verwerfen
site-none-unfinished = Kein Spiel ist angefangen.
site-game-file = Die Datei dieses Spiels
site-unfinished = Runde { $round } · { $players }
site-discard-rated = „{ $game }“ in Runde { $round } verwerfen? Das Spiel wird gewertet und zählt dann als Niederlage.
site-discard-unrated = „{ $game }“ in Runde { $round } verwerfen? Das Spiel lässt sich nicht zurückholen.

site-weakness = Deine teuerste Schwäche
site-profile = Dein Profil
site-who-plays = Wer spielt?
site-your-name = Dein Name
site-export = Export
site-export-hint = Schreibt eine Datei für den Import auf einem anderen Computer
site-import = Import
site-storage-note = All das ist nur in diesem Browser gespeichert und geht verloren, wenn seine Daten gelöscht werden. Safari löscht sie nach einer Woche ohne Besuch, außer das Spiel liegt auf dem Home-Bildschirm.
site-finished-games = Beendete Spiele
site-nobody-won = Niemand gewann in Runde { $round }
site-won = { GENDER($who) ->
    [you] { $who } hast in Runde { $round } gewonnen
    [plural] Sieg in Runde { $round } für { FORM($who, "acc") }
   *[other] { $who } gewann in Runde { $round }
}
site-not-imported = Nichts wurde importiert – { $flaw }.
site-the-file = die Datei
site-name-taken = Hier heißt schon jemand { $name }.
site-imported = Die Ergebnisse für { FORM($name, "acc") } sind importiert.
site-imported-nothing-new = { GENDER($name) ->
    [you] { $name } hast schon alles, was in dieser Datei steht.
   *[other] { $name } hat schon alles, was in dieser Datei steht.
}

site-storage-full = Der Speicher des Browsers ist voll, Neues wird nicht gespeichert. Schaff Platz, solange dieser Tab offen ist, oder nimm „Export“ in der Chronik.
site-storage-forbidden = Dieser Browser lässt das Spiel nichts speichern. Mit dem Schließen des Tabs geht alles verloren. Nimm „Export“ in der Chronik.
site-storage-newer = Deine Ergebnisse stammen von einer neueren Version des Spiels, darum werden neue nicht gespeichert. Schließ alle seine Tabs und öffne es neu.
site-storage-damaged = Deine gespeicherten Ergebnisse sind beschädigt. Sie wurden beiseitegelegt, neue werden gespeichert.
site-storage-cleared = Der Browser hat den Speicher des Spiels geleert. Dieser Tab hat alles zurückgeschrieben.
