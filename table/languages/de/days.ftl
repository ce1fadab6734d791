date-day = { $day }. { $month }
date-with-weekday = { $weekday }, { $day }. { $month }
date-with-year = { $day }. { $month } { $year }
date-of-month = { $month } { $year }
date-month-1 = Januar
date-month-2 = Februar
date-month-3 = März
date-month-4 = April
date-month-5 = Mai
date-month-6 = Juni
date-month-7 = Juli
date-month-8 = August
date-month-9 = September
date-month-10 = Oktober
date-month-11 = November
date-month-12 = Dezember
date-weekday-1 = Montag
date-weekday-2 = Dienstag
date-weekday-3 = Mittwoch
date-weekday-4 = Donnerstag
date-weekday-5 = Freitag
date-weekday-6 = Samstag
date-weekday-7 = Sonntag
date-column-1 = Mo
date-column-2 = Di
date-column-3 = Mi
date-column-4 = Do
date-column-5 = Fr
date-column-6 = Sa
date-column-7 = So

day-today = Heute, { $date }
day-riddle-title = Das Rätsel vom { $date }
day-under-par = { $rounds } unter Par
day-level-par = genau Par
day-over-par = { $rounds } über Par
day-race-escaped = { $rounds ->
    [one] { $rounds } Runde, { $score }
   *[other] { $rounds } Runden, { $score }
}
day-race-lost = { $rounds ->
    [0] Vor der ersten Runde im Dunkeln verirrt
    [one] Nach { $rounds } Runde im Dunkeln verirrt
   *[other] Nach { $rounds } Runden im Dunkeln verirrt
}
day-advice-done = Die heutige Kerze brennt. Komm morgen wieder.
day-advice-lit-today = Die heutige Kerze brennt.
day-advice-lit = Die Kerze dieses Tages brennt.
day-advice-late = Du kannst den Tag nachholen, aber ohne Kerze.
day-advice-unlit = Beende eins von beiden, und die Kerze des Tages brennt.
day-nudge-lit = Die heutige Kerze brennt
day-nudge-streak = { $days ->
    [one] Brennt seit { $days } Tag
   *[other] Brennt seit { $days } Tagen
}
day-nudge-next = { $days ->
    [one] Schaff { $days } Tag in Folge
   *[other] Schaff { $days } Tage in Folge
}
day-streak = { $days ->
    [one] { $days } Tag in Folge
   *[other] { $days } Tage in Folge
}

day-share-title = Teufelslabyrinth, { $date }
day-share-riddle = { $when ->
    [late] Rätsel (nachgeholt): { $stars } in { $time }
   *[timely] Rätsel: { $stars } in { $time }
}
day-share-race = { $when ->
    [late] Rennen (nachgeholt): { $verdict }
   *[timely] Rennen: { $verdict }
}

day-title = Aufgabe des Tages
day-chances-hint = Mach deine eigenen Fehler wieder gut
day-copy = Ergebnis kopieren
day-copied = Kopiert
day-copy-hint = Es verrät nichts über die Labyrinthe
day-chances = Zweite Chancen ({ $count })
day-late = nachgeholt
day-riddle = Das Rätsel
day-riddle-invite = Beweise einen Weg und geh ihn.
day-riddle-begin = Rätsel lösen
day-riddle-go-on = Rätsel fortsetzen
day-riddle-again = Noch mal lösen
day-riddle-again-hint = Nur der erste Versuch zählt
day-race = Das Rennen
day-race-invite = Ein Versuch, gleiche Würfe für alle.
day-race-begin = Rennen starten
day-race-go-on = Rennen fortsetzen
day-race-review = Rennen analysieren
day-riddle-about = { $grade ->
    [easy] { $side } × { $side } · leicht
    [tricky] { $side } × { $side } · knifflig
   *[hard] { $side } × { $side } · schwer
}
day-riddle-solved = Gelöst in { $time }
day-riddle-guessed = Erraten in { $time }
day-race-about = { $par ->
    [one] { $side } × { $side } · Par: { $par } Runde
   *[other] { $side } × { $side } · Par: { $par } Runden
}
day-race-round = Du bist in Runde { $round }.

day-calendar-key = Jeder Tag zeigt Sterne und Runden
day-month-before = Voriger Monat
day-month-after = Nächster Monat
day-no-streak = Keine Serie
day-best-streak = Rekord { $days }
day-lit = { $date }, Kerze brennt
day-unlit = { $date }, gespielt, aber ohne Kerze
