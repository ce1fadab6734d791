//! Random evenings on virtual time. Whatever happens, nothing is lost unasked, nobody has a power
//! that they were not given, and those who are there can reach another game.

mod cases;
mod ledger;
mod night;
mod screen;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rules::SeatId;
use table::host::LanOptions;
use table::player::{Command, Control};
use table::protocol::{Manage, Name, Request, TableKind, TableStage};

use ledger::{Cause, Ledger};
use night::{HOST, Night};

#[derive(Clone, Debug)]
enum Event {
    Arrive(usize),
    Watch(usize),
    Sleep(usize),
    /// Her browser forgets everything, or she changes computer.
    Forget(usize),
    /// Her program is closed.
    StepOut(usize),
    /// One of those who are there presses one of her buttons, and perhaps confirms.
    Press(Index, Index, bool),
    /// She asks for a power, whether or not she is offered it.
    Usurp(usize, Manage),
    /// Everyone who is there does what leads on.
    GoOn,
    Wait(u64),
    Restart,
}

fn event() -> impl Strategy<Value = Event> {
    let guest = || 1..=8_usize;
    let powers = vec![
        Manage::NewEvening,
        Manage::Match(false),
        Manage::Match(true),
        Manage::ReopenLobby,
        Manage::Pause(true),
        Manage::Kick("Bob".to_owned().into()),
        Manage::Remove(SeatId(0)),
        Manage::Give(SeatId(0), "Gus".to_owned().into()),
    ];
    prop_oneof![
        7 => guest().prop_map(Event::Arrive),
        1 => guest().prop_map(Event::Watch),
        4 => guest().prop_map(Event::Sleep),
        1 => guest().prop_map(Event::Forget),
        1 => guest().prop_map(Event::StepOut),
        8 => any::<(Index, Index, bool)>().prop_map(|(who, what, sure)| Event::Press(who, what, sure)),
        1 => (guest(), select(powers)).prop_map(|(who, power)| Event::Usurp(who, power)),
        8 => Just(Event::GoOn),
        3 => select(vec![30, 61, 290, 601, 1801]).prop_map(Event::Wait),
        1 => Just(Event::Restart),
    ]
}

/// The seats, whether it is headless, and whether it serves the page.
const TABLES: [(&str, bool, bool); 9] = [
    ("gggggG", true, true),
    ("ggG", true, true),
    ("ggB", true, true),
    ("gggggG", false, true),
    ("gG", false, true),
    ("pggG", false, true),
    ("pgG", false, false),
    ("ggB", true, false),
    ("gg", true, false),
];

struct Trial {
    night: Night,
    ledger: Ledger,
}

impl Trial {
    fn check(&mut self, cause: Cause) {
        self.ledger.check(&self.night, &cause);
    }

    fn present(&self) -> Vec<usize> {
        let everyone = 0..self.night.people.len();
        everyone
            .filter(|&who| self.night.people[who].link.is_some())
            .collect()
    }

    fn happen(&mut self, event: Event) {
        let (present, night) = (self.present(), &mut self.night);
        let mut cause = Cause::Other;
        match event {
            Event::Arrive(who) | Event::Watch(who) => {
                night.arrive(who, matches!(event, Event::Watch(_)));
                cause = Cause::Arrival(who);
            }
            Event::Sleep(who) => night.sleep(who),
            Event::Forget(who) => {
                night.sleep(who);
                night.forget(who);
                self.check(Cause::Other);
                return self.happen(Event::Arrive(who));
            }
            Event::StepOut(who) if !night.people[who].source.browser => {
                night.ask(who, Request::StepOut);
                night.sleep(who);
                cause = Cause::Confirmed(who, Request::StepOut);
            }
            Event::Press(who, what, sure) if !present.is_empty() => {
                let who = *who.get(&present);
                let controls = night.controls(who);
                if !controls.is_empty() {
                    let control = what.get(&controls).clone();
                    self.press(who, &control);
                    let controls = self.night.controls(who).into_iter();
                    let mut asks =
                        controls.filter(|c| sure && is_question(c) && c.command == control.command);
                    asks.next().inspect(|again| self.press(who, again));
                }
            }
            Event::Usurp(who, power) if night.people[who].lobby.iter().any(|l| !l.manages) => {
                let before = night.table();
                night.ask(who, Request::Manage(power));
                assert_eq!(night.table(), before, "{who} used a power");
            }
            Event::GoOn => _ = self.go_on(&present),
            Event::Wait(seconds) => night.wait(seconds),
            Event::Restart => night.restart(),
            Event::StepOut(_) | Event::Press(..) | Event::Usurp(..) => {}
        }
        self.check(cause);
    }

