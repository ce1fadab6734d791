### What befell a player in the last round.

## The snare. $who is one mortal or several.

news-you-snared = { $steps ->
    [0] You snared { FORM($who, "within") }, and gain no steps!
    [one] You snared { FORM($who, "within") }, and gain { $steps } step!
   *[other] You snared { FORM($who, "within") }, and gain { $steps } steps!
}
news-snared-you = { $steps ->
    [0] Snared! You lose a step, and the Devil gains no steps.
    [one] Snared! You lose a step, and the Devil gains { $steps } step.
   *[other] Snared! You lose a step, and the Devil gains { $steps } steps.
}
news-snared = { $steps ->
    [0] The Devil snared { FORM($who, "within") } on { $cell }, and gains no steps!
    [one] The Devil snared { FORM($who, "within") } on { $cell }, and gains { $steps } step!
   *[other] The Devil snared { FORM($who, "within") } on { $cell }, and gains { $steps } steps!
}
news-you-missed = Your snare missed { FORM($who, "within") } by one cell.
news-missed-you = The snare missed you by one cell!
news-missed = The snare on { $cell } missed { FORM($who, "within") } by one cell!
news-caught-nobody = Your snare caught nobody.

## Swaps, bumps and illusions

news-swapped-with-you = { $who } swapped with you!
news-you-swapped = You swapped with { FORM($who, "within") }.
news-swap-failed = Your swap failed, and you keep the token.
news-hit = { $thing ->
    [doubtful] You hit a wall or an illusion { $way } of { $cell }.
    [illusion] You hit an illusion { $way } of { $cell }.
    [door] You hit the locked door { $way } of { $cell }.
   *[wall] You hit a wall { $way } of { $cell }.
}
news-hit-and-restarted = { $thing ->
    [doubtful] You hit a wall or an illusion { $way } of { $cell }, and are back at the start.
    [illusion] You hit an illusion { $way } of { $cell }, and are back at the start.
    [door] You hit the locked door { $way } of { $cell }, and are back at the start.
   *[wall] You hit a wall { $way } of { $cell }, and are back at the start.
}
news-fooled-nobody = Nobody met your illusion.
news-fooled = Your illusion stopped { FORM($who, "within") }!
