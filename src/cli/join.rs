//! `join`: a seat at someone else's table, or the list of tables.

use std::thread;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};
use clap::Args;
use rules::Seed;
use serde_json::json;
use table::host::BotKind;
use table::protocol::{Name, Occupant};

use super::host::password;
use super::report::{self, say};
use super::{note, seat_list};
use crate::client::{self, Route};
use crate::driver::{BotClient, Connection, Visit, fresh_seed};
use crate::net::{Browser, Destination, Listing};
use crate::store::Home;

/// Long enough for a second query, should the first be lost.
const LISTENING: Duration = Duration::from_millis(2500);

#[derive(Args)]
pub struct JoinCommand {
    /// An invite, HOST or HOST:PORT; without one, the LAN's games are listed
    #[arg(value_name = "ADDRESS")]
    destination: Option<String>,
    /// What to be called; give it twice for two people at this computer
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    name: Vec<Name>,
    /// The table's password or, from another network, its code if it has none
    #[arg(long, visible_alias = "code", value_name = "TEXT", allow_hyphen_values = true,
          value_parser = password)]
    password: Option<String>,
    /// Join through the Join screen, which asks for what is missing and explains a failure
    #[arg(long, requires = "destination", conflicts_with_all = ["name", "password", "watch", "bot", "json"])]
    screen: bool,
    /// Take no seat, and see only what is public
    #[arg(long)]
    watch: bool,
    /// Watch with no window, and print each game's result
    #[arg(long, requires = "watch")]
    headless: bool,
    /// Have a bot play, with no window: a strength from 0 to 100, a strategy's name or
    /// 'exec:COMMAND'
    #[arg(long = "as", value_name = "BOT", requires = "destination", conflicts_with = "watch",
          allow_negative_numbers = true, value_parser = bot_kind)]
    bot: Option<BotKind>,
    /// Any text; the same seed gives the bot the same choices [default: random]
    #[arg(
        long,
        value_name = "TEXT",
        requires = "bot",
        allow_hyphen_values = true
    )]
    seed: Option<Seed>,
    /// Print each game's result, or each listed game, as a JSON line
    #[arg(long)]
    json: bool,
}

fn bot_kind(text: &str) -> Result<BotKind> {
    match seat_list::bot(text)? {
        Occupant::Bot(strength) => Ok(BotKind::Bot(strength)),
        Occupant::Program(Some(command)) => Ok(BotKind::Program(command)),
        _ => bail!("it is no bot"),
    }
}

impl JoinCommand {
    pub fn run(self) -> Result<()> {
        let Some(destination) = self.destination else {
            return list(self.json);
        };
        if self.screen {
            return client::run(Route::Invited(destination));
        }
        let destination: Destination = (destination.parse())
            .with_context(|| format!("'{destination:.80}' will not do for ADDRESS"))?;
        ensure!(
            self.name.len() <= 1 || (self.bot.is_none() && !self.watch),
            "a bot or a spectator has one name, so give --name once"
        );
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let mut bot_client = self.bot.map(|kind| BotClient::new(kind, seed));
        bot_client.as_mut().map(BotClient::warm_up).transpose()?;
        let windowless = bot_client.is_some() || self.headless;
        let visit = Visit {
            destination,
            names: self.name,
            watch: self.watch,
            password: self.password.unwrap_or_default(),
            keep_games: !windowless,
        };
        if !windowless {
            client::expect_display()?;
        }
        let table = Connection::join(visit, Home::locate());
        if windowless {
            return report::attend(table, bot_client, self.json, Default::default());
        }
        let admission = table.admission(Duration::MAX).transpose();
        admission.map_err(Error::msg)?;
        report::sit_down(table, self.json, Default::default())
    }
}

fn list(json: bool) -> Result<()> {
    let browser = Browser::start();
    let mut browser = browser.context("the LAN cannot be searched, so give an invite")?;
    let mut listings = Vec::new();
    // The search stalls unless its findings are taken as they come.
    for _ in 0..25 {
        thread::sleep(LISTENING / 25);
        listings = browser.listings();
    }
    if listings.is_empty() {
        note("no game was found on this network; an invite or an address may still work");
    }
    for listing in listings {
        let (title, state) = (listing.title(), listing.state());
        let Listing { invite, poster, .. } = listing;
        match json {
            true => say(json!({
                "invite": invite.to_string(),
                "host": poster.host,
                "seats": poster.seats,
                "vacant": poster.vacant,
                "playing": poster.under_way,
                "password": poster.password,
            })),
            false => say(format!("{title} ({state})\n  {invite}")),
        }
    }
    Ok(())
}
