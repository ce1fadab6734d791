page-title = Teufelslabyrinth
page-language = Sprache
page-back = Zurück
page-close = Schließen
page-menu = Menü
page-decimal-point = { decimal-point }

page-loading = Kerzen werden angezündet …
page-too-old = Dieser Browser ist zu alt für das Spiel. Es braucht Safari 15.4 (iOS 15.4), Chrome 92, Firefox 98 oder neuer. Aktualisiere ihn oder öffne diese Adresse in einem anderen Browser.
page-not-loaded-retrying = Das Spiel wurde nicht geladen. Neuer Versuch …
page-art-not-loaded = Die Bilder wurden nicht geladen. Neuer Versuch …
page-not-loaded = Das Spiel wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.
page-crashed = Etwas ist schiefgegangen. Lade die Seite neu: Jede Runde ist gespeichert.
page-unreachable = Der Gastgeber ist nicht erreichbar.
page-retrying = { $why } Neuer Versuch …
page-retrying-seated = { $why } Neuer Versuch … Dein Platz bleibt dir.
page-garbled = Der Gastgeber konnte das nicht lesen. Prüfe deine Eingabe.
page-file-unreadable = Nichts wurde importiert: Die Datei ist nicht lesbar.
page-file-too-large = Nichts wurde importiert: Die Datei hat über 8 MB, mehr als ein ganzes Spielerleben.

page-motto = „Nur herein. Platz ist immer.“
page-your-name = Dein Name
page-nameless = Gast
page-table-code = Tischcode
page-password = Passwort
page-join = Spielen
page-watch = Zusehen
page-table = Der Tisch
page-game = Das Spiel
page-watchers = Zuschauer
page-presets = Varianten
page-who = { $name }, { $title }
page-spectator = Zuschauer
page-sound = Ton zu Beginn einer Runde
page-buzz = Vibration zu Beginn einer Runde

page-chat = Chat
page-say-something = Sag etwas
page-send = Senden
page-chat-waiting = Warten auf den Gastgeber …
page-unread = { $count } ungelesen
page-share = Teilen
page-share-text = Der Text zum Senden
page-share-copy = Kopiere das und schick es an Freunde.
page-share-copied = Kopiert. Schick es an Freunde.

page-legend = Legende
page-seats = Plätze: Wähle einen, um seinen letzten Zug zu prüfen
page-board = Das Brett
page-clock = { $count } s
page-gate-at = Tor { $cell }
page-tap-again = Tippe zum Bestätigen noch mal.
page-tips = Infos
page-tips-more = Mehr Infos
page-tips-away = Infos ausblenden
page-order = Dein Zug
page-undo = Zurück
page-swap = Tausch
page-seal = Siegeln
page-north = Norden
page-east = Osten
page-south = Süden
page-west = Westen
page-sealed = Besiegelt
page-swap-with = Tausch mit
page-no-step = Diese Runde kein Schritt
page-rolled = Wurf: { $count }
page-steps = { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
}

page-podium = Das Podest
page-show-maze = Labyrinth zeigen
page-show-podium = Podest zeigen
page-points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
page-unit-wins = { $count ->
    [one] Sieg
   *[other] Siege
}
page-unit-points = { $count ->
    [one] Punkt
   *[other] Punkte
}

page-help = Anleitung
page-help-race = Sei zuerst am Tor. Plane jede Runde so viele Schritte, wie dein Würfel zeigt, oder weniger: Tippe auf Felder, zieh von deiner Figur aus oder nimm die Pfeile. Dann besiegle deinen Zug, und alle ziehen gleichzeitig. Die Wände sind verborgen, und wenn du an eine stößt, endet dein Lauf.
page-help-board = Auf dem Brett
page-help-keys = Tasten: Pfeile oder WASD für Schritte, Rücktaste nimmt zurück, Enter besiegelt. E Stift oder Illusion, X Tausch, R Rune oder Schlinge, Z Notiz zurück, G Helfer, H Tipp, V Zug prüfen, + und − Zoom, T Chat, Esc Menü. Tab geht durch Plätze und Knöpfe.
page-help-hearing = Das Brett hören: Umschalt und ein Pfeil bewegen den Lesecursor, die Leertaste wählt sein Feld. C liest vor, wo dein Lauf endet, L die vorige Runde. Pfeile planen Schritte, Enter besiegelt.

