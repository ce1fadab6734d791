//! What a table waits for, and whom it tells, on virtual time.

use std::time::Duration;

use rules::Direction::{East, West};
use rules::{Bump, Order, SeatId};
use table::host::ClientId::{self, Window};
use table::host::LanOptions;
use table::phone::Phone;
use table::player::{Command, KeyCommand, TableStatus};
use table::protocol::{
    Farewell, GameNumber, LinkId, Manage, Message, Name, Presence, Refusal, Request, Source,
    TurnedAway,
};

use crate::absence::timed;
use crate::sim::{Sim, headless, hello, setup};

fn phone_joins(sim: &mut Sim, token: u8) -> ClientId {
    let link = LinkId(100 + u64::from(token));
    sim.host.hello(link, &hello(token, &[]), Source::PHONE);
    sim.ask(ClientId::Guest(link), Request::Ready(true));
    ClientId::Guest(link)
}

#[test]
fn nobodys_time_runs_while_the_game_waits_for_a_guest() {
    let (mut sim, guests) = Sim::playing("pgg", timed(60));
    sim.wait(20);
    sim.drop_link(guests[0]);
    let left = Duration::from_secs(40).into();
    assert!(sim.heard(guests[1]).contains(&Message::ClockStopped(left)));
    sim.wait(600);
    assert_eq!(sim.heard(guests[1]), []);
    sim.join(&hello(1, &[]));
    assert_eq!(sim.last_heard(guests[1]), Message::Clock(left));
    sim.wait(39);
    assert_eq!(sim.rounds(), 0);
    sim.wait(1);
    assert_eq!(sim.rounds(), 1);
}

#[test]
fn the_clock_runs_for_a_round_that_does_not_wait_for_the_absent() {
    let (mut sim, guests) = Sim::playing("pg", timed(20));
    sim.order(guests[0], 1, Order::stand());
    sim.drop_link(guests[0]);
    sim.wait(600);
    assert_eq!(sim.rounds(), 1);
    sim.manage(Manage::StandIn(SeatId(1)));
    sim.wait(22);
    assert_eq!(sim.rounds(), 2);
}

#[test]
fn a_pause_holds_the_clock_and_the_round() {
    let (mut sim, guests) = Sim::playing("pg", timed(20));
    sim.ask(guests[0], Request::Manage(Manage::Pause(true)));
    assert_eq!(
        sim.last_heard(guests[0]),
        Message::Refused(Refusal::NotHost)
    );
    sim.wait(5);
    sim.manage(Manage::Pause(true));
    sim.wait(600);
    sim.manage(Manage::Pause(false));
    sim.wait(14);
    sim.manage(Manage::Pause(true));
    sim.order(Window, 0, Order::stand());
    sim.order(guests[0], 1, Order::walk([East]));
    assert_eq!(sim.rounds(), 0);
    sim.manage(Manage::Pause(false));
    assert_eq!(sim.game().rounds()[0].orders[1], Order::walk([East]));
}

#[test]
fn the_first_phones_pause_outlasts_its_sleep_but_not_its_leaving() {
    let mut sim = Sim::new(setup("gg"), headless());
    let (phone, _) = (phone_joins(&mut sim, 1), sim.join(&hello(2, &[])));
    sim.ask(phone, Request::Manage(Manage::Pause(true)));
    sim.drop_link(phone);
    sim.wait(600);
    assert!(sim.host.lobby().unwrap().paused && sim.presence(0) == Presence::Away);
    sim.wait(1200);
    assert!(!sim.host.lobby().unwrap().paused && sim.presence(0) == Presence::StoodIn);
}

#[test]
fn a_drawn_path_is_sent_once_just_before_the_end_and_an_empty_one_never() {
    for steps in [0, 1] {
        let (mut sim, guests) = Sim::playing("pg", timed(20));
        let mut phone = Phone::default();
        for message in sim.heard(guests[0]) {
            phone.hear(message, 0.0);
        }
        for _ in 0..steps {
            let step = Command::Key(KeyCommand::Step(East));
            assert_eq!(phone.wish(step, 1.0), []);
        }
        assert_eq!(phone.tick(19.0), []);
        let sent = phone.tick(19.5);
        assert_eq!((sent.len(), phone.last_call()), (steps, None));
        sent.into_iter().for_each(|order| sim.ask(guests[0], order));
        sim.wait(20);
        assert_eq!(sim.game().rounds()[0].orders[1].action.steps().len(), steps);
    }
}

