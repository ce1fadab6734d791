//! The buttons for what a table allows, and the question that comes before a lasting act.

use rules::SeatId;

use super::command::{Command, Control};
use super::status::TableStatus;
use crate::protocol::{Manage, Name, Prospect, Request};
use crate::say;

impl TableStatus {
    pub fn is_offered(&self, request: &Request) -> bool {
        let lobby = self.lobby.as_ref().filter(|_| !self.closed);
        lobby.is_some_and(|lobby| lobby.allows(request).is_ok())
    }

    /// The button for a request, if the table allows it now.
    pub fn offer(&self, label: &str, request: Request) -> Option<Control> {
        self.is_offered(&request)
            .then(|| self.control(label, request))
    }

    /// The same for one of the hosting player's powers.
    pub fn power(&self, label: &str, power: Manage) -> Option<Control> {
        self.offer(label, Request::Manage(power))
    }

    pub(super) fn control(&self, label: &str, request: Request) -> Control {
        let armed = self.armed.as_ref() == Some(&request);
        let label = if armed { say!("offer-confirm") } else { label };
        Control::new(label, Command::Ask(request)).selected(armed)
    }

    /// Carries out a command that needs no game. What cannot be undone has to be asked for twice.
    pub fn command(&mut self, command: Command) {
        match command {
            Command::Ask(request) => {
                let lasting = self.lobby.iter().any(|l| l.needs_confirming(&request));
                let confirmed = self.armed.take().as_ref() == Some(&request);
                self.lifted = None;
                match lasting && !confirmed {
                    true => self.armed = Some(request),
                    false => self.ask(request),
                }
            }
            Command::Cancel => self.armed = None,
            Command::Lift(guest) => (self.lifted, self.armed) = (guest, None),
            Command::Say(words) => self.chat.say(&words),
            _ => {}
        }
    }

    /// The guest whom the hosting player is about to move.
    pub fn lifted(&self) -> Option<&Name> {
        self.lifted.as_ref()
    }

    /// Whether leaving would cost the people here a seat at someone else's table.
    pub fn holds_a_guests_seat(&self) -> bool {
        self.is_offered(&Request::Leave) && self.lobby.iter().any(|lobby| !lobby.yours.is_empty())
    }

    pub fn leave_control(&self) -> Control {
        self.control(say!("offer-leave"), Request::Leave)
            .enabled(self.is_offered(&Request::Leave))
    }

    /// A spectator's way to a seat.
    pub fn seat_control(&self) -> Option<Control> {
        let lobby = self.lobby.as_ref().filter(|lobby| !lobby.is_last_game())?;
        lobby
            .own_prospect()
            .filter(|&own| own == Prospect::Watches)?;
        Some(
            self.offer(say!("offer-take-seat"), Request::WantSeat(true))?
                .main(),
        )
    }

    /// What can be done about a guest who is away.
    pub fn absence_controls(&self, seat: SeatId) -> Vec<Control> {
        let mut claims = self.lobby.iter().flat_map(|lobby| &lobby.claims);
        let give = claims
            .find(|(claimed, _)| *claimed == seat)
            .and_then(|(_, name)| {
                let give = self.power(say!("offer-give-back"), Manage::Give(seat, name.clone()))?;
                Some(give.hint(say!("offer-give-back-hint", who = name)))
            });
        let stand_in = say!("offer-stand-in-hint");
        let controls = [
            give,
            (self.power(say!("offer-stand-in"), Manage::StandIn(seat))).map(|c| c.hint(stand_in)),
            (self.power(say!("offer-wait"), Manage::Wait(seat)))
                .map(|c| c.hint(say!("offer-wait-hint"))),
            self.power(say!("offer-remove"), Manage::Remove(seat)),
        ];
        controls.into_iter().flatten().collect()
    }

    /// The button that pauses a game for all, or lets it go on.
    pub fn pause_control(&self) -> Option<Control> {
        match self.lobby.as_ref()?.paused {
            true => self.power(say!("offer-go-on"), Manage::Pause(false)),
            false => self.power(say!("offer-pause"), Manage::Pause(true)),
        }
    }
}
