//! All that a window knows of its table besides the game: who is there, the timer, and the news.

use std::collections::BTreeMap;

use rules::SeatId;

use super::changes;
use super::chat::Chat;
use super::command::{Command, Control};
use super::countdown::Countdown;
use super::race::{Look, names};
use crate::table::local::LocalEvent;
use crate::table::protocol::{
    Idle, Lobby, Manage, Message, Name, Presence, Refusal, Request, TurnedAway,
};
use crate::table::words::sentence;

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
    pub chat: Chat,
    /// Whether a game is under way.
    racing: bool,
    pub countdown: Countdown,
    /// Who last wanted a seat in the game under way, which may be their own.
    claimant: Option<Name>,
    bulletin: Option<(String, f64)>,
    /// What a button will do if it is pressed once more.
    armed: Option<Manage>,
    lifted: Option<Name>,
    /// A name for each seat of the latest game or lobby.
    names: Vec<String>,
    /// What a program did wrong, until its seat is named.
    fault: Option<String>,
    /// The seats that have run out of time this round.
    slow: Vec<SeatId>,
    /// What is said of each seat whose program has failed this round.
    failed: BTreeMap<SeatId, String>,
    requests: Vec<Request>,
}

impl TableStatus {
    pub const REMATCH_QUESTION: &str = "The host wants a rematch. It begins when you are ready.";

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
        }
        self.countdown.hear(message, now);
        match message {
            Message::Lobby(lobby) => self.enter((**lobby).clone(), now),
            Message::Begin(start) => {
                let people: Vec<_> = start.private.iter().map(|view| view.seat).collect();
                let devil = start.public.briefing.rules.seats.devil();
                self.names = names(&start.players, devil, &people);
                (self.racing, self.claimant) = (true, None);
            }
            Message::Given(name) => {
                self.claimant = None;
                self.announce(format!("{name} can join again now."), now);
            }
            Message::End(_) => self.racing = false,
            Message::TurnedAway(name, reason) => {
                if *reason == TurnedAway::UnderWay && self.hosting {
                    self.claimant = Some(name.clone());
                }
                self.announce(format!("{name} {reason}."), now);
            }
            Message::Chat { from, seat, remark } => {
                let devil = self.lobby.as_ref().and_then(|r| r.rules.seats.devil());
                let name = seat.map_or(from.to_string(), |seat| self.name(seat).to_owned());
                let look = seat.map(|seat| Look::of(seat, devil));
                self.chat
                    .add(Some((name, look)), remark.as_str().into(), now);
            }
            Message::Idled(seat, Idle::TimedOut) => {
                self.slow.retain(|other| other != seat);
                self.slow.push(*seat);
                let names: Vec<_> = self.slow.iter().map(|&seat| self.name(seat)).collect();
                let names = names.join(" and ");
                self.post(format!("{names} ran out of time, and stood still"), now);
            }
            Message::Idled(seat, Idle::ProgramFailed) => {
                let fault = self.fault.take().unwrap_or("its program failed".into());
                let news = format!("{} stands still: {fault}", self.name(*seat));
                self.failed.insert(*seat, news);
                let all: Vec<_> = self.failed.values().map(String::as_str).collect();
                self.post(all.join("; "), now);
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
                self.post("the connection is back", now);
            }
            LocalEvent::Finished => self.closed = true,
            LocalEvent::Failed(why) => self.failure = Some(sentence(why)),
            LocalEvent::NotSaved(why) => {
                self.post(format!("the game is not being saved: {why}"), now)
            }
            LocalEvent::SeatNotKept(warning) => self.announce(sentence(warning), now),
            LocalEvent::Maze(notice) => self.post(notice, now),
            LocalEvent::Fault { discreet, .. } => self.fault = Some(discreet.clone()),
            LocalEvent::Notes(_) => {}
        }
    }

    fn enter(&mut self, lobby: Lobby, now: f64) {
        let new_names = names(&lobby.players, lobby.rules.seats.devil(), &lobby.yours);
        let old_names = std::mem::replace(&mut self.names, new_names);
        if let Some(old) = self.lobby.take() {
            if lobby.in_lobby && !lobby.manages && !changes::fits_itself(&old, &lobby) {
                self.tell_of_changes(&changes::between(&old, &lobby), now);
            }
            if old.presence != lobby.presence && !lobby.presence.iter().any(|is| is.is_away()) {
                self.claimant = None;
            }
            for (seat, change) in lobby.changes_since(&old) {
                let gone = lobby.presence_of(seat) == Presence::Vacant;
                let names = if gone { &old_names } else { &self.names };
                let name = names
                    .get(seat.index())
                    .filter(|_| !lobby.yours.contains(&seat));
                name.inspect(|name| self.chat.add(None, format!("{name} {change}."), now));
            }
        }
        let seated = lobby.players.iter().map(|player| &player.name);
        let mut here = seated.chain(&lobby.spectators);
        self.lifted
            .take_if(|lifted| !lobby.in_lobby || !here.any(|name| name == lifted));
        (self.lobby, self.armed) = (Some(lobby), None);
    }

    fn tell_of_changes(&mut self, changes: &[String], now: f64) {
        let Some(first) = changes.first() else { return };
        let all = format!("The table has changed. {}", changes.join(" "));
        self.announce(all, now);
        if changes.len() > 1 {
            self.post(
                format!("the table has changed. {first} The chat has the rest"),
                now,
            );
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
        let (_, posted) = self.bulletin.as_ref()?;
        Some(posted + BULLETIN_SECONDS).filter(|&at| at > now)
    }

    pub fn name(&self, seat: SeatId) -> &str {
        self.names.get(seat.index()).map_or("", String::as_str)
    }

    pub fn is_lan(&self) -> bool {
        self.lobby.is_some()
    }

    /// Whether the host has no window, and so no player to decide things.
    pub fn is_headless(&self) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.headless)
    }

    pub fn is_hosting(&self) -> bool {
        self.hosting
    }

    /// Whether the player here has the hosting player's powers.
    pub fn manages(&self) -> bool {
        self.hosting || self.lobby.as_ref().is_some_and(|lobby| lobby.manages)
    }

    pub fn presence(&self, seat: SeatId) -> Presence {
        let lobby = self.lobby.as_ref();
        lobby.map_or(Presence::Here, |lobby| lobby.presence_of(seat))
    }

    /// Whether this window's guests have said that they are ready, or `None` if it has none.
    pub fn own_readiness(&self) -> Option<bool> {
        let seat = *self.lobby.as_ref()?.yours.first()?;
        (!self.is_hosting()).then(|| self.presence(seat) == Presence::Ready)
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

    /// Carries out a command that needs no game.
    pub fn command(&mut self, command: Command) {
        match command {
            Command::Ready(ready) => self.ask(Request::Ready(ready)),
            Command::Sit(seat) => self.ask(Request::Sit(seat)),
            Command::Lift(guest) => self.lifted = guest,
            Command::Manage(action) => self.manage(action),
            Command::Say(words) => self.chat.say(&words),
            _ => {}
        }
    }

    /// The guest whom the hosting player is about to move.
    pub fn lifted(&self) -> Option<&Name> {
        self.lifted.as_ref().filter(|_| self.manages())
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        // What is said while the host cannot be heard waits for it.
        let remarks = self.lost.is_none().then(|| self.chat.take_remarks());
        let remarks = remarks.into_iter().flatten().map(Request::Chat);
        self.requests.drain(..).chain(remarks).collect()
    }

    /// What the hosting player can do about a guest who is away during a game.
    pub fn absence_controls(&self, seat: SeatId) -> Vec<Control> {
        let first = match self.presence(seat) {
            _ if !self.manages() => return Vec::new(),
            Presence::Away => self
                .control("Stand-in", Manage::StandIn(seat))
                .hint("A bot plays until they are back, and spends no swap or illusion"),
            Presence::StoodIn => self
                .control("Wait for them", Manage::Wait(seat))
                .hint("Take the bot out"),
            _ => return Vec::new(),
        };
        let give = self.claimant.as_ref().map(|name| {
            self.control("Give back", Manage::Give(seat, name.clone()))
                .hint(format!(
                    "{name} gets this seat and its map on joining again"
                ))
        });
        let remove = self.control("Remove pawn", Manage::Remove(seat));
        [first, remove].into_iter().chain(give).collect()
    }

    /// The hosting player's button that pauses a game, or lets it go on.
    pub fn pause_control(&self) -> Option<Control> {
        let lobby = self.lobby.as_ref().filter(|l| l.manages && self.racing)?;
        let label = if lobby.paused {
            "Go on"
        } else {
            "Pause for all"
        };
        Some(self.control(label, Manage::Pause(!lobby.paused)))
    }

    /// The button for one of the hosting player's powers.
    pub fn control(&self, label: &str, action: Manage) -> Control {
        let armed = self.armed.as_ref() == Some(&action);
        let label = if armed { "Are you sure?" } else { label };
        Control::new(label, Command::Manage(action)).selected(armed)
    }

    /// Uses one of the hosting player's powers. What cannot be undone has to be asked for twice.
    pub fn manage(&mut self, action: Manage) {
        self.lifted = None;
        let lasting = matches!(
            action,
            Manage::Kick(_) | Manage::Remove(_) | Manage::Give(..) | Manage::NewEvening
        );
        if lasting && self.armed.take().as_ref() != Some(&action) {
            self.armed = Some(action);
        } else {
            self.ask(Request::Manage(action));
        }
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
