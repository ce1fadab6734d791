scheme-illusion-unmet = No es probable que ningún mortal tope con una ilusión entre { $one } y { $other }.
scheme-illusion-costs = Es { $chance ->
    [sure] muy probable
    [probable] probable
    [possible] bastante posible
   *[unlikely] poco probable
} que una ilusión entre { $one } y { $other } detenga { FORM($who, "lead") ->
    [has-forms] { FORM($who, "a") }
   *[other] a { FORM($who, "a") }
}. Debería { GENDER($who) ->
    [plural] costarles
   *[other] costarle
} { $steps } pasos en promedio.
scheme-illusion-costs-nothing = Es { $chance ->
    [sure] muy probable
    [probable] probable
    [possible] bastante posible
   *[unlikely] poco probable
} que una ilusión entre { $one } y { $other } detenga { FORM($who, "lead") ->
    [has-forms] { FORM($who, "a") }
   *[other] a { FORM($who, "a") }
}, pero no debería { GENDER($who) ->
    [plural] costarles
   *[other] costarle
} nada.
scheme-illusion-saves = Es { $chance ->
    [sure] muy probable
    [probable] probable
    [possible] bastante posible
   *[unlikely] poco probable
} que una ilusión entre { $one } y { $other } detenga { FORM($who, "lead") ->
    [has-forms] { FORM($who, "a") }
   *[other] a { FORM($who, "a") }
}, pero debería { GENDER($who) ->
    [plural] ahorrarles
   *[other] ahorrarle
} { $steps } pasos por mal camino.
scheme-some-mortals = algunos mortales
    .a = a algunos mortales
    .lead = has-forms
    .gender = plural
scheme-finisher = { $chance ->
    [sure] { $who } puede llegar a la salida esta ronda, y es muy probable que encuentre el camino.
    [probable] { $who } puede llegar a la salida esta ronda, y es probable que encuentre el camino.
    [possible] { $who } puede llegar a la salida esta ronda, y es bastante posible que encuentre el camino.
   *[unlikely] { $who } puede llegar a la salida esta ronda, pero es poco probable que encuentre el camino.
}
scheme-snare-catches = Es { $chance ->
    [sure] muy probable
    [probable] probable
    [possible] bastante posible
   *[unlikely] poco probable
} que { GENDER($who) ->
    [you] caigas
   *[other] { FORM($who, "within") } caiga
} en un lazo puesto en { $cell }.
scheme-snare-unmet = No es probable que ningún mortal termine su recorrido en { $cell }.

scheme-swap-ripe = { $outlook }: es el momento.
scheme-swap-early = { $outlook }, pero más adelante un cambio puede rendir más.
scheme-swap-poor = { $outlook }.
scheme-swap-saves = Un cambio con { FORM($who, "within") } debería ahorrarte { $steps } pasos
scheme-swap-saves-nothing = Un cambio con { FORM($who, "within") } no debería ahorrarte nada
scheme-swap-loses = Un cambio con { FORM($who, "within") } debería costarte { $steps } pasos
scheme-swap-leaves = Un cambio con { FORM($who, "within") } te deja { $swapped }, y caminar, { $walked }

scheme-prospect-sure = con la victoria casi segura
scheme-prospect-good = con buenas opciones de ganar
scheme-prospect-even = con la partida igualada
scheme-prospect-poor = con pocas opciones de ganar
scheme-prospect-lost = con la partida casi perdida

scheme-judged-swap = { $which ->
    [best] Uno
   *[chosen] El cambio
} { GENDER($who) ->
    [you] contigo
   *[other] con { FORM($who, "within") }
} lo dejaba { $prospect }.
scheme-judged-walk = Caminar lo dejaba { $prospect }.
scheme-judged-snare = { $which ->
    [best] Uno en { $cell } valía { $steps } pasos.
   *[chosen] El lazo en { $cell } valía { $steps } pasos.
}
scheme-judged-snare-idle = { $which ->
    [best] Uno en { $cell } difícilmente iba a atrapar a alguien.
   *[chosen] El lazo en { $cell } difícilmente iba a atrapar a alguien.
}
scheme-judged-illusion = { $which ->
    [best] Una entre { $one } y { $other } valía { $steps } pasos.
   *[chosen] La ilusión entre { $one } y { $other } valía { $steps } pasos.
}
scheme-judged-illusion-idle = { $which ->
    [best] Una entre { $one } y { $other } difícilmente iba a estorbar a alguien.
   *[chosen] La ilusión entre { $one } y { $other } difícilmente iba a estorbar a alguien.
}
scheme-judged-illusion-harmful = { $which ->
    [best] Una entre { $one } y { $other } prometía hacerle al Diablo más mal que bien.
   *[chosen] La ilusión entre { $one } y { $other } prometía hacerle al Diablo más mal que bien.
}

scheme-passed-up = { $token ->
    [swap] Se dejó pasar el mejor cambio.
    [snare] Se dejó pasar el mejor lazo.
   *[illusion] Se dejó pasar la mejor ilusión.
}
scheme-too-early = { $token ->
    [illusion] Una más adelante prometía más.
   *[other] Uno más adelante prometía más.
}
scheme-none-better = { $token ->
    [illusion] Ninguna otra prometía más.
   *[other] Ningún otro prometía más.
}
scheme-better-kept = { $token ->
    [illusion] Era mejor guardarla.
   *[other] Era mejor guardarlo.
}
