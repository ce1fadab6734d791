verdict-best = Optimal
verdict-sound = Gut
verdict-slip = Patzer
verdict-mistake = Fehler
verdict-missed-swap = Tausch verpasst
verdict-early-swap = Tausch zu früh
verdict-clever = Schlau
verdict-missed-snare = Keine Schlinge
verdict-missed-illusion = Illusion verpasst
verdict-early-illusion = Illusion zu früh

verdict-worth-best = nichts Besseres bekannt
verdict-worth-clever = einen Tausch verdorben
verdict-worth-missed-swap = die Zeit war reif
verdict-worth-early-swap = besser für später aufheben
verdict-worth-close = fast optimal
verdict-worth-loss = { $rounds } Runden verschenkt

verdict-luck-bad = Pech
verdict-luck-good = Glück
verdict-luck-usual = Wie erwartet
verdict-walked = { $steps ->
    [0] { $luck }: kein Schritt.
    [one] { $luck }: { $steps } Schritt.
   *[other] { $luck }: { $steps } Schritte.
}
verdict-walked-against-odds = { $steps ->
    [0] { $luck }: kein Schritt, zu erwarten waren { $expected }.
    [one] { $luck }: { $steps } Schritt, zu erwarten waren { $expected }.
   *[other] { $luck }: { $steps } Schritte, zu erwarten waren { $expected }.
}
verdict-bump-illusion = Diese Wand war eine Illusion.
verdict-bump-provable = Diese Beule war kein Pech: Die Wand hätte sich vorher beweisen lassen.
verdict-bump-known = Diese Beule war kein Pech: Dass der Weg versperrt ist, war bekannt.
verdict-bump-long-shot = Sehr gewagt: Diese Wand war nicht bewiesen, aber { $likely }.
verdict-bump-gamble = Ein vertretbares Wagnis: Eine Wand war dort nicht bewiesen, und sie war { $likely }.

verdict-blunder-wall = Gegen beweisbare Wände laufen
verdict-cure-wall = Lies erst die Runen neben jedem Schritt.
verdict-blunder-risk = Kanten versuchen, die wohl Wände sind
verdict-cure-risk = Eine 2 oder 3 lässt wenige Seiten offen.
verdict-blunder-detour = In Sackgassen laufen
verdict-cure-detour = Schau über das Ende des Laufs hinaus.
verdict-blunder-stop = Zu früh anhalten
verdict-cure-stop = Eine Beule kostet nur die übrigen Schritte.
verdict-blunder-swap = Ein schlechteres Feld eintauschen
verdict-cure-swap = Du bekommst das Feld, auf dem der Lauf des Gegners endet.

verdict-turning-error = { GENDER($who) ->
   *[other] { $rounds } Runden verschenkt
}
verdict-turning-missed-swap = { GENDER($who) ->
   *[other] Tausch verpasst
}
verdict-turning-provable = { GENDER($who) ->
   *[other] Gegen beweisbare Wand
}
verdict-turning-spoilt-swap = { GENDER($who) ->
   *[other] { $steps ->
        [one] Tausch um { $steps } Schritt verdorben
       *[other] Tausch um { $steps } Schritte verdorben
    }
}
verdict-turning-deduced = { GENDER($who) ->
   *[other] { $steps } sichere Schritte erkannt
}
verdict-turning-illusion = { GENDER($who) ->
   *[other] Gegen eine Illusion
}
verdict-turning-illusion-cast = Eine Illusion traf
verdict-turning-swap-gain = { $steps ->
    [0] Tausch brachte keinen Schritt
    [one] Tausch brachte { $steps } Schritt
   *[other] Tausch brachte { $steps } Schritte
}
verdict-turning-swap-cost = { $steps ->
    [one] Tausch kostete { $steps } Schritt
   *[other] Tausch kostete { $steps } Schritte
}
verdict-turning-good-luck = Glück: +{ $steps } Schritte
verdict-turning-bad-luck = Pech: −{ $steps } Schritte

verdict-account = { $who } { GENDER($who) ->
    [you] hast
   *[other] hat
} { $rolled } Augen gewürfelt, üblich sind { $usual }. In { $orders ->
    [0] 0 Zügen
    [one] { $orders } Zug
   *[other] { $orders } Zügen
} gab es { $mistakes ->
    [0] keinen Fehler
   *[other] { $mistakes } Fehler
} und { $slips ->
    [0] keinen Patzer
   *[other] { $slips } Patzer
}. Verschenkt wurden damit { $rounds } Runden.
verdict-accuracy = { GENDER($who) ->
    [you] { $who } hast { $percent } % Genauigkeit erreicht und hattest { $bumps }.
   *[other] { $who } hat { $percent } % Genauigkeit erreicht und hatte { $bumps }.
}
verdict-bumps-none = keine Beule
verdict-bumps-avoidable = { $count ->
    [one] { $count } vermeidbare Beule
   *[other] { $count } vermeidbare Beulen
}
verdict-bumps-gambles = { $count ->
    [one] { $count } missglücktes Wagnis
   *[other] { $count } missglückte Wagnisse
}
verdict-bumps-illusions = { $count ->
    [one] { $count } Beule durch eine Illusion
   *[other] { $count } Beulen durch Illusionen
}
