//! A browser's side of a table, which runs on the hosting computer. To the host it is one more
//! guest: it hears only that guest's messages, so a page can be sent nothing else.
//! It outlives any one connection, so that a reload finds everything as it was.

mod feed;
mod layers;
mod patch;
mod wire;

use std::time::Duration;

use rules::SeatId;

pub use feed::Feed;
pub use wire::{Frame, GameFrame, Greeting, Keepsake, Moment, Wish, Wishes};

use super::local::ScreenOptions;
use super::player::scene::board::RoundMotion;
use super::player::scene::{KeyNames, Scene, Stage, TableScene};
use super::player::{
    Command, Countdown, Motion, Play, Predicted, PredictionRequest, Session, TableStatus, Tips,
};
use super::protocol::{Farewell, GameNumber, GameStart, Message, Request};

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

#[derive(Default)]
pub struct Phone {
    session: Session,
    status: TableStatus,
    play: Option<Play>,
    /// The game of an earlier connection, until the host shows that it is still the one.
    parked: Option<Play>,
    tips: Tips,
    reveal: Option<RoundMotion>,
    /// Whether it knows at least as much as any keepsake of its browser's.
    up_to_date: bool,
    farewell: Option<Farewell>,
    /// When its wishes will have been paid for.
    in_debt_until: f64,
}

impl Phone {
    /// Call it before each hello of its browser's.
    pub fn reconnect(&mut self) {
        self.parked = self.play.take().or(self.parked.take());
        (self.farewell, self.status.countdown) = (None, Countdown::default());
    }

    /// Takes in a message, and returns what the host must be asked.
    pub fn hear(&mut self, message: Message, now: f64) -> Vec<Request> {
        if let Message::Begin(_) = message {
            self.play = self.play.take().or(self.parked.take());
        }
        // The host is this very program, and says nothing invalid.
        let step = self.session.hear(message).unwrap_or_default();
        for message in step.show {
            self.show(message, now);
        }
        [step.repeat, self.come_to_rest(now)].concat()
    }

