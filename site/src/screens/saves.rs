//! The stored games: beginning one, finding one again, and the list of those that are unfinished.

use chrono::DateTime;
use rules::{SeatId, Seed};
use table::challenge;
use table::host::Snapshot;
use table::language::Phrase;
use table::local::{Attempt, Notes, Sharing};
use table::player::scene::Tone;
use table::player::seat_names;
use table::profile::{Change, Outcome, People};
use table::protocol::Occupant;
use table::setup::Setup;
use table::setup::presets::Preset;
use table::stored::{Flaw, Save, SaveV2, TableId};
use table::words::sentence;
use table::{key, say};

use crate::address::Address;
use crate::page::{self, Item, Sheet, go};
use crate::world::World;

pub fn file(table: u64) -> String {
    format!("saves/{table}.save")
}

pub fn finished_file(table: u64, game: u32) -> String {
    format!("games/{table}-{game}.save")
}

pub fn read(name: &str, world: &World) -> Result<Save, Flaw> {
    world.shelf.read::<SaveV2>(name)?.open()
}

/// Why a stored game does not open.
pub fn refusal(flaw: Flaw) -> String {
    match flaw {
        Flaw::Missing => say!("site-game-missing").into(),
        flaw => sentence(flaw.of(key!("site-game-file"))),
    }
}

/// The tables and numbers of the finished games, the latest first.
pub fn finished(world: &World) -> Vec<(u64, u32)> {
    let numbers = |name: String| {
        let (table, game) = name.strip_suffix(".save")?.split_once('-')?;
        Some((table.parse().ok()?, game.parse().ok()?))
    };
    let mut games = Vec::from_iter(world.shelf.names("games/").into_iter().filter_map(numbers));
    tiny_sort::stable::sort_by(&mut games, |a, b| b.cmp(a));
    games
}

/// The name of the file with a table's game in progress, or else with its last.
pub fn latest_file(table: u64, world: &World) -> String {
    let last = || finished(world).into_iter().find(|game| game.0 == table);
    match world
        .shelf
        .text(&file(table))
        .is_none()
        .then(last)
        .flatten()
    {
        Some((_, game)) => finished_file(table, game),
        None => file(table),
    }
}

fn under_way(world: &World) -> impl Iterator<Item = Save> {
    let names = world.shelf.names("saves/").into_iter();
    names.filter_map(|name| read(&format!("saves/{name}"), world).ok())
}

/// Whether no game here has been finished, or has gone past its first rounds.
pub fn is_newcomer(world: &World) -> bool {
    const FIRST_ROUNDS: usize = 3;
    let mut games = under_way(world).filter_map(|save| save.table.game);
    finished(world).is_empty() && games.all(|game| game.rounds().len() < FIRST_ROUNDS)
}

/// Those that have had a round. A day's race is found under Today, so that it cannot be discarded.
pub fn unfinished(world: &World) -> Vec<Save> {
    let is_days = |attempt: &Attempt| {
        challenge::find(&attempt.challenge).is_some_and(|it| it.day().is_some())
    };
    let is_listed = |save: &Save| {
        save.table.is_worth_continuing() && !save.notes.attempt.as_ref().is_some_and(is_days)
    };
    under_way(world).filter(is_listed).collect()
}

fn keep(mut save: Save, person: Option<SeatId>, world: &mut World) -> Address {
    let name = &world.shelf.profile().name;
    if let Some(seat) = person.filter(|_| name.as_str() != People::FIRST_NAME) {
        save.table.setup.rename(seat, name.clone());
    }
    world.shelf.write(&file(save.id.0), &SaveV2::from(&save));
    Address::Game(save.id.0)
}

fn new_id(world: &World) -> TableId {
    TableId(world.date.timestamp_micros() as u64)
}

pub fn begin(setup: Setup, seed: Option<Seed>, world: &mut World) -> Address {
    let people = setup.seats_of(&Occupant::Person);
    let is_open = Preset::of(&setup).is_some_and(|preset| preset.open_table);
    let mut save = Save::new(new_id(world), Snapshot::new(setup, seed, None), None);
    save.notes.screen_options.sharing = if is_open {
        Sharing::Open
    } else {
        Sharing::Pass
    };
    keep(
        save,
        people.first().copied().filter(|_| people.len() == 1),
        world,
    )
}

