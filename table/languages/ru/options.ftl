options-title = Настройки
options-done = Готово
options-on = Вкл.
options-off = Выкл.
options-percent = { $percent }%
options-kept-in = Хранятся в { $path }

options-mend = Файл нужно исправить
options-more-mistakes = И ещё { $more }.
options-mend-note = Пока файл не исправлен, игра его не трогает, а изменения действуют только до выхода.
options-read-again = Перечитать
options-new-file = Создать новый файл
options-new-file-hint = Старый останется рядом

options-language = Язык
options-language-hint = Для этого окна. У каждого гостя и телефона он свой
options-language-system = Как в системе
options-language-no-font = На этом компьютере нет шрифта для { $tags }. Установи его и открой игру снова.

options-window = Окно
options-size = Размер
options-size-hint = Окно можно и растянуть до любого размера
options-full-screen = Во весь экран
options-full-screen-hint = Игра занимает весь экран
options-scale = Масштаб
options-scale-hint = Текст и кнопки, насколько позволяет окно

options-motion-and-sound = Анимация и звук
options-speed = Скорость
options-speed-hint = Как быстро разыгрывается раунд
options-motion = Анимация
options-motion-hint = Простая: фишки сразу встают на места, ничто не дрожит и не плывёт
options-motion-full = Полная
options-motion-reduced = Простая
options-volume = Громкость
options-volume-hint = 0 — без звука
options-voices = Реплики
options-voices-hint = Дьявол и души обсуждают гонку — текстом
options-voices-shown = Есть
options-voices-silent = Нет

options-colours = Цвета
options-floor = Пол
options-walls = Стены
options-contrast = Контрастно
options-contrast-hint = Белый текст и чёткие линии на чёрном
options-hue = Тон
options-richness = Сочность
options-brightness = Яркость
options-channel-hint = Для выбранного цвета
options-code = Код
options-code-hint = Как в settings.toml
options-usual-colour = Обычный цвет

options-names = Имена
options-names-note = Их по порядку получают люди за столом. Первое — ещё и твоё имя в сети.
options-people = Игроки
options-people-note = У каждого свои звёзды, дни, рекорды и рейтинги.
options-playing = Игрок: { $name }
options-playing-hint = Выбрать, переименовать, объединить или удалить игрока
options-export = Экспорт
options-export-hint = Записать один файл для импорта на другом компьютере
options-exported = Записано в { $path }
options-not-exported = Экспорт не удался: { $why }.
options-import = Импорт
options-import-hint = Добавить результаты из файла игроку с тем же именем
options-import-title = Импорт профиля
options-import-about = Нужен файл от кнопки «Экспорт». Данные объединятся, ничего не пропадёт.
options-imported = Результаты импортированы: { $name }.
options-nothing-new = { GENDER($name) ->
    [other] У игрока { $name } уже есть всё, что в этом файле.
   *[declined] У { FORM($name, "gen") } уже есть всё, что в этом файле.
}
options-not-imported = Импорт не удался: { $why }.

options-keys = Клавиши
options-keys-note = Стрелки, Enter, Backspace и Esc тоже работают всегда.
options-key-waiting = нажми…
options-key-name = { $job }: { $key }

options-job-north = Шаг на север
options-job-south = Шаг на юг
options-job-west = Шаг на запад
options-job-east = Шаг на восток
options-job-undo = Отмена
options-job-seal = Ходить
options-job-swap = Обмен
options-job-mark = Отметить грань
options-job-rune = Вывод из руны
options-job-undo-mark = Снять метку
options-job-assist = Помощник
options-job-study = Изучить ход
options-job-hint = Совет
options-job-peek = Глянуть, пропуск
