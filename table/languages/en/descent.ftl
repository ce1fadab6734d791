### The Descent, the campaign for one person: its map, and the stars of its challenges.

## The map

descent-title = The Descent
descent-playing-hint = Everyone at this computer can have their own stars
descent-total = { $worth ->
    [one] { $earned } of { $worth } star
   *[other] { $earned } of { $worth } stars
}
# A button that shows whose stars these are.
descent-playing = Playing: { $who }
descent-race-waits = Opens when each of the others has a star
# The Devil speaks.
descent-locked = Not yet. Win the race in the circle above, and I shall see about the lock.
descent-begin = Begin
descent-next-lesson = Next lesson
descent-next-riddle = Next riddle
descent-next-race = To the race
descent-lesson-rule = Three stars for passing.
descent-riddle-rule = Three stars for a proved way. Each bump or hint costs one, but never the last.
# How far someone has got. $circle is a heading, such as "IV · The Procession".
descent-progress = { $stars ->
    [one] { $circle }, with { $stars } star
   *[other] { $circle }, with { $stars } stars
}
# An invitation: race against this rival.
descent-race-name = Race { FORM($who, "within") }
descent-lesson-about = Lesson · { $blurb }
descent-riddle-about = { $grade ->
    [easy] Riddle · easy, { $width }×{ $height }
    [tricky] Riddle · tricky, { $width }×{ $height }
   *[hard] Riddle · hard, { $width }×{ $height }
}
# One star.
descent-race-hints = A win with hints has just one.

## What the stars of a race are for. `.within` stands in the list of descent-terms.

descent-terms = A star for each: { FORM($aims, "within") }.
# A verb, as the others are.
descent-aim-win = Win
    .within = win
descent-aim-no-bumps = Never bump
    .within = never bump
descent-aim-bumps = { $most ->
    [one] At most { $most } bump
   *[other] At most { $most } bumps
}
    .within = { $most ->
        [one] at most { $most } bump
       *[other] at most { $most } bumps
    }
# To stop a mortal's walk with one.
descent-aim-fooled = { $least ->
    [1] Land an illusion
   *[other] Land { $least } illusions
}
    .within = { $least ->
        [1] land an illusion
       *[other] land { $least } illusions
    }
# With the snare.
descent-aim-snared = { $least ->
    [one] Make { $least } catch
   *[other] Make { $least } catches
}
    .within = { $least ->
        [one] make { $least } catch
       *[other] make { $least } catches
    }
# By a swap.
descent-aim-swap = Steal a place
    .within = steal a place
descent-aim-key = Unlock the door
    .within = unlock the door

## The end of a race

descent-lost = Not this time
descent-won = You win
# The Devil speaks.
descent-hinted = With hints? Then one star is all that I shall part with.