/// Goes on with this person's try at it, or else deals a new one.
pub fn challenge(id: &str, world: &mut World) -> Result<Address, String> {
    let challenge = challenge::find(id).ok_or(say!("site-no-challenge"))?;
    let attempt = Attempt {
        person: world.shelf.playing(),
        challenge: id.into(),
    };
    let begun = under_way(world).find(|save| save.notes.attempt.as_ref() == Some(&attempt));
    let mut table = begun.map_or(new_id(world), |save| save.id);
    if let Some(day) = challenge.day() {
        if day > world.today().day {
            return Err(say!("site-not-yet").into());
        }
        world.record(Outcome::DayRaceBegun {
            day,
            late: world.today().is_late_for(day),
        });
        table = TableId::of_day(&attempt.person, day);
        if world.shelf.profile().diary.on(day).race_result().is_some() {
            return Ok(Address::Review(table.0, 1));
        }
    }
    if world.shelf.text(&file(table.0)).is_some() {
        return Ok(Address::Game(table.0));
    }
    let notes = Notes {
        attempt: Some(attempt),
        ..Notes::default()
    };
    Ok(keep(
        Save {
            notes,
            ..Save::new(table, challenge.table(), None)
        },
        Some(challenge.seat()),
        world,
    ))
}

/// A stored game's kind, its date and its players.
pub fn describe(save: &Save, world: &World) -> (String, String) {
    let setup = &save.table.setup;
    let kind = match Preset::of(setup).filter(|_| save.notes.attempt.is_none()) {
        Some(preset) => preset.name().to_string(),
        None => say!("site-challenge").into(),
    };
    let date = DateTime::from_timestamp_micros(save.id.0 as i64).unwrap_or_default();
    let date = table::daily::Day(date.with_timezone(world.date.offset()).date_naive());
    (
        format!("{kind} · {}", date.name()),
        Phrase::all(seat_names(setup)).to_string(),
    )
}

pub fn sheet(world: &World) -> Sheet {
    let mut items = Vec::new();
    for save in unfinished(world) {
        let ((title, players), table) = (describe(&save, world), save.id.0);
        let round = save
            .table
            .game
            .as_ref()
            .map_or(0, |game| game.rounds().len())
            + 1;
        let button = go(title, Address::Game(table)).hint(say!("site-unfinished", round, players));
        let is_asked = world.news.is_some() && world.discarding == Some(table);
        let discard = match is_asked {
            true => page::set(say!("site-discard-yes"), "discard", table).selected(true),
            false => page::set(say!("site-discard"), "ask", table),
        };
        items.extend([Item::card(button, "wax"), Item::row([discard])]);
    }
    if items.is_empty() {
        items.push(Item::note(say!("site-none-unfinished")));
    }
    Sheet {
        title: say!("site-continue").into(),
        items,
        actions: Vec::new(),
    }
}

fn question(save: &Save, world: &World) -> String {
    let (game, round) = (
        describe(save, world).0,
        save.table
            .game
            .as_ref()
            .map_or(0, |game| game.rounds().len())
            + 1,
    );
    match Outcome::of_giving_up(&save.table, &save.notes) {
        Some(_) => {
            say!("site-discard-rated", game, round)
        }
        None => say!("site-discard-unrated", game, round),
    }
}

pub fn set(name: &str, value: &str, world: &mut World) -> Option<Address> {
    let save = unfinished(world)
        .into_iter()
        .find(|save| save.id.0.to_string() == value)?;
    if name == "ask" {
        world.news = Some((question(&save, world), Tone::Warning));
        world.discarding = Some(save.id.0);
        return None;
    }
    if let Some(loss) = Outcome::of_giving_up(&save.table, &save.notes) {
        world.shelf.change(Change::Record(
            save.notes.person().unwrap_or(world.shelf.playing()),
            loss,
        ));
    }
    world.shelf.remove(&file(save.id.0));
    None
}
