riddle-easy = Leicht
riddle-easy-asks = Kurze Ketten, in denen eine Rune die nächste klärt
riddle-tricky = Knifflig
riddle-tricky-asks = Lange Ketten, Ecken und die Spuren verlorener Seelen
riddle-hard = Schwer
riddle-hard-asks = Nimm eine Wand oder Lücke an und finde den Widerspruch
riddle-name = { $grade } { $width }×{ $height }

riddle-rule-rune = Eine Rune zählt die Wände um ihr Feld. Der Rand zählt nicht.
riddle-rule-corner = Wo vier Felder zusammenstoßen, berührt eine Wand die Ecke.
riddle-rule-track = Punktspur: Eine Seele kam vom Ring zum Pfeil, mit höchstens so vielen Schritten, wie ihr Würfel zeigt.
riddle-rule-suppose = Wenn nichts mehr folgt, nimm eine Wand oder Lücke an und such den Widerspruch.

riddle-hint = Tipp
riddle-hint-help = Zeigt den nächsten Schluss und seinen Grund, für einen Stern ({ $key })
riddle-hint-next = Und dann
riddle-hint-next-help = Der nächste Schritt ({ $key })
riddle-hint-pencil = Notieren
riddle-hint-pencil-help = Notiert, was damit bewiesen ist ({ $key })
riddle-hint-rub-out = Radieren
riddle-hint-rub-out-help = Entfernt die umrandeten Notizen ({ $key })
riddle-pencil = Stift
riddle-pencil-help = Klicken und Ziehen notiert Kanten ({ $key } oder Rechtsklick)
riddle-undo-mark = Notiz weg
riddle-undo-mark-help = Nimmt die letzten Notizen zurück ({ $key })
riddle-undo-step = Schritt weg
riddle-undo-step-help = Kürzt den Weg (Rücktaste)

riddle-advice-pencil-touch = Tippe auf eine Kante für eine Notiz oder auf eine Rune, um ihre Folgen zu notieren.
riddle-advice-draw-touch = Notiere, was die Runen beweisen. Dann zeichne deinen Weg zum Tor, über Felder oder Pfeile.
riddle-advice-pencil = Klick auf eine Kante oder Enter: Wand, offen, leer. Klick auf eine Rune oder R notiert, was aus ihr folgt. { $key } legt den Stift weg.
riddle-advice-draw = Notiere per Klick auf eine Kante oder Rechtsklick auf eine Rune. Dann zeichne deinen Weg zum Tor, per Klick oder Pfeiltasten.
riddle-advice-walk = Dein Weg erreicht das Tor. Lauf los.
riddle-advice-unsure = { $steps ->
    [one] Dein Weg erreicht das Tor, mit { $steps } Schritt, den du nicht als offen notiert hast.
   *[other] Dein Weg erreicht das Tor, mit { $steps } Schritten, die du nicht als offen notiert hast.
}
riddle-already-proved = Deine Notizen beweisen schon einen Weg. Zeichne ihn bis zum Tor.
riddle-already-struck = An diese Wand bist du schon gestoßen.
riddle-draw-first = Zeichne erst deinen Weg zum Tor.
riddle-candle-out = Eine Kerze erlischt: { FORM($fact, "capital") }.
riddle-dark = Die letzte Kerze ist aus. Deine Notizen bleiben, und ein bewiesener Weg bringt noch einen Stern.
riddle-track = { $steps ->
    [one] { $paths ->
        [0] Eine verlorene Seele kam in höchstens { $steps } Schritt von { $from } nach { $to }. Kein Weg passt zu deinen Notizen, also ist eine davon falsch.
        [1] Eine verlorene Seele kam in höchstens { $steps } Schritt von { $from } nach { $to }. Nur ein Weg passt zu deinen Notizen, also ist er ganz offen.
       *[other] Eine verlorene Seele kam in höchstens { $steps } Schritt von { $from } nach { $to }. { $paths } Wege passen zu deinen Notizen. Eine Kante, über die alle führen, ist offen.
    }
   *[other] { $paths ->
        [0] Eine verlorene Seele kam in höchstens { $steps } Schritten von { $from } nach { $to }. Kein Weg passt zu deinen Notizen, also ist eine davon falsch.
        [1] Eine verlorene Seele kam in höchstens { $steps } Schritten von { $from } nach { $to }. Nur ein Weg passt zu deinen Notizen, also ist er ganz offen.
       *[other] Eine verlorene Seele kam in höchstens { $steps } Schritten von { $from } nach { $to }. { $paths } Wege passen zu deinen Notizen. Eine Kante, über die alle führen, ist offen.
    }
}

riddle-lucky = { $steps ->
    [one] Keine Sterne: Du hattest Glück. { $steps } Schritt deines Wegs, hier umrandet, folgt nicht aus den Hinweisen.
   *[other] Keine Sterne: Du hattest Glück. { $steps } Schritte deines Wegs, hier umrandet, folgen nicht aus den Hinweisen.
}
riddle-flawless = { $stars ->
    [one] Jeder Schritt war bewiesen, ohne Beule und ohne Tipp: { $stars } Stern.
   *[other] Jeder Schritt war bewiesen, ohne Beule und ohne Tipp: { $stars } Sterne.
}
riddle-proved = { $stars ->
    [one] Jeder Schritt war bewiesen, wenn auch mit { $costs }: { $stars } Stern.
   *[other] Jeder Schritt war bewiesen, wenn auch mit { $costs }: { $stars } Sterne.
}
riddle-bumps = { $count ->
    [one] { $count } Beule
   *[other] { $count } Beulen
}
riddle-hints = { $count ->
    [one] { $count } Tipp
   *[other] { $count } Tipps
}

riddle-wrong-title = Patzer
riddle-wrong = { $marks ->
    [1] Die Hinweise widerlegen die umrandete Notiz.
   *[other] Die Hinweise widerlegen die { $marks } umrandeten Notizen.
}
riddle-guessed-title = Geraten
riddle-guessed = { $marks ->
    [1] Die Hinweise beweisen die umrandete Notiz nicht.
   *[other] Die Hinweise beweisen die { $marks } umrandeten Notizen nicht.
}
riddle-deduction-title = Was folgt
riddle-deduction-step = Schritt { $number } von { $count }
