//! A phone at a real host with no socket, and what a browser might send it. The fuzzer uses it too.

use std::time::Duration;

use rules::Direction::{East, South};
use rules::{Layout, Order, SeatId, Size};
use serde_json::json;
use table::host::{ClientId, Host, LanOptions, Output, Snapshot};
use table::phone::{Greeting, Keepsake, Phone};
use table::player::Command;
use table::protocol::{LinkId, Occupant, Player, Request, Source};
use table::setup::Setup;

pub const LINK: LinkId = LinkId(0);

/// The phone has the first seat, and someone at the host the second.
pub struct Duel {
    pub host: Host,
    pub phone: Phone,
    /// Each wish takes a second.
    pub now: f64,

    /// Every frame so far, as it would be sent.
    pub frames: Vec<String>,
}

impl Duel {
    pub fn new(greeting: Greeting, layout: Layout, devil: Option<SeatId>) -> Self {
        let players = [Occupant::Guest, Occupant::Person].map(Player::new);
        let mut setup = Setup::new(players.into(), devil).unwrap();
        setup.rules.die = "4".parse().unwrap();
        (setup.rules.devil_pace, setup.rules.snare) = ("4".parse().ok(), true);
        (setup.rules.runes, setup.rules.rune_sight) = ("1".parse().unwrap(), "1".parse().unwrap());
        let options = LanOptions {
            code: "BCFGH".parse().ok(),
            ..LanOptions::default()
        };
        let table = Snapshot::new(setup, None, Some(options));

        let mut host = Host::new(table);
        host.hello(LINK, &greeting.hello(), Source::PHONE);
        host.begin(layout.try_into().unwrap(), "duel".into());
        let mut duel = Self {
            host,
            phone: Phone::default(),
            now: 0.0,
            frames: Vec::new(),
        };
        duel.flush();
        duel
    }

    pub fn wish(&mut self, wish: Command) {
        self.now += 1.0;
        self.host.tick(Duration::from_secs_f64(self.now));
        let requests = self.phone.wish(wish, self.now);
        self.ask(requests);
        self.flush();
    }

    fn recall(&mut self, keepsake: Keepsake) {
        let requests = self.phone.recall(keepsake, self.now);
        self.ask(requests);
        self.flush();
    }

    fn ask(&mut self, requests: Vec<Request>) {
        for request in requests {
            self.host.handle(ClientId::Guest(LINK), request);
        }
    }

    pub fn rival_orders(&mut self, order: Order) {
        let table = self.host.snapshot();
        let (game, seat) = (table.number, SeatId(1));
        let round = table.game.unwrap().public().turn.round;
        self.host.handle(
            ClientId::Window,
            Request::Order {
                game,
                round,
                seat,
                order,
            },
        );
        self.flush();
    }

    pub fn flush(&mut self) {
        while let Some(output) = self.host.next_output() {
            if let Output::Send(ClientId::Guest(_), message) = output {
                let requests = self.phone.hear(message, self.now);
                self.ask(requests);
            }
        }

        self.frames
            .push(json!(self.phone.frame(self.now)).to_string());
    }
}

/// Conversations: a greeting, a keepsake or `null`, and then wishes, one a line.
pub fn valid() -> Vec<String> {
    let edge = Size::default().edges().nth(40).unwrap();
    let greeting = json!({ "token": vec![0; 16], "name": "Zoë", "code": "BCFGH" });
    let marks = json!([{ "seat": 0, "edge": edge, "wall": true }]);
    let notes = json!({ "marks": marks, "assisted": [0] });
    let orders = [
        Order::walk([East, South]).with_illusion(edge),
        Order::swap(SeatId(1)),
    ];
    let returning = orders.map(|order| {
        let order = json!({ "round": 1, "order": order, "sealed": true });
        format!(
            "{greeting}\n{}",
            json!({ "game": 1, "notes": notes, "order": order })
        )
    });
    let wishes = [
        json!({ "Cell": [2, 1] }),
        json!({ "Edge": edge }),
        json!({ "Pawn": 1 }),
        json!({ "Point": { "round": 0, "seat": 1 } }),
        json!({ "Say": "hello" }),
        json!({ "Ask": { "Sit": 1 } }),
        json!({ "Ask": { "Manage": { "Remove": 1 } } }),
    ];
    let talks = wishes
        .iter()
        .map(|wish| format!("{greeting}\nnull\n{wish}"));
    talks.chain(returning).collect()
}

/// Plays a conversation as a mortal and as the Devil, and says whether all of it was understood.
pub fn check(bytes: &[u8]) -> bool {
    let mut lines = str::from_utf8(bytes).unwrap_or_default().lines();
    let Ok(greeting) = serde_json::from_str::<Greeting>(lines.next().unwrap_or_default()) else {
        return false;
    };
    let keepsake = serde_json::from_str::<Option<Keepsake>>(lines.next().unwrap_or_default());
    let wishes: Result<Vec<Command>, _> = lines.map(serde_json::from_str).collect();
    let (Ok(keepsake), Ok(wishes)) = (keepsake, wishes) else {
        return false;
    };
    for devil in [None, Some(SeatId(0))] {
        let mut duel = Duel::new(greeting.clone(), Layout::open(Size::default()), devil);
        keepsake.iter().for_each(|kept| duel.recall(kept.clone()));
        for _ in 0..2 {
            wishes.iter().for_each(|wish| duel.wish(wish.clone()));
            duel.wish(Command::Seal);
            duel.rival_orders(Order::stand());
        }
    }
    true
}
