date-day = { $day } de { $month }
date-with-weekday = { $weekday } { $day } de { $month }
date-with-year = { $day } de { $month } de { $year }
date-of-month = { $month } de { $year }
date-month-1 = enero
date-month-2 = febrero
date-month-3 = marzo
date-month-4 = abril
date-month-5 = mayo
date-month-6 = junio
date-month-7 = julio
date-month-8 = agosto
date-month-9 = septiembre
date-month-10 = octubre
date-month-11 = noviembre
date-month-12 = diciembre
date-weekday-1 = lunes
date-weekday-2 = martes
date-weekday-3 = miércoles
date-weekday-4 = jueves
date-weekday-5 = viernes
date-weekday-6 = sábado
date-weekday-7 = domingo
date-column-1 = lun
date-column-2 = mar
date-column-3 = mié
date-column-4 = jue
date-column-5 = vie
date-column-6 = sáb
date-column-7 = dom

day-today = Hoy, { $date }
day-riddle-title = El enigma del { $date }
day-under-par = { $rounds } bajo par
day-level-par = justo en el par
day-over-par = { $rounds } sobre par
day-race-escaped = { $rounds ->
    [one] { $rounds } ronda, { $score }
   *[other] { $rounds } rondas, { $score }
}
day-race-lost = { $rounds ->
    [0] A oscuras sin jugar una ronda
    [one] A oscuras tras { $rounds } ronda
   *[other] A oscuras tras { $rounds } rondas
}
day-advice-done = La vela de hoy está encendida. Vuelve mañana.
day-advice-lit-today = La vela de hoy está encendida.
day-advice-lit = La vela de este día está encendida.
day-advice-late = Un día pasado se puede jugar, pero no enciende vela.
day-advice-unlit = Termina uno de los dos para encender la vela del día.
day-nudge-lit = La vela de hoy ya arde
day-nudge-streak = { $days ->
    [one] Arde desde hace { $days } día
   *[other] Arde desde hace { $days } días
}
day-nudge-next = { $days ->
    [one] Llega a { $days } día de racha
   *[other] Llega a { $days } días seguidos
}
day-streak = { $days ->
    [one] { $days } día de racha
   *[other] { $days } días seguidos
}

day-share-title = El Laberinto del Diablo, { $date }
day-share-riddle = { $when ->
    [late] Enigma (con retraso): { $stars } en { $time }
   *[timely] Enigma: { $stars } en { $time }
}
day-share-race = { $when ->
    [late] Carrera (con retraso): { $verdict }
   *[timely] Carrera: { $verdict }
}

day-title = El reto del día
day-chances-hint = Tus propios errores, para corregirlos
day-copy = Copiar el resultado
day-copied = Copiado
day-copy-hint = No revela nada de los laberintos
day-chances = Segundos intentos ({ $count })
day-late = con retraso
day-riddle = El enigma
day-riddle-invite = Demuestra un camino y recórrelo.
day-riddle-begin = Resolver el enigma
day-riddle-go-on = Seguir con el enigma
day-riddle-again = Resolverlo otra vez
day-riddle-again-hint = Solo cuenta el primer intento
day-race = La carrera
day-race-invite = Un intento, y los mismos dados para todos.
day-race-begin = Jugar la carrera
day-race-go-on = Seguir con la carrera
day-race-review = Repasar la carrera
day-riddle-about = { $grade ->
    [easy] { $side } × { $side } · fácil
    [tricky] { $side } × { $side } · medio
   *[hard] { $side } × { $side } · difícil
}
day-riddle-solved = Resuelto en { $time }
day-riddle-guessed = Adivinado en { $time }
day-race-about = { $par ->
    [one] { $side } × { $side } · par de { $par } ronda
   *[other] { $side } × { $side } · par de { $par } rondas
}
day-race-round = Vas por la ronda { $round }.

day-calendar-key = Cada día muestra sus estrellas y rondas
day-month-before = El mes anterior
day-month-after = El mes siguiente
day-no-streak = Sin racha
day-best-streak = récord { $days }
day-lit = { $date }, vela encendida
day-unlit = { $date }, jugado pero sin vela
