news-you-snared = { $steps ->
    [0] Du hast { FORM($who, "acc") } gefangen und gewinnst keine Schritte!
    [one] Du hast { FORM($who, "acc") } gefangen und gewinnst { $steps } Schritt!
   *[other] Du hast { FORM($who, "acc") } gefangen und gewinnst { $steps } Schritte!
}
news-snared-you = { $steps ->
    [0] Gefangen! Du verlierst einen Schritt, und der Teufel gewinnt keine Schritte.
    [one] Gefangen! Du verlierst einen Schritt, und der Teufel gewinnt { $steps } Schritt.
   *[other] Gefangen! Du verlierst einen Schritt, und der Teufel gewinnt { $steps } Schritte.
}
news-snared = { $steps ->
    [0] Der Teufel hat { FORM($who, "acc") } auf { $cell } gefangen und gewinnt keine Schritte!
    [one] Der Teufel hat { FORM($who, "acc") } auf { $cell } gefangen und gewinnt { $steps } Schritt!
   *[other] Der Teufel hat { FORM($who, "acc") } auf { $cell } gefangen und gewinnt { $steps } Schritte!
}
news-you-missed = Deine Schlinge hat { FORM($who, "acc") } um ein Feld verfehlt.
news-missed-you = Die Schlinge hat dich um ein Feld verfehlt!
news-missed = Die Schlinge auf { $cell } hat { FORM($who, "acc") } um ein Feld verfehlt!
news-caught-nobody = Deine Schlinge blieb leer.

news-swapped-with-you = { $who } hat mit dir getauscht!
news-you-swapped = Du hast mit { FORM($who, "dat") } getauscht.
news-swap-failed = Dein Tausch ist misslungen, du behältst die Marke.
news-hit = { $thing ->
    [doubtful] Du bist { $way } von { $cell } an eine Wand oder Illusion gestoßen.
    [illusion] Du bist { $way } von { $cell } an eine Illusion gestoßen.
    [door] Du bist { $way } von { $cell } an die verschlossene Tür gestoßen.
   *[wall] Du bist { $way } von { $cell } an eine Wand gestoßen.
}
news-hit-and-restarted = { $thing ->
    [doubtful] Du bist { $way } von { $cell } an eine Wand oder Illusion gestoßen und wieder am Start.
    [illusion] Du bist { $way } von { $cell } an eine Illusion gestoßen und wieder am Start.
    [door] Du bist { $way } von { $cell } an die verschlossene Tür gestoßen und wieder am Start.
   *[wall] Du bist { $way } von { $cell } an eine Wand gestoßen und wieder am Start.
}
news-fooled-nobody = Niemand traf auf deine Illusion.
news-fooled = Deine Illusion hat { FORM($who, "acc") } aufgehalten!
