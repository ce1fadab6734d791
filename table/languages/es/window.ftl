window-settings-mistake = { $mistake }. El archivo se deja como está; los detalles, en Ajustes.
window-settings-not-kept = No se guardaron los ajustes: { $why }.
window-settings-unsound = settings.toml tiene un error
window-not-copied = No se copió: { $why }
