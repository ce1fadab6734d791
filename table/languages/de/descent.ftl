descent-title = Der Abstieg
descent-playing-hint = An diesem Computer können alle ihre eigenen Sterne sammeln
descent-total = { $worth ->
    [one] { $earned } von { $worth } Stern
   *[other] { $earned } von { $worth } Sternen
}
descent-playing = Profil: { $who }
descent-race-waits = Öffnet sich, wenn alle anderen einen Stern haben
descent-locked = Noch nicht. Gewinn das Rennen im Kreis darüber, dann sehe ich nach dem Schloss.
descent-begin = Los
descent-next-lesson = Nächste Lektion
descent-next-riddle = Nächstes Rätsel
descent-next-race = Zum Rennen
descent-lesson-rule = Drei Sterne fürs Bestehen.
descent-riddle-rule = Drei Sterne für einen bewiesenen Weg. Jede Beule und jeder Tipp kostet einen, nur nie den letzten.
descent-progress = { $stars ->
    [one] { $circle }, mit { $stars } Stern
   *[other] { $circle }, mit { $stars } Sternen
}
descent-race-name = Gegen { FORM($who, "acc") }
descent-lesson-about = Lektion · { $blurb }
descent-riddle-about = { $grade ->
    [easy] Rätsel · leicht, { $width }×{ $height }
    [tricky] Rätsel · knifflig, { $width }×{ $height }
   *[hard] Rätsel · schwer, { $width }×{ $height }
}
descent-race-hints = Ein Sieg mit Tipps bringt nur einen.

descent-terms = Je ein Stern: { FORM($aims, "within") }.
descent-aim-win = Siegen
    .within = siegen
descent-aim-no-bumps = Nie anstoßen
    .within = nie anstoßen
descent-aim-bumps = { $most ->
    [one] Höchstens { $most } Beule
   *[other] Höchstens { $most } Beulen
}
    .within = { $most ->
        [one] höchstens { $most } Beule
       *[other] höchstens { $most } Beulen
    }
descent-aim-fooled = { $least ->
    [1] Mit einer Illusion treffen
   *[other] Mit { $least } Illusionen treffen
}
    .within = { $least ->
        [1] mit einer Illusion treffen
       *[other] mit { $least } Illusionen treffen
    }
descent-aim-snared = { $least ->
    [one] { $least } Fang machen
   *[other] { $least } Fänge machen
}
    .within = { $least ->
        [one] { $least } Fang machen
       *[other] { $least } Fänge machen
    }
descent-aim-swap = Ein Feld stehlen
    .within = ein Feld stehlen
descent-aim-key = Die Tür aufschließen
    .within = die Tür aufschließen

descent-lost = Diesmal nicht
descent-won = Gewonnen
descent-hinted = Mit Tipps? Dann rücke ich nur einen einzigen Stern heraus.
