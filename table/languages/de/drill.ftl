drill-passed = Gut gemacht
drill-failed = Nicht ganz

drill-go-on = Weiter
drill-next-lesson = Nächste Lektion
drill-try-again = Noch mal
drill-done = Fertig
drill-skip = Später
drill-skip-help = Zur nächsten zweiten Chance gehen und diese ungelöst lassen
drill-leave = Beenden
drill-leave-help = Mit dem Üben aufhören (Esc)
drill-next = Weiter (noch { $count })

drill-second-chance = Zweite Chance
drill-task = Das ist Runde { $round }, wie du sie kanntest. { $blunder ->
    [wall] Du bist gegen eine Wand gelaufen, die zu erkennen war.
    [risk] Du hast eine Kante versucht, bei der das Wandrisiko zu hoch war.
    [detour] Du hast einen schlechten Weg genommen.
    [stop] Du hast zu früh angehalten.
   *[swap] Du hast ein schlechteres Feld eingetauscht.
} Finde einen besseren Zug und besiegle ihn.
drill-wrong = Noch nicht.
drill-solved = Gelöst!
drill-hinted = Du hattest einen Tipp, also kommt diese Aufgabe wieder.
drill-verdict = { $verdict }: { $worth }.
