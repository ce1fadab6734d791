setup-against-ai = Игра против ИИ
setup-hot-seat = По очереди
setup-host = Создать стол
setup-party = Компания
setup-more = Больше
setup-less = Меньше
setup-more-hint = Лабиринт, руны, кубик и темп Дьявола
setup-crowded = Пока нельзя: гость лишится места, сначала выпроводи его.
setup-change = Применить
setup-open = Открыть стол
setup-begin = Начать гонку
setup-rearrange = Настроить стол

setup-game = Партия
setup-own-rules = Твои правила.
setup-labyrinth = Лабиринт
setup-seed = Зерно
setup-seed-hint = Любой текст. Одно и то же зерно даёт тот же лабиринт и те же броски
setup-seed-random = случайное
setup-race = Гонка
setup-devil = Дьявол
setup-auto = Авто
setup-auto-hint = Зависит от числа смертных
setup-pace-advice = «Авто» годится для обычного поля и кубика. Для других нажми «Уравнять».
setup-problem = Пока нельзя: { $cause }.
setup-own-maze = Твой лабиринт, { $width } × { $height }.
setup-width = Ширина
setup-height = Высота
setup-percent = { $number }%

setup-fair = Уравнять
setup-fair-hint = Подобрать темп, при котором Дьявол выигрывает примерно половину партий
setup-balancing = Ищем честный темп…
setup-trying = Испытываем этот стол…
setup-trials = { $games ->
    [one] По { $games } пробной партии, где за каждого человека играл сильный бот.
    [few] По { $games } пробным партиям, где за каждого человека играл сильный бот.
   *[many] По { $games } пробным партиям, где за каждого человека играл сильный бот.
}
setup-trials-to-come = По пробным партиям, где за каждого человека играет сильный бот.
setup-forecast = { $rounds ->
    [one] Прогноз: около { $rounds } раунда.
    [few] Прогноз: около { $rounds } раундов.
   *[many] Прогноз: около { $rounds } раундов.
}
setup-forecast-devil = { $rounds ->
    [one] Прогноз: около { $rounds } раунда; при темпе { $pace } у Дьявола { $percent }% побед.
    [few] Прогноз: около { $rounds } раундов; при темпе { $pace } у Дьявола { $percent }% побед.
   *[many] Прогноз: около { $rounds } раундов; при темпе { $pace } у Дьявола { $percent }% побед.
}

setup-souls = Души
setup-add-seat = Добавить место
setup-handicaps = Фора
setup-handicaps-hint = Уравнять силы лишними шагами или фонарём
setup-person = Человек
setup-guest = Гость
setup-bot = Бот
setup-anyone = Любой
setup-be-devil = Дьявол
setup-be-devil-hint = Дьявол видит лабиринт и наводит иллюзии, но медлителен
setup-remove = убрать
setup-remove-hint = Убрать это место
setup-lantern = Фонарь
setup-lantern-hint = Каждый раунд показывает игроку стороны его клетки
setup-seat = Место { $number }
setup-seat-handicap = Фора для места { $number }
setup-plays = Играет за { FORM($soul, "acc") }.
setup-handicap = { $steps ->
    [one] { $signed } шаг к броску
    [few] { $signed } шага к броску
   *[many] { $signed } шагов к броску
}
setup-strength = Сила { $strength } · { $blend }
setup-blend = { $lower } — { $upper }
setup-temper-dawdling = Ленивый
setup-temper-careless = Беспечный
setup-temper-watchful = Зоркий
setup-temper-cunning = Коварный
setup-temper-merciless = Беспощадный

setup-map = Твоя карта
setup-map-hint = Рисовать ли для тебя стены и отпечатки ног
setup-map-drawn = Видна
setup-map-memory = По памяти
setup-sharing = Один экран на всех
setup-sharing-pass = Передавать
setup-sharing-pass-note = Заставка называет следующего, и каждый видит только свою карту.
setup-sharing-sofa = Диван
setup-sharing-sofa-note = Все смотрят на одно поле и вводят шаги вслепую. «Глянуть» покажет твою карту, пока другие не смотрят.
setup-sharing-open = В открытую
setup-sharing-open-note = Для малышей: пути и удары всех людей видны на общей карте. Заставка — только для Дьявола.
setup-evening = Вечер
setup-evening-note = В каждой партии — по очку за каждого обойдённого соперника.
setup-evening-new = Новый вечер
setup-evening-new-hint = Очки у всех обнулятся
setup-match = Сыграть матч
setup-match-off = Отменить матч
setup-match-off-hint = Его очки пропадут

setup-table = Стол
setup-timer = Таймер
setup-timer-hint = Время на ход; кто не успел, остаётся на месте
setup-timer-none = Нет
setup-password = Пароль
setup-password-hint = Что гости должны ввести, чтобы войти
setup-password-none = нет
setup-phones = Телефоны
setup-phones-hint = Гости сканируют код и играют в браузере. Эти данные не шифруются
setup-phones-allow = Пускать с телефонов
setup-timer-seconds = { $seconds } с
setup-timer-minutes = { $minutes } мин
