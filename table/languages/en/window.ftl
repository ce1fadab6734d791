### What the window says over any screen. $why and $mistake are clauses.

window-settings-mistake = { $mistake }. The file is left as it is; Settings has the details.
window-settings-not-kept = The settings were not kept: { $why }.
window-settings-unsound = settings.toml has a mistake
window-not-copied = It was not copied: { $why }
