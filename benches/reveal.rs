//! The time from a round's last order until all six guests have its reveal, over QUIC on loopback,
//! with the save written and synced in between.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use devils_labyrinth::driver::{self, Connection, Visit};
use devils_labyrinth::net::Destination;
use devils_labyrinth::store::Home;
use rules::{Direction, Order, Round, SeatId, Seats};
use table::host::LanOptions;
use table::local::{Event, LocalEvent};
use table::protocol::{GameNumber, Message, Name, Occupant, Player, Request};
use table::setup::Setup;

/// Far more than a usual game, so the save grows well past its usual size.
const ROUNDS_A_GAME: u32 = 100;
const GAMES: u32 = 20;

fn until<T>(table: &Connection, pick: impl Fn(Message) -> Option<T>) -> Result<T> {
    loop {
        let message = table.wait(Duration::from_secs(30));
        match message.context("the table fell silent")? {
            Event::Local(LocalEvent::NotSaved(why) | LocalEvent::Failed(why)) => bail!(why),
            Event::Local(_) => {}
            Event::Host(other) => match pick(other) {
                Some(found) => return Ok(found),
                None => continue,
            },
        }
    }
}

fn open_table(home: &Home) -> Result<(Connection, Vec<Connection>)> {
    let mut setup = Setup::new(vec![Player::new(Occupant::Guest); Seats::MOST_SEATS], None)?;
    setup.rules.round_limit = Some(ROUNDS_A_GAME.to_string().parse()?);
    let lan_options = LanOptions {
        headless: true,
        ..LanOptions::default()
    };
    let mut save = driver::lan_table(setup, None, lan_options, home)?;
    let station = save.station.as_mut().context("no station")?;
    (station.bind, station.announce) = ("127.0.0.1:0".parse()?, false);
    let file = home.save_file(save.id);
    let host = Connection::open(save, file, home.clone())?;
    let visit = Visit {
        destination: Destination::Invite(host.invite().context("no invite")?.clone()),
        names: vec![Name::default()],
        watch: false,
        password: String::new(),
        keep_games: false,
    };
    let seat = |_| {
        let guest = Connection::join(visit.clone(), home.clone());
        until(&guest, |m| matches!(m, Message::Lobby(_)).then_some(()))?;
        Ok(guest)
    };
    Ok((
        host,
        (0..Seats::MOST_SEATS).map(seat).collect::<Result<_>>()?,
    ))
}

fn time_round(guests: &[Connection], game: GameNumber, round: Round) -> Result<Duration> {
    let mut last_order = Instant::now();
    for (seat, guest) in SeatId::zip(guests) {
        if seat != SeatId::FIRST {
            let before = Message::Sealed(SeatId(seat.0 - 1));
            until(guest, |message| (message == before).then_some(()))?;
        }
        let order = Order::walk([Direction::North]);
        last_order = Instant::now();
        guest.send(Request::Order {
            game,
            round,
            seat,
            order,
        });
    }
    for guest in guests {
        until(guest, |m| matches!(m, Message::Round { .. }).then_some(()))?;
    }
    Ok(last_order.elapsed())
}

fn main() -> Result<()> {
    // Beside the build, since the system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let (host, guests) = open_table(&Home::at(folder.path()))?;
    let mut times = Vec::new();
    for game in (1..=GAMES).map(GameNumber) {
        for guest in &guests {
            until(guest, |m| matches!(m, Message::Begin(_)).then_some(()))?;
        }
        for round in (1..=ROUNDS_A_GAME).map(Round) {
            times.push(time_round(&guests, game, round)?);
        }
        let (after, pass_devil) = (game, false);
        for guest in &guests {
            guest.send(Request::Rematch { after, pass_devil });
        }
    }
    host.close();
    times.sort();
    let millis =
        |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3;
    println!(
        "{} rounds, six guests: median {:.1} ms, 99th percentile {:.1} ms, slowest {:.1} ms",
        times.len(),
        millis(50),
        millis(99),
        millis(100)
    );
    Ok(())
}
