setup-against-ai = Gegen die KI
setup-hot-seat = Reihum
setup-host = Spiel anbieten
setup-party = Party
setup-more = Mehr
setup-less = Weniger
setup-more-hint = Labyrinth, Runen, Würfel und das Tempo des Teufels
setup-crowded = Noch nicht: Ein Gast würde seinen Platz verlieren. Schick ihn erst weg.
setup-change = Übernehmen
setup-open = Tisch eröffnen
setup-begin = Rennen starten
setup-rearrange = Tisch ändern

setup-game = Das Spiel
setup-own-rules = Deine eigenen Regeln.
setup-labyrinth = Das Labyrinth
setup-seed = Seed
setup-seed-hint = Beliebiger Text. Derselbe Seed ergibt dasselbe Labyrinth und dieselben Würfe
setup-seed-random = zufällig
setup-race = Das Rennen
setup-devil = Der Teufel
setup-auto = Auto
setup-auto-hint = Richtet sich nach der Zahl der Sterblichen
setup-pace-advice = „Auto“ passt zum üblichen Brett und Würfel. Nimm sonst „Fair machen“.
setup-problem = Noch nicht – { $cause }.
setup-own-maze = Dein eigenes Labyrinth, { $width } × { $height } Felder.
setup-width = Breite
setup-height = Höhe
setup-percent = { $number } %

setup-fair = Fair machen
setup-fair-hint = Stellt das Tempo des Teufels so ein, dass er etwa jedes zweite Mal gewinnt
setup-balancing = Suche ein faires Tempo …
setup-trying = Probespiele laufen …
setup-trials = { $games ->
    [one] Aus { $games } Probespiel, mit einem guten Bot für jede Person.
   *[other] Aus { $games } Probespielen, mit einem guten Bot für jede Person.
}
setup-trials-to-come = Aus Probespielen, mit einem guten Bot für jede Person.
setup-forecast = { $rounds ->
    [one] Prognose: etwa { $rounds } Runde.
   *[other] Prognose: etwa { $rounds } Runden.
}
setup-forecast-devil = { $rounds ->
    [one] Prognose: etwa { $rounds } Runde; bei Tempo { $pace } gewinnt der Teufel zu { $percent } %.
   *[other] Prognose: etwa { $rounds } Runden; bei Tempo { $pace } gewinnt der Teufel zu { $percent } %.
}

setup-souls = Die Seelen
setup-add-seat = Neuer Platz
setup-handicaps = Ausgleich
setup-handicaps-hint = Gleiche Unterschiede mit Extraschritten oder einer Laterne aus
setup-person = Person
setup-guest = Gast
setup-bot = Bot
setup-anyone = Irgendwer
setup-be-devil = Teufel
setup-be-devil-hint = Der Teufel sieht das Labyrinth und zaubert Illusionen, ist aber langsam
setup-remove = entfernen
setup-remove-hint = Diesen Platz entfernen
setup-lantern = Laterne
setup-lantern-hint = Zeigt dieser Person jede Runde die Seiten ihres Feldes
setup-seat = Platz { $number }
setup-seat-handicap = Ausgleich für Platz { $number }
setup-plays = Spielt { FORM($soul, "acc") }.
setup-handicap = { $steps ->
    [one] { $signed } Schritt je Wurf
   *[other] { $signed } Schritte je Wurf
}
setup-strength = Stärke { $strength } · { $blend }
setup-blend = { $lower } bis { $upper }
setup-temper-dawdling = Trödelig
setup-temper-careless = Nachlässig
setup-temper-watchful = Wachsam
setup-temper-cunning = Gerissen
setup-temper-merciless = Gnadenlos

setup-map = Deine Karte
setup-map-hint = Ob Wände und Fußabdrücke für dich eingezeichnet werden
setup-map-drawn = Sichtbar
setup-map-memory = Im Kopf
setup-sharing = Ein Bildschirm für alle
setup-sharing-pass = Weiterreichen
setup-sharing-pass-note = Eine Abdeckung zeigt, wer dran ist, und alle sehen nur die eigene Karte.
setup-sharing-sofa = Sofa
setup-sharing-sofa-note = Alle sehen ein Brett und geben ihre Schritte blind ein. „Spicken“ zeigt deine Karte, während die anderen wegschauen.
setup-sharing-open = Ganz offen
setup-sharing-open-note = Für kleine Kinder: Wege und Beulen aller Personen kommen auf eine Karte. Nur der Teufel spielt verdeckt.
setup-evening = Der Abend
setup-evening-note = Jedes Spiel bringt einen Punkt pro geschlagenem Gegner.
setup-evening-new = Neuer Abend
setup-evening-new-hint = Alle Punkte gehen auf 0 zurück
setup-match = Turnier spielen
setup-match-off = Turnier abbrechen
setup-match-off-hint = Seine Punkte verfallen

setup-table = Der Tisch
setup-timer = Timer
setup-timer-hint = Die Zeit zum Planen einer Runde. Danach bleibt die Figur stehen
setup-timer-none = Aus
setup-password = Passwort
setup-password-hint = Was Gäste zum Beitreten eingeben müssen
setup-password-none = keins
setup-phones = Handys
setup-phones-hint = Gäste scannen einen Code und spielen im Browser. Diese Verbindung ist nicht verschlüsselt
setup-phones-allow = Handys zulassen
setup-timer-seconds = { $seconds } s
setup-timer-minutes = { $minutes } min
