//! The title, and the line under the board that says what just happened and what to do.

use ai::Known;
use rules::{EdgeKind, SwapRange};
use serde::Serialize;

use super::game_board::MAX_PATHS;
use super::{counsel, news};
use crate::language::Phrase;
use crate::player::command::PastMove;
use crate::player::play::{OrderEditor, Phase, Play, Tool};
use crate::player::sheet::RuneState;
use crate::say;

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
        (0..10, _) => say!("race-round-of", round, last),
        (_, Some(par)) => say!("race-round-par", round, par),
        _ => say!("race-round", round),
    }
}

pub fn subtitle(play: &Play) -> &'static str {
    match play.race.public.briefing.rune_cells[..] {
        [] => say!("race-blind"),
        _ => say!("race-runes"),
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
        let words = match (play.editor.as_ref()?.draft.is_idle(), play.touch) {
            (true, true) => say!("race-idle-seal"),
            (true, false) => say!("race-idle-confirm"),
            (false, true) => say!("race-no-snare-seal"),
            (false, false) => say!("race-no-snare-confirm"),
        };
        return Some(words.into());
    }
    let editor = play.visible_walk()?;
    let maze = play.seen().maze();
    let has_key = play.race.public.turn.pawn(editor.seat).key;
    (1_usize..)
        .zip(editor.draft.edges())
        .find_map(|(step, edge)| {
            Some(match (maze, play.known_map().edge(edge)) {
                (_, Known::Locked) if !has_key => say!("race-into-door", step),
                (Some(maze), _) if maze.edges()[edge] == EdgeKind::Wall => {
                    say!("race-into-wall", step)
                }
                _ if maze.is_some() || play.screen_options.from_memory => return None,
                (_, Known::Wall) => say!("race-into-known-wall", step),
                (_, Known::Deduced) => say!("race-into-deduced-wall", step),
                (_, Known::Doubtful) => say!("race-into-doubtful-wall", step),
                _ => return None,
            })
        })
}

fn fitting(play: &Play, study: PastMove, paths: usize) -> String {
    let round = play.race.public.reveals[study.round].round;
    let who = play.race.name(study.seat);
    match paths {
        MAX_PATHS.. => say!("race-many-paths", who, round),
        paths => say!("race-paths", who, round, paths),
    }
}

fn situation(play: &Play, peek_key: &str, now: f64) -> String {
    let race = &play.race;
    match (play.phase, play.visible_editor()) {
        _ if play.onward.is_some() => String::new(),
        (Phase::Plan(_), Some(editor)) => instruction(play, editor),
        (Phase::Plan(seat), None) => {
            say!("race-type-blind", who = race.name(seat), key = peek_key)
        }
        (Phase::Watch, _) if play.is_kept_waiting(now) && !race.public.is_over() => {
            let racers = race.public.turn.racers().map(|(seat, _)| seat);
            let awaited = racers.filter(|seat| !race.sealed[seat.index()]);
            let who = Phrase::commas(awaited.map(|seat| race.name(seat)));
            match play.touch && play.last_given().is_some() {
                true => say!("race-sealed-waiting", who),
                false => say!("race-waiting", who),
            }
        }
        _ => String::new(),
    }
}

fn instruction(play: &Play, editor: &OrderEditor) -> String {
    let race = &play.race;
    if let Tool::Edge(_) = editor.tool {
        let words = match (play.touch, race.is_devil(editor.seat)) {
            (true, true) => say!("race-tap-illusion"),
            (true, false) if race.public.runes.is_empty() => say!("race-tap-edge"),
            (true, false) => say!("race-tap-edge-or-rune"),
            (false, _) => {
                say!("race-click-edge")
            }
        };
        return words.into();
    }
    let pawn = race.public.turn.pawn(editor.seat);
    let (roll, steps) = (pawn.roll.get(), pawn.steps.0);
    if let Some(who) = editor.draft.swap.map(|target| race.name(target)) {
        return match race.rules().swap_range {
            SwapRange::Roll => say!("race-swap-in-range", who, range = roll),
            SwapRange::Any => say!("race-swap", who),
        };
    }
    let mut sentences = news::of(play, editor.seat);
    match play.seen().maze() {
        Some(_) => sentences.extend(counsel::task(play)),
        None if steps != roll => sentences.push(say!("race-rolled-for", roll, steps)),
        None if let Some(trouble) = contradiction(play) => {
            sentences.extend([say!("race-rolled", roll), trouble]);
        }
        None if sentences.is_empty() => sentences.push(say!("race-rolled-plan", roll)),
        None => sentences.push(say!("race-rolled", roll)),
    }
    let words = Phrase::sentences(sentences);
    match race.sole_person() {
        Some(_) => words.into(),
        None => say!("race-addressed", who = race.name(editor.seat), words),
    }
}

/// Why a rune is flagged, if one is.
fn contradiction(play: &Play) -> Option<String> {
    let (map, flagged) = (play.player_map(), RuneState::Contradicted);
    let mut awake = play.race.public.runes.iter();
    let rune = awake.rfind(|rune| map.sheet.rune(&map, rune.cell, rune.walls) == flagged)?;
    flagged.trouble(rune.cell, rune.walls)
}
