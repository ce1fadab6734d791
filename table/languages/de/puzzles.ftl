puzzles-title = Rätsel
puzzles-width = Breite
puzzles-height = Höhe
puzzles-in-cells = In Feldern
puzzles-from-code = Mit Code
puzzles-code-hint = Code eingeben oder einfügen
puzzles-open = Öffnen
puzzles-unfinished = Angefangen
puzzles-also-unfinished = Auch angefangen
puzzles-new = Neues Rätsel
puzzles-welcome = Keine Würfel, keine Gegner, kein Grund zu raten. Du wirst es trotzdem tun.
puzzles-how = So geht es
puzzles-how-runes = Die Wände sind unsichtbar, aber jede Rune zählt die Wände um ihr Feld. Aus den Hinweisen folgt immer ein Weg zum Tor.
puzzles-how-walk = Notiere, was du herausfindest, zeichne den Weg und geh ihn. Eine Beule löscht eine von drei Kerzen.
puzzles-how-stars = Ein bewiesener Weg bringt drei Sterne, einen weniger pro Beule oder Tipp, aber mindestens einen. Ein geratener bringt keinen.
puzzles-bad-code = Der Code passt nicht – { $cause }.

puzzles-carving = Der Teufel meißelt die Runen …
puzzles-next = Nächstes Rätsel
puzzles-afresh = Dieses Rätsel beginnt von vorn – { $cause }.
puzzles-unsaved = Noch nicht gespeichert – { $cause }.
puzzles-legend-open = offen
puzzles-legend-pencil-open = Notiz: offen
puzzles-legend-pencil-wall = Notiz: Wand
puzzles-legend-unproved = Schritt ohne Notiz
puzzles-back-hint = Ein angefangenes Rätsel bleibt erhalten (Esc)
puzzles-clock = Uhr
puzzles-clock-show = Uhr zeigen
puzzles-clock-hide = Uhr ausblenden
puzzles-clock-hint = { $action } ({ $key })
puzzles-copy = { $code } kopieren
puzzles-copied = { $code } kopiert
puzzles-copy-hint = Mit dem Code bekommen alle dasselbe Rätsel (Strg+C)
puzzles-track = Spur { $from }–{ $to }
puzzles-track-name = Spur von { $from } nach { $to }
puzzles-track-hint = { $steps ->
    [one] Spur von { $from } nach { $to }, in höchstens { $steps } Schritt: zeigt die passenden Wege ({ $key })
   *[other] Spur von { $from } nach { $to }, in höchstens { $steps } Schritten: zeigt die passenden Wege ({ $key })
}
puzzles-walk = Loslaufen
puzzles-walk-hint = Geht den Weg, sobald er das Tor erreicht (Enter)
puzzles-solved = Gelöst
puzzles-lucky = Glück gehabt
puzzles-dark = Im Dunkeln
puzzles-relight = Kerzen neu anzünden

puzzles-devil-unsolved = Es gibt einen Ausweg, und meine Runen beweisen ihn. Aber rate ruhig.
puzzles-devil-lucky = Mit Glück entkommen! Ich liebe Glücksspieler. Beweise das nächste, wenn du Sterne willst.
puzzles-devil-perfect = Kein einziger Fehltritt. Wer hat dir das beigebracht?
puzzles-devil-solved = Draußen, und nur leicht angesengt. Das nächste wird gemeiner.
puzzles-devil-dark = Dunkel, nicht wahr? Raten geht so auf die Kerzen.

rush-title = Sprint
rush-help = Erreiche das Tor, immer wieder: ein Pfeil oder Klick pro Schritt. Die Uhr startet mit dir.
rush-invisible = Unsichtbare Wände
rush-visible = Sichtbare Wände
rush-again = Noch mal
rush-new-best = Neuer Rekord!
rush-time-up = Zeit ist um
rush-again-note = Enter startet neu.
rush-seconds = { $seconds } s
rush-cleared = Geschafft { $mazes }
rush-best = Rekord { $mazes }
rush-result = { $mazes ->
    [0] Du hast kein Labyrinth geschafft.
    [one] Du hast { $mazes } Labyrinth geschafft.
   *[other] Du hast { $mazes } Labyrinthe geschafft.
}
