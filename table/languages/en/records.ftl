### Records: how a person is doing, their rating, and their finished games.

## Three small tiles, each with a title, a figure and a note

# Days in a row.
form-streak = Streak
# Today is the screen of the day’s challenge.
form-no-streak = Light a candle in Today
form-rating = Rating
form-rating-devil = Rating as the Devil
form-no-rating = Finish a game against bots
form-accuracy = Accuracy
form-no-accuracy = Finish a game with no hint
form-best-streak = { $days ->
    [one] Your best: { $days } day
   *[other] Your best: { $days } days
}
form-percent = { $percent }%
# The accuracy is measured over so many.
form-games = { $games ->
    [one] Over { $games } game
   *[other] Over { $games } games
}
# These three say how far a rating can be trusted.
rating-guess = A first guess, so far
rating-settling = Still settling
rating-settled = Settled

## What to practise, and times for riddles

form-practise-lesson = Practise: take the lesson
# An order is one round's move.
form-practise-orders = { $count ->
    [one] Practise: try { $count } order again
   *[other] Practise: try { $count } orders again
}
# "It" is a kind of mistake. $rounds has one decimal.
form-cost = { $rounds ->
    [one] It has cost you { $rounds } round lately.
   *[other] It has cost you { $rounds } rounds lately.
}
# Times, such as 1:07.
form-new-best = Your best! Usually { $usual }
form-times = Best { $best }, usually { $usual }
form-weakness = What costs you most

## The rating

rating-title = Your rating
rating-as-mortal = As a mortal
rating-as-devil = As the Devil
rating-play = Play against AI
rating-none-mortal = Finish a game as a mortal against bots, with no hint, to earn a rating.
rating-none-devil = Finish a game as the Devil against bots, with no hint, to earn a rating.
rating-title-of = Your rating: { $who }
# A button: play bots that are as good as you.
rating-even = An even game: strength { $strength }
# A line on the chart: the Devil at this strength.
rating-devil = Devil { $strength }
# Beside the rating.
rating-games = { $games ->
    [one] after { $games } game
   *[other] after { $games } games
}

## Results

records-against-ai = Against the AI
records-notch = The notch is a fair share of the wins.
records-what-counts = Only games of one mortal against bots count, and practice does not.
# The game of mazes against the clock.
records-rush = Rush
records-invisible = Invisible walls
records-visible = Visible walls
records-mazes = { $mazes ->
    [one] { $mazes } maze
   *[other] { $mazes } mazes
}
records-wins = { $wins } of { $games }
# Games with other people.
records-company = In company
records-company-note = A point for each seat beaten. Practice does not count.
# Beside a name. $points is like "3 points".
records-career = won { $wins } of { $games } · { $points }

## The finished games

records-title = Records
records-reading = Opening the book of the damned…
# A button.
records-review = Review
records-copied = Copied
records-copy-seed = Copy the seed
# The command line that deals the same game.
records-copy-command = Copy the command
records-games = Finished games
# The Devil speaks.
records-none = None yet. Play a game to its end, and I shall keep it in my book, to review and to share.
# These five short tags say why a game is not rated.
records-tag-challenge = a challenge
records-tag-hints = practice: hints
records-tag-drawn = practice: drawn maze
records-tag-day = the day’s race
records-tag-seed = practice: known seed
records-count = { $count ->
    [one] { $count } finished game
   *[other] { $count } finished games
}
records-chosen = Finished games: { $place } of { $count }
records-won = { $who } won in round { $round }
records-nobody-won = Nobody won in round { $round }
records-board = { $width } × { $height }: { $names }
records-caves = { $width } × { $height } caves: { $names }
records-corridors = { $width } × { $height } corridors: { $names }
# $why says what is wrong with a file.
records-left-alone = { $why }. It has been left as it is.
# The $file of `store-damaged` and its neighbours.
records-this-file = This file
