### What a table with guests is waiting for.

# $why is a sentence on how the connection was lost.
waiting-reconnecting = { $why } Trying again…
waiting-seat-kept = Your seat is kept, and so is an order that you seal.

## During a game

waiting-clock = { $seconds ->
    [0] The clock stands at no seconds.
    [one] The clock stands at { $seconds } second.
   *[other] The clock stands at { $seconds } seconds.
}
waiting-paused = The game is paused.
waiting-paused-until = { $minutes ->
    [1] The game is paused. Wake whoever paused it, or it goes on after a minute.
   *[other] The game is paused. Wake whoever paused it, or it goes on after { $minutes } minutes.
}
waiting-claim = { $who } is away, and someone of that name asks for the seat.
waiting-away-sealed = { $who } is away, but this round does not wait for them.
waiting-away-until = { $minutes ->
    [1] { $who } is away. After a minute, a stand-in plays.
   *[other] { $who } is away. After { $minutes } minutes, a stand-in plays.
}
waiting-away = { $who } is away, and the game waits.
waiting-stand-in = A stand-in plays for { FORM($who, "within") }.

## Between games

waiting-played-out = The table has played its last game.
waiting-match-asks = The next game of the match begins when you are ready.
waiting-next-game = The next game waits for { FORM($who, "within") }.
waiting-rematch = The rematch waits for { FORM($who, "within") }.
# The Devil is a part, which another player takes.
waiting-devil-passes = The Devil passes to { FORM($who, "within") }.
waiting-guest = Waiting for a guest…
waiting-soul = Waiting for a soul to race…
waiting-all-ready = Everyone is ready.
waiting-start-when-here = Start when all are here: empty seats are left out.
# Two or more.
waiting-guests = { $guests ->
   *[other] Waiting for { $guests } guests…
}
waiting-lone-devil-host = The Devil needs a soul to race. Wait for one, or change the table.
waiting-lone-devil-guest = The Devil needs a soul to race. Wait for one, or sit in another seat.
waiting-unready = Not ready yet: { $who }.
waiting-absent = { GENDER($who) ->
    [plural] { $minutes ->
        [1] { $who } are away, and a seat is kept for a minute.
       *[other] { $who } are away, and a seat is kept for { $minutes } minutes.
    }
   *[other] { $minutes ->
        [1] { $who } is away, and a seat is kept for a minute.
       *[other] { $who } is away, and a seat is kept for { $minutes } minutes.
    }
}
# It follows that, about the same people.
waiting-start-anyway = { GENDER($who) ->
   *[other] Start, and they can take over when they are back.
}
# $seated is such as "Zoë, Otto or Gran".
waiting-no-room = All six seats are taken. For { $who } to play, { $seated } must stand up.

## Whoever runs the table is $who: a typed name, or one of these two. Give them the forms that you need.

waiting-for-host = the host
waiting-for-television = someone at the television
waiting-to-begin = Waiting for { $who } to begin…
# "It" is a seat. Quote the button as you have translated it.
waiting-ask-give-back = Ask { $who } to press “Give back” if it is yours.
waiting-ask-room = Ask { $who } to make room for you between games.

## For a spectator

waiting-namesake = A seat with your name is away.
waiting-full = Every seat is taken.
waiting-seat-freed = { $minutes ->
    [1] The seat of someone who is away is freed after a minute, between games.
   *[other] The seat of someone who is away is freed after { $minutes } minutes, between games.
}
waiting-ask-player = Ask a player to stand up between games, and you get theirs.
waiting-watching-last = You are watching the table’s last game.
# Quote the button as you have translated it.
waiting-watching = You are watching. To play, press “Take a seat”.
waiting-has-seat = You have a seat in the next game.
