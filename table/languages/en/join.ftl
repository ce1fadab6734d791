### Getting into a game: joining a table, continuing a saved game, and choosing who plays.

## Joining a table on the network

join-title = Join a game
join-nearby = On this network
join-looking = Looking for tables…
# Host is a button of the title screen.
join-looking-note = One appears here when a friend presses Host.
join-unsearchable = This network cannot be searched.
join-unsearchable-note = An invite still works.
join-by-invite = Or by invite
join-invite-hint = Paste an invite, or type the host’s address
# The Devil speaks.
join-welcome =
    “Bring your friends.
    I have room for them all.”
join-here = At this computer
join-name = Your name
# Labels each further name, under "Your name".
join-another-name = And
join-name-hint = What the others will call you
# Stands in an empty box for a name.
join-name-empty = Guest
# For screen readers: the × beside a name.
join-remove = remove
join-remove-hint = Remove this player
join-password = Password
join-password-hint = Only if the host has set one. From another network, give the table’s code instead
# Stands in the empty box for a password.
join-password-empty = none
join-add = Add a player
join-add-hint = Someone else who shares this screen
# While connecting, as at a door.
join-connecting = Knocking…
# A button: join as a spectator.
join-watch = Watch
join-watch-hint = Take no seat, and see only what is public
join-sit = Take a seat
# $cause is a clause on what is wrong with the address.
join-bad-address = That will not do: { $cause }.

## The games that were left unfinished

resume-title = Continue a game
resume-discard = Discard
# A button: take a damaged file off the list, but keep it.
resume-set-aside = Set aside
resume-rated = This game is rated, so discarding it counts as a loss.
# A title, and then the note under it.
resume-unreadable = A saved game
resume-unreadable-note = cannot be opened
# A title, and then the note under it.
resume-joined = Someone else’s table
resume-joined-note = as a guest
# These three are facts in a line such as "9 × 9 · round 4 · hosted here".
resume-between = between games
resume-round = round { $round }
resume-hosted = hosted here
resume-latest = The latest save
# $cause is `store-damaged` or a neighbour of it, said of `resume-latest`.
resume-fallback = { $cause }. It is kept, and this is the one before it.

## The people who play at this computer

people-title = Who is playing?
people-new-hint = Somebody new? Type a name
# A button.
people-done = Done
# A small button.
people-edit = Edit
people-name-hint = A name
people-name-taken = Somebody has that name. If they are one person, merge them.
people-rename-note = Change the name here. Stars, days and ratings stay with the person.
people-merge = Merge into { $name }
people-merge-hint = One person is left, with the best of both
people-remove = Remove
people-remove-hint = Their stars, days and ratings are deleted
