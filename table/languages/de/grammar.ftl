### The forms that German needs.
###
### Names: the value is a nominative that begins a sentence, `.within` one inside a sentence, `.acc` the
### accusative, `.dat` the dative and `.bare` a title without its article. No message needs a genitive or a
### pronoun for a name, since a typed name has neither. A list may hold „du“, which would change the verb,
### so no verb agrees with such a list in a `[plural]` variant.
### Ways: the value goes before „von C3“, and `.noun` after „nach“ or „im“.
### Likelihoods: the value is said of a wall, `.odds` ends „Die Chance …“, and `.figure` is the bare figure.
### Clauses: the value has its verb second, `.subordinate` last and `.inverted` first. The clauses of errors
### arrive without forms and in lower case, so they follow a dash or „aber“, never „weil“.
### A no-break space stands before % and …

language-name = Deutsch
decimal-point = ,
number = { $number }
sentence = { $clause }.
ordinal = { $place }.

list-comma = { $before }, { FORM($next, "within") }
list-and = { $before } und { FORM($next, "within") }
list-or = { $before } oder { FORM($next, "within") }
list-sentences = { $before } { $next }

name-you = Du
    .within = du
    .acc = dich
    .dat = dir
    .gender = you
name-player = Spieler { $number }
name-program = Programm
name-rival = Ein Gegner
    .within = ein Gegner
    .acc = einen Gegner
    .dat = einem Gegner
    .gender = masculine
name-numbered = { $name } ({ $number })
    .within = { FORM($name, "within") } ({ $number })
    .acc = { FORM($name, "acc") } ({ $number })
    .dat = { FORM($name, "dat") } ({ $number })
    .bare = { FORM($name, "bare") } ({ $number })
    .gender = { GENDER($name) }

soul-pilgrim = Die Pilgerin
    .within = die Pilgerin
    .acc = die Pilgerin
    .dat = der Pilgerin
    .bare = Pilgerin
    .gender = feminine
soul-cartographer = Der Kartograf
    .within = der Kartograf
    .acc = den Kartografen
    .dat = dem Kartografen
    .bare = Kartograf
    .gender = masculine
soul-gambler = Der Zocker
    .within = der Zocker
    .acc = den Zocker
    .dat = dem Zocker
    .bare = Zocker
    .gender = masculine
soul-widow = Die Witwe
    .within = die Witwe
    .acc = die Witwe
    .dat = der Witwe
    .bare = Witwe
    .gender = feminine
soul-knight = Der Ritter
    .within = der Ritter
    .acc = den Ritter
    .dat = dem Ritter
    .bare = Ritter
    .gender = masculine
soul-stargazer = Die Astrologin
    .within = die Astrologin
    .acc = die Astrologin
    .dat = der Astrologin
    .bare = Astrologin
    .gender = feminine
soul-devil = Der Teufel
    .within = der Teufel
    .acc = den Teufel
    .dat = dem Teufel
    .bare = Teufel
    .gender = masculine
soul-bare = { FORM($soul, "bare") }

way-north = nördlich
    .noun = Norden
way-east = östlich
    .noun = Osten
way-south = südlich
    .noun = Süden
way-west = westlich
    .noun = Westen

count-steps = { $count ->
    [0] keine Schritte
    [one] { $count } Schritt
   *[other] { $count } Schritte
}
count-swaps = { $count ->
    [0] kein Tausch
    [one] { $count } Tausch
   *[other] { $count }× Tausch
}
count-points = { $count ->
    [0] keine Punkte
    [one] { $count } Punkt
   *[other] { $count } Punkte
}

likely-percent = zu { $percent } % wahrscheinlich
    .odds = liegt bei { $percent } %
    .figure = { $percent } %
likely-high = wahrscheinlich
    .odds = ist hoch
likely-even = etwa so wahrscheinlich wie keine
    .odds = steht etwa halbe-halbe
likely-low = unwahrscheinlich
    .odds = ist gering
