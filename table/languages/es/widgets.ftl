widget-back = Volver
widget-sure = ¿Seguro?
widget-continue = Continuar

widget-named = { $subject }: { $name }
widget-less = menos
widget-more = más

widget-quoted = «{ $words }»
widget-just-now = ahora mismo
widget-minutes-ago = { $minutes ->
    [one] hace { $minutes } minuto
   *[other] hace { $minutes } minutos
}
widget-hours-ago = { $hours ->
    [one] hace { $hours } hora
   *[other] hace { $hours } horas
}
widget-days-ago = { $days ->
    [one] hace { $days } día
   *[other] hace { $days } días
}

widget-key-enter = Enter
widget-key-escape = Esc
widget-key-backspace = Retroceso
widget-key-space = Espacio
widget-key-tab = Tab
widget-key-home = Inicio
widget-key-end = Fin
widget-key-pageup = RePág
widget-key-pagedown = AvPág
widget-key-insert = Insert
widget-key-delete = Supr

widget-results-saved = Tus resultados ya están guardados.
widget-results-mend = Corrige o mueve ese archivo sin cerrar el juego.
widget-results-wait = No cierres el juego.
widget-results-unsaved = Tus resultados aún no están guardados: { $cause }. { $remedy }
widget-results-unread = No se pudieron leer algunos resultados: { $cause }. El archivo se conserva.
