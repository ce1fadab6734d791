//! The first screen, and the one that a damaged link opens.

use table::descent::Circle;
use table::player::scene::Tone;
use table::say;

use super::saves;
use crate::address::Address;
use crate::page::{Item, Sheet, go};
use crate::world::World;

pub fn sheet(world: &World) -> Sheet {
    let profile = world.shelf.profile();
    let descent = Circle::progress(&profile.stars).unwrap_or(say!("site-descent-hint").into());
    let today = profile
        .diary
        .nudge(world.today())
        .unwrap_or(say!("site-today-hint").into());
    let mut choices = vec![
        (
            go(say!("site-descent"), Address::Descent(None)).hint(descent),
            "pilgrim",
        ),
        (
            go(say!("site-against-ai"), Address::AgainstAi).hint(say!("site-against-ai-hint")),
            "devil",
        ),
        (
            go(say!("site-today"), Address::Today(None)).hint(today),
            "glyph-moon",
        ),
        (
            go(say!("site-riddles"), Address::Riddles).hint(say!("site-riddles-hint")),
            "stargazer",
        ),
        (
            go(say!("site-hot-seat"), Address::HotSeat).hint(say!("site-hot-seat-hint")),
            "gambler",
        ),
        (
            go(say!("site-records"), Address::Records).hint(say!("site-records-hint")),
            "cartographer",
        ),
    ];
    if !saves::unfinished(world).is_empty() {
        choices.insert(
            0,
            (
                go(say!("site-continue"), Address::Continue).hint(say!("site-continue-hint")),
                "wax",
            ),
        );
    }
    choices[0].0.main = true;
    Sheet {
        title: say!("site-title").into(),
        items: choices
            .into_iter()
            .map(|(button, drawing)| Item::card(button, drawing))
            .collect(),
        actions: Vec::new(),
    }
}

pub fn damaged(why: &str) -> Sheet {
    Sheet {
        title: say!("site-dead-end").into(),
        items: vec![
            Item::Text(why.into(), Tone::Warning),
            Item::Speech("devil-laughing", say!("site-dead-end-devil").into()),
        ],
        actions: vec![go(say!("site-go-home"), Address::Home).main()],
    }
}
