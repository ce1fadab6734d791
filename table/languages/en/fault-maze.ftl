### What is wrong with a maze that is drawn in a text file or in the Workshop. Each is a clause: it begins
### in lower case and has no full stop.

## The whole file, which is "it".

fault-text-too-large = it is over 1 MiB, which is far more than the largest maze takes
fault-text-no-drawing = it holds no maze drawn with '#', or with '+', '-' and '|'
fault-text-line = line { $line }: { $why }

## One line of the drawing. A post is where the corners of cells meet, and the rim is the outer wall.
## $sign is a character in quotes.

fault-line-ragged = the row is ragged: it is { $found } characters wide, and the others are { $wanted }
fault-line-unknown-wall = '.' in column { $column } marks an unknown wall, so draw it or leave a space
fault-line-unknown-character = unknown character { $sign } in column { $column }
fault-line-tab = there is a tab in column { $column }, so draw with spaces instead
fault-line-misplaced = { $wanted ->
    [post] { $sign } in column { $column } stands where a post belongs
    [rim] { $sign } in column { $column } stands where a whole wall or a gap belongs
    [edge] { $sign } in column { $column } stands where a wall, a door or an opening belongs
   *[cell] { $sign } in column { $column } stands where a space, S, E or K belongs
}
fault-line-broken-cell = a row { $width } characters wide does not divide into whole cells with a wall at each end
fault-line-size = the maze is { $width }x{ $height } cells, but each side must be 3 to 64
fault-line-several-starts = there are several starts (another is on line { $line }), but a file holds one maze with one
fault-line-several-keys = there are several keys (another is on line { $line }), but a maze has one at most
fault-line-broken-rim = the row begins or ends in blanks, which break the rim where no entrance can be
fault-line-no-rim = the rim should be here, so a row is missing or the drawing is cut short
fault-line-row-count = rows of posts and rows of cells do not alternate, so one is missing or doubled
fault-line-no-room = there is no room for a race, since no free cell can be reached

## A maze that cannot be played.

fault-maze-off-board = { $cell } is off the board
fault-maze-exit-out-of-reach = the exit at { $cell } cannot be reached from the start, locked doors counting as shut
fault-maze-key-out-of-reach = the key at { $cell } cannot be reached from the start, locked doors counting as shut
fault-maze-no-exit = the maze has no exit
fault-maze-start-is-exit = the start is also an exit
fault-maze-key-misplaced = the key lies on the start or on an exit
fault-maze-no-key = there is a locked door but no key
fault-maze-wrong-edge-count = the list of edges does not fit the board's size
