### The title screen. Each button has a `-blurb`: one short line beneath its label, or shown when it is pointed at.

# The game's name, in large letters between two candles.
title-name = Devil’s Labyrinth
title-motto = The walls are invisible. The first soul out is saved.
title-playing-as = Playing as { $name }

## Buttons. Those from Hot-seat on have room for about twelve letters.

title-continue = Continue
title-continue-blurb = Your game is as you left it
title-descent = The Descent
title-descent-blurb = Learn by playing, in nine circles
title-against-ai = Play against AI
title-against-ai-blurb = Outrun the Devil
# A gathering, at which everyone plays on their phone.
title-party = Party
title-party-blurb = Phones as seats
title-today = Today
title-today-blurb = A riddle and a race
title-riddles = Riddles
title-riddles-blurb = Prove the way
title-hot-seat = Hot-seat
title-hot-seat-blurb = Friends at this screen
# A verb.
title-host = Host
title-host-blurb = Open a table on your network
title-join = Join
title-join-blurb = Sit down at a friend’s table
# The name of a game against the clock.
title-rush = Rush
title-rush-blurb = As many mazes as you can in twenty seconds
title-workshop = Workshop
title-workshop-blurb = Draw a maze, and play it
title-records = Records
title-records-blurb = Finished games and results
title-help = How to play
title-help-blurb = The rules on one page
title-settings = Settings
title-settings-blurb = Names, colours, sound and keys
title-quit = Quit
title-quit-blurb = Games in progress are kept
