//! A browser's side of a table, which runs on the hosting computer. To the host it is one more
//! guest: it hears only that guest's messages, so a page can be sent nothing else.

mod wire;

use std::time::Duration;

pub use wire::{Frame, GameFrame, Greeting, Keepsake, Wish};

use super::local::ScreenOptions;
use super::player::scene::board::RoundMotion;
use super::player::scene::{KeyNames, Scene, Stage, TableScene};
use super::player::{Motion, Play, TableStatus, Tips};
use super::protocol::{Farewell, GameStart, Message, Request};
use super::words::sentence;

/// What each wish costs in time, and the debt that is a flood. A fast drag stays well within it.
const WISH: Duration = Duration::from_millis(20);
const MAX_DEBT: Duration = Duration::from_secs(5);

/// The page animates by itself, so the scenes made here show everything at rest.
const AT_REST: Motion = Motion {
    speed: 1.0,
    reduced: true,
};

/// A window waits a moment before it says that others are slow. No later frame would say it here.
const SETTLE_SECONDS: f64 = 0.5;
/// Every frame holds the log, so it must not grow with the game.
const LOGGED_ROUNDS: usize = 6;

const LATE: &str = "A game is under way. Press Watch, and take a seat in the next lobby. \
    If you were playing in this one, ask the host to give you your seat back.";

#[derive(Default)]
pub struct Phone {
    status: TableStatus,
    play: Option<Play>,
    tips: Tips,
    reveal: Option<RoundMotion>,
    /// What the browser brought, until its game begins again.
    keepsake: Option<Keepsake>,
    farewell: Option<Farewell>,
    /// When its wishes will have been paid for.
    in_debt_until: f64,
}

impl Phone {
    pub fn new(keepsake: Option<Keepsake>) -> Self {
        Self {
            keepsake,
            ..Self::default()
        }
    }

    pub fn hear(&mut self, message: Message, now: f64) {
        self.status.hear(&message, now);
        match (message, &mut self.play) {
            (Message::Farewell(cause), _) => self.farewell = Some(cause),
            (Message::Lobby(lobby), _) if lobby.in_lobby() => {
                (self.play, self.keepsake) = (None, None)
            }
            (Message::Begin(start), _) => self.begin(*start, now),
            (round @ Message::Round { .. }, Some(play)) => {
                play.receive(round, now);
                play.tick(now);
                self.reveal = scene(play, &self.status, now).board.motion;
            }
            (message, Some(play)) => play.receive(message, now),
            (_, None) => {}
        }
        self.come_to_rest(now);
    }

    fn begin(&mut self, start: GameStart, now: f64) {
        let (game, size) = (start.game, start.public.briefing.board.size);
        let play = self
            .play
            .insert(Play::new(start, ScreenOptions::default(), now));
        play.set_motion(AT_REST);
        play.touch = true;
        if let Some(Keepsake { mut notes, .. }) = self.keepsake.take().filter(|k| k.game == game) {
            notes.marks.retain(|mark| size.contains_edge(mark.edge));
            play.restore(&notes);
        }
        self.reveal = None;
    }

    fn come_to_rest(&mut self, now: f64) {
        if let Some(play) = &mut self.play {
            play.playback = None;
            play.tick(now);
            play.choose_tip(&mut self.tips);
            play.predict();
            play.take_effects();
        }
    }

    /// Carries out a wish, and returns what the host must be asked.
    pub fn wish(&mut self, wish: Wish, now: f64) -> Vec<Request> {
        self.in_debt_until = self.in_debt_until.max(now) + WISH.as_secs_f64();
        if self.in_debt_until > now + MAX_DEBT.as_secs_f64() {
            self.farewell = Some(Farewell::Flood);
        }
        match (wish, &mut self.play) {
            _ if self.farewell.is_some() => {}
            (Wish::Request(request), _) => self.status.ask(request),
            (Wish::Command(command), Some(play)) => {
                play.command(command, &mut self.status, now);
            }
            (Wish::Command(command), None) => self.status.command(command),
        }
        self.come_to_rest(now);
        let orders = self.play.iter_mut().flat_map(Play::take_requests);
        orders.chain(self.status.take_requests()).collect()
    }

    /// When [`Phone::answer_last_call`] is due.
    pub fn last_call(&self) -> Option<f64> {
        self.status.countdown.last_call()
    }

    /// The order that has been drawn, once time is about to run out.
    pub fn answer_last_call(&mut self, now: f64) -> Vec<Request> {
        let due = self.status.countdown.take_last_call(now);
        let Some(play) = self.play.as_mut().filter(|_| due) else {
            return Vec::new();
        };
        play.begin_last_call();
        let requests = play.take_requests();
        self.come_to_rest(now);
        requests
    }

    /// What the browser should show now, once the host has said anything.
    pub fn frame(&self, now: f64) -> Option<Frame> {
        if let Some(cause) = self.farewell {
            let words = match cause {
                Farewell::UnderWay => LATE.to_owned(),
                _ => sentence(cause),
            };
            return Some(Frame::Farewell { cause, words });
        }
        let table = TableScene::new(&self.status, now)?;
        let Some(play) = &self.play else {
            return Some(Frame::Lobby {
                table: table.into(),
            });
        };
        let mut scene = scene(play, &self.status, now + SETTLE_SECONDS);
        scene.chat = None;
        if let Stage::Race(race) = &mut scene.stage {
            let rounds = &mut race.log.rounds;
            rounds.drain(..rounds.len().saturating_sub(LOGGED_ROUNDS));
        }
        Some(Frame::Game(Box::new(GameFrame {
            table,
            scene,
            rounds: play.race.public.reveals.len(),
            reveal: self.reveal.clone(),
            keepsake: Keepsake {
                game: play.race.number,
                notes: play.notes(),
            },
        })))
    }
}

fn scene(play: &Play, status: &TableStatus, now: f64) -> Scene {
    Scene::new(play, status, &KeyNames::default(), now)
}
