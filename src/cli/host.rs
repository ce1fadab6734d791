//! `host`: a table on the LAN.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{ArgGroup, Args};
use rules::SeatId;
use table::host::LanOptions;
use table::protocol::{GameNumber, Name, Occupant, Timer};
use table::setup::Setup;
use table::stored::Save;

use super::rule_flags::RuleFlags;
use super::seat_list::SeatList;
use super::{count, note, replay, report};
use crate::client;
use crate::driver::{self, Connection};
use crate::net::{DEFAULT_PORT, PublicUrl};
use crate::store::{Home, Printed, SaveFile};

#[derive(Args)]
#[command(group = ArgGroup::new("windowless").args(["headless", "resume"]).multiple(true))]
pub struct HostCommand {
    /// Who plays: 'human', 'guest', a strength from 0 to 100, a strategy's name or 'exec:COMMAND',
    /// with 'devil=' before the Devil's [default: human,guest,devil=40, and headless
    /// guest,guest,devil=40]
    #[arg(long, value_name = "LIST")]
    seats: Option<SeatList>,
    /// What the 'human' seat is called; give it again for each other one
    #[arg(
        long,
        value_name = "NAME",
        conflicts_with = "headless",
        allow_hyphen_values = true
    )]
    name: Vec<Name>,
    /// Where to listen; port 0 takes any that is free [default: every address, UDP port 26660]
    #[arg(long, value_name = "ADDR:PORT", value_parser = bind)]
    bind: Option<SocketAddr>,
    /// Also serve a page that seats phones and browsers [default: TCP port 26660 on --bind's address,
    /// or on 127.0.0.1 for a proxy on this computer]
    #[arg(long, value_name = "ADDR:PORT", value_parser = bind, num_args = 0..=1)]
    web: Option<Option<SocketAddr>>,
    /// The https:// address at which a proxy or a tunnel offers that page to friends far away
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,

    /// The address of that proxy, which alone may say whom a request is from [default: this computer]
    #[arg(long, value_name = "ADDR", requires = "public_url")]
    proxy: Option<IpAddr>,

    /// Keep the game out of the LAN's list
    #[arg(long)]
    no_announce: bool,
    /// What guests must give to get in
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = password)]
    password: Option<String>,
    /// Seconds to plan a round, from 5 to 600, after which what is drawn is played [default: none]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    timer: Option<Timer>,
    /// Open no window, and start each game once the guests' seats are filled
    #[arg(long)]
    headless: bool,
    /// Close a headless table once it has played this many games
    #[arg(long, value_name = "N", requires = "windowless", allow_negative_numbers = true,
          value_parser = count(1_000_000))]
    games: Option<u32>,
    /// Save to this file after every round [default: one in the game's own folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Carry on from this save as the same table, with a window only if it had one
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Print the invite, and then each game's result, as JSON lines
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

fn bind(text: &str) -> Result<SocketAddr> {
    let bare = |_| Ok(SocketAddr::new(text.parse::<IpAddr>()?, DEFAULT_PORT));
    let address: Result<_> = text.parse().or_else(bare);
    address.map_err(|_| anyhow!("it is an IP address and a port, such as 0.0.0.0:26660"))
}

pub(super) fn password(text: &str) -> Result<String> {
    let most = LanOptions::MAX_PASSWORD_CHARS;
    let fits = text.chars().count() <= most;
    ensure!(fits, "a password has at most {most} characters");
    Ok(text.to_owned())
}

impl HostCommand {
    pub fn run(self) -> Result<()> {
        let home = Home::locate();
        let mut save = match &self.resume {
            Some(path) => self.resumed(path)?,
            None => self.fresh(&home)?,
        };
        self.apply(&mut save)?;
        let file = match self.save.as_ref().or(self.resume.as_ref()) {
            Some(path) => SaveFile::at(path),
            None => home.save_file(save.id),
        };
        let displaced = self.save.as_ref().map(|_| file.displaced_by(&save));
        let displaced = displaced.unwrap_or(Ok(None));
        let displaced =
            displaced.map_err(|other| anyhow!("{other}, so give --save another file"))?;
        let headless = save
            .table
            .lan_options
            .iter()
            .any(|options| options.headless);
        if !headless {
            client::expect_display()?;
        }
        let (id, mut printed) = (save.id, Printed::all_of(&save));
        let table = Connection::open(save, file.clone(), home.clone())?;
        if let Some(kept) = displaced {
            let kept = kept.display();
            note(format!(
                "the unfinished game in that file is kept for --resume as '{kept}'"
            ));
        }
        if headless && file.is_automatic() {
            let path = file.path().display();
            note(format!("games are saved for --resume as '{path}'"));
        }
        table.hosted().inspect(|h| report::invite(h, self.json));
        if !headless {
            return report::sit_down(table, self.json, printed);
        }
        for missed in printed.keep_beside(&file, id, &home) {
            printed.count(missed.table.number);
            report::say(report::outcome(&missed, self.json));
        }
        report::attend(table, None, self.json, printed)
    }

