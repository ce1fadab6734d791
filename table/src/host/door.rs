//! Who may come in at all. Every limit counts for one device, so a rude one shuts out only itself.

use std::collections::HashMap;
use std::time::Duration;

use super::LanOptions;
use super::debt::Debt;
use crate::protocol::{Device, Farewell, Hello, Source};

/// A device may bring 64 strangers at once, and then about six a second.
const ARRIVAL: Duration = Duration::from_micros(156_250);
const MAX_ARRIVALS: Duration = Duration::from_secs(10);
/// It may guess wrong ten times, and then once in six seconds.
const GUESS: Duration = Duration::from_secs(6);
const MAX_GUESSES: Duration = Duration::from_secs(60);

struct Knocks {
    arrivals: Debt,
    guesses: Debt,
}

pub(super) struct Door {
    devices: HashMap<Device, Knocks>,
    swept: Duration,
}

impl Door {
    pub fn new(now: Duration) -> Self {
        Self {
            devices: HashMap::new(),
            swept: now,
        }
    }

    /// Judges a stranger. A guest whose token is known does not come this way.
    pub fn knock(
        &mut self,
        hello: &Hello,
        source: Source,
        options: &LanOptions,
        now: Duration,
    ) -> Result<(), Farewell> {
        if now > self.swept + MAX_ARRIVALS {
            self.swept = now;
            (self.devices)
                .retain(|_, old| !(old.arrivals.is_paid(now) && old.guesses.is_paid(now)));
        }
        let knocks = self.devices.entry(source.device).or_insert(Knocks {
            arrivals: Debt::new(now, MAX_ARRIVALS),
            guesses: Debt::new(now, MAX_GUESSES),
        });
        if !knocks.arrivals.spend(ARRIVAL, now) {
            return Err(Farewell::Flood);
        }
        // Charged first, or a right guess could still be told from a wrong one.
        if !knocks.guesses.spend(GUESS, now) {
            return Err(Farewell::TooManyGuesses);
        }
        let verdict = check(hello, source, options);
        if !matches!(verdict, Err(Farewell::WrongCode | Farewell::WrongPassword)) {
            knocks.guesses.refund(GUESS);
        }
        verdict
    }
}

fn check(hello: &Hello, source: Source, options: &LanOptions) -> Result<(), Farewell> {
    let needs_code = source.browser || (!source.local && options.password.is_empty());
    if needs_code
        && options
            .code
            .is_none_or(|code| hello.code.parse() != Ok(code))
    {
        return Err(match (hello.code.trim(), source.browser) {
            ("", true) => Farewell::NeedsCode,
            ("", false) => Farewell::NotLocal,
            _ => Farewell::WrongCode,
        });
    }
    match hello.password.as_str() {
        given if options.password.is_empty() || given == options.password => Ok(()),
        "" => Err(Farewell::NeedsPassword),
        _ => Err(Farewell::WrongPassword),
    }
}
