//! The screens, and the only place that builds them.

mod descent;
mod drill;
mod game;
mod home;
mod presenter;
mod records;
mod review;
mod riddle;
mod riddles;
mod saves;
mod setup;
mod today;

use table::descent::{Circle, Stop};
use table::player::scene::KeyNames;
use table::profile::Exercise;

use crate::address::Address;
use crate::page::{Item, Sheet, SiteFrame, Wish};
use crate::world::World;

pub trait Screen {
    fn address(&self) -> Address;

    fn back(&self) -> Option<Address>;

    /// Gives where to go next, if anywhere.
    fn wish(&mut self, wish: Wish, world: &mut World) -> Option<Address>;

    fn frame(&mut self, world: &World) -> SiteFrame;

    /// In how many milliseconds it has something to do.
    fn wake(&self) -> Option<u32>;

    /// Whether another tab has changed the file that it shows.
    fn is_outdated(&self, _world: &World) -> bool {
        false
    }
}

pub enum Opened {
    Screen(Box<dyn Screen>),
    Elsewhere(Address),
}

/// What `assets/web/keys.js` has.
fn keys() -> KeyNames {
    let [swap, mark, rune, peek, hint, study, undo_mark, assist] =
        ["X", "E", "R", "P", "H", "V", "Z", "G"].map(String::from);
    KeyNames {
        swap,
        mark,
        rune,
        peek,
        hint,
        study,
        undo_mark,
        assist,
    }
}

pub fn open(address: Address, world: &mut World) -> Opened {
    let today = world.today().day;
    let opened = match address {
        Address::Today(Some(day)) | Address::DayRiddle(day) if day > today => {
            Err(table::say!("site-not-yet").into())
        }
        Address::Game(table) => game::open(table, world),
        Address::Review(table, game) => review::open(table, game, world),
        Address::Riddle(_) | Address::DayRiddle(_) => riddle::open(address, world),
        Address::Again => match world.exercise.clone() {
            Some((exercise, back)) => drill::open(exercise, back, world),
            None => Ok(Opened::Elsewhere(Address::Today(None))),
        },
        Address::Challenge(ref id) => match Circle::find(id) {
            Some((circle, stop)) if !circle.offers(stop, &world.shelf.profile().stars) => {
                Ok(Opened::Elsewhere(Address::Descent(Some(circle.depth))))
            }
            Some((circle, Stop::Lesson(lesson))) => drill::open(
                Exercise::Lesson(lesson),
                Address::Descent(Some(circle.depth)),
                world,
            ),
            Some((_, Stop::Riddle(_))) => riddle::open(address, world),
            _ => saves::challenge(id, world).map(Opened::Elsewhere),
        },
        _ => Ok(Opened::Screen(Box::new(Menu(address)))),
    };
    opened.unwrap_or_else(|why| Opened::Elsewhere(Address::Damaged(why)))
}

/// A screen with no board. It keeps nothing, so it is always as the files and the date have it.
struct Menu(Address);

impl Screen for Menu {
    fn address(&self) -> Address {
        self.0.clone()
    }

    fn back(&self) -> Option<Address> {
        (self.0 != Address::Home).then_some(Address::Home)
    }

    fn wish(&mut self, wish: Wish, world: &mut World) -> Option<Address> {
        let Wish::Set(name, value) = wish else {
            return None;
        };
        world.news = None;
        match &self.0 {
            Address::AgainstAi | Address::HotSeat => setup::set(&self.0, &name, &value, world),
            Address::Race(setup, seed) => {
                Some(saves::begin((**setup).clone(), Some(seed.clone()), world))
            }
            Address::Continue => saves::set(&name, &value, world),
            Address::Riddles => riddles::set(&name, &value, world),
            Address::Records => records::set(&name, &value, world),
            Address::Today(_) => Some(world.practise(
                Exercise::Retry(world.shelf.profile().todays_chances()),
                self.address(),
            )),
            _ => None,
        }
    }

    fn frame(&mut self, world: &World) -> SiteFrame {
        let mut sheet: Sheet = match &self.0 {
            Address::AgainstAi | Address::HotSeat => setup::sheet(&self.0, world),
            Address::Race(setup, _) => setup::shared(setup),
            Address::Continue => saves::sheet(world),
            Address::Riddles => riddles::sheet(world),
            Address::Records => records::sheet(world),
            Address::Today(day) => today::sheet(day.unwrap_or(world.today().day), world),
            Address::Result(day, entry) => today::shared(*day, entry, world),
            Address::Descent(depth) => descent::sheet(*depth, world),
            Address::Damaged(why) => home::damaged(why),
            _ => home::sheet(world),
        };
        sheet.items.splice(
            ..0,
            world
                .news
                .clone()
                .map(|(news, tone)| Item::Text(news, tone)),
        );
        SiteFrame::Sheet(sheet)
    }

    /// The date may turn, or another tab may play.
    fn wake(&self) -> Option<u32> {
        Some(30_000)
    }
}
