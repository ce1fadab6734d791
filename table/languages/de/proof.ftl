### `.subordinate` has its verb last, after „Wenn“. `.inverted` has it first, after „Dann“, „Also“ or a „Wenn“ clause.
### `.capital` follows a colon.

proof-suppose = Angenommen, { $supposed }. Dann { FORM($inference, "inverted") }.
proof-refute = Wenn { FORM($supposed, "subordinate") }, { FORM($breach, "inverted") }. Also { FORM($opposite, "inverted") }.

proof-fact-wall = { $way } von { $cell } steht eine Wand
    .subordinate = { $way } von { $cell } eine Wand steht
    .inverted = steht { $way } von { $cell } eine Wand
    .capital = Eine Wand steht { $way } von { $cell }
proof-fact-open = der Weg { $way } von { $cell } ist offen
    .subordinate = der Weg { $way } von { $cell } offen ist
    .inverted = ist der Weg { $way } von { $cell } offen
    .capital = Der Weg { $way } von { $cell } ist offen

proof-corner = die Ecke südöstlich von { $cell } hat drei offene Kanten und muss eine Wand berühren, also { FORM($facts, "inverted") }
    .inverted = hat die Ecke südöstlich von { $cell } drei offene Kanten und muss eine Wand berühren, also { FORM($facts, "inverted") }
proof-track = { $steps ->
    [one] jemand kam in höchstens { $steps } Schritt von { $from } nach { $to }, und jeder passende Weg führt über { $places }
   *[other] jemand kam in höchstens { $steps } Schritten von { $from } nach { $to }, und jeder passende Weg führt über { $places }
}
    .inverted = { $steps ->
        [one] führt jeder Weg, der zur Spur von { $from } nach { $to } in höchstens { $steps } Schritt passt, über { $places }
       *[other] führt jeder Weg, der zur Spur von { $from } nach { $to } in höchstens { $steps } Schritten passt, über { $places }
    }
proof-place = die Kante { $way } von { $cell }
proof-rune-zero = die 0 auf { $cell } hat keine Wände, also sind all ihre Seiten offen
    .inverted = hat die 0 auf { $cell } keine Wände, also sind all ihre Seiten offen
proof-rune-full = { $walls ->
    [1] { $count ->
        [one] die 1 auf { $cell } hat schon ihre Wand, also ist ihre Seite im { FORM($sides, "noun") } offen
       *[other] die 1 auf { $cell } hat schon ihre Wand, also sind ihre Seiten im { FORM($sides, "noun") } offen
    }
    [2] { $count ->
        [one] die 2 auf { $cell } hat schon beide Wände, also ist ihre Seite im { FORM($sides, "noun") } offen
       *[other] die 2 auf { $cell } hat schon beide Wände, also sind ihre Seiten im { FORM($sides, "noun") } offen
    }
   *[other] { $count ->
        [one] die { $walls } auf { $cell } hat schon alle { $walls } Wände, also ist ihre Seite im { FORM($sides, "noun") } offen
       *[other] die { $walls } auf { $cell } hat schon alle { $walls } Wände, also sind ihre Seiten im { FORM($sides, "noun") } offen
    }
}
    .inverted = { $walls ->
        [1] { $count ->
            [one] hat die 1 auf { $cell } schon ihre Wand, also ist ihre Seite im { FORM($sides, "noun") } offen
           *[other] hat die 1 auf { $cell } schon ihre Wand, also sind ihre Seiten im { FORM($sides, "noun") } offen
        }
        [2] { $count ->
            [one] hat die 2 auf { $cell } schon beide Wände, also ist ihre Seite im { FORM($sides, "noun") } offen
           *[other] hat die 2 auf { $cell } schon beide Wände, also sind ihre Seiten im { FORM($sides, "noun") } offen
        }
       *[other] { $count ->
            [one] hat die { $walls } auf { $cell } schon alle { $walls } Wände, also ist ihre Seite im { FORM($sides, "noun") } offen
           *[other] hat die { $walls } auf { $cell } schon alle { $walls } Wände, also sind ihre Seiten im { FORM($sides, "noun") } offen
        }
    }
proof-rune-short = { $count ->
    [one] die { $walls } auf { $cell } kann keine Seite entbehren, also ist ihre Seite im { FORM($sides, "noun") } eine Wand
   *[other] die { $walls } auf { $cell } kann keine Seite entbehren, also sind ihre Seiten im { FORM($sides, "noun") } Wände
}
    .inverted = { $count ->
        [one] kann die { $walls } auf { $cell } keine Seite entbehren, also ist ihre Seite im { FORM($sides, "noun") } eine Wand
       *[other] kann die { $walls } auf { $cell } keine Seite entbehren, also sind ihre Seiten im { FORM($sides, "noun") } Wände
    }

proof-breach-too-many = die { $walls } auf { $cell } hat zu viele Wände
    .inverted = hat die { $walls } auf { $cell } zu viele Wände
proof-breach-too-few = die { $walls } auf { $cell } kann nicht genug Wände bekommen
    .inverted = kann die { $walls } auf { $cell } nicht genug Wände bekommen
proof-breach-corner = keine Wand berührt die Ecke südöstlich von { $cell }
    .inverted = berührt keine Wand die Ecke südöstlich von { $cell }
proof-breach-track = kein Weg passt zur Spur von { $from } nach { $to }
    .inverted = passt kein Weg zur Spur von { $from } nach { $to }
