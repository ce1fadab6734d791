### Words that many screens of the window share.

## Buttons

# Goes to the screen before.
widget-back = Back
# Replaces the label of a button that must be pressed twice. Little room.
widget-sure = Are you sure?
widget-continue = Continue

## For screen readers

# A control after what it is about, such as "Width: more".
widget-named = { $subject }: { $name }
# The − and + beside a number.
widget-less = less
widget-more = more

## Text

# What a character says.
widget-quoted = “{ $words }”
# When something was last saved or played.
widget-just-now = just now
widget-minutes-ago = { $minutes ->
    [one] { $minutes } minute ago
   *[other] { $minutes } minutes ago
}
widget-hours-ago = { $hours ->
    [one] { $hours } hour ago
   *[other] { $hours } hours ago
}
widget-days-ago = { $days ->
    [one] { $days } day ago
   *[other] { $days } days ago
}

## Keys, as a keyboard in your language has them. Little room.

widget-key-enter = Enter
widget-key-escape = Escape
widget-key-backspace = Backspace
widget-key-space = Space
widget-key-tab = Tab
widget-key-home = Home
widget-key-end = End
widget-key-pageup = PageUp
widget-key-pagedown = PageDown
widget-key-insert = Insert
widget-key-delete = Delete

## Results that could not be read or saved. $cause is a clause.

widget-results-saved = Your results are saved now.
widget-results-mend = Mend or move that file while the game is open.
widget-results-wait = Keep the game open.
# $remedy is one of the two sentences above.
widget-results-unsaved = Your results are not saved yet: { $cause }. { $remedy }
widget-results-unread = Some results could not be read: { $cause }. The file is kept.
