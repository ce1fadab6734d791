use rules::Direction::{East, South};
use rules::{Cell, Direction, Edge, EdgeKind, Illegal, Layout, Round, Size};

use super::*;
use crate::protocol::{Hello, Player, Score, Source, Token};
use crate::setup::Setup;

const MORTAL: SeatId = SeatId(0);
const RIVAL: SeatId = SeatId(1);
const DEVIL: SeatId = SeatId(2);
const SPECTATOR: ClientId = ClientId::Guest(LinkId(3));

fn edge(x: u8, y: u8, way: Direction) -> Edge {
    Size::default().edge(Cell::new(x, y), way).unwrap()
}

/// Two mortals, the Devil and a spectator, each a client, with a die that always shows 4.
fn table(walls: &[Edge]) -> Host {
    let mut setup = Setup::new(vec![Player::new(Occupant::Guest); 3], Some(DEVIL)).unwrap();
    setup.rules.die = "4".parse().unwrap();
    let mut layout = Layout::open(Size::default());
    for &wall in walls {
        layout.edges[wall] = EdgeKind::Wall;
    }
    let lan_options = LanOptions {
        headless: true,
        ..LanOptions::default()
    };
    let mut host = Host::new(Snapshot::new(setup, None, Some(lan_options)));
    for guest in 0..4 {
        host.hello(LinkId(guest.into()), &hello(guest), Source::COMPUTER);
    }
    assert!(host.take_outputs().contains(&Output::Deal));
    host.begin(layout.try_into().unwrap(), Seed::from("table"));
    host
}

fn hello(guest: u8) -> Hello {
    Hello {
        token: Token([guest; 16]),
        names: Vec::new(),
        watch: guest == 3,
        password: String::new(),
        code: String::new(),
    }
}

impl Host {
    fn take_outputs(&mut self) -> Vec<Output> {
        std::iter::from_fn(|| self.next_output()).collect()
    }
}

fn client(seat: SeatId) -> ClientId {
    ClientId::Guest(LinkId(seat.0.into()))
}

fn request(round: u32, seat: SeatId, order: Order) -> Request {
    Request::Order {
        game: GameNumber(1),
        round: Round(round),
        seat,
        order,
    }
}

fn play(host: &mut Host, round: u32, orders: [Order; 3]) {
    for (seat, order) in SeatId::zip(orders) {
        host.handle(client(seat), request(round, seat, order));
    }
}

fn heard(outputs: &[Output], listener: ClientId) -> Vec<Message> {
    let to_listener = |output: &Output| match output {
        Output::Send(to, message) if *to == listener => Some(message.clone()),
        _ => None,
    };
    outputs.iter().filter_map(to_listener).collect()
}

#[test]
fn games_that_a_seat_cannot_tell_apart_give_it_identical_messages() {
    let game = |wall, rival: Order| {
        let mut host = table(&[wall]);
        host.handle(client(MORTAL), request(1, MORTAL, Order::walk([East; 5])));
        play(&mut host, 1, [Order::walk([East]), rival, Order::stand()]);
        host.handle(client(MORTAL), request(2, MORTAL, Order::swap(DEVIL)));
        for guest in 0..4 {
            host.hello(
                LinkId(u64::from(guest) + 10),
                &hello(guest),
                Source::COMPUTER,
            );
        }
        host.take_outputs()
    };
    let bumped = game(edge(1, 1, East), Order::walk([South, East, East]));
    let stopped = game(edge(5, 5, South), Order::walk([East, South]));
    let back = |guest: u64| ClientId::Guest(LinkId(guest + 10));
    for listener in [
        client(MORTAL),
        back(0),
        SPECTATOR,
        back(3),
        ClientId::Window,
    ] {
        assert!(!heard(&bumped, listener).is_empty());
        assert_eq!(heard(&bumped, listener), heard(&stopped, listener));
    }
    for listener in [client(RIVAL), back(1), client(DEVIL), back(2)] {
        assert_ne!(heard(&bumped, listener), heard(&stopped, listener));
    }
}

