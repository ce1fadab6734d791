### The page's own words, on a party's phones and on the site.
###
### The browser fills these in by itself, so they can do less than other messages. A variable is
### plain text, with no FORM and no GENDER. Only `$count` may choose between variants.

page-title = Devil’s Labyrinth
page-language = Language
page-back = Back
page-close = Close
page-menu = Menu
page-decimal-point = { decimal-point }

## Loading, and troubles

page-loading = Lighting the candles…
page-too-old = This browser is too old for the game. It needs Safari 15.4 (iOS 15.4), Chrome 92, Firefox 98 or newer. Update it, or open this address in another browser.
page-not-loaded-retrying = The game did not load. Trying again…
page-art-not-loaded = The drawings did not load. Trying again…
page-not-loaded = The game did not load. Check the connection, and reload the page.
page-crashed = Something went wrong. Reload the page: every round is saved.
page-unreachable = The host cannot be reached.
# $why is a whole sentence, such as the one above.
page-retrying = { $why } Trying again…
page-retrying-seated = { $why } Trying again… Your seat is kept.
page-garbled = The host could not read that, so check what you typed.
page-file-unreadable = Nothing was imported: the file cannot be read.
page-file-too-large = Nothing was imported: the file is over 8 MB, more than a lifetime of play.

## Joining, the lobby and the menu

# The Devil says it.
page-motto = “Come in. There is always room.”
page-your-name = Your name
# What someone who gives no name is called.
page-nameless = Guest
page-table-code = Table code
page-password = Password
# A button: take a seat.
page-join = Join
# A button: join as a spectator.
page-watch = Watch
page-table = The table
page-game = The game
# The name of the list of spectators.
page-watchers = Watching
page-presets = Presets
# Who is at this screen, such as "Zoë, the Pilgrim".
page-who = { $name }, { $title }
page-spectator = A spectator
page-sound = Sound when a round begins
# The phone vibrates.
page-buzz = Buzz when a round begins

## The chat, and sharing

# A heading, and the name of the button that opens it.
page-chat = Chat
page-say-something = Say something
page-send = Send
page-chat-waiting = Waiting for the host…
# Lines of chat.
page-unread = { $count } unread
# A heading.
page-share = Share
page-share-text = The text to send
page-share-copy = Copy this, and send it to a friend.
page-share-copied = Copied. Send it to a friend.

## A game

# The name of the button that explains the board's signs.
page-legend = Legend
page-seats = Seats: choose one to study its last move
page-board = The board
# The seconds that are left. There is room for one letter or two.
page-clock = { $count } s
# A signpost to the gate's cell.
page-gate-at = Gate { $cell }
page-tap-again = Tap it again to confirm.
page-tips = Tips
page-tips-more = More tips
page-tips-away = Put the tips away
page-order = Your order
# Three narrow buttons, all verbs.
page-undo = Undo
page-swap = Swap
page-seal = Seal
# The names of the arrows, and of a cell's sides.
page-north = North
page-east = East
page-south = South
page-west = West
# The state of your order.
page-sealed = Sealed
# Your order. A rival's face follows it.
page-swap-with = Swap with
page-no-step = No step this round
# What a screen reader says for anybody's die.
page-rolled = rolled { $count }
page-steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}

## The result

page-podium = The podium
page-show-maze = Show the maze
page-show-podium = Show the podium
page-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
# These two stand under their number.
page-unit-wins = { $count ->
    [one] win
   *[other] wins
}
page-unit-points = { $count ->
    [one] point
   *[other] points
}

## Help

page-help = How to play
page-help-race = Be first to the gate. Each round, plan as many steps as your die shows, or fewer: tap cells, drag from your pawn or use the arrows. Then seal your order, and everyone moves at once. The walls are hidden, and one that you hit ends your walk.
page-help-board = On the board
# The letters are the same in every language.
page-help-keys = Keys: arrows or WASD step, Backspace takes back, Enter seals. E pencil or illusion, X swap, R rune or snare, Z undo a mark, G assist, H hint, V study, + and − zoom, T chat, Escape menu. Tab goes through the seats and the buttons.
page-help-hearing = To hear the board: Shift and an arrow move the reading cursor, and Space picks its cell. C reads where your walk ends, and L the last round. Arrows step, and Enter seals.

