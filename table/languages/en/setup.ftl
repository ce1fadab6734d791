### The set-up screen: who plays, and by what rules. A `-hint` is shown when the pointer rests on its control.

## The page

setup-against-ai = Play against AI
# Several people at one screen.
setup-hot-seat = Hot-seat
setup-host = Host a game
# A gathering, at which everyone plays on a phone.
setup-party = Party
setup-more = More
setup-less = Less
setup-more-hint = The maze, the runes, the die and the Devil’s pace
setup-crowded = Not yet: a guest would lose their seat, so send them away first.
setup-change = Make the change
setup-open = Open the table
setup-begin = Begin the race
setup-rearrange = Change the table

## The rules

setup-game = The game
setup-own-rules = Your own rules.
setup-labyrinth = The labyrinth
setup-seed = Seed
setup-seed-hint = Any text. The same seed gives the same maze and dice
# Stands in the empty field.
setup-seed-random = random
setup-race = The race
setup-devil = The Devil
setup-auto = Auto
setup-auto-hint = Follows the number of mortals
# It names the buttons setup-auto and setup-fair.
setup-pace-advice = Auto suits the usual board and die. For any other, use Make it fair.
setup-problem = Not yet: { $cause }.
setup-own-maze = Your own maze, { $width } × { $height } cells.
setup-width = Width
setup-height = Height
setup-percent = { $number }%

## The forecast, from games that bots play meanwhile

setup-fair = Make it fair
setup-fair-hint = Sets the Devil’s pace so that he wins about half the time
setup-balancing = Looking for a fair pace…
setup-trying = Trying this table out…
setup-trials = { $games ->
    [one] From { $games } trial game, with a good bot in each person’s seat.
   *[other] From { $games } trial games, with a good bot in each person’s seat.
}
setup-trials-to-come = From trial games, with a good bot in each person’s seat.
setup-forecast = { $rounds ->
    [one] Forecast: about { $rounds } round.
   *[other] Forecast: about { $rounds } rounds.
}
setup-forecast-devil = { $rounds ->
    [one] Forecast: about { $rounds } round; at pace { $pace } the Devil wins { $percent }%.
   *[other] Forecast: about { $rounds } rounds; at pace { $pace } the Devil wins { $percent }%.
}

## The seats. Their buttons have little room.

setup-souls = The souls
setup-add-seat = Add a seat
setup-handicaps = Handicaps
setup-handicaps-hint = Level a mixed table with extra steps or a lantern
setup-person = Person
setup-guest = Guest
setup-bot = Bot
# In place of the name of a guest who has not come yet.
setup-anyone = Anyone
setup-be-devil = Devil
setup-be-devil-hint = The Devil sees the maze and casts illusions, but is slow
# What a screen reader calls the × button.
setup-remove = remove
setup-remove-hint = Remove this seat
setup-lantern = Lantern
setup-lantern-hint = Shows this player the sides of their cell each round
setup-seat = Seat { $number }
setup-seat-handicap = Seat { $number }’s handicap
# The character that this person has.
setup-plays = Plays { FORM($soul, "within") }.
# $signed is like +2 or -1, and $steps is the same without its sign.
setup-handicap = { $steps ->
    [one] { $signed } step a roll
   *[other] { $signed } steps a roll
}
# $blend is a strategy, setup-blend or a temper.
setup-strength = Strength { $strength } · { $blend }
# Between two strategies.
setup-blend = { $lower } to { $upper }
# These five describe the Devil, from the weakest.
setup-temper-dawdling = Dawdling
setup-temper-careless = Careless
setup-temper-watchful = Watchful
setup-temper-cunning = Cunning
setup-temper-merciless = Merciless

## People at one screen

setup-map = Your map
setup-map-hint = Whether walls and footprints are drawn for you
setup-map-drawn = Drawn
setup-map-memory = From memory
setup-sharing = Sharing the screen
setup-sharing-pass = Pass the screen
setup-sharing-pass-note = A cover names who is next, and each sees only their own map.
setup-sharing-sofa = Sofa
# Peek is a button in the game.
setup-sharing-sofa-note = All watch one board and type their steps blind. Peek shows your map while the others look away.
# A table with no secrets.
setup-sharing-open = Open table
setup-sharing-open-note = For small children: the people’s paths and bumps go on one map for all. Only the Devil gets a cover.
# A run of games whose points add up.
setup-evening = The evening
setup-evening-note = Each game gives a point for each seat beaten.
setup-evening-new = New evening
setup-evening-new-hint = Everyone’s points go back to 0
setup-match = Play a match
setup-match-off = Call the match off
setup-match-off-hint = Its points are forgotten

## A table on the network

setup-table = The table
setup-timer = Timer
setup-timer-hint = The time to plan a round, after which a seat stands still
setup-timer-none = None
setup-password = Password
setup-password-hint = What guests must give to get in
# Stands in the empty field.
setup-password-none = none
setup-phones = Phones
setup-phones-hint = Guests scan a code and play in a browser. That traffic is not encrypted
setup-phones-allow = Let phones join
setup-timer-seconds = { $seconds } s
setup-timer-minutes = { $minutes } min
