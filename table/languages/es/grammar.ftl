### The forms of names. The value begins a sentence or stands alone.
###
###   .within   inside a sentence: «el Diablo», «tú»
###   .a, .de   with that preposition: «al Diablo», «del Diablo», «a ti»
###   .bare     with no article
###   .lead     `has-forms`, for a name that has `.a`
###
### A typed name has no forms, so a message selects on GENDER and writes the preposition itself unless it is `masculine` or
### `you`. «Con» changes only in «contigo». «Jugador 2», «Programa» and the strategies are used as typed names are.
### A list's GENDER does not tell how it begins, so where there may be one, the message selects on `.lead`, which a list takes
### from its first item: «al Tahúr y a la Viuda», «a Zoë y al Tahúr».
### The ways are all masculine and need no forms. The `likely-…` follow «la probabilidad es».

language-name = Español
decimal-point = .
number = { $number }
sentence = { $clause }.
ordinal = { $place }.º

list-comma = { $before }, { FORM($next, "within") }
    .lead = { $before }
list-and = { $before } y { FORM($next, "within") }
    .lead = { $before }
list-or = { $before } o { FORM($next, "within") }
    .lead = { $before }
list-sentences = { $before } { $next }

name-you = Tú
    .within = tú
    .a = a ti
    .de = de ti
    .lead = has-forms
    .gender = you
name-player = Jugador { $number }
name-program = Programa
name-rival = Un rival
    .within = un rival
    .a = a un rival
    .de = de un rival
    .lead = has-forms
    .gender = masculine
name-numbered = { $name } ({ $number })
    .within = { FORM($name, "within") } ({ $number })
    .a = { FORM($name, "a") } ({ $number })
    .de = { FORM($name, "de") } ({ $number })
    .lead = { FORM($name, "lead") }
    .gender = { GENDER($name) }

soul-pilgrim = La Peregrina
    .within = la Peregrina
    .a = a la Peregrina
    .de = de la Peregrina
    .bare = Peregrina
    .lead = has-forms
    .gender = feminine
soul-cartographer = El Cartógrafo
    .within = el Cartógrafo
    .a = al Cartógrafo
    .de = del Cartógrafo
    .bare = Cartógrafo
    .lead = has-forms
    .gender = masculine
soul-gambler = El Tahúr
    .within = el Tahúr
    .a = al Tahúr
    .de = del Tahúr
    .bare = Tahúr
    .lead = has-forms
    .gender = masculine
soul-widow = La Viuda
    .within = la Viuda
    .a = a la Viuda
    .de = de la Viuda
    .bare = Viuda
    .lead = has-forms
    .gender = feminine
soul-knight = El Caballero
    .within = el Caballero
    .a = al Caballero
    .de = del Caballero
    .bare = Caballero
    .lead = has-forms
    .gender = masculine
soul-stargazer = La Astróloga
    .within = la Astróloga
    .a = a la Astróloga
    .de = de la Astróloga
    .bare = Astróloga
    .lead = has-forms
    .gender = feminine
soul-devil = El Diablo
    .within = el Diablo
    .a = al Diablo
    .de = del Diablo
    .bare = Diablo
    .lead = has-forms
    .gender = masculine
soul-bare = { FORM($soul, "bare") }

way-north = norte
way-east = este
way-south = sur
way-west = oeste

count-steps = { $count ->
    [0] sin pasos
    [one] { $count } paso
   *[other] { $count } pasos
}
count-swaps = { $count ->
    [0] sin cambios
    [one] { $count } cambio
   *[other] { $count } cambios
}
count-points = { $count ->
    [0] sin puntos
    [one] { $count } punto
   *[other] { $count } puntos
}

likely-percent = del { $percent }%
likely-high = alta
likely-even = media
likely-low = baja
