//! What a program says.

use rules::{Action, Cell, Direction, Order, SeatId, View};
use serde::Deserialize;
use serde_json::{Map, Value};
use table::key;
use table::language::Key;

use super::lines::Side;
use super::{BotFault, Quoted};

/// Other keys are ignored, so that a bot written for a later release still plays.
#[derive(Deserialize)]
struct Answer {
    walk: Option<String>,
    swap: Option<i64>,
    illusion: Option<Side>,
    snare: Option<Value>,
}

/// Whether a line is an answer, good or bad, rather than a banner or a note.
pub(super) fn is_meant(line: &str) -> bool {
    let object = serde_json::from_str::<Map<String, Value>>(line);
    ["walk", "swap"].into_iter().any(|key| match &object {
        Ok(object) => object.contains_key(key),
        Err(_) => line.trim_start().starts_with('{') && line.contains(&format!("\"{key}\"")),
    })
}

/// The legal order that a line gives.
pub fn read(line: &str, view: &View) -> Result<Order, BotFault> {
    let order = parse(line, view).map_err(|cause| BotFault::Malformed {
        line: Quoted::new(line),
        cause,
    })?;
    match view.public.check(view.seat(), &order) {
        Ok(()) => Ok(order),
        Err(cause) => Err(BotFault::Illegal {
            line: Quoted::new(line),
            cause,
        }),
    }
}

fn parse(line: &str, view: &View) -> Result<Order, Key> {
    const SHAPE: Key = key!("driver-answer-shape");
    let answer: Answer = serde_json::from_str(line).map_err(|_| SHAPE)?;
    let mut order = match (answer.walk, answer.swap) {
        (Some(letters), None) => Action::parse_walk(&letters)
            .map_err(|_| key!("driver-answer-walk"))?
            .into(),
        (None, Some(target)) => Order::swap(SeatId(target.try_into().unwrap_or(u8::MAX))),
        _ => return Err(SHAPE),
    };
    if let Some(Side { cell, side }) = answer.illusion {
        let size = view.board().size;
        let way = Direction::from_letter(side).filter(|_| size.contains(cell));
        let edge = way.and_then(|way| size.edge(cell, way));
        order = order.with_illusion(edge.ok_or(key!("driver-answer-illusion"))?);
    }
    if let Some(cell) = answer.snare {
        let cell = serde_json::from_value::<Cell>(cell);
        order = order.with_snare(cell.map_err(|_| key!("driver-answer-snare"))?);
    }
    Ok(order)
}
