//! All that a window knows of its table besides the game: who is there, the timer, and the news.

use std::time::Duration;

use egui::Ui;
use rules::SeatId;

use super::chat::Chat;
use super::race::names;
use crate::client::art::Look;
use crate::client::widgets::Button;
use crate::net::Invite;
use crate::table::protocol::{
    Idle, Lobby, LocalEvent, Manage, Message, Occupant, Presence, Refusal, Request,
};

const BULLETIN_SECONDS: f64 = 8.0;

#[derive(Default)]
pub struct TableStatus {
    /// `None` at a table with no guests.
    pub room: Option<Lobby>,
    /// There if the table is hosted at this window.
    pub invite: Option<Invite>,
    /// Why the host cannot be heard just now.
    pub lost: Option<String>,
    /// Why this window has no place at the table any more.
    pub failure: Option<String>,
    /// Whether the table has played its last game.
    pub closed: bool,
    pub chat: Chat,
    /// When the invite was last copied.
    pub copied: Option<f64>,
    deadline: Option<f64>,
    bulletin: Option<(String, f64)>,
    /// What a button will do if it is pressed once more.
    armed: Option<Request>,
    /// A name for each seat of the latest game or lobby.
    names: Vec<String>,
    /// What a program did wrong, until its seat is named.
    fault: Option<String>,
    /// The seats that have run out of time this round.
    slow: Vec<SeatId>,
    requests: Vec<Request>,
}

