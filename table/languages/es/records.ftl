form-streak = Racha
form-no-streak = Enciende una vela en Hoy
form-rating = Nivel
form-rating-devil = Nivel como Diablo
form-no-rating = Termina una partida contra bots
form-accuracy = Precisión
form-no-accuracy = Termina una partida sin pistas
form-best-streak = { $days ->
    [one] Tu récord: { $days } día
   *[other] Tu récord: { $days } días
}
form-percent = { $percent }%
form-games = { $games ->
    [one] En { $games } partida
   *[other] En { $games } partidas
}
rating-guess = Un primer cálculo
rating-settling = Aún se ajusta
rating-settled = Estable

form-practise-lesson = Practica: haz la lección
form-practise-orders = { $count ->
    [one] Practica: repite { $count } jugada
   *[other] Practica: repite { $count } jugadas
}
form-cost = Últimamente te ha costado { $rounds } rondas.
form-new-best = ¡Tu récord! Lo normal: { $usual }
form-times = Récord { $best }, lo normal { $usual }
form-weakness = Dónde pierdes más

rating-title = Tu nivel
rating-as-mortal = Como mortal
rating-as-devil = Como Diablo
rating-play = Jugar contra la IA
rating-none-mortal = Para tener nivel, termina una partida como mortal contra bots, sin pistas.
rating-none-devil = Para tener nivel, termina una partida como Diablo contra bots, sin pistas.
rating-title-of = { GENDER($who) ->
    [you] Tu nivel
   *[other] Tu nivel: { $who }
}
rating-even = Partida igualada: fuerza { $strength }
rating-devil = Diablo { $strength }
rating-games = { $games ->
    [one] tras { $games } partida
   *[other] tras { $games } partidas
}

records-against-ai = Contra la IA
records-notch = La muesca marca lo que tocaría a partes iguales.
records-what-counts = Solo cuentan las partidas de un mortal contra bots, y no las de práctica.
records-rush = Exprés
records-invisible = Muros invisibles
records-visible = Muros visibles
records-mazes = { $mazes ->
    [one] { $mazes } laberinto
   *[other] { $mazes } laberintos
}
records-wins = { $wins } de { $games }
records-company = En compañía
records-company-note = Un punto por cada rival superado. La práctica no cuenta.
records-career = ganadas: { $wins } de { $games } · { $points }

records-title = Historial
records-reading = Abriendo el libro de los condenados…
records-review = Repasar
records-copied = Copiado
records-copy-seed = Copiar la semilla
records-copy-command = Copiar el comando
records-games = Partidas terminadas
records-none = Aún ninguna. Juega una hasta el final y la anotaré en mi libro, para repasarla y compartirla.
records-tag-challenge = un reto
records-tag-hints = práctica: pistas
records-tag-drawn = práctica: dibujado
records-tag-day = carrera del día
records-tag-seed = práctica: semilla conocida
records-count = { $count ->
    [one] { $count } partida terminada
   *[other] { $count } partidas terminadas
}
records-chosen = Partidas terminadas: { $place } de { $count }
records-won = { GENDER($who) ->
    [you] Ganaste en la ronda { $round }
    [plural] { $who } ganaron en la ronda { $round }
   *[other] { $who } ganó en la ronda { $round }
}
records-nobody-won = Nadie ganó en la ronda { $round }
records-board = { $width } × { $height }: { $names }
records-caves = { $width } × { $height }, cuevas: { $names }
records-corridors = { $width } × { $height }, pasillos: { $names }
records-left-alone = { $why }. Se dejó como estaba.
records-this-file = Este archivo
