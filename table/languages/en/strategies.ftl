### The bots' strategies, from the weakest. They stand in sentences as names do, so give them forms and a gender.

strategy-random = Random
strategy-weighted-random = Weighted Random
strategy-remembering-walls = Remembering Walls
# After the A* search.
strategy-a-star = A Star
strategy-a-star-4 = A Star 4
strategy-bayes-star = Bayes Star
# Also the name of the last rival in the Descent.
strategy-foresight = Foresight
