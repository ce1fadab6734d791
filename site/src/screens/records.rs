//! A person's form and finished games, and the file that carries their profile elsewhere.

use table::language::Phrase;
use table::player::scene::Tone;
use table::player::seat_names;
use table::profile::{Change, People, PersonId};
use table::protocol::Name;
use table::stored::{Flaw, ProfileV1, unpack_text};
use table::{key, say};

use super::saves;
use crate::address::Address;
use crate::page::{self, Deed, Item, Sheet, go};
use crate::shelf::text_of;
use crate::world::World;

/// The finished games that are listed.
const LATEST: usize = 30;

pub fn sheet(world: &World) -> Sheet {
    let (people, profile) = (world.shelf.people(), world.shelf.profile());
    let form = profile.form(world.today());
    let mut items = vec![Item::Figures(form.figures)];
    if let Some(weakness) = form.weakness {
        let practise = Item::row([page::set(weakness.offer, "practise", "").main()]);
        items.extend([
            Item::Heading(say!("site-weakness").into()),
            Item::text(weakness.title),
            Item::note(weakness.cure),
            practise,
        ]);
    }
    items.push(Item::Heading(say!("site-profile").into()));
    if people.profiles.len() > 1 {
        let all = people
            .profiles
            .iter()
            .map(|(id, profile)| (id, People::shown(&profile.name).to_string()));
        items.push(Item::choice(
            "person",
            say!("site-who-plays"),
            &&people.playing,
            all,
        ));
    }
    items.extend([
        Item::Field {
            name: "name".into(),
            label: say!("site-your-name").into(),
            value: People::shown(&profile.name).to_string(),
            button: None,
        },
        Item::row([page::set(say!("site-export"), "export", "").hint(say!("site-export-hint"))]),
        Item::File {
            name: "import",
            label: say!("site-import").into(),
        },
        Item::note(say!("site-storage-note")),
    ]);
    let games = Vec::from_iter(
        saves::finished(world)
            .into_iter()
            .take(LATEST)
            .filter_map(|game| finished(game, world)),
    );
    items.extend(
        games
            .first()
            .map(|_| Item::Heading(say!("site-finished-games").into())),
    );
    items.extend(games);
    Sheet {
        title: say!("site-records").into(),
        items,
        actions: Vec::new(),
    }
}

fn finished((table, game): (u64, u32), world: &World) -> Option<Item> {
    let save = saves::read(&saves::finished_file(table, game), world).ok()?;
    let (ending, names) = (
        save.table.game.as_ref()?.ending()?,
        seat_names(&save.table.setup),
    );
    let (winners, round) = (
        ending.winners.iter().map(|seat| &names[seat.index()]),
        ending.round,
    );
    let verdict = match ending.winners.is_empty() {
        true => say!("site-nobody-won", round),
        false => say!("site-won", who = Phrase::all(winners), round),
    };
    Some(Item::line(
        go(
            saves::describe(&save, world).0,
            Address::Review(table, game),
        )
        .hint(verdict),
    ))
}

pub fn set(name: &str, value: &str, world: &mut World) -> Option<Address> {
    let profile = world.shelf.profile();
    match name {
        "practise" => {
            return Some(world.practise(
                profile.form(world.today()).weakness?.exercise,
                Address::Records,
            ));
        }
        "person" => _ = world.shelf.change(Change::Choose(PersonId(value.into()))),
        // Left as it was shown, the first person's name would be stored in this language.
        "name" if value == People::shown(&profile.name).to_string() => {}
        "name" => rename(Name::new(value), world),
        "export" => {
            world.deed = Some(Deed::Download {
                name: format!("{}.profile", profile.name),
                text: text_of(&ProfileV1::from(profile)),
            })
        }
        "import" => {
            world.news = Some(match import(value, world) {
                Ok(news) => (news, Tone::News),
                Err(flaw) => (
                    say!("site-not-imported", flaw = flaw.of(key!("site-the-file"))),
                    Tone::Warning,
                ),
            });
        }
        _ => {}
    }
    None
}

fn rename(name: Name, world: &mut World) {
    let (playing, name) = (
        world.shelf.playing(),
        if name.as_str().is_empty() {
            Name::new(People::FIRST_NAME)
        } else {
            name
        },
    );
    if world
        .shelf
        .people()
        .named(&name)
        .is_some_and(|other| other != playing)
    {
        world.news = Some((
            say!("site-name-taken", name = People::shown(&name)),
            Tone::Warning,
        ));
    }
    world.shelf.change(Change::Rename(playing, name));
}

/// The person of the file's name is added or added to, and is then playing.
fn import(text: &str, world: &mut World) -> Result<String, Flaw> {
    let profile = unpack_text::<ProfileV1>(text)?.open()?;
    let name = profile.name.clone();
    let id = world
        .shelf
        .people()
        .named(&name)
        .unwrap_or(PersonId(world.fresh_seed().to_string()));
    let is_news = world.shelf.change(Change::Add(id.clone(), profile.into()));
    world.shelf.change(Change::Choose(id));
    let name = People::shown(&name);
    Ok(match is_news {
        true => say!("site-imported", name),
        false => say!("site-imported-nothing-new", name),
    })
}