#[test]
fn an_illusion_feels_like_a_wall_hit_while_one_lies_elsewhere() {
    let (hit, elsewhere) = (edge(1, 0, East), edge(3, 3, South));
    let game = |wall, illusion| {
        let mut host = table(&[wall]);
        let devil = Order::stand().with_illusion(illusion);
        play(
            &mut host,
            1,
            [Order::walk([East; 3]), Order::stand(), devil],
        );
        heard(&host.take_outputs(), client(MORTAL))
    };
    assert_eq!(game(hit, elsewhere), game(elsewhere, hit));
}

#[test]
fn an_order_can_be_replaced_until_the_last_is_in() {
    let mut host = table(&[]);
    host.handle(client(MORTAL), request(1, MORTAL, Order::walk([South])));
    play(
        &mut host,
        1,
        [Order::walk([East]), Order::stand(), Order::stand()],
    );
    let messages = heard(&host.take_outputs(), SPECTATOR);
    let [
        Message::Lobby(_),
        Message::Begin(_),
        sealed @ ..,
        Message::Round { public, private },
    ] = &messages[..]
    else {
        panic!("no round in {messages:?}");
    };
    assert_eq!(sealed, [MORTAL, RIVAL, DEVIL].map(Message::Sealed));
    assert_eq!(public.turn.pawn(MORTAL).cell, Cell::new(1, 0));
    assert!(private.is_empty());
}

#[test]
fn bad_requests_are_refused_by_name() {
    let mut host = table(&[]);
    let rematch = Request::Rematch {
        after: GameNumber(1),
        pass_devil: false,
    };
    let cases = [
        (request(1, RIVAL, Order::stand()), Refusal::NotYourSeat),
        (request(1, SeatId(99), Order::stand()), Refusal::NotYourSeat),
        (request(2, MORTAL, Order::stand()), Refusal::Stale),
        (
            request(1, MORTAL, Order::swap(DEVIL)),
            Illegal::TargetIsDevil.into(),
        ),
        (rematch, Refusal::NotOver),
        (Request::Ready(true), Refusal::NotInLobby),
        (Request::Manage(Manage::Remove(RIVAL)), Refusal::NotHost),
    ];
    for (request, refusal) in cases {
        host.take_outputs();
        host.handle(client(MORTAL), request);
        let refused = Output::Send(client(MORTAL), Message::Refused(refusal));
        assert_eq!(host.take_outputs(), [refused]);
    }
}

#[test]
fn a_rematch_keeps_the_score_and_can_pass_the_devil_on() {
    let mut host = table(&[]);
    play(
        &mut host,
        1,
        [Order::resign(), Order::stand(), Order::stand()],
    );
    host.handle(client(RIVAL), request(2, RIVAL, Order::resign()));
    host.handle(client(DEVIL), request(2, DEVIL, Order::stand()));
    let mut news = heard(&host.take_outputs(), SPECTATOR).into_iter();
    let Some(Message::End(result)) = news.find(|news| matches!(news, Message::End(_))) else {
        panic!("the game goes on with no mortal left");
    };

    let rematch = Request::Rematch {
        after: GameNumber(1),
        pass_devil: true,
    };
    for seat in [MORTAL, RIVAL, DEVIL] {
        host.handle(client(seat), rematch.clone());
        assert_eq!(host.take_outputs().contains(&Output::Deal), seat == DEVIL);
    }
    host.begin(result.record.maze, Seed::from("again"));
    let Some(Message::Begin(start)) = heard(&host.take_outputs(), client(DEVIL)).pop() else {
        panic!("no second game");
    };
    assert_eq!(start.score, Score(vec![0, 0, 1]));
    assert_eq!(start.public.briefing.rules.seats.devil(), Some(MORTAL));
    assert_eq!(start.private[0].maze, None);
}
