card-you = Tú, { FORM($soul, "within") }
card-soul = { FORM($soul, "within") }
card-strength = fuerza { $strength }
card-strategy = { $strategy }, fuerza { $strength }

card-planning = pensando
card-sealed = sellada
card-resigned = abandono
card-away = ausente
card-stand-in = suplente
card-ready = listo
card-gone = se fue

card-illusions = { $illusions ->
    [one] { $illusions } ilusión
   *[other] { $illusions } ilusiones
}
card-snared = { GENDER($who) ->
    [masculine] atrapado
    [feminine] atrapada
   *[other] en el lazo
}
card-key = llave

card-sign-proved = borde abierto
card-sign-short = paró antes
card-sign-snare = lazo
card-sign-struck = choque
card-sign-deduced = muro deducido
card-sign-pencil = lápiz
card-sign-pencil-wall = lápiz: muro
card-sign-pencil-open = lápiz: abierto
card-sign-unproved = sin prueba
card-sign-doubtful = dudoso
card-sign-reach = a su alcance
card-sign-provable = puede demostrarlo
card-sign-known-wall = muro que conoce
card-sign-unfound-wall = muro que ignora
card-sign-false-belief = creencia falsa
card-sign-path = ruta real
card-sign-illusion = ilusión
card-sign-catch = captura
card-sign-foresight = Previsión
