### These are names without an article, so they are the same in every case.

strategy-random = Zufall
strategy-weighted-random = Zufall mit Ziel
strategy-remembering-walls = Wandgedächtnis
strategy-a-star = A-Stern
strategy-a-star-4 = A-Stern 4
strategy-bayes-star = Bayes-Stern
strategy-foresight = Weitblick
