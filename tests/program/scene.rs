//! A scene, as JSON, holds what its viewer may know and nothing more.

use rules::Direction::{East, South};
use rules::{Cell, Direction, Edge, EdgeKind, Layout, Order, SeatId, Seed, Size};
use serde_json::{Value, json};
use table::host::{ClientId, Host, Output, Snapshot};
use table::local::{Event, ScreenOptions, Sharing};
use table::player::scene::KeyNames;
use table::player::{Client, Command, PastMove};
use table::protocol::{Message, Occupant, Player, Request};
use table::setup::Setup;

fn edge(x: u8, y: u8, way: Direction) -> Edge {
    Size::default().edge(Cell::new(x, y), way).unwrap()
}

/// People who pass one screen round, and have just been told of their first round.
fn played(layout: Layout, orders: &[Order]) -> Client {
    let players = vec![Player::new(Occupant::Person); orders.len()];
    let mut setup = Setup::new(players, None).unwrap();
    setup.rules.die = "4".parse().unwrap();
    let mut host = Host::new(Snapshot::new(setup, None, None));
    host.begin(layout.try_into().unwrap(), Seed::from("scene"));
    let last = std::iter::from_fn(|| host.next_output()).last();
    let Some(Output::Send(_, Message::Begin(start))) = last else {
        panic!("the game did not begin");
    };
    let options = ScreenOptions {
        sharing: Sharing::Pass,
        ..ScreenOptions::default()
    };
    let (game, round) = (start.game, start.public.turn.round);
    let mut client = Client::at(*start, options, 0.0);
    for (seat, order) in SeatId::zip(orders) {
        let request = Request::Order {
            game,
            round,
            seat,
            order: order.clone(),
        };
        host.handle(ClientId::Window, request);
    }
    while let Some(output) = host.next_output() {
        if let Output::Send(_, message) = output {
            client.hear(Event::Host(message), 0.0);
        }
    }
    client
}

/// The scene at each twentieth of a second after that round, in a maze with one wall.
fn scenes(wall: Edge, orders: &[Order]) -> Vec<Value> {
    let mut layout = Layout::open(Size::default());
    layout.edges[wall] = EdgeKind::Wall;
    let mut client = played(layout, orders);
    let scene = |tick| {
        let now = f64::from(tick) / 20.0;
        client.tick(now);
        json!(client.scene(&KeyNames::default(), now))
    };
    (0..80).map(scene).collect()
}

#[test]
fn a_shared_scene_holds_neither_a_path_nor_a_bump() {
    let rival = Order::walk([South]);
    let bumps = [Order::walk([South, East, East]), rival.clone()];
    let bumped = scenes(edge(1, 1, East), &bumps);
    let stopped = scenes(edge(6, 6, South), &[Order::walk([East, South]), rival]);
    assert_eq!(bumped, stopped);
    assert_eq!(
        bumped[5]["board"]["motion"]["moves"][0][0]["to"],
        json!([1, 1])
    );
    assert_eq!(bumped[39]["board"]["short_stops"][1], json!([[1, 1], [0]]));
}

#[test]
fn a_mortal_is_given_only_the_walls_that_it_hit() {
    let (walk, hit) = ([Order::walk([South, East, East])], edge(1, 1, East));
    let unfound = scenes(edge(6, 6, South), &walk);
    assert_eq!(unfound, scenes(edge(3, 4, East), &walk));
    assert_eq!(unfound[39]["board"]["marks"], json!([]));
    let found = json!([{ "edge": hit, "mark": "wall", "believers": [] }]);
    assert_eq!(scenes(hit, &walk)[39]["board"]["marks"], found);
}

#[test]
fn the_end_holds_the_walls_that_nobody_found() {
    let wall = edge(6, 6, South);
    let end = &scenes(wall, &[Order::resign()])[79]["board"];
    assert_eq!(end["walls"], json!([wall]));
    assert_eq!(end["occasion"], json!({ "end": { "progress": 1.0 } }));
}

#[test]
fn a_short_stop_is_not_marked_where_every_side_is_known_to_be_open() {
    let stops =
        |orders: &[Order]| scenes(edge(6, 6, South), orders)[39]["board"]["short_stops"].clone();
    let orders = [
        Order::stand(),
        Order::walk([East; 4]),
        Order::walk([South; 4]),
    ];
    assert_eq!(stops(&orders[..2]), json!([[[0, 0], [0]]]));
    assert_eq!(stops(&orders), json!([]));
}

fn gate_beside_the_start() -> Layout {
    let mut layout = Layout::open(Size::default());
    layout.exits = vec![Cell::new(1, 0)];
    layout
}

#[test]
fn no_path_that_fits_a_move_leads_through_the_gate() {
    let orders = [Order::stand(), Order::walk([South, East])];
    let mut client = played(gate_beside_the_start(), &orders);
    (0..=90).for_each(|tick| client.tick(f64::from(tick) / 10.0));
    let (round, seat) = (0, SeatId(1));
    client.command(Command::Point(Some(PastMove { round, seat })), 9.0);
    let scene = client.scene(&KeyNames::default(), 9.0).unwrap();
    let paths = scene.board.fan.unwrap().paths;
    assert!(!paths.concat().contains(&Cell::new(1, 0)), "{paths:?}");
}

#[test]
fn the_legend_names_foresights_pawn() {
    let mut client = played(gate_beside_the_start(), &[Order::walk([East])]);
    (0..=90).for_each(|tick| client.tick(f64::from(tick) / 10.0));
    let play = client.play.as_mut().unwrap();
    let appraisal = play.take_appraisal_request().unwrap().answer();
    play.receive_appraisal(appraisal);
    let scene = json!(client.scene(&KeyNames::default(), 9.0));
    let pawn = json!({ "Pawn": scene["board"]["pawns"][1]["look"] });
    assert_eq!(
        scene["legend"],
        json!([["Path", "true path"], [pawn, "Foresight"]])
    );
}
