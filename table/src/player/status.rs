//! All that a window knows of its table besides the game: who is there, the timer, and the news.

use std::collections::BTreeMap;

use rules::SeatId;

use super::changes;
use super::chat::Chat;
use super::countdown::Countdown;
use crate::language::{Key, Phrase};
use crate::local::LocalEvent;
use crate::protocol::{Idle, Lobby, Message, Name, Presence, Refusal, Request, TableStage};
use crate::soul::{Look, names};
use crate::words::{maze_notice, sentence};
use crate::{key, phrase, say};

const BULLETIN_SECONDS: f64 = 8.0;

#[derive(Default)]
pub struct TableStatus {
    /// `None` at a table with no guests.
    pub lobby: Option<Lobby>,
    /// Whether the table is hosted at this window.
    hosting: bool,
    /// Why the host cannot be heard just now.
    pub lost: Option<String>,
    /// Why this window has no place at the table any more.
    pub failure: Option<String>,
    /// Whether the table has played its last game.
    pub closed: bool,
    /// Whether the latest round could not be saved.
    pub unsaved: bool,
    pub chat: Chat,
    /// Whether the people here have asked to leave the table for good.
    pub left: bool,
    pub countdown: Countdown,
    bulletin: Option<(String, f64)>,
    /// What a button will do if it is pressed once more.
    pub(super) armed: Option<Request>,
    pub(super) lifted: Option<Name>,
    /// A name for each seat of the latest game or lobby.
    names: Vec<Phrase>,
    /// What a program did wrong, until its seat is named.
    fault: Option<String>,
    /// The seats that have run out of time this round.
    slow: Vec<SeatId>,
    /// What is said of each seat whose program has failed this round.
    failed: BTreeMap<SeatId, Phrase>,
    requests: Vec<Request>,
}

impl TableStatus {
    pub const REMATCH_QUESTION: Key = key!("status-rematch");

    pub fn new(hosting: bool) -> Self {
        Self {
            hosting,
            ..Self::default()
        }
    }

    pub fn hear(&mut self, message: &Message, now: f64) {
        if matches!(message, Message::Begin(_) | Message::Round { .. }) {
            self.failed.clear();
            self.slow.clear();
            self.armed = None;
        }
        self.countdown.hear(message, now);
        match message {
            Message::Lobby(lobby) => self.enter((**lobby).clone(), now),
            Message::Begin(start) => {
                let people: Vec<_> = start.private.iter().map(|view| view.seat).collect();
                let devil = start.public.briefing.rules.seats.devil();
                self.names = names(&start.players, devil, &people);
            }
            Message::Given(seat, name) => {
                let news = match self.presence(*seat).is_away() {
                    true => say!("status-seat-promised", who = name, owner = self.name(*seat)),
                    false => say!("status-seat-returned", who = self.name(*seat)),
                };
                self.announce(news, now);
            }
            Message::TurnedAway(name, reason) => {
                self.announce(say!("sentence", clause = reason.news(name)), now)
            }
            Message::Chat { from, seat, remark } => {
                let name = self.speaker(from, *seat).to_string();
                let look = seat.zip(self.lobby.as_ref());
                let look = look.map(|(seat, l)| Look::at(&l.players, seat, l.rules.seats.devil()));
                self.chat
                    .add(Some((name, look)), remark.as_str().into(), now);
            }
            Message::Idled(seat, Idle::TimedOut) => {
                self.slow.retain(|other| other != seat);
                self.slow.push(*seat);
                let who = Phrase::all(self.slow.iter().map(|&seat| self.name(seat)));
                self.post(phrase!("status-timed-out", who), now);
            }
            Message::Idled(seat, Idle::ProgramFailed) => {
                let who = self.name(*seat);
                let news = match self.fault.take() {
                    Some(cause) => phrase!("status-program-fault", who, cause),
                    None => phrase!("status-program-failed", who),
                };
                self.failed.insert(*seat, news);
                let all = self.failed.values().cloned().collect();
                self.post(Phrase::List([key!("status-clauses"); 2], all), now);
            }
            Message::Refused(Refusal::Stale | Refusal::Illegal(_)) => {}
            Message::Refused(refusal) => self.post(refusal, now),
            _ => {}
        }
    }

    pub fn hear_local(&mut self, event: &LocalEvent, now: f64) {
        match event {
            LocalEvent::Lost(why) => {
                (self.lost, self.countdown) = (Some(sentence(why)), Countdown::Unset)
            }
            LocalEvent::Back => {
                self.lost = None;
                self.post(say!("status-connection-back"), now);
            }
            LocalEvent::Finished => self.closed = true,
            LocalEvent::Failed(why) => self.failure = Some(sentence(why)),
            LocalEvent::Saved => {
                self.unsaved = false;
                self.post(say!("status-saved-again"), now)
            }
            LocalEvent::NotSaved(why) => {
                self.unsaved = true;
                self.post(say!("status-not-saved", cause = why), now)
            }
            LocalEvent::SeatNotKept(warning) => self.announce(sentence(warning), now),
            LocalEvent::Maze(notice) => self.post(maze_notice(*notice), now),
            LocalEvent::Fault { discreet, .. } => self.fault = Some(discreet.to_string()),
            LocalEvent::Notes(_) | LocalEvent::Earned(..) => {}
        }
    }

    fn speaker(&self, from: &Name, seat: Option<SeatId>) -> Phrase {
        let watches = self.lobby.iter().any(|l| l.spectator(from).is_some());
        match seat {
            Some(seat) => self.name(seat),
            None if from.as_str() == Name::HOST && !watches => phrase!("status-host"),
            None => from.into(),
        }
    }

