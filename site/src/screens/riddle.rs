//! One riddle, kept after every act.

use ai::riddle::Code;
use table::daily::RiddleResult;
use table::descent::{Circle, Stop};
use table::player::{Command, Control, KeyCommand, Motion};
use table::profile::Outcome;
use table::riddle::{self, RiddleScene, RiddleTry, Solved, Work};
use table::say;
use table::stored::{Flaw, RiddleV1};
use table::words::{clock, stars};

use super::{Opened, Screen, keys, riddles};
use crate::address::Address;
use crate::page::{self, Desk, Item, Pad, SiteFrame, Wish, go, share};
use crate::world::World;

/// How often the clock alone is worth a write, in seconds.
const CLOCK_KEPT_EVERY: u32 = 15;
const AT_ONCE: Motion = Motion {
    speed: 1.0,
    reduced: true,
};

struct RiddleScreen {
    address: Address,
    back: Address,
    code: Code,
    title: String,
    /// What the Devil says of it.
    words: Option<String>,
    attempt: RiddleTry,
    file: String,
    /// What that held when it was last read or written here.
    kept: Work,
}

pub fn open(address: Address, world: &mut World) -> Result<Opened, String> {
    let (code, title, words, back) = match &address {
        &Address::DayRiddle(day) => {
            world.record(Outcome::DayRiddleBegun {
                day,
                late: world.today().is_late_for(day),
            });
            (
                day.riddle(),
                day.riddle_title(),
                None,
                Address::Today(Some(day)),
            )
        }
        Address::Challenge(id) if let Some((circle, Stop::Riddle(set))) = Circle::find(id) => (
            set.code,
            set.name().into(),
            Some(set.words().into()),
            Address::Descent(Some(circle.depth)),
        ),
        &Address::Riddle(code) => (code, riddle::name(code), None, Address::Riddles),
        _ => return Ok(Opened::Elsewhere(Address::Riddles)),
    };
    let file = format!("{}{code}.riddle", riddles::folder(world));
    let kept = stored(&file, code, world).unwrap_or_else(|_| {
        world.shelf.set_aside(&file);
        Work::default()
    });
    let mut attempt = RiddleTry::new(code, kept.clone());
    attempt.touch = true;
    attempt.tick(world.now, AT_ONCE);
    Ok(Opened::Screen(Box::new(RiddleScreen {
        address,
        back,
        code,
        title,
        words,
        attempt,
        file,
        kept,
    })))
}

fn stored(file: &str, code: Code, world: &World) -> Result<Work, Flaw> {
    match world.shelf.read::<RiddleV1>(file) {
        Err(Flaw::Missing) => Ok(Work::default()),
        read => read?.open(code),
    }
}

impl RiddleScreen {
    fn keep(&mut self, slack: u32, world: &mut World) {
        let work = self.attempt.work();
        if let Some(Solved {
            code,
            stars,
            seconds,
            ..
        }) = self.attempt.solved()
        {
            for outcome in
                Outcome::of_riddle(code, RiddleResult { stars, seconds }, world.today().day)
            {
                world.record(outcome);
            }
            world.shelf.remove(&self.file);
            self.kept = Work::default();
        } else if work.differs_from(&self.kept)
            || (self.kept != Work::default()
                && work.seconds > self.kept.seconds.saturating_add(slack))
        {
            world
                .shelf
                .write(&self.file, &RiddleV1::new(self.code, &work));
            self.kept = work;
        }
    }

    fn pad(&self, scene: &RiddleScene) -> Pad {
        let [pencil, undo_mark, undo, hint] = scene.tools.clone();
        let tracks = (!scene.board.tracks.is_empty()).then(|| {
            Control::key(say!("site-riddle-track"), KeyCommand::Study)
                .hint(say!("site-riddle-track-hint"))
        });
        let tools = [pencil, undo_mark].into_iter().chain(tracks).chain([hint]);
        Pad {
            tools: tools.map(|tool| tool.map(Wish::Play)).collect(),
            undo: Control {
                label: say!("site-riddle-undo").into(),
                ..undo.map(Wish::Play)
            },
            walk: page::set(say!("site-riddle-walk"), "walk", "")
                .main()
                .enabled(scene.may_walk),
        }
    }
}

