### Finding, joining and opening a table on the network, and programs that play as bots.

## A table in the list of those that were found.

net-table-at = The table at { $address }
net-table-of = { $host }’s table
net-table-other-version = another version of the game
net-table-under-way = under way
# No seat is free.
net-table-full = full
net-table-seats = { $vacant } of { $seats } seats free
# $state is one of the four above, for a table that asks for a password.
net-table-password = { $state }, password

## The rest are clauses: each begins in lower case and has no full stop. $why is another such clause.
## First, what was typed as an address.

net-bad-invite = the invite is incomplete or damaged, so copy all of it again
net-bad-port = a port is a whole number from 1 to 65535
net-bad-address = it is an invite, or an address such as 192.168.1.20 or 192.168.1.20:26660

## Why a host cannot be heard.

net-no-such-name = no computer called '{ $name }' was found, so check the address
net-no-answer = nothing answered at { $address }, so check the address, that the game is being hosted, and that the host's firewall lets in UDP port { $port }
net-not-this-game = what answered at { $address } is not Devil's Labyrinth, so check the address
net-wrong-host = the host at { $address } is not the one that made the invite, so ask for a new one
net-crowded = the host is full of connections, so try again in a moment
net-version = the host speaks protocol version { $theirs } and this game speaks version { $ours }, so update the older of the two
net-nonsense = the host sent something that makes no sense ({ $why }), so ask for it to be restarted
net-lost = the connection to the host was lost
net-ended = the connection ended
net-too-long = a message was too long
driver-no-network = the network cannot be used ({ $why })
driver-not-admitted = the host answered but let nobody in, so try again
driver-seat-not-kept = if this program is restarted, the host must give you your seat back: { $why }

## Why a table cannot be opened.

driver-port-in-use = UDP port { $port } is in use, so close the other table or choose another port
driver-web-port-in-use = TCP port { $port } is in use, so close the other table or choose another port for phones
driver-cannot-listen = cannot listen on { $address } ({ $why }), so choose another address or port
driver-cannot-save = { $why }, so choose another place for the save
driver-public-url = the saved --public-url is wrong ({ $why }), so give it again

## A bot that is somebody's own program. $line is what it wrote. `exec:` and the JSON stay as they are.

driver-bad-command = exec: takes a command with its quotes closed, such as exec:python3 bot.py
driver-bot-not-started = the bot '{ $program }' could not be started: { $why }
driver-bot-exited = the bot exited without answering
driver-bot-slow = the bot took over { $seconds } seconds to answer (does it flush its output?)
driver-bot-not-found = the program was not found
driver-bot-answered = the bot answered '{ $line }', but { $why }
driver-bot-malformed = the bot answered, but { $why }
driver-bot-illegal = the bot gave an illegal order
driver-answer-shape = an answer is one line of JSON, either { "{\"walk\":\"EESS\"}" } or { "{\"swap\":1}" }
driver-answer-walk = a walk has only the letters N, E, S and W
driver-answer-illusion = an illusion lies between two cells of the board
driver-answer-snare = a snare is a cell, such as [3,4]
