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
pub use wire::{Frame, GameFrame, Greeting, Keepsake, Showing, Wishes};

use super::language::Language;
use super::local::Event;
use super::player::scene::board::RoundMotion;
use super::player::scene::{KeyNames, Scene, Stage, TableScene};
use super::player::{Client, Command, Countdown, Motion, Play, Session, Tips};
use super::protocol::{Farewell, GameNumber, Message, Request};

/// What each wish costs in time, and the debt that is a flood. A fast drag stays well within it.
const WISH: Duration = Duration::from_millis(20);
const MAX_DEBT: Duration = Duration::from_secs(5);

/// The page animates by itself, so the scenes made here show everything at rest.
const AT_REST: Motion = Motion {
    speed: 1.0,
    reduced: true,
};

/// Every frame holds the log, so it must not grow with the game.
const LOGGED_ROUNDS: usize = 6;

#[derive(Default)]
pub struct Phone {
    /// Its browser's. It speaks this in all that it does, whatever its thread speaks.
    pub language: Language,
    session: Session,
    client: Client,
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
        self.parked = self.client.play.take().or(self.parked.take());
        (self.farewell, self.client.status.countdown) = (None, Countdown::default());
    }

    /// Takes in a message, and returns what the host must be asked.
    pub fn hear(&mut self, message: Message, now: f64) -> Vec<Request> {
        let _speaking = self.language.speak();
        if let Message::Begin(_) = message {
            self.client.play = self.client.play.take().or(self.parked.take());
        }
        // The host is this very program, and says nothing invalid.
        let upshot = self.session.hear(message).unwrap_or_default();
        for message in upshot.show {
            self.show(message, now);
        }
        [upshot.repeat, self.tick(now)].concat()
    }

    fn show(&mut self, message: Message, now: f64) {
        let begins = matches!(message, Message::Begin(_));
        let earlier = self.client.play.as_ref().filter(|_| begins).map(keepsake);
        match &message {
            Message::Farewell(cause) => self.farewell = Some(*cause),
            Message::Lobby(lobby) if lobby.in_lobby() => self.parked = None,
            _ => {}
        }
        self.client.hear(Event::Host(message), now);
        self.client.tick(now);
        if self.client.play.as_ref().is_some_and(Play::is_revealing) {
            self.reveal = self.scene(now).and_then(|scene| scene.board.motion);
        }
        let Some(play) = &mut self.client.play else {
            return;
        };
        play.playback = None;
        if begins {
            play.set_motion(AT_REST);
            (play.touch, self.reveal) = (true, None);
            (play.hints_allowed, play.appraises) = (false, false);
            earlier.into_iter().for_each(|kept| restore(play, kept));
        }
    }

    fn scene(&self, now: f64) -> Option<Scene> {
        self.client.scene(&KeyNames::default(), now)
    }

    /// Takes what the browser kept, unless this side has outlived it, and returns what the host
    /// must be asked.
    pub fn recall(&mut self, keepsake: Keepsake, now: f64) -> Vec<Request> {
        let _speaking = self.language.speak();
        if !std::mem::replace(&mut self.up_to_date, true)
            && let Some(play) = &mut self.client.play
        {
            restore(play, keepsake);
        }
        self.tick(now)
    }

    /// The game that it last played, and its seat there.
    pub fn place(&self) -> Option<(GameNumber, SeatId)> {
        let race = &self.last_play()?.race;
        Some((race.number, race.sole_person()?))
    }

    fn last_play(&self) -> Option<&Play> {
        self.client.play.as_ref().or(self.parked.as_ref())
    }

    /// Takes the marks and the order of the side that had its place, and returns what the host
    /// must be asked.
    pub fn inherit(&mut self, earlier: &Self, now: f64) -> Vec<Request> {
        let _speaking = self.language.speak();
        if let (Some(play), Some(earlier)) = (&mut self.client.play, earlier.last_play()) {
            restore(play, keepsake(earlier));
            self.up_to_date = true;
        }
        self.tick(now)
    }

    /// Skips whatever is playing, and returns what the host must be asked.
    pub fn tick(&mut self, now: f64) -> Vec<Request> {
        let _speaking = self.language.speak();
        if let Some(play) = &mut self.client.play {
            play.playback = None;
        }
        self.client.tick(now);
        self.client.choose_tip(&mut self.tips);
        self.client.take_effects();
        let requests = self.client.take_requests();
        requests.iter().for_each(|asked| self.session.note(asked));
        requests
    }

    /// Whether a wish that was made at that moment still means what it did.
    pub fn is_timely(&self, wish: &Command, then: Showing) -> bool {
        use Command::{Cell, Edge, Key, Pawn, Rune, Say, Seal, Snare, Stroke};
        let moment = |play: &Play| Showing(play.race.number.0, play.race.public.reveals.len());
        let now = self.client.play.as_ref().map(moment).unwrap_or_default();
        match wish {
            Say(_) => true,
            Key(_) | Cell(_) | Edge(_) | Stroke(_) | Rune(_) | Snare(_) | Pawn(_) | Seal => {
                then == now
            }
            _ => then.0 == now.0,
        }
    }

    /// Carries out a wish, and returns what the host must be asked.
    pub fn wish(&mut self, wish: Command, now: f64) -> Vec<Request> {
        let _speaking = self.language.speak();
        self.up_to_date = true;
        let debt = self.in_debt_until.max(now) + WISH.as_secs_f64();
        if debt > now + MAX_DEBT.as_secs_f64() {
            self.farewell = Some(Farewell::Flood);
        }
        if self.farewell.is_some() {
            return Vec::new();
        }
        self.in_debt_until = debt;
        self.client.command(wish, now);
        self.tick(now)
    }

    /// Why the browser was seen off, if it has not come back since.
    pub fn farewell(&self) -> Option<Farewell> {
        self.farewell
    }

    /// Whether the host has ever let it in, and if so whether it last had a seat.
    pub fn is_seated(&self) -> Option<bool> {
        Some(!self.client.status.lobby.as_ref()?.yours.is_empty())
    }

    /// When its frame will next change with nobody doing anything.
    pub fn changes_at(&self, now: f64) -> Option<f64> {
        self.client.status.changes_at(now)
    }

    /// When [`Phone::tick`] is due, to hand in an order that is drawn before time runs out.
    pub fn last_call(&self) -> Option<f64> {
        self.client.status.countdown.last_call()
    }

    /// What the browser should show now, once the host has said anything.
    pub fn frame(&self, now: f64) -> Option<Frame> {
        let _speaking = self.language.speak();
        if let Some(cause) = self.farewell {
            return Some(Frame::farewell(cause));
        }
        let table = TableScene::new(&self.client.status, now)?;
        let Some((play, scene)) = self.client.play.as_ref().zip(self.scene(now)) else {
            return Some(Frame::Lobby {
                table: table.into(),
            });
        };
        let (reveal, played) = (self.reveal.clone(), play.race.public.reveals.len());
        Some(Frame::Game(
            GameFrame::new(table, play, scene, reveal, played).into(),
        ))
    }
}

impl GameFrame {
    pub fn new(
        table: TableScene,
        play: &Play,
        mut scene: Scene,
        reveal: Option<RoundMotion>,
        played: usize,
    ) -> Self {
        scene.chat = None;
        if let Stage::Race(race) = &mut scene.stage {
            let rounds = &mut race.log.rounds;
            rounds.drain(..rounds.len().saturating_sub(LOGGED_ROUNDS));
        }
        Self {
            table,
            scene,
            rounds: play.race.public.reveals.len(),
            reveal,
            played,
            keepsake: keepsake(play),
        }
    }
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
