//! The steps of a proof as sentences.

use ai::logic::{Clue, Fact, Step};
use rules::{Cell, Edge};

use super::grammar::{compass, sentence};
use crate::language::Phrase;
use crate::{phrase, say};

/// One step of a proof, as a sentence or two.
pub fn step(step: &Step) -> String {
    let Some(supposed) = step.supposed else {
        return sentence(inference(step));
    };
    let (supposed, opposite) = (fact(supposed), fact(!supposed));
    match step.refutes {
        true => say!("proof-refute", supposed, breach = breach(step), opposite),
        false => say!("proof-suppose", supposed, inference = inference(step)),
    }
}

/// A fact as a clause: "a wall lies east of C3".
pub fn fact(fact: Fact) -> Phrase {
    let (way, cell) = (compass(fact.edge.side()), fact.edge.cell());
    match fact.wall {
        true => phrase!("proof-fact-wall", way, cell),
        false => phrase!("proof-fact-open", way, cell),
    }
}

fn inference(step: &Step) -> Phrase {
    let settled = step.settled.iter().copied();
    match step.clue {
        Clue::Rune(cell, 0) => phrase!("proof-rune-zero", cell),
        Clue::Rune(cell, walls) => {
            let count = settled.len();
            let sides = Phrase::all(settled.map(|fact| side(cell, fact.edge)));
            match step.settled.iter().any(|fact| fact.wall) {
                true => phrase!("proof-rune-short", walls, cell, sides, count),
                false => phrase!("proof-rune-full", walls, cell, sides, count),
            }
        }
        Clue::Corner([top, ..]) => {
            let facts = Phrase::all(settled.map(fact));
            phrase!("proof-corner", cell = top.cell(), facts)
        }
        Clue::Track(track) => {
            let [from, to] = track.ends();
            let places = Phrase::all(settled.map(|fact| place(fact.edge)));
            phrase!("proof-track", from, to, steps = track.steps(), places)
        }
    }
}

/// How a supposition breaks the clue.
fn breach(step: &Step) -> Phrase {
    match step.clue {
        Clue::Rune(cell, walls) if step.given.iter().any(|fact| fact.wall) => {
            phrase!("proof-breach-too-many", walls, cell)
        }
        Clue::Rune(cell, walls) => phrase!("proof-breach-too-few", walls, cell),
        Clue::Corner([top, ..]) => phrase!("proof-breach-corner", cell = top.cell()),
        Clue::Track(track) => {
            let [from, to] = track.ends();
            phrase!("proof-breach-track", from, to)
        }
    }
}

fn place(edge: Edge) -> Phrase {
    phrase!(
        "proof-place",
        way = compass(edge.side()),
        cell = edge.cell()
    )
}

/// Which side of a cell one of its edges is.
fn side(cell: Cell, edge: Edge) -> Phrase {
    match edge.cell() == cell {
        true => compass(edge.side()),
        false => compass(edge.side().opposite()),
    }
}
