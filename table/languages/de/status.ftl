status-rematch = Der Gastgeber will eine Revanche. Sie beginnt, wenn du bereit bist.
status-host = Gastgeber
status-bot = Bot { $number }
status-seat-promised = { $who } kann jetzt wieder beitreten und für { FORM($owner, "acc") } weiterspielen.
status-seat-returned = { GENDER($who) ->
    [you] { $who } hast den Platz zurück, in einem anderen Browser.
   *[other] { $who } hat den Platz zurück, in einem anderen Browser.
}

status-stood-up = { $who } ist aufgestanden
status-left = { $who } ist gegangen
status-joined = { $who } ist dabei
status-stood-in = { $who } wird vertreten
status-back = { $who } ist zurück
status-left-to-stand-in = { $who } ist gegangen und wird vertreten
status-away = { $who } ist offline
status-moved = { $who } sitzt woanders
status-turned-away-full = { $who } wurde abgewiesen, weil kein Platz frei ist
status-turned-away-under-way = { $who } wurde abgewiesen, weil das Spiel läuft
status-turned-away-watching = { $who } wurde abgewiesen, weil nicht noch mehr zusehen können
status-wrong-password = { $who } hat ein falsches Passwort eingegeben

status-timed-out = { GENDER($who) ->
    [you] { $who } hast zu lange gebraucht und bist stehen geblieben
    [plural] die Zeit ist um, kein Schritt für { FORM($who, "acc") }
   *[other] { $who } hat zu lange gebraucht und ist stehen geblieben
}
status-program-failed = { $who } bleibt stehen: Das Programm hat versagt
status-program-fault = { $who } bleibt stehen – { $cause }
status-clauses = { $before }; { $next }
status-connection-back = die Verbindung ist wieder da
status-saved-again = das Spiel wird wieder gespeichert
status-not-saved = das Spiel wird nicht gespeichert – { $cause }
status-changed-briefly = der Tisch wurde geändert. { $first } Der Rest steht im Chat

status-changed = Der Tisch wurde geändert. { $changes }
status-no-longer = Gilt nicht mehr: { $term }
status-other-maze = Das Labyrinth ist von anderer Art.
status-other-preset = Gespielt wird jetzt „{ $preset }“.
status-new-devil = { $who } ist jetzt der Teufel.
status-bot-is-devil = Ein Bot ist jetzt der Teufel.
status-seats-left-out = Leere Plätze entfallen.
status-board = Das Brett misst { $width } × { $height }.
status-timer = { $seconds ->
    [0] Eine Runde hat keinen Timer.
   *[other] Eine Runde dauert { $seconds } Sekunden.
}
status-seat = { $occupant ->
    [person] Platz { $seat } ist am Computer des Gastgebers
    [guest] Platz { $seat } ist für einen Gast
    [bot] Platz { $seat } ist für einen Bot der Stärke { $strength }
   *[program] Platz { $seat } ist für ein Programm
}{ $role ->
    [devil] , als Teufel.
    [handicap] , mit Ausgleich { $sign }{ $steps }.
    [lantern] , mit Laterne.
    [both] , mit Ausgleich { $sign }{ $steps } und Laterne.
   *[plain] { "." }
}

offer-give-back-hint = { $who } bekommt diesen Platz und seine Karte
offer-give-back = Zurückgeben
offer-confirm = Wirklich?
offer-leave = Tisch verlassen
offer-take-seat = Platz nehmen
offer-stand-in = Vertretung
offer-stand-in-hint = Bis zur Rückkehr spielt ein Bot, ohne Tausch oder Illusion zu verbrauchen
offer-wait = Warten
offer-wait-hint = Den Bot herausnehmen
offer-remove = Figur entfernen
offer-pause = Pause für alle
offer-go-on = Weiter
offer-review = Analyse
offer-review-hint = Das Spiel durchgehen und Fehler von Pech unterscheiden
