//! What befell a seat in the last round.

use ai::Known;
use rules::{Bump, SeatId};

use crate::language::Phrase;
use crate::player::catch::{Catch, Luck};
use crate::player::play::Play;
use crate::say;
use crate::words::compass;

/// Whole sentences.
pub fn of(play: &Play, seat: SeatId) -> Vec<String> {
    let snared = snare(play, Some(seat));
    own(play, seat).into_iter().chain(snared).collect()
}

/// What came of the snare, if that concerns the reader. With no reader, it is for the whole room.
pub fn snare(play: &Play, reader: Option<SeatId>) -> Option<String> {
    let race = &play.race;
    let Catch {
        cell,
        luck,
        mortals,
        prize,
    } = Catch::latest(&race.public)?;
    let who = Phrase::all(mortals.iter().map(|&seat| race.name(seat)));
    let (steps, reader) = (prize.0, reader.or(race.sole_person()));
    let is_devil = reader.is_some_and(|seat| race.is_devil(seat));
    let is_named = reader.is_some_and(|seat| mortals.contains(&seat));
    Some(match luck {
        Luck::Caught if is_devil => say!("news-you-snared", who, steps),
        Luck::Caught if is_named => {
            say!("news-snared-you", steps)
        }
        Luck::Caught => say!("news-snared", who, cell, steps),
        Luck::Near if is_devil => say!("news-you-missed", who),
        Luck::Near if is_named => say!("news-missed-you").into(),
        Luck::Near => say!("news-missed", who, cell),
        Luck::Wide if is_devil => say!("news-caught-nobody").into(),
        Luck::Wide => return None,
    })
}

/// Its swap or its bump, as a sentence.
fn own(play: &Play, seat: SeatId) -> Option<String> {
    let race = &play.race;
    let round = race.public.reveals.len().checked_sub(1)?;
    let moves = &race.public.reveals[round].moves;
    for (thief, moved) in SeatId::zip(moves) {
        if moved.swap.is_some_and(|s| s.happened && s.target == seat) {
            return Some(say!("news-swapped-with-you", who = race.name(thief)));
        }
    }
    match moves[seat.index()].swap {
        Some(swap) if swap.happened => {
            return Some(say!("news-you-swapped", who = race.name(swap.target)));
        }
        Some(_) => return Some(say!("news-swap-failed").into()),
        None => {}
    }
    let (seen, size) = (play.seen(), race.board().size);
    if seen.maze().is_some() {
        return deceived(play, round);
    }
    let (cell, way) = seen.walk(round, seat)?.bump(size)?;
    let thing = match size.edge(cell, way).map(|edge| play.known_map().edge(edge)) {
        Some(Known::Doubtful) => "doubtful",
        Some(Known::Open) => "illusion",
        Some(Known::Locked) => "door",
        _ => "wall",
    };
    let way = compass(way);
    Some(match race.rules().bump {
        Bump::Restart => say!("news-hit-and-restarted", thing, way, cell),
        Bump::Stop => say!("news-hit", thing, way, cell),
    })
}

/// For the Devil: what came of his illusion.
fn deceived(play: &Play, round: usize) -> Option<String> {
    let (race, seen) = (&play.race, play.seen());
    let (illusion, size) = (seen.illusion(round)?, race.board().size);
    let fooled = race.rules().seats.ids().filter(|&seat| {
        let bump = seen.walk(round, seat).and_then(|walk| walk.bump(size));
        bump.and_then(|(cell, way)| size.edge(cell, way)) == Some(illusion)
    });
    let names: Vec<_> = fooled.map(|seat| race.name(seat)).collect();
    Some(match names[..] {
        [] => say!("news-fooled-nobody").into(),
        _ => say!("news-fooled", who = Phrase::all(names)),
    })
}
