control-show-round = Runde zeigen
control-next-player = Weiter: { $who }
control-enter = Enter
control-skip = Zum Ende springen
control-change-order = Zug ändern
control-swap = Tausch ({ $swaps })
control-swap-hint = Mit einem Gegner das Feld tauschen, statt zu laufen ({ $key })
control-seal = Siegeln
control-stand-still = Stehen bleiben
control-no-snare = Verzichten
control-seal-order = Zug besiegeln
control-undo = Zurück
control-undo-hint = Einen Schritt zurücknehmen (Rücktaste)
control-planned = { $steps ->
    [0] Kein Schritt
    [one] { $planned } von { $steps } Schritt
   *[other] { $planned } von { $steps } Schritten
}
control-all-known = alle bekannt
control-pencilled = { $steps } notiert
control-unproved = { $steps } unbewiesen
control-give-up = Aufgeben
control-give-up-hint = Das Rennen verlassen und den Rest ansehen
control-sure = Wirklich?

control-snare = Schlinge
control-snare-hint = Raten, wo ein Lauf endet ({ $key } oder Klick auf ein Feld)
control-next-soul = Andere Seele
control-next-soul-hint = Sehen, was ein anderer Sterblicher weiß ({ $key })
control-undo-mark = Notiz weg
control-undo-mark-hint = Die letzten Notizen zurücknehmen ({ $key })
control-assist = Helfer
control-assist-hint = Notiert jede Runde alles, was eine Rune allein beweist ({ $key })
control-hint = Tipp
control-hint-mortal = Was Weitblick empfiehlt und warum. Das Spiel gilt dann als Übung ({ $key })
control-hint-devil = Wie die Sterblichen wohl laufen. Das Spiel gilt dann als Übung ({ $key })
control-why = Warum?
control-why-hint = Den Beweis Schritt für Schritt zeigen ({ $key })
control-proof-next = Weiter
control-proof-next-hint = Den Beweis fortsetzen ({ $key })
control-proof-done = Fertig
control-proof-done-hint = Den Beweis schließen ({ $key })
control-illusion = Illusion ({ $illusions })
control-resting = Ruht ({ $illusions })
control-illusion-hint = Macht eine Kante diese Runde zur Wand für Sterbliche ({ $key } oder Klick auf eine Kante)
control-pencil = Stift
control-pencil-hint = Eine Kante als Wand oder als offen notieren ({ $key } oder Rechtsklick darauf)
control-peek = Spicken
control-hide-map = Zudecken
control-peek-hint = Die eigene Karte ansehen, während die anderen wegschauen ({ $key } halten)

control-cover = Nimm den Bildschirm. Alle anderen schauen weg.
control-cover-key = Dann drück { $key }.
control-show-map = Karte zeigen
control-show-maze = Labyrinth zeigen
control-back-to = Zurück an { FORM($who, "acc") }
control-back-to-hint = Diesen Zug ändern (Rücktaste)
control-reopen = Ja, wieder öffnen
