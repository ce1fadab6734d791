window-settings-mistake = { $mistake }。文件保持原样，详情请看“设置”。
window-settings-not-kept = 设置未能保存：{ $why }。
window-settings-unsound = settings.toml有错误
window-not-copied = 未能复制：{ $why }
