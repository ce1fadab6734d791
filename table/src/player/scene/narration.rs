//! The title, and the line under the board that says what just happened and what to do.

use ai::Known;
use itertools::Itertools;
use rules::{EdgeKind, SwapRange};
use serde::Serialize;

use super::game_board::MAX_PATHS;
use super::{counsel, news};
use crate::player::command::PastMove;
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
    if let Some(heading) = &play.heading {
        return heading.clone();
    }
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
        return Some(match play.editor.as_ref()?.draft.is_idle() {
            true => format!("No steps are planned. {again} again to stand still."),
            false => format!("You have laid no snare. {again} again to go without."),
        });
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
        _ if play.onward.is_some() => String::new(),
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
    let news = news::of(play, editor.seat);
    let task = match play.seen().maze() {
        Some(_) => counsel::task(play).unwrap_or_default(),
        None if pawn.steps.0 != roll.get() => format!("You rolled {roll}, for {steps}."),
        None if let Some(trouble) = contradiction(play) => format!("You rolled {roll}. {trouble}"),
        None if news.is_empty() => format!("You rolled {roll}. Plan your path."),
        None => format!("You rolled {roll}."),
    };
    address + &news + &task
}

/// Why a rune is flagged, if one is.
fn contradiction(play: &Play) -> Option<String> {
    let (map, flagged) = (play.player_map(), RuneState::Contradicted);
    let mut awake = play.race.public.runes.iter();
    let rune = awake.rfind(|rune| map.sheet.rune(&map, rune.cell, rune.walls) == flagged)?;
    flagged.trouble(rune.cell, rune.walls)
}
