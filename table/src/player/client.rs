//! One screen's side of a table, from its lobby to its last game. The window, a phone and a lesson
//! each pump one with events, commands and the time, and paint its scene.

use std::collections::VecDeque;

use super::command::{Command, Leave};
use super::effect::Effect;
use super::play::Play;
use super::scene::{KeyNames, Scene};
use super::status::TableStatus;
use super::task::{Answer, Task};
use super::tips::Tips;
use crate::challenge;
use crate::local::{Event, LocalEvent, Notes, ScreenOptions};
use crate::profile::{JudgedGame, Outcome, PersonId};
use crate::protocol::{GameStart, Message, Request};

/// The rounds by which a screen may trail a LAN game before it stops playing them out.
const MAX_BEHIND: usize = 2;

#[derive(Default)]
pub struct Client {
    pub status: TableStatus,
    /// `None` until the host has dealt.
    pub play: Option<Play>,
    pub screen_options: ScreenOptions,
    /// A drill's last word on the scene.
    pub retouch: Option<fn(&mut Scene)>,
    /// The game's messages wait here while a round is played out, so that each round is seen.
    backlog: VecDeque<Event>,
    /// What has been handed over to be saved, or has come back from a save.
    kept: Notes,
    /// Whether the next game to begin is the one that `kept` belongs to.
    restoring: bool,
    /// Whether the notes may have changed since they were last taken.
    touched: bool,
    games_begun: u32,
    /// Whether a task is being worked on.
    is_thinking: bool,
}

impl Client {
    pub fn new(status: TableStatus, screen_options: ScreenOptions) -> Self {
        Self {
            status,
            screen_options,
            ..Self::default()
        }
    }

    /// A client with no lobby, at a game that has been dealt.
    pub fn at(start: GameStart, screen_options: ScreenOptions, now: f64) -> Self {
        let mut client = Self::new(TableStatus::default(), screen_options);
        client.begin(start, now);
        client
    }

    /// Takes the table's news at once, and puts the game's in line for the next tick.
    pub fn hear(&mut self, event: Event, now: f64) {
        match &event {
            Event::Host(message) => self.status.hear(message, now),
            Event::Local(event) => self.status.hear_local(event, now),
        }
        match event {
            Event::Host(Message::Lobby(lobby)) if lobby.in_lobby() => {
                self.backlog.clear();
                self.play = None;
            }
            Event::Host(Message::Lobby(_) | Message::Chat { .. }) => {}
            Event::Host(_) | Event::Local(LocalEvent::Notes(_)) => self.backlog.push_back(event),
            Event::Local(_) => {}
        }
    }

    /// How many events are in line.
    pub fn unread(&self) -> usize {
        self.backlog.len()
    }

    /// How many games have begun since the table was opened.
    pub fn games_begun(&self) -> u32 {
        self.games_begun
    }

    /// Moves the game on to this moment, up to the next round that has to be played out.
    pub fn tick(&mut self, now: f64) {
        self.play.iter_mut().for_each(|play| play.tick(now));
        while !self.backlog.is_empty() && self.make_way() {
            match (self.backlog.pop_front(), &mut self.play) {
                (Some(Event::Local(LocalEvent::Notes(notes))), _) => {
                    self.screen_options = notes.screen_options;
                    (self.kept, self.restoring) = (notes, true);
                }
                (Some(Event::Host(Message::Begin(start))), _) => self.begin(*start, now),
                (Some(Event::Host(message)), Some(play)) => play.receive(message, now),
                _ => {}
            }
        }
        let is_last_call = self.status.countdown.take_last_call(now);
        if let Some(play) = &mut self.play {
            play.tick(now);
            if is_last_call {
                play.begin_last_call();
            }
        }
    }

    /// Whether the next event may be shown. A reveal is cut short only to keep up with a LAN game.
    fn make_way(&mut self) -> bool {
        let Some(play) = self.play.as_mut().filter(|play| play.is_revealing()) else {
            return true;
        };
        let is_round = |event: &&Event| matches!(event, Event::Host(Message::Round { .. }));
        let behind = self.backlog.iter().filter(is_round).count();
        play.playback
            .take_if(|_| self.status.is_lan() && behind > MAX_BEHIND)
            .is_some()
    }

