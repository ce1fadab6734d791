//! A guest's copy of what it has been told, against which each new message is checked. The window
//! and the bots index by seat, cell and edge without looking, so nothing unchecked may reach them.

use rules::{
    Board, Bump, Cell, Game, Lantern, Move, PrivateUpdate, PrivateView, PublicUpdate, PublicView,
    Reveal, Role, Round, SeatId, Seats, Turn, Walk, Witnessed,
};

use super::checked_runes;
use crate::language::Key;
use crate::protocol::{GameResult, GameStart, Lobby, Player};
use crate::{key, say};

/// The part of a message that no honest host could have sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("refusal-invalid", part = _0))]
pub struct InvalidMessage(pub Key);

fn require(holds: bool, part: Key) -> Result<(), InvalidMessage> {
    holds.then_some(()).ok_or(InvalidMessage(part))
}

/// A [`GameStart`] that holds together, kept up to date.
#[derive(Clone, Debug)]
pub struct CheckedView(GameStart);

impl CheckedView {
    pub fn new(start: GameStart) -> Result<Self, InvalidMessage> {
        let public = &start.public;
        let seats = &public.briefing.rules.seats;
        check_board(&public.briefing.board)?;
        require(
            checked_runes::cells_fit(&public.briefing),
            key!("refusal-part-rune"),
        )?;
        check_players(&start.players, seats)?;
        require(
            start.score.0.len() == seats.count(),
            key!("refusal-part-score"),
        )?;
        check_seats(start.sealed.iter().copied(), seats)?;
        check_seats(start.private.iter().map(|view| view.seat), seats)?;

        let mut last = None;
        for reveal in &public.reveals {
            check_reveal(public, last, reveal)?;
            last = Some(reveal);
        }
        check_turn(public, last, &public.turn)?;
        require(
            checked_runes::history_fits(public),
            key!("refusal-part-rune"),
        )?;
        for private in &start.private {
            check_private(public, private)?;
        }
        Ok(Self(start))
    }

    /// The game so far, as a host would open it now.
    pub fn start(&self) -> &GameStart {
        &self.0
    }

    pub fn check_seat(&self, seat: SeatId) -> Result<(), InvalidMessage> {
        require(
            seat.index() < self.0.players.len(),
            key!("refusal-part-seat"),
        )
    }

    /// Takes in a round, or changes nothing.
    pub fn advance(
        &mut self,
        update: &PublicUpdate,
        private: &[PrivateUpdate],
    ) -> Result<(), InvalidMessage> {
        let public = &self.0.public;
        require(!public.is_over(), key!("refusal-part-round"))?;
        check_reveal(public, public.reveals.last(), &update.reveal)?;
        check_turn(public, Some(&update.reveal), &update.turn)?;
        require(
            checked_runes::update_fits(public, update),
            key!("refusal-part-rune"),
        )?;
        let held = self.0.private.iter().map(|view| view.seat);
        require(
            held.eq(private.iter().map(|part| part.seat)),
            key!("refusal-part-round"),
        )?;
        for part in private {
            check_witnessed(public, part.seat, &update.reveal, &part.witnessed)?;
            let reveals = std::slice::from_ref(&update.reveal);
            check_shared(public, part.seat, reveals, part.shared.as_slice())?;
            let cell = update.turn.pawn(part.seat).cell;
            check_lanterns(public, part.seat, part.lantern.as_slice(), [cell])?;
        }
        self.0.public.apply(update.clone());
        for (view, part) in self.0.private.iter_mut().zip(private) {
            view.apply(part.clone());
        }
        Ok(())
    }

    /// Plays the epilogue's game again, which must give exactly what was told along the way.
    pub fn verify(&self, result: &GameResult) -> Result<Game, InvalidMessage> {
        const ENDING: Key = key!("refusal-part-ending");
        let game = result.record.replay().ok_or(InvalidMessage(ENDING))?;
        require(result.evening.is_sound(), key!("refusal-part-evening"))?;
        let seen = |view: &PrivateView| game.private_view(view.seat) == *view;
        let agrees = game.public().briefing == self.0.public.briefing
            && game.public().reveals == self.0.public.reveals
            && game.public().runes == self.0.public.runes
            && self.0.private.iter().all(seen)
            && result.score.0.len() == self.0.players.len();
        require(agrees, ENDING).map(|()| game)
    }
}

