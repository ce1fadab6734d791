//! What can be pressed and clicked during the race.

use rules::{Cell, Direction, Edge, SeatId};
use serde::Serialize;

use super::counsel;
use crate::language::Phrase;
use crate::player::command::{Command, Control, KeyCommand, PastMove};
use crate::player::play::{Interlude, OrderEditor, Peek, Phase, Play, Tool};
use crate::player::sheet::Footing;
use crate::player::status::TableStatus;
use crate::soul::Look;
use crate::{phrase, say};

/// The names of the rebindable keys that a scene mentions.
#[derive(Clone, Debug, Default)]
pub struct KeyNames {
    pub swap: String,
    pub mark: String,
    pub rune: String,
    pub peek: String,
    pub hint: String,
    pub study: String,
    pub undo_mark: String,
    pub assist: String,
}

/// The strip under the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Bar {
    Empty,
    Offer(Control),
    Order(Box<OrderBar>),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OrderBar {
    pub look: Look,
    pub roll: u8,
    pub plan: BarPlan,
    /// How sure the planned walk is, as in "5 of 6 steps · 4 unproved". Empty if that is not shown.
    pub summary: String,
    pub undo: Control,
    pub swap: Option<Control>,
    pub seal: Control,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum BarPlan {
    /// A pip for each step that the seat has.
    Walk(Vec<Pip>),
    SwapWith(Look),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Pip {
    Unused,
    /// Typed or not, with others looking on.
    Hidden,
    Step(Direction),
}

impl Bar {
    pub(super) fn new(play: &Play, status: &TableStatus, keys: &KeyNames, now: f64) -> Self {
        if let Some(onward) = &play.onward {
            return Self::Offer(onward.clone());
        } else if let Some(interlude) = play.interlude() {
            let label = match interlude {
                Interlude::Gather => say!("control-show-round").into(),
                Interlude::Linger(seat) => say!("control-next-player", who = play.race.name(seat)),
            };
            return Self::Offer(
                Control::new(label, Command::GoOn)
                    .hint(say!("control-enter"))
                    .main(),
            );
        }
        match (play.phase, &play.editor) {
            (Phase::Plan(_), Some(editor)) => Self::Order(order_bar(play, editor, keys).into()),
            (Phase::Watch, _) if play.only_watching() && !status.is_lan() => {
                Self::Offer(Control::new(say!("control-skip"), Command::SkipToEnd))
            }
            (Phase::Watch, _) if play.last_given().is_some() && play.is_kept_waiting(now) => {
                Self::Offer(Control::key(say!("control-change-order"), KeyCommand::Undo))
            }
            _ => Self::Empty,
        }
    }
}

pub fn sealed(play: &Play, keys: &KeyNames) -> Option<OrderBar> {
    let editor = play
        .visible_editor()
        .filter(|_| play.phase == Phase::Watch)?;
    Some(order_bar(play, editor, keys))
}

fn order_bar(play: &Play, editor: &OrderEditor, keys: &KeyNames) -> OrderBar {
    let (race, draft) = (&play.race, &editor.draft);
    let pawn = race.public.turn.pawn(editor.seat);
    let shown = play.visible_editor().is_some();
    let pip = |index| match draft.steps().get(index) {
        // The count would tell too: a move that falls short of it ended in a bump.
        _ if !shown => Pip::Hidden,
        Some(&way) => Pip::Step(way),
        None => Pip::Unused,
    };
    let swap = Control::key(
        say!("control-swap", swaps = pawn.swaps.get()),
        KeyCommand::Swap,
    )
    .hint(say!("control-swap-hint", key = &keys.swap))
    .enabled(pawn.swaps.get() > 0)
    .selected(editor.tool == Tool::Swap);
    let seal = match (play.touch, editor.queried) {
        (true, queried) => Control::new(say!("control-seal"), Command::Seal).selected(queried),
        (false, true) if draft.is_idle() => {
            Control::new(say!("control-stand-still"), Command::Seal)
        }
        (false, true) => Control::new(say!("control-no-snare"), Command::Seal),
        (false, false) => Control::new(say!("control-seal-order"), Command::Seal),
    };
    OrderBar {
        look: race.look(editor.seat),
        roll: pawn.roll.get(),
        plan: match draft.swap.filter(|_| shown) {
            Some(target) => BarPlan::SwapWith(race.look(target)),
            None => BarPlan::Walk((0..pawn.steps.count()).map(pip).collect()),
        },
        summary: summary(play).unwrap_or_default(),
        undo: Control::key(say!("control-undo"), KeyCommand::Undo).hint(say!("control-undo-hint")),
        swap: (race.rules().swaps.get() > 0 && race.names.len() > 1).then_some(swap),
        seal: seal.main(),
    }
}

fn summary(play: &Play) -> Option<String> {
    let seat = play.visible_walk()?.seat;
    let footings = play.footings();
    let count = |wanted| footings.iter().filter(|&&step| step == wanted).count();
    let unproved = count(Footing::Untried) + count(Footing::Blocked);
    let verdict = match (unproved, count(Footing::Pencilled)) {
        _ if footings.is_empty() || play.race.is_devil(seat) && unproved == 0 => None,
        (0, 0) => Some(phrase!("control-all-known")),
        (0, pencilled) => Some(phrase!("control-pencilled", steps = pencilled)),
        (unproved, _) => Some(phrase!("control-unproved", steps = unproved)),
    };
    let steps = play.race.public.turn.pawn(seat).steps.0;
    let planned = say!("control-planned", planned = footings.len(), steps);
    Some(match verdict {
        Some(verdict) => format!("{planned} · {verdict}"),
        None => planned,
    })
}

/// How the race stands for the Devil, and a warning to a seat that could lose its place this round.
pub fn threat(play: &Play) -> Option<String> {
    let names: Vec<_> = play.threats().map(|seat| play.race.name(seat)).collect();
    let warning = match names.len() {
        0 => None,
        1 | 2 => Some(say!("race-threat", who = Phrase::any(names))),
        rivals => Some(say!("race-threats", rivals)),
    };
    let sentences = Vec::from_iter(counsel::standing(play).into_iter().chain(warning));
    (!sentences.is_empty()).then(|| Phrase::sentences(sentences).into())
}

pub fn give_up(play: &Play) -> Option<Control> {
    let label = if play.may_give_up {
        say!("control-sure")
    } else {
        say!("control-give-up")
    };
    let control = Control::new(label, Command::GiveUp).hint(say!("control-give-up-hint"));
    play.seat_to_give_up()
        .filter(|_| play.heading.is_none())
        .map(|_| control.selected(play.may_give_up))
}

fn devils_tools(play: &Play, editor: &OrderEditor, keys: &KeyNames) -> Vec<Control> {
    let snare = Control::key(say!("control-snare"), KeyCommand::Rune)
        .hint(say!("control-snare-hint", key = &keys.rune))
        .selected(matches!(editor.tool, Tool::Snare(_)));
    let next = Control::key(say!("control-next-soul"), KeyCommand::Study)
        .hint(say!("control-next-soul-hint", key = &keys.study));
    let tools = [
        (play.race.rules().snare && !play.touch).then_some(snare),
        (play.racing_mortals().count() > 1).then_some(next),
    ];
    tools.into_iter().flatten().collect()
}

fn pencil_tools(play: &Play, keys: &KeyNames) -> Vec<Control> {
    let can_undo = play.visible_editor().is_some() && play.player_map().sheet.can_undo();
    let undo = Control::key(say!("control-undo-mark"), KeyCommand::UndoMark)
        .hint(say!("control-undo-mark-hint", key = &keys.undo_mark))
        .enabled(can_undo);
    let assist = Control::key(say!("control-assist"), KeyCommand::Assist)
        .hint(say!("control-assist-hint", key = &keys.assist))
        .selected(play.is_assisted());
    let assist = play.can_assist().then_some(assist);
    [undo].into_iter().chain(assist).collect()
}

fn hint_tool(play: &Play, key: &str) -> Control {
    let (label, hint) = match play.shown_proof() {
        Some(proof) if !proof.can_turn(1) => (
            say!("control-proof-done"),
            say!("control-proof-done-hint", key),
        ),
        Some(_) => (
            say!("control-proof-next"),
            say!("control-proof-next-hint", key),
        ),
        None if play.has_proof() => (say!("control-why"), say!("control-why-hint", key)),
        None if play.scheme().is_some() => (say!("control-hint"), say!("control-hint-devil", key)),
        None => (say!("control-hint"), say!("control-hint-mortal", key)),
    };
    let control = Control::key(label, KeyCommand::Hint).hint(hint);
    control.selected(play.shown_proof().is_some())
}

pub fn tools(play: &Play, keys: &KeyNames) -> Vec<Control> {
    let (Phase::Plan(seat), Some(editor)) = (play.phase, &play.editor) else {
        return Vec::new();
    };
    let (mark, peek) = (&keys.mark, &keys.peek);
    let illusions = play.race.public.turn.illusions;
    let marker = if play.race.is_devil(seat) {
        let hint = say!("control-illusion-hint", key = mark);
        let may_cast = play.race.public.may_cast();
        let resting = !may_cast && illusions.get() > 0;
        let label = match resting {
            true => say!("control-resting", illusions = illusions.get()),
            false => say!("control-illusion", illusions = illusions.get()),
        };
        let control = Control::key(label, KeyCommand::Mark);
        control.hint(hint).enabled(may_cast)
    } else {
        let hint = say!("control-pencil-hint", key = mark);
        Control::key(say!("control-pencil"), KeyCommand::Mark).hint(hint)
    };
    let mut tools = vec![marker.selected(matches!(editor.tool, Tool::Edge(..)))];
    tools.extend(match play.race.is_devil(seat) {
        true => devils_tools(play, editor, keys),
        false => pencil_tools(play, keys),
    });
    if play.can_hint() {
        tools.push(hint_tool(play, &keys.hint));
    }
    if play.on_sofa() {
        let peeking = editor.peek != Peek::No;
        let label = if peeking {
            say!("control-hide-map")
        } else {
            say!("control-peek")
        };
        let hint = say!("control-peek-hint", key = peek);
        let control = Control::new(label, Command::Peek(!peeking));
        tools.push(control.hint(hint).selected(peeking));
    }
    tools
}

/// The card that names who takes the screen next.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cover {
    pub look: Look,
    pub name: String,
    pub words: String,
    pub uncover: Control,
    /// Hands the screen back to whoever sealed last.
    pub back: Option<Control>,
}

impl Cover {
    pub(super) fn new(play: &Play, keys: &KeyNames) -> Option<Self> {
        let Phase::Cover(seat) = play.phase else {
            return None;
        };
        let back = |last| {
            let label = match play.reopening() {
                Some(_) => say!("control-reopen").into(),
                None => say!("control-back-to", who = play.race.name(last)),
            };
            Control::key(label, KeyCommand::Undo).hint(say!("control-back-to-hint"))
        };
        let mut words = say!("control-cover").to_owned();
        let mut label = say!("control-show-map");
        if play.race.is_devil(seat) {
            words.extend(
                (!play.touch).then(|| format!("\n{}", say!("control-cover-key", key = &keys.mark))),
            );
            label = say!("control-show-maze");
        }
        Some(Self {
            look: play.race.look(seat),
            name: play.race.name(seat).into(),
            words,
            uncover: Control::new(label, Command::Uncover).main(),
            back: play.last_given().map(back),
        })
    }
}

/// What the pointer can do on the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Clicks {
    /// Whether a click only skips the playback.
    pub skip: bool,
    pub aim: Option<Aim>,
    /// Whether a click close to an edge casts an illusion, whatever the aim.
    pub casts: bool,
    /// Whether a click on a cell lays the snare, so that only a drag leads the walk.
    pub snares: bool,
    /// Whether edges can be pencilled and runes settled.
    pub pencils: bool,
    /// For the Devil: what pointing at an edge tells him.
    pub edge_notes: Vec<(Edge, String)>,
    /// By seat: where the pawn stands, and the move that pointing at it shows.
    pub pawns: Vec<(Cell, Option<PastMove>)>,
}

