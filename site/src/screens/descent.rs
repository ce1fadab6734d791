//! One circle of the Descent, and the way to the others.

use table::descent::{Circle, Stop};
use table::say;
use table::words::stars;

use crate::address::Address;
use crate::page::{Item, Sheet, go};
use crate::world::World;

pub fn sheet(depth: Option<usize>, world: &World) -> Sheet {
    let earned = &world.shelf.profile().stars;
    let circle = depth
        .and_then(|depth| Circle::all().get(depth))
        .unwrap_or(Circle::reached(earned));
    let stop = |stop: Stop| Item::Card {
        button: go(stop.name(), Address::Challenge(stop.id()))
            .hint(stop.blurb())
            .enabled(circle.offers(stop, earned)),
        drawing: None,
        mark: stars(stop.earned(earned)),
    };
    let mut items = vec![
        Item::Heading(circle.title()),
        Item::Speech("devil", circle.words(earned).into()),
    ];
    items.extend(circle.challenges().map(stop));
    items.push(Item::Heading(say!("site-circles").into()));
    items.extend(Circle::all().iter().map(|other| {
        Item::Card {
            button: go(other.title(), Address::Descent(Some(other.depth)))
                .hint(other.teaches())
                .selected(other.depth == circle.depth),
            drawing: (!other.is_open(earned)).then_some("badge-lock"),
            mark: format!("★ {}/{}", other.earned(earned), other.worth()),
        }
    }));
    let onward = circle
        .onward(earned)
        .map(|next| go(next.invitation(earned), Address::Challenge(next.id())).main());
    Sheet {
        title: say!("site-descent").into(),
        items,
        actions: Vec::from_iter(onward),
    }
}
