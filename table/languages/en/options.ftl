### The Settings screen. A row's name has room for about fifteen letters, and its `-hint` shows when it is pointed at.

options-title = Settings
options-done = Done
options-on = On
options-off = Off
options-percent = { $percent }%
options-kept-in = Kept in { $path }

## The settings file has mistakes.

options-mend = The file needs mending
options-more-mistakes = And { $more } more.
options-mend-note = Until it is mended it is left alone, and changes made here last only for this run.
options-read-again = Read it again
options-new-file = Start a new file
options-new-file-hint = The old one is kept beside it

## The language.

options-language = Language
options-language-hint = Of this window. Each guest and each phone has their own
# A button, above the languages' own names.
options-language-system = Follow the system
# $tags are such as "zh-Hans".
options-language-no-font = This computer has no font for { $tags }. Install one, and open the game again.

## The window.

options-window = Window
options-size = Size
options-size-hint = The window can also be dragged to any size
options-full-screen = Full screen
options-full-screen-hint = Fills the whole display
options-scale = Scale
options-scale-hint = Text and buttons, as far as the window has room

## Motion and sound.

options-motion-and-sound = Motion and sound
options-speed = Speed
options-speed-hint = How fast a round is played out
options-motion = Motion
options-motion-hint = Reduced: pawns jump to their places, and nothing shakes or drifts
options-motion-full = Full
options-motion-reduced = Reduced
options-volume = Volume
options-volume-hint = 0 is silent
options-voices = Voices
options-voices-hint = The Devil and the souls remark on the race, in writing
options-voices-shown = Shown
options-voices-silent = Silent

## Colours.

options-colours = Colours
options-floor = The floor
options-walls = The walls
options-contrast = High contrast
options-contrast-hint = White text and strong lines on black
options-hue = Hue
# Saturation.
options-richness = Richness
options-brightness = Brightness
options-channel-hint = Of the chosen colour
# A colour's, such as #ff7a33.
options-code = Code
options-code-hint = As in settings.toml
options-usual-colour = The usual colour

## People and their names. $why is a clause.

options-names = Names
options-names-note = They fill the people’s seats in turn. The first is also your name on the network.
options-people = People
options-people-note = Each person has their own stars, days, high scores and ratings.
options-playing = Playing: { $name }
options-playing-hint = Choose, rename, merge or remove a person
# A verb.
options-export = Export
options-export-hint = Writes one file, to import on another computer
options-exported = Exported as { $path }
options-not-exported = Nothing was exported: { $why }.
# A verb.
options-import = Import
options-import-hint = Adds a file’s results to the person of its name
options-import-title = Import a profile
options-import-about = A file that Export wrote. It is merged, so nothing here is lost.
options-imported = The results of { $name } are imported.
options-nothing-new = { $name } already has all that is in that file.
options-not-imported = Nothing was imported: { $why }.

## The keyboard.

options-keys = Keys
options-keys-note = The arrows, Enter, Backspace and Escape always work as well.
# On a small button, which waits for a key.
options-key-waiting = press…
# What a screen reader calls that button.
options-key-name = { $job }: { $key }

## What each key does, as a verb.

options-job-north = Step north
options-job-south = Step south
options-job-west = Step west
options-job-east = Step east
options-job-undo = Undo
options-job-seal = Seal
options-job-swap = Swap
options-job-mark = Mark an edge
options-job-rune = Settle a rune
options-job-undo-mark = Undo a mark
# Turns the assist on or off.
options-job-assist = Assist
options-job-study = Study a move
options-job-hint = Hint
options-job-peek = Peek or skip
