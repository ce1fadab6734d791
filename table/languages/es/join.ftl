join-title = Únete a jugar
join-nearby = En esta red
join-looking = Buscando mesas…
join-looking-note = Aparecerá una cuando alguien pulse Crear mesa.
join-unsearchable = No se puede buscar en esta red.
join-unsearchable-note = Una invitación sí funciona.
join-by-invite = O con invitación
join-invite-hint = Pega una invitación o la dirección del anfitrión
join-welcome =
    «Trae a tus amigos.
    Tengo sitio para todos».
join-here = En este dispositivo
join-name = Tu nombre
join-another-name = Y
join-name-hint = Cómo te llamarán los demás
join-name-empty = Invitado
join-remove = quitar
join-remove-hint = Quita a este jugador
join-password = Contraseña
join-password-hint = Solo si el anfitrión puso una. Desde otra red, escribe en su lugar el código de la mesa
join-password-empty = ninguna
join-add = Añadir jugador
join-add-hint = Alguien más que comparte esta pantalla
join-connecting = Llamando…
join-watch = Mirar
join-watch-hint = Sin asiento: solo ves lo que es público
join-sit = Tomar asiento
join-bad-address = Eso no sirve: { $cause }.

resume-title = Continuar partida
resume-discard = Descartar
resume-set-aside = Apartar
resume-rated = Esta partida puntúa, así que descartarla cuenta como derrota.
resume-unreadable = Partida guardada
resume-unreadable-note = no se puede abrir
resume-joined = La mesa de otra persona
resume-joined-note = como invitado
resume-between = entre partidas
resume-round = ronda { $round }
resume-hosted = creada aquí
resume-latest = El último guardado
resume-fallback = { $cause }. Se conserva, y este es el anterior.

people-title = ¿Quién juega?
people-new-hint = ¿Alguien más? Escribe su nombre
people-done = Hecho
people-edit = Editar
people-name-hint = Un nombre
people-name-taken = Alguien ya se llama así. Si son la misma persona, fusiónalos.
people-rename-note = Cambia el nombre aquí. La persona conserva sus estrellas, días y niveles.
people-merge = { GENDER($name) ->
    [you] Fusionar contigo
   *[other] Fusionar con { FORM($name, "within") }
}
people-merge-hint = Queda una sola persona, con lo mejor de ambas
people-remove = Eliminar
people-remove-hint = Se borran sus estrellas, días y niveles
