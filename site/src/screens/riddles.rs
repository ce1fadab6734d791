//! Chooses a riddle: a new one, one from a code, or one left unfinished.

use ai::riddle::{Code, Grade};
use table::player::scene::Tone;
use table::riddle;
use table::say;
use table::stored::RiddleChoices;
use table::words::fault;

use crate::address::Address;
use crate::page::{self, Item, Sheet, go};
use crate::world::World;

const CHOICES: &str = "riddles/choices";

fn choices(world: &World) -> RiddleChoices {
    let stored = world.shelf.read::<RiddleChoices>(CHOICES).ok();
    stored
        .filter(|choices| choices.code(&"".into()).is_ok())
        .unwrap_or_default()
}

/// What the names of this person's unfinished riddles begin with.
pub fn folder(world: &World) -> String {
    format!(
        "riddles/{:08x}/",
        crc32fast::hash(world.shelf.playing().0.as_bytes())
    )
}

pub fn sheet(world: &World) -> Sheet {
    let chosen = choices(world);
    let grade = |(index, &grade): (usize, &Grade)| {
        let (name, asks, face) = riddle::grade(grade);
        Item::card(
            page::set(name, "grade", index)
                .hint(asks)
                .selected(index == chosen.grade),
            face,
        )
    };
    let mut items = Vec::from_iter(Grade::ALL.iter().enumerate().map(grade));
    let sides = [4, 5, 6, 7, 8, 10, 12].map(|side| (side, side.to_string()));
    items.push(Item::choice(
        "side",
        say!("site-riddle-side"),
        &chosen.width,
        sides,
    ));
    let times = chosen
        .code(&"".into())
        .ok()
        .and_then(|like| world.shelf.profile().riddle_times(like));
    items.extend(times.map(|times| Item::note(times.words())));
    items.push(Item::Field {
        name: "code".into(),
        label: say!("site-riddle-code").into(),
        value: String::new(),
        button: Some(say!("site-riddle-open").into()),
    });
    let names = world.shelf.names(&folder(world));
    let begun = Vec::from_iter(
        names
            .iter()
            .filter_map(|name| name.strip_suffix(".riddle")?.parse::<Code>().ok()),
    );
    items.extend(
        begun
            .first()
            .map(|_| Item::Heading(say!("site-riddles-unfinished").into())),
    );
    items.extend(begun.into_iter().map(|code| {
        Item::line(go(riddle::name(code), Address::Riddle(code)).hint(code.to_string()))
    }));
    Sheet {
        title: say!("site-riddles").into(),
        items,
        actions: vec![page::set(say!("site-riddle-new"), "new", "").main()],
    }
}

pub fn set(name: &str, value: &str, world: &mut World) -> Option<Address> {
    let mut chosen = choices(world);
    match name {
        "grade" => chosen.grade = value.parse().ok()?,
        "side" => (chosen.width, chosen.height) = (value.parse().ok()?, value.parse().ok()?),
        "code" => match Code::find(value) {
            Ok(code) => return Some(Address::Riddle(code)),
            Err(mistake) => {
                world.news = Some((
                    say!("site-riddle-bad-code", cause = fault(&mistake)),
                    Tone::Warning,
                ))
            }
        },
        _ => return chosen.code(&world.fresh_seed()).ok().map(Address::Riddle),
    }
    world.shelf.write(CHOICES, &chosen);
    None
}
