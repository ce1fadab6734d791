//! A guest's side of the conversation, across any number of connections. It does no I/O.
//!
//! It lets through only what makes sense, says again what may have been lost, and hides a short
//! absence, so that the window keeps its plan and plays the missed round like any other.

use rules::{Game, PrivateUpdate, PrivateView, PublicUpdate, SeatId};

use super::checked_view::{CheckedView, InvalidMessage};
use crate::key;
use crate::protocol::{GameNumber, GameStart, Message, Request};

#[derive(Default)]
pub struct Session {
    checked_view: Option<CheckedView>,
    sealed: Vec<SeatId>,
    ended: bool,
    last_game: Option<GameNumber>,
    /// The seats at the table, as of the latest lobby.
    seats: usize,
    /// The latest order of each seat, or the wish for a rematch.
    unsettled: Vec<Request>,
}

/// What follows from one message.
#[derive(Default)]
pub struct Upshot {
    /// For the window or the bot.
    pub show: Vec<Message>,
    /// For the host.
    pub repeat: Vec<Request>,
    /// The game, if it has just ended.
    pub finished: Option<Game>,
}

impl Session {
    /// The game so far.
    pub fn start(&self) -> Option<&GameStart> {
        self.checked_view.as_ref().map(CheckedView::start)
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Whether the table's last game is over.
    pub fn is_done(&self) -> bool {
        let games = self.start().zip(self.last_game);
        self.ended && games.is_some_and(|(start, last)| start.game.0 >= last.0)
    }

    /// Remembers a request, whether or not it can be sent now.
    pub fn note(&mut self, request: &Request) {
        let subject = |request: &Request| match request {
            Request::Order { seat, .. }
            | Request::Draft { seat, .. }
            | Request::Forfeit { seat, .. } => Some(Some(*seat)),
            Request::Rematch { .. } => Some(None),
            _ => None,
        };
        if *request == Request::Ready(false) {
            self.unsettled.retain(|r| subject(r) != Some(None));
        }
        if subject(request).is_some() {
            self.unsettled.retain(|r| subject(r) != subject(request));
            self.unsettled.push(request.clone());
        }
    }

    pub fn hear(&mut self, mut message: Message) -> Result<Upshot, InvalidMessage> {
        let mut upshot = Upshot::default();
        match &mut message {
            Message::Begin(start) => return Ok(self.begin(CheckedView::new((**start).clone())?)),
            Message::Lobby(lobby) => {
                lobby.check()?;
                if lobby.in_lobby() {
                    *self = Self::default();
                }
                (self.seats, self.last_game) = (lobby.players.len(), lobby.last_game);
            }
            Message::Round { public, private } => {
                self.game()?.advance(public, private)?;
                self.sealed.clear();
            }
            Message::End(result) => {
                let game = self.game()?.verify(result)?;
                if std::mem::replace(&mut self.ended, true) {
                    return Ok(upshot);
                }
                upshot.finished = Some(game);
            }
            Message::Sealed(seat) => {
                self.game()?.check_seat(*seat)?;
                self.sealed.retain(|other| other != seat);
                self.sealed.push(*seat);
            }
            Message::Unsealed(seat) => {
                self.game()?.check_seat(*seat)?;
                self.sealed.retain(|other| other != seat);
            }
            Message::Idled(seat, _) => self.game()?.check_seat(*seat)?,
            Message::Chat { seat, .. } => {
                let playing = self.start().map_or(usize::MAX, |o| o.players.len());
                seat.take_if(|seat| seat.index() >= self.seats.min(playing));
            }
            Message::Refused(_)
            | Message::Clock(_)
            | Message::ClockStopped(_)
            | Message::TurnedAway(..)
            | Message::Given(..)
            | Message::Farewell(_) => {}
        }
        upshot.show.push(message);
        Ok(upshot)
    }

    fn game(&mut self) -> Result<&mut CheckedView, InvalidMessage> {
        self.checked_view
            .as_mut()
            .ok_or(InvalidMessage(key!("refusal-part-round")))
    }

    fn begin(&mut self, checked_view: CheckedView) -> Upshot {
        let start = checked_view.start();
        let mut upshot = Upshot::default();
        match self
            .checked_view
            .take()
            .and_then(|known| missed(known, start))
        {
            Some(round) => {
                if round.is_some() {
                    self.sealed.clear();
                }
                upshot.show.extend(round);
                let undone = self.sealed.iter().filter(|s| !start.sealed.contains(s));
                upshot.show.extend(undone.copied().map(Message::Unsealed));
                let done = start.sealed.iter().filter(|s| !self.sealed.contains(s));
                upshot.show.extend(done.copied().map(Message::Sealed));
                self.unsettled.retain(|request| is_timely(request, start));
            }
            None => {
                upshot.show.push(Message::Begin(Box::new(start.clone())));
                self.ended = false;
                self.unsettled.clear();
            }
        }
        upshot.repeat.clone_from(&self.unsettled);
        self.sealed.clone_from(&start.sealed);
        self.checked_view = Some(checked_view);
        upshot
    }
}

fn is_timely(request: &Request, start: &GameStart) -> bool {
    match *request {
        Request::Order { game, round, .. }
        | Request::Draft { game, round, .. }
        | Request::Forfeit { game, round, .. } => {
            (game, round) == (start.game, start.public.turn.round)
        }
        _ => start.public.is_over(),
    }
}

/// If the start is of the known game, at most a round later, then that round.
fn missed(mut known: CheckedView, start: &GameStart) -> Option<Option<Message>> {
    let mut round = None;
    if known.start().public.reveals.len() + 1 == start.public.reveals.len() {
        let public = PublicUpdate {
            reveal: start.public.reveals.last()?.clone(),
            turn: start.public.turn.clone(),
            woken: start.public.woken().to_vec(),
        };
        let latest = |view: &PrivateView| {
            Some(PrivateUpdate {
                seat: view.seat,
                witnessed: view.witnessed.last()?.clone(),
                lantern: view.lanterns.last().copied(),
                shared: view.shared.last().cloned(),
            })
        };
        let private: Vec<_> = start.private.iter().filter_map(latest).collect();
        known.advance(&public, &private).ok()?;
        round = Some(Message::Round { public, private });
    }
    let known = known.start();
    let same =
        (known.game, &known.public, &known.private) == (start.game, &start.public, &start.private);
    same.then_some(round)
}