impl Lobby {
    pub fn check(&self) -> Result<(), InvalidMessage> {
        check_players(&self.players, &self.rules.seats)?;
        check_seats(self.yours.iter().copied(), &self.rules.seats)?;
        require(self.evening.is_sound(), key!("refusal-part-evening"))?;
        check_seats(self.claims.iter().map(|&(seat, _)| seat), &self.rules.seats)?;
        let fits = self.presence.len() == self.players.len()
            && self.spectators.len() <= Self::MAX_SPECTATORS;
        require(fits, key!("refusal-part-lobby"))
    }
}

fn check_players(players: &[Player], seats: &Seats) -> Result<(), InvalidMessage> {
    let fits = Player::seats(players, seats.devil()).is_ok_and(|implied| implied == *seats);
    let mut souls = players.iter().filter_map(|player| player.soul);
    require(
        fits && souls.all(|soul| soul.index() < Seats::MOST_SEATS),
        key!("refusal-part-list-of-players"),
    )
}

/// The list names only seats of this table, in order and once each.
fn check_seats(
    mut list: impl Iterator<Item = SeatId>,
    seats: &Seats,
) -> Result<(), InvalidMessage> {
    let mut left = seats.ids();
    require(
        list.all(|seat| left.any(|id| id == seat)),
        key!("refusal-part-seat"),
    )
}

fn check_board(board: &Board) -> Result<(), InvalidMessage> {
    let size = board.size;
    let mut cells = board.exits.iter().chain(&board.key).chain([&board.start]);
    let mut doors = board.doors.iter().chain(&board.locked_doors);
    let fits = cells.all(|&cell| size.contains(cell))
        && doors.all(|&door| size.contains_edge(door))
        && board.exits.is_sorted_by(|a, b| a < b)
        && board.doors.is_sorted_by(|a, b| a < b)
        && board.locked_doors.is_sorted_by(|a, b| a < b)
        && !board.exits.is_empty()
        && !board.is_exit(board.start)
        && (board.locked_doors.is_empty() || board.key.is_some())
        && board.wall_percent <= 100;
    require(fits, key!("refusal-part-board"))
}

fn round_after(last: Option<&Reveal>) -> Round {
    last.map_or(Round::FIRST, |reveal| reveal.round.next())
}

fn cell_after(public: &PublicView, last: Option<&Reveal>, seat: SeatId) -> Cell {
    let start = public.briefing.board.start;
    last.map_or(start, |reveal| reveal.moves[seat.index()].cell)
}

fn check_reveal(
    public: &PublicView,
    last: Option<&Reveal>,
    reveal: &Reveal,
) -> Result<(), InvalidMessage> {
    let (rules, board) = (&public.briefing.rules, &public.briefing.board);
    let count = rules.seats.count();
    let possible = |(seat, moved): (SeatId, &Move)| {
        let in_reach = moved.from.manhattan(moved.to) <= moved.steps.0.into();
        let other = |target: SeatId| target != seat && target.index() < count;
        moved.from == cell_after(public, last, seat)
            && moved.steps == rules.steps_after(last, seat, moved.roll)
            && board.size.contains(moved.to)
            && (in_reach || (rules.bump == Bump::Restart && moved.to == board.start))
            && reveal.moves.iter().any(|other| other.to == moved.cell)
            && moved.swap.is_none_or(|swap| other(swap.target))
    };
    let resting = rules.illusion_rest && last.is_some_and(|last| last.illusion);
    let is_snare = |cell| {
        rules.seats.devil().is_some() && !reveal.illusion && public.check_snare(cell).is_ok()
    };
    let fits = reveal.round == round_after(last)
        && reveal.round <= rules.last_round(board.size)
        && reveal.moves.len() == count
        && (!reveal.illusion || (rules.seats.devil().is_some() && !resting))
        && reveal.snare.is_none_or(is_snare)
        && SeatId::zip(&reveal.moves).all(possible);
    require(fits, key!("refusal-part-round"))
}

