setting-size-label = Размер
setting-size-hint = В клетках

setting-style-label = Вид
setting-style-hint = Стены вразброс, извилистые ходы или простор среди скал
setting-style-choice-scatter = Россыпь
setting-style-choice-corridors = Коридоры
setting-style-choice-caves = Пещеры

setting-walls-label = Стены
setting-walls-hint = Вероятность, что грань изначально будет стеной

setting-corner-rule-label = Правило углов
setting-corner-rule-hint = Каждого внутреннего угла касается хотя бы одна стена
setting-corner-rule-choice-on = Вкл.
setting-corner-rule-choice-off = Выкл.

setting-rock-label = Скалы
setting-rock-hint = Доля клеток, которые изначально будут скалой

setting-doors-label = Двери
setting-doors-hint = Видны всем и срезают путь. Первая заперта, к ней нужен ключ

setting-difficulty-label = Сложность
setting-difficulty-hint = Бот проходит на время несколько лабиринтов, и из них выбирается один
setting-difficulty-choice-easy = Легко
setting-difficulty-choice-normal = Средне
setting-difficulty-choice-hard = Трудно
setting-difficulty-choice-any = Любая

setting-exit-label = Врата
setting-exit-hint = Где находится выход
setting-exit-choice-usual = Вдали
setting-exit-choice-centre = В центре
setting-exit-choice-far = Случайно

setting-die-label = Кубик
setting-die-hint = Числа на кубике, от 1 до 12. Если число одно, удача ни при чём

setting-swaps-label = Обмены
setting-swaps-hint = Сколько раз можно поменяться местами с соперником

setting-swap-range-label = Радиус обмена
setting-swap-range-hint = Как далеко может стоять соперник при обмене
setting-swap-range-choice-roll = По броску
setting-swap-range-choice-any = Любой

setting-swap-devil-label = Обмен с ним
setting-swap-devil-hint = Может ли смертный поменяться с Дьяволом
setting-swap-devil-choice-off = Нельзя
setting-swap-devil-choice-on = Можно

setting-bump-label = После удара
setting-bump-hint = Куда попадает фишка после удара о стену
setting-bump-choice-stop = На месте
setting-bump-choice-restart = На старт

setting-devil-pace-label = Темп
setting-devil-pace-hint = Сколько у него шагов за раунд в среднем

setting-illusions-label = Иллюзии
setting-illusions-hint = Каждая — ложная стена на один раунд

setting-round-limit-label = Лимит раундов
setting-round-limit-hint = После этого раунда побеждает фишка, ближайшая к вратам

setting-runes-label = Руны
setting-runes-hint = Вероятность, что на клетке есть руна, которая считает стены вокруг

setting-rune-sight-label = Чуткость рун
setting-rune-sight-hint = За сколько шагов от смертного просыпается руна, невзирая на стены
setting-rune-sight-value-all = все

setting-illusion-rest-label = После иллюзии
setting-illusion-rest-hint = Должен ли он отдыхать один раунд после каждой иллюзии
setting-illusion-rest-choice-on = Отдых
setting-illusion-rest-choice-off = Без отдыха

setting-snare-label = Силок
setting-snare-hint = Угадав конец маршрута, он получает шаги, а смертный теряет шаг
setting-snare-choice-on = Ставит
setting-snare-choice-off = Без силка

setting-sure-runes-label = Доказанный путь
setting-sure-runes-hint = Защищена ли от иллюзий грань, где проход доказан рунами
setting-sure-runes-choice-on = Защищён
setting-sure-runes-choice-off = Не защищён

setting-team-label = Победа смертных
setting-team-hint = Побеждают ли все смертные, если победил один
setting-team-choice-off = Личная
setting-team-choice-on = Командная

setting-shared-map-label = Карты смертных
setting-shared-map-hint = Узнают ли смертные маршруты друг друга, где бы они ни сидели
setting-shared-map-choice-off = Свои
setting-shared-map-choice-on = Общая
