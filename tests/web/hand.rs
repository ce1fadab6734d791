//! What a newcomer is told, and the data that the page acts on.

use std::time::Duration;

use rules::Direction::{East, South};
use rules::{Bump, Cell, Edge, EdgeKind, Layout, Order, Rules, SeatId, Size};
use table::host::{ClientId, Host, Output, Snapshot};
use table::local::{Event, ScreenOptions};
use table::player::scene::{Bar, KeyNames, RaceScene, Scene, Stage};
use table::player::{Client, Command, KeyCommand, PastMove, Play, Tips};
use table::protocol::{Message, Occupant, Player, Request};
use table::setup::Setup;

const RIVAL: SeatId = SeatId(1);
const DEVIL: SeatId = SeatId(2);

/// The first seat's side of a game against another mortal and the Devil.
struct Newcomer {
    host: Host,
    client: Client,
    tips: Tips,
}

fn east_of(x: u8, y: u8) -> Edge {
    Size::default().edge(Cell::new(x, y), East).unwrap()
}

impl Newcomer {
    fn new(touch: bool, arrange: impl FnOnce(&mut Rules, &mut Layout)) -> Self {
        let players = vec![Player::new(Occupant::Person); 3];
        let mut setup = Setup::new(players, Some(DEVIL)).unwrap();
        (setup.rules.die, setup.rules.devil_pace) = ("4".parse().unwrap(), "2".parse().ok());
        let mut layout = Layout::open(Size::default());
        arrange(&mut setup.rules, &mut layout);
        let mut host = Host::new(Snapshot::new(setup, None, None));
        host.begin(layout.try_into().unwrap(), "hand".into());
        let last = std::iter::from_fn(|| host.next_output()).last();
        let Some(Output::Send(_, Message::Begin(mut start))) = last else {
            panic!("the game did not begin");
        };
        start.private.truncate(1);
        let mut client = Client::at(*start, ScreenOptions::default(), 0.0);
        client.play.as_mut().unwrap().touch = touch;
        let tips = Tips::default();
        Self { host, client, tips }
    }

    fn play(&mut self) -> &mut Play {
        self.client.play.as_mut().unwrap()
    }

    fn hear(&mut self, message: Message) {
        self.client.hear(Event::Host(message), 0.0);
        self.client.tick(0.0);
        self.play().playback = None;
    }

    fn command(&mut self, command: Command) {
        self.client.command(command, 0.0);
    }

    fn round(&mut self, orders: [Order; 3]) {
        let (game, round) = (self.play().race.number, self.play().race.public.turn.round);
        for (seat, order) in SeatId::zip(&orders) {
            let request = Request::Order {
                game,
                round,
                seat,
                order: order.clone(),
            };
            self.host.handle(ClientId::Window, request);
        }
        while let Some(output) = self.host.next_output() {
            if let Output::Send(_, message) = output {
                self.hear(message);
            }
        }
    }

    fn scene(&mut self) -> Scene {
        self.client.tick(0.0);
        self.client.choose_tip(&mut self.tips);
        self.client.scene(&KeyNames::default(), 1.0).unwrap()
    }

    fn race(&mut self) -> RaceScene {
        match self.scene().stage {
            Stage::Race(race) => *race,
            Stage::Over(_) => panic!("the game is over"),
        }
    }

    /// The tips, from where this kind of screen shows them.
    fn told(&mut self) -> String {
        let notice = self.scene().notice.map(|notice| notice.text);
        if !self.play().touch {
            return notice.unwrap_or_default();
        }
        assert_eq!(notice, None, "a phone would show its tips twice");
        self.race().tips.iter().map(|tip| tip.text).collect()
    }
}

fn standing() -> [Order; 3] {
    [Order::stand(), Order::stand(), Order::stand()]
}

