### The window during a game: the side panel, the television, the lobby and the pause menu.

## Opening and losing a table

game-no-challenge = There is no such challenge.
game-building = The Devil builds his labyrinth…
game-left = You have left the table

## The side panel

# A small button.
game-menu = Menu
game-menu-hint = Pause (Escape)
# Beside an aim that was met.
game-aim-met = done
# These two stand under the number, which is drawn apart. Room for about 9 letters.
game-badge-wins = { $count ->
    [one] win
   *[other] wins
}
game-badge-points = { $count ->
    [one] point
   *[other] points
}
# Buttons that add a step to the plan.
game-step-north = Step north
game-step-east = Step east
game-step-south = Step south
game-step-west = Step west
# Follows a picture of a swap. $soul is a character, such as the Gambler.
game-swap-with = with { FORM($soul, "within") }
game-zoom-in = Zoom in (+, or the wheel)
game-zoom-out = Zoom out (−, or the wheel)
game-log-empty = Every move will be listed here.
# The round just played, not the final one.
game-log-last = Last round
# Under the name of the Devil, when he has no seat.
game-devil-watching = is only watching

## The chat

game-chat-open = Say something ({ $key })
game-chat-hint = Enter sends, Escape closes
# What they said follows at once.
game-chat-speaker = { $name }:{ " " }

## The television

game-code-hint = For a phone to join by (F2)
# A small button that shows the QR code.
game-code = Code
pause-paused = Paused

## The QR code that brings a phone to the table

party-code-title = Join by phone
party-unreachable = No phone can reach this address
# These two stand between the QR code and its address.
party-scan-password = Scan or open, and ask for the password
party-scan = Scan, or open
party-code = Code { $code }
party-latecomers = A player gets their seat back. A newcomer watches until the next game.

## The lobby

# Titles and headings.
party-table = The table
party-lobby = Lobby
party-game = The game
party-invite = The invite
party-souls = The souls
party-chat = Chat
# Heads the list of those who only watch.
party-spectators = Watching
# For screen readers: the buttons about the evening’s run of games.
party-evening = The evening
party-back-to-game = Back to the game
party-enlarge = Enlarge the code
party-copy = Copy the invite
party-copied = Copied
# A button: leave the table.
party-leave = Leave
# A button: alter its seats and rules.
party-change = Change the table
# Join is a button of the title screen. One of the next two sentences follows.
party-how-to-join = Friends press Join, and pick this table or give its address.
party-need-code = From another network, they need the code { $code }.
party-need-password = They need your password.

## The lobby on a television

party-game-name = Devil’s Labyrinth
# The Devil speaks.
party-motto = “Come in. There is always room.”
party-watching = Watching: { $names }
party-guests = Guests
party-guests-hint = Move a guest or send one away, the invite and the chat

## The pause menu. Continue and Today are buttons of the title screen.

# The title instead of Paused, when the others are still playing.
pause-goes-on = Play goes on
# Heads its rules.
pause-rules = This game
pause-resume = Resume
pause-help = How to play
pause-settings = Settings
pause-resign = Resign
pause-leave = Leave the game
pause-stay = Keep playing
pause-resign-ask = Resign?
pause-resign-yes = Yes, resign
pause-resign-you = You leave the race for good.
pause-resign-who = { GENDER($who) ->
    [you] { $who } leave the race for good.
   *[other] { $who } leaves the race for good.
}
pause-leave-ask = Leave the game?
pause-leave-yes = Yes, leave
# In these, "it" is the game.
pause-leave-unsaved = It could not be saved, so the latest rounds may be lost.
pause-leave-host = It is saved. Your guests wait until you press Continue.
pause-leave-guest = Your seat is kept, and Continue brings you back. Nobody waits: a stand-in plays.
pause-leave-spectator = The race goes on without you.
pause-leave-unplayed = No round has been played yet.
pause-leave-daily = It is saved, and waits for you under Today.
pause-leave-saved = It is saved, and Continue brings it back.
pause-leave-abandoned = This race will be abandoned.
