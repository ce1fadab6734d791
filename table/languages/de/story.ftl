story-alone = { GENDER($who) ->
    [you] { $bumps ->
        [untold] { $who } warst allein im Rennen.
        [0] { $who } warst allein im Rennen, ganz ohne Beule.
        [one] { $who } warst allein im Rennen, mit { $bumps } Beule.
       *[other] { $who } warst allein im Rennen, mit { $bumps } Beulen.
    }
   *[other] { $bumps ->
        [untold] { $who } war allein im Rennen.
        [0] { $who } war allein im Rennen, ganz ohne Beule.
        [one] { $who } war allein im Rennen, mit { $bumps } Beule.
       *[other] { $who } war allein im Rennen, mit { $bumps } Beulen.
    }
}
story-never-trailed = { GENDER($who) ->
    [you] { $bumps ->
        [untold] { $who } lagst nie zurück.
        [0] { $who } lagst nie zurück, ganz ohne Beule.
        [one] { $who } lagst nie zurück, trotz { $bumps } Beule.
       *[other] { $who } lagst nie zurück, trotz { $bumps } Beulen.
    }
   *[other] { $bumps ->
        [untold] { $who } lag nie zurück.
        [0] { $who } lag nie zurück, ganz ohne Beule.
        [one] { $who } lag nie zurück, trotz { $bumps } Beule.
       *[other] { $who } lag nie zurück, trotz { $bumps } Beulen.
    }
}
story-stole-lead = { GENDER($who) ->
    [you] { $bumps ->
        [untold] { $who } hast in Runde { $round } per Tausch die Führung gestohlen.
        [0] { $who } hast in Runde { $round } per Tausch die Führung gestohlen, ganz ohne Beule.
        [one] { $who } hast in Runde { $round } per Tausch die Führung gestohlen, trotz { $bumps } Beule.
       *[other] { $who } hast in Runde { $round } per Tausch die Führung gestohlen, trotz { $bumps } Beulen.
    }
   *[other] { $bumps ->
        [untold] { $who } hat in Runde { $round } per Tausch die Führung gestohlen.
        [0] { $who } hat in Runde { $round } per Tausch die Führung gestohlen, ganz ohne Beule.
        [one] { $who } hat in Runde { $round } per Tausch die Führung gestohlen, trotz { $bumps } Beule.
       *[other] { $who } hat in Runde { $round } per Tausch die Führung gestohlen, trotz { $bumps } Beulen.
    }
}
story-from-behind = { GENDER($who) ->
    [you] { $bumps ->
        [untold] { $who } bist erst in der letzten Runde in Führung gegangen.
        [0] { $who } bist erst in der letzten Runde in Führung gegangen, ganz ohne Beule.
        [one] { $who } bist erst in der letzten Runde in Führung gegangen, trotz { $bumps } Beule.
       *[other] { $who } bist erst in der letzten Runde in Führung gegangen, trotz { $bumps } Beulen.
    }
   *[other] { $bumps ->
        [untold] { $who } ist erst in der letzten Runde in Führung gegangen.
        [0] { $who } ist erst in der letzten Runde in Führung gegangen, ganz ohne Beule.
        [one] { $who } ist erst in der letzten Runde in Führung gegangen, trotz { $bumps } Beule.
       *[other] { $who } ist erst in der letzten Runde in Führung gegangen, trotz { $bumps } Beulen.
    }
}
story-took-lead = { GENDER($who) ->
    [you] { $bumps ->
        [untold] { $who } bist in Runde { $round } in Führung gegangen.
        [0] { $who } bist in Runde { $round } in Führung gegangen, ganz ohne Beule.
        [one] { $who } bist in Runde { $round } in Führung gegangen, trotz { $bumps } Beule.
       *[other] { $who } bist in Runde { $round } in Führung gegangen, trotz { $bumps } Beulen.
    }
   *[other] { $bumps ->
        [untold] { $who } ist in Runde { $round } in Führung gegangen.
        [0] { $who } ist in Runde { $round } in Führung gegangen, ganz ohne Beule.
        [one] { $who } ist in Runde { $round } in Führung gegangen, trotz { $bumps } Beule.
       *[other] { $who } ist in Runde { $round } in Führung gegangen, trotz { $bumps } Beulen.
    }
}