## The legend. Each stands beside its drawing, and what is between two asterisks is bold.

page-sign-gate = *The gate.* The first to reach it wins.
page-sign-rune = *A rune* counts the walls round its cell, apart from the rim. It never lies.
page-sign-rune-sleeping = *A sleeping rune* wakes when a mortal ends a walk near it.
page-sign-rune-grey = *A grey rune* has no more to tell.
page-sign-rune-flagged = *A flagged rune* does not fit your pencil marks.
page-sign-key = *The key.* End a walk on it to take it. Passing over is not enough.
page-sign-locked-door = *A locked door* costs your key, and locks behind you. Without a key it is a wall.
page-sign-door = *A door* is open to all.
page-sign-wall = *A wall* that has been found. Your bumps are your secret, unless the map is shared.
page-sign-deduced = *Flat bricks* must be a wall, as every corner touches one.
page-sign-paving = *Paving* is proved open, and safe to walk.
page-sign-footprints = *Footprints* show a way that has been walked.
page-sign-steps = *Your steps:* a solid arrow is sure, a hatched one rests on pencil, and a “?” may hit a wall.
page-sign-pencil-wall = *A pencilled wall* is your own note. With Pencil on, tap an edge, or drag along edges.
page-sign-pencil-open = *Pencilled open.* Tap the edge again, or drag from cell to cell.
page-sign-move = *A rival’s move* with its roll, but not its way. Tap their face to see the paths that fit.
page-sign-short-stop = *A short stop.* A rival had steps left here, so a wall may be near.
page-sign-swap = *A swap* trades places with a rival in range, instead of walking. This one could swap with you.
page-sign-devil = *The Devil* is slow, but sees every wall. If he is out first, all mortals lose.
page-sign-doubtful = *A doubtful wall* may have been his illusion: a false wall, for one round.
page-sign-exposed = *An exposed illusion.* Walk on through.
page-sign-snare = *His snare,* where he guessed that a walk would end.
page-sign-catch = *A catch.* Next round he gains half that mortal’s roll, and the mortal has a step fewer.
page-sign-reach = *Blue floor* is what the mortal whom you watch can reach. Paving and standing walls are what they know.
page-sign-hidden = *A hidden wall,* which only the Devil sees.
page-sign-illusion = *An illusion,* as the Devil sees it.

## What a screen reader says of the board: "C3. Rune 2. The key. North: wall. East: open."

# Each fact below is made a sentence by this.
page-heard-fact = { $fact }.
# $side is North, East, South or West, and $state one of the edge's states.
page-heard-side = { $side }: { $state }
page-heard-rune-sleeping = A sleeping rune
# The walls that it counts.
page-heard-rune = Rune { $count }
# It follows a rune.
page-heard-contradicted = It does not fit your marks
page-heard-gate = The gate
page-heard-key = The key
page-heard-snare = A snare
# The mortal whom the Devil watches can reach this cell.
page-heard-reach = In their reach
page-heard-track = { $count ->
    [one] A track from { $from } to { $to }, in at most { $count } step
   *[other] A track from { $from } to { $to }, in at most { $count } steps
}
# A line of the log.
page-heard-move = { $name }: { $move }
page-heard-move-remarked = { $name }: { $move }, { $remark }

## The same, for the step that was just planned. These are whole sentences.

page-step-known = A sure step.
page-step-pencilled = A pencilled step.
page-step-untried = An unproved step.
page-step-blocked = A step into a wall.

## An edge's states

page-edge-wall = wall
page-edge-hidden = hidden wall
page-edge-doubtful = doubtful wall
page-edge-deduced = must be a wall
page-edge-illusion = illusion
page-edge-exposed = open, after an illusion
page-edge-pencil-wall = pencilled wall
page-edge-pencil-open = pencilled open
page-edge-locked-door = locked door
page-edge-door = door
page-edge-open = open
page-edge-unknown = unknown
# The board's outer wall.
page-edge-rim = rim
