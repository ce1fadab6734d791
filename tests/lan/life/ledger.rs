//! An account of seats, points and powers, kept apart from the host's own.

use table::protocol::evening::Match;
use table::protocol::{Evening, Manage, Name, Request, Token};

use super::night::{HOST, Night};

/// What has just happened that may cost someone something.
#[derive(Debug)]
pub enum Cause {
    /// This person was asked whether she was sure, and was.
    Confirmed(usize, Request),
    Arrival(usize),
    Other,
}

/// A seated guest.
#[derive(Debug)]
struct Sitter {
    token: Token,
    name: Name,
    who: usize,
    last_seen: u64,
    /// Whether the powers may pass to her.
    in_line: bool,
    /// Who may take her seat, by a confirmed act.
    heir: Option<Name>,
}

#[derive(Default)]
pub struct Ledger {
    /// As they sat down.
    sitters: Vec<Sitter>,
    evening: Evening,
}

impl Sitter {
    fn is_here(&self, night: &Night) -> bool {
        night.people[self.who].link.is_some() && night.token(self.who) == self.token
    }
}

impl Ledger {
    /// It reads the save, so a change that a restart would lose shows too.
    pub fn check(&mut self, night: &Night, cause: &Cause) {
        self.check_seats(night, cause);
        self.check_evening(night, cause);
        self.check_powers(night);
    }

    fn check_seats(&mut self, night: &Night, cause: &Cause) {
        let table = &night.sim.saved.table;
        assert_eq!(table.reservations, night.sim.host.snapshot().reservations);
        let seated = table.reservations.iter().map(|kept| {
            (
                kept.token,
                &table.setup.players()[kept.seats[0].index()].name,
            )
        });
        let seated = Vec::from_iter(seated);
        let owner = |token| (0..night.people.len()).find(|&who| night.token(who) == token);
        let limit = if night.options.phones { 600 } else { 60 };
        self.sitters.retain_mut(|old| {
            let mut given = false;
            if let Cause::Confirmed(_, Request::Manage(Manage::Give(seat, heir))) = cause
                && table.setup.players()[seat.index()].name == old.name
            {
                (old.heir, given) = (Some(heir.clone()), true);
            }
            if let Some((_, name)) = seated.iter().find(|(token, _)| *token == old.token) {
                assert_eq!(**name, old.name, "a guest was renamed");
                return true;
            }
            let successor = seated.iter().find(|(_, name)| **name == old.name);
            let successor = successor.and_then(|&(token, _)| Some((token, owner(token)?)));
            let inherits = |who: usize| {
                let is_heir = who == old.who || old.heir == Some(night.people[who].hello.name(0));
                given || (is_heir && matches!(cause, Cause::Arrival(new) if *new == who))
            };
            if let Some(successor) = successor.filter(|&(_, who)| inherits(who)) {
                let is_phone = |who: usize| night.people[who].source.browser;
                let same_kind = is_phone(old.who) == is_phone(successor.1);
                (old.token, old.who) = successor;
                // One who changes from a computer to a phone sits down anew.
                return same_kind;
            }
            let meant = match cause {
                Cause::Confirmed(_, Request::Manage(Manage::Kick(name))) => *name == old.name,
                Cause::Confirmed(
                    who,
                    Request::Leave | Request::StepOut | Request::WantSeat(false),
                ) => *who == old.who,
                _ => false,
            };
            let lapsed = !old.is_here(night) && night.seconds - old.last_seen >= limit;
            assert!(meant || lapsed, "{old:?} lost her seat by {cause:?}");
            false
        });
        for (token, name) in seated {
            if self.sitters.iter().all(|old| old.token != token) {
                self.sitters.push(Sitter {
                    token,
                    name: name.clone(),
                    who: owner(token).expect("someone has each new seat's token"),
                    last_seen: night.seconds,
                    in_line: false,
                    heir: None,
                });
            }
        }
        for sitter in self.sitters.iter_mut().filter(|s| s.is_here(night)) {
            (sitter.last_seen, sitter.heir) = (night.seconds, None);
        }
    }

    fn check_evening(&mut self, night: &Night, cause: &Cause) {
        let now = &night.sim.saved.table.evening;
        assert_eq!(*now, night.table().evening);
        let before = std::mem::replace(&mut self.evening, now.clone());
        let power = match cause {
            Cause::Confirmed(_, Request::Manage(power)) => Some(power),
            _ => None,
        };
        if power == Some(&Manage::NewEvening) {
            return;
        }
        for (name, points) in &before.points.0 {
            assert!(
                now.points.of(name) >= *points,
                "{name} lost points by {cause:?}"
            );
        }
        if let Some(running) = before
            .running_match()
            .filter(|_| power != Some(&Manage::Match(false)))
        {
            let kept = |latest: &&Match| latest.devils.starts_with(&running.devils);
            assert!(
                now.latest_match.as_ref().filter(kept).is_some(),
                "a match was lost by {cause:?}"
            );
        }
    }

    fn check_powers(&mut self, night: &Night) {
        let is_phone = |sitter: &&mut Sitter| {
            night.options.headless && night.people[sitter.who].source.browser
        };
        let mut phones = Vec::from_iter(self.sitters.iter_mut().filter(is_phone));
        let mut line = phones.iter().filter(|sitter| sitter.in_line).peekable();
        if line.peek().is_none() || line.any(|sitter| sitter.is_here(night)) {
            phones
                .iter_mut()
                .for_each(|sitter| sitter.in_line |= sitter.is_here(night));
        }
        let first = phones
            .iter()
            .find(|sitter| sitter.in_line && sitter.is_here(night));
        for (who, person) in night.people.iter().enumerate() {
            let given = who == HOST || first.is_some_and(|sitter| sitter.who == who);
            let holds = person.lobby.as_ref().map(|lobby| lobby.manages);
            assert!(
                holds.is_none_or(|holds| holds == given),
                "{who} has the powers: {holds:?}"
            );
        }
    }
}