    fn enter(&mut self, lobby: Lobby, now: f64) {
        self.names = names(&lobby.players, lobby.rules.seats.devil(), &lobby.yours);
        if let Some(old) = self.lobby.take() {
            self.tell_of_people(&old, &lobby, now);
            if old.stage != lobby.stage {
                self.armed = None;
                changes::of_deal(&old, &lobby).inspect(|news| self.announce(news.clone(), now));
            } else if lobby.in_lobby() && !lobby.manages {
                self.tell_of_changes(&changes::between(&old, &lobby), now);
            }
        }
        let seated = lobby.players.iter().map(|player| &player.name);
        let mut here = seated.chain(lobby.spectators.iter().map(|one| &one.name));
        let may_move = lobby.in_lobby() && lobby.manages;
        (self.lifted).take_if(|lifted| !may_move || !here.any(|name| name == lifted));
        self.armed.take_if(|request| lobby.allows(request).is_err());
        self.lobby = Some(lobby);
    }

    fn tell_of_people(&mut self, old: &Lobby, new: &Lobby, now: f64) {
        for (seat, name, change) in new.changes_since(old) {
            let news = say!("sentence", clause = change.news(name));
            // Whoever is about to wait for them must not miss it.
            let departs = !new.players.iter().any(|player| player.name == *name)
                || (new.stage == TableStage::Game && new.presence_of(seat) == Presence::StoodIn);
            match departs {
                _ if [old, new].iter().any(|l| l.own_name.as_ref() == Some(name)) => {}
                true => self.announce(news, now),
                false => self.chat.add(None, news, now),
            }
        }
    }

    fn tell_of_changes(&mut self, changes: &[Phrase], now: f64) {
        let Some(first) = changes.first() else { return };
        let all = say!("status-changed", changes = Phrase::sentences(changes));
        self.announce(all, now);
        if changes.len() > 1 {
            self.post(say!("status-changed-briefly", first), now);
        }
    }

    /// Posts news, and keeps it in the chat for whoever was not looking.
    fn announce(&mut self, news: String, now: f64) {
        self.chat.add(None, news.clone(), now);
        self.bulletin = Some((news, now));
    }

    fn post(&mut self, news: impl ToString, now: f64) {
        self.bulletin = Some((sentence(news), now));
    }

    /// The latest news, for a few seconds.
    pub fn bulletin(&self, now: f64) -> Option<&str> {
        let (news, posted) = self.bulletin.as_ref()?;
        (now - posted < BULLETIN_SECONDS).then_some(news)
    }

    /// When what it shows will next change with nobody doing anything.
    pub fn changes_at(&self, now: f64) -> Option<f64> {
        let stale = self.bulletin.iter().map(|(_, at)| at + BULLETIN_SECONDS);
        let changes = stale.filter(|&at| at > now);
        (changes.chain(self.countdown.changes_at(now))).min_by(f64::total_cmp)
    }

    pub fn name(&self, seat: SeatId) -> Phrase {
        self.names.get(seat.index()).cloned().unwrap_or_default()
    }

    pub fn is_lan(&self) -> bool {
        self.lobby.is_some()
    }

    pub fn is_hosting(&self) -> bool {
        self.hosting
    }

    pub fn presence(&self, seat: SeatId) -> Presence {
        let lobby = self.lobby.as_ref();
        lobby.map_or(Presence::Here, |lobby| lobby.presence_of(seat))
    }

    /// Whether this window's guests have said that they are ready, or `None` if it has none.
    pub fn own_readiness(&self) -> Option<bool> {
        self.lobby.as_ref()?.own_readiness()
    }

    pub fn guests_seated(&self) -> usize {
        let seats = self.lobby.iter().flat_map(Lobby::guests_seats);
        let seated = seats.filter(|&seat| self.presence(seat) != Presence::Vacant);
        seated.count()
    }

    /// Whether the hosting player's rematch is waiting for the people here.
    pub fn is_asked_for_rematch(&self) -> bool {
        let called = self.lobby.as_ref().is_some_and(|l| l.rematch_called);
        called && self.own_readiness() == Some(false)
    }

    pub fn ask(&mut self, request: Request) {
        self.left |= request == Request::Leave;
        self.requests.push(request);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        // What is said while the host cannot be heard waits for it.
        let remarks = self.lost.is_none().then(|| self.chat.take_remarks());
        let remarks = remarks.into_iter().flatten().map(Request::Chat);
        self.requests.drain(..).chain(remarks).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everyone_who_ran_out_of_time_is_named() {
        let mut status = TableStatus {
            names: vec!["Zoë".into(), "Дима".into()],
            ..TableStatus::default()
        };
        for seat in [0, 1] {
            status.hear(&Message::Idled(SeatId(seat), Idle::TimedOut), 0.0);
        }
        let news = "Zoë and Дима ran out of time, and stood still.";
        assert_eq!(status.bulletin(0.0), Some(news));
    }

    #[test]
    fn every_program_that_fails_in_a_round_is_named() {
        let mut status = TableStatus {
            names: vec!["Zoë".into(), "Дима".into()],
            ..TableStatus::default()
        };
        for seat in [1, 0] {
            status.hear(&Message::Idled(SeatId(seat), Idle::ProgramFailed), 0.0);
        }
        let news = "Zoë stands still: its program failed; Дима stands still: its program failed.";
        assert_eq!(status.bulletin(0.0), Some(news));
    }

    #[test]
    fn chat_waits_while_the_host_cannot_be_heard() {
        let mut status = TableStatus::default();
        status.hear_local(&LocalEvent::Lost("gone".into()), 0.0);
        status.chat.say("hello?");
        assert_eq!(status.take_requests(), []);
        status.hear_local(&LocalEvent::Back, 0.0);
        assert!(matches!(status.take_requests()[..], [Request::Chat(_)]));
    }
}
