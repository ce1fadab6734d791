//! What the page's `patch.js` and `layers.js` do.

use serde_json::{Value, json};

pub fn patched(mut old: Value, patch: &Value) -> Value {
    if let Some(pieces) = patch["items"].as_array() {
        let index = |value: &Value| value.as_u64().unwrap() as usize;
        let items = pieces
            .iter()
            .flat_map(|piece| match &piece.as_array().unwrap()[..] {
                [from, to @ Value::Number(_)] => {
                    old.as_array().unwrap()[index(from)..index(to)].into()
                }
                [at, patch] => vec![patched(old[index(at)].clone(), patch)],
                new => new.into(),
            });
        return items.collect();
    }
    if let Some(over) = patch["letters"][1].as_str() {
        let mut letters: Vec<_> = old.as_str().unwrap().chars().collect();
        let from = patch["letters"][0].as_u64().unwrap() as usize;
        let changed = letters[from..].iter_mut().zip(over.chars());
        changed
            .filter(|&(_, new)| new != '.')
            .for_each(|(letter, new)| *letter = new);
        return String::from_iter(letters).into();
    }
    let Some(keys) = patch["keys"].as_object() else {
        return patch["is"].clone();
    };
    let object = old.as_object_mut().unwrap();
    for (key, patch) in keys {
        let was = object.remove(key).unwrap_or_default();
        if !patch.is_null() {
            object.insert(key.clone(), patched(was, patch));
        }
    }
    old
}

pub fn expanded(packed: &Value) -> Value {
    let mut frame = packed.clone();
    let board = frame
        .pointer_mut("/scene/board")
        .and_then(Value::as_object_mut);
    for part in board.into_iter().flat_map(|board| board.values_mut()) {
        if let Some(shape) = part["$layer"].as_str() {
            *part = layer(shape, part);
        } else if let Some(steps) = part["$walk"].as_str() {
            *part = walk(&part["from"], steps);
        }
    }
    frame
}

fn walk(from: &Value, steps: &str) -> Value {
    let [mut x, mut y] = [0, 1].map(|axis| from[axis].as_i64().unwrap());
    let rest = steps.chars().map(|step| {
        x += i64::from(step == 'E') - i64::from(step == 'W');
        y += i64::from(step == 'S') - i64::from(step == 'N');
        json!([x, y])
    });
    [from.clone()].into_iter().chain(rest).collect()
}

fn layer(shape: &str, packed: &Value) -> Value {
    fn letters(plane: &Value) -> &[u8] {
        plane["letters"].as_str().unwrap().as_bytes()
    }
    let planes = packed["planes"].as_object().unwrap();
    let width = packed["width"].as_u64().unwrap() as usize;
    let item = |index: usize| {
        let (x, row) = (index % width, index / width);
        let place = match packed["edges"] == true {
            true => json!({ "x": x, "y": row / 2, "below": row % 2 == 1 }),
            false => json!([x, row]),
        };
        let value =
            |plane: &Value| plane["kinds"][usize::from(letters(plane)[index] - b'0')].clone();
        let mut item: Value = planes
            .iter()
            .map(|(name, plane)| (name, value(plane)))
            .collect();
        match shape {
            "place" => item = place,
            "pair" => item = json!([place, item["value"]]),
            key => item[key] = place,
        }
        item
    };
    let first = letters(planes.values().next().unwrap());
    (0..first.len())
        .filter(|&index| first[index] != b' ')
        .map(item)
        .collect()
}
