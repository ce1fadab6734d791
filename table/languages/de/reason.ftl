reason-dodge = Gut möglich, dass { FORM($who, "within") } jetzt tauscht und das Feld bekommt, auf dem dieser Lauf endet. Darum bleibt der Lauf absichtlich zurück.
reason-swap-saves = { $who } kann von { $from } aus weiterlaufen, und ein Tausch holt das Feld, auf dem dieser Lauf endet. Das spart etwa { $rounds } Runden gegenüber dem besten eigenen Lauf.
reason-swap-sets-back = { $who } kann von { $from } aus weiterlaufen, und ein Tausch holt das Feld, auf dem dieser Lauf endet. Das lohnt sich, weil es den Gegner zurückwirft.
reason-swap-vain = { $who } kann von { $from } aus weiterlaufen, und ein Tausch holt das Feld, auf dem dieser Lauf endet. Das spart nichts gegenüber einem eigenen Lauf.
reason-stand-for-key = Stehenbleiben bringt den Schlüssel zur verschlossenen Tür.
reason-no-step-helps = Von hier führt kein Schritt näher ans Tor.

reason-walk-proved = { $cause }. Jede Kante auf dem Weg lässt sich als offen beweisen.
reason-walk-to-gate = { $cause }. Die Chance, das Tor zu erreichen, { FORM($likely, "odds") }.
reason-walk-through = { $cause }. Die Chance, durchzukommen, { FORM($likely, "odds") }.
reason-walk-to-cell = { $cause }. Die Chance, bis { $end } zu kommen, { FORM($likely, "odds") }.

reason-order-proved = Der Zug führt nur über Kanten, die sich als offen beweisen lassen.
reason-order-to-gate = Die Chance, mit diesem Zug das Tor zu erreichen, { FORM($likely, "odds") }.
reason-order-through = Die Chance, mit diesem Zug durchzukommen, { FORM($likely, "odds") }.
reason-order-to-cell = Die Chance, mit diesem Zug bis { $end } zu kommen, { FORM($likely, "odds") }.

reason-way-key = Dieser Weg endet auf dem Schlüssel zur verschlossenen Tür
reason-way-detour = Dieser Weg biegt ab, weil es geradeaus später schlechter aussieht
reason-way-straight = Dieser Weg führt geradewegs aufs Tor zu
reason-way-follows = { GENDER($who) ->
    [you] Dieser Weg folgt der Spur, die { FORM($who, "within") } in Runde { $round } von { $from } nach { $to } hinterlassen hast
   *[other] Dieser Weg folgt der Spur, die { FORM($who, "within") } in Runde { $round } von { $from } nach { $to } hinterlassen hat
}
reason-way-proved = Dieser Weg führt von { $cell } nach { FORM($way, "noun") }, und { $clue } beweist, dass diese Kante offen ist
reason-way-avoids = Dieser Weg meidet { $obstacle }
reason-way-leaves = Dieser Weg verlässt die Spur des Teufels, die nach { $end } führt ({ $why })

