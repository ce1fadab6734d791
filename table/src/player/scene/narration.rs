//! The title, and the line under the board that says what just happened and what to do.

use ai::Known;
use itertools::Itertools;
use rules::{Bump, Direction, EdgeKind, Maze, SeatId, SwapRange, Turn};
use serde::Serialize;

use super::counsel;
use super::game_board::MAX_PATHS;
use crate::player::command::PastMove;
use crate::player::draft::true_route;
use crate::player::play::{OrderEditor, Phase, Play, Tool};
use crate::player::sheet::RuneState;
use crate::words::plural;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Caption {
    pub text: String,
    pub tone: Tone,
}

/// What kind of words these are, which decides their colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Tone {
    Quiet,
    Plain,
    Warning,
    News,
    Tip,
}

pub fn title(play: &Play) -> String {
    let public = &play.race.public;
    let played = public
        .reveals
        .last()
        .filter(|_| play.is_revealing() || public.is_over());
    let round = played.map_or(public.turn.round, |reveal| reveal.round);
    let last = play.race.rules().last_round(play.race.board().size);
    match (last.0.saturating_sub(round.0), play.par()) {
        (0..10, _) => format!("Round {round} of {last}"),
        (_, Some(par)) => format!("Round {round} · par {par}"),
        _ => format!("Round {round}"),
    }
}

pub fn subtitle(play: &Play) -> &'static str {
    match play.race.public.briefing.rune_cells[..] {
        [] => "Blind race",
        _ => "Rune race",
    }
}

/// `studied` is the move whose paths are shown, with their number.
pub fn caption(
    play: &Play,
    studied: Option<(PastMove, usize)>,
    peek_key: &str,
    now: f64,
) -> Caption {
    let (text, tone) = match (play.notice.clone().or_else(|| warning(play)), studied) {
        (Some(warning), _) => (warning, Tone::Warning),
        (None, Some((study, paths))) => (fitting(play, study, paths), Tone::Plain),
        (None, None) => match counsel::choice(play) {
            Some(choice) => (choice, Tone::Plain),
            None => (situation(play, peek_key, now), Tone::Quiet),
        },
    };
    Caption { text, tone }
}

fn warning(play: &Play) -> Option<String> {
    if play.editor.as_ref()?.queried {
        let again = if play.touch { "Seal" } else { "Confirm" };
        return Some(format!(
            "No steps are planned. {again} again to stand still."
        ));
    }
    let editor = play.visible_walk()?;
    let maze = play.seen().maze();
    let has_key = play.race.public.turn.pawn(editor.seat).key;
    (1..).zip(editor.draft.edges()).find_map(|(step, edge)| {
        let trouble = match (maze, play.known_map().edge(edge)) {
            (_, Known::Locked) if !has_key => "the locked door, and you have no key",
            (Some(maze), _) if maze.edges()[edge] == EdgeKind::Wall => "a wall",
            _ if maze.is_some() || play.screen_options.from_memory => return None,
            (_, Known::Wall) => "a wall that you know",
            (_, Known::Deduced) => "a wall that must be there",
            (_, Known::Doubtful) => "a doubtful wall, which may have been an illusion",
            _ => return None,
        };
        Some(format!("Step {step} runs into {trouble}."))
    })
}

fn fitting(play: &Play, study: PastMove, paths: usize) -> String {
    let round = play.race.public.reveals[study.round].round;
    let paths = match paths {
        1 => "only one path fits".to_owned(),
        MAX_PATHS.. => "many paths fit; these are the shortest".to_owned(),
        paths => format!("{paths} paths fit"),
    };
    format!("{}, round {round}: {paths}.", play.race.name(study.seat))
}

fn situation(play: &Play, peek_key: &str, now: f64) -> String {
    let race = &play.race;
    match (play.phase, play.visible_editor()) {
        (Phase::Plan(_), Some(editor)) => instruction(play, editor),
        (Phase::Plan(seat), None) => {
            format!(
                "{}: type your steps blind. Hold {peek_key} to peek at your map.",
                race.name(seat)
            )
        }
        (Phase::Watch, _) if play.is_kept_waiting(now) && !race.public.is_over() => {
            let racers = race.public.turn.racers().map(|(seat, _)| seat);
            let awaited = racers.filter(|seat| !race.sealed[seat.index()]);
            let names = awaited.map(|seat| race.named(seat)).join(", ");
            match play.touch && play.last_given().is_some() {
                true => format!("Your order is sealed. Waiting for {names}…"),
                false => format!("Waiting for {names}…"),
            }
        }
        _ => String::new(),
    }
}

fn instruction(play: &Play, editor: &OrderEditor) -> String {
    let race = &play.race;
    if let Tool::Edge(_) = editor.tool {
        let words = match (play.touch, race.is_devil(editor.seat)) {
            (true, true) => "Tap an edge to cast an illusion there.",
            (true, false) if race.public.runes.is_empty() => "Tap an edge to mark it, or drag.",
            (true, false) => "Tap an edge to mark it, or a rune to pencil what it settles.",
            (false, _) => {
                "Click an edge to mark it, or use the arrows and Enter. Escape when done."
            }
        };
        return words.into();
    }
    let pawn = race.public.turn.pawn(editor.seat);
    let roll = pawn.roll;
    if let Some(target) = editor.draft.swap.map(|target| race.named(target)) {
        let range = match race.rules().swap_range {
            SwapRange::Roll => format!(" Range {roll}."),
            SwapRange::Any => String::new(),
        };
        return format!("Swap: you get the cell where {target} ends this round.{range}");
    }
    let address = match race.sole_person() {
        Some(_) => String::new(),
        None => format!("{}: ", race.name(editor.seat)),
    };
    let steps = plural(pawn.steps.0, "step");
    let news = news(play, editor.seat).unwrap_or_default();
    let task = match play.seen().maze() {
        Some(maze) => steps_to_gate(&race.public.turn, editor.seat, maze),
        None if pawn.steps.0 != roll.get() => format!("You rolled {roll}, for {steps}."),
        None if let Some(trouble) = contradiction(play) => format!("You rolled {roll}. {trouble}"),
        None if news.is_empty() => format!("You rolled {roll}. Plan your path."),
        None => format!("You rolled {roll}."),
    };
    address + &news + &task
}

/// For the Devil: how the race stands.
fn steps_to_gate(turn: &Turn, devil: SeatId, maze: &Maze) -> String {
    let distances = maze.distances_to_exit();
    let mortals = turn.racers().filter(|&(seat, _)| seat != devil);
    let left = true_route(maze, turn.pawn(devil)).len();
    match mortals
        .filter_map(|(_, pawn)| distances.of(pawn.cell))
        .min()
    {
        Some(lead) => format!("Steps to the gate: {left} for you, {lead} for the leading mortal."),
        None => format!("Steps to the gate: {left} for you."),
    }
}

/// Why a rune is flagged, if one is.
fn contradiction(play: &Play) -> Option<String> {
    let (map, flagged) = (play.player_map(), RuneState::Contradicted);
    let mut awake = play.race.public.runes.iter();
    let rune = awake.rfind(|rune| map.sheet.rune(&map, rune.cell, rune.walls) == flagged)?;
    flagged.trouble(rune.cell, rune.walls)
}

/// What befell this seat in the last round, as a sentence and a space.
fn news(play: &Play, seat: SeatId) -> Option<String> {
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
        _ => format!("Your illusion stopped {}! ", names.join(" and ")),
    })
}
