options-title = Ajustes
options-done = Hecho
options-on = Sí
options-off = No
options-percent = { $percent }%
options-kept-in = Se guardan en { $path }

options-mend = Hay que corregir el archivo
options-more-mistakes = Y { $more } más.
options-mend-note = Mientras no se corrija, el archivo no se toca, y lo que ajustes aquí solo dura hasta cerrar el juego.
options-read-again = Volver a leerlo
options-new-file = Crear otro archivo
options-new-file-hint = El anterior se conserva a su lado

options-language = Idioma
options-language-hint = El de esta ventana. Cada invitado y cada teléfono tiene el suyo
options-language-system = El del sistema
options-language-no-font = Este dispositivo no tiene ninguna fuente para { $tags }. Instala una y vuelve a abrir el juego.

options-window = Ventana
options-size = Tamaño
options-size-hint = También puedes arrastrar la ventana a cualquier tamaño
options-full-screen = Pantalla entera
options-full-screen-hint = Ocupa toda la pantalla
options-scale = Escala
options-scale-hint = Texto y botones, hasta donde quepan en la ventana

options-motion-and-sound = Animación y sonido
options-speed = Rapidez
options-speed-hint = A qué velocidad se muestra una ronda
options-motion = Animación
options-motion-hint = Reducida: los peones saltan a su sitio, y nada tiembla ni flota
options-motion-full = Normal
options-motion-reduced = Reducida
options-volume = Volumen
options-volume-hint = 0 es silencio
options-voices = Voces
options-voices-hint = El Diablo y las almas comentan la carrera, por escrito
options-voices-shown = Visibles
options-voices-silent = Calladas

options-colours = Colores
options-floor = El suelo
options-walls = Los muros
options-contrast = Alto contraste
options-contrast-hint = Texto blanco y líneas fuertes sobre negro
options-hue = Tono
options-richness = Saturación
options-brightness = Brillo
options-channel-hint = Del color elegido
options-code = Código
options-code-hint = Como en settings.toml
options-usual-colour = El color habitual

options-names = Nombres
options-names-note = Ocupan por orden los asientos de las personas. El primero es también tu nombre en la red.
options-people = Personas
options-people-note = Cada persona tiene sus propias estrellas, días, récords y niveles.
options-playing = { GENDER($name) ->
    [you] Juegas tú
   *[other] Juega: { $name }
}
options-playing-hint = Elige, renombra, fusiona o elimina a una persona
options-export = Exportar
options-export-hint = Crea un archivo para importarlo en otro dispositivo
options-exported = Exportado como { $path }
options-not-exported = No se exportó nada: { $why }.
options-import = Importar
options-import-hint = Añade los resultados de un archivo a la persona del mismo nombre
options-import-title = Importar un perfil
options-import-about = Un archivo creado con Exportar. Se fusiona, así que aquí no se pierde nada.
options-imported = { GENDER($name) ->
    [you] Se importaron tus resultados.
   *[other] Se importaron los resultados de { $name }.
}
options-nothing-new = { GENDER($name) ->
    [you] Ya tienes todo lo que hay en ese archivo.
   *[other] { $name } ya tiene todo lo que hay en ese archivo.
}
options-not-imported = No se importó nada: { $why }.

options-keys = Teclas
options-keys-note = Las flechas, Enter, Retroceso y Esc también funcionan siempre.
options-key-waiting = pulsa…
options-key-name = { $job }: { $key }

options-job-north = Paso al norte
options-job-south = Paso al sur
options-job-west = Paso al oeste
options-job-east = Paso al este
options-job-undo = Atrás
options-job-seal = Sellar
options-job-swap = Cambiar
options-job-mark = Marcar un borde
options-job-rune = Resolver runa
options-job-undo-mark = Quitar marca
options-job-assist = Ayuda
options-job-study = Estudiar rival
options-job-hint = Pista
options-job-peek = Ojear o saltar
