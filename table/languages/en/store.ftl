### What goes wrong with files. Each is a clause: it begins in lower case and has no full stop.
### $why is another such clause, and $path or $name is where a file is.

store-unwritable = '{ $path }' cannot be written ({ $why })
store-busy = another window is writing '{ $path }'
store-unlocked = files in '{ $path }' cannot be locked ({ $why })
store-in-use = that game is open in another copy of Devil's Labyrinth, so play or close it there
store-maze-unread = cannot read { $name }: { $why }
store-maze-unusable = cannot use { $name }: { $why }
store-maze-unwritten = cannot write { $name }: { $why }

## A file that gave nothing. $file is `store-file`, `store-it`, or a noun such as "This file" or
## "The latest save". Give those a `.gender` if these must agree with them.

store-file = '{ $path }'
# A file or a setting that has just been named.
store-it = it
store-missing = { $file } does not exist
store-unread = { $file } cannot be read ({ $why })
store-named-pipe = { $file } is a named pipe, not a file
store-empty = { $file } is empty
# Any other $kind is an English word, such as "ticket", and need not be shown.
store-foreign = { $kind ->
    [save] { $file } is not a save of Devil's Labyrinth
    [profile] { $file } is not a profile of Devil's Labyrinth
   *[other] { $file } is not a { $kind } of Devil's Labyrinth
}
store-newer = { $file } comes from a newer version of the game (format { $format }), so update to open it
store-damaged = { $file } is cut short or damaged
# $what is a clause, or one of the things below.
store-impossible = { $file } holds something impossible ({ $what })
store-holds-nameless = a person with no name
store-holds-stars = more than three stars
store-holds-long-race = too long a race
store-holds-rating = a rating that no table has
store-holds-good-orders = more good orders than orders
store-holds-early-mistake = a mistake in an unfinished game
store-holds-nobodys-mistake = a mistake that nobody made
store-holds-other-code = another riddle's code
store-holds-riddle-edge = an edge off the board
store-holds-way = a way off the board
store-holds-rune = a rune that is off the board
store-holds-order = an order that means nothing
store-holds-no-devil = an illusion or a snare without a Devil
store-holds-edge = an edge that is off the board
store-holds-walls = walls for a board of another size
store-holds-edge-kind = an edge of an unknown kind
store-holds-score = a score for other seats
store-holds-guest = a guest in a seat that is not theirs
store-holds-evening = an evening that cannot be
store-holds-setting = a setting that this version does not have
store-holds-nobody = nobody
store-holds-unfinished = a game that is not over
store-holds-too-much = over 8 MB, more than a lifetime of play

## Mistakes in the settings file, which people edit by hand. Its name and the words in it are never translated.

store-settings-unread = settings.toml cannot be read ({ $why })
store-settings-empty = settings.toml is empty
store-settings-foreign = settings.toml is not a TOML file
store-settings-newer = settings.toml comes from a newer version of the game
store-settings-large = settings.toml is over 1 MiB
store-settings-encoding = settings.toml is not saved as UTF-8
store-settings-line = settings.toml, line { $line }: { $why }
store-settings-left-out = { $setting } is left out, as { $why }
# The same where its line is not known.
store-settings-left-out-somewhere = settings.toml { $setting } is left out, as { $why }
# Each of the rest is the $why of those two. A key is one of the keyboard's.
store-settings-key-taken = the key { $key } has another job
store-settings-key = a key is a letter, a digit or one of { $names }
store-settings-number = it is a whole number from { $lowest } to { $highest }
store-settings-colour = a colour is written like "#ff7a33"
# $known lists the $count words that may be written there.
store-settings-no-setting = { $count ->
    [1] there is no setting { $name }, expected { $known }
    [2] there is no setting { $name }, expected { $known }
   *[other] there is no setting { $name }, expected one of { $known }
}
store-settings-no-choice = { $count ->
    [1] there is no { $name }, expected { $known }
    [2] there is no { $name }, expected { $known }
   *[other] there is no { $name }, expected one of { $known }
}