    fn begin(&mut self, start: GameStart, now: f64) {
        (self.games_begun, self.touched) = (self.games_begun + 1, true);
        let play = self.play.insert(Play::new(start, self.screen_options, now));
        let challenge =
            (self.kept.attempt.as_ref()).and_then(|attempt| challenge::find(&attempt.challenge));
        play.hints_allowed = !self.status.is_lan() && challenge.iter().all(|c| c.day().is_none());
        if play.race.public.reveals.is_empty() {
            play.coach = challenge.as_ref().and_then(|challenge| challenge.advice());
        }
        play.challenge = challenge;
        if std::mem::take(&mut self.restoring) {
            play.restore(&self.kept);
        } else {
            self.kept.begun_by = None;
        }
        play.assist(&self.kept.assisted);
    }

    /// Carries out a command, and tells where the player asked to go, if anywhere.
    pub fn command(&mut self, command: Command, now: f64) -> Option<Leave> {
        // These two come with every frame of a window.
        self.touched |= !matches!(command, Command::Point(_) | Command::ReleasePeek);
        match (command, &mut self.play) {
            (Command::Leave(leave), _) => return Some(leave),
            (command, Some(play)) => return play.command(command, &mut self.status, now),
            (command, None) => self.status.command(command),
        }
        None
    }

    /// Picks this turn's tips from those that have not been given.
    pub fn choose_tip(&mut self, tips: &mut Tips) {
        self.play.iter_mut().for_each(|play| play.choose_tip(tips));
    }

    /// The game, if one has been dealt.
    pub fn scene(&self, keys: &KeyNames, now: f64) -> Option<Scene> {
        let mut scene = Scene::new(self.play.as_ref()?, &self.status, keys, now);
        if let Some(retouch) = self.retouch {
            retouch(&mut scene);
        }
        Some(scene)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        let orders = self.play.iter_mut().flat_map(Play::take_requests);
        orders.chain(self.status.take_requests()).collect()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.play.iter_mut().flat_map(Play::take_effects).collect()
    }

    /// What is to be saved with the game, if that has changed. A game that has no owner yet
    /// belongs to whoever is `playing`.
    pub fn take_notes(&mut self, playing: impl FnOnce() -> PersonId) -> Option<Notes> {
        let play = self.play.as_ref().filter(|_| !self.restoring)?;
        let notes = std::mem::take(&mut self.touched).then(|| Notes {
            begun_by: Some(self.kept.person().unwrap_or_else(playing)),
            attempt: self.kept.attempt.clone(),
            ..play.notes()
        });
        notes
            .filter(|notes| *notes != self.kept)
            .inspect(|notes| self.kept = notes.clone())
    }

    /// Once for each game that one mortal has finished here: whose it is, and how it was judged.
    /// `ended` is the time, in seconds since 1970.
    pub fn take_judged(&mut self, ended: i64) -> Option<(Option<PersonId>, Outcome)> {
        let finale = self.play.as_mut()?.finale.as_mut()?;
        let (game, judged) = finale.appraisal.as_mut()?.judged.take()?;
        let judged = JudgedGame { ended, ..judged };
        Some((self.kept.person(), Outcome::Judged { game, judged }))
    }

    /// The next piece of slow work. There is no other until its answer has been received.
    pub fn take_task(&mut self) -> Option<Task> {
        let play = self.play.as_mut().filter(|_| !self.is_thinking)?;
        let task = Task::next(play, self.games_begun)?;
        (self.is_thinking, self.touched) = (true, true);
        Some(task)
    }

    pub fn receive(&mut self, answer: Answer) {
        self.is_thinking = false;
        if let Some(play) = &mut self.play {
            answer.hand_to(play, self.games_begun);
        }
    }

    /// Does all slow work here and now, for a caller with no frames to keep up.
    pub fn think(&mut self) {
        while let Some(task) = self.take_task() {
            self.receive(task.answer());
        }
    }
}
