//! A lesson, or mistakes that are tried again.

use table::drill::Drill;
use table::player::Leave;
use table::profile::Exercise;

use super::presenter::Presenter;
use super::{Opened, Screen, home};
use crate::address::Address;
use crate::page::{SiteFrame, Wish};
use crate::world::World;

struct DrillScreen {
    drill: Drill,
    presenter: Presenter,
    back: Address,
}

pub fn open(exercise: Exercise, back: Address, world: &mut World) -> Result<Opened, String> {
    let Some(drill) = Drill::new(exercise, world.now) else {
        return Ok(Opened::Elsewhere(back));
    };
    let mut screen = DrillScreen {
        drill,
        presenter: Presenter::default(),
        back,
    };
    screen.wish(Wish::Tick, world);
    Ok(Opened::Screen(Box::new(screen)))
}

impl Screen for DrillScreen {
    fn address(&self) -> Address {
        self.drill.lesson().map_or(Address::Again, |lesson| {
            Address::Challenge(lesson.id.clone())
        })
    }

    fn back(&self) -> Option<Address> {
        Some(self.back.clone())
    }

    fn wish(&mut self, wish: Wish, world: &mut World) -> Option<Address> {
        if let Wish::Play(command) = wish
            && self.drill.client.command(command, world.now) == Some(Leave::Table)
        {
            return self.back();
        }
        // The coach speaks once the round has been played out.
        for _ in 0..2 {
            self.drill
                .tick(world.now)
                .into_iter()
                .for_each(|outcome| world.record(outcome));
            self.presenter.catch_up(&mut self.drill.client, world.now);
        }
        None
    }

    fn frame(&mut self, world: &World) -> SiteFrame {
        let frame = self.presenter.frame(&self.drill.client, world.now);
        frame.map_or_else(
            || SiteFrame::Sheet(home::sheet(world)),
            |frame| SiteFrame::Game(frame.into()),
        )
    }

    fn wake(&self) -> Option<u32> {
        None
    }
}
