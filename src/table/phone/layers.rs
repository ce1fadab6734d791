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
    for (name, list) in board {
        let packed = list.as_array().and_then(|items| match name.as_str() {
            "route" => walk(items),
            name if LAYERS.contains(&name) => layer(items),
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
fn layer(items: &[Value]) -> Option<Value> {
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
        for (name, value) in fields {
            let plane = planes.entry(name).or_default();
            plane.push((position(place)?, value));
        }
    }
    let planes = planes.into_iter().map(|(name, at)| (name, plane(&at)));
    let planes: BTreeMap<_, _> = planes.collect();
    Some(json!({ "$layer": shape, "edges": on_edges, "planes": planes }))
}

/// A cell's or an edge's row and column in a plane. A row of cells has two of edges.
fn position(place: &Value) -> Option<(usize, usize)> {
    let number = |value: &Value| usize::try_from(value.as_u64()?).ok();
    Some(match place.get("below") {
        Some(below) => (
            2 * number(&place["y"])? + usize::from(below.as_bool()?),
            number(&place["x"])?,
        ),
        None => (number(&place[1])?, number(&place[0])?),
    })
}

/// The values that occur, and rows with a character for each place: `0` for the first value, `1`
/// for the next and so on, or a space for none.
fn plane(values: &[((usize, usize), &Value)]) -> Value {
    let mut kinds: Vec<_> = values.iter().map(|&(_, value)| value).unique().collect();
    // The same values get the same characters wherever they lie, so most rows stay as they are.
    kinds.sort_by_cached_key(|kind| kind.to_string());
    let mut rows: Vec<Vec<char>> = Vec::new();
    for &((row, column), value) in values {
        rows.resize(rows.len().max(row + 1), Vec::new());
        let row = &mut rows[row];
        row.resize(row.len().max(column + 1), ' ');
        let mut letters = ('0'..).zip(&kinds);
        row[column] = letters
            .find(|&(_, &kind)| kind == value)
            .map_or(' ', |(letter, _)| letter);
    }
    let rows: Vec<_> = rows.iter().map(String::from_iter).collect();
    json!({ "kinds": kinds, "rows": rows })
}
