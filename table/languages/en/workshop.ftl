### The Workshop, where a maze is generated, edited, saved and played, and the screen that picks a file.

## The panel

workshop-title = Workshop
# A heading.
workshop-generate = Generate
workshop-another = Another maze
workshop-watch = Watch it built
# A button.
workshop-clear = Clear
workshop-clear-hint = Remove every wall and door
# The heading over Save and Open.
workshop-keep = Keep
workshop-covered = Undo brings back the maze that you were editing.
workshop-play = Play it
workshop-play-devil = Play it as the Devil
workshop-play-devil-hint = Its author knows the way, as the Devil does
workshop-play-title = Play your maze
workshop-leave-ask = Leave the Workshop?
workshop-leave-note = The maze that you edited is not saved.
workshop-stay = Keep working
workshop-leave-yes = Yes, leave

## The tools. The first six are nouns, for what a click puts on the board. Lock is a locked door.

workshop-tool-wall = Wall
workshop-tool-door = Door
workshop-tool-lock = Lock
workshop-tool-start = Start
workshop-tool-exit = Exit
workshop-tool-key = Key
workshop-undo = Undo
workshop-undo-keys = Ctrl+Z
workshop-redo = Redo
workshop-redo-keys = Ctrl+Y
workshop-runes = Runes
workshop-runes-hint = Puts a rune on every cell, here and when the maze is played
# For screen readers.
workshop-board = The maze

## Facts about the maze, which share one line

# Here and below, $cause is a clause.
workshop-unplayable = Not playable: { $cause }.
workshop-shortest = { $steps ->
    [0] Shortest path no steps
    [one] Shortest path { $steps } step
   *[other] Shortest path { $steps } steps
}
# How long it takes on average, to one decimal.
workshop-difficulty = difficulty { $rounds } rounds
# While that is being worked out.
workshop-measuring = difficulty … rounds
# The rule that every corner touches a wall.
workshop-corners-hold = corner rule holds
workshop-corners-broken = corner rule is broken

## What the generator is doing, while it is watched

workshop-stage-strew = Strewing walls at random
workshop-stage-connect = Opening a way to every cell
workshop-stage-corners = Giving each bare corner a wall
workshop-stage-carve = Carving passages, and backing out of dead ends
# Noise is a random height for each cell. The next message blurs it.
workshop-stage-noise = Drawing noise
workshop-stage-blur = Blurring it
workshop-stage-rock = Turning the heights to rock
workshop-stage-flood = Flooding the largest cave
workshop-stage-enclose = Walling the rock in
workshop-stage-ends = Placing the start and the exit
workshop-stage-doors = Cutting doors where they save the longest walk

## Saving and opening

# The name of the file, if none is typed.
workshop-usual-name = my maze
workshop-save = Save
workshop-open = Open…
workshop-open-title = Open a maze
# Two ways to draw a maze in a text file. Micromouse is a contest for robots in mazes.
workshop-open-about = Block art with # for walls, or post-and-dash art as micromouse contests publish it.
workshop-name-taken = Another maze has that name. Save again to replace it.
workshop-saved = Saved as { $path }
workshop-failed = Sorry, { $cause }.
# $notice is one of the clauses below.
workshop-note = Note: { $notice }.

## What was decided for the player. Each is a clause, which may also be made a sentence.

workshop-notice-no-doors = this maze has no doors, since none of its walls parts two open cells
workshop-notice-doors = this maze has { $placed } of { $wanted } doors, since no other wall parts two open cells
workshop-notice-start = no start is marked, so it was put at { $cell }
workshop-notice-exit = no exit is marked, so it was put at { $cell }
workshop-notice-key = no key is marked, so it was put at { $cell }
workshop-notice-tiles = each character was read as one cell, with '#' for rock
workshop-notice-rim = gaps in the rim that are neither the start nor an exit were closed
workshop-notice-several = the file holds several mazes, and only the one from line { $line } was read

## Picking a file

# A button.
picker-up = Up
picker-up-hint = The folder that holds this one
picker-path-hint = a file or a folder
# A button.
picker-open = Open
