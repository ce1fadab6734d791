waiting-reconnecting = { $why } Neuer Versuch …
waiting-seat-kept = Dein Platz bleibt dir, ebenso ein Zug, den du besiegelst.

waiting-clock = { $seconds ->
    [0] Die Uhr steht bei null Sekunden.
    [one] Die Uhr steht bei { $seconds } Sekunde.
   *[other] Die Uhr steht bei { $seconds } Sekunden.
}
waiting-paused = Das Spiel macht Pause.
waiting-paused-until = { $minutes ->
    [1] Das Spiel macht Pause. Weck die Person, die es angehalten hat, sonst geht es nach einer Minute weiter.
   *[other] Das Spiel macht Pause. Weck die Person, die es angehalten hat, sonst geht es nach { $minutes } Minuten weiter.
}
waiting-claim = { $who } ist offline, und jemand mit diesem Namen bittet um den Platz.
waiting-away-sealed = { $who } ist offline, aber diese Runde wartet nicht.
waiting-away-until = { $minutes ->
    [1] { $who } ist offline. Nach einer Minute spielt eine Vertretung.
   *[other] { $who } ist offline. Nach { $minutes } Minuten spielt eine Vertretung.
}
waiting-away = { $who } ist offline, und das Spiel wartet.
waiting-stand-in = Für { FORM($who, "acc") } spielt eine Vertretung.

waiting-played-out = Der Tisch hat sein letztes Spiel gespielt.
waiting-match-asks = Das nächste Spiel des Turniers beginnt, wenn du bereit bist.
waiting-next-game = Das nächste Spiel wartet auf { FORM($who, "acc") }.
waiting-rematch = Die Revanche wartet auf { FORM($who, "acc") }.
waiting-devil-passes = Die Teufelsrolle geht an { FORM($who, "acc") }.
waiting-guest = Warten auf einen Gast …
waiting-soul = Warten auf eine Seele fürs Rennen …
waiting-all-ready = Alle sind bereit.
waiting-start-when-here = Starte, wenn alle da sind: Leere Plätze entfallen.
waiting-guests = { $guests ->
   *[other] Warten auf { $guests } Gäste …
}
waiting-lone-devil-host = Der Teufel braucht eine Seele als Gegner. Warte auf eine oder ändere den Tisch.
waiting-lone-devil-guest = Der Teufel braucht eine Seele als Gegner. Warte auf eine oder setz dich um.
waiting-unready = Noch nicht bereit: { $who }.
waiting-absent = { GENDER($who) ->
    [plural] { $minutes ->
        [1] { $who } sind offline. Die Plätze bleiben eine Minute reserviert.
       *[other] { $who } sind offline. Die Plätze bleiben { $minutes } Minuten reserviert.
    }
   *[other] { $minutes ->
        [1] { $who } ist offline. Der Platz bleibt eine Minute reserviert.
       *[other] { $who } ist offline. Der Platz bleibt { $minutes } Minuten reserviert.
    }
}
waiting-start-anyway = { GENDER($who) ->
   *[other] Starte ruhig: Wer zurückkommt, kann übernehmen.
}
waiting-no-room = Alle sechs Plätze sind besetzt. Um für { FORM($who, "acc") } Platz zu machen, muss { FORM($seated, "within") } aufstehen.

waiting-for-host = der Gastgeber
    .acc = den Gastgeber
waiting-for-television = jemand am Fernseher
    .acc = jemanden am Fernseher
waiting-to-begin = Warten, bis { $who } startet …
waiting-ask-give-back = Ist es deiner, dann bitte { FORM($who, "acc") }, „Zurückgeben“ zu drücken.
waiting-ask-room = Bitte { FORM($who, "acc") }, zwischen zwei Spielen Platz für dich zu machen.

waiting-namesake = Ein Platz mit deinem Namen ist verwaist.
waiting-full = Alle Plätze sind besetzt.
waiting-seat-freed = { $minutes ->
    [1] Ist jemand offline, wird der Platz nach einer Minute frei, zwischen zwei Spielen.
   *[other] Ist jemand offline, wird der Platz nach { $minutes } Minuten frei, zwischen zwei Spielen.
}
waiting-ask-player = Bitte jemanden, zwischen zwei Spielen aufzustehen, dann bekommst du den Platz.
waiting-watching-last = Du siehst das letzte Spiel dieses Tisches.
waiting-watching = Du schaust zu. Zum Mitspielen drück „Platz nehmen“.
waiting-has-seat = Im nächsten Spiel hast du einen Platz.
