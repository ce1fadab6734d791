options-title = Optionen
options-done = Fertig
options-on = An
options-off = Aus
options-percent = { $percent } %
options-kept-in = Liegt in { $path }

options-mend = Die Datei hat Fehler
options-more-mistakes = Und noch { $more }.
options-mend-note = Bis sie repariert ist, bleibt sie unberührt, und Änderungen hier gelten nur bis zum Beenden.
options-read-again = Neu einlesen
options-new-file = Neue Datei anlegen
options-new-file-hint = Die alte bleibt daneben erhalten

options-language = Sprache
options-language-hint = Für dieses Fenster. Jeder Gast und jedes Handy hat eine eigene
options-language-system = Wie das System
options-language-no-font = Dieser Computer hat keine Schrift für { $tags }. Installiere eine und öffne das Spiel neu.

options-window = Fenster
options-size = Größe
options-size-hint = Das Fenster lässt sich auch auf jede Größe ziehen
options-full-screen = Vollbild
options-full-screen-hint = Füllt den ganzen Bildschirm
options-scale = Maßstab
options-scale-hint = Text und Knöpfe, soweit das Fenster Platz hat

options-motion-and-sound = Bewegung und Ton
options-speed = Ablauf
options-speed-hint = Wie schnell eine Runde abläuft
options-motion = Bewegung
options-motion-hint = Weniger: Figuren springen ans Ziel, nichts wackelt oder schwebt
options-motion-full = Voll
options-motion-reduced = Weniger
options-volume = Lautstärke
options-volume-hint = 0 ist stumm
options-voices = Stimmen
options-voices-hint = Der Teufel und die Seelen kommentieren das Rennen, als Text
options-voices-shown = Sichtbar
options-voices-silent = Stumm

options-colours = Farben
options-floor = Der Boden
options-walls = Die Wände
options-contrast = Hoher Kontrast
options-contrast-hint = Weißer Text und kräftige Linien auf Schwarz
options-hue = Farbton
options-richness = Sättigung
options-brightness = Helligkeit
options-channel-hint = Für die gewählte Farbe
options-code = Code
options-code-hint = Wie in settings.toml
options-usual-colour = Die übliche Farbe

options-names = Namen
options-names-note = Die Personen am Tisch bekommen sie der Reihe nach. Der erste ist auch dein Name im Netzwerk.
options-people = Personen
options-people-note = Jede Person hat eigene Sterne, Tage, Rekorde und Wertungen.
options-playing = Profil: { $name }
options-playing-hint = Personen wählen, umbenennen, vereinen oder entfernen
options-export = Export
options-export-hint = Schreibt eine Datei für den Import auf einem anderen Computer
options-exported = Exportiert als { $path }
options-not-exported = Nichts wurde exportiert – { $why }.
options-import = Import
options-import-hint = Fügt die Ergebnisse einer Datei der gleichnamigen Person hinzu
options-import-title = Profil importieren
options-import-about = Eine Datei aus „Export“. Sie wird hinzugefügt, hier geht also nichts verloren.
options-imported = Die Ergebnisse für { FORM($name, "acc") } sind importiert.
options-nothing-new = { GENDER($name) ->
    [you] { $name } hast schon alles, was in dieser Datei steht.
   *[other] { $name } hat schon alles, was in dieser Datei steht.
}
options-not-imported = Nichts wurde importiert – { $why }.

options-keys = Tasten
options-keys-note = Pfeile, Enter, Rücktaste und Esc funktionieren immer zusätzlich.
options-key-waiting = Taste …
options-key-name = { $job }: { $key }

options-job-north = Nach Norden
options-job-south = Nach Süden
options-job-west = Nach Westen
options-job-east = Nach Osten
options-job-undo = Zurück
options-job-seal = Siegeln
options-job-swap = Tausch
options-job-mark = Kante markieren
options-job-rune = Rune auswerten
options-job-undo-mark = Notiz zurück
options-job-assist = Helfer
options-job-study = Zug prüfen
options-job-hint = Tipp
options-job-peek = Spicken, weiter
