proof-suppose = Допустим, { $supposed }. Тогда { $inference }.
proof-refute = Если { $supposed }, то { $breach }. Значит, { $opposite }.

proof-fact-wall = { FORM($way, "side") } от { $cell } стоит стена
proof-fact-open = проход { FORM($way, "side") } от { $cell } открыт

proof-corner = у юго-восточного угла { $cell } три грани открыты, а стена его касаться должна, поэтому { $facts }
proof-track = { $steps ->
    [one] кто-то добрался от { $from } до { $to } не больше чем за { $steps } шаг, и любой подходящий путь пересекает { $places }
    [few] кто-то добрался от { $from } до { $to } не больше чем за { $steps } шага, и любой подходящий путь пересекает { $places }
   *[many] кто-то добрался от { $from } до { $to } не больше чем за { $steps } шагов, и любой подходящий путь пересекает { $places }
}
proof-place = грань { FORM($way, "side") } от { $cell }
proof-rune-zero = у руны 0 на { $cell } нет стен, поэтому все её стороны открыты
proof-rune-full = у руны { $walls ->
    [1] 1 на { $cell } уже есть стена
    [2] 2 на { $cell } уже есть обе стены
   *[other] { $walls } на { $cell } уже есть все { $walls } стены
}, поэтому её { FORM($sides, "adj") } { $count ->
    [one] сторона открыта
   *[other] стороны открыты
}
proof-rune-short = { $count ->
    [one] у руны { $walls } на { $cell } не осталось лишних сторон, поэтому её { FORM($sides, "adj") } сторона — стена
   *[other] у руны { $walls } на { $cell } не осталось лишних сторон, поэтому её { FORM($sides, "adj") } стороны — стены
}

proof-breach-too-many = у руны { $walls } на { $cell } слишком много стен
proof-breach-too-few = руне { $walls } на { $cell } не хватит стен
proof-breach-corner = юго-восточного угла { $cell } не касается ни одна стена
proof-breach-track = к переходу с { $from } на { $to } не подходит ни один путь