story-shorter-walk = { GENDER($who) ->
    [you] { $won ->
        [0] Auch { FORM($who, "within") } warst in Runde { $round } am Tor, aber der kürzere Lauf gewinnt: kein Schritt gegen { $lost }.
        [one] Auch { FORM($who, "within") } warst in Runde { $round } am Tor, aber der kürzere Lauf gewinnt: { $won } Schritt gegen { $lost }.
       *[other] Auch { FORM($who, "within") } warst in Runde { $round } am Tor, aber der kürzere Lauf gewinnt: { $won } Schritte gegen { $lost }.
    }
   *[other] { $won ->
        [0] Auch { FORM($who, "within") } war in Runde { $round } am Tor, aber der kürzere Lauf gewinnt: kein Schritt gegen { $lost }.
        [one] Auch { FORM($who, "within") } war in Runde { $round } am Tor, aber der kürzere Lauf gewinnt: { $won } Schritt gegen { $lost }.
       *[other] Auch { FORM($who, "within") } war in Runde { $round } am Tor, aber der kürzere Lauf gewinnt: { $won } Schritte gegen { $lost }.
    }
}
story-higher-roll = { GENDER($who) ->
    [you] Auch { FORM($who, "within") } warst in Runde { $round } am Tor, mit gleich vielen Schritten, also gewinnt der höhere Wurf: { $won } gegen { $lost }.
   *[other] Auch { FORM($who, "within") } war in Runde { $round } am Tor, mit gleich vielen Schritten, also gewinnt der höhere Wurf: { $won } gegen { $lost }.
}
story-shared = { GENDER($who) ->
    [you] Auch { FORM($who, "within") } warst in Runde { $round } am Tor, mit gleich vielen Schritten und gleichem Wurf, also wird der Sieg geteilt.
   *[other] Auch { FORM($who, "within") } war in Runde { $round } am Tor, mit gleich vielen Schritten und gleichem Wurf, also wird der Sieg geteilt.
}
story-margin = { GENDER($who) ->
    [you] { $steps ->
        [0] { $who } warst am Ende keinen Schritt vom Tor entfernt.
        [one] { $who } warst am Ende { $steps } Schritt vom Tor entfernt.
       *[other] { $who } warst am Ende { $steps } Schritte vom Tor entfernt.
    }
   *[other] { $steps ->
        [0] { $who } war am Ende keinen Schritt vom Tor entfernt.
        [one] { $who } war am Ende { $steps } Schritt vom Tor entfernt.
       *[other] { $who } war am Ende { $steps } Schritte vom Tor entfernt.
    }
}

story-under-par = Par war { $par }: Du liegst { $rounds } unter Par.
story-level-with-par = Par war { $par }: Du liegst genau auf Par.
story-over-par = Par war { $par }: Du liegst { $rounds } über Par.

story-foresight-lost = Mit denselben Würfen kam Weitblick nie hinaus.
story-foresight-out = { $rounds ->
    [one] Mit denselben Würfen kam Weitblick in { $rounds } Runde hinaus.
   *[other] Mit denselben Würfen kam Weitblick in { $rounds } Runden hinaus.
}
story-foresight-level = { $rounds ->
    [one] Mit denselben Würfen brauchte auch Weitblick { $rounds } Runde.
   *[other] Mit denselben Würfen brauchte auch Weitblick { $rounds } Runden.
}
story-foresight-beaten = { $rounds ->
    [one] Mit denselben Würfen hast du Weitblick um { $rounds } Runde geschlagen!
   *[other] Mit denselben Würfen hast du Weitblick um { $rounds } Runden geschlagen!
}
story-foresight-quicker = { $rounds ->
    [one] Mit denselben Würfen war Weitblick { $rounds } Runde schneller.
   *[other] Mit denselben Würfen war Weitblick { $rounds } Runden schneller.
}
story-replay = Noch mal Runde { $round }, neben Weitblick mit denselben Würfen.
