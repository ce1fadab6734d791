### A finished race, told in a few sentences.

## How the winner’s race went. $who may be "You". $bumps is a number, or "untold".

story-alone = { $bumps ->
    [untold] { $who } raced alone.
    [0] { $who } raced alone, without a single bump.
    [one] { $who } raced alone, with { $bumps } bump on the way.
   *[other] { $who } raced alone, with { $bumps } bumps on the way.
}
story-never-trailed = { $bumps ->
    [untold] { $who } never trailed.
    [0] { $who } never trailed, without a single bump.
    [one] { $who } never trailed, with { $bumps } bump on the way.
   *[other] { $who } never trailed, with { $bumps } bumps on the way.
}
story-stole-lead = { $bumps ->
    [untold] { $who } stole the lead with a swap in round { $round }.
    [0] { $who } stole the lead with a swap in round { $round }, without a single bump.
    [one] { $who } stole the lead with a swap in round { $round }, with { $bumps } bump on the way.
   *[other] { $who } stole the lead with a swap in round { $round }, with { $bumps } bumps on the way.
}
story-from-behind = { $bumps ->
    [untold] { $who } came from behind in the last round.
    [0] { $who } came from behind in the last round, without a single bump.
    [one] { $who } came from behind in the last round, with { $bumps } bump on the way.
   *[other] { $who } came from behind in the last round, with { $bumps } bumps on the way.
}
story-took-lead = { $bumps ->
    [untold] { $who } took the lead in round { $round }.
    [0] { $who } took the lead in round { $round }, without a single bump.
    [one] { $who } took the lead in round { $round }, with { $bumps } bump on the way.
   *[other] { $who } took the lead in round { $round }, with { $bumps } bumps on the way.
}

## How close it was. $who is the runner-up.

story-shorter-walk = { $won ->
    [0] { $who } also reached the gate in round { $round }, but the shorter walk wins: no steps against { $lost }.
    [one] { $who } also reached the gate in round { $round }, but the shorter walk wins: { $won } step against { $lost }.
   *[other] { $who } also reached the gate in round { $round }, but the shorter walk wins: { $won } steps against { $lost }.
}
story-higher-roll = { $who } also reached the gate in round { $round }, in as many steps, so the higher roll wins: { $won } against { $lost }.
story-shared = { $who } also reached the gate in round { $round }, in as many steps and on the same roll, so the win is shared.
story-margin = { $steps ->
    [0] { $who } finished no steps from the gate.
    [one] { $who } finished { $steps } step from the gate.
   *[other] { $who } finished { $steps } steps from the gate.
}

## Par is the number of rounds to beat, as in golf.

story-under-par = Par was { $par }: you are { $rounds } under par.
story-level-with-par = Par was { $par }: you are level with par.
story-over-par = Par was { $par }: you are { $rounds } over par.

## After a race that was run alone. Foresight is the best bot’s strategy.

story-foresight-lost = With the same dice, Foresight never got out.
story-foresight-out = { $rounds ->
    [one] With the same dice, Foresight got out in { $rounds } round.
   *[other] With the same dice, Foresight got out in { $rounds } rounds.
}
story-foresight-level = { $rounds ->
    [one] With the same dice, Foresight needed { $rounds } round too.
   *[other] With the same dice, Foresight needed { $rounds } rounds too.
}
story-foresight-beaten = { $rounds ->
    [one] With the same dice, you beat Foresight by { $rounds } round!
   *[other] With the same dice, you beat Foresight by { $rounds } rounds!
}
story-foresight-quicker = { $rounds ->
    [one] With the same dice, Foresight was { $rounds } round quicker.
   *[other] With the same dice, Foresight was { $rounds } rounds quicker.
}
story-replay = Round { $round } again, beside Foresight with the same dice.
