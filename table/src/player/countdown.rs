//! The round's timer, as a player's side follows it.

use std::time::Duration;

use crate::protocol::Message;

/// How long before the end a drawn order is sent: enough for a slow frame and the network.
const LAST_CALL_SECONDS: f64 = 0.8;

#[derive(Clone, Copy, Default)]
pub enum Countdown {
    #[default]
    Unset,
    Running {
        deadline: f64,
        /// Whether the last call has been taken.
        called: bool,
    },
    Stopped(Duration),
}

impl Countdown {
    pub fn hear(&mut self, message: &Message, now: f64) {
        *self = match *message {
            Message::Begin(_) | Message::Round { .. } => Self::Unset,
            Message::Clock(left) => Self::Running {
                deadline: now + Duration::from(left).as_secs_f64(),
                called: false,
            },
            Message::ClockStopped(left) => Self::Stopped(left.into()),
            _ => return,
        };
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Running { .. })
    }

    /// The whole seconds left, while they are running out.
    pub fn seconds_left(self, now: f64) -> Option<u32> {
        match self {
            Self::Running { deadline, .. } => Some((deadline - now).max(0.0).ceil() as u32),
            _ => None,
        }
    }

    /// When the whole seconds left will next change.
    pub fn changes_at(self, now: f64) -> Option<f64> {
        match self {
            Self::Running { deadline, .. } if deadline > now => {
                Some(deadline - ((deadline - now).ceil() - 1.0))
            }
            _ => None,
        }
    }

    /// The whole seconds at which it stands still.
    pub fn stopped_at(self) -> Option<u32> {
        match self {
            Self::Stopped(left) => Some(left.as_secs_f64().ceil() as u32),
            _ => None,
        }
    }

    /// When an order that is drawn but not sealed must go to the host.
    pub fn last_call(self) -> Option<f64> {
        match self {
            Self::Running { deadline, called } => (!called).then_some(deadline - LAST_CALL_SECONDS),
            _ => None,
        }
    }

    /// Says once that the last call has come.
    pub fn take_last_call(&mut self, now: f64) -> bool {
        let due = self.last_call().is_some_and(|at| at <= now);
        if let Self::Running { called, .. } = self {
            *called |= due;
        }
        due
    }
}
