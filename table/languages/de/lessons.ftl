lesson-walking-title = Laufen und anstoßen
lesson-walking-blurb = Plane einen Lauf und finde deine erste Wand
lesson-walking-coach-start = Wo keine Rune hilft, musst du dein Glück versuchen. Du hast eine 3 gewürfelt: Plane drei Schritte Richtung Tor und besiegle den Zug.
lesson-walking-coach-later = Deine Fußabdrücke zeigen die Kanten, die du als offen kennst. Geh weiter Richtung Tor.
lesson-walking-coach-bumped = Rums, eine Beule! Die Wände sind unsichtbar, und ein Lauf endet an der ersten. Jetzt leuchtet sie auf deiner Karte. Such einen Weg um sie herum.
lesson-walking-won = Du bist draußen. Raten kann sich lohnen, aber jede Beule kostet den Rest deines Wurfs und bringt eine Wand auf deine Karte.
lesson-walking-lost = Die Zeit ist um. Geh nach einer Beule um die leuchtende Wand herum.

lesson-corners-title = Die Eckenregel
lesson-corners-blurb = Erkenne eine Wand, ohne sie zu berühren
lesson-corners-coach-start = Jede Ecke berührt mindestens eine Wand. Du bist gerade über drei Seiten einer Ecke gelaufen, also muss die vierte eine Wand sein: die flachen Ziegel. Erreiche das Tor in dieser Runde, ohne daran zu stoßen.
lesson-corners-won = Gut kombiniert. Solche Wände zeichnet die Karte für dich ein, wenn im Labyrinth die Eckenregel gilt.
lesson-corners-lost = Dieser Weg traf auf eine Wand oder war zu kurz. Die flachen Ziegel versperren den Weg nach Westen, also geh zuerst nach Süden.

lesson-rivals-title = Gegner lesen
lesson-rivals-blurb = Lass andere die Wände für dich finden
lesson-rivals-coach-start = Du hast zwei Runden zugesehen. Der Kartograf kam zweimal nicht so weit wie sein Wurf (das Ausrufezeichen): Wände. Der Zocker lief seinen ganzen Wurf geradeaus, also sind diese Kanten offen (das Pflaster). Als Ausgleich kommen hier 3 zu deinem Wurf dazu: Erreiche jetzt das Tor.
lesson-rivals-won = Du hast selbst keine Wand gefunden und musstest es auch nicht. Gegner verraten dir mehr als deine eigenen Beulen.
lesson-rivals-lost = Der Kartograf hat zweimal früh gestoppt, also stehen dort Wände. Folge dem Pflaster des Zockers.

lesson-swaps-title = Tauschen
lesson-swaps-blurb = Stiehl die Führung im richtigen Moment
lesson-swaps-coach-start = Den Kartografen holst du nicht mehr ein, aber deine 4 reicht bis zu ihm. Drück „Tausch“ und besiegle den Zug: Du bekommst das Feld, auf dem sein Lauf endet, und er deins.
lesson-swaps-coach-later = Der Kartograf ist gleich draußen.
lesson-swaps-coach-swapped = Der Kartograf ist gelaufen, und du hast das Feld. Jetzt geh durchs Tor.
lesson-swaps-won = Gestohlen! Du hast nur wenige Tauschmarken, deine Gegner auch. Setz deine spät ein und pass auf, wenn du führst.
lesson-swaps-lost = Den Kartografen überholst du nicht. Tausche, solange dein Wurf bis zu ihm reicht.

lesson-devil-title = Der Teufel
lesson-devil-blurb = Misstrau seinen Wänden und sei vor ihm am Tor
lesson-devil-coach-start = Der Teufel sieht jede Wand, ist aber langsam, und seine Schritte zeigen dir den Weg. Lauf mit ihm um die Wette, geradewegs zum Tor.
lesson-devil-coach-later = Jeder seiner Schritte hinterlässt Pflaster: Diese Kante ist offen. Bleib vor ihm.
lesson-devil-coach-doubtful = Du bist angestoßen, aber der Teufel hat in dieser Runde eine Illusion gezaubert: eine falsche Wand, nur für eine Runde. Rauch zeigt eine Wand, die vielleicht nicht echt ist. Versuch es dort noch mal.
lesson-devil-won = Deine Seele ist gerettet. Er hat nur wenige Illusionen, und keine dort, wo die Runen den Weg beweisen. Du bist bereit für den ersten Kreis.
lesson-devil-lost = Eine Illusion hält nur eine Runde. Versuch eine fragliche Wand noch mal, wenn der Umweg lang ist.