/// An error's words as a sentence of their own.
pub fn sentence(words: impl ToString) -> String {
    let words = words.to_string();
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

impl TableStatus {
    pub fn new(invite: Option<Invite>) -> Self {
        Self {
            invite,
            ..Self::default()
        }
    }

    pub fn hear(&mut self, message: &Message, now: f64) {
        match message {
            Message::Lobby(room) => self.enter((**room).clone(), now),
            Message::Begin(opening) => {
                let people: Vec<_> = opening.private.iter().map(|view| view.seat).collect();
                let devil = opening.public.briefing.rules.seats.devil();
                self.names = names(&opening.players, devil, &people);
                (self.deadline, self.slow) = (None, Vec::new());
            }
            Message::Round { .. } => (self.deadline, self.slow) = (None, Vec::new()),
            Message::Clock(left) => self.deadline = Some(now + Duration::from(*left).as_secs_f64()),
            Message::Chat { from, seat, remark } => {
                let devil = self.room.as_ref().and_then(|r| r.rules.seats.devil());
                let name = seat.map_or(from.to_string(), |seat| self.name(seat).to_owned());
                let look = seat.map(|seat| Look::of(seat, devil));
                self.chat.add_remark(name, look, remark.as_str(), now);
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
                self.post(format!("{} stands still: {fault}", self.name(*seat)), now);
            }
            Message::Refused(Refusal::Stale | Refusal::Illegal(_)) => {}
            Message::Refused(refusal) => self.post(refusal, now),
            Message::LocalEvent(event) => self.hear_event(event, now),
            _ => {}
        }
    }

    fn hear_event(&mut self, event: &LocalEvent, now: f64) {
        match event {
            LocalEvent::Lost(why) => (self.lost, self.deadline) = (Some(sentence(why)), None),
            LocalEvent::Back => {
                self.lost = None;
                self.post("the connection is back", now);
            }
            LocalEvent::Finished => self.closed = true,
            LocalEvent::Failed(why) => self.failure = Some(sentence(why)),
            LocalEvent::NotSaved(why) => {
                self.post(format!("the game is not being saved: {why}"), now)
            }
            LocalEvent::Maze(notice) => self.post(notice, now),
            LocalEvent::Fault { discreet, .. } => self.fault = Some(discreet.clone()),
            LocalEvent::Notes(_) => {}
        }
    }

    fn enter(&mut self, room: Lobby, now: f64) {
        let new_names = names(&room.players, room.rules.seats.devil(), &room.yours);
        let old_names = std::mem::replace(&mut self.names, new_names);
        if let Some(old) = self.room.take() {
            for (seat, change) in room.changes_since(&old) {
                let gone = room.presence_of(seat) == Presence::Vacant;
                let names = if gone { &old_names } else { &self.names };
                let name = names
                    .get(seat.index())
                    .filter(|_| !room.yours.contains(&seat));
                name.inspect(|name| self.chat.add_news(format!("{name} {change}."), now));
            }
        }
        (self.room, self.armed) = (Some(room), None);
    }

    fn post(&mut self, news: impl ToString, now: f64) {
        self.bulletin = Some((sentence(news), now));
    }

    /// The latest news, for a few seconds.
    pub fn bulletin(&self, now: f64) -> Option<&str> {
        let (news, posted) = self.bulletin.as_ref()?;
        (now - posted < BULLETIN_SECONDS).then_some(news)
    }

    pub fn name(&self, seat: SeatId) -> &str {
        self.names.get(seat.index()).map_or("", String::as_str)
    }

    pub fn is_lan(&self) -> bool {
        self.room.is_some()
    }

    pub fn is_hosting(&self) -> bool {
        self.invite.is_some()
    }

    pub fn presence(&self, seat: SeatId) -> Presence {
        let room = self.room.as_ref();
        room.map_or(Presence::Here, |room| room.presence_of(seat))
    }

    /// Whether this window's guests have said that they are ready, or `None` if it has none.
    pub fn own_readiness(&self) -> Option<bool> {
        let seat = *self.room.as_ref()?.yours.first()?;
        (!self.is_hosting()).then(|| self.presence(seat) == Presence::Ready)
    }

    pub fn guests_seated(&self) -> usize {
        let seats = self
            .room
            .iter()
            .flat_map(|r| r.players.iter().zip(&r.presence));
        let seated =
            seats.filter(|&(p, &is)| p.occupant == Occupant::Guest && is != Presence::Vacant);
        seated.count()
    }

    /// The whole seconds left to plan this round, if it is timed.
    pub fn seconds_left(&self, now: f64) -> Option<u32> {
        Some((self.deadline? - now).max(0.0).ceil() as u32)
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

    /// The hosting player's buttons for a guest who is away during a game.
    pub fn absence_buttons(&mut self, ui: &mut Ui, seat: SeatId, style: fn(Button) -> Button) {
        let (label, hint, manage) = match self.presence(seat) {
            _ if !self.is_hosting() => return,
            Presence::Away => (
                "Stand-in",
                "A bot plays until they are back, and spends no swap or illusion",
                Manage::StandIn(seat),
            ),
            Presence::StoodIn => ("Wait for them", "Take the bot out", Manage::Wait(seat)),
            _ => return,
        };
        if style(Button::new(label).hint(hint)).clicked(ui) {
            self.ask(Request::Manage(manage));
        }
        self.confirm_button(ui, "Remove pawn", Manage::Remove(seat), style);
    }

    /// A button for what cannot be undone, which has to be pressed twice.
    pub fn confirm_button(
        &mut self,
        ui: &mut Ui,
        label: &str,
        manage: Manage,
        style: fn(Button) -> Button,
    ) {
        let request = Request::Manage(manage);
        let armed = self.armed.as_ref() == Some(&request);
        let button = Button::new(if armed { "Are you sure?" } else { label }).selected(armed);
        if style(button).clicked(ui) {
            self.armed = (!armed).then(|| request.clone());
            self.requests.extend(armed.then_some(request));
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
    fn chat_waits_while_the_host_cannot_be_heard() {
        let mut status = TableStatus::default();
        status.hear(&Message::LocalEvent(LocalEvent::Lost("gone".into())), 0.0);
        status.chat.say("hello?");
        assert_eq!(status.take_requests(), []);
        status.hear(&Message::LocalEvent(LocalEvent::Back), 0.0);
        assert!(matches!(status.take_requests()[..], [Request::Chat(_)]));
    }
}
