//! What befell a seat in the last round.

use ai::Known;
use rules::{Bump, Direction, SeatId};

use crate::player::catch::{Catch, Luck};
use crate::player::play::Play;
use crate::words::{listed, plural};

/// Each sentence has a space after it.
pub fn of(play: &Play, seat: SeatId) -> String {
    let snared = snare(play, Some(seat)).map(|words| words + " ");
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
    let whom = listed(mortals.iter().map(|&seat| race.named(seat)), "and");
    let (prize, reader) = (plural(prize.0, "step"), reader.or(race.sole_person()));
    let is_devil = reader.is_some_and(|seat| race.is_devil(seat));
    let is_named = reader.is_some_and(|seat| mortals.contains(&seat));
    Some(match luck {
        Luck::Caught if is_devil => format!("You snared {whom}, and gain {prize}!"),
        Luck::Caught if is_named => {
            format!("Snared! You lose a step, and the Devil gains {prize}.")
        }
        Luck::Caught => format!("The Devil snared {whom} on {cell}, and gains {prize}!"),
        Luck::Near if is_devil => format!("Your snare missed {whom} by one cell."),
        Luck::Near if is_named => "The snare missed you by one cell!".into(),
        Luck::Near => format!("The snare on {cell} missed {whom} by one cell!"),
        Luck::Wide if is_devil => "Your snare caught nobody.".into(),
        Luck::Wide => return None,
    })
}

/// Its swap or its bump, as a sentence and a space.
fn own(play: &Play, seat: SeatId) -> Option<String> {
    let race = &play.race;
    let round = race.public.reveals.len().checked_sub(1)?;
    let moves = &race.public.reveals[round].moves;
    for (thief, moved) in SeatId::zip(moves) {
        if moved.swap.is_some_and(|s| s.happened && s.target == seat) {
            return Some(format!("{} swapped with you! ", race.name(thief)));
        }
    }
    match moves[seat.index()].swap {
        Some(swap) if swap.happened => {
            return Some(format!("You swapped with {}. ", race.named(swap.target)));
        }
        Some(_) => return Some("Your swap failed, and you keep the token. ".into()),
        None => {}
    }
    let (seen, size) = (play.seen(), race.board().size);
    if seen.maze().is_some() {
        return deceived(play, round);
    }
    let (cell, way) = seen.walk(round, seat)?.bump(size)?;
    let side = match way {
        Direction::North => "north",
        Direction::East => "east",
        Direction::South => "south",
        Direction::West => "west",
    };
    let thing = match size.edge(cell, way).map(|edge| play.known_map().edge(edge)) {
        Some(Known::Doubtful) => "a wall or an illusion",
        Some(Known::Open) => "an illusion",
        Some(Known::Locked) => "the locked door",
        _ => "a wall",
    };
    let cost = match race.rules().bump {
        Bump::Restart => ", and are back at the start",
        Bump::Stop => "",
    };
    Some(format!("You hit {thing} {side} of {cell}{cost}. "))
}

/// For the Devil: what came of his illusion.
fn deceived(play: &Play, round: usize) -> Option<String> {
    let (race, seen) = (&play.race, play.seen());
    let (illusion, size) = (seen.illusion(round)?, race.board().size);
    let fooled = race.rules().seats.ids().filter(|&seat| {
        let bump = seen.walk(round, seat).and_then(|walk| walk.bump(size));
        bump.and_then(|(cell, way)| size.edge(cell, way)) == Some(illusion)
    });
    let names: Vec<_> = fooled.map(|seat| race.named(seat)).collect();
    Some(match names[..] {
        [] => "Nobody met your illusion. ".into(),
        _ => format!("Your illusion stopped {}! ", listed(names, "and")),
    })
}
