control-show-round = Ver la ronda
control-next-player = Ahora: { $who }
control-enter = Enter
control-skip = Saltar al final
control-change-order = Corregir la jugada
control-swap = Cambiar ({ $swaps })
control-swap-hint = Cambia de sitio con un rival en vez de caminar ({ $key })
control-seal = Sellar
control-stand-still = No moverse
control-no-snare = Sin lazo
control-seal-order = Sellar jugada
control-undo = Atrás
control-undo-hint = Quita el último paso (Retroceso)
control-planned = { $steps ->
    [0] Sin pasos
    [one] { $planned } de { $steps } paso
   *[other] { $planned } de { $steps } pasos
}
control-all-known = todo seguro
control-pencilled = { $steps } a lápiz
control-unproved = { $steps } sin prueba
control-give-up = Abandonar
control-give-up-hint = Deja la carrera y mira el resto
control-sure = ¿Seguro?

control-snare = Lazo
control-snare-hint = Adivina dónde terminará un recorrido ({ $key }, o clic en una casilla)
control-next-soul = Otra alma
control-next-soul-hint = Mira lo que sabe otro mortal ({ $key })
control-undo-mark = Quitar marca
control-undo-mark-hint = Deshace las últimas marcas de lápiz ({ $key })
control-assist = Ayuda
control-assist-hint = Marca en cada ronda todo lo que demuestra una sola runa ({ $key })
control-hint = Pista
control-hint-mortal = El consejo de Previsión, y su porqué. La partida contará como práctica ({ $key })
control-hint-devil = Los recorridos probables de los mortales. La partida contará como práctica ({ $key })
control-why = Por qué
control-why-hint = Muestra la prueba, paso a paso ({ $key })
control-proof-next = Seguir
control-proof-next-hint = Sigue con la prueba ({ $key })
control-proof-done = Hecho
control-proof-done-hint = Cierra la prueba ({ $key })
control-illusion = Ilusión ({ $illusions })
control-resting = Descanso ({ $illusions })
control-illusion-hint = Vuelve muro un borde para los mortales en esta ronda ({ $key }, o clic en un borde)
control-pencil = Lápiz
control-pencil-hint = Marca un borde como muro o como abierto ({ $key }, o clic derecho en un borde)
control-peek = Ojear
control-hide-map = Tapar
control-peek-hint = Muestra tu mapa; que nadie más mire (mantén { $key })

control-cover = Toma la pantalla. Que nadie más mire.
control-cover-key = Luego pulsa { $key }.
control-show-map = Ver mi mapa
control-show-maze = Ver el laberinto
control-back-to = { GENDER($who) ->
    [masculine] Volver { FORM($who, "a") }
    [you] Volver { FORM($who, "a") }
   *[other] Volver a { FORM($who, "within") }
}
control-back-to-hint = Corrige esa jugada (Retroceso)
control-reopen = Sí, reabrirla
