//! A host on virtual time, with its bots, its disk and its links in memory.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use ai::Strength;
use devils_labyrinth::driver::BotClient;
use devils_labyrinth::store::new_save;
use rules::{Game, Order, SeatId, Seed};
use table::host::{BotKind, ClientId, Host, LanOptions, Output, Snapshot};
use table::protocol::{
    Hello, Identity, LinkId, Manage, Message, Name, Occupant, Player, Presence, Request, Source,
    Token,
};
use table::setup::Setup;
use table::stored::{Save, Station};

pub const CODE: &str = "BCFGH";

/// Seats by letter: `p` a person, `g` a guest, `b` a bot; a capital is the Devil.
pub fn setup(seats: &str) -> Setup {
    let player = |letter: char| {
        Player::new(match letter.to_ascii_lowercase() {
            'p' => Occupant::Person,
            'g' => Occupant::Guest,
            _ => Occupant::Bot(Strength::clamped(60)),
        })
    };
    let devil = seats.find(char::is_uppercase).map(|i| SeatId(i as u8));
    Setup::new(seats.chars().map(player).collect(), devil).unwrap()
}

pub fn headless() -> LanOptions {
    LanOptions {
        headless: true,
        ..LanOptions::default()
    }
}

pub fn hello(token: u8, names: &[&str]) -> Hello {
    Hello {
        token: Token([token; 16]),
        names: names.iter().map(|name| Name::new(name)).collect(),
        watch: false,
        password: String::new(),
        code: CODE.into(),
    }
}

pub fn bot_client() -> BotClient {
    BotClient::new(BotKind::Bot(Strength::clamped(60)), Seed::from("pilot"))
}

pub struct Sim {
    pub host: Host,
    pub saved: Save,
    pub closed: bool,
    now: Duration,
    bots: HashMap<ClientId, BotClient>,
    inboxes: HashMap<ClientId, VecDeque<Message>>,
    links: u64,
}

impl Sim {
    pub fn new(setup: Setup, mut lan_options: LanOptions) -> Self {
        lan_options.code = CODE.parse().ok();
        let station = Station {
            public_url: None,
            proxy: None,
            web: "127.0.0.1:1".parse().ok().filter(|_| lan_options.phones),
            bind: "127.0.0.1:1".parse().unwrap(),
            announce: false,
            identity: Identity {
                certificate: vec![1],
                key: vec![2],
            },
        };
        let table = Snapshot::new(setup, Some(Seed::from("sim")), Some(lan_options));

        let mut sim = Self {
            host: Host::new(table.clone()),
            saved: new_save(table, Some(station)),
            closed: false,
            now: Duration::ZERO,
            bots: HashMap::new(),
            inboxes: HashMap::new(),
            links: 0,
        };
        sim.pump();
        sim
    }

    /// A game under way, with a guest in each guest's seat; token 1 has the first.
    pub fn playing(seats: &str, lan_options: LanOptions) -> (Self, Vec<ClientId>) {
        let mut sim = Self::new(setup(seats), lan_options.clone());
        let count = seats.matches(['g', 'G']).count() as u8;
        let guests: Vec<_> = (1..=count).map(|n| sim.join(&hello(n, &[]))).collect();
        if !lan_options.headless {
            for &guest in &guests {
                sim.ask(guest, Request::Ready(true));
            }
            sim.manage(Manage::Start);
        }
        (sim, guests)
    }

    /// Kills the host, and starts it again from the bytes of its save.
    pub fn restart(&mut self) {
        let table = Save::from_bytes(&self.saved.to_bytes()).unwrap().table;
        (self.host, self.now) = (Host::new(table), Duration::ZERO);
        self.bots.clear();
        self.inboxes.clear();
        self.pump();
    }

    pub fn join(&mut self, hello: &Hello) -> ClientId {
        self.join_from(hello, Source::COMPUTER)
    }

    pub fn join_from(&mut self, hello: &Hello, source: Source) -> ClientId {
        self.links += 1;
        self.host.hello(LinkId(self.links), hello, source);
        self.pump();
        ClientId::Guest(LinkId(self.links))
    }

    pub fn drop_link(&mut self, guest: ClientId) {
        if let ClientId::Guest(link) = guest {
            self.host.disconnected(link);
            self.pump();
        }
    }

    pub fn ask(&mut self, client: ClientId, request: Request) {
        self.host.handle(client, request);
        self.pump();
    }

    pub fn manage(&mut self, manage: Manage) {
        self.ask(ClientId::Window, Request::Manage(manage));
    }

    /// Gives an order for the round being planned.
    pub fn order(&mut self, client: ClientId, seat: u8, order: Order) {
        let request = Request::Order {
            game: self.saved.table.number,
            round: self.game().public().turn.round,
            seat: SeatId(seat),
            order,
        };
        self.ask(client, request);
    }

    /// Lets time pass, waking the host only when it has asked to be.
    pub fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while let Some(due) = self.host.next_tick().filter(|&d| d <= end && !self.closed) {
            self.host.tick(due);
            self.pump();
        }
        self.now = end;
        self.host.tick(end);
    }

    pub fn game(&self) -> &Game {
        self.saved.table.game.as_ref().unwrap()
    }

    pub fn rounds(&self) -> usize {
        self.game().rounds().len()
    }

    pub fn presence(&self, seat: usize) -> Presence {
        self.host.lobby().unwrap().presence[seat]
    }

    pub fn inbox(&mut self, client: ClientId) -> &mut VecDeque<Message> {
        self.inboxes.entry(client).or_default()
    }

    /// What the client has been sent since the last call.
    pub fn heard(&mut self, client: ClientId) -> Vec<Message> {
        self.inbox(client).drain(..).collect()
    }

    pub fn last_heard(&mut self, client: ClientId) -> Message {
        self.heard(client).pop().unwrap()
    }

    pub fn pump(&mut self) {
        let mut answers = VecDeque::new();
        loop {
            while let Some(output) = self.host.next_output() {
                answers.extend(self.carry_out(output));
            }
            let Some((bot, request)) = answers.pop_front() else {
                return;
            };
            self.host.handle(bot, request);
        }
    }

    fn carry_out(&mut self, output: Output) -> Option<(ClientId, Request)> {
        match output {
            Output::Send(client, message) => {
                if let Message::Round { public, .. } = &message {
                    let saved = self.rounds() as u32;
                    assert!(
                        public.reveal.round.0 <= saved,
                        "revealed before it was saved"
                    );
                }
                match self.bots.get_mut(&client) {
                    Some(bot) => return Some((client, bot.hear(message)?)),
                    None => self.inbox(client).push_back(message),
                }
            }
            Output::Save => self.saved.table = self.host.snapshot(),
            Output::Deal => {
                let table = self.host.snapshot();
                let seed = table.seed.unwrap_or_else(|| Seed::from("rematch"));
                let maze = ai::choose_maze(&table.setup.maze, &seed).maze;
                self.host.begin(maze, seed);
            }
            Output::StartBot(bot, mind, seed) => {
                drop(self.bots.insert(bot, BotClient::new(mind, seed)))
            }
            Output::Dismiss(client) => drop(self.bots.remove(&client)),
            Output::Close => self.closed = true,
        }
        None
    }
}
