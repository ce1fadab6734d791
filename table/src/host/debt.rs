//! Tells a flood from honest haste. Each act is paid for in time, and only so much may be owed.

use std::time::Duration;

pub(super) struct Debt {
    paid_at: Duration,
    most: Duration,
}

impl Debt {
    pub fn new(now: Duration, most: Duration) -> Self {
        Self { paid_at: now, most }
    }

    /// Charges the cost, if it can be afforded.
    pub fn spend(&mut self, cost: Duration, now: Duration) -> bool {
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

    pub fn is_paid(&self, now: Duration) -> bool {
        self.paid_at <= now
    }
}
