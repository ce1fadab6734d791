review-opening = Spiel wird analysiert …
review-refused = Nichts zu analysieren
review-unfinished = Dieses Spiel ist nicht vorbei, und eine Analyse würde sein Labyrinth zeigen.
review-inconsistent = Der Bericht des Gastgebers zu diesem Spiel geht nicht auf.
review-title-round = Runde { $round } von { $rounds }
review-title-end = Das Ende

review-back = Zurück
review-key-escape = Esc
review-key-left = Links
review-key-right = Rechts
review-start = Anfang
review-previous = Vorige Runde
review-next = Nächste Runde
review-end = Ende
review-start-help = Die erste Runde (Pos1)
review-previous-help = Die Runde davor (Links)
review-next-help = Die nächste Runde (Rechts)
review-end-help = Das Ende (Ende)
review-jump = Wendepunkt
review-jump-help = Der nächste Wendepunkt der gewählten Seele (Enter; Rücktaste geht zurück)
review-true-maze = Wahrheit
review-true-maze-help = Alle Wände, Wege und Illusionen ({ $key })
review-as-known = Wissen
review-as-known-help = Das Brett, wie die gewählte Seele es kannte ({ $key })
review-zoom-out = Verkleinern
review-zoom-in = Vergrößern
review-zoom-help = + und − oder Mausrad
review-follow = Sicht: { $who }
review-tab-round = Runde
review-tab-summary = Bilanz
review-tab-share = Teilen
review-tab-help = { $key } blättert um

review-chart = Wahre Schritte bis zum Tor
review-chart-gate = Tor
review-chart-progress = Prüfe Runde { $round } von { $rounds } …
review-legend-walk = der Lauf
review-legend-advice = empfohlener Weg
review-legend-likely = eher Wand (%)
review-legend-unlikely = eher keine Wand
review-legend-known = bekannte Wand
review-legend-deduced = muss Wand sein
review-legend-bump = Beule
review-legend-illusion = Illusion

review-caption-known = { GENDER($who) ->
    [you] Das Brett, wie { FORM($who, "within") } es kanntest. Zeig auf eine Kante für ihre Chancen.
   *[other] Das Brett, wie { FORM($who, "within") } es kannte. Zeig auf eine Kante für ihre Chancen.
}
review-caption-wall = Zwischen { $one } und { $other } war eine Wand { $likely }. Dort stand eine.
review-caption-no-wall = Zwischen { $one } und { $other } war eine Wand { $likely }. Dort stand keine.
review-caption-deed = { $who }: { $deed }.
review-caption-reached = { GENDER($who) ->
    [you] { $who } hast das Tor erreicht.
    [plural] Am Tor: { FORM($who, "within") }.
   *[other] { $who } hat das Tor erreicht.
}
review-caption-nearest = { GENDER($who) ->
    [you] { $who } warst dem Tor am nächsten.
    [plural] Dem Tor am nächsten: { FORM($who, "within") }.
   *[other] { $who } war dem Tor am nächsten.
}
review-caption-no-mortal = Kein Sterblicher war mehr im Rennen.

review-deed-at-gate = am Tor
review-deed-distance = { $steps ->
    [one] { $steps } Schritt vom Tor
   *[other] { $steps } Schritte vom Tor
}
review-deed-locked-in = { GENDER($who) ->
   *[other] eingesperrt
}
review-deed-resigned = { GENDER($who) ->
   *[other] aufgegeben
}
review-deed-swapped = { GENDER($who) ->
   *[other] Tausch nach { $cell }
}
review-deed-was-swapped = { GENDER($who) ->
   *[other] nach { $cell } getauscht
}
review-deed-swap-failed = Tausch misslungen
review-deed-timed-out = Zeit abgelaufen
review-deed-stood = { GENDER($who) ->
   *[other] auf { $cell } geblieben
}
review-deed-walked = { $from } nach { $cell }
review-deed-hit-at-once = { GENDER($who) ->
   *[other] auf { $cell } gegen { $obstacle }
}
review-deed-hit = { GENDER($who) ->
   *[other] { $from } nach { $cell }, gegen { $obstacle }
}
review-deed-snared = { GENDER($who) ->
   *[other] gefangen
}
# These five are accusatives.
review-obstacle-rim = den Rand
review-obstacle-door = die verschlossene Tür
review-obstacle-illusion = eine Illusion
review-obstacle-provable = eine beweisbare Wand
review-obstacle-wall = eine Wand
review-won = Sieg

review-at-end = Alle wahren Wege und Illusionen sind eingezeichnet. Die Bilanz trennt Glück von Können.
review-timed-out = Die Zeit lief ab, also blieb die Figur stehen. Das wird nicht bewertet.
review-out = Aus dem Rennen.
review-judging = Prüfe …
review-retry = Runde neu versuchen
review-prove-wall = Wand beweisen ({ $key })
review-prove-advice = Empfehlung beweisen ({ $key })
review-advised = Empfohlen
review-ordered = Gespielt
review-order-swap = mit { FORM($who, "dat") } tauschen
review-order-stand = stehen bleiben
review-devil-last-step = Er tritt ins Tor, und niemand kann ihm zuvorkommen.
review-devil-no-choice = In dieser Runde war weder Tausch noch Illusion angebracht.

review-proof-wall = Die Wand: Schritt { $number } von { $count }
review-proof-advice = Empfehlung: Schritt { $number } von { $count }
review-proof-onward = Weiter
review-proof-earlier = Davor
review-proof-close = Fertig

review-turning-points = Wendepunkte
review-no-turning-points = Keine Runde stach heraus.
review-round-note = Runde { $round } · { $note }
review-choices = Schachzüge
review-choice = { $token ->
    [swap] Tausch: { $verdict }
    [snare] Schlinge: { $verdict }
   *[illusion] Illusion: { $verdict }
}
review-choices-none = nichts zu bewerten
review-choices-good = { $good } von { $count } gut gewählt
review-against-par = Saldo

review-dice = Würfel
review-dice-unit = Augen
review-dice-help = Das Gewürfelte, verglichen mit dem Durchschnitt des Würfels
review-walls = Wände
review-walls-unit = Schritte
review-walls-help = Glück: die gelaufenen Schritte, verglichen mit dem, was das Wandrisiko erwarten ließ
review-orders = Züge
review-orders-unit = Runden
review-orders-help = Können: die verschenkten Runden, verglichen mit Weitblick bei gleichem Wissen

review-seed = Der Seed
review-seed-note = Bei gleichem Aufbau ergibt er auf jedem Computer dasselbe Labyrinth und dieselben Würfe.
review-seed-copy = Seed kopieren ({ $key })
review-seed-unsafe = Dieser Seed enthält Steuerzeichen und lässt sich nicht kopieren.
review-command = Dasselbe Rennen noch mal
review-command-copy = Befehl kopieren ({ $key })
review-command-drawn = Dieses Labyrinth ist gezeichnet, also bestimmt der Seed nur die Würfe.
review-command-unsafe = Dieser Seed lässt sich nicht sicher in einen Befehl schreiben.
review-command-no-setup = Der Aufbau dieses Spiels ist auf diesem Computer nicht gespeichert, es gibt nur den Seed.
review-copied = Kopiert
