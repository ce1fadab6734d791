//! Scenarios, as the ordinary host runs them.

use rules::{Order, Round, SeatId};
use table::host::{ClientId, Host, Output};
use table::protocol::{GameNumber, Message, Refusal, Request};
use table::setup::scenario::Scenario;

/// The Devil's second order is too long for his roll, and he has no third.
const SCENARIO: &str = r#"
aim = "escape"
die = 1
before = ["E"]
rounds = 2
rivals = [{ devil = true, orders = ["S", "EEEE"] }]
maze = """
#######
#S    #
# ### #
#    E#
# ### #
#     #
#######
"""
"#;

fn order(host: &mut Host, round: u32, seat: SeatId, order: &str) -> Vec<Message> {
    let request = Request::Order {
        game: GameNumber(1),
        round: Round(round),
        seat,
        order: order.parse().unwrap(),
    };
    host.handle(ClientId::Window, request);
    let sent = std::iter::from_fn(|| host.next_output()).filter_map(|output| match output {
        Output::Send(_, message) => Some(message),
        _ => None,
    });
    sent.collect()
}

#[test]
fn the_host_plays_the_scripted_seats_and_keeps_their_secrets() {
    let scenario: Scenario = toml::from_str(SCENARIO).unwrap();
    let mut host = Host::of_scenario(scenario.clone());
    let heard = order(&mut host, 2, SeatId(1), "E");
    let [Message::Begin(start), Message::Sealed(SeatId(1)), refusal] = &heard[..] else {
        panic!("{heard:?}");
    };
    assert_eq!(
        start.private,
        [scenario.position.private_view(Scenario::SEAT)]
    );
    assert_eq!(*refusal, Message::Refused(Refusal::NotYourSeat));

    order(&mut host, 2, Scenario::SEAT, "E");
    let Some(Message::End(result)) = order(&mut host, 3, Scenario::SEAT, "S").pop() else {
        panic!("the game goes on");
    };
    assert!(scenario.aim.is_met(&result.record.ending));
    let scripted: Vec<_> = result
        .record
        .rounds
        .iter()
        .map(|round| round.orders[1].clone())
        .collect();
    assert_eq!(
        scripted,
        ["S", "E", ""].map(|order| order.parse::<Order>().unwrap())
    );
}

#[test]
fn a_mistyped_order_is_named() {
    let refusal = toml::from_str::<Scenario>(&SCENARIO.replace("EEEE", "EX")).unwrap_err();
    assert!(
        refusal.to_string().contains("'EX' is no order"),
        "{refusal}"
    );
}
