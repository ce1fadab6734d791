//! A board's long lists, in forms that compress to a bit or two an item. One tap can change all of
//! such a list, so no patch alone would be small. `assets/web/layers.js` expands them.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::{Value, json};

/// The lists that name each cell or edge once at most, in an order that does not matter.
const LAYERS: [&str; 10] = [
    "walls",
    "floor",
    "runes",
    "visited",
    "trails",
    "proven",
    "paved",
    "short_stops",
    "marks",
    "pencil",
];

/// Packs the board of a frame, if it has one.
pub(super) fn pack(frame: &mut Value) {
    let Some(Value::Object(board)) = frame.pointer_mut("/scene/board") else {
        return;
    };
    let side = |axis: usize| board.get("size").and_then(|size| number(&size[axis]));
    let Some(size) = side(0).zip(side(1)) else {
        return;
    };
    for (name, list) in board {
        let packed = list.as_array().and_then(|items| match name.as_str() {
            "route" => walk(items),
            name if LAYERS.contains(&name) => layer(items, size),
            _ => None,
        });
        if let Some(packed) = packed {
            *list = packed;
        }
    }
}

/// Neighbouring cells, as the first and a letter for each step.
fn walk(cells: &[Value]) -> Option<Value> {
    let step = |(from, to): (&Value, &Value)| {
        let along = |axis: usize| Some(to[axis].as_i64()? - from[axis].as_i64()?);
        match (along(0)?, along(1)?) {
            (0, -1) => Some('N'),
            (1, 0) => Some('E'),
            (0, 1) => Some('S'),
            (-1, 0) => Some('W'),
            _ => None,
        }
    };
    let steps: Option<String> = cells.iter().tuple_windows().map(step).collect();
    Some(json!({ "$walk": steps?, "from": cells.first()? }))
}

/// Items that lie on the board, as a plane for each of their fields. An item is a place, a pair of
/// a place and a value, or an object with a `cell` or an `edge`.
fn layer(items: &[Value], (width, height): (usize, usize)) -> Option<Value> {
    let first = items.first()?;
    let shape = match first {
        _ if position(first).is_some() => "place",
        Value::Array(_) => "pair",
        _ if first.get("cell").is_some() => "cell",
        _ => "edge",
    };
    let mut planes = BTreeMap::<&str, Vec<_>>::new();
    let mut on_edges = false;
    for item in items {
        let (place, fields) = match shape {
            "place" => (item, vec![("value", &Value::Null)]),
            "pair" => (&item[0], vec![("value", &item[1])]),
            key => {
                let fields = item.as_object()?.iter().filter(|(name, _)| *name != key);
                let fields = fields.map(|(name, value)| (name.as_str(), value));
                (&item[key], fields.collect())
            }
        };
        on_edges = place.is_object();
        let (row, column) = position(place)?;
        for (name, value) in fields {
            let plane = planes.entry(name).or_default();
            plane.push((row * width + column, value));
        }
    }
    let places = width * height * (1 + usize::from(on_edges));
    let planes = planes
        .into_iter()
        .map(|(name, at)| Some((name, plane(&at, places)?)));
    let planes: BTreeMap<_, _> = planes.collect::<Option<_>>()?;
    Some(json!({ "$layer": shape, "edges": on_edges, "width": width, "planes": planes }))
}

/// A cell's or an edge's row and column in a plane. A row of cells has two of edges.
fn position(place: &Value) -> Option<(usize, usize)> {
    Some(match place.get("below") {
        Some(below) => (
            2 * number(&place["y"])? + usize::from(below.as_bool()?),
            number(&place["x"])?,
        ),
        None => (number(&place[1])?, number(&place[0])?),
    })
}

fn number(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

/// The values that occur, and a letter for each place in reading order: `0` for the first value,
/// `1` for the next and so on, or a space for none.
fn plane(values: &[(usize, &Value)], places: usize) -> Option<Value> {
    let mut kinds = Vec::new();
    for &(_, value) in values {
        if !kinds.contains(&value) {
            kinds.push(value);
        }
    }
    // The same values get the same letters wherever they lie, so most letters stay as they are.
    kinds.sort_by_cached_key(|kind| kind.to_string());
    let mut letters = vec![' '; places];
    for &(place, value) in values {
        let (letter, _) = ('0'..).zip(&kinds).find(|&(_, &kind)| kind == value)?;
        *letters.get_mut(place)? = letter;
    }
    Some(json!({ "kinds": kinds, "letters": String::from_iter(letters) }))
}
