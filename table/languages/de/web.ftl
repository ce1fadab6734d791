web-no-such-page = Diese Seite gibt es nicht.
web-wrong-address = Öffne das Spiel über die Adresse, die der Gastgeber zeigt.

web-url-shape = erwartet wird eine Adresse mit höchstens 200 Zeichen wie https://games.example/maze/, ohne ? und #
web-url-insecure = sie muss mit https:// beginnen, sonst könnte unterwegs jeder den Tischcode mitlesen
web-url-own-folder = diesen Ordnernamen benutzt die Seite selbst, also wähle einen anderen
