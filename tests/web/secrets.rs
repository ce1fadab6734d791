//! Games that a phone cannot tell apart send it the same bytes.

use rules::Direction::{self, East, South};
use rules::{Cell, Edge, EdgeKind, Layout, Order, SeatId, Size};

use crate::browser::greeting;
use crate::specimen::Duel;

fn edge(x: u8, y: u8, way: Direction) -> Edge {
    Size::default().edge(Cell::new(x, y), way).unwrap()
}

/// The phone walks four steps east, and then stands.
fn frames(wall: Edge, devil: Option<SeatId>, rival: Order) -> Vec<String> {
    let mut layout = Layout::open(Size::default());
    layout.edges[wall] = EdgeKind::Wall;
    let mut duel = Duel::new(
        serde_json::from_value(greeting(0, "Zoë")).unwrap(),
        layout,
        devil,
    );
    duel.rival_orders(rival);
    for wish in [r#"{"Cell":[4,0]}"#, r#""Seal""#] {
        duel.wish(serde_json::from_str(wish).unwrap());
    }
    assert!(duel.frames.last().unwrap().contains(r#""rounds":1"#));
    duel.frames
}

#[test]
fn hidden_walls_and_a_rivals_path_are_not_sent() {
    let one = frames(edge(6, 6, East), None, Order::walk([South, South, East]));
    let other = frames(edge(2, 7, South), None, Order::walk([East, South, South]));
    assert!(one == other);
    let met = frames(edge(2, 0, East), None, Order::walk([East, South, South]));
    assert!(one != met, "a wall that the phone hit is not shown");
}

#[test]
fn the_place_of_an_illusion_is_not_sent() {
    let cast = |at| {
        frames(
            edge(6, 6, East),
            Some(SeatId(1)),
            Order::stand().with_illusion(at),
        )
    };
    assert!(cast(edge(0, 3, South)) == cast(edge(3, 3, East)));
}

#[test]
fn the_place_of_a_snare_is_sent_only_with_the_reveal() {
    let laid = |x| {
        let mut frames = frames(
            edge(6, 6, East),
            Some(SeatId(1)),
            Order::stand().with_snare(Cell::new(x, 5)),
        );
        let reveal = frames.pop();
        (frames, reveal)
    };
    let (one, other) = (laid(2), laid(6));
    assert!(one.0 == other.0 && one.1 != other.1);
}
