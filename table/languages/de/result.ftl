result-nobody = Niemand entkommt
result-reaped = Ihre Seelen sind dein
result-damned = Alle Seelen sind verdammt
result-slipped = Eine Seele entwischt
result-outrun = Im Dunkeln geblieben
result-you-saved = Deine Seele ist gerettet
result-one-saved = Eine Seele gerettet
result-several-saved = Seelen gerettet

result-reached = { GENDER($who) ->
    [you] { $who } hast in Runde { $round } das Tor erreicht.
    [plural] In Runde { $round } am Tor: { FORM($who, "within") }.
   *[other] { $who } hat in Runde { $round } das Tor erreicht.
}
result-reached-for-team = { GENDER($who) ->
    [you] { $who } hast in Runde { $round } das Tor erreicht, also gewinnt das Team.
    [plural] In Runde { $round } am Tor: { FORM($who, "within") }. Damit gewinnt das Team.
   *[other] { $who } hat in Runde { $round } das Tor erreicht, also gewinnt das Team.
}
result-nearest = { GENDER($who) ->
    [you] { $who } warst nach Runde { $round } dem Tor am nächsten.
    [plural] Nach Runde { $round } dem Tor am nächsten: { FORM($who, "within") }.
   *[other] { $who } war nach Runde { $round } dem Tor am nächsten.
}
result-nearest-for-team = { GENDER($who) ->
    [you] { $who } warst nach Runde { $round } dem Tor am nächsten, also gewinnt das Team.
    [plural] Nach Runde { $round } dem Tor am nächsten: { FORM($who, "within") }. Damit gewinnt das Team.
   *[other] { $who } war nach Runde { $round } dem Tor am nächsten, also gewinnt das Team.
}
result-no-mortal = Nach Runde { $round } war kein Sterblicher mehr im Rennen.

result-resigned = { GENDER($who) ->
   *[other] aufgegeben
}
result-through = { $rank } · durchs Tor
result-with-team = { $rank } · mit dem Team
result-more-steps = { $rank } · knapp zu spät: mehr Schritte
result-lower-roll = { $rank } · knapp zu spät: kleinerer Wurf
result-to-go = { $steps ->
    [one] { $rank } · noch { $steps } Schritt
   *[other] { $rank } · noch { $steps } Schritte
}
result-locked-in = { GENDER($who) ->
   *[other] { $rank } · eingesperrt
}

result-rematch = Revanche
result-rematch-passed = Revanche, mit { FORM($who, "dat") } als Teufel
result-next-game = Neues Spiel
result-ready-next-game = Bereit fürs nächste Spiel
result-ready-rematch = Bereit zur Revanche
result-start-without = Trotzdem starten
result-closed = Der Tisch ist geschlossen
result-pass-devil = Teufelsrolle an { FORM($who, "acc") }
result-pass-devil-hint = Schalte das ein, und bei der Revanche geht die Teufelsrolle an { FORM($who, "acc") }
result-make-room = Platz machen für { FORM($who, "acc") }
result-change-table = Tisch ändern
result-change-table-hint = Zurück zur Lobby, mit denselben Gästen und Punkten
result-back = Zurück
result-race-again = Noch mal
result-to-map = Zur Karte
result-see-day = Tag ansehen
result-watch-both = Beide Rennen ansehen
result-watch-both-hint = Weitblick hatte dieselben Würfe und wusste nicht mehr als du
result-second-chances = Zweite Chancen ({ $count })
result-second-chances-hint = Nimm dir deine Fehler noch mal vor, als Aufgaben
