//! The steps of a proof as sentences.

use ai::logic::{Clue, Fact, Step};
use rules::{Cell, Direction, Edge};

use super::grammar::{listed, plural, sentence};

/// One step of a proof, as a sentence or two.
pub fn step(step: &Step) -> String {
    let Some(supposed) = step.supposed else {
        return sentence(inference(step));
    };
    let (suppose, opposite) = (fact(supposed), fact(!supposed));
    match step.refutes {
        true => format!("If {suppose}, {}. So {opposite}.", breach(step)),
        false => format!("Suppose that {suppose}. Then {}.", inference(step)),
    }
}

/// A fact as a clause: "a wall lies east of C3".
pub fn fact(fact: Fact) -> String {
    match fact.wall {
        true => format!("a wall lies {}", place(fact.edge)),
        false => format!("the way {} is open", place(fact.edge)),
    }
}

fn inference(step: &Step) -> String {
    let settled = step.settled.iter();
    match step.clue {
        Clue::Rune(cell, walls) => rune(cell, walls, step),
        Clue::Corner([top, ..]) => format!(
            "the corner south-east of {} has three open edges and must touch a wall, so {}",
            top.cell(),
            list(settled.map(|&settled| fact(settled)))
        ),
        Clue::Track(track) => {
            let ([from, to], steps) = (track.ends(), plural(track.steps(), "step"));
            format!(
                "someone got from {from} to {to} within {steps}, and every path that fits \
                 crosses {}",
                list(settled.map(|fact| place(fact.edge)))
            )
        }
    }
}

fn rune(cell: Cell, walls: u8, step: &Step) -> String {
    let has = match walls {
        0 => return format!("the 0 at {cell} has no walls, so all its sides are open"),
        1 => "its wall".into(),
        2 => "both its walls".into(),
        _ => format!("all {walls} of its walls"),
    };
    let sides = list(step.settled.iter().map(|fact| side(cell, fact.edge).into()));
    let (wall, several) = (step.settled.iter().any(|f| f.wall), step.settled.len() > 1);
    let (because, so) = match (wall, several) {
        (false, false) => (format!("already has {has}"), "side is open"),
        (false, true) => (format!("already has {has}"), "sides are open"),
        (true, false) => ("has no side to spare".into(), "side is a wall"),
        (true, true) => ("has no side to spare".into(), "sides are walls"),
    };
    format!("the {walls} at {cell} {because}, so its {sides} {so}")
}

/// How a supposition breaks the clue.
fn breach(step: &Step) -> String {
    match step.clue {
        Clue::Rune(cell, walls) if step.given.iter().any(|fact| fact.wall) => {
            format!("the {walls} at {cell} has too many walls")
        }
        Clue::Rune(cell, walls) => format!("the {walls} at {cell} cannot get enough walls"),
        Clue::Corner([top, ..]) => {
            format!("no wall touches the corner south-east of {}", top.cell())
        }
        Clue::Track(track) => {
            let [from, to] = track.ends();
            format!("no path fits the move from {from} to {to}")
        }
    }
}

fn place(edge: Edge) -> String {
    format!("{} of {}", compass(edge.side()), edge.cell())
}

/// Which side of a cell one of its edges is.
fn side(cell: Cell, edge: Edge) -> &'static str {
    match edge.cell() == cell {
        true => compass(edge.side()),
        false => compass(edge.side().opposite()),
    }
}

pub(super) fn compass(way: Direction) -> &'static str {
    ["north", "east", "south", "west"][way as usize]
}

fn list(items: impl Iterator<Item = String>) -> String {
    listed(items, "and")
}