/// What a click picks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Aim {
    /// A cell, to which this planned walk is led.
    Cell(Vec<Cell>),
    Edge,
    Pawn,
}

impl Clicks {
    pub(super) fn new(play: &Play) -> Self {
        let (race, turn) = (&play.race, &play.race.public.turn);
        let editor = play
            .visible_editor()
            .filter(|editor| play.phase == Phase::Plan(editor.seat));
        let aim = editor.map(|editor| match editor.tool {
            Tool::Walk | Tool::Snare(_) => Aim::Cell(editor.draft.cells()),
            Tool::Swap => Aim::Pawn,
            Tool::Edge(_) => Aim::Edge,
        });
        let shown = |seat| match play.phase {
            Phase::Cover(_) => None,
            Phase::Plan(own) if own == seat || aim == Some(Aim::Pawn) => None,
            _ => race.latest_move(seat),
        };
        let pawns = SeatId::zip(&turn.pawns).map(|(seat, pawn)| (pawn.cell, shown(seat)));
        Self {
            skip: play.playback.is_some(),
            pencils: play.may_pencil(),
            casts: editor.is_some_and(|e| race.is_devil(e.seat)) && race.public.may_cast(),
            snares: play.scheme().is_some() && race.rules().snare,
            edge_notes: counsel::edge_notes(play),
            pawns: pawns.collect(),
            aim,
        }
    }
}
