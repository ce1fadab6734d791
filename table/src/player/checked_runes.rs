//! Whether what a host says of the runes can be so. A false count shows only once the game is
//! over and its maze is told.

use rules::{
    Briefing, Cell, CellMap, Move, PublicUpdate, PublicView, Reveal, Role, Round, Rune, SeatId,
};

/// The cells are on the board, in reading order and once each.
pub(super) fn cells_fit(
    Briefing {
        board, rune_cells, ..
    }: &Briefing,
) -> bool {
    rune_cells.iter().all(|&cell| board.size.contains(cell))
        && rune_cells.is_sorted_by(|a, b| (a.y, a.x) < (b.y, b.x))
}

/// Each rune woke once, in its turn. The view's cells and rounds must have been checked.
pub(super) fn history_fits(public: &PublicView) -> bool {
    let mut asleep = asleep(&public.briefing, &[]);
    let fits = |rune: &Rune| {
        let in_time = (Round::FIRST..=public.turn.round).contains(&rune.round);
        let before = (rune.round.0 as usize).checked_sub(2);
        let before = before.and_then(|index| public.reveals.get(index));
        in_time && wakes(&public.briefing, before, rune, &mut asleep)
    };
    public.runes.iter().all(fits) && public.runes.is_sorted_by_key(|rune| rune.round)
}

/// The same for the runes that a round woke, once its moves have been checked.
pub(super) fn update_fits(public: &PublicView, update: &PublicUpdate) -> bool {
    let (briefing, before) = (&public.briefing, Some(&update.reveal));
    let mut asleep = asleep(briefing, &public.runes);
    let fits =
        |rune: &Rune| rune.round == update.turn.round && wakes(briefing, before, rune, &mut asleep);
    update.woken.iter().all(fits)
}

fn asleep(briefing: &Briefing, awake: &[Rune]) -> CellMap<bool> {
    let mut asleep = CellMap::new(briefing.board.size, false);
    for &cell in &briefing.rune_cells {
        asleep[cell] = true;
    }
    for rune in awake {
        asleep[rune.cell] = false;
    }
    asleep
}

/// Whether the rune can have woken after that round, or at the beginning.
fn wakes(
    briefing: &Briefing,
    after: Option<&Reveal>,
    rune: &Rune,
    asleep: &mut CellMap<bool>,
) -> bool {
    let Briefing { rules, board, .. } = briefing;
    let sees = |from: Cell| rules.rune_sight.reaches(from, rune.cell);
    let woke_it = |(seat, moved): (SeatId, &Move)| {
        rules.seats[seat] != Role::Devil && !moved.resigned && sees(moved.cell)
    };
    board.size.contains(rune.cell)
        && std::mem::take(&mut asleep[rune.cell])
        && usize::from(rune.walls) <= board.size.crossings(rune.cell).count()
        && after.map_or(sees(board.start), |reveal| {
            SeatId::zip(&reveal.moves).any(woke_it)
        })
}
