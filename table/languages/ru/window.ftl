window-settings-mistake = { $mistake }. Файл оставлен как есть; подробности — в «Настройках».
window-settings-not-kept = Настройки не сохранились: { $why }.
window-settings-unsound = в settings.toml есть ошибка
window-not-copied = Не скопировано: { $why }
