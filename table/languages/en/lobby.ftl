### A table apart from its game: who is there, what they will play, and the score.

## Buttons

# Takes back "Ready".
lobby-not-ready = Not ready
lobby-leave = Leave the table
# The player says so.
lobby-ready = Ready
# A verb.
lobby-start = Start
lobby-begin = Begin the race
# Moves a guest to another seat.
lobby-move = Move
lobby-move-hint = To another seat
# Calls that move off.
lobby-stay = Stay
lobby-move-here = Move here
lobby-send-away = Send away
lobby-give-seat = Give a seat
lobby-make-room = Make room
lobby-only-watch = Only watch
lobby-sit-here = Sit here
lobby-stand-up = Stand up
lobby-stand-up-hint = Give up your seat, and watch

## The game that will be played

# A preset’s name, and whole sentences about it.
lobby-preset = { $name }. { $blurb }
lobby-own-rules = The host’s own rules, on { $width } × { $height } cells.
lobby-board = The board is { $width } × { $height }.
lobby-timer = { $seconds ->
   *[other] You have { $seconds } seconds for each round.
}

## How a seat or a spectator stands, under the name

# In place of a name.
lobby-empty-seat = An empty seat
# The seat is.
lobby-free = free
lobby-free-or-bot = free, or a bot’s
lobby-awaits-guest = waiting for a guest
# The connection is lost.
lobby-away = away
lobby-stood-in = away, with a stand-in
lobby-is-ready = ready
lobby-is-unready = not ready yet
lobby-guest = guest
lobby-at-host = at the host’s computer
lobby-at-screen = at this screen
lobby-bot = bot
lobby-manages = runs the table
lobby-lantern = lantern
lobby-watching = watching
lobby-awaits-seat = waiting for a seat
lobby-claims-seat = asks for a seat back
lobby-plays-next = in the next game
lobby-plays-next-ready = in the next game · ready
# $signed is such as "+2" or "-1", and $steps the same without its sign.
lobby-handicap = { $steps ->
    [one] { $signed } step
   *[other] { $signed } steps
}

## A match is several games, and an evening is all that one table plays. $scores is a list of `lobby-score`.

lobby-play-match = Play a match
lobby-play-match-hint = Everyone is the Devil once, and the most points win
lobby-call-off = Call the match off
lobby-new-evening = New evening
lobby-new-evening-hint = Everyone’s points go back to 0
lobby-match-won = { $who } wins the match
lobby-match-shared = { $one } and { $other } share the match
lobby-match-drawn = The match is drawn
# One of the three above, and then each `lobby-place`, joined by `lobby-places`.
lobby-podium = { $verdict }: { $places }.
lobby-place = { $points ->
    [0] { $rank } { $who }, no points
    [one] { $rank } { $who }, { $points } point
   *[other] { $rank } { $who }, { $points } points
}
lobby-places = { $before }; { $next }
lobby-evening = This evening’s points: { $scores }.
lobby-match-begins = { $games ->
   *[other] A match of { $games } games, with a point for each seat beaten.
}
lobby-match-stands = Match, after game { $played } of { $games }: { $scores }.
lobby-next-devil = { $who } is the Devil next.
# "It" is the match.
lobby-match-needs-devil = It waits for a game with a Devil.
lobby-game = Game { $game } of { $games }
lobby-game-scores = Game { $game } of { $games }: { $scores }
lobby-score = { $who } { $points }
