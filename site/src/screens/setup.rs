//! Who plays what, against AI or at one screen.

use std::collections::BTreeMap;

use ai::Strength;
use rules::{SeatId, Seats};
use serde::{Deserialize, Serialize};
use table::player::{seat_names, summary};
use table::protocol::{Name, Occupant, Player};
use table::setup::presets::Preset;
use table::setup::{Setup, USUAL_DEVIL, USUAL_STRENGTH};
use table::stored::Format;
use table::words::listed;

use super::saves;
use crate::address::Address;
use crate::page::{self, Item, Sheet};
use crate::world::World;

/// What each field of a form was last set to.
#[derive(Default, Serialize, Deserialize)]
struct Fields(BTreeMap<String, String>);

impl Format for Fields {
    const KIND: &str = "form";
    const VERSION: u32 = 1;
}

/// The fields, brought within what a table allows.
struct Form {
    preset: &'static Preset,
    names: Vec<Name>,
    /// Who is the Devil: "nobody", "bot" or the last "person".
    devil: &'static str,
    bots: usize,
    possible_bots: std::ops::RangeInclusive<usize>,
    strength: Strength,
    devils_strength: Strength,
}

fn file(way: &Address) -> String {
    format!("forms/{way}")
}

impl Form {
    fn read(way: &Address, world: &World) -> Self {
        let Fields(fields) = world.shelf.read(&file(way)).unwrap_or_default();
        let text = |name: &str| fields.get(name).map_or("", String::as_str);
        let number = |name, usual| text(name).parse().unwrap_or(usual);
        let strength = |name, usual| text(name).parse().unwrap_or(Strength::clamped(usual));
        let preset = Preset::named(text("preset")).unwrap_or(&Preset::all()[0]);
        let people = match way {
            Address::HotSeat => number("people", 2).clamp(2, Seats::MOST_SEATS),
            _ => 1,
        };
        let devil = match text("devil") {
            _ if !preset.has_devil() => "nobody",
            "person" => "person",
            chosen if chosen == "nobody" || people == Seats::MOST_SEATS => "nobody",
            _ => "bot",
        };
        let least = usize::from(people == 1 && devil == "person");
        let most = Seats::MOST_SEATS - people - usize::from(devil == "bot");
        Self {
            preset,
            names: (0..people)
                .map(|seat| Name::new(text(&format!("name {seat}"))))
                .collect(),
            devil,
            bots: number("bots", usize::from(people == 1)).clamp(least, most),
            possible_bots: least..=most,
            strength: strength("strength", USUAL_STRENGTH),
            devils_strength: strength("devils-strength", USUAL_DEVIL),
        }
    }

    fn setup(&self) -> Option<Setup> {
        let person = |name: &Name| Player {
            name: name.clone(),
            ..Player::new(Occupant::Person)
        };
        let mut players = Vec::from_iter(self.names.iter().map(person));
        players.extend(vec![Player::new(Occupant::Bot(self.strength)); self.bots]);
        players.extend(
            (self.devil == "bot").then(|| Player::new(Occupant::Bot(self.devils_strength))),
        );
        let devil = match self.devil {
            "bot" => Some(players.len() - 1),
            "person" => Some(self.names.len() - 1),
            _ => None,
        };
        let mut setup = Setup::new(players, None).ok()?;
        self.preset
            .apply(&mut setup, devil.map(|index| SeatId(index as u8)));
        Some(setup)
    }
}

pub fn set(way: &Address, name: &str, value: &str, world: &mut World) -> Option<Address> {
    if name == "start" {
        return Some(saves::begin(Form::read(way, world).setup()?, None, world));
    }
    let mut fields: Fields = world.shelf.read(&file(way)).unwrap_or_default();
    fields.0.insert(name.into(), value.into());
    world.shelf.write(&file(way), &fields);
    None
}

pub fn sheet(way: &Address, world: &World) -> Sheet {
    let (form, is_alone) = (Form::read(way, world), *way == Address::AgainstAi);
    let numbers =
        |range: std::ops::RangeInclusive<usize>| range.map(|count| (count, count.to_string()));
    let mut items = Vec::new();
    if !is_alone {
        items.push(Item::choice(
            "people",
            "People",
            &form.names.len(),
            numbers(2..=Seats::MOST_SEATS),
        ));
        items.extend(
            form.names
                .iter()
                .enumerate()
                .map(|(seat, name)| Item::Field {
                    name: format!("name {seat}"),
                    label: format!("Player {}", seat + 1),
                    value: name.to_string(),
                    button: None,
                }),
        );
    }
    if form.preset.has_devil() {
        let person = if is_alone {
            "You".into()
        } else {
            format!("Player {}", form.names.len())
        };
        let devils = [
            ("bot", "The AI".into()),
            ("person", person),
            ("nobody", "Nobody".into()),
        ];
        let fits = |&(devil, _): &_| devil != "bot" || form.names.len() < Seats::MOST_SEATS;
        items.push(Item::choice(
            "devil",
            "Who is the Devil",
            &form.devil,
            devils.into_iter().filter(fits),
        ));
    }
    items.push(Item::choice(
        "bots",
        "Mortals played by the AI",
        &form.bots,
        numbers(form.possible_bots.clone()),
    ));
    if form.bots > 0 {
        let words = format!("{}: {}", form.strength, form.strength.nearest().title());
        items.push(Item::Slider {
            name: "strength",
            label: "Their strength".into(),
            value: form.strength.get(),
            words,
        });
    }
    if form.devil == "bot" {
        let (value, words) = (form.devils_strength.get(), form.devils_strength.to_string());
        items.push(Item::Slider {
            name: "devils-strength",
            label: "The Devil’s strength".into(),
            value,
            words,
        });
    }
    let presets = Preset::all()
        .iter()
        .map(|preset| (&preset.id, preset.name().to_string()));
    items.extend([
        Item::choice("preset", "The game", &&form.preset.id, presets),
        Item::text(form.preset.blurb()),
    ]);
    Sheet {
        title: if is_alone {
            "Play against AI"
        } else {
            "Hot-seat"
        }
        .into(),
        items,
        actions: vec![page::set("Start", "start", "").main()],
    }
}

/// What a link to a race opens.
pub fn shared(setup: &Setup) -> Sheet {
    let preset = Preset::of(setup).map(|preset| Item::Heading(preset.name().to_string()));
    let mut items = vec![Item::Speech(
        "devil-scheming",
        "The same maze and the same dice as your friend had. No excuses, then.".into(),
    )];
    items.extend(preset);
    items.push(Item::text(format!(
        "At the table: {}.",
        listed(seat_names(setup), "and")
    )));
    items.extend(
        summary::race(&setup.rules, setup.size())
            .into_iter()
            .map(Item::note),
    );
    Sheet {
        title: "A shared race".into(),
        items,
        actions: vec![page::set("Start", "start", "").main()],
    }
}
