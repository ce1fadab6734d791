counsel-has-steps = У { GENDER($who) ->
    [other] игрока { $who }
   *[declined] { FORM($who, "gen") }
} { $steps ->
    [0] нет шагов
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}.
counsel-tap = Коснись клетки, где закончится маршрут.
counsel-click = Щёлкни клетку, где закончится маршрут.
counsel-standing = До врат: ты — { $his }, { FORM($who, "within") } — { $hers }. Твой следующий темп: { $pace }.
counsel-standing-and-leader = До врат: ты — { $his }, { FORM($who, "within") } — { $hers }, { FORM($leader, "within") } — { $leaders }. Твой следующий темп: { $pace }.
counsel-out-of-range = С броском { $roll } ни до кого не дотянуться для обмена.
counsel-resting = В этом раунде ты отдыхаешь, а в следующем снова можешь колдовать.
counsel-no-illusion = В этом раунде иллюзия вряд ли кому-то помешает.
counsel-enter-chooses = Enter выберет её.
counsel-cast-on-seal = Она появится, когда ты сделаешь ход.
counsel-enter-lays = Enter поставит его.
counsel-not-here = Здесь нельзя: { $why }.
counsel-hinders-target = { GENDER($who) ->
    [other] Твоя иллюзия может остановить игрока { $who }, чьё место ты хочешь занять.
   *[declined] Твоя иллюзия может остановить { FORM($who, "acc") }, чьё место ты хочешь занять.
}
counsel-illusion = Иллюзия между { $one } и { $other }.
counsel-illusion-no-snare = Иллюзия между { $one } и { $other }, без силка.
counsel-snare-out-of-reach = Силок на { $cell }. В этом раунде смертным туда не дойти.
counsel-snare-prize = { $steps ->
    [0] Силок на { $cell }. Если попадётся { FORM($who, "within") }, ты не получишь ни шага.
    [one] Силок на { $cell }. Если попадётся { FORM($who, "within") }, ты получишь { $steps } шаг.
    [few] Силок на { $cell }. Если попадётся { FORM($who, "within") }, ты получишь { $steps } шага.
   *[many] Силок на { $cell }. Если попадётся { FORM($who, "within") }, ты получишь { $steps } шагов.
}
counsel-snare-best-prize = { $steps ->
    [one] Силок на { $cell }. Если попадётся { FORM($who, "within") }, ты получишь до { $steps } шага.
    [few] Силок на { $cell }. Если попадётся { FORM($who, "within") }, ты получишь до { $steps } шагов.
   *[many] Силок на { $cell }. Если попадётся { FORM($who, "within") }, ты получишь до { $steps } шагов.
}
