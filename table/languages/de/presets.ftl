preset-runes-name = Runen
preset-runes-blurb = Lies die Runen und sei vor deinen Gegnern und dem Teufel am Tor. Etwa 10 Runden.

preset-wits-name = Grips
preset-wits-blurb = Auf jedem Feld eine Rune, jeder Wurf eine 4, kein Tausch, kein Teufel. Etwa 7 Runden.

preset-devils-labyrinth-name = Klassisch
preset-devils-labyrinth-blurb = Keine Runen: Taste dich zum Tor, bevor der Teufel dort ist. Etwa 15 Runden.

preset-mortals-only-name = Nur Sterbliche
preset-mortals-only-blurb = Kein Teufel: Lies deine Gegner und tausche im rechten Moment. Etwa 13 Runden.

preset-quick-name = Schnell
preset-quick-blurb = Ein kleines Brett für zwei Minuten. Etwa 6 Runden.

preset-family-name = Familie
preset-family-blurb = Klein, mit Laternen, ohne Tausch; die Karte liegt nur an einem Bildschirm offen. Etwa 6 Runden.

preset-together-name = Gemeinsam
preset-together-blurb = Ein Team, eine Karte, gegen den Teufel: Entkommt einer, gewinnen alle. Etwa 6 Runden.

preset-catacombs-name = Katakomben
preset-catacombs-blurb = Verwinkelte Gänge, zwei Türen und ein Schlüssel. Etwa 14 Runden.

preset-caverns-name = Grotten
preset-caverns-blurb = Freier Boden um unsichtbare Felsmassen. Etwa 8 Runden.

preset-no-luck-name = Ohne Glück
preset-no-luck-blurb = Alle würfeln immer eine 4. Etwa 13 Runden.

preset-back-to-start-name = Zurück zum Start
preset-back-to-start-blurb = Eine Beule, und du fängst von vorn an. Etwa 12 Runden.
