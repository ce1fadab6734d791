//! What is written reads back, and what is not notation is refused.

use devils_labyrinth_rules::*;

#[test]
fn edges_read_back_from_either_side() {
    let size = Size::new(28, 3).unwrap();
    for edge in size.edges() {
        assert_eq!(edge.to_string().parse(), Ok(edge));
        let far_side = format!("{}{}", edge.cells()[1], edge.side().opposite().letter());
        assert_eq!(far_side.parse(), Ok(edge));
    }
    for bad in ["", "E", "A1", "A1N", "A0E", "BL1E", "A65E", "A1é", "1AE"] {
        assert!(bad.parse::<Edge>().is_err(), "{bad}");
    }
}

#[test]
fn orders_read_back() {
    let walk = Order::walk([Direction::East, Direction::South]);
    let edge = Size::default().edge(Cell::new(1, 1), Direction::East);
    for (text, order) in [
        ("", Order::stand()),
        ("ES", walk.clone()),
        ("ES!B2E", walk.with_illusion(edge.unwrap())),
        ("swap 1", Order::swap(SeatId(1))),
        ("resign", Order::resign()),
    ] {
        assert_eq!(order.to_string(), text);
        assert_eq!(text.parse(), Ok(order));
    }
    for bad in ["EX", "E S", "swap", "swap 256", "E!", "E!B2", "E!B2E!B2E"] {
        assert!(bad.parse::<Order>().is_err(), "{bad}");
    }
    assert!(Action::parse_walk("resign").is_err());
}

#[test]
fn settings_have_lower_case_words() {
    assert_eq!(ExitPlacement::Centre.to_string(), "centre");
    assert_eq!("restart".parse(), Ok(Bump::Restart));
    assert!("Restart".parse::<Bump>().is_err());
}
