card-you = Du, { FORM($soul, "within") }
card-soul = { FORM($soul, "within") }
card-strength = Stärke { $strength }
card-strategy = { $strategy }, Stärke { $strength }

card-planning = plant
card-sealed = besiegelt
card-resigned = aufgegeben
card-away = offline
card-stand-in = vertreten
card-ready = bereit
card-gone = fort

card-illusions = { $illusions ->
    [one] { $illusions } Illusion
   *[other] { $illusions } Illusionen
}
card-snared = { GENDER($who) ->
   *[other] gefangen
}
card-key = Schlüssel

card-sign-proved = sicher offen
card-sign-short = früh gestoppt
card-sign-snare = Schlinge
card-sign-struck = Beule
card-sign-deduced = muss Wand sein
card-sign-pencil = Notiz
card-sign-pencil-wall = Notiz: Wand
card-sign-pencil-open = Notiz: offen
card-sign-unproved = unbewiesen
card-sign-doubtful = fraglich
card-sign-reach = in Reichweite
card-sign-provable = beweisbar
card-sign-known-wall = bekannte Wand
card-sign-unfound-wall = unentdeckte Wand
card-sign-false-belief = Irrglaube
card-sign-path = wahrer Weg
card-sign-illusion = Illusion
card-sign-catch = Fang
card-sign-foresight = Weitblick
