//! What is worth a remark. It is all read from the public view, so no line can tell a secret.

use ai::logic;
use rules::{Cell, Ending, Move, PublicView, Reveal, SeatId};
use strum::Display;

use crate::player::catch::{Catch, Luck};

/// How near the gate, as the crow flies, a pawn is worth a remark.
const NEAR: u32 = 3;
/// How many cells make a walk a dash.
const DASH: u32 = 4;

/// Something that everyone saw, from the most remarkable to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "kebab-case")]
pub enum Moment {
    Damned,
    Escaped,
    LeftBehind,
    Deserted,
    RuneOpening,
    Opening,
    DevilSwaps,
    DevilSwapped,
    Resigned,
    Swap,
    Robbed,
    Late,
    Snared,
    NearGate,
    DevilNearGate,
    Illusion,
    NearMiss,
    FailedSwap,
    Door,
    Key,
    AllShort,
    Dash,
    Stuck,
    Short,
    ThreeWoke,
}

/// A moment, and the mortal whom it concerns.
pub type Happening = (Moment, Option<SeatId>);

impl Moment {
    /// Whether the Devil remarks on it even if he has only just spoken.
    pub fn is_pressing(self) -> bool {
        self <= Self::Illusion
    }

    /// The sprite of the face that the Devil pulls.
    pub fn face(self) -> &'static str {
        use Moment::*;
        match self {
            Damned | Snared | DevilSwaps | Swap | FailedSwap | AllShort | Short => "devil-laughing",
            Escaped | NearMiss | DevilSwapped | NearGate | Door | Key | Dash => "devil-furious",
            Illusion | DevilNearGate | Late | Stuck | Resigned => "devil-scheming",
            LeftBehind | Deserted | RuneOpening | Opening | Robbed | ThreeWoke => "devil",
        }
    }
}

pub fn of_opening(public: &PublicView) -> Vec<Happening> {
    let runes = !public.briefing.rune_cells.is_empty();
    let runes = runes.then_some((Moment::RuneOpening, None));
    let greetings = mortals(public).map(|seat| (Moment::Opening, Some(seat)));
    runes.into_iter().chain(greetings).collect()
}

/// Of the round at this index. Later rounds make no difference to it.
pub fn of_round(public: &PublicView, index: usize) -> Vec<Happening> {
    let (reveal, briefing) = (&public.reveals[index], &public.briefing);
    let was_out =
        |seat: SeatId| index > 0 && public.reveals[index - 1].moves[seat.index()].resigned;
    let mut events: Vec<_> = SeatId::zip(&reveal.moves)
        .filter(|&(seat, _)| !was_out(seat))
        .flat_map(|(seat, moved)| of_move(public, seat, moved))
        .collect();
    let last = briefing.rules.last_round(briefing.board.size);
    let woken = |rune: &&rules::Rune| rune.round.0 == reveal.round.0 + 1;
    let three = public
        .runes
        .iter()
        .filter(woken)
        .any(|rune| rune.walls == 3);
    for (happened, moment) in [
        (reveal.illusion, Moment::Illusion),
        (last.0.checked_sub(reveal.round.0) == Some(3), Moment::Late),
        (all_stopped_short(public, reveal), Moment::AllShort),
        (three, Moment::ThreeWoke),
    ] {
        events.extend(happened.then_some((moment, None)));
    }
    if let Some(catch) = Catch::of(public, index) {
        let moment = if catch.luck == Luck::Caught {
            Moment::Snared
        } else {
            Moment::NearMiss
        };
        events.extend(catch.mortals.into_iter().map(|seat| (moment, Some(seat))));
    }
    tiny_sort::stable::sort(&mut events);
    events
}

pub fn of_ending(public: &PublicView, ending: &Ending) -> Vec<Happening> {
    let fate = |seat| match ending.winners.contains(&seat) {
        true => (Moment::Escaped, Some(seat)),
        false => (Moment::LeftBehind, Some(seat)),
    };
    let mut events: Vec<_> = mortals(public).map(fate).collect();
    tiny_sort::stable::sort(&mut events);
    if !matches!(events.first(), Some((Moment::Escaped, _))) {
        let nobody = ending.winners.is_empty();
        events.push((
            if nobody {
                Moment::Deserted
            } else {
                Moment::Damned
            },
            None,
        ));
    }
    events
}

fn mortals(public: &PublicView) -> impl Iterator<Item = SeatId> {
    let seats = &public.briefing.rules.seats;
    seats.ids().filter(|&seat| seats.devil() != Some(seat))
}

fn all_stopped_short(public: &PublicView, reveal: &Reveal) -> bool {
    let short =
        |seat: SeatId| logic::stopped_short(&public.briefing, seat, &reveal.moves[seat.index()]);
    mortals(public).count() > 1 && mortals(public).all(short)
}

fn of_move(public: &PublicView, seat: SeatId, moved: &Move) -> Vec<Happening> {
    let briefing = &public.briefing;
    let devil = briefing.rules.seats.devil();
    let is_near = |cell: Cell| {
        let mut exits = briefing.board.exits.iter();
        exits.any(|&exit| cell.manhattan(exit) <= NEAR)
    };
    let came_near = is_near(moved.cell) && !is_near(moved.from);
    let own = |moment| (moment, Some(seat));
    match moved.swap {
        Some(swap) if swap.happened => {
            let robbed = (Moment::Robbed, Some(swap.target));
            match devil {
                Some(devil) if devil == seat => vec![(Moment::DevilSwaps, robbed.1), robbed],
                Some(devil) if devil == swap.target => {
                    vec![own(Moment::DevilSwapped), own(Moment::Swap)]
                }
                _ => vec![own(Moment::Swap), robbed],
            }
        }
        _ if devil == Some(seat) => {
            Vec::from_iter(came_near.then_some((Moment::DevilNearGate, None)))
        }
        Some(_) => vec![own(Moment::FailedSwap)],
        None if moved.resigned => vec![own(Moment::Resigned)],
        None => {
            let apart = moved.from.manhattan(moved.to);
            let short = logic::stopped_short(briefing, seat, moved);
            let moments = [
                (came_near, Moment::NearGate),
                (moved.key_spent, Moment::Door),
                (moved.key_gained, Moment::Key),
                (apart >= DASH && !short, Moment::Dash),
                (apart == 0, Moment::Stuck),
                (apart > 0 && short, Moment::Short),
            ];
            let happened = moments.into_iter().filter(|&(happened, _)| happened);
            happened.map(|(_, moment)| own(moment)).collect()
        }
    }
}
