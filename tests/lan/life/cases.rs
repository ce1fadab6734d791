//! Moments of an evening, played through the buttons and words of each person's screen.

use rules::Direction::{East, South};
use rules::Order;
use table::host::LanOptions;
use table::player::{Command, KeyCommand};
use table::protocol::{Manage, Presence, Remark, Request, TableStage};

use super::night::{HOST, Night};
use crate::sim::headless;

const ANN: usize = 1;
const BOB: usize = 2;
const CY: usize = 3;
const GUS: usize = 7;

fn phones() -> LanOptions {
    LanOptions {
        phones: true,
        ..headless()
    }
}

fn lobby(seats: &str, options: LanOptions, guests: &[usize]) -> Night {
    let mut night = Night::new(seats, options);
    guests.iter().for_each(|&who| night.arrive(who, false));
    night
}

/// Ann and Bob at a headless table, in their first game.
fn game(seats: &str) -> Night {
    let mut night = lobby(seats, phones(), &[ANN, BOB]);
    night.tap(ANN, "Start");
    night
}

impl Night {
    fn offers(&self, who: usize, label: &str) -> bool {
        self.controls(who)
            .iter()
            .any(|control| control.label == label)
    }

    #[track_caller]
    fn tap(&mut self, who: usize, label: &str) {
        let controls = self.controls(who);
        let control = controls.iter().find(|control| control.label == label);
        self.press(
            who,
            &control
                .unwrap_or_else(|| panic!("no '{label}' in {controls:#?}"))
                .command,
        );
    }

    #[track_caller]
    fn confirm(&mut self, who: usize, label: &str) {
        let before = self.table();
        self.tap(who, label);
        assert_eq!(self.table(), before, "'{label}' did not ask");
        self.tap(who, "Are you sure?");
    }

    #[track_caller]
    fn assert_reads(&self, who: usize, words: &str) {
        let shown = self.people[who].screen.words(self.seconds as f64);
        assert!(shown.contains(words), "no '{words}' in {shown}");
    }

    fn play_out(&mut self) {
        for who in (0..self.people.len()).cycle().take(100) {
            if self
                .controls(who)
                .iter()
                .any(|c| c.command == Command::Seal)
            {
                self.press(who, &Command::Seal);
            }
        }
        assert_eq!(self.table().stage, TableStage::Result);
    }

    fn seated(&self) -> Vec<String> {
        let players = self.table().players.into_iter().filter(|p| p.is_human());
        players.map(|player| player.name.to_string()).collect()
    }
}

#[test]
fn a_sleeper_and_a_newcomer_on_a_result_both_get_to_the_next_game() {
    let mut night = game("gggB");
    night.play_out();
    night.sleep(BOB);
    night.wait(590);
    night.arrive(BOB, false);
    night.arrive(CY, false);
    night.assert_reads(CY, "You have a seat in the next game.");
    for who in [BOB, CY, ANN] {
        night.tap(who, "Ready for a rematch");
    }
    assert_eq!(night.table().game.0, 2);
    assert_eq!(night.seated(), ["Ann", "Bob", "Cy"]);
}

#[test]
fn a_rematch_begins_without_one_who_left_and_may_without_one_who_sleeps() {
    for leaves in [true, false] {
        let mut night = game("ggB");
        night.play_out();
        night.tap(BOB, "Ready for a rematch");
        if leaves {
            night.confirm(ANN, "Leave the table");
        } else {
            night.sleep(ANN);
            night.assert_reads(BOB, "Ann is away, and a seat is kept for 10 minutes.");
            night.tap(BOB, "Start without them");
        }
        assert_eq!(night.table().game.0, 2);
        assert_eq!(night.seated().len(), 2 - usize::from(leaves));
    }
}

#[test]
fn nobody_waits_for_one_who_leaves_a_game() {
    let mut night = lobby("gggB", phones(), &[ANN, BOB, GUS]);
    night.tap(ANN, "Start");
    night.confirm(BOB, "Leave the table");
    night.assert_reads(ANN, "Bob has left.");
    night.ask(GUS, Request::StepOut);
    night.sleep(GUS);
    night.assert_reads(ANN, "Gus has left, and a stand-in plays.");
    night.play_out();
}