reason-fault-meets = { $walk ->
    [retry] Der Zug führt gegen { $obstacle }.
    [trail] wer ihr folgt, läuft gegen { $obstacle }
   *[order] Der Zug führt gegen { $obstacle }. Die Empfehlung vermeidet das.
}
reason-fault-rim = { $walk ->
    [retry] Der Zug führt { $way } von { $cell } gegen den Rand.
    [trail] wer ihr folgt, läuft { $way } von { $cell } gegen den Rand
   *[order] Der Zug führt { $way } von { $cell } gegen den Rand. Die Empfehlung vermeidet das.
}
reason-fault-risks = { $walk ->
    [retry] Der Zug riskiert die Kante { $way } von { $cell }, und dort ist eine Wand { $likely }.
    [trail] wer ihr folgt, riskiert die Kante { $way } von { $cell }, und dort ist eine Wand { $likely }
   *[order] Der Zug riskiert die Kante { $way } von { $cell }, und dort ist eine Wand { $likely }. Die Empfehlung vermeidet das.
}
reason-fault-stops = { $walk ->
    [retry] Der Zug endet auf { $cell }, obwohl es sich lohnt, weiterzulaufen.
    [trail] wer ihr folgt, hält auf { $cell } an, obwohl es sich lohnt, bis { $better } weiterzulaufen
   *[order] Der Zug endet auf { $cell }, obwohl es sich lohnt, bis { $better } weiterzulaufen.
}
reason-fault-passes = { $walk ->
    [retry] Der Zug führt über ein Feld hinaus, auf dem man besser anhält.
    [trail] wer ihr folgt, läuft über { $cell } hinaus, obwohl man dort besser anhält
   *[order] Der Zug führt über { $cell } hinaus, obwohl man dort besser anhält.
}
reason-fault-turns = { $walk ->
    [retry] Der Zug führt von { $cell } nach { FORM($way, "noun") }, und so bleiben weniger Wege um die nächste Wand herum.
    [trail] wer ihr folgt, geht von { $cell } nach { FORM($way, "noun") }, obwohl nach { FORM($other, "noun") } mehr Wege um die nächste Wand herum bleiben
   *[order] Der Zug führt von { $cell } nach { FORM($way, "noun") }, obwohl nach { FORM($other, "noun") } mehr Wege um die nächste Wand herum bleiben.
}
reason-fault-dead-end = { $walk ->
    [retry] Der Zug endet auf { $end }, vom kurzen Weg abgeschnitten durch { $obstacle }.
    [trail] wer ihr folgt, landet auf { $end }, vom kurzen Weg abgeschnitten durch { $obstacle }
   *[order] Der Zug endet auf { $end }, vom kurzen Weg abgeschnitten durch { $obstacle }.
}
reason-fault-farther = { $walk ->
    [retry] Der Zug endet auf { $end }, weiter vom Tor als nötig.
    [trail] wer ihr folgt, landet auf { $end }, mindestens { $far ->
        [one] { $far } Schritt
       *[other] { $far } Schritte
    } vom Tor; von { $better } aus sind es vielleicht nur { $near }
   *[order] Der Zug endet auf { $end }, mindestens { $far ->
        [one] { $far } Schritt
       *[other] { $far } Schritte
    } vom Tor; von { $better } aus sind es vielleicht nur { $near }.
}
reason-fault-prospects = { $walk ->
    [retry] Der Zug endet auf { $end }, und von dort ist die Chance auf freie Bahn kleiner, als sie sein könnte.
    [trail] wer ihr folgt, landet auf { $end }, und von dort ist die Chance auf freie Bahn kleiner als von { $better } aus
   *[order] Der Zug endet auf { $end }, und von dort ist die Chance auf freie Bahn kleiner als von { $better } aus.
}
reason-fault-prospects-odds = { $walk ->
    [retry] Der Zug endet auf { $end }, und von dort ist die Chance auf freie Bahn kleiner, als sie sein könnte.
    [trail] wer ihr folgt, landet auf { $end }, und von dort liegt die Chance auf freie Bahn bei { FORM($poor, "figure") }, von { $better } aus bei { FORM($good, "figure") }
   *[order] Der Zug endet auf { $end }, und von dort liegt die Chance auf freie Bahn bei { FORM($poor, "figure") }, von { $better } aus bei { FORM($good, "figure") }.
}

## Obstacles are accusatives and end their clause. Clues are all feminine, so one form is nominative and accusative.

reason-obstacle-known = die bekannte Wand { $way } von { $cell }
reason-obstacle-corner = die Wand, die nach der Eckenregel { $way } von { $cell } steht
reason-obstacle-proved = die Wand { $way } von { $cell }, die durch { $clue } bewiesen ist
reason-obstacle-door = die verschlossene Tür { $way } von { $cell }
reason-obstacle-doubtful = das Hindernis { $way } von { $cell }, das wohl eine echte Wand war
reason-obstacle-likely = eine wahrscheinliche Wand { $way } von { $cell }
reason-obstacle-short-stop = { GENDER($who) ->
    [you] eine wahrscheinliche Wand { $way } von { $cell }, wo { FORM($who, "within") } in Runde { $round } früh gestoppt hast
   *[other] eine wahrscheinliche Wand { $way } von { $cell }, wo { FORM($who, "within") } in Runde { $round } früh gestoppt hat
}

reason-clue-rune = die { $walls } auf { $cell }
reason-clue-corner = die Eckenregel
reason-clue-track = die Spur von { $from } nach { $to }
