//! Who gets in, and who gets the powers.

use table::host::{ClientId, LanOptions};
use table::protocol::{Device, Farewell, Hello, Manage, Message, Name, Refusal, Request, Source};

use crate::sim::{Sim, headless, hello, setup};

fn party(seats: &str) -> Sim {
    Sim::new(
        setup(seats),
        LanOptions {
            phones: true,
            ..headless()
        },
    )
}

fn from(device: u128, source: Source) -> Source {
    Source {
        device: Device(device),
        ..source
    }
}

fn knock(sim: &mut Sim, hello: &Hello, source: Source) -> Result<ClientId, Farewell> {
    let client = sim.join_from(hello, source);
    match sim.heard(client).pop() {
        Some(Message::Farewell(cause)) => Err(cause),
        _ => Ok(client),
    }
}

fn giving(token: u8, code: &str, password: &str) -> Hello {
    let (code, password, watch) = (code.into(), password.into(), true);
    Hello {
        code,
        password,
        watch,
        ..hello(token, &[])
    }
}

fn phone(sim: &mut Sim, token: u8, name: &str) -> ClientId {
    knock(
        sim,
        &hello(token, &[name]),
        from(token.into(), Source::PHONE),
    )
    .unwrap()
}

fn manager(sim: &Sim) -> Option<String> {
    sim.host
        .lobby()
        .unwrap()
        .manager
        .as_ref()
        .map(Name::to_string)
}

#[test]
fn a_browser_needs_the_code_and_a_far_computer_the_code_or_a_password() {
    let far = Source {
        local: false,
        ..Source::COMPUTER
    };
    for (table_password, source, code, password, verdict) in [
        ("", Source::PHONE, "", "", Some(Farewell::NeedsCode)),
        ("", Source::PHONE, "BCFGX", "", Some(Farewell::WrongCode)),
        ("", Source::PHONE, " bcf gh", "", None),
        ("", Source::COMPUTER, "", "", None),
        ("", far, "", "", Some(Farewell::NotLocal)),
        ("", far, "BCFGX", "BCFGX", Some(Farewell::WrongCode)),
        ("", far, "BCFGH", "BCFGH", None),
        ("ember", far, "ember", "ember", None),
        ("ember", far, "", "", Some(Farewell::NeedsPassword)),
        (
            "ember",
            Source::PHONE,
            "",
            "ember",
            Some(Farewell::NeedsCode),
        ),
        (
            "ember",
            Source::PHONE,
            "BCFGH",
            "",
            Some(Farewell::NeedsPassword),
        ),
    ] {
        let options = LanOptions {
            password: table_password.into(),
            ..headless()
        };
        let mut sim = Sim::new(setup("gg"), options);
        sim.restart();
        let answer = knock(&mut sim, &giving(1, code, password), source);
        assert_eq!(
            answer.err(),
            verdict,
            "{source:?} with '{code}' and '{password}'"
        );
    }
}

#[test]
fn knocks_and_wrong_guesses_count_for_each_device() {
    let (mut sim, rude) = (party("gg"), from(66, Source::PHONE));
    let answers = (0..200).map(|_| knock(&mut sim, &giving(9, "XXXXX", ""), rude).unwrap_err());
    let answers = Vec::from_iter(answers);
    assert_eq!(
        answers
            .iter()
            .filter(|&&why| why == Farewell::WrongCode)
            .count(),
        10
    );
    assert_eq!(
        (answers[10], answers[199]),
        (Farewell::TooManyGuesses, Farewell::Flood)
    );
    phone(&mut sim, 1, "Ann");

    sim.wait(2);
    assert_eq!(
        knock(&mut sim, &hello(9, &[]), rude),
        Err(Farewell::TooManyGuesses)
    );
    sim.wait(60);
    assert!(knock(&mut sim, &hello(9, &[]), rude).is_ok());
}

#[test]
fn a_device_that_takes_every_spectators_place_makes_way() {
    let (mut sim, rude) = (party("g"), from(66, Source::PHONE));
    let answers = (10..30).map(|token| knock(&mut sim, &giving(token, "BCFGH", ""), rude));
    assert_eq!(answers.filter(Result::is_ok).count(), 16);
    phone(&mut sim, 1, "Ann");
    phone(&mut sim, 2, "Bob");
    let spectators = sim.host.lobby().unwrap().spectators;
    assert_eq!(
        (spectators.len(), spectators[15].name.as_str()),
        (16, "Bob")
    );
}

#[test]
fn the_powers_pass_among_those_who_sat_together_and_return() {
    let mut sim = party("gggg");
    let (ann, bob) = (phone(&mut sim, 1, "Ann"), phone(&mut sim, 2, "Bob"));
    sim.drop_link(ann);
    assert_eq!(manager(&sim).as_deref(), Some("Bob"));
    sim.drop_link(bob);
    let watcher = knock(&mut sim, &giving(3, "BCFGH", ""), Source::PHONE).unwrap();
    let newcomer = phone(&mut sim, 4, "Di");
    for stranger in [watcher, newcomer] {
        sim.ask(stranger, Request::Manage(Manage::Kick(Name::new("Ann"))));
        assert_eq!(sim.last_heard(stranger), Message::Refused(Refusal::NotHost));
    }
    sim.restart();
    phone(&mut sim, 4, "Di");
    sim.wait(599);
    assert_eq!(manager(&sim), None);
    for (token, name) in [(2, "Bob"), (1, "Ann")] {
        phone(&mut sim, token, name);
        assert_eq!(manager(&sim).as_deref(), Some(name));
    }
}

#[test]
fn a_guest_who_was_sent_away_while_offline_is_told() {
    let mut sim = party("ggg");
    let (ann, bob) = (phone(&mut sim, 1, "Ann"), phone(&mut sim, 2, "Bob"));
    sim.drop_link(bob);
    sim.ask(ann, Request::Manage(Manage::Kick(Name::new("Bob"))));
    sim.restart();
    assert_eq!(
        knock(&mut sim, &hello(2, &["Bob"]), Source::PHONE),
        Err(Farewell::Kicked)
    );
}

#[test]
fn a_forgetful_browser_that_is_alone_at_its_address_gets_its_seat_back_by_its_name() {
    for (name, device, back) in [("ann", 1, true), ("Ann", 2, false), ("Eve", 1, false)] {
        let mut sim = party("gB");
        let ann = phone(&mut sim, 1, "Ann");
        sim.ask(ann, Request::Ready(true));
        sim.drop_link(ann);
        knock(&mut sim, &hello(7, &[name]), from(device, Source::PHONE)).unwrap();
        assert_eq!(manager(&sim).is_some(), back, "{name} at {device}");
    }
}

#[test]
fn a_table_that_will_not_be_back_says_so() {
    for (watch, farewell) in [(true, Farewell::Closed), (false, Farewell::HostQuit)] {
        let mut sim = party("gg");
        let guest = sim.join_from(
            &Hello {
                watch,
                ..hello(1, &[])
            },
            Source::PHONE,
        );
        sim.host.quit();
        sim.pump();
        assert_eq!(sim.last_heard(guest), Message::Farewell(farewell));
    }
}

#[test]
fn a_computers_seat_brings_no_powers_to_a_phone() {
    let mut sim = party("ggg");
    sim.join(&hello(1, &["Cy"]));
    phone(&mut sim, 2, "Ann");
    phone(&mut sim, 1, "Cy");
    assert_eq!(manager(&sim).as_deref(), Some("Ann"));
}