#[test]
fn making_room_adds_a_seat_or_takes_a_bots_or_says_who_must_stand_up() {
    for seats in ["ggB", "ggbbbB"] {
        let mut night = game(seats);
        night.arrive(CY, false);
        night.assert_reads(CY, "Ask Ann to make room for you");
        night.play_out();
        night.tap(ANN, "Make room for Cy");
        assert_eq!(night.seated(), ["Ann", "Bob", "Cy"]);
        assert_eq!(night.table().players.len(), seats.len().max(4));
    }
    let mut night = lobby("gggggG", phones(), &[2, 3, 4, 5, 6, 7, ANN]);
    assert!(!night.offers(BOB, "Make room"));
    night.assert_reads(
        CY,
        "For Ann to play, Bob, Cy, Di, Ed, Flo or Gus must stand up.",
    );
    night.confirm(CY, "Stand up");
    assert_eq!(night.seated(), ["Bob", "Ann", "Di", "Ed", "Flo", "Gus"]);
}

#[test]
fn a_spectator_is_told_what_comes_next_and_is_seated_or_sent_away_from_a_phone() {
    let mut night = lobby("ggg", phones(), &[ANN]);
    night.arrive(BOB, true);
    night.assert_reads(BOB, "You are watching. To play, press “Take a seat”.");
    night.confirm(ANN, "Send away");
    assert!(night.people[BOB].link.is_none());
    night.arrive(BOB, true);
    night.tap(ANN, "Give a seat");
    night.tap(ANN, "Start");
    night.arrive(CY, true);
    night.tap(CY, "Take a seat");
    night.assert_reads(CY, "You have a seat in the next game.");
}

#[test]
fn the_holder_of_the_powers_gives_a_lost_seat_back() {
    for playing in [true, false] {
        let mut night = lobby("ggggG", phones(), &[ANN, BOB]);
        if playing {
            night.tap(ANN, "Start");
        }
        night.sleep(ANN);
        night.forget(ANN);
        night.arrive(ANN, false);
        night.assert_reads(ANN, "Ask Bob to press “Give back”");
        night.confirm(BOB, "Give back");
        night.assert_reads(BOB, "Ann has their seat back");
        assert_eq!(night.offers(ANN, "Seal"), playing);
        assert!(night.people[ANN].lobby.as_ref().unwrap().manages);
    }
}

#[test]
fn a_paused_headless_table_is_resumed_as_one_and_every_seat_is_shown_the_pause() {
    let mut night = game("gG");
    night.tap(ANN, "Pause for all");
    night.restart();
    for who in [ANN, BOB] {
        night.assert_reads(who, "The game is paused.");
    }
    night.tap(ANN, "Go on");
    night.play_out();
}

#[test]
fn a_running_match_cannot_be_begun_again_and_is_called_off_only_after_a_question() {
    let mut night = lobby("gG", phones(), &[ANN, BOB]);
    night.tap(ANN, "Play a match");
    night.tap(ANN, "Start");
    night.play_out();
    let evening = night.table().evening;
    assert!(!night.offers(ANN, "Play a match"));
    night.ask(ANN, Request::Manage(Manage::Match(true)));
    assert_eq!(night.table().evening, evening);
    night.tap(ANN, "Change the table");
    night.confirm(ANN, "Call the match off");
    assert_eq!(night.table().evening.latest_match, None);
}

#[test]
fn a_matchs_last_game_is_never_saved_without_its_podium() {
    let mut night = lobby("gG", phones(), &[ANN, BOB]);
    night.tap(ANN, "Play a match");
    night.tap(ANN, "Start");
    night.play_out();
    for who in [ANN, BOB] {
        night.tap(who, "Ready for the next game");
    }
    night.assert_reads(BOB, "Ann is the Devil now.");
    night.play_out();
    let last = night.sim.saved.table.clone();
    assert!(last.evening.latest_match.unwrap().over);
    night.tap(ANN, "Play a match");
    let next = &night.sim.saved.table;
    assert!(next.game.is_none() && next.evening.running_match().is_some());
}

#[test]
fn a_match_ends_on_its_podium_when_its_last_devil_leaves() {
    let mut night = lobby("gggB", phones(), &[ANN, BOB]);
    night.arrive(CY, false);
    night.tap(ANN, "Play a match");
    night.tap(ANN, "Start");
    for _ in 0..2 {
        night.play_out();
        for who in [ANN, BOB, CY] {
            night.tap(who, "Ready for the next game");
        }
    }
    night.play_out();
    night.assert_reads(ANN, "Cy is the Devil next.");
    night.confirm(CY, "Leave the table");
    night.assert_reads(ANN, "\"podium\":[");
    assert!(
        night
            .sim
            .saved
            .table
            .evening
            .latest_match
            .as_ref()
            .unwrap()
            .over
    );
}

