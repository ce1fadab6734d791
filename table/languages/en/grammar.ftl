### What all other messages share. docs/translating.md explains FORM and GENDER.

# What the language calls itself.
language-name = English
decimal-point = .
number = { $number }
# A clause, such as the cause of an error, as a sentence of its own. Its first letter is then made a capital.
sentence = { $clause }.
# A place at a table.
ordinal = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}

## A list is joined from the left. If it is asked for in a FORM, each item comes in that form.

list-comma = { $before }, { FORM($next, "within") }
list-and = { $before } and { FORM($next, "within") }
list-or = { $before } or { FORM($next, "within") }
list-sentences = { $before } { $next }

## Names. The value begins a sentence or stands alone, and `.within` stands inside one.
## Give them whatever forms your language needs. A typed name has no forms, and its GENDER is `other`.

name-you = You
    .within = you
    .gender = you
name-player = Player { $number }
name-program = Program
name-rival = A rival
    .within = a rival
# One of several who have the same name. Pass every form on.
name-numbered = { $name } ({ $number })
    .within = { FORM($name, "within") } ({ $number })
    .gender = { GENDER($name) }

## The characters. `.bare` has no article.

soul-pilgrim = The Pilgrim
    .within = the Pilgrim
    .bare = Pilgrim
    .gender = feminine
soul-cartographer = The Cartographer
    .within = the Cartographer
    .bare = Cartographer
    .gender = masculine
soul-gambler = The Gambler
    .within = the Gambler
    .bare = Gambler
    .gender = masculine
soul-widow = The Widow
    .within = the Widow
    .bare = Widow
    .gender = feminine
soul-knight = The Knight
    .within = the Knight
    .bare = Knight
    .gender = masculine
soul-stargazer = The Stargazer
    .within = the Stargazer
    .bare = Stargazer
    .gender = feminine
soul-devil = The Devil
    .within = the Devil
    .bare = Devil
    .gender = masculine
# A character's name where there is little room.
soul-bare = { FORM($soul, "bare") }

## The four ways, as in "goes north" and "the wall north of C3". Give them forms too.

way-north = north
way-east = east
way-south = south
way-west = west

## Counts that stand alone, or in a list. A sentence that holds a number has its own plural.

count-steps = { $count ->
    [0] no steps
    [one] { $count } step
   *[other] { $count } steps
}
count-swaps = { $count ->
    [0] no swaps
    [one] { $count } swap
   *[other] { $count } swaps
}
count-points = { $count ->
    [0] no points
    [one] { $count } point
   *[other] { $count } points
}

## How likely something is, as in "it is 40% likely to get through".

likely-percent = { $percent }% likely
likely-high = likely
likely-even = about as likely as not
likely-low = unlikely
