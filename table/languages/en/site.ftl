### The screens of the site, where the game runs in a browser with no server.

## The first screen: buttons, each with a hint beneath it

site-title = Devil’s Labyrinth
# Opens the unfinished games.
site-continue = Continue
site-continue-hint = Your game is as you left it
site-descent = The Descent
site-descent-hint = Learn by playing, in nine circles
site-against-ai = Play against AI
site-against-ai-hint = Outrun the Devil
site-today = Today
site-today-hint = A riddle and a race
site-riddles = Riddles
site-riddles-hint = Prove the way
# Several people take turns at one device.
site-hot-seat = Hot-seat
site-hot-seat-hint = Friends at this screen
site-records = Records
site-records-hint = Finished games and results

## A link that opens nothing

site-dead-end = That opens nothing
# The Devil says it.
site-dead-end-devil = A dead end already, and you are not even inside.
site-go-home = To the first screen
site-link-cut = The link is cut short or changed. Ask for it again, and copy all of it.
site-link-unknown = The link names nothing that this version of the game has.
site-link-no-date = The link’s date is no date.
site-not-at-one-screen = That game cannot be played at one screen.
site-not-yet = That day has not begun here yet. Try the link again when it has.

## Today

# Such as "★★☆ in 3:07".
site-solved-in = { $stars } in { $time }
# $riddle is its grade and size.
site-day-riddle-hint = { $riddle }. Prove a way, then walk it.
site-day-race-hint = { $par ->
    [one] Par is { $par } round. One try, and the same dice for all.
   *[other] Par is { $par } rounds. One try, and the same dice for all.
}
site-chances = Second chances ({ $count })
site-chances-hint = Your own mistakes, to be put right
site-day-riddle = The riddle
site-day-race = The race
site-day-before = The day before
site-day-after = The day after
site-share-result = Share the result
site-friends-day = A friend’s day
# The Devil says it.
site-friends-day-devil = Surely you can do better than that.
site-play-day = Play that day

## The Descent, and riddles

site-circles = The circles
# The width and height of the board.
site-riddle-side = Cells a side
site-riddle-code = From a code
site-riddle-open = Open it
# A heading over riddles.
site-riddles-unfinished = Unfinished
site-riddle-new = New riddle
site-riddle-bad-code = That opens nothing: { $cause }.
# A noun, on a small button: a rival’s move, seen from outside.
site-riddle-track = Track
site-riddle-track-hint = The paths that fit each track in turn
site-riddle-undo = Undo
# Walks the way that has been drawn.
site-riddle-walk = Walk it
site-riddle-next = Next riddle
# Leaves a solved riddle.
site-riddle-continue = Continue
site-riddle-share = Share the riddle
site-riddle-relight = Light the candles again
site-candles = { $count ->
    [0] no candles
    [one] { $count } candle
   *[other] { $count } candles
}
# A short title, and what belongs to it.
site-labelled = { $label }: { $words }

## The review

# A noun, under the title.
site-review = Review
site-review-chart = Steps from the gate, round by round
site-share-race-note = A friend who opens the link gets the same maze, dice and rivals.
site-share-race = Share this race
site-share-race-refused = Only a preset’s race can be shared. A day’s race is shared from Today.
# A step of a proof, after its title.
site-proof-step = { $title }. { $sentence }

## Setting a game up

# How many people play.
site-people = People
site-who-is-devil = Who is the Devil
# This and the next are answers to that.
site-devil-ai = The AI
site-devil-nobody = Nobody
site-bots = Mortals played by the AI
site-bots-strength = Their strength
site-devils-strength = The Devil’s strength
# A choice among the presets.
site-preset = The game
# A button.
site-start = Start
site-shared-race = A shared race
# The Devil says it.
site-shared-race-devil = The same maze and the same dice as your friend had. No excuses, then.
site-at-table = At the table: { $players }.

## Stored games

site-game-missing = That game is not stored in this browser. To send a friend a race, use Share in its review.
site-no-challenge = There is no such challenge.
# The kind of a game that is no preset.
site-challenge = Challenge
site-discard = Discard
site-discard-yes = Yes, discard it
site-none-unfinished = No game is unfinished.
# The $file of `store-damaged` and its neighbours.
site-game-file = That game’s file
site-unfinished = Round { $round } · { $players }
# In these two, $game is a kind and a date, such as "Quick · 3 May".
site-discard-rated = Discard { $game }, in round { $round }? It is rated, and would count as a loss.
site-discard-unrated = Discard { $game }, in round { $round }? It cannot be brought back.

## Records

# A heading over the player’s commonest mistake.
site-weakness = What costs you most
site-profile = Your profile
site-who-plays = Who is playing
site-your-name = Your name
# This and Import are buttons.
site-export = Export
site-export-hint = Writes one file, to import on another computer
site-import = Import
site-storage-note = All this is stored only in this browser, and goes if its data is cleared. Safari clears it after a week without a visit, unless the game is on the home screen.
site-finished-games = Finished games
site-nobody-won = Nobody won in round { $round }
# $who is "You", one name or several.
site-won = { $who } won in round { $round }
# $flaw is `store-damaged` or a neighbour of it, said of `site-the-file`.
site-not-imported = Nothing was imported: { $flaw }.
site-the-file = the file
site-name-taken = Somebody else here is called { $name }.
site-imported = The results of { $name } are imported.
site-imported-nothing-new = { $name } already has all that is in that file.

## Banners about the browser’s storage

site-storage-full = The browser’s storage is full, so nothing new is saved. Free some space with this tab open, or use Export in Records.
site-storage-forbidden = This browser does not let the game store anything, so all is lost when the tab closes. Use Export in Records.
site-storage-newer = Your results were stored by a newer version of the game, so new ones are not saved. Close all its tabs, and open it again.
site-storage-damaged = Your stored results are damaged. They are set aside, and new ones are saved.
site-storage-cleared = The browser cleared the game’s storage. This tab has written it all back.
