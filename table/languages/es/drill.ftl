drill-passed = Bien hecho
drill-failed = No del todo

drill-go-on = Seguir
drill-next-lesson = Otra lección
drill-try-again = Reintentar
drill-done = Hecho
drill-skip = Saltar
drill-skip-help = Deja este segundo intento sin resolver y pasa al siguiente
drill-leave = Salir
drill-leave-help = Deja de practicar (Esc)
drill-next = { $count ->
    [one] Otro (queda { $count })
   *[other] Otro (quedan { $count })
}

drill-second-chance = Segundo intento
drill-task = { $blunder ->
    [wall] Esta es la ronda { $round } tal como la conocías. Chocaste con un muro que se podía deducir. Busca una jugada mejor y séllala.
    [risk] Esta es la ronda { $round } tal como la conocías. Te arriesgaste en un borde donde un muro era demasiado probable. Busca una jugada mejor y séllala.
    [detour] Esta es la ronda { $round } tal como la conocías. Tomaste un mal camino. Busca una jugada mejor y séllala.
    [stop] Esta es la ronda { $round } tal como la conocías. Paraste demasiado pronto. Busca una jugada mejor y séllala.
   *[swap] Esta es la ronda { $round } tal como la conocías. Cambiaste a un sitio peor. Busca una jugada mejor y séllala.
}
drill-wrong = Aún no.
drill-solved = ¡Resuelto!
drill-hinted = Usaste una pista, así que este volverá.
drill-verdict = { $verdict }: { $worth }.
