//! What the page's `patch.js` and `layers.js` do.

use serde_json::{Value, json};

pub fn patched(old: &Value, patch: &Value) -> Value {
    if let Some(pieces) = patch["items"].as_array() {
        let index = |value: &Value| value.as_u64().unwrap() as usize;
        let items = pieces
            .iter()
            .flat_map(|piece| match &piece.as_array().unwrap()[..] {
                [from, to @ Value::Number(_)] => {
                    old.as_array().unwrap()[index(from)..index(to)].into()
                }
                [at, patch] => vec![patched(&old[index(at)], patch)],
                new => new.into(),
            });
        return items.collect();
    }
    let Some(keys) = patch["keys"].as_object() else {
        return patch["is"].clone();
    };
    let mut new = old.as_object().unwrap().clone();
    for (key, patch) in keys {
        match patch {
            Value::Null => new.remove(key),
            _ => new.insert(key.clone(), patched(&old[key], patch)),
        };
    }
    new.into()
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
    let planes = packed["planes"].as_object().unwrap();
    let rows = planes.values().next().unwrap()["rows"].as_array().unwrap();
    let mut items = Vec::new();
    for (row, letters) in rows.iter().enumerate() {
        let letters = letters.as_str().unwrap().chars().enumerate();
        for (x, _) in letters.filter(|&(_, letter)| letter != ' ') {
            let place = match packed["edges"] == true {
                true => json!({ "x": x, "y": row / 2, "below": row % 2 == 1 }),
                false => json!([x, row]),
            };
            let field = |(name, plane): (&String, &Value)| {
                let letter = plane["rows"][row].as_str().unwrap().chars().nth(x).unwrap();
                (
                    name.clone(),
                    plane["kinds"][letter as usize - '0' as usize].clone(),
                )
            };
            let mut item: Value = planes.iter().map(field).collect();
            match shape {
                "place" => item = place,
                "pair" => item = json!([place, item["value"]]),
                key => item[key] = place,
            }
            items.push(item);
        }
    }
    items.into()
}