    fn fresh(&self, home: &Home) -> Result<Save> {
        let usual = match self.headless {
            true => "guest,guest,devil=40",
            false => "human,guest,devil=40",
        };
        let seats = self.seats.clone().map_or_else(|| usual.parse(), Ok)?;
        let mut setup = self.rules.setup(&seats)?;
        let people = setup.seats_of(&Occupant::Person);
        ensure!(
            self.name.len() <= people.len(),
            "--name is given more often than there are 'human' seats in --seats"
        );
        for (seat, name) in people.into_iter().zip(&self.name) {
            setup.rename(seat, name.clone());
        }
        let save = driver::lan_table(setup, self.rules.seed.clone(), LanOptions::default(), home);
        save.context("this computer's certificate could not be made")
    }

    fn resumed(&self, path: &Path) -> Result<Save> {
        let mut save = replay::load(&SaveFile::at(path))?;
        name_programs(&mut save.table.setup, self.seats.as_ref())?;
        Ok(save)
    }

    /// Lays the flags that were given over a new table's defaults or a saved table's settings.
    fn apply(&self, save: &mut Save) -> Result<()> {
        let lan = save.station.as_mut().zip(save.table.lan_options.as_mut());
        let (station, lan_options) =
            lan.context("that save is of no LAN table, so try Continue on the title screen")?;
        // Where any port will do, guests look for a resumed table on its old one.
        let over = |old: Option<SocketAddr>, given: SocketAddr| match old {
            Some(old) if given.port() == 0 && self.resume.is_some() => {
                SocketAddr::new(given.ip(), old.port())
            }
            _ => given,
        };
        station.bind = self
            .bind
            .map_or(station.bind, |given| over(Some(station.bind), given));
        if let Some(url) = &self.public_url {
            (station.public_url, station.proxy) = (Some(url.to_string()), self.proxy);
        }
        let usual = match (&station.public_url, station.proxy) {
            (Some(_), None) => Ipv4Addr::LOCALHOST.into(),
            _ => station.bind.ip(),
        };
        station.web = match self.web {
            Some(Some(given)) => Some(over(station.web, given)),
            Some(None) => station.web.or(Some(SocketAddr::new(usual, DEFAULT_PORT))),
            None => station.web,
        };
        ensure!(
            station.web.is_some() || station.public_url.is_none(),
            "--public-url is for the page, so add --web"
        );
        station.announce &= !self.no_announce;
        if let Some(password) = &self.password {
            lan_options.password.clone_from(password);
        }
        lan_options.timer = self.timer.or(lan_options.timer);
        lan_options.headless |= self.headless;
        let headless = lan_options.headless;
        ensure!(
            headless || self.games.is_none(),
            "--games is for a headless table, so add --headless"
        );
        lan_options.phones = station.web.is_some();
        let last_game = self.games.map(GameNumber).or(lan_options.last_game);
        lan_options.last_game = last_game.filter(|_| headless);

        let has = |occupant| !save.table.setup.seats_of(&occupant).is_empty();
        ensure!(
            !headless || !has(Occupant::Person),
            "a headless host has no window for a 'human' seat, so make it a 'guest' or a bot"
        );
        ensure!(
            !headless || has(Occupant::Guest) || lan_options.last_game.is_some(),
            "bots alone would play for ever, so add a 'guest' to --seats or give --games"
        );
        Ok(())
    }
}

/// A save holds no commands, so its `exec:` seats take theirs from `--seats`.
fn name_programs(setup: &mut Setup, seats: Option<&SeatList>) -> Result<()> {
    let mut players = setup.players().to_vec();
    for (seat, player) in SeatId::zip(&mut players) {
        let given =
            seats.and_then(|seats| seats.occupants.get(player.soul.unwrap_or(seat).index()));
        match (&player.occupant, given) {
            (Occupant::Program(_), Some(named @ Occupant::Program(_))) => {
                player.occupant = named.clone();
            }
            (Occupant::Program(_), _) => note(format!(
                "--seats names no exec: bot for seat {seat}, so it plays at strength 60"
            )),
            _ => {}
        }
    }
    Ok(setup.reseat(players, setup.rules.seats.devil())?)
}
