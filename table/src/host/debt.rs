//! Tells a flood from honest haste. Each act is paid for in time, and only so much may be owed.

use std::time::{Duration, Instant};

pub(super) struct Debt {
    paid_at: Instant,
    most: Duration,
}

impl Debt {
    pub fn new(now: Instant, most: Duration) -> Self {
        Self { paid_at: now, most }
    }

    /// Charges the cost, if it can be afforded.
    pub fn spend(&mut self, cost: Duration, now: Instant) -> bool {
        let paid_at = self.paid_at.max(now) + cost;
        let affordable = paid_at <= now + self.most;
        if affordable {
            self.paid_at = paid_at;
        }
        affordable
    }

    pub fn refund(&mut self, cost: Duration) {
        self.paid_at = self.paid_at.checked_sub(cost).unwrap_or(self.paid_at);
    }

    pub fn is_paid(&self, now: Instant) -> bool {
        self.paid_at <= now
    }
}