    fn press(&mut self, who: usize, control: &Control) {
        self.night.press(who, &control.command);
        self.check(match &control.command {
            Command::Ask(request) if is_question(control) => Cause::Confirmed(who, request.clone()),
            _ => Cause::Other,
        });
    }

    /// Each of them presses the first button that leads to a game, and none that loses anything.
    /// Says whether there was any.
    fn go_on(&mut self, people: &[usize]) -> bool {
        let mut pressed = false;
        for &who in people {
            let table = self.night.table();
            let leads_on = |control: &&Control| match &control.command {
                Command::Seal => true,
                Command::Rematch => who != HOST || !table.rematch_called,
                Command::Ask(Request::Sit(seat)) => {
                    !table.has_mortal() && table.rules.seats.devil() != Some(*seat)
                }
                Command::Ask(Request::Ready(true)) => true,
                Command::Ask(Request::Manage(power)) => {
                    matches!(
                        power,
                        Manage::Start | Manage::Pause(false) | Manage::StandIn(_)
                    )
                }
                _ => false,
            };
            if let Some(control) = self.night.controls(who).iter().find(leads_on) {
                self.press(who, control);
                if control.command == Command::Seal
                    && self
                        .night
                        .controls(who)
                        .iter()
                        .any(|c| c.label == "Stand still" || c.label == "Seal" && c.selected)
                {
                    self.press(who, control);
                }
                pressed = true;
            }
        }
        pressed
    }

    /// Nobody wakes and no spectator helps. Nor does the television, once the evening has begun.
    fn reach_another_game(&mut self) {
        let start = self.night.table();
        let is_seated =
            |night: &Night, who: usize| night.people[who].lobby.iter().any(|l| !l.yours.is_empty());
        let mut seated = self.present();
        seated.retain(|&who| is_seated(&self.night, who));
        if seated.is_empty() {
            return;
        }
        let host_helps = start.kind != TableKind::Television || start.game.0 == 0 || start.paused;
        let awake = |name: &Name| {
            seated.iter().any(|&who| {
                self.night.people[who]
                    .lobby
                    .iter()
                    .any(|l| l.own_name.as_ref() == Some(name))
            })
        };
        let longest = match start.evening.running_match() {
            _ if start.paused => 32 * 60,
            // Newcomers wait until the seats of a match's sleeping players have lapsed.
            Some(running) if !running.points.0.iter().any(|(name, _)| awake(name)) => 22 * 60,
            _ => 2 * 60,
        };
        let mut waited = 0;
        for _ in 0..200 {
            let table = self.night.table();
            if table.game.0 > start.game.0 {
                assert!(seated.iter().all(|&who| is_seated(&self.night, who)));
                return;
            }
            if table.stage == TableStage::Lobby && !table.leaves_seats_out() {
                // With no phones, the first game waits until every guest has come.
                (1..=8).for_each(|who| self.happen(Event::Arrive(who)));
            }
            if table.in_lobby() && !table.has_mortal() && seated.contains(&HOST) {
                self.night.change_the_table_to_have_no_devil();
            }
            let mut people = self.present();
            people.retain(|&who| match who {
                HOST => host_helps,
                _ => self.night.people[who]
                    .lobby
                    .iter()
                    .any(|l| l.own_readiness().is_some()),
            });
            if !self.go_on(&people) {
                waited += 60;
                assert!(waited <= longest, "the table is stuck: {table:#?}");
                self.happen(Event::Wait(60));
            }
        }
        panic!(
            "the buttons lead round in a circle: {:#?}",
            self.night.table()
        );
    }
}

fn is_question(control: &Control) -> bool {
    control.label == "Are you sure?"
}

/// `DEVILS_LABYRINTH_EVENINGS` sets how many are tried.
#[test]
fn no_evening_sticks_loses_anything_or_hands_out_powers() {
    let cases =
        std::env::var("DEVILS_LABYRINTH_EVENINGS").map_or(250, |count| count.parse().unwrap());
    let mut runner = TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(26660),
        failure_persistence: None,
        ..Config::default()
    });
    let evening = (
        select(&TABLES[..]),
        any::<(bool, bool)>(),
        prop::collection::vec(event(), 1..80),
    );
    let outcome = runner.run(
        &evening,
        |((seats, headless, phones), (timed, in_match), events)| {
            let timer = "20".parse().ok().filter(|_| timed);
            let night = Night::new(
                seats,
                LanOptions {
                    headless,
                    phones,
                    timer,
                    ..LanOptions::default()
                },
            );
            let mut trial = Trial {
                night,
                ledger: Ledger::default(),
            };
            if in_match {
                trial.night.sim.manage(Manage::Match(true));
                trial.night.wait(0);
            }
            events.into_iter().for_each(|event| trial.happen(event));
            trial.reach_another_game();
            Ok(())
        },
    );
    outcome.unwrap();
}
