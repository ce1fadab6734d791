window-settings-mistake = { $mistake }. Die Datei bleibt, wie sie ist; Näheres steht unter „Optionen“.
window-settings-not-kept = Die Optionen wurden nicht gespeichert – { $why }.
window-settings-unsound = settings.toml hat einen Fehler
window-not-copied = Nicht kopiert – { $why }
