help-title = Anleitung
help-done = Verstanden
help-race-title = Wettlauf zum Tor
help-race = Jede Runde würfeln alle und planen geheim einen Lauf, höchstens so lang wie ihr Wurf. Alle ziehen gleichzeitig. Die erste Seele, die durchs Tor kommt, gewinnt.
help-walls-title = Die Wände sind unsichtbar
help-walls = Ein Lauf endet, wo er an eine Wand stößt, und sie kommt auf deine Karte. Meist berührt jede Ecke eine Wand: Drei offene Seiten verraten dann die vierte.
help-rivals-title = Lies deine Gegner
help-rivals = Du siehst ihre Würfe und wo sie landen, nie ihre Wege. Wer eine 5 würfelt und 2 Felder weit kommt, ist dort wohl angestoßen. Wer alle 5 schafft, hatte freie Bahn.
help-swap-title = Stiehl ein Feld
help-swap = Statt zu laufen, kannst du für eine Tauschmarke mit einem Gegner in Reichweite deines Wurfs tauschen. Du bekommst das Feld, auf dem sein Lauf endet, und er deins.
help-devil-title = Hüte dich vorm Teufel
help-devil = Er sieht jede Wand, ist aber langsam, und seine Schritte zeigen dir den Weg. Jede Runde legt er eine Schlinge auf ein Feld: Endet dein Lauf dort, gewinnt er Schritte, und du verlierst einen. Oder er zaubert eine Illusion, eine falsche Wand für eine Runde, auf eine Kante, die die Runen nicht als offen beweisen. In der blassgoldenen Zone, die er am Tor sieht, darf er das nicht.
help-runes-title = Lies die Runen
help-runes = Eine Rune zählt die Wände an ihrem Feld. Der Rand zählt nicht. Runen erwachen für alle, wenn eine Seele sich nähert, und sie lügen nie.
help-example = A1 zeigt 0, also sind beide Seiten offen. A2 zeigt 2, also sind die zwei anderen Seiten Wände. Damit hat B2 seine eine Wand und ist sonst offen.

help-controls = Steuerung
help-step-keys = Pfeile, { $keys }
help-step = Schritt planen
help-plan-keys = Klicken, ziehen
help-plan = Lauf planen
help-undo = Schritt zurück
help-seal = Zug besiegeln
help-swap-effect = Tausch
help-pencil-keys = Rechtsklick, auch ziehen
help-pencil = Kanten notieren
help-rune-keys = { $key }, Rechtsklick auf Rune
help-rune = Folgen notieren oder Schlinge
help-rub-out = letzte Notiz löschen
help-assist = Einfaches notieren lassen
help-mark = Stift oder Illusion
help-study-keys = { $key } oder zeigen
help-study = Gegnerzug prüfen
help-hint = Tipp, wenn du allein spielst
help-zoom-keys = Mausrad, + und −
help-zoom = großes Brett zoomen
help-back = zurück oder Pause

help-welcome =
    „Sechs Seelen, ein Tor.
    Nur herein.“
