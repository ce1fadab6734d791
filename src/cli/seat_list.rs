//! The value of `--seats`.

use std::str::FromStr;

use anyhow::{Error, Result, anyhow, bail, ensure};
use rules::{BadSeats, SeatId, Seats};

use crate::driver::program::Command;
use crate::protocol::Occupant;

/// Who sits where, such as `human,85,devil=100`.
#[derive(Clone, Debug)]
pub struct SeatList {
    pub occupants: Vec<Occupant>,
    pub devil: Option<SeatId>,
}

impl SeatList {
    /// Parses the seats of a game that has no socket.
    pub fn local(text: &str) -> Result<Self> {
        let list: Self = text.parse()?;
        ensure!(
            !list.occupants.contains(&Occupant::Guest),
            "a 'guest' joins over the network, so use the host command"
        );
        Ok(list)
    }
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
    match text {
        "human" => Ok(Occupant::Person),
        "guest" => Ok(Occupant::Guest),
        _ => bot(text).map_err(|allowed| {
            anyhow!(
                "a seat is 'human', 'guest' or a bot, with 'devil=' before it for the Devil, and \
                 {allowed}"
            )
        }),
    }
}

pub fn bot(text: &str) -> Result<Occupant> {
    if let Some(command) = text.strip_prefix("exec:") {
        let command: Command = command.parse()?;
        return Ok(Occupant::Program(Some(command.to_string())));
    }
    let strength = text.parse();
    let strength = strength.map_err(|allowed| anyhow!("{allowed}, or exec:COMMAND"))?;
    Ok(Occupant::Bot(strength))
}
