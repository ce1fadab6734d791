//! The time to plan a round, which stands still while the game is paused or waits for someone.

use std::time::Duration;

use super::{Host, Output, Phase};
use crate::protocol::{Message, Presence, TableKind};

/// The least that is left on the timer for a guest who has just come back.
const GRACE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clock {
    /// There is no timer, or it has run out.
    Unset,
    RunsUntil(Duration),
    StoppedWith(Duration),
}

impl Host {
    fn timer(&self) -> Option<Duration> {
        Some(self.table.lan_options.as_ref()?.timer?.duration())
    }

    fn clock(&self) -> Clock {
        match self.phase {
            Phase::Playing(clock) => clock,
            _ => Clock::Unset,
        }
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        match self.clock() {
            Clock::RunsUntil(deadline) => Some(deadline),
            _ => None,
        }
    }

    pub(super) fn has_time_run_out(&self) -> bool {
        self.timer().is_some() && self.clock() == Clock::Unset
    }

    fn time_left(&self) -> Option<Duration> {
        match self.clock() {
            Clock::Unset => None,
            Clock::RunsUntil(deadline) => Some(deadline.saturating_sub(self.now)),
            Clock::StoppedWith(left) => Some(left),
        }
    }

    pub(super) fn clock_message(&self) -> Option<Message> {
        let left = self.time_left()?.into();
        Some(match self.deadline() {
            Some(_) => Message::Clock(left),
            None => Message::ClockStopped(left),
        })
    }

    /// The time to plan begins after `delay`.
    pub(super) fn start_timer(&mut self, delay: Duration) {
        self.set_clock(self.timer().map(|timer| delay + timer));
    }

    pub(super) fn grant_grace(&mut self) {
        let least = self.timer().map(|timer| timer.min(GRACE));
        self.set_clock(self.time_left().max(least));
    }

    pub(super) fn stop_or_restart_clock(&mut self) {
        self.set_clock(self.time_left());
    }

    fn set_clock(&mut self, left: Option<Duration>) {
        let Some(left) = left else { return };
        let is_away = |seat| self.presence(seat) == Presence::Away;
        let clock = match self.table.paused || self.awaited().into_iter().any(is_away) {
            true => Clock::StoppedWith(left),
            false => Clock::RunsUntil(self.now + left),
        };
        if clock != self.clock() {
            self.phase = Phase::Playing(clock);
            self.clock_message().inspect(|news| self.broadcast(news));
        }
    }

    pub(super) fn pause(&mut self, paused: bool) {
        if std::mem::replace(&mut self.table.paused, paused) && !paused {
            // Phones fall asleep in a pause, and get the usual time to wake.
            self.guests.iter_mut().for_each(|g| g.wait_afresh(self.now));
        }
        self.outputs.push_back(Output::Save);
    }

    /// Ends the pause of a headless table once no phone is left that could.
    pub(super) fn end_orphaned_pause(&mut self) {
        let given_up = |&seat| self.presence(seat) == Presence::StoodIn;
        let orphaned = self.trusted_phones().all(|g| g.seats.iter().all(given_up));
        if orphaned && self.table.paused && self.kind() == TableKind::Headless {
            self.pause(false);
        }
    }
}
