### What the Devil's hints foresee, and how the review judges his choices.
### $cell, $one and $other are cells, such as C3. $steps has one decimal.
### $chance is `sure` (very likely), `probable`, `possible` or `unlikely`.

## Hints, said to whoever plays the Devil. $who is a mortal.

scheme-illusion-unmet = No mortal is likely to meet an illusion between { $one } and { $other }.
# In the next three, $who may also be "Ann or Bo" or `scheme-some-mortals`. "Them" is $who.
scheme-illusion-costs = { $chance ->
    [sure] An illusion between { $one } and { $other } will very likely stop { FORM($who, "within") }, and should cost them { $steps } steps.
    [probable] An illusion between { $one } and { $other } will probably stop { FORM($who, "within") }, and should cost them { $steps } steps.
    [possible] An illusion between { $one } and { $other } may well stop { FORM($who, "within") }, and should cost them { $steps } steps.
   *[unlikely] An illusion between { $one } and { $other } is unlikely to stop { FORM($who, "within") }, but should cost them { $steps } steps on average.
}
scheme-illusion-costs-nothing = { $chance ->
    [sure] An illusion between { $one } and { $other } will very likely stop { FORM($who, "within") }, but should cost them nothing.
    [probable] An illusion between { $one } and { $other } will probably stop { FORM($who, "within") }, but should cost them nothing.
    [possible] An illusion between { $one } and { $other } may well stop { FORM($who, "within") }, but should cost them nothing.
   *[unlikely] An illusion between { $one } and { $other } is unlikely to stop { FORM($who, "within") }, but should cost them nothing.
}
scheme-illusion-saves = { $chance ->
    [sure] An illusion between { $one } and { $other } will very likely stop { FORM($who, "within") }, but should save them { $steps } steps of a wrong turn.
    [probable] An illusion between { $one } and { $other } will probably stop { FORM($who, "within") }, but should save them { $steps } steps of a wrong turn.
    [possible] An illusion between { $one } and { $other } may well stop { FORM($who, "within") }, but should save them { $steps } steps of a wrong turn.
   *[unlikely] An illusion between { $one } and { $other } is unlikely to stop { FORM($who, "within") }, but should save them { $steps } steps of a wrong turn.
}
# It takes the place of a name, so give it the same forms.
scheme-some-mortals = some of the mortals
    .gender = plural
scheme-finisher = { $chance ->
    [sure] { $who } can reach the gate this round, and will very likely find the way.
    [probable] { $who } can reach the gate this round, and will probably find the way.
    [possible] { $who } can reach the gate this round, and may well find the way.
   *[unlikely] { $who } can reach the gate this round, but is unlikely to find the way.
}
scheme-snare-catches = { $chance ->
    [sure] A snare on { $cell } will very likely catch { FORM($who, "within") }.
    [probable] A snare on { $cell } will probably catch { FORM($who, "within") }.
    [possible] A snare on { $cell } may well catch { FORM($who, "within") }.
   *[unlikely] A snare on { $cell } is unlikely to catch { FORM($who, "within") }.
}
scheme-snare-unmet = No mortal is likely to end a walk on { $cell }.

## A hint about a swap. $outlook is one of the four main clauses that follow.

scheme-swap-ripe = { $outlook }: the time is ripe.
scheme-swap-early = { $outlook }, but a later one may do more.
scheme-swap-poor = { $outlook }.
scheme-swap-saves = A swap with { FORM($who, "within") } should save { $steps } steps
scheme-swap-saves-nothing = A swap with { FORM($who, "within") } should save nothing
scheme-swap-loses = A swap with { FORM($who, "within") } should lose { $steps } steps
# $swapped and $walked are prospects.
scheme-swap-leaves = A swap with { FORM($who, "within") } leaves you { $swapped }, and walking { $walked }

## The Devil's prospects, after "leaves you" and "left him". Noun phrases will do, such as "good
## chances of winning", with whatever forms you need.

scheme-prospect-sure = all but sure to win
scheme-prospect-good = likely to win
scheme-prospect-even = about even
scheme-prospect-poor = unlikely to win
scheme-prospect-lost = all but lost

## The review. "He" is the Devil. $which is `chosen` for what he did, or `best` for the best that he could have done.

scheme-judged-swap = { $which ->
    [best] One with { FORM($who, "within") } left him { $prospect }.
   *[chosen] The swap with { FORM($who, "within") } left him { $prospect }.
}
scheme-judged-walk = Walking left him { $prospect }.
scheme-judged-snare = { $which ->
    [best] One on { $cell } was worth { $steps } steps.
   *[chosen] The snare on { $cell } was worth { $steps } steps.
}
scheme-judged-snare-idle = { $which ->
    [best] One on { $cell } was unlikely to catch anybody.
   *[chosen] The snare on { $cell } was unlikely to catch anybody.
}
scheme-judged-illusion = { $which ->
    [best] One between { $one } and { $other } was worth { $steps } steps.
   *[chosen] The illusion between { $one } and { $other } was worth { $steps } steps.
}
scheme-judged-illusion-idle = { $which ->
    [best] One between { $one } and { $other } was unlikely to hinder anybody.
   *[chosen] The illusion between { $one } and { $other } was unlikely to hinder anybody.
}
scheme-judged-illusion-harmful = { $which ->
    [best] One between { $one } and { $other } stood to do the Devil more harm than good.
   *[chosen] The illusion between { $one } and { $other } stood to do the Devil more harm than good.
}

## Sentences beside those. $token is what they speak of: `swap`, `snare` or `illusion`.

scheme-passed-up = { $token ->
    [swap] The best swap was passed up.
    [snare] The best snare was passed up.
   *[illusion] The best illusion was passed up.
}
scheme-too-early = { $token ->
   *[other] A later one promised more.
}
scheme-none-better = { $token ->
   *[other] No other promised more.
}
scheme-better-kept = { $token ->
   *[other] It was better kept.
}
