strategy-random = 随机
strategy-weighted-random = 加权随机
strategy-remembering-walls = 记墙
strategy-a-star = A星
strategy-a-star-4 = A星4
strategy-bayes-star = 贝叶斯星
strategy-foresight = 先知