#[test]
fn a_table_tells_its_own_rules_before_the_first_order_and_once() {
    let rules = [
        "on the key",
        "no lock",
        "back to the start",
        "a team",
        "share a map",
        "are timed",
    ];
    for touch in [false, true] {
        let plain = Newcomer::new(touch, |_, _| {}).told();
        let mut guest = Newcomer::new(touch, |rules, layout| {
            (rules.bump, rules.team, rules.shared_map) = (Bump::Restart, true, true);
            layout.key = Some(Cell::new(2, 2));
            layout.edges[east_of(4, 4)] = EdgeKind::LockedDoor;
            layout.edges[east_of(4, 6)] = EdgeKind::Door;
        });
        guest.scene();
        let clock = Message::Clock(Duration::from_secs(30).into());
        guest.hear(clock);
        let first = guest.told();
        guest.round(standing());
        let second = guest.told();
        for rule in rules {
            assert!(first.contains(rule), "{rule} is not in {first}");
            assert!(!plain.contains(rule) && !second.contains(rule), "{rule}");
        }
    }
}

#[test]
fn a_swap_an_illusion_and_a_restart_are_told_as_they_come_up() {
    for touch in [false, true] {
        let mut guest = Newcomer::new(touch, |rules, _| rules.bump = Bump::Restart);
        let first = guest.told();
        assert!(!first.contains("Swap") && !first.contains("illusion"));
        let trick = Order::stand().with_illusion(east_of(1, 0));
        guest.round([Order::walk([East, East]), Order::walk([South]), trick]);
        let second = guest.told();
        assert!(second.contains("Swap trades") && second.contains("cast an illusion"));
        assert!(guest.scene().caption.text.contains("back at the start"));
    }
}

#[test]
fn a_phone_is_never_told_to_click_point_or_press_a_key() {
    let mut guest = Newcomer::new(true, |rules, _| rules.runes = "1".parse().unwrap());
    let mut words = String::new();
    for _ in 0..10 {
        words += &guest.told();
        for command in [Command::Seal, Command::Key(KeyCommand::Mark)] {
            guest.command(command);
            words += &guest.scene().caption.text;
        }
        guest.round(standing());
    }
    for expected in [
        "Tap their face",
        "With Pencil on",
        "Tap an edge",
        "Seal again",
    ] {
        assert!(words.contains(expected), "{expected} is not in {words}");
    }
    for unwanted in ["lick", "Point at", "Enter", "Escape"] {
        assert!(!words.contains(unwanted), "{unwanted} is in {words}");
    }
}

#[test]
fn a_fingers_study_ends_with_the_round_or_a_step_but_not_the_pencil() {
    let mut guest = Newcomer::new(true, |_, _| {});
    guest.round([Order::stand(), Order::walk([South, East]), Order::stand()]);
    let study = Command::Point(Some(PastMove {
        round: 0,
        seat: RIVAL,
    }));
    let studied = |guest: &mut Newcomer| guest.scene().cards[RIVAL.index()].studied;
    guest.command(study.clone());
    guest.command(Command::Edge(east_of(3, 3)));
    assert!(studied(&mut guest));
    guest.command(Command::Key(KeyCommand::Step(East)));
    assert!(!studied(&mut guest));
    guest.command(study);
    guest.round(standing());
    assert!(!studied(&mut guest));
}

#[test]
fn a_sealed_order_stays_in_the_scene_and_the_devil_shows_his_steps() {
    let mut guest = Newcomer::new(true, |_, _| {});
    let steps: Vec<_> = guest.scene().cards.iter().map(|card| card.steps).collect();
    assert_eq!(steps, [None, None, Some(2)]);
    guest.command(Command::Key(KeyCommand::Step(East)));
    let RaceScene {
        bar: Bar::Order(drawn),
        sealed: None,
        ..
    } = guest.race()
    else {
        panic!("no order is in hand");
    };
    assert_eq!(drawn.seal.label, "Seal");
    guest.command(Command::Seal);
    assert_eq!(guest.race().sealed.unwrap().plan, drawn.plan);
}