    fn show(&mut self, message: Message, now: f64) {
        self.status.hear(&message, now);
        match (message, &mut self.play) {
            (Message::Farewell(cause), _) => self.farewell = Some(cause),
            (Message::Lobby(lobby), _) if lobby.in_lobby() => {
                (self.play, self.parked) = (None, None)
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
    }

    fn begin(&mut self, start: GameStart, now: f64) {
        let mut play = Play::new(start, ScreenOptions::default(), now);
        play.set_motion(AT_REST);
        play.touch = true;
        if let Some(earlier) = &self.play {
            restore(&mut play, keepsake(earlier));
        }
        (self.play, self.reveal) = (Some(play), None);
    }

    /// Takes what the browser kept, unless this side has outlived it, and returns what the host
    /// must be asked.
    pub fn recall(&mut self, keepsake: Keepsake, now: f64) -> Vec<Request> {
        if !std::mem::replace(&mut self.up_to_date, true)
            && let Some(play) = &mut self.play
        {
            restore(play, keepsake);
        }
        self.come_to_rest(now)
    }

    /// The game that it last played, and its seat there.
    pub fn place(&self) -> Option<(GameNumber, SeatId)> {
        let race = &self.last_play()?.race;
        Some((race.number, race.sole_person()?))
    }

    fn last_play(&self) -> Option<&Play> {
        self.play.as_ref().or(self.parked.as_ref())
    }

    /// Takes the marks and the order of the side that had its place, and returns what the host
    /// must be asked.
    pub fn inherit(&mut self, earlier: &Self, now: f64) -> Vec<Request> {
        if let (Some(play), Some(earlier)) = (&mut self.play, earlier.last_play()) {
            restore(play, keepsake(earlier));
            self.up_to_date = true;
        }
        self.come_to_rest(now)
    }

    /// Skips whatever is playing, and returns what the host must be asked.
    fn come_to_rest(&mut self, now: f64) -> Vec<Request> {
        let mut requests = Vec::new();
        if let Some(play) = &mut self.play {
            play.playback = None;
            play.tick(now);
            play.choose_tip(&mut self.tips);
            play.take_effects();
            requests = play.take_requests();
        }
        requests.extend(self.status.take_requests());
        requests.iter().for_each(|asked| self.session.note(asked));
        requests
    }

    /// Whether a wish that was made at that moment still means what it did.
    pub fn is_timely(&self, wish: &Wish, then: Moment) -> bool {
        use Command::{Cell, Edge, Key, Pawn, Rune, Say, Seal, Stroke};
        let moment = |play: &Play| Moment(play.race.number.0, play.race.public.reveals.len());
        let now = self.play.as_ref().map(moment).unwrap_or_default();
        match wish {
            Wish::Command(Say(_)) => true,
            Wish::Command(Key(_) | Cell(_) | Edge(_) | Stroke(_) | Rune(_) | Pawn(_) | Seal) => {
                then == now
            }
            _ => then.0 == now.0,
        }
    }

    /// Carries out a wish, and returns what the host must be asked.
    pub fn wish(&mut self, wish: Wish, now: f64) -> Vec<Request> {
        self.up_to_date = true;
        let debt = self.in_debt_until.max(now) + WISH.as_secs_f64();
        if debt > now + MAX_DEBT.as_secs_f64() {
            self.farewell = Some(Farewell::Flood);
        }
        if self.farewell.is_some() {
            return Vec::new();
        }
        self.in_debt_until = debt;
        match (wish, &mut self.play) {
            (Wish::Request(request), _) => self.status.ask(request),
            (Wish::Command(command), Some(play)) => {
                play.command(command, &mut self.status, now);
            }
            (Wish::Command(command), None) => self.status.command(command),
        }
        self.come_to_rest(now)
    }

    /// What a person who plays the Devil is waiting to be told. It is slow to work out.
    pub fn take_prediction_request(&mut self) -> Option<PredictionRequest> {
        self.play.as_mut()?.take_prediction_request()
    }

    pub fn receive_prediction(&mut self, answer: Predicted) {
        if let Some(play) = self.play.as_mut().or(self.parked.as_mut()) {
            play.receive_prediction(answer);
        }
    }

    /// Why the browser was seen off, if it has not come back since.
    pub fn farewell(&self) -> Option<Farewell> {
        self.farewell
    }

    /// Whether the host has ever let it in, and if so whether it last had a seat.
    pub fn is_seated(&self) -> Option<bool> {
        Some(!self.status.lobby.as_ref()?.yours.is_empty())
    }

    /// When its frame will next change with nobody doing anything.
    pub fn changes_at(&self, now: f64) -> Option<f64> {
        let second = match self.status.countdown {
            Countdown::Running { deadline, .. } if deadline - SETTLE_SECONDS > now => {
                Some(now + (deadline - SETTLE_SECONDS - now).fract())
            }
            _ => None,
        };
        let changes = second.into_iter().chain(self.status.changes_at(now));
        changes.min_by(f64::total_cmp)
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
        self.come_to_rest(now)
    }

    /// What the browser should show now, once the host has said anything.
    pub fn frame(&self, now: f64) -> Option<Frame> {
        if let Some(cause) = self.farewell {
            return Some(Frame::farewell(cause));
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
            keepsake: keepsake(play),
        })))
    }
}

fn scene(play: &Play, status: &TableStatus, now: f64) -> Scene {
    Scene::new(play, status, &KeyNames::default(), now)
}

fn keepsake(play: &Play) -> Keepsake {
    Keepsake {
        game: play.race.number,
        notes: play.notes(),
        order: play.kept_order(),
    }
}

fn restore(play: &mut Play, mut keepsake: Keepsake) {
    if keepsake.game != play.race.number {
        return;
    }
    let (size, marks) = (play.race.board().size, &mut keepsake.notes.marks);
    marks.retain(|mark| size.contains_edge(mark.edge));
    play.restore(&keepsake.notes);
    if let Some(order) = &keepsake.order {
        play.restore_order(order);
    }
}