#[test]
fn all_are_told_that_the_devil_passes_on_and_that_seats_are_left_out() {
    let mut night = lobby("ggggG", phones(), &[ANN, BOB, CY]);
    night.tap(ANN, "Start");
    night.assert_reads(CY, "A bot is the Devil now. Empty seats are left out.");
    night.play_out();
    night.tap(BOB, "Pass the Devil to Ann");
    night.tap(BOB, "Ready for a rematch");
    night.assert_reads(CY, "The Devil passes to Ann.");
    for who in [ANN, CY] {
        night.tap(who, "Ready for a rematch");
    }
    night.assert_reads(CY, "Ann is the Devil now.");
}

#[test]
fn no_game_is_played_out_while_every_phone_sleeps() {
    let mut night = game("ggB");
    for who in [ANN, BOB] {
        night.sleep(who);
    }
    night.wait(3600);
    night.arrive(ANN, false);
    night.wait(59);
    assert_eq!(
        (night.sim.rounds(), night.sim.presence(1)),
        (0, Presence::Away)
    );
    night.wait(1);
    assert_eq!(night.sim.presence(1), Presence::StoodIn);
}

#[test]
fn a_reopened_order_is_not_played_until_it_is_sealed_again() {
    let mut night = game("gg");
    night.press(ANN, &Command::Key(KeyCommand::Step(East)));
    night.tap(ANN, "Seal");
    night.tap(ANN, "Change the order");
    for key in [KeyCommand::Undo, KeyCommand::Step(South)] {
        night.press(ANN, &Command::Key(key));
    }
    // The second confirms that he stands still.
    night.tap(BOB, "Seal");
    night.tap(BOB, "Seal");
    assert_eq!(night.sim.rounds(), 0);
    night.tap(ANN, "Seal");
    assert_eq!(night.sim.game().rounds()[0].orders[0], Order::walk([South]));
}

#[test]
fn what_was_said_while_a_phone_slept_is_there_when_it_wakes() {
    let mut night = lobby(
        "gg",
        LanOptions {
            headless: false,
            ..phones()
        },
        &[ANN],
    );
    night.sleep(ANN);
    night.ask(HOST, Request::Chat(Remark::new("pizza is here")));
    night.arrive(ANN, false);
    night.assert_reads(ANN, "pizza is here");
}

/// Ann, Bob and Cy on the result of the second game of their match. Cy has yet to be the Devil.
fn two_games_into_a_match(seats: &str) -> Night {
    let mut night = lobby(seats, phones(), &[ANN, BOB, CY]);
    night.tap(ANN, "Play a match");
    night.tap(ANN, "Start");
    night.play_out();
    for who in [ANN, BOB, CY] {
        night.tap(who, "Ready for the next game");
    }
    night.play_out();
    night.assert_reads(ANN, "Cy is the Devil next.");
    night
}

#[test]
fn a_match_gets_no_further_game_when_only_those_who_had_their_turn_come_back() {
    let mut night = two_games_into_a_match("ggggG");
    for who in [BOB, CY] {
        night.sleep(who);
    }
    night.wait(601);
    night.arrive(BOB, false);
    for who in [ANN, BOB] {
        night.press(who, &Command::Rematch);
    }
    let table = night.table();
    assert!(table.game.0 == 2 && table.evening.latest_match.unwrap().over);
}

#[test]
fn a_newcomer_cannot_play_out_the_match_of_those_who_sleep() {
    let mut night = two_games_into_a_match("ggggG");
    for who in [ANN, BOB, CY] {
        night.sleep(who);
    }
    night.arrive(4, false);
    night.tap(4, "Ready for the next game");
    night.assert_reads(
        4,
        "Ann, Bob and Cy are away, and a seat is kept for 10 minutes.",
    );
    night.ask(4, Request::Manage(Manage::Start));
    assert_eq!(night.table().game.0, 2);
}

#[test]
fn a_phone_that_slept_through_a_long_game_keeps_its_seat_for_ten_minutes_after_it() {
    let mut night = game("ggB");
    night.sleep(BOB);
    night.wait(900);
    night.play_out();
    night.wait(590);
    assert_eq!(night.sim.presence(1), Presence::Away);
    night.wait(11);
    assert_eq!(night.sim.presence(1), Presence::Vacant);
}

#[test]
fn making_room_takes_no_seat_that_was_promised() {
    let mut night = game("gggB");
    for who in [CY, 4] {
        night.arrive(who, false);
    }
    night.play_out();
    night.tap(ANN, "Make room for Di");
    assert_eq!(night.seated(), ["Ann", "Bob", "Cy", "Di"]);
}

#[test]
fn a_namesake_who_stands_up_and_sits_down_keeps_her_name() {
    let mut night = lobby("ggg", phones(), &[ANN, 8]);
    night.confirm(ANN, "Leave the table");
    night.confirm(8, "Stand up");
    night.tap(8, "Take a seat");
    assert!(night.seated().contains(&"Ann 2".into()));
}
