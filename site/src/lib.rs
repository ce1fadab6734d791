//! The game with no server: every screen of the site, as data for the page to paint.
//!
//! It runs as WebAssembly in a worker, which calls [`Site::step`] inside one transaction of the
//! browser's database, stores what that gives, and then calls [`Site::show`]. So a round is stored
//! before it is seen, and two tabs never write over each other.

mod address;
#[cfg(target_arch = "wasm32")]
mod exports;
mod lineage;
mod page;
mod screens;
mod shelf;
#[cfg(test)]
mod tests;
mod world;

use std::collections::BTreeMap;

use chrono::{DateTime, FixedOffset};
use serde::Deserialize;
use table::language::Language;

use address::Address;
pub use page::{Reply, Wish};
use screens::{Opened, Screen};
pub use shelf::Failure;
use world::World;

/// Everything that the worker knows and the site does not.
#[derive(Deserialize)]
pub struct Call {
    /// Every stored file, the first time and whenever another tab has written.
    pub stored: Option<BTreeMap<String, String>>,
    /// Seconds on a steady clock.
    pub now: f64,
    pub date: DateTime<FixedOffset>,
    pub entropy: [u8; 16],
    /// The page's own address, which links begin with.
    pub base: String,
    pub wish: Wish,
    /// The tag of the page's language.
    #[serde(default)]
    pub language: String,
    /// That language's messages, when they have just been fetched.
    pub source: Option<String>,
}

#[derive(Default)]
pub struct Site {
    world: World,
    screen: Option<Box<dyn Screen>>,
    language: Language,
}

impl Site {
    /// Carries out a wish, and gives the files to write, or with `None` to remove.
    pub fn step(&mut self, call: Call) -> BTreeMap<String, Option<String>> {
        let Call { stored, wish, .. } = call;
        let language = Language::find(&call.language).unwrap_or_default();
        if let Some(source) = call.source {
            language.provide(source);
        }
        self.language = language;
        let _speaking = self.language.speak();
        let world = &mut self.world;
        world.begin(call.now, call.date, call.entropy, call.base);
        stored
            .into_iter()
            .for_each(|files| world.shelf.reload(files));
        let next = match (wish, &mut self.screen) {
            (Wish::Go(text), _) => Some(text.parse().unwrap_or_else(Address::Damaged)),
            (_, None) => Some(Address::Home),
            // The wish was made of a game or a riddle that another tab has since moved on.
            (_, Some(screen)) if screen.is_outdated(world) => Some(screen.address()),
            (wish, Some(screen)) => screen.wish(wish, world),
        };
        if let Some(address) = next {
            self.open(address);
        }
        self.world.shelf.writes(&self.world.fresh_seed())
    }

    fn open(&mut self, mut address: Address) {
        let world = &mut self.world;
        world.news = None;
        if self.screen.iter().any(|old| old.address() != address) {
            world.shelf.dismiss_news();
        }
        if let Some(mut old) = self.screen.take().filter(|old| !old.is_outdated(world)) {
            old.wish(Wish::Away, world);
        }
        while self.screen.is_none() {
            match screens::open(address.clone(), world) {
                Opened::Screen(screen) => self.screen = Some(screen),
                Opened::Elsewhere(next) => address = next,
            }
        }
    }

    /// What to paint, once the files of the last step have been written or have failed to be.
    pub fn show(&mut self, failure: Option<Failure>) -> Option<Reply> {
        let _speaking = self.language.speak();
        let (world, screen) = (&mut self.world, self.screen.as_mut()?);
        world.shelf.settle(failure);
        Some(Reply {
            frame: screen.frame(world),
            address: screen.address().to_string(),
            back: screen.back().map(|back| back.to_string()),
            trouble: world.shelf.trouble(),
            deed: world.deed.take(),
            wake: screen.wake().into_iter().chain(world.shelf.retry()).min(),
        })
    }
}
