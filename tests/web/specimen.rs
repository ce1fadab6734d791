//! A phone at a real host with no socket, and what a browser might send it. The fuzzer uses it too.

use std::time::Instant;

use devils_labyrinth::table::host::{ClientId, Host, LanOptions, Output, Snapshot};
use devils_labyrinth::table::phone::{Greeting, Phone, Wish};
use devils_labyrinth::table::protocol::{LinkId, Occupant, Player, Request, Source};
use devils_labyrinth::table::setup::Setup;
use rules::{Layout, Order, SeatId, Size};
use serde_json::json;

const LINK: LinkId = LinkId(0);

/// The phone has the first seat, and someone at the host the second.
pub struct Duel {
    host: Host,
    phone: Phone,
    /// Every frame so far, as it would be sent.
    pub frames: Vec<String>,
}

impl Duel {
    pub fn new(greeting: Greeting, layout: Layout, devil: Option<SeatId>) -> Self {
        let players = [Occupant::Guest, Occupant::Person].map(Player::new);
        let mut setup = Setup::new(players.into(), devil).unwrap();
        setup.rules.die = "4".parse().unwrap();
        setup.rules.devil_pace = "4".parse().ok();
        (setup.rules.runes, setup.rules.rune_sight) = ("1".parse().unwrap(), "1".parse().unwrap());
        let table = Snapshot::new(setup, None, Some(LanOptions::default()));
        let mut host = Host::new(table, Instant::now());
        host.hello(LINK, &greeting.hello(), Source::PHONE);
        host.begin(layout.try_into().unwrap(), "duel".into());
        // It joins anew, as after a reload, so that its keepsake counts.
        while host.next_output().is_some() {}
        host.disconnected(LINK);
        host.hello(LINK, &greeting.hello(), Source::PHONE);
        let (phone, frames) = (Phone::new(greeting.keepsake), Vec::new());
        let mut duel = Self {
            host,
            phone,
            frames,
        };
        duel.flush();
        duel
    }

    pub fn wish(&mut self, wish: Wish) {
        for request in self.phone.wish(wish, 0.0) {
            self.host.handle(ClientId::Guest(LINK), request);
        }
        self.flush();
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

    fn flush(&mut self) {
        while let Some(output) = self.host.next_output() {
            if let Output::Send(ClientId::Guest(_), message) = output {
                self.phone.hear(message, 0.0);
            }
        }
        self.frames.push(json!(self.phone.frame(0.0)).to_string());
    }
}

/// Conversations: a greeting and then wishes, one a line.
pub fn valid() -> Vec<String> {
    let edge = Size::default().edges().nth(40).unwrap();
    let greeting = json!({ "token": vec![0; 16], "name": "Zoë" });
    let mut returning = greeting.clone();
    let marks = json!([{ "seat": 0, "edge": edge, "wall": true }]);
    returning["keepsake"] = json!({ "game": 1, "notes": { "marks": marks, "assisted": [0] } });
    let wishes = [
        json!({ "command": { "Cell": [2, 1] } }),
        json!({ "command": { "Edge": edge } }),
        json!({ "command": { "Pawn": 1 } }),
        json!({ "command": { "Point": { "round": 0, "seat": 1 } } }),
        json!({ "command": { "Say": "hello" } }),
        json!({ "request": { "Sit": 1 } }),
        json!({ "request": { "Manage": { "Remove": 1 } } }),
    ];
    let talks = wishes.iter().map(|wish| format!("{greeting}\n{wish}"));
    talks.chain([returning.to_string()]).collect()
}

/// Plays a conversation as a mortal and as the Devil, and says whether all of it was understood.
pub fn check(bytes: &[u8]) -> bool {
    let mut lines = str::from_utf8(bytes).unwrap_or_default().lines();
    let Ok(greeting) = serde_json::from_str::<Greeting>(lines.next().unwrap_or_default()) else {
        return false;
    };
    let Some(wishes) = lines.map(Wish::decode).collect::<Option<Vec<_>>>() else {
        return false;
    };
    for devil in [None, Some(SeatId(0))] {
        let mut duel = Duel::new(greeting.clone(), Layout::open(Size::default()), devil);
        for _ in 0..2 {
            wishes.iter().for_each(|wish| duel.wish(wish.clone()));
            duel.wish(Wish::decode(r#"{"command":"Seal"}"#).unwrap());
            duel.rival_orders(Order::stand());
        }
    }
    true
}
