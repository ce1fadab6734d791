setting-size-label = Größe
setting-size-hint = In Feldern

setting-style-label = Stil
setting-style-hint = Verstreute Wände, verwinkelte Gänge oder freier Boden um Felsen
setting-style-choice-scatter = Verstreut
setting-style-choice-corridors = Gänge
setting-style-choice-caves = Höhlen

setting-walls-label = Wände
setting-walls-hint = Die Chance, dass eine Kante anfangs eine Wand ist

setting-corner-rule-label = Eckenregel
setting-corner-rule-hint = Jede innere Ecke berührt mindestens eine Wand
setting-corner-rule-choice-on = An
setting-corner-rule-choice-off = Aus

setting-rock-label = Fels
setting-rock-hint = Der Anteil der Felder, die anfangs Fels sind

setting-doors-label = Türen
setting-doors-hint = Sichtbare Abkürzungen. Die erste ist verschlossen und braucht den Schlüssel

setting-difficulty-label = Schwierigkeit
setting-difficulty-hint = Ein Bot läuft mehrere Labyrinthe zur Probe, und eins wird gewählt
setting-difficulty-choice-easy = Leicht
setting-difficulty-choice-normal = Normal
setting-difficulty-choice-hard = Schwer
setting-difficulty-choice-any = Egal

setting-exit-label = Tor
setting-exit-hint = Wo der Ausgang liegt
setting-exit-choice-usual = Gegenüber
setting-exit-choice-centre = Mitte
setting-exit-choice-far = Zufällig

setting-die-label = Würfel
setting-die-hint = Die Seiten, je von 1 bis 12. Mit nur einer Seite spielt Glück keine Rolle

setting-swaps-label = Tausch
setting-swaps-hint = Je Marke einmal mit einem Gegner tauschen

setting-swap-range-label = Tauschweite
setting-swap-range-hint = Wie weit das Ziel eines Tauschs entfernt sein darf
setting-swap-range-choice-roll = Dein Wurf
setting-swap-range-choice-any = Beliebig

setting-swap-devil-label = Tausch mit ihm
setting-swap-devil-hint = Ob Sterbliche mit dem Teufel tauschen dürfen
setting-swap-devil-choice-off = Nie
setting-swap-devil-choice-on = Erlaubt

setting-bump-label = Bei Beule
setting-bump-hint = Wohin eine Figur kommt, die an eine Wand stößt
setting-bump-choice-stop = Dort bleiben
setting-bump-choice-restart = Zum Start

setting-devil-pace-label = Tempo
setting-devil-pace-hint = Seine Schritte pro Runde, im Schnitt

setting-illusions-label = Illusionen
setting-illusions-hint = Jede ist eine falsche Wand für eine Runde

setting-round-limit-label = Rundenlimit
setting-round-limit-hint = Nach dieser Runde gewinnt die Figur, die dem Tor am nächsten ist

setting-runes-label = Runen
setting-runes-hint = Die Chance, dass ein Feld eine Rune trägt, die seine Wände zählt

setting-rune-sight-label = Runensicht
setting-rune-sight-hint = Wie viele Schritte von einem Sterblichen entfernt eine Rune erwacht, auch durch Wände
setting-rune-sight-value-all = alle

setting-illusion-rest-label = Nach Illusion
setting-illusion-rest-hint = Ob er nach jeder Illusion eine Runde ruhen muss
setting-illusion-rest-choice-on = Er ruht
setting-illusion-rest-choice-off = Keine Ruhe

setting-snare-label = Schlinge
setting-snare-hint = Errät er, wo ein Lauf endet, gewinnt er Schritte, und der Sterbliche verliert einen
setting-snare-choice-on = Er legt sie
setting-snare-choice-off = Keine

setting-sure-runes-label = Bewiesene Kanten
setting-sure-runes-hint = Ob eine Kante, die die Runen als offen beweisen, vor seinen Illusionen sicher ist
setting-sure-runes-choice-on = Sicher
setting-sure-runes-choice-off = Unsicher

setting-team-label = Seelen siegen
setting-team-hint = Ob alle Sterblichen gewinnen, wenn einer gewinnt
setting-team-choice-off = Allein
setting-team-choice-on = Als Team

setting-shared-map-label = Ihre Karten
setting-shared-map-hint = Ob die Sterblichen die Läufe der anderen erfahren, egal wo sie sitzen
setting-shared-map-choice-off = Getrennt
setting-shared-map-choice-on = Geteilt
