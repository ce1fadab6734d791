### News of a table that several devices share, and the buttons for what it allows.

status-rematch = The host wants a rematch. It begins when you are ready.
# The speaker of a line of chat: the hosting player, who has no seat.
status-host = Host
# In the evening’s scores, a bot that is no longer at the table.
status-bot = Bot { $number }
status-seat-promised = { $who } can join again now, and take the seat of { FORM($owner, "within") }.
status-seat-returned = { $who } has their seat back, in another browser.

## Each of these is given a full stop. $who is a guest’s typed name, so its gender is not known.

status-stood-up = { $who } has stood up
status-left = { $who } has left
status-joined = { $who } has joined
# A bot plays for them while they are away.
status-stood-in = { $who } has a stand-in
status-back = { $who } is back
status-left-to-stand-in = { $who } has left, and a stand-in plays
status-away = { $who } is away
# To another seat.
status-moved = { $who } has moved
status-turned-away-full = { $who } was turned away, as no seat is free
status-turned-away-under-way = { $who } was turned away, as the game is under way
status-turned-away-watching = { $who } was turned away, as no more can watch
status-wrong-password = { $who } gave a wrong password

## Each of these is given a capital and a full stop. $cause is a clause.

# $who is one name or several.
status-timed-out = { $who } ran out of time, and stood still
status-program-failed = { $who } stands still: its program failed
status-program-fault = { $who } stands still: { $cause }
# Joins several of the two above.
status-clauses = { $before }; { $next }
status-connection-back = the connection is back
status-saved-again = the game is being saved again
status-not-saved = the game is not being saved: { $cause }
# $first is a whole sentence.
status-changed-briefly = the table has changed. { $first } The chat has the rest

## What the hosting player has changed. $changes and $term are whole sentences: these, or the summary-… ones.

status-changed = The table has changed. { $changes }
status-no-longer = No longer so: { $term }
status-other-maze = The maze is of another kind.
status-other-preset = The game is now { $preset }.
status-new-devil = { $who } is the Devil now.
status-bot-is-devil = A bot is the Devil now.
status-seats-left-out = Empty seats are left out.
status-board = The board is { $width } × { $height }.
status-timer = { $seconds ->
    [0] A round has no timer.
   *[other] A round lasts { $seconds } seconds.
}
# $sign is + or -, and $steps is what the seat gains or loses on every roll.
status-seat = { $occupant ->
    [person] Seat { $seat } is at the host’s computer
    [guest] Seat { $seat } is for a guest
    [bot] Seat { $seat } is for a bot of strength { $strength }
   *[program] Seat { $seat } is for a program
}{ $role ->
    [devil] , as the Devil.
    [handicap] , with { $sign }{ $steps } steps.
    [lantern] , with a lantern.
    [both] , with { $sign }{ $steps } steps, with a lantern.
   *[plain] { "." }
}

## Buttons, and their hints

offer-give-back-hint = { $who } gets this seat and its map
# Gives a seat back to the guest who claims it.
offer-give-back = Give back
# It replaces a button’s label until that is pressed again.
offer-confirm = Are you sure?
offer-leave = Leave the table
offer-take-seat = Take a seat
# Has a bot play for a guest who is away.
offer-stand-in = Stand-in
offer-stand-in-hint = A bot plays until they are back, and spends no swap or illusion
# "Them" is one guest.
offer-wait = Wait for them
offer-wait-hint = Take the bot out
offer-remove = Remove pawn
offer-pause = Pause for all
# Ends the pause.
offer-go-on = Go on
# Opens the review of a finished game.
offer-review = Review
offer-review-hint = Go over the game, and tell mistakes from bad luck
