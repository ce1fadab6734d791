scheme-illusion-unmet = Auf eine Illusion zwischen { $one } und { $other } trifft wohl kein Sterblicher.
scheme-illusion-costs = { $chance ->
    [sure] Eine Illusion zwischen { $one } und { $other } stoppt { FORM($who, "acc") } sehr wahrscheinlich. Erwarteter Verlust: { $steps } Schritte.
    [probable] Eine Illusion zwischen { $one } und { $other } stoppt { FORM($who, "acc") } wahrscheinlich. Erwarteter Verlust: { $steps } Schritte.
    [possible] Eine Illusion zwischen { $one } und { $other } stoppt { FORM($who, "acc") } möglicherweise. Erwarteter Verlust: { $steps } Schritte.
   *[unlikely] Eine Illusion zwischen { $one } und { $other } stoppt { FORM($who, "acc") } eher nicht. Erwarteter Verlust: { $steps } Schritte.
}
scheme-illusion-costs-nothing = { $chance ->
    [sure] Eine Illusion zwischen { $one } und { $other } stoppt { FORM($who, "acc") } sehr wahrscheinlich, schadet aber wohl nicht.
    [probable] Eine Illusion zwischen { $one } und { $other } stoppt { FORM($who, "acc") } wahrscheinlich, schadet aber wohl nicht.
    [possible] Eine Illusion zwischen { $one } und { $other } stoppt { FORM($who, "acc") } möglicherweise, schadet aber wohl nicht.
   *[unlikely] Eine Illusion zwischen { $one } und { $other } stoppt { FORM($who, "acc") } eher nicht und schadet wohl auch nicht.
}
scheme-illusion-saves = { $chance ->
    [sure] Eine Illusion zwischen { $one } und { $other } stoppt { FORM($who, "acc") } sehr wahrscheinlich, dürfte aber { $steps } Schritte Irrweg ersparen.
    [probable] Eine Illusion zwischen { $one } und { $other } stoppt { FORM($who, "acc") } wahrscheinlich, dürfte aber { $steps } Schritte Irrweg ersparen.
    [possible] Eine Illusion zwischen { $one } und { $other } stoppt { FORM($who, "acc") } möglicherweise, dürfte aber { $steps } Schritte Irrweg ersparen.
   *[unlikely] Eine Illusion zwischen { $one } und { $other } stoppt { FORM($who, "acc") } eher nicht, dürfte aber { $steps } Schritte Irrweg ersparen.
}
scheme-some-mortals = einige Sterbliche
    .dat = einigen Sterblichen
    .gender = plural
scheme-finisher = { $chance ->
    [sure] { $who } kann diese Runde das Tor erreichen und findet den Weg sehr wahrscheinlich.
    [probable] { $who } kann diese Runde das Tor erreichen und findet den Weg wahrscheinlich.
    [possible] { $who } kann diese Runde das Tor erreichen und findet den Weg möglicherweise.
   *[unlikely] { $who } kann diese Runde das Tor erreichen, findet den Weg aber eher nicht.
}
scheme-snare-catches = { $chance ->
    [sure] Eine Schlinge auf { $cell } fängt { FORM($who, "acc") } sehr wahrscheinlich.
    [probable] Eine Schlinge auf { $cell } fängt { FORM($who, "acc") } wahrscheinlich.
    [possible] Eine Schlinge auf { $cell } fängt { FORM($who, "acc") } möglicherweise.
   *[unlikely] Eine Schlinge auf { $cell } fängt { FORM($who, "acc") } eher nicht.
}
scheme-snare-unmet = Auf { $cell } beendet wohl kein Sterblicher seinen Lauf.

scheme-swap-ripe = { $outlook }: Die Zeit ist reif.
scheme-swap-early = { $outlook }, aber ein späterer Tausch bringt vielleicht mehr.
scheme-swap-poor = { $outlook }.
scheme-swap-saves = Ein Tausch mit { FORM($who, "dat") } dürfte { $steps } Schritte sparen
scheme-swap-saves-nothing = Ein Tausch mit { FORM($who, "dat") } dürfte nichts sparen
scheme-swap-loses = Ein Tausch mit { FORM($who, "dat") } dürfte { $steps } Schritte kosten
scheme-swap-leaves = Ein Tausch mit { FORM($who, "dat") } bietet dir { $swapped }, ein Lauf { $walked }

## Prospects are accusatives, after „bietet“ or „bot“.

scheme-prospect-sure = den fast sicheren Sieg
scheme-prospect-good = gute Siegchancen
scheme-prospect-even = ausgeglichene Chancen
scheme-prospect-poor = geringe Siegchancen
scheme-prospect-lost = kaum noch eine Chance

scheme-judged-swap = { $which ->
    [best] Einer mit { FORM($who, "dat") } bot dem Teufel { $prospect }.
   *[chosen] Der Tausch mit { FORM($who, "dat") } bot dem Teufel { $prospect }.
}
scheme-judged-walk = Ein Lauf bot ihm { $prospect }.
scheme-judged-snare = { $which ->
    [best] Eine auf { $cell } war { $steps } Schritte wert.
   *[chosen] Die Schlinge auf { $cell } war { $steps } Schritte wert.
}
scheme-judged-snare-idle = { $which ->
    [best] Eine auf { $cell } versprach kaum einen Fang.
   *[chosen] Die Schlinge auf { $cell } versprach kaum einen Fang.
}
scheme-judged-illusion = { $which ->
    [best] Eine zwischen { $one } und { $other } war { $steps } Schritte wert.
   *[chosen] Die Illusion zwischen { $one } und { $other } war { $steps } Schritte wert.
}
scheme-judged-illusion-idle = { $which ->
    [best] Eine zwischen { $one } und { $other } hatte kaum Aussicht, jemanden aufzuhalten.
   *[chosen] Die Illusion zwischen { $one } und { $other } hatte kaum Aussicht, jemanden aufzuhalten.
}
scheme-judged-illusion-harmful = { $which ->
    [best] Eine zwischen { $one } und { $other } drohte dem Teufel mehr zu schaden als zu nützen.
   *[chosen] Die Illusion zwischen { $one } und { $other } drohte dem Teufel mehr zu schaden als zu nützen.
}

scheme-passed-up = { $token ->
    [swap] Der beste Tausch blieb ungenutzt.
    [snare] Die beste Schlinge blieb ungenutzt.
   *[illusion] Die beste Illusion blieb ungenutzt.
}
scheme-too-early = { $token ->
    [swap] Ein späterer Tausch versprach mehr.
   *[other] Eine spätere versprach mehr.
}
scheme-none-better = { $token ->
    [swap] Kein anderer versprach mehr.
   *[other] Keine andere versprach mehr.
}
scheme-better-kept = { $token ->
    [swap] Er hätte ihn besser aufgespart.
   *[other] Er hätte sie besser aufgespart.
}
