//! The value of `--seats`.

use std::str::FromStr;

use anyhow::{Error, Result, anyhow, bail};
use rules::{BadSeats, SeatId, Seats};

use crate::protocol::Occupant;

/// Who sits where, such as `human,85,devil=100`.
#[derive(Clone, Debug)]
pub struct SeatList {
    pub occupants: Vec<Occupant>,
    pub devil: Option<SeatId>,
}

impl FromStr for SeatList {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let count = text.split(',').count();
        if count > Seats::MOST {
            bail!(BadSeats::Count(count));
        }
        let mut list = Self {
            occupants: Vec::new(),
            devil: None,
        };
        for (seat, entry) in SeatId::zip(text.split(',').map(str::trim)) {
            let as_devil = entry.strip_prefix("devil=");
            if as_devil.is_some() && list.devil.replace(seat).is_some() {
                bail!(BadSeats::SeveralDevils);
            }
            list.occupants.push(occupant(as_devil.unwrap_or(entry))?);
        }
        Ok(list)
    }
}

fn occupant(text: &str) -> Result<Occupant> {
    if text == "human" {
        return Ok(Occupant::Person);
    }
    let strength = text.parse().map_err(|allowed| {
        anyhow!("a seat is 'human' or a bot, with 'devil=' before it for the Devil, and {allowed}")
    })?;
    Ok(Occupant::Bot(strength))
}
