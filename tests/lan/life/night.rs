//! A table and the people round it, who do only what their screens let them.

use rules::MazeSource;
use table::host::{ClientId, LanOptions};
use table::player::{Command, Control};
use table::protocol::{Device, Farewell, Hello, Lobby, Message, Refusal, Request, Source, Token};

use super::screen::Screen;
use crate::sim::{Sim, hello, setup};

/// The person at the hosting computer, where there is one.
pub const HOST: usize = 0;
/// Two of them have the same name.
const NAMES: [&str; 8] = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Ann"];

pub struct Person {
    pub screen: Screen,
    pub hello: Hello,
    pub source: Source,
    pub link: Option<ClientId>,
    /// The latest that it was told.
    pub lobby: Option<Lobby>,
    pub away_since: u64,
}

pub struct Night {
    pub sim: Sim,
    pub options: LanOptions,
    pub people: Vec<Person>,
    pub seconds: u64,
    tokens: u64,
}

impl Night {
    /// Of the guests at a table with phones, the last two have computers.
    pub fn new(seats: &str, options: LanOptions) -> Self {
        let mut setup = setup(seats);
        setup.rules.round_limit = "2".parse().ok();
        if let MazeSource::Generated(recipe) = &mut setup.maze {
            recipe.size = "4x4".parse().unwrap();
        }
        let mut night = Self {
            sim: Sim::new(setup, options.clone()),
            people: Vec::new(),
            options,
            seconds: 0,
            tokens: 0,
        };
        for (index, name) in ["Host"].into_iter().chain(NAMES).enumerate() {
            let browser = night.options.phones && (1..=6).contains(&index);
            night.people.push(Person {
                screen: Screen::window(true),
                hello: hello(0, &[name]),
                source: Source {
                    device: Device(index as u128),
                    local: true,
                    browser,
                },
                link: None,
                lobby: None,
                away_since: 0,
            });
            night.forget(index);
        }
        night.open_window();
        night
    }

    fn open_window(&mut self) {
        let host = &mut self.people[HOST];
        host.screen = Screen::window(true);
        host.link = (!self.options.headless).then_some(ClientId::Window);
        self.deliver();
    }

    pub fn table(&self) -> Lobby {
        self.sim.host.lobby().unwrap()
    }

    pub fn token(&self, who: usize) -> Token {
        self.people[who].hello.token
    }

    /// Her device loses all that it knew.
    pub fn forget(&mut self, who: usize) {
        self.tokens += 1;
        let person = &mut self.people[who];
        person.hello.token = Token(u128::from(self.tokens).to_le_bytes());
        person.screen = match person.source.browser {
            true => Screen::Phone(Box::default()),
            false => Screen::window(false),
        };
    }

    pub fn arrive(&mut self, who: usize, watch: bool) {
        let person = &mut self.people[who];
        if who == HOST || person.link.is_some() {
            return;
        }
        match &mut person.screen {
            Screen::Phone(phone) => phone.reconnect(),
            window => *window = Screen::window(false),
        }
        person.hello.watch = watch;
        person.link = Some(self.sim.join_from(&person.hello, person.source));
        self.deliver();
    }

    pub fn sleep(&mut self, who: usize) {
        if let Some(link) = self.unlink(who) {
            self.sim.drop_link(link);
            self.deliver();
        }
    }

    fn unlink(&mut self, who: usize) -> Option<ClientId> {
        let person = &mut self.people[who];
        let link = person.link.take_if(|_| who != HOST)?;
        (person.away_since, person.lobby) = (self.seconds, None);
        Some(link)
    }

    pub fn wait(&mut self, seconds: u64) {
        self.seconds += seconds;
        self.sim.wait(seconds);
        self.deliver();
    }

    /// Kills the host and resumes it. Those who were there try again by themselves.
    pub fn restart(&mut self) {
        let awake =
            Vec::from_iter((0..self.people.len()).filter(|&who| self.unlink(who).is_some()));
        self.sim.restart();
        self.open_window();
        for who in awake {
            self.arrive(who, self.people[who].hello.watch);
        }
    }

    /// A hosting player has a form for this, where a guest has "Sit here".
    pub fn change_the_table_to_have_no_devil(&mut self) {
        let mut setup = self.sim.host.snapshot().setup;
        setup.reseat(setup.players().to_vec(), None).unwrap();
        self.sim.host.arrange(setup, None, self.options.clone());
        self.sim.pump();
        self.deliver();
    }

    pub fn controls(&self, who: usize) -> Vec<Control> {
        let person = &self.people[who];
        let controls = person
            .link
            .map(|_| person.screen.controls(self.seconds as f64));
        controls.unwrap_or_default()
    }

    /// Presses a button, which the host must not refuse. It takes a second, or it would be a flood.
    pub fn press(&mut self, who: usize, command: &Command) {
        let person = &mut self.people[who];
        let link = person.link.unwrap();
        for request in person.screen.press(command.clone(), self.seconds as f64) {
            self.sim.ask(link, request);
        }
        let refusals = self.deliver();
        assert_eq!(
            refusals,
            [],
            "{command:?} was offered to {who}, and refused"
        );
        self.wait(1);
    }

    /// Sends a request that no button need have offered.
    pub fn ask(&mut self, who: usize, request: Request) {
        self.people[who]
            .link
            .inspect(|&link| self.sim.ask(link, request));
        self.deliver();
    }

    /// Brings every screen up to date, and returns what the host has refused.
    fn deliver(&mut self) -> Vec<Refusal> {
        let mut refusals = Vec::new();
        let has_news = |night: &mut Self, who: usize| {
            night.people[who]
                .link
                .and_then(|link| Some((who, link, night.sim.inbox(link).pop_front()?)))
        };
        while let Some((who, link, message)) =
            (0..self.people.len()).find_map(|who| has_news(self, who))
        {
            match &message {
                Message::Lobby(lobby) => self.people[who].lobby = Some((**lobby).clone()),
                Message::Refused(refusal) => refusals.push(*refusal),
                Message::Farewell(cause) => {
                    self.unlink(who);
                    if matches!(cause, Farewell::Kicked | Farewell::Left) {
                        self.forget(who);
                    }
                    continue;
                }
                _ => {}
            }
            for request in self.people[who].screen.hear(message, self.seconds as f64) {
                self.sim.ask(link, request);
            }
        }
        self.sim.heard(ClientId::Window);
        refusals
    }
}
