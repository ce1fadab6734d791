log-round = Runde { $round }
log-snare = Schlinge auf { $cell }
log-illusion = Illusion gezaubert
log-resigned = { GENDER($who) ->
   *[other] aufgegeben
}
log-swapped = { GENDER($who) ->
   *[other] Tausch mit { FORM($target, "dat") }
}
log-swap-failed = { GENDER($who) ->
   *[other] Tausch mit { FORM($target, "dat") } misslang
}
log-still = { GENDER($who) ->
   *[other] noch auf { $cell }
}
log-moved = { $from } nach { $to }
log-snared = { GENDER($who) ->
   *[other] gefangen
}
log-swapped-to = { GENDER($who) ->
   *[other] nach { $cell } getauscht
}
log-key-taken = { GENDER($who) ->
   *[other] Schlüssel geholt
}
log-key-spent = { GENDER($who) ->
   *[other] Schlüssel benutzt
}
log-bump = Beule bei Schritt { $step }
log-at-start = am Start
log-short = { $apart } von { $steps }
log-cells = { $apart ->
    [0] kein Feld
    [one] { $apart } Feld
   *[other] { $apart } Felder
}

mark-certain = Diese Kante steht schon fest.
mark-rune-settled = Die { $count } auf { $cell } verrät nichts mehr.
mark-rune-contradicted = Die { $count } auf { $cell } passt nicht zu den Notizen daneben.
mark-rune-undecided = { $walls ->
    [one] Die { $count } auf { $cell } verbirgt noch { $walls } Wand unter { $sides } Seiten.
   *[other] Die { $count } auf { $cell } verbirgt noch { $walls } Wände unter { $sides } Seiten.
}

summary-board = { $width } × { $height } Felder; etwa { $percent } % der Kanten sind Wände.
summary-corners = Jede Ecke berührt eine Wand.
summary-free-corners = Nicht jede Ecke muss eine Wand berühren.
summary-runes = Runen auf { $percent } % der Felder zählen die Wände daneben. { $steps ->
    [all] Alle sind von Anfang an wach.
    [0] Jede erwacht, wenn ein Sterblicher auf ihr steht.
    [one] Jede erwacht, wenn ein Sterblicher bis auf { $steps } Schritt herankommt.
   *[other] Jede erwacht, wenn ein Sterblicher bis auf { $steps } Schritte herankommt.
}
summary-die = Der Würfel zeigt { $faces }.
summary-swaps = { $swaps ->
    [0] Niemand darf tauschen.
   *[other] { $reach ->
        [roll] Alle dürfen { $swaps }-mal tauschen, so weit ihr Wurf reicht.
       *[any] Alle dürfen { $swaps }-mal tauschen, über jede Entfernung.
    }
}
summary-devil = { $illusions ->
    [0] { $swappable ->
        [yes] Der Teufel hat ein Tempo von { $pace } pro Runde. Er hat keine Illusionen, und man darf mit ihm tauschen.
       *[no] Der Teufel hat ein Tempo von { $pace } pro Runde. Er hat keine Illusionen, und man darf nicht mit ihm tauschen.
    }
    [one] { $swappable ->
        [yes] Der Teufel hat ein Tempo von { $pace } pro Runde. Er hat { $illusions } Illusion, und man darf mit ihm tauschen.
       *[no] Der Teufel hat ein Tempo von { $pace } pro Runde. Er hat { $illusions } Illusion, und man darf nicht mit ihm tauschen.
    }
   *[other] { $swappable ->
        [yes] Der Teufel hat ein Tempo von { $pace } pro Runde. Er hat { $illusions } Illusionen, und man darf mit ihm tauschen.
       *[no] Der Teufel hat ein Tempo von { $pace } pro Runde. Er hat { $illusions } Illusionen, und man darf nicht mit ihm tauschen.
    }
}
summary-last-round = Nach Runde { $round } gewinnt die Figur, die dem Tor am nächsten ist.
summary-key = Beende einen Lauf auf dem Schlüssel, um ihn zu nehmen. Er öffnet einmal eine verschlossene Tür.
summary-trap = Vorsicht: Eine verschlossene Tür ist hier eine Falle ohne Ausweg.
summary-team = Die Sterblichen sind ein Team: Gewinnt einer, gewinnen alle.
summary-shared-map = Die Sterblichen teilen eine Karte und sehen die Läufe der anderen.
summary-restart = Wer anstößt, muss zurück zum Start.
summary-illusion-rest = Nach jeder Illusion muss er eine Runde ruhen.
summary-sure-runes = Auf einer Kante, die die Runen als offen beweisen, kann keine Illusion liegen.
summary-snare = Endet ein Lauf in seiner Schlinge, gewinnt er Schritte, und der Sterbliche verliert einen.
summary-private-maps = Jedes Gerät hat seine eigene Karte. Eine geteilte gibt es in „Gemeinsam“.
