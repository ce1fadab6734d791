net-table-at = Стол по адресу { $address }
net-table-of = Стол: { $host }
net-table-other-version = другая версия игры
net-table-under-way = идёт партия
net-table-full = занят
net-table-seats = свободно мест: { $vacant } из { $seats }
net-table-password = { $state }, пароль

net-bad-invite = приглашение неполное или повреждено, скопируй его целиком ещё раз
net-bad-port = порт — это целое число от 1 до 65535
net-bad-address = нужно приглашение или адрес вроде 192.168.1.20 или 192.168.1.20:26660

net-no-such-name = компьютер с именем «{ $name }» не найден, проверь адрес
net-no-answer = по адресу { $address } никто не ответил: проверь адрес, открыт ли стол и пропускает ли брандмауэр хозяина UDP-порт { $port }
net-not-this-game = по адресу { $address } отвечает не «Лабиринт Дьявола», проверь адрес
net-wrong-host = по адресу { $address } не тот хозяин, что создал приглашение, попроси новое
net-crowded = у хозяина слишком много соединений, попробуй чуть позже
net-version = у хозяина протокол версии { $theirs }, а у этой игры — { $ours }, обновите ту игру, что старее
net-nonsense = от хозяина пришла бессмыслица ({ $why }), попроси перезапустить игру
net-lost = связь с хозяином потеряна
net-ended = соединение закрыто
net-too-long = сообщение оказалось слишком длинным
driver-no-network = сеть недоступна ({ $why })
driver-not-admitted = хозяин ответил, но никого не впустил, попробуй ещё раз
driver-seat-not-kept = после перезапуска этой программы вернуть тебе место сможет только хозяин: { $why }

driver-port-in-use = UDP-порт { $port } занят: закрой другой стол или выбери другой порт
driver-web-port-in-use = TCP-порт { $port } занят: закрой другой стол или выбери другой порт для телефонов
driver-cannot-listen = не удаётся принимать соединения на { $address } ({ $why }), выбери другой адрес или порт
driver-cannot-save = { $why }, выбери другое место для сохранения
driver-public-url = сохранённый --public-url неверен ({ $why }), укажи его заново

driver-bad-command = после exec: нужна команда с закрытыми кавычками, например exec:python3 bot.py
driver-bot-not-started = не удалось запустить бота «{ $program }»: { $why }
driver-bot-exited = бот завершил работу, не ответив
driver-bot-slow = бот не ответил за { $seconds } с (сбрасывает ли он буфер вывода?)
driver-bot-not-found = программа не найдена
driver-bot-answered = бот ответил «{ $line }», но { $why }
driver-bot-malformed = бот ответил, но { $why }
driver-bot-illegal = бот сделал недопустимый ход
driver-answer-shape = ответ должен быть одной строкой JSON: { "{\"walk\":\"EESS\"}" } или { "{\"swap\":1}" }
driver-answer-walk = в маршруте могут быть только буквы N, E, S и W
driver-answer-illusion = иллюзия должна лежать между двумя клетками поля
driver-answer-snare = силок задаётся клеткой, например [3,4]
