strategy-random = Azar
strategy-weighted-random = Azar Ponderado
strategy-remembering-walls = Memoria de Muros
strategy-a-star = A Estrella
strategy-a-star-4 = A Estrella 4
strategy-bayes-star = Bayes Estrella
strategy-foresight = Previsión