lesson-zeros-title = Nullen
lesson-zeros-blurb = Lauf dort, wo keine Wand sein kann
lesson-zeros-coach-start = Die Wände sind unsichtbar, aber jede Rune zählt die Wände an ihrem Feld; der Rand zählt nicht. Jede Seite einer 0 ist also offen. Zeichne vier Schritte zum goldenen Tor, Feld für Feld oder mit den Pfeiltasten, und nur über Seiten von Nullen. Dann besiegle den Zug.
lesson-zeros-won = Keine einzige Beule, und das ganz ohne Glück. Such immer zuerst die Nullen, in jedem Rätsel und jedem Rennen.
lesson-zeros-lost = Jeder Schritt des sicheren Wegs verlässt eine 0 oder betritt eine. Geh hinunter zur ersten, dann hinüber zur zweiten.

lesson-dodging-title = Tausch vereiteln
lesson-dodging-blurb = Lass einen Dieb leer ausgehen
lesson-dodging-coach-start = Du führst, aber für diesen Wurf ist das Tor zu weit, und der Kartograf wird gleich mit dir tauschen. Er bekommt das Feld, auf dem dein Lauf endet. Sorg dafür, dass es ein schlechtes ist: Lauf zurück.
lesson-dodging-coach-later = Du hast sein Feld, und sein Tausch ist verbraucht. Lauf zum Tor.
lesson-dodging-won = Er hat eine Tauschmarke bezahlt, um zurückzufallen. Außer Reichweite eines Gegners bist du sicher. Sonst stell dich dorthin, wo niemand hinwill.
lesson-dodging-lost = Er bekommt das Feld, auf dem dein Lauf endet, und du seins. Also beende ihn hinter ihm.

lesson-key-title = Schlüssel
lesson-key-blurb = Früher halten, eher ankommen
lesson-key-coach-start = Der Umweg ist zu lang, und die Tür ist verschlossen. Um den Schlüssel aufzuheben, beende einen Lauf auf ihm, auch wenn ein Teil deines Wurfs verfällt.
lesson-key-coach-later = Mit einem Schlüssel läufst du einfach durch die Tür. Ohne ihn ist sie eine Wand.
lesson-key-won = Ein Schritt, und er hat dir fünf erspart. Jeder Schlüssel öffnet die verschlossene Tür einmal, und es gibt für alle einen.
lesson-key-lost = Wer nur über den Schlüssel läuft, hebt ihn nicht auf. Beende deinen ersten Lauf auf ihm.

lesson-chain-title = Eine Rune führt zur nächsten
lesson-chain-blurb = Finde eine Wand und damit einen Weg
lesson-chain-coach-start = Nullen allein reichen hier nicht. Wo muss die Wand der 1 unter deinen Füßen stehen? Die Rune hinter dieser Wand zählt sie auch, und eine 1, die ihre Wand hat, ist überall sonst offen. Erreiche das Tor in einem Lauf.
lesson-chain-won = Eine Wand, die du nie berührt hast, hat dir den Weg gezeigt. Das ist die ganze Kunst: Jede Rune klärt die nächste.
lesson-chain-lost = Die 1 am Start ist nach Süden offen, also steht ihre Wand im Osten. Das ist die einzige Wand der nächsten 1, also lauf von unten durch diese 1.

lesson-snare-title = Die Schlinge
lesson-snare-blurb = Denk wie ein Sterblicher und sei zuerst da
lesson-snare-coach-start = Du bist der Teufel: Du siehst die Wände, und dein Lauf ist schon gezeichnet, aber du bist zu langsam. Die Pilgerin hat 3 Schritte und traut nur den Nullen. Wähle das Feld, auf dem ihr Lauf enden wird, um dort deine Schlinge zu legen. Dann besiegle den Zug.
lesson-snare-coach-later = Ein Fang bringt dir ihren halben Wurf, aufgerundet, als Extraschritte und kostet sie einen Schritt. Lauf zum Tor.
lesson-snare-won = Du hast ihre Gedanken gelesen, und es hat sich gelohnt. Merk es dir, wenn du sterblich bist: Er setzt auf das naheliegende Feld.
lesson-snare-lost = Sie geht alle drei Schritte, und nur dort, wo eine 0 den Weg beweist: hinunter und dann hinüber. Leg die Schlinge aufs dritte Feld.
