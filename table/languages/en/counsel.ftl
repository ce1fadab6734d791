### What is said to a person who plays the Devil, as he plans.

counsel-has-steps = { $steps ->
    [0] { $who } has no steps.
    [one] { $who } has { $steps } step.
   *[other] { $who } has { $steps } steps.
}
counsel-tap = Tap where a walk will end.
counsel-click = Click where a walk will end.
# All three numbers are steps.
counsel-standing = To the gate: you { $his }, { FORM($who, "within") } { $hers }. Your next pace: { $pace }.
# The same, when the mortal whom he watches is not the nearest. $leaders is the steps of $leader.
counsel-standing-and-leader = To the gate: you { $his }, { FORM($who, "within") } { $hers }, { FORM($leader, "within") } { $leaders }. Your next pace: { $pace }.
counsel-out-of-range = Your roll of { $roll } reaches no mortal for a swap.
counsel-resting = You rest this round, and may cast again in the next.
counsel-no-illusion = No illusion is likely to hinder a mortal this round.
# Enter is the key, and "it" an illusion.
counsel-enter-chooses = Enter chooses it.
# "It" is an illusion.
counsel-cast-on-seal = It is cast when you seal.
# "It" is the snare.
counsel-enter-lays = Enter lays it.
# $why is a clause.
counsel-not-here = Not here: { $why }.
counsel-hinders-target = Your illusion may stop { FORM($who, "within") }, whose place you are about to take.
# $one and $other are cells.
counsel-illusion = An illusion between { $one } and { $other }.
counsel-illusion-no-snare = An illusion between { $one } and { $other }, and no snare.
counsel-snare-out-of-reach = A snare on { $cell }. No mortal can reach it this round.
# $who is one mortal, or "Zoë or Otto".
counsel-snare-prize = { $steps ->
    [0] A snare on { $cell }. Catching { FORM($who, "within") } would bring you no steps.
    [one] A snare on { $cell }. Catching { FORM($who, "within") } would bring you { $steps } step.
   *[other] A snare on { $cell }. Catching { FORM($who, "within") } would bring you { $steps } steps.
}
counsel-snare-best-prize = { $steps ->
    [one] A snare on { $cell }. Catching { FORM($who, "within") } would bring you up to { $steps } step.
   *[other] A snare on { $cell }. Catching { FORM($who, "within") } would bring you up to { $steps } steps.
}
