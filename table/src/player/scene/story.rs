//! A finished race, told in a line or two.

use std::cmp::Reverse;

use rules::{Cell, Ending, Finish, GameRecord, SeatId};

use crate::language::Phrase;
use crate::player::race::Race;
use crate::say;

/// What decided it, and then how it was won or how close it was.
pub fn tell(race: &Race, record: &GameRecord) -> Option<String> {
    let winner = first(record)?;
    let sentences = [
        course(race, record, winner),
        tie_break(race, record, winner).or_else(|| margin(race, &record.ending)),
    ];
    let told: Vec<_> = sentences.into_iter().flatten().collect();
    (!told.is_empty()).then(|| Phrase::sentences(told).into())
}

/// The winner who decided it, of a team too.
fn first(record: &GameRecord) -> Option<SeatId> {
    let last = record.rounds.last()?;
    let haste = |seat: &SeatId| {
        (
            last.walks[seat.index()].taken,
            Reverse(last.draw.rolls[seat.index()]),
        )
    };
    record.ending.foremost().into_iter().min_by_key(haste)
}

/// Whether a seat's last walk had more steps than the winner's.
pub fn took_longer(record: &GameRecord, seat: SeatId) -> bool {
    let taken = |seat: SeatId| record.rounds.last().map(|r| r.walks[seat.index()].taken);
    first(record).is_some_and(|winner| taken(seat) > taken(winner))
}

fn course(race: &Race, record: &GameRecord, winner: SeatId) -> Option<String> {
    let (who, reveals) = (race.name(winner), &race.public.reveals);
    let walks = record
        .rounds
        .iter()
        .map(|round| &round.walks[winner.index()]);
    let bumps = match walks.filter(|walk| walk.bumped).count() {
        // A person's bumps are told with their accuracy.
        _ if race.is_devil(winner) || race.people().any(|seat| seat == winner) => "untold".into(),
        bumps => Phrase::from(bumps),
    };
    let distances = record.maze.distances_to_exit();
    let far = |cell: Cell| distances.of(cell).unwrap_or(u32::MAX);
    let trailed = reveals.iter().rfind(|reveal| {
        let own = far(reveal.moves[winner.index()].cell);
        let mut racers = reveal.moves.iter().filter(|moved| !moved.resigned);
        racers.any(|moved| far(moved.cell) < own)
    });
    let overtook = trailed.and_then(|trailed| reveals.get(trailed.round.0 as usize));
    let stole = |reveal: &rules::Reveal| {
        reveal.moves[winner.index()]
            .swap
            .is_some_and(|swap| swap.happened)
    };
    Some(match overtook {
        _ if record.ending.finish == Finish::NoMortalLeft => return None,
        _ if race.names.len() == 1 => say!("story-alone", who, bumps),
        None => say!("story-never-trailed", who, bumps),
        Some(reveal) if stole(reveal) => {
            say!("story-stole-lead", who, bumps, round = reveal.round)
        }
        Some(reveal) if reveal.round == record.ending.round => {
            say!("story-from-behind", who, bumps)
        }
        Some(reveal) => say!("story-took-lead", who, bumps, round = reveal.round),
    })
}

/// Why the winner won, if another pawn walked to a gate in the same round.
fn tie_break(race: &Race, record: &GameRecord, winner: SeatId) -> Option<String> {
    let (walks, moves) = (
        &record.rounds.last()?.walks,
        &race.public.reveals.last()?.moves,
    );
    let arrived = |seat: &SeatId| race.board().is_exit(moves[seat.index()].to);
    let places = record.ending.places.iter().map(|place| place.seat);
    let rivals: Vec<_> = places
        .filter(|&seat| seat != winner)
        .filter(|&seat| !race.rules().team || race.is_devil(seat) != race.is_devil(winner))
        .filter(arrived)
        .collect();
    let beaten = rivals
        .iter()
        .find(|seat| !record.ending.winners.contains(seat));
    let rival = *beaten.or(rivals.first())?;
    let [won, lost] =
        [winner, rival].map(|seat| (walks[seat.index()].taken, moves[seat.index()].roll));
    let (who, round) = (race.name(rival), record.ending.round);
    Some(if won.0 != lost.0 {
        say!("story-shorter-walk", who, round, won = won.0, lost = lost.0)
    } else if won.1 != lost.1 {
        say!(
            "story-higher-roll",
            who,
            round,
            won = won.1.get(),
            lost = lost.1.get()
        )
    } else {
        say!("story-shared", who, round)
    })
}

fn margin(race: &Race, ending: &Ending) -> Option<String> {
    let next = ending.places.get(ending.winners.len())?;
    let racing = !race.public.turn.pawn(next.seat).resigned;
    let steps = next.distance.filter(|_| racing)?;
    Some(say!("story-margin", who = race.name(next.seat), steps))
}
