//! The first screen, and the one that a damaged link opens.

use table::descent::Circle;
use table::player::scene::Tone;

use super::saves;
use crate::address::Address;
use crate::page::{Item, Sheet, go};
use crate::world::World;

pub fn sheet(world: &World) -> Sheet {
    let profile = world.shelf.profile();
    let descent =
        Circle::progress(&profile.stars).unwrap_or("Learn by playing, in nine circles".into());
    let today = profile
        .diary
        .nudge(world.today())
        .unwrap_or("A riddle and a race".into());
    let mut choices = vec![
        (
            go("The Descent", Address::Descent(None)).hint(descent),
            "pilgrim",
        ),
        (
            go("Play against AI", Address::AgainstAi).hint("Outrun the Devil"),
            "devil",
        ),
        (go("Today", Address::Today(None)).hint(today), "glyph-moon"),
        (
            go("Riddles", Address::Riddles).hint("Prove the way"),
            "stargazer",
        ),
        (
            go("Hot-seat", Address::HotSeat).hint("Friends at this screen"),
            "gambler",
        ),
        (
            go("Records", Address::Records).hint("Finished games and results"),
            "cartographer",
        ),
    ];
    if !saves::unfinished(world).is_empty() {
        choices.insert(
            0,
            (
                go("Continue", Address::Continue).hint("Your game is as you left it"),
                "wax",
            ),
        );
    }
    choices[0].0.main = true;
    Sheet {
        title: "Devil’s Labyrinth".into(),
        items: choices
            .into_iter()
            .map(|(button, drawing)| Item::card(button, drawing))
            .collect(),
        actions: Vec::new(),
    }
}

pub fn damaged(why: &str) -> Sheet {
    Sheet {
        title: "That opens nothing".into(),
        items: vec![
            Item::Text(why.into(), Tone::Warning),
            Item::Speech(
                "devil-laughing",
                "A dead end already, and you are not even inside.".into(),
            ),
        ],
        actions: vec![go("To the first screen", Address::Home).main()],
    }
}