fn check_turn(
    public: &PublicView,
    last: Option<&Reveal>,
    turn: &Turn,
) -> Result<(), InvalidMessage> {
    let rules = &public.briefing.rules;
    let fits = turn.round == round_after(last)
        && turn.pawns.len() == rules.seats.count()
        && turn.illusions <= rules.illusions
        && SeatId::zip(&turn.pawns).all(|(seat, pawn)| {
            pawn.cell == cell_after(public, last, seat)
                && pawn.steps == rules.steps_after(last, seat, pawn.roll)
                && pawn.swaps <= rules.swaps
        });
    require(fits, key!("refusal-part-roll"))
}

fn check_private(public: &PublicView, private: &PrivateView) -> Result<(), InvalidMessage> {
    let (seat, board) = (private.seat, &public.briefing.board);
    let is_devil = public.briefing.rules.seats[seat] == Role::Devil;
    let shown = private.maze.as_ref().map(|maze| maze.board());
    require(
        shown.as_ref() == is_devil.then_some(board),
        key!("refusal-part-maze"),
    )?;
    require(
        private.witnessed.len() == public.reveals.len(),
        key!("refusal-part-map"),
    )?;
    for (reveal, witnessed) in public.reveals.iter().zip(&private.witnessed) {
        check_witnessed(public, seat, reveal, witnessed)?;
    }
    check_shared(public, seat, &public.reveals, &private.shared)?;
    let visited = public.reveals.iter().map(|r| r.moves[seat.index()].cell);
    let cells = [board.start].into_iter().chain(visited);
    check_lanterns(public, seat, &private.lanterns, cells)
}

fn check_lanterns(
    public: &PublicView,
    seat: SeatId,
    lanterns: &[Lantern],
    cells: impl IntoIterator<Item = Cell>,
) -> Result<(), InvalidMessage> {
    let fits = match public.briefing.rules.seats[seat] {
        Role::Mortal { lantern: true, .. } => lanterns.iter().map(Lantern::cell).eq(cells),
        _ => lanterns.is_empty(),
    };
    require(fits, key!("refusal-part-lantern"))
}

fn explains(board: &Board, walk: &Walk, moved: &Move) -> bool {
    walk.from == moved.from
        && walk.plan.len() <= moved.steps.count()
        && walk.crossings(board.size).count() == walk.taken
        && (!walk.bumped || walk.taken < walk.plan.len())
        && (walk.end(board.size) == moved.to || (walk.bumped && moved.to == board.start))
}

/// A seat that shares a map has a walk from each companion in each of these rounds.
fn check_shared(
    public: &PublicView,
    seat: SeatId,
    reveals: &[Reveal],
    shared: &[Vec<(SeatId, Walk)>],
) -> Result<(), InvalidMessage> {
    let (rules, board) = (&public.briefing.rules, &public.briefing.board);
    let Some(companions) = rules.companions(seat).map(Vec::from_iter) else {
        return require(shared.is_empty(), key!("refusal-part-shared-map"));
    };
    let fits = |(reveal, walks): (&Reveal, &Vec<(SeatId, Walk)>)| {
        let explained =
            |(s, walk): &(SeatId, Walk)| explains(board, walk, &reveal.moves[s.index()]);
        walks.iter().map(|(seat, _)| seat).eq(&companions) && walks.iter().all(explained)
    };
    let whole = shared.len() == reveals.len() && reveals.iter().zip(shared).all(fits);
    require(whole, key!("refusal-part-shared-map"))
}

fn check_witnessed(
    public: &PublicView,
    seat: SeatId,
    reveal: &Reveal,
    witnessed: &Witnessed,
) -> Result<(), InvalidMessage> {
    let board = &public.briefing.board;
    let explains = |(walk, moved)| explains(board, walk, moved);
    let fits = match (witnessed, public.briefing.rules.seats[seat]) {
        (Witnessed::Own(walk), Role::Mortal { .. }) => {
            explains((walk, &reveal.moves[seat.index()]))
        }
        (Witnessed::All { walks, illusion }, Role::Devil) => {
            walks.len() == reveal.moves.len()
                && walks.iter().zip(&reveal.moves).all(explains)
                && illusion.is_none_or(|edge| board.may_hold_illusion(edge))
        }
        _ => false,
    };
    require(fits, key!("refusal-part-walk"))
}
