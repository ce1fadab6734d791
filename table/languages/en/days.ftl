### Dates, and the day's riddle and race. A day on which one of the two is finished has its candle lit.

## Dates. Give months and weekdays the forms that these four need. $day and $year are numbers.

date-day = { $day } { $month }
date-with-weekday = { $weekday } { $day } { $month }
date-with-year = { $day } { $month } { $year }
# Above the calendar.
date-of-month = { $month } { $year }
date-month-1 = January
date-month-2 = February
date-month-3 = March
date-month-4 = April
date-month-5 = May
date-month-6 = June
date-month-7 = July
date-month-8 = August
date-month-9 = September
date-month-10 = October
date-month-11 = November
date-month-12 = December
date-weekday-1 = Monday
date-weekday-2 = Tuesday
date-weekday-3 = Wednesday
date-weekday-4 = Thursday
date-weekday-5 = Friday
date-weekday-6 = Saturday
date-weekday-7 = Sunday
# The heads of the calendar's narrow columns.
date-column-1 = Mon
date-column-2 = Tue
date-column-3 = Wed
date-column-4 = Thu
date-column-5 = Fri
date-column-6 = Sat
date-column-7 = Sun

## A day and its results. Par, as in golf, is the number of rounds to beat.

day-today = Today, { $date }
day-riddle-title = The riddle of { $date }
# These three are the $score of day-race-escaped.
day-under-par = { $rounds } under par
day-level-par = level with par
day-over-par = { $rounds } over par
day-race-escaped = { $rounds ->
    [one] { $rounds } round, { $score }
   *[other] { $rounds } rounds, { $score }
}
day-race-lost = { $rounds ->
    [0] Lost in the dark after no rounds
    [one] Lost in the dark after { $rounds } round
   *[other] Lost in the dark after { $rounds } rounds
}
day-advice-done = Today’s candle is lit. Come back tomorrow.
day-advice-lit-today = Today’s candle is lit.
day-advice-lit = This day’s candle is lit.
day-advice-late = A late day can be played, but lights no candle.
day-advice-unlit = Finish either one to light the day’s candle.
day-nudge-lit = Today’s candle is lit
day-nudge-streak = { $days ->
    [one] Lit for { $days } day in a row
   *[other] Lit for { $days } days in a row
}
day-nudge-next = { $days ->
    [one] Make it { $days } day in a row
   *[other] Make it { $days } days in a row
}
day-streak = { $days ->
    [one] { $days } day in a row
   *[other] { $days } days in a row
}

## The text that is copied for a friend. $stars is like ★★☆, and $time like 1:07.

day-share-title = Devil’s Labyrinth, { $date }
day-share-riddle = { $when ->
    [late] Riddle (late): { $stars } in { $time }
   *[timely] Riddle: { $stars } in { $time }
}
day-share-race = { $when ->
    [late] Race (late): { $verdict }
   *[timely] Race: { $verdict }
}

## The screen

day-title = The day’s challenge
day-chances-hint = Your own mistakes, to be put right
day-copy = Copy the result
day-copied = Copied
day-copy-hint = It gives nothing of the mazes away
day-chances = Second chances ({ $count })
day-late = played late
day-riddle = The riddle
day-riddle-invite = Prove a way, then walk it.
day-riddle-begin = Solve the riddle
day-riddle-go-on = Go on with the riddle
day-riddle-again = Solve it again
day-riddle-again-hint = Only the first try counts
day-race = The race
day-race-invite = One try, and the same dice for all.
day-race-begin = Run the race
day-race-go-on = Go on with the race
day-race-review = Review the race
day-riddle-about = { $grade ->
    [easy] { $side } × { $side } · easy
    [tricky] { $side } × { $side } · tricky
   *[hard] { $side } × { $side } · hard
}
day-riddle-solved = Solved in { $time }
day-riddle-guessed = Guessed in { $time }
day-race-about = { $par ->
    [one] { $side } × { $side } · par is { $par } round
   *[other] { $side } × { $side } · par is { $par } rounds
}
day-race-round = You are in round { $round }.

## The calendar

day-calendar-key = Each day shows its stars and rounds
day-month-before = The month before
day-month-after = The month after
day-no-streak = No streak
# The longest streak so far.
day-best-streak = best { $days }
# What a screen reader calls a day.
day-lit = { $date }, lit
day-unlit = { $date }, played but not lit
