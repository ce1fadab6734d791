fault-text-too-large = die Datei hat über 1 MiB, weit mehr, als das größte Labyrinth braucht
fault-text-no-drawing = die Datei enthält kein Labyrinth aus „#“ oder aus „+“, „-“ und „|“
fault-text-line = in Zeile { $line } – { $why }

fault-line-ragged = die Zeile ist { $found } Zeichen breit, die anderen aber { $wanted }
fault-line-unknown-wall = „.“ in Spalte { $column } steht für eine unbekannte Wand, also zeichne sie oder setz ein Leerzeichen
fault-line-unknown-character = unbekanntes Zeichen { $sign } in Spalte { $column }
fault-line-tab = in Spalte { $column } steht ein Tabulator, also zeichne lieber mit Leerzeichen
fault-line-misplaced = { $wanted ->
    [post] { $sign } in Spalte { $column } steht, wo ein Pfosten hingehört
    [rim] { $sign } in Spalte { $column } steht, wo eine ganze Wand oder eine Lücke hingehört
    [edge] { $sign } in Spalte { $column } steht, wo eine Wand, eine Tür oder eine Öffnung hingehört
   *[cell] { $sign } in Spalte { $column } steht, wo ein Leerzeichen, S, E oder K hingehört
}
fault-line-broken-cell = eine Zeile aus { $width } Zeichen lässt sich nicht in ganze Felder mit einer Wand an jedem Ende teilen
fault-line-size = das Labyrinth hat { $width }x{ $height } Felder, aber jede Seite muss 3 bis 64 haben
fault-line-several-starts = es gibt mehrere Starts (noch einen in Zeile { $line }), aber eine Datei enthält ein Labyrinth mit einem Start
fault-line-several-keys = es gibt mehrere Schlüssel (noch einen in Zeile { $line }), aber ein Labyrinth hat höchstens einen
fault-line-broken-rim = die Zeile beginnt oder endet mit Leerzeichen, die den Rand öffnen, wo kein Eingang sein kann
fault-line-no-rim = hier müsste der Rand sein, also fehlt eine Zeile, oder die Zeichnung ist abgeschnitten
fault-line-row-count = die Zeilen mit Pfosten und mit Feldern wechseln sich nicht ab, also fehlt eine oder ist doppelt
fault-line-no-room = für ein Rennen ist kein Platz, weil kein freies Feld erreichbar ist

fault-maze-off-board = { $cell } liegt außerhalb des Bretts
fault-maze-exit-out-of-reach = der Ausgang auf { $cell } ist vom Start aus nicht erreichbar, wenn verschlossene Türen zu bleiben
fault-maze-key-out-of-reach = der Schlüssel auf { $cell } ist vom Start aus nicht erreichbar, wenn verschlossene Türen zu bleiben
fault-maze-no-exit = das Labyrinth hat keinen Ausgang
fault-maze-start-is-exit = der Start ist zugleich ein Ausgang
fault-maze-key-misplaced = der Schlüssel liegt auf dem Start oder einem Ausgang
fault-maze-no-key = es gibt eine verschlossene Tür, aber keinen Schlüssel
fault-maze-wrong-edge-count = die Liste der Kanten passt nicht zur Größe des Bretts
