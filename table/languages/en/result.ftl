### The end of a game: the verdict, the places and the buttons.

## The headline

result-nobody = Nobody gets out
result-reaped = Their souls are yours
result-damned = All souls are damned
result-slipped = A soul slips away
result-outrun = Left in the dark
result-you-saved = Your soul is saved
result-one-saved = A soul is saved
result-several-saved = Souls are saved

## Under the board. $who is one winner or several, and may be "You".

result-reached = { $who } reached the gate in round { $round }.
result-reached-for-team = { $who } reached the gate in round { $round }, so the team wins.
result-nearest = { $who } stood nearest the gate after round { $round }.
result-nearest-for-team = { $who } stood nearest the gate after round { $round }, so the team wins.
result-no-mortal = No mortal was left in the race after round { $round }.

## On a seat’s card. $rank is such as "2nd".

result-resigned = { GENDER($who) ->
   *[other] resigned
}
result-through = { $rank } · through the gate
result-with-team = { $rank } · with the team
result-more-steps = { $rank } · just too late: more steps
result-lower-roll = { $rank } · just too late: a lower roll
result-to-go = { $steps ->
    [one] { $rank } · { $steps } step to go
   *[other] { $rank } · { $steps } steps to go
}
result-locked-in = { GENDER($who) ->
   *[other] { $rank } · locked in
}

## Buttons

result-rematch = Rematch
result-rematch-passed = Rematch, with { FORM($who, "within") } as the Devil
result-next-game = Next game
result-ready-next-game = Ready for the next game
result-ready-rematch = Ready for a rematch
result-start-without = Start without them
result-closed = The table has closed
# The Devil is a part, which another player takes.
result-pass-devil = Pass the Devil to { FORM($who, "within") }
result-pass-devil-hint = Turn this on, and the Devil goes to { FORM($who, "within") } in the rematch
result-make-room = Make room for { $who }
result-change-table = Change the table
result-change-table-hint = Back to the lobby, with the same guests and score
result-back = Back
result-race-again = Race again
# The map of the Descent.
result-to-map = To the map
# The results of the day’s challenges.
result-see-day = See the day
result-watch-both = Watch both runs
result-watch-both-hint = Foresight had the same dice, and knew no more than you
result-second-chances = Second chances ({ $count })
result-second-chances-hint = Try your mistakes again, as puzzles