page-sign-gate = *Das Tor.* Wer es zuerst erreicht, gewinnt.
page-sign-rune = *Eine Rune* zählt die Wände um ihr Feld, ohne den Rand. Sie lügt nie.
page-sign-rune-sleeping = *Eine schlafende Rune* erwacht, wenn der Lauf eines Sterblichen in ihrer Nähe endet.
page-sign-rune-grey = *Eine graue Rune* verrät nichts mehr.
page-sign-rune-flagged = *Eine markierte Rune* passt nicht zu deinen Notizen.
page-sign-key = *Der Schlüssel.* Beende einen Lauf auf ihm, um ihn zu nehmen. Darüberlaufen reicht nicht.
page-sign-locked-door = *Eine verschlossene Tür* kostet deinen Schlüssel und fällt hinter dir ins Schloss. Ohne Schlüssel ist sie eine Wand.
page-sign-door = *Eine Tür* steht allen offen.
page-sign-wall = *Eine Wand,* die gefunden wurde. Deine Beulen bleiben geheim, außer die Karte ist geteilt.
page-sign-deduced = *Flache Ziegel* müssen eine Wand sein, denn jede Ecke berührt eine.
page-sign-paving = *Pflaster* ist als offen bewiesen und sicher.
page-sign-footprints = *Fußabdrücke* zeigen, wo schon jemand gelaufen ist.
page-sign-steps = *Deine Schritte:* Ein voller Pfeil ist sicher, ein schraffierter beruht auf Notizen, und ein „?“ kann auf eine Wand treffen.
page-sign-pencil-wall = *Eine notierte Wand* stammt von dir. Tippe mit dem Stift auf eine Kante oder zieh an Kanten entlang.
page-sign-pencil-open = *Als offen notiert.* Tippe noch mal auf die Kante oder zieh von Feld zu Feld.
page-sign-move = *Der Zug eines Gegners* mit Wurf, aber ohne Weg. Tippe auf sein Gesicht, um die passenden Wege zu sehen.
page-sign-short-stop = *Früh gestoppt.* Ein Gegner hatte hier noch Schritte übrig, vielleicht ist eine Wand in der Nähe.
page-sign-swap = *Ein Tausch* bringt dich statt eines Laufs aufs Feld eines Gegners in Reichweite. Dieser hier könnte mit dir tauschen.
page-sign-devil = *Der Teufel* ist langsam, sieht aber jede Wand. Ist er zuerst draußen, verlieren alle Sterblichen.
page-sign-doubtful = *Eine fragliche Wand* war vielleicht seine Illusion: eine falsche Wand für eine Runde.
page-sign-exposed = *Eine entlarvte Illusion.* Lauf einfach durch.
page-sign-snare = *Seine Schlinge,* wo er das Ende eines Laufs vermutet hat.
page-sign-catch = *Ein Fang.* Nächste Runde gewinnt er den halben Wurf des Gefangenen, und der hat einen Schritt weniger.
page-sign-reach = *Blauen Boden* kann der Sterbliche erreichen, den du beobachtest. Pflaster und stehende Wände zeigen, was er weiß.
page-sign-hidden = *Eine verborgene Wand,* die nur der Teufel sieht.
page-sign-illusion = *Eine Illusion,* wie der Teufel sie sieht.

page-heard-fact = { $fact }.
page-heard-side = { $side }: { $state }
page-heard-rune-sleeping = Eine schlafende Rune
page-heard-rune = Rune { $count }
page-heard-contradicted = Sie passt nicht zu deinen Notizen
page-heard-gate = Das Tor
page-heard-key = Der Schlüssel
page-heard-snare = Eine Schlinge
page-heard-reach = In Reichweite
page-heard-track = { $count ->
    [one] Eine Spur von { $from } nach { $to }, in höchstens { $count } Schritt
   *[other] Eine Spur von { $from } nach { $to }, in höchstens { $count } Schritten
}
page-heard-move = { $name }: { $move }
page-heard-move-remarked = { $name }: { $move }, { $remark }

page-step-known = Ein sicherer Schritt.
page-step-pencilled = Ein Schritt nach Notiz.
page-step-untried = Ein unbewiesener Schritt.
page-step-blocked = Ein Schritt gegen eine Wand.

page-edge-wall = Wand
page-edge-hidden = verborgene Wand
page-edge-doubtful = fragliche Wand
page-edge-deduced = muss eine Wand sein
page-edge-illusion = Illusion
page-edge-exposed = offen, nach einer Illusion
page-edge-pencil-wall = als Wand notiert
page-edge-pencil-open = als offen notiert
page-edge-locked-door = verschlossene Tür
page-edge-door = Tür
page-edge-open = offen
page-edge-unknown = unbekannt
page-edge-rim = Rand
