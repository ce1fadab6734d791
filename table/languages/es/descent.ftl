descent-title = El Descenso
descent-playing-hint = Cada persona que juega aquí puede tener sus propias estrellas
descent-total = { $worth ->
    [one] { $earned } de { $worth } estrella
   *[other] { $earned } de { $worth } estrellas
}
descent-playing = { GENDER($who) ->
    [you] Juegas tú
   *[other] Juega: { $who }
}
descent-race-waits = Se abre con una estrella en cada uno de los demás
descent-locked = Todavía no. Gana la carrera del círculo de arriba, y veré qué hago con el cerrojo.
descent-begin = Empezar
descent-next-lesson = Otra lección
descent-next-riddle = Otro enigma
descent-next-race = A la carrera
descent-lesson-rule = Tres estrellas por superarla.
descent-riddle-rule = Tres estrellas por un camino demostrado. Cada choque o pista cuesta una, pero nunca la última.
descent-progress = { $stars ->
    [one] { $circle }, con { $stars } estrella
   *[other] { $circle }, con { $stars } estrellas
}
descent-race-name = { GENDER($who) ->
    [masculine] Reta { FORM($who, "a") }
    [you] Reta { FORM($who, "a") }
   *[other] Reta a { FORM($who, "within") }
}
descent-lesson-about = Lección · { $blurb }
descent-riddle-about = { $grade ->
    [easy] Enigma · fácil, { $width }×{ $height }
    [tricky] Enigma · medio, { $width }×{ $height }
   *[hard] Enigma · difícil, { $width }×{ $height }
}
descent-race-hints = Ganar con pistas da solo una.

descent-terms = Una estrella por cada logro: { FORM($aims, "within") }.
descent-aim-win = Ganar
    .within = ganar
descent-aim-no-bumps = No chocar
    .within = no chocar
descent-aim-bumps = { $most ->
    [one] No más de { $most } choque
   *[other] No más de { $most } choques
}
    .within = { $most ->
        [one] no pasar de { $most } choque
       *[other] no pasar de { $most } choques
    }
descent-aim-fooled = { $least ->
    [1] Colar una ilusión
   *[other] Colar { $least } ilusiones
}
    .within = { $least ->
        [1] colar una ilusión
       *[other] colar { $least } ilusiones
    }
descent-aim-snared = { $least ->
    [one] Hacer { $least } captura
   *[other] Hacer { $least } capturas
}
    .within = { $least ->
        [one] hacer { $least } captura
       *[other] hacer { $least } capturas
    }
descent-aim-swap = Robar un sitio
    .within = robar un sitio
descent-aim-key = Abrir la puerta
    .within = abrir la puerta

descent-lost = Esta vez no
descent-won = Ganaste
descent-hinted = ¿Con pistas? Entonces no pienso soltar más de una estrella.
