//! After a race that was run alone: Foresight's run with the same dice, replayed beside it.

use rules::{EdgeMap, Finish, Game, Move, RoundRecord, SeatId};

use super::board::{BoardScene, PawnScene, RoundMotion};
use super::panel::Sign;
use crate::player::command::{Command, Control};
use crate::player::known_map::SeatSet;
use crate::player::play::Play;
use crate::say;
use crate::soul::Look;

const ROUND_SECONDS: f32 = 1.1;
/// The share of a round that its walks take.
const WALKING: f32 = 0.7;
const STARGAZER: SeatId = SeatId(5);

fn game(play: &Play) -> Option<&Game> {
    play.appraisal()?.pacemaker.as_ref()
}

pub fn control(play: &Play) -> Option<Control> {
    let control = Control::new(say!("result-watch-both"), Command::GoOn);
    game(play).map(|_| control.hint(say!("result-watch-both-hint")))
}

/// Nobody casts an illusion in a race that is run alone.
pub fn legend(play: &Play) -> Option<Vec<(Sign, &'static str)>> {
    let pawn = Sign::Pawn(Look::Mortal(STARGAZER));
    game(play).map(|_| {
        vec![
            (Sign::Path, say!("card-sign-path")),
            (pawn, say!("card-sign-foresight")),
        ]
    })
}

pub fn verdict(play: &Play) -> Option<String> {
    let (own, rival) = (
        &play.finale.as_ref()?.result.record.ending,
        game(play)?.ending()?,
    );
    let (rounds, gap) = (rival.round, own.round.0.abs_diff(rival.round.0));
    Some(
        match (own.finish == Finish::Exit, rival.finish == Finish::Exit) {
            (_, false) => say!("story-foresight-lost").into(),
            (false, _) => say!("story-foresight-out", rounds),
            _ if own.round == rival.round => {
                say!("story-foresight-level", rounds)
            }
            _ if own.round < rival.round => {
                say!("story-foresight-beaten", rounds = gap)
            }
            _ => say!("story-foresight-quicker", rounds = gap),
        },
    )
}

/// Puts both runs on the board, as far as their replay has got. Gives a caption until it is over.
pub fn add(scene: &mut BoardScene, play: &Play, now: f64) -> Option<String> {
    let (finale, rival) = (play.finale.as_ref()?, game(play)?);
    let runs = [
        (&finale.result.record.rounds[..], &play.race.public.reveals),
        (rival.rounds(), &rival.public().reveals),
    ];
    let age = (play.age(Some(finale.replayed), now) / ROUND_SECONDS).max(0.0);
    let last = runs[0].0.len().max(runs[1].0.len());
    let round = (age as usize).min(last);
    let mut trodden = EdgeMap::new(scene.size, SeatSet::default());
    let mut moves = Vec::new();
    scene.pawns.push(PawnScene::new(
        Look::Mortal(STARGAZER),
        rival.maze().start(),
    ));
    for (seat, &(rounds, reveals)) in SeatId::zip(&runs) {
        let walk = |round: &RoundRecord| round.walks[0].clone();
        for walked in rounds.iter().take(round).map(walk) {
            walked
                .crossings(scene.size)
                .for_each(|(edge, _)| trodden[edge].set(seat, true));
        }
        let mut moved: Move = reveals.get(round).or(reveals.last())?.moves[0];
        if round >= rounds.len() {
            moved.from = moved.to;
        }
        let pawn = &mut scene.pawns[seat.index()];
        (pawn.cell, pawn.won) = (
            moved.cell,
            round == last && scene.exits.contains(&moved.cell),
        );
        moves.push((moved, rounds.get(round).map(walk)));
    }
    let trails = trodden.iter().filter(|(_, seats)| !seats.is_empty());
    scene.trails = trails.map(|(edge, &seats)| (edge, seats)).collect();
    scene.motion = (round < last).then(|| RoundMotion {
        moves,
        illusion: None,
        own_bump: false,
        walk: (age.fract() / WALKING).min(1.0),
        bump: ((age.fract() - WALKING) / (1.0 - WALKING)).max(0.0),
        swap: 0.0,
    });
    (round < last).then(|| say!("story-replay", round = round + 1))
}
