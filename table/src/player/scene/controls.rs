//! What can be pressed and clicked during the race.

use rules::{Cell, Direction, Edge, SeatId};
use serde::Serialize;

use super::counsel;
use crate::player::command::{Command, Control, KeyCommand, PastMove};
use crate::player::play::{Interlude, OrderEditor, Peek, Phase, Play, Tool};
use crate::player::race::Look;
use crate::player::sheet::Footing;
use crate::player::status::TableStatus;
use crate::words::plural;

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
                Interlude::Gather => "Show the round".into(),
                Interlude::Linger(seat) => format!("Next: {}", play.race.name(seat)),
            };
            return Self::Offer(Control::new(label, Command::GoOn).hint("Enter").main());
        }
        match (play.phase, &play.editor) {
            (Phase::Plan(_), Some(editor)) => Self::Order(order_bar(play, editor, keys).into()),
            (Phase::Watch, _) if play.only_watching() && !status.is_lan() => {
                Self::Offer(Control::new("Skip to the end", Command::SkipToEnd))
            }
            (Phase::Watch, _) if play.last_given().is_some() && play.is_kept_waiting(now) => {
                Self::Offer(Control::key("Change the order", KeyCommand::Undo))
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
    let swap = Control::key(format!("Swap ({})", pawn.swaps), KeyCommand::Swap)
        .hint(format!(
            "Trade places with a rival instead of walking ({})",
            keys.swap
        ))
        .enabled(pawn.swaps.get() > 0)
        .selected(editor.tool == Tool::Swap);
    let seal = match (play.touch, editor.queried) {
        (true, queried) => Control::new("Seal", Command::Seal).selected(queried),
        (false, true) if draft.is_idle() => Control::new("Stand still", Command::Seal),
        (false, true) => Control::new("No snare", Command::Seal),
        (false, false) => Control::new("Seal order", Command::Seal),
    };
    OrderBar {
        look: race.look(editor.seat),
        roll: pawn.roll.get(),
        plan: match draft.swap.filter(|_| shown) {
            Some(target) => BarPlan::SwapWith(race.look(target)),
            None => BarPlan::Walk((0..pawn.steps.count()).map(pip).collect()),
        },
        summary: summary(play).unwrap_or_default(),
        undo: Control::key("Undo", KeyCommand::Undo).hint("Take a step back (Backspace)"),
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
        _ if footings.is_empty() || play.race.is_devil(seat) && unproved == 0 => String::new(),
        (0, 0) => " · all known".into(),
        (0, pencilled) => format!(" · {pencilled} pencilled"),
        (unproved, _) => format!(" · {unproved} unproved"),
    };
    let most = plural(play.race.public.turn.pawn(seat).steps.0, "step");
    Some(format!("{} of {most}{verdict}", footings.len()))
}

/// How the race stands for the Devil, and a warning to a seat that could lose its place this round.
pub fn threat(play: &Play) -> Option<String> {
    let names: Vec<_> = play.threats().map(|seat| play.race.name(seat)).collect();
    let who = match names[..] {
        [] => None,
        [one] => Some(one.to_string()),
        [one, other] => Some(format!("{one} or {}", crate::words::within(other))),
        _ => Some(format!("{} rivals", names.len())),
    };
    let warning = who.map(|who| format!("{who} could swap with you this round."));
    let sentences = counsel::standing(play).into_iter().chain(warning);
    sentences.reduce(|first, second| format!("{first} {second}"))
}

pub fn give_up(play: &Play) -> Option<Control> {
    let label = if play.may_give_up {
        "Are you sure?"
    } else {
        "Give up"
    };
    let control = Control::new(label, Command::GiveUp).hint("Leave the race, and watch the rest");
    play.seat_at_hand()
        .filter(|_| play.heading.is_none())
        .map(|_| control.selected(play.may_give_up))
}

fn devils_tools(play: &Play, editor: &OrderEditor, keys: &KeyNames) -> Vec<Control> {
    let snare = Control::key("Snare", KeyCommand::Rune)
        .hint(format!(
            "Guess where a walk will end ({}, or click a cell)",
            keys.rune
        ))
        .selected(matches!(editor.tool, Tool::Snare(_)));
    let next = Control::key("Next soul", KeyCommand::Study)
        .hint(format!("See what another mortal knows ({})", keys.study));
    let tools = [
        (play.race.rules().snare && !play.touch).then_some(snare),
        (play.racing_mortals().count() > 1).then_some(next),
    ];
    tools.into_iter().flatten().collect()
}

fn pencil_tools(play: &Play, keys: &KeyNames) -> Vec<Control> {
    let can_undo = play.visible_editor().is_some() && play.player_map().sheet.can_undo();
    let undo = Control::key("Undo mark", KeyCommand::UndoMark)
        .hint(format!(
            "Take back the last pencil marks ({})",
            keys.undo_mark
        ))
        .enabled(can_undo);
    let assist = Control::key("Assist", KeyCommand::Assist)
        .hint(format!(
            "Each round, pencil all that one rune proves ({})",
            keys.assist
        ))
        .selected(play.is_assisted());
    let assist = play.can_assist().then_some(assist);
    [undo].into_iter().chain(assist).collect()
}

fn hint_tool(play: &Play, key: &str) -> Control {
    let (label, hint) = match play.shown_proof() {
        Some(proof) if !proof.can_turn(1) => ("Done", "Put the proof away"),
        Some(_) => ("Next", "Go on with the proof"),
        None if play.has_proof() => ("Why?", "Show the proof, one step at a time"),
        None if play.scheme().is_some() => (
            "Hint",
            "The mortals’ likely walks. The game then counts as practice",
        ),
        None => (
            "Hint",
            "Foresight’s advice, and why. The game then counts as practice",
        ),
    };
    let control = Control::key(label, KeyCommand::Hint).hint(format!("{hint} ({key})"));
    control.selected(play.shown_proof().is_some())
}

pub fn tools(play: &Play, keys: &KeyNames) -> Vec<Control> {
    let (Phase::Plan(seat), Some(editor)) = (play.phase, &play.editor) else {
        return Vec::new();
    };
    let (mark, peek) = (&keys.mark, &keys.peek);
    let illusions = play.race.public.turn.illusions;
    let marker = if play.race.is_devil(seat) {
        let hint =
            format!("Make an edge a wall to mortals for this round ({mark}, or click an edge)");
        let may_cast = play.race.public.may_cast();
        let resting = !may_cast && illusions.get() > 0;
        let label = if resting { "Resting" } else { "Illusion" };
        let control = Control::key(format!("{label} ({illusions})"), KeyCommand::Mark);
        control.hint(hint).enabled(may_cast)
    } else {
        let hint = format!("Mark an edge as a wall or as open ({mark}, or right-click an edge)");
        Control::key("Pencil", KeyCommand::Mark).hint(hint)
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
        let label = if peeking { "Hide my map" } else { "Peek" };
        let hint = format!("See your own map while the others look away (hold {peek})");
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
                Some(_) => "Yes, reopen it".into(),
                None => format!("Back to {}", play.race.name(last)),
            };
            Control::key(label, KeyCommand::Undo).hint("Change that order (Backspace)")
        };
        let mut words = "Take the screen. Everyone else, look away.".to_owned();
        let mut label = "Show my map";
        if play.race.is_devil(seat) {
            words.extend((!play.touch).then(|| format!("\nThen press {}.", keys.mark)));
            label = "Show the maze";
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
