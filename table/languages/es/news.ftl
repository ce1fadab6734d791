news-you-snared = ¡Atrapaste { FORM($who, "lead") ->
    [has-forms] { FORM($who, "a") }
   *[other] a { FORM($who, "a") }
} y { $steps ->
    [0] no ganas pasos
    [one] ganas { $steps } paso
   *[other] ganas { $steps } pasos
}!
news-snared-you = { $steps ->
    [0] ¡Caíste en el lazo! Pierdes un paso, y el Diablo no gana ninguno.
    [one] ¡Caíste en el lazo! Pierdes un paso, y el Diablo gana { $steps }.
   *[other] ¡Caíste en el lazo! Pierdes un paso, y el Diablo gana { $steps }.
}
news-snared = ¡El Diablo atrapó { FORM($who, "lead") ->
    [has-forms] { FORM($who, "a") }
   *[other] a { FORM($who, "a") }
} en { $cell } y { $steps ->
    [0] no gana pasos
    [one] gana { $steps } paso
   *[other] gana { $steps } pasos
}!
news-you-missed = { GENDER($who) ->
    [you] Te libraste de tu lazo por una casilla.
    [plural] { $who } se libraron de tu lazo por una casilla.
   *[other] { $who } se libró de tu lazo por una casilla.
}
news-missed-you = ¡Te libraste del lazo por una casilla!
news-missed = { GENDER($who) ->
    [you] ¡Te libraste del lazo de { $cell } por una casilla!
    [plural] ¡{ $who } se libraron del lazo de { $cell } por una casilla!
   *[other] ¡{ $who } se libró del lazo de { $cell } por una casilla!
}
news-caught-nobody = Tu lazo no atrapó a nadie.

news-swapped-with-you = ¡{ $who } cambió de sitio contigo!
news-you-swapped = Cambiaste de sitio con { FORM($who, "within") }.
news-swap-failed = Tu cambio falló, y conservas la ficha.
news-hit = { $thing ->
    [doubtful] Chocaste con un muro o una ilusión al { $way } de { $cell }.
    [illusion] Chocaste con una ilusión al { $way } de { $cell }.
    [door] Chocaste con la puerta cerrada al { $way } de { $cell }.
   *[wall] Chocaste con un muro al { $way } de { $cell }.
}
news-hit-and-restarted = { $thing ->
    [doubtful] Chocaste con un muro o una ilusión al { $way } de { $cell }, y vuelves al inicio.
    [illusion] Chocaste con una ilusión al { $way } de { $cell }, y vuelves al inicio.
    [door] Chocaste con la puerta cerrada al { $way } de { $cell }, y vuelves al inicio.
   *[wall] Chocaste con un muro al { $way } de { $cell }, y vuelves al inicio.
}
news-fooled-nobody = Nadie topó con tu ilusión.
news-fooled = { FORM($who, "lead") ->
    [has-forms] ¡Tu ilusión detuvo { FORM($who, "a") }!
   *[other] ¡Tu ilusión detuvo a { FORM($who, "a") }!
}
