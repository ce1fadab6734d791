fault-order-too-many-steps = { $steps ->
    [one] маршрут слишком длинный: в этом раунде можно сделать { $steps } шаг
    [few] маршрут слишком длинный: в этом раунде можно сделать { $steps } шага
   *[many] маршрут слишком длинный: в этом раунде можно сделать { $steps } шагов
}
fault-order-no-such-seat = такого места нет
fault-order-resigned = сдавшийся игрок может только стоять
fault-order-no-swap-token = обменов не осталось
fault-order-swap-with-self = с собой меняться нельзя
fault-order-target-resigned = со сдавшимся игроком меняться нельзя
fault-order-target-is-devil = с Дьяволом меняться нельзя
fault-order-target-out-of-range = соперник дальше, чем позволяет бросок
fault-order-not-the-devil = иллюзии наводит и силки ставит только Дьявол, и только пока он в гонке
fault-order-no-illusion-left = иллюзий не осталось
fault-order-illusion-misplaced = иллюзию можно навести только на внутреннюю грань без двери и вдали от выхода
fault-order-illusion-resting = после каждой иллюзии Дьявол один раунд отдыхает
fault-order-illusion-on-sure-edge = руны доказывают, что эта грань открыта, и иллюзию на неё не навести
fault-order-no-snare = эта партия играется без силка
fault-order-snare-misplaced = силок можно поставить только на клетку поля, где нет выхода
fault-order-snare-with-illusion = Дьявол не может в одном раунде и навести иллюзию, и поставить силок

fault-round-illegal = ход игрока на месте { $seat } недопустим: { $why }
fault-round-over = партия окончена
fault-round-wrong-count = в раунде должно быть ровно по одному ходу и броску на каждое место

fault-setting-roll = на кубике бывают целые числа от 1 до 12
fault-setting-swap-tokens = у игрока бывает от 0 до 3 обменов
fault-setting-illusions = у Дьявола бывает от 0 до 9 иллюзий
fault-setting-handicap = фора — это целое число шагов от -2 до 3
fault-setting-round-limit = лимит раундов — это целое число от 1 до 100000
fault-setting-doors = в лабиринте бывает от 0 до 12 дверей
fault-setting-rock-share = доля скал — от 0.1 до 0.45, не больше двух знаков после точки
fault-setting-pace = темп Дьявола — от 0.1 до 6, не больше двух знаков после точки
fault-setting-wall-chance = вероятность стены — от 0 до 1, не больше двух знаков после точки
fault-setting-rune-chance = вероятность руны — от 0 до 1, не больше двух знаков после точки
fault-setting-comma = дробь пишется через точку, а не через запятую
fault-setting-die = у кубика бывает от 1 до 24 сторон
fault-setting-size = размер пишется как WIDTHxHEIGHT (ширина и высота), от 3x3 до 64x64
fault-setting-rune-sight = чуткость рун — это целое число от 0 до 8 или all
fault-strength = бот задаётся силой от 0 до 100 или одним из слов: { $names }

fault-seats-count = за столом бывает от 1 до 6 мест, а не { $count }
fault-seats-several-devils = Дьяволом может быть только один игрок
fault-seats-no-mortal = Дьяволу нужен хотя бы один смертный соперник, так что добавь место

fault-riddle-grade = сложность загадки — это easy, tricky или hard
fault-riddle-size = размер загадки — от 4x4 до 12x12
fault-riddle-shape = код загадки — это E, T или H, размер, дефис и семь латинских букв или цифр
fault-riddle-mistyped = в коде опечатка

fault-system-full = на диске не осталось места
fault-system-denied = доступ запрещён
fault-system-read-only = диск защищён от записи
fault-system-not-found = не найдено
fault-system-folder = это папка
fault-system-no-folder = часть пути не является папкой
fault-system-refused = в соединении отказано
fault-system-timed-out = время ожидания истекло
fault-system-in-use = адрес занят
fault-system-no-address = у этого компьютера нет такого адреса
fault-system-unreachable = сеть недоступна