impl Screen for RiddleScreen {
    fn address(&self) -> Address {
        self.address.clone()
    }

    fn back(&self) -> Option<Address> {
        Some(self.back.clone())
    }

    fn wish(&mut self, wish: Wish, world: &mut World) -> Option<Address> {
        let is_away = wish == Wish::Away;
        self.attempt.tick(world.now, AT_ONCE);
        match (wish, self.attempt.solved()) {
            (Wish::Set(..), Some(_)) => {
                return Code::new(self.code.grade(), self.code.size(), &world.fresh_seed())
                    .ok()
                    .map(Address::Riddle);
            }
            (Wish::Set(..), None) => self.attempt.walk(),
            (Wish::Play(command), _) => _ = self.attempt.command(command),
            _ => {}
        }
        // The first ends a walk, and the second brings the maze out.
        (0..2).for_each(|_| self.attempt.tick(world.now, AT_ONCE));
        self.attempt.take_cues();
        self.keep(if is_away { 0 } else { CLOCK_KEPT_EVERY }, world);
        if is_away {
            self.attempt.look_away();
        }
        None
    }

    fn frame(&mut self, world: &World) -> SiteFrame {
        let (scene, link) = (
            self.attempt.scene(&keys()),
            world.link(&Address::Riddle(self.code)),
        );
        let (mut actions, mut items) = (Vec::new(), Vec::new());
        if let Some(solved) = scene.solved {
            actions.push(match self.back {
                Address::Riddles => page::set(say!("site-riddle-next"), "next", "").main(),
                _ => go(say!("site-riddle-continue"), self.back.clone()).main(),
            });
            actions.push(share(say!("site-riddle-share"), link));
            items.push(Item::Heading(say!(
                "site-solved-in",
                stars = stars(solved.stars),
                time = clock(solved.seconds)
            )));
            let times = world
                .shelf
                .profile()
                .riddle_times(self.code)
                .filter(|_| solved.stars > 0);
            items.extend(
                times
                    .and_then(|times| times.after(solved.seconds))
                    .map(Item::text),
            );
        } else if scene.dark {
            actions.push(
                Control::new(
                    say!("site-riddle-relight"),
                    Wish::Play(Command::Key(KeyCommand::Confirm)),
                )
                .main(),
            );
        } else {
            actions.push(share(say!("site-riddle-share"), link));
        }
        let hint = scene
            .hint
            .as_ref()
            .map(|hint| say!("site-labelled", label = &hint.title, words = &hint.words));
        let is_thinking = scene.solved.is_none() && !scene.dark;
        SiteFrame::Desk(Box::new(Desk {
            title: self.title.clone(),
            subtitle: format!(
                "{} · {} · {}",
                stars(scene.stars),
                say!("site-candles", count = scene.candles),
                clock(scene.seconds)
            ),
            names: vec![say!("name-you").into()],
            sight: None,
            notice: hint.or(self.words.clone().filter(|_| is_thinking)),
            pad: is_thinking.then(|| self.pad(&scene)),
            actions,
            items,
            rules: scene.rules.iter().map(|rule| rule.to_string()).collect(),
            clicks: Some(scene.clicks),
            caption: scene.caption,
            board: scene.board,
        }))
    }

    fn wake(&self) -> Option<u32> {
        self.attempt.solved().is_none().then_some(1000)
    }

    fn is_outdated(&self, world: &World) -> bool {
        let is_changed = |work: Work| work.differs_from(&self.kept);
        self.attempt.solved().is_none()
            && stored(&self.file, self.code, world).is_ok_and(is_changed)
    }
}
