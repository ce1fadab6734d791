widget-back = Zurück
widget-sure = Wirklich?
widget-continue = Weiter

widget-named = { $subject }: { $name }
widget-less = weniger
widget-more = mehr

widget-quoted = „{ $words }“
widget-just-now = gerade eben
widget-minutes-ago = { $minutes ->
    [one] vor { $minutes } Minute
   *[other] vor { $minutes } Minuten
}
widget-hours-ago = { $hours ->
    [one] vor { $hours } Stunde
   *[other] vor { $hours } Stunden
}
widget-days-ago = { $days ->
    [one] vor { $days } Tag
   *[other] vor { $days } Tagen
}

widget-key-enter = Enter
widget-key-escape = Esc
widget-key-backspace = Rücktaste
widget-key-space = Leer
widget-key-tab = Tab
widget-key-home = Pos1
widget-key-end = Ende
widget-key-pageup = Bild auf
widget-key-pagedown = Bild ab
widget-key-insert = Einfg
widget-key-delete = Entf

widget-results-saved = Deine Ergebnisse sind jetzt gespeichert.
widget-results-mend = Repariere oder verschiebe diese Datei, solange das Spiel offen ist.
widget-results-wait = Lass das Spiel offen.
widget-results-unsaved = Deine Ergebnisse sind noch nicht gespeichert – { $cause }. { $remedy }
widget-results-unread = Einige Ergebnisse waren nicht lesbar – { $cause }. Die Datei bleibt erhalten.
