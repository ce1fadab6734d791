race-proof = Beweis { $number } von { $count }: { $sentence }
race-reopen-query = Soll { FORM($who, "within") } den Zug wieder öffnen? Alle erfahren es. Zum Bestätigen noch mal drücken.
race-all-sealed = Alle Züge sind besiegelt.
race-look = Alle herschauen!
race-reopened = Diese Runde wieder geöffnet: { FORM($who, "within") }.
race-threat = { $who } könnte diese Runde mit dir tauschen.
race-threats = { $rivals ->
   *[other] { $rivals } Gegner könnten diese Runde mit dir tauschen.
}

race-round = Runde { $round }
race-round-of = Runde { $round } von { $last }
race-round-par = Runde { $round } · Par { $par }
race-blind = Blindrennen
race-runes = Runenrennen

race-idle-seal = Kein Schritt geplant. Besiegle noch mal, um stehen zu bleiben.
race-no-snare-seal = Keine Schlinge gelegt. Besiegle noch mal, um zu verzichten.
race-idle-confirm = Kein Schritt geplant. Bestätige noch mal, um stehen zu bleiben.
race-no-snare-confirm = Keine Schlinge gelegt. Bestätige noch mal, um zu verzichten.
race-into-door = Schritt { $step } führt gegen die verschlossene Tür, und du hast keinen Schlüssel.
race-into-wall = Schritt { $step } führt gegen eine Wand.
race-into-known-wall = Schritt { $step } führt gegen eine Wand, die du kennst.
race-into-deduced-wall = Schritt { $step } führt gegen eine Wand, die dort stehen muss.
race-into-doubtful-wall = Schritt { $step } führt gegen eine fragliche Wand, die vielleicht eine Illusion war.

race-paths = { $paths ->
    [1] { $who }, Runde { $round }: Nur ein Weg passt.
   *[other] { $who }, Runde { $round }: { $paths } Wege passen.
}
race-many-paths = { $who }, Runde { $round }: Viele Wege passen, dies sind die kürzesten.

race-type-blind = { $who }: Gib deine Schritte blind ein. Halte { $key }, um auf deine Karte zu spicken.
race-sealed-waiting = Dein Zug ist besiegelt. Warten auf { FORM($who, "acc") } …
race-waiting = Warten auf { FORM($who, "acc") } …
race-tap-illusion = Tippe auf eine Kante für eine Illusion.
race-tap-edge = Tippe auf eine Kante für eine Notiz, oder zieh.
race-tap-edge-or-rune = Tippe auf eine Kante für eine Notiz oder auf eine Rune, um ihre Folgen zu notieren.
race-click-edge = Klicke auf eine Kante oder nimm Pfeile und Enter, um sie zu markieren. Esc beendet.
race-swap = Tausch: Du bekommst das Feld, auf dem { FORM($who, "within") } diese Runde landet.
race-swap-in-range = Tausch: Du bekommst das Feld, auf dem { FORM($who, "within") } diese Runde landet. Reichweite { $range }.
race-rolled = Dein Wurf: { $roll }.
race-rolled-plan = Dein Wurf: { $roll }. Plane deinen Weg.
race-rolled-for = { $steps ->
    [0] Dein Wurf: { $roll }, das macht keinen Schritt.
    [one] Dein Wurf: { $roll }, das macht { $steps } Schritt.
   *[other] Dein Wurf: { $roll }, das macht { $steps } Schritte.
}
race-addressed = { $who }: { $words }

race-peek-first = Erst spicken: Das wäre auf dem Brett zu sehen.
race-nobody-in-range = Diese Runde ist niemand in Reichweite, mit dem du tauschen darfst.
race-no-way = Kein Weg, den du kennst, führt nach { $cell }.
race-not-allowed = Nicht erlaubt – { $why }.
race-no-hints = Dieses Spiel hat keine Tipps.
race-refused = Abgelehnt – { $why }.
