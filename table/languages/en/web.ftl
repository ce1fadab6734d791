### The web server from which a party's phones get their page.

## What a browser shows in the place of the page

web-no-such-page = There is no such page.
web-wrong-address = Open the game by the address that the host shows.

## Why a table's public address is refused. Each is a clause, and "it" is the address.

web-url-shape = it is an address of at most 200 characters such as https://games.example/maze/, with no ? or #
web-url-insecure = it must begin with https://, or anyone on the way could read the table's code
web-url-own-folder = the page uses that folder's name itself, so choose another
