//! One game, broken in each way at every message boundary, always comes out the same.

use std::collections::VecDeque;

use devils_labyrinth::driver::BotClient;
use table::codec;
use table::host::{ClientId, LanOptions};
use table::player::Session;
use table::protocol::{GameNumber, GameResult, Message, Request};

use crate::sim::{Sim, bot_client, headless, hello, setup};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mishap {
    /// The host has not noticed by the time that the guest is back.
    SilentCut,
    NoticedCut,
    GuestRestart,
    HostRestart,
}

struct Guest {
    token: u8,
    session: Session,
    bot_client: BotClient,
    link: Option<ClientId>,
    outbox: VecDeque<Request>,
    shown: Vec<Message>,
}

impl Guest {
    fn new(token: u8) -> Self {
        Self {
            token,
            session: Session::default(),
            bot_client: bot_client(),
            link: None,
            outbox: VecDeque::new(),
            shown: Vec::new(),
        }
    }

    /// Moves one message one way or the other, if there is any.
    fn step(&mut self, sim: &mut Sim) -> bool {
        let Some(link) = self.link else {
            self.link = Some(sim.join(&hello(self.token, &[])));
            return true;
        };
        if let Some(request) = self.outbox.pop_front() {
            sim.ask(link, codec::decode_small(&codec::encode(&request)).unwrap());
            return true;
        }
        let Some(message) = sim.inbox(link).pop_front() else {
            return false;
        };
        let message = codec::decode_large(&codec::encode(&message)).unwrap();
        let step = self.session.hear(message).unwrap();
        self.outbox.extend(step.repeat);
        for message in step.show {
            self.shown.push(message.clone());
            let answer = self
                .bot_client
                .hear(message)
                .inspect(|r| self.session.note(r));
            self.outbox.extend(answer);
        }
        true
    }

    /// Loses whatever was on its way, in both directions.
    fn cut(&mut self) -> Option<ClientId> {
        self.outbox.clear();
        self.link.take()
    }

    fn result(&self) -> Option<&GameResult> {
        self.shown.iter().find_map(|message| match message {
            Message::End(result) => Some(&**result),
            _ => None,
        })
    }

    /// What a window would animate.
    fn story(&self) -> Vec<&Message> {
        let told = |m: &&Message| matches!(m, Message::Round { .. } | Message::End(_));
        self.shown.iter().filter(told).collect()
    }
}

/// Returns the guests and the number of messages that passed.
fn play(mishap: Option<(Mishap, usize)>) -> ([Guest; 2], usize) {
    let mut setup = setup("gGb");
    let mut players = setup.players().to_vec();
    players[0].lantern = true;
    setup.reseat(players, setup.rules.seats.devil()).unwrap();
    let last_game = Some(GameNumber(1));
    let mut sim = Sim::new(
        setup,
        LanOptions {
            last_game,
            ..headless()
        },
    );
    let mut guests = [Guest::new(1), Guest::new(2)];
    let mut passed = 0;
    for turn in (0..2).cycle().take(10_000) {
        if guests.iter().all(|guest| guest.session.is_done()) {
            return (guests, passed);
        }
        if !guests[turn].step(&mut sim) {
            continue;
        }
        passed += 1;
        match mishap.filter(|&(_, at)| at == passed).map(|(kind, _)| kind) {
            None => {}
            Some(Mishap::SilentCut) => drop(guests[turn].cut()),
            Some(Mishap::NoticedCut) => sim.drop_link(guests[turn].cut().unwrap()),
            Some(Mishap::GuestRestart) => guests[turn] = Guest::new(guests[turn].token),
            Some(Mishap::HostRestart) => {
                sim.restart();
                guests.iter_mut().for_each(|guest| _ = guest.cut());
            }
        }
    }
    panic!("the game stalled after {mishap:?}");
}

fn assert_survives(mishap: Mishap) {
    let (unbroken, boundaries) = play(None);
    assert!(unbroken[0].result().unwrap().record.rounds.len() > 5 && boundaries > 50);
    for at in 1..=boundaries {
        for (guest, expected) in play(Some((mishap, at))).0.iter().zip(&unbroken) {
            assert_eq!(guest.result(), expected.result(), "{mishap:?} at {at}");
            if mishap != Mishap::GuestRestart {
                assert_eq!(guest.story(), expected.story(), "{mishap:?} at {at}");
            }
        }
    }
}

#[test]
fn a_link_cut_at_any_boundary_changes_nothing() {
    assert_survives(Mishap::SilentCut);
    assert_survives(Mishap::NoticedCut);
}

#[test]
fn a_guest_restarted_at_any_boundary_changes_nothing() {
    assert_survives(Mishap::GuestRestart);
}

#[test]
fn a_host_restarted_at_any_boundary_changes_nothing() {
    assert_survives(Mishap::HostRestart);
}
