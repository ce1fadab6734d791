//! Who plays what, against AI or at one screen.

use std::collections::BTreeMap;

use ai::Strength;
use rules::{SeatId, Seats};
use serde::{Deserialize, Serialize};
use table::language::Phrase;
use table::player::{seat_names, summary};
use table::protocol::{Name, Occupant, Player};
use table::say;
use table::setup::presets::Preset;
use table::setup::{Setup, USUAL_DEVIL, USUAL_STRENGTH};
use table::stored::Format;
use table::words::strategy;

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
            say!("site-people"),
            &form.names.len(),
            numbers(2..=Seats::MOST_SEATS),
        ));
        items.extend(
            form.names
                .iter()
                .enumerate()
                .map(|(seat, name)| Item::Field {
                    name: format!("name {seat}"),
                    label: say!("name-player", number = seat + 1),
                    value: name.to_string(),
                    button: None,
                }),
        );
    }
    if form.preset.has_devil() {
        let person = if is_alone {
            say!("name-you").into()
        } else {
            say!("name-player", number = form.names.len())
        };
        let devils = [
            ("bot", say!("site-devil-ai").into()),
            ("person", person),
            ("nobody", say!("site-devil-nobody").into()),
        ];
        let fits = |&(devil, _): &_| devil != "bot" || form.names.len() < Seats::MOST_SEATS;
        items.push(Item::choice(
            "devil",
            say!("site-who-is-devil"),
            &form.devil,
            devils.into_iter().filter(fits),
        ));
    }
    items.push(Item::choice(
        "bots",
        say!("site-bots"),
        &form.bots,
        numbers(form.possible_bots.clone()),
    ));
    if form.bots > 0 {
        let words = say!(
            "site-labelled",
            label = form.strength.get(),
            words = strategy(form.strength.nearest())
        );
        items.push(Item::Slider {
            name: "strength",
            label: say!("site-bots-strength").into(),
            value: form.strength.get(),
            words,
        });
    }
    if form.devil == "bot" {
        let (value, words) = (form.devils_strength.get(), form.devils_strength.to_string());
        items.push(Item::Slider {
            name: "devils-strength",
            label: say!("site-devils-strength").into(),
            value,
            words,
        });
    }
    let presets = Preset::all()
        .iter()
        .map(|preset| (&preset.id, preset.name().to_string()));
    items.extend([
        Item::choice("preset", say!("site-preset"), &&form.preset.id, presets),
        Item::text(form.preset.blurb()),
    ]);
    Sheet {
        title: if is_alone {
            say!("site-against-ai")
        } else {
            say!("site-hot-seat")
        }
        .into(),
        items,
        actions: vec![page::set(say!("site-start"), "start", "").main()],
    }
}

/// What a link to a race opens.
pub fn shared(setup: &Setup) -> Sheet {
    let preset = Preset::of(setup).map(|preset| Item::Heading(preset.name().to_string()));
    let mut items = vec![Item::Speech(
        "devil-scheming",
        say!("site-shared-race-devil").into(),
    )];
    items.extend(preset);
    items.push(Item::text(say!(
        "site-at-table",
        players = Phrase::all(seat_names(setup))
    )));
    items.extend(
        summary::race(&setup.rules, setup.size())
            .into_iter()
            .map(Item::note),
    );
    Sheet {
        title: say!("site-shared-race").into(),
        items,
        actions: vec![page::set(say!("site-start"), "start", "").main()],
    }
}
