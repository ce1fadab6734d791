preset-runes-name = Руны
preset-runes-blurb = Читай руны и опереди соперников и Дьявола. Около 10 раундов.

preset-wits-name = Логика
preset-wits-blurb = Руна на каждой клетке, всегда выпадает 4, без обменов и Дьявола. Около 7 раундов.

preset-devils-labyrinth-name = Классика
preset-devils-labyrinth-blurb = Без рун: дойди до врат на ощупь раньше Дьявола. Около 15 раундов.

preset-mortals-only-name = Без Дьявола
preset-mortals-only-blurb = Одни смертные: следи за соперниками и меняйся вовремя. Около 13 раундов.

preset-quick-name = Блиц
preset-quick-blurb = Маленькое поле на две минуты игры. Около 6 раундов.

preset-family-name = Семейный
preset-family-blurb = Малое поле, фонари, без обменов; за одним экраном карта общая. Около 6 раундов.

preset-together-name = Вместе
preset-together-blurb = Одна команда и одна карта против Дьявола: выйдет один — победят все. Около 6 раундов.

preset-catacombs-name = Катакомбы
preset-catacombs-blurb = Извилистые коридоры, две двери и ключ. Около 14 раундов.

preset-caverns-name = Пещеры
preset-caverns-blurb = Простор среди невидимых скал. Около 8 раундов.

preset-no-luck-name = Без удачи
preset-no-luck-blurb = У всех всегда выпадает 4. Около 13 раундов.

preset-back-to-start-name = Снова на старт
preset-back-to-start-blurb = Один удар — и всё сначала. Около 12 раундов.