#[test]
fn a_step_in_the_timers_last_moment_is_played() {
    let (mut sim, guests) = Sim::playing("pg", timed(20));
    let mut phone = Phone::default();
    for message in sim.heard(guests[0]) {
        phone.hear(message, 0.0);
    }
    sim.order(Window, 0, Order::stand());
    let step = |way| Command::Key(KeyCommand::Step(way));
    let sent = [
        phone.wish(step(East), 1.0),
        phone.tick(19.5),
        phone.wish(step(West), 19.9),
    ];
    sent.concat()
        .into_iter()
        .for_each(|draft| sim.ask(guests[0], draft));
    sim.wait(20);
    assert_eq!(sim.game().rounds()[0].orders[1], Order::walk([East, West]));
    assert_eq!(sim.saved.table.timed_out, []);
}

#[test]
fn a_rematch_waits_for_every_guest_or_goes_to_the_lobby_if_one_leaves() {
    let (after, pass_devil) = (GameNumber(1), false);
    let rematch = Request::Rematch { after, pass_devil };
    for (last_word, games) in [(rematch.clone(), 2), (Request::Leave, 1)] {
        let (mut sim, guests) = Sim::playing("gg", timed(5));
        sim.order(guests[0], 0, Order::resign());
        sim.order(guests[1], 1, Order::resign());
        sim.ask(guests[1], rematch.clone());
        sim.ask(guests[1], Request::Ready(false));
        sim.ask(guests[0], rematch.clone());
        sim.ask(Window, rematch.clone());
        sim.wait(600);
        assert!(sim.host.lobby().unwrap().rematch_called);
        sim.ask(guests[1], last_word);
        let lobby = sim.host.lobby().unwrap();
        assert_eq!(
            (lobby.rematch_called, lobby.in_lobby()),
            (false, games == 1)
        );
        assert_eq!(sim.saved.table.number, GameNumber(games));
    }
}

#[test]
fn the_hosting_player_hears_of_a_late_comer_and_can_give_a_seat_back() {
    let (mut sim, guests) = Sim::playing("pgG", LanOptions::default());
    let (zoe, under_way) = (Name::new("Zoë"), Message::Farewell(Farewell::UnderWay));
    let give = Manage::Give(SeatId(2), zoe.clone());
    sim.manage(give.clone());
    assert_eq!(sim.last_heard(Window), Message::Refused(Refusal::NotAway));
    sim.drop_link(guests[1]);
    sim.heard(guests[0]);
    sim.join(&hello(7, &["Zoë"]));
    let news = Message::TurnedAway(zoe, TurnedAway::UnderWay);
    assert!(sim.heard(Window).contains(&news) && !sim.heard(guests[0]).contains(&news));

    sim.manage(give);
    let stranger = sim.join(&hello(8, &["Sam"]));
    assert_eq!(sim.last_heard(stranger), under_way);
    let back = sim.join(&hello(9, &["Zoë"]));
    let Message::Begin(start) = sim.last_heard(back) else {
        panic!("no game");
    };
    assert_eq!(start.private, [sim.game().private_view(SeatId(2))]);
    for late in [hello(2, &[]), hello(10, &["Zoë"])] {
        let late = sim.join(&late);
        assert_eq!(sim.last_heard(late), under_way);
    }
    sim.restart();
    sim.join(&hello(9, &[]));
    assert_eq!(sim.presence(2), Presence::Here);
}

#[test]
fn the_first_phone_cannot_give_a_rivals_seat_away() {
    let mut sim = Sim::new(setup("gG"), headless());
    let (phone, devil) = (phone_joins(&mut sim, 1), sim.join(&hello(2, &[])));
    sim.drop_link(devil);
    sim.join(&hello(3, &["Spy"]));
    sim.join_from(&hello(4, &["Spy"]), Source::PHONE);
    sim.ask(
        phone,
        Request::Manage(Manage::Give(SeatId(1), Name::new("Spy"))),
    );
    assert_eq!(sim.last_heard(phone), Message::Refused(Refusal::NotAway));
}

#[test]
fn guests_are_told_what_has_changed_at_the_table() {
    let mut before = setup("pg");
    before.rules.bump = Bump::Restart;
    let mut sim = Sim::new(before, LanOptions::default());
    let guest = sim.join(&hello(1, &[]));
    sim.join(&hello(2, &["Late"]));
    sim.host.arrange(setup("pgb"), None, timed(30));
    sim.pump();
    let mut status = TableStatus::default();
    for message in sim.heard(guest) {
        status.hear(&message, 0.0);
    }
    let news = "The table has changed. A round lasts 30 seconds. Seat 3 is for a bot of strength \
                60. After round 405, the pawn nearest the gate wins. \
                No longer so: A bump sends you back to the start.";
    let lines: Vec<_> = status.chat.lines.iter().map(|line| &line.text).collect();
    assert_eq!(lines, [news]);
    assert!(status.bulletin(0.0).unwrap().contains("30 seconds"));
}
