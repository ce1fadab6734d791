counsel-has-steps = { $steps ->
    [0] { $who } hat keine Schritte.
    [one] { $who } hat { $steps } Schritt.
   *[other] { $who } hat { $steps } Schritte.
}
counsel-tap = Wo endet der Lauf? Tippe hin.
counsel-click = Wo endet der Lauf? Klicke hin.
counsel-standing = Bis zum Tor: du { $his }, { FORM($who, "within") } { $hers }. Dein nächstes Tempo: { $pace }.
counsel-standing-and-leader = Bis zum Tor: du { $his }, { FORM($who, "within") } { $hers }, { FORM($leader, "within") } { $leaders }. Dein nächstes Tempo: { $pace }.
counsel-out-of-range = Mit deiner { $roll } erreichst du keinen Sterblichen zum Tauschen.
counsel-resting = Diese Runde ruhst du, in der nächsten darfst du wieder zaubern.
counsel-no-illusion = Diese Runde hält wohl keine Illusion einen Sterblichen auf.
counsel-enter-chooses = Enter wählt sie.
counsel-cast-on-seal = Sie wirkt, wenn du besiegelst.
counsel-enter-lays = Enter legt sie aus.
counsel-not-here = Nicht hier – { $why }.
counsel-hinders-target = Deine Illusion könnte { FORM($who, "acc") } aufhalten, und genau dieses Feld bekommst du beim Tausch.
counsel-illusion = Eine Illusion zwischen { $one } und { $other }.
counsel-illusion-no-snare = Eine Illusion zwischen { $one } und { $other }, keine Schlinge.
counsel-snare-out-of-reach = Eine Schlinge auf { $cell }. Kein Sterblicher kommt diese Runde dorthin.
counsel-snare-prize = { $steps ->
    [0] Eine Schlinge auf { $cell }. Fängst du { FORM($who, "acc") }, bringt dir das keine Schritte.
    [one] Eine Schlinge auf { $cell }. Fängst du { FORM($who, "acc") }, bringt dir das { $steps } Schritt.
   *[other] Eine Schlinge auf { $cell }. Fängst du { FORM($who, "acc") }, bringt dir das { $steps } Schritte.
}
counsel-snare-best-prize = { $steps ->
    [one] Eine Schlinge auf { $cell }. Fängst du { FORM($who, "acc") }, bringt dir das bis zu { $steps } Schritt.
   *[other] Eine Schlinge auf { $cell }. Fängst du { FORM($who, "acc") }, bringt dir das bis zu { $steps } Schritte.
}
