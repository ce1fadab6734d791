counsel-has-steps = { $steps ->
    [0] { $who } no tiene pasos.
    [one] { $who } tiene { $steps } paso.
   *[other] { $who } tiene { $steps } pasos.
}
counsel-tap = Toca donde terminará un recorrido.
counsel-click = Haz clic donde terminará un recorrido.
counsel-standing = Hasta la salida: tú { $his }, { FORM($who, "within") } { $hers }. Tu próximo ritmo: { $pace }.
counsel-standing-and-leader = Hasta la salida: tú { $his }, { FORM($who, "within") } { $hers }, { FORM($leader, "within") } { $leaders }. Tu próximo ritmo: { $pace }.
counsel-out-of-range = Con tu { $roll } no alcanzas a ningún mortal para un cambio.
counsel-resting = Esta ronda descansas; en la próxima podrás lanzar otra.
counsel-no-illusion = No es probable que una ilusión estorbe a nadie esta ronda.
counsel-enter-chooses = Enter la elige.
counsel-cast-on-seal = Se lanza cuando selles.
counsel-enter-lays = Enter lo pone.
counsel-not-here = Aquí no: { $why }.
counsel-hinders-target = { GENDER($who) ->
    [masculine] Tu ilusión puede detener { FORM($who, "a") }, cuyo sitio vas a ocupar.
    [you] Tu ilusión puede detener { FORM($who, "a") }, cuyo sitio vas a ocupar.
   *[other] Tu ilusión puede detener a { FORM($who, "within") }, cuyo sitio vas a ocupar.
}
counsel-illusion = Una ilusión entre { $one } y { $other }.
counsel-illusion-no-snare = Una ilusión entre { $one } y { $other }, y sin lazo.
counsel-snare-out-of-reach = Un lazo en { $cell }. Ningún mortal llega ahí esta ronda.
counsel-snare-prize = Un lazo en { $cell }. Atrapar { FORM($who, "lead") ->
    [has-forms] { FORM($who, "a") }
   *[other] a { FORM($who, "a") }
} { $steps ->
    [0] no te daría pasos
    [one] te daría { $steps } paso
   *[other] te daría { $steps } pasos
}.
counsel-snare-best-prize = Un lazo en { $cell }. Atrapar { FORM($who, "lead") ->
    [has-forms] { FORM($who, "a") }
   *[other] a { FORM($who, "a") }
} te daría hasta { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}.
