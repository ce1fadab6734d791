//! A guest's seat token, kept so that a restarted program finds its seats again.
//!
//! Each running copy of the game locks its ticket, so two copies on one computer never share one.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use table::local::Notes;
use table::protocol::{Fingerprint, GameStart, Name, Token};
use table::say;
use table::stored::{NotesV1, TicketV1};
use table::words::Why;

use super::disk::Lock;
use super::save_file::microseconds;
use super::{Home, file};

/// How long after leaving a game the way back to it is offered.
const RETURN_WITHIN: Duration = Duration::from_secs(12 * 60 * 60);

/// One copy's claim on one host. If it cannot be stored, it still lasts as long as the program.
pub struct Ticket {
    path: PathBuf,
    stored: TicketV1,
    token: Token,
    _lock: Option<Lock>,
    /// The first reason why a restarted program may not find it, and whether that has been taken.
    trouble: Option<(Why, bool)>,
}

/// The way back to a game that a guest left unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Return {
    pub invite: String,
    pub names: Vec<Name>,
    pub left: SystemTime,
}

impl Home {
    /// The ticket that these people last used with this host, or else a new one with this token.
    pub fn ticket(&self, host: Fingerprint, names: &[Name], fresh: Token) -> Ticket {
        let (host, names) = (host.to_string(), names.iter().map(Name::to_string));
        let names: Vec<_> = names.collect();
        let theirs = self.free_ticket(|stored| {
            stored.host == host
                && stored
                    .names
                    .iter()
                    .map(|name| Name::new(name).to_string())
                    .eq(names.iter().cloned())
        });
        theirs.map(|(ticket, _)| ticket).unwrap_or_else(|| {
            let name = format!("{}-{}.ticket", microseconds(), std::process::id());
            let path = self.path().join("tickets").join(name);
            let (lock, unlocked) = match lock(&path) {
                Ok(lock) => (Some(lock), None),
                Err(why) => {
                    let (path, why) = (self.path().display().to_string(), Why::of(why));
                    (
                        None,
                        Some(Why::new(move || say!("store-unlocked", path, why))),
                    )
                }
            };
            let mut ticket = Ticket {
                _lock: lock,
                trouble: None,
                path,
                stored: TicketV1::new(host, names, fresh),
                token: fresh,
            };
            ticket.write();
            ticket.trouble = ticket.trouble.or(unlocked.map(|why| (why, false)));
            ticket
        })
    }

    /// The latest game that was left unfinished as a guest, unless that was long ago.
    pub fn way_back(&self) -> Option<Return> {
        let (ticket, left) = self.free_ticket(|stored| stored.game.is_some())?;
        let recent = left.elapsed().unwrap_or_default() < RETURN_WITHIN;
        recent.then(|| Return {
            names: ticket.stored.names.iter().map(|n| Name::new(n)).collect(),
            invite: ticket.stored.invite,
            left,
        })
    }

    /// Stops offering the latest game that was left unfinished as a guest.
    pub fn forget_way_back(&self) {
        if let Some((mut ticket, _)) = self.free_ticket(|stored| stored.game.is_some()) {
            ticket.leave();
        }
    }

    /// The names that were last used to join a table.
    pub fn guest_names(&self) -> Vec<Name> {
        let latest = self.free_ticket(|_| true).map(|(t, _)| t.stored.names);
        latest.iter().flatten().map(|n| Name::new(n)).collect()
    }

    /// Of the wanted tickets that no running copy holds, the one that was used last.
    fn free_ticket(&self, wanted: impl Fn(&TicketV1) -> bool) -> Option<(Ticket, SystemTime)> {
        let open = |(path, used): (PathBuf, _)| {
            let stored = file::read(&path).ok().filter(&wanted)?.migrated();
            let _lock = Some(lock(&path).ok()?);
            let ticket = Ticket {
                token: stored.token()?,
                path,
                stored,
                _lock,
                trouble: None,
            };
            Some((ticket, used))
        };
        let files = self.latest_first("tickets", "ticket");
        files.into_iter().find_map(open)
    }
}

fn lock(ticket: &Path) -> Result<Lock, TryLockError> {
    Lock::take(&ticket.with_added_extension("lock"))
}

impl Ticket {
    pub fn token(&self) -> Token {
        self.token
    }

    /// Notes the game that is being played, and returns what was noted of it before.
    pub fn enter(&mut self, start: &GameStart, invite: String) -> Option<Notes> {
        let known = self.stored.game.replace(start.game.0) == Some(start.game.0);
        if !known {
            self.stored.notes = NotesV1::default();
        }
        self.stored.invite = invite;
        self.write();
        let briefing = &start.public.briefing;
        known.then(|| self.stored.notes.open(Some(briefing)))
    }

    pub fn note(&mut self, notes: &Notes) {
        self.stored.notes = notes.into();
        self.write();
    }

    /// Notes that there is no game to come back to. The token stays, as a save may still hold it.
    pub fn leave(&mut self) {
        if self.stored.game.take().is_some() {
            self.write();
        }
    }

    /// Gives up a token that the host will never take again.
    pub fn renew(&mut self, fresh: Token) {
        let TicketV1 { host, names, .. } = &self.stored;
        (self.stored, self.token) = (TicketV1::new(host.clone(), names.clone(), fresh), fresh);
        self.write();
    }

    /// Marks it as in use, which is how a restarted copy tells its own from an earlier copy's.
    pub fn touch(&self) {
        let file = File::options().append(true).open(&self.path);
        let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
    }

    /// Why it is not safely stored, just once.
    pub fn take_trouble(&mut self) -> Option<Why> {
        let (why, taken) = self.trouble.as_mut()?;
        (!std::mem::replace(taken, true)).then(|| why.clone())
    }

    fn write(&mut self) {
        if let Err(failure) = file::write(&self.path, &self.stored) {
            self.trouble.get_or_insert((Why::of(failure), false));
        }
    }
}
