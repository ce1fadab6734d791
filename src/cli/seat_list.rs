//! The value of `--seats`.

use std::str::FromStr;

use anyhow::{Error, Result, anyhow, bail, ensure};
use rules::{BadSeats, SeatId, Seats};
use table::protocol::Occupant;

use crate::driver::program::BotCommand;

/// Who sits where, such as `human,85,devil=100`.
#[derive(Clone, Debug)]
pub struct SeatList {
    pub occupants: Vec<Occupant>,
    pub devil: Option<SeatId>,
    /// Each seat as it was typed.
    pub labels: Vec<String>,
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

    /// Parses the seats of an arena.
    pub fn bots(text: &str) -> Result<Self> {
        let list: Self = text.parse()?;
        let is_bot = |seat: &Occupant| matches!(seat, Occupant::Bot(_) | Occupant::Program(_));
        ensure!(
            list.occupants.iter().all(is_bot),
            "only bots play in an arena: give a strength, a strategy's name or exec:COMMAND"
        );
        Ok(list)
    }
}

impl FromStr for SeatList {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let entries = entries(text);
        if entries.len() > Seats::MOST_SEATS {
            bail!(BadSeats::Count(entries.len()));
        }
        let mut list = Self {
            occupants: Vec::new(),
            devil: None,
            labels: entries.iter().map(|&entry| entry.to_owned()).collect(),
        };
        for (seat, entry) in SeatId::zip(entries) {
            let as_devil = after(entry, "devil=");
            if as_devil.is_some() && list.devil.replace(seat).is_some() {
                bail!(BadSeats::SeveralDevils);
            }
            list.occupants.push(occupant(as_devil.unwrap_or(entry))?);
        }
        Ok(list)
    }
}

/// Each seat as it was typed. A comma within an `exec:` command's quotes is part of the command.
fn entries(text: &str) -> Vec<&str> {
    let (mut entries, mut from) = (Vec::new(), 0);
    for (comma, _) in text.match_indices(',') {
        let entry = text[from..comma].trim();
        let command = after(after(entry, "devil=").unwrap_or(entry), "exec:");
        if !command.is_some_and(BotCommand::is_unclosed) {
            entries.push(entry);
            from = comma + 1;
        }
    }
    entries.push(text[from..].trim());
    entries
}

/// What follows this prefix, in whatever case it is written.
fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

fn occupant(text: &str) -> Result<Occupant> {
    match text.to_lowercase().as_str() {
        "human" => Ok(Occupant::Person),
        "guest" => Ok(Occupant::Guest),
        _ => bot(text).map_err(|allowed| {
            anyhow!(
                "'{}' cannot play: a seat is 'human', 'guest' or a bot, with 'devil=' before it for \
                 the Devil, and {allowed}",
                text.escape_debug()
            )
        }),
    }
}

pub fn bot(text: &str) -> Result<Occupant> {
    if let Some(command) = after(text, "exec:") {
        command.parse::<BotCommand>()?;
        return Ok(Occupant::Program(Some(command.trim().to_owned())));
    }
    let strength = text.parse();
    let strength = strength.map_err(|allowed| anyhow!("{allowed}, or exec:COMMAND"))?;
    Ok(Occupant::Bot(strength))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_commands_quotes_keep_a_comma() {
        let typed = ["exec:bot 'a,b' \"c, 'd\"", "60", "devil=exec:'my, bot'"];
        assert_eq!(entries(&typed.join(", ")), typed);
        assert_eq!(entries("it's,exec:,60,"), ["it's", "exec:", "60", ""]);
        let unclosed = "exec:bot 'a,60".parse::<SeatList>().unwrap_err();
        assert!(unclosed.to_string().contains("quotes closed"));
    }
}
