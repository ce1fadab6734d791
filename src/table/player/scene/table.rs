//! A LAN table apart from its game: who is there, what they will play, and what can be changed.

use rules::SeatId;
use serde::Serialize;

use super::scoreboard::Scoreboard;
use crate::table::player::chat::ChatLine;
use crate::table::player::command::{Command, Control};
use crate::table::player::race::Look;
use crate::table::player::status::TableStatus;
use crate::table::player::summary;
use crate::table::protocol::{Lobby, Manage, Name, Occupant, Presence};
use crate::table::setup::presets::Preset;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TableScene {
    pub seats: Vec<SeatScene>,
    pub spectators: Vec<SpectatorScene>,
    /// How the match and the evening stand.
    pub standing: Vec<String>,
    /// The preset's name and what it is like, or else the size of the board.
    pub game: String,
    pub rules: Vec<String>,
    /// What the next game waits for.
    pub awaited: String,
    pub notice: Option<String>,
    /// Only for someone with the hosting player's powers.
    pub presets: Vec<Control>,
    /// In order of weight.
    pub controls: Vec<Control>,
    pub chat: Vec<ChatLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatScene {
    pub look: Look,
    pub name: String,
    /// Its soul, as in "the Pilgrim".
    pub title: String,
    pub state: String,
    pub yours: bool,
    pub vacant: bool,
    pub away: bool,
    pub ready: bool,
    pub controls: Vec<Control>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SpectatorScene {
    pub name: String,
    pub controls: Vec<Control>,
}

impl TableScene {
    /// `None` at a table that takes no guests.
    pub fn new(status: &TableStatus, now: f64) -> Option<Self> {
        let lobby = status.lobby.as_ref()?;
        let board = Scoreboard::of_lobby(lobby);
        let managed = board.as_ref().filter(|_| lobby.manages && lobby.in_lobby);
        let evening_controls = managed.map_or(Vec::new(), |board| board.controls(status));
        let seat = |seat| SeatScene::new(status, lobby, seat);
        let has_room = lobby.presence.contains(&Presence::Vacant);
        let spectator = |name: &Name| SpectatorScene {
            name: name.to_string(),
            controls: guest_controls(status, lobby, name, has_room),
        };
        let preset = |preset: &Preset| {
            let control = status.control(&preset.name, Manage::Preset(preset.id.clone()));
            let chosen = lobby.preset.as_ref() == Some(&preset.id);
            control.hint(&preset.blurb).selected(chosen)
        };
        let presets = Preset::all()
            .iter()
            .filter(|_| lobby.manages && lobby.in_lobby);
        let lost = (status.lost.as_ref()).map(|why| format!("{why} Trying again…"));
        Some(Self {
            seats: lobby.rules.seats.ids().map(seat).collect(),
            spectators: lobby.spectators.iter().map(spectator).collect(),
            standing: board.iter().flat_map(Scoreboard::words).collect(),
            game: game(lobby),
            rules: rules(lobby),
            awaited: awaited(status, lobby),
            notice: lost.or(status.bulletin(now).map(Into::into)),
            presets: presets.map(preset).collect(),
            controls: [controls(status, lobby), evening_controls].concat(),
            chat: status.chat.lines.clone().into(),
        })
    }
}

fn game(lobby: &Lobby) -> String {
    let (width, height) = (lobby.size.width(), lobby.size.height());
    match lobby.preset.as_deref().and_then(Preset::named) {
        Some(preset) => {
            let truth = summary::private_maps(Some(&preset.id), &lobby.rules);
            format!(
                "{}. {}",
                preset.name,
                truth.as_ref().unwrap_or(&preset.blurb)
            )
        }
        None => format!("The host’s own rules, on {width} × {height} cells."),
    }
}

fn rules(lobby: &Lobby) -> Vec<String> {
    let (width, height) = (lobby.size.width(), lobby.size.height());
    let mut rules = vec![format!("The board is {width} × {height}.")];
    let timer = lobby.timer.map(u16::from);
    rules.extend(timer.map(|seconds| format!("You have {seconds} seconds for each round.")));
    rules.extend(summary::race(&lobby.rules, lobby.size));
    rules.extend(summary::private_maps(lobby.preset.as_deref(), &lobby.rules));
    rules
}

fn controls(status: &TableStatus, lobby: &Lobby) -> Vec<Control> {
    let start = lobby.manages.then(|| {
        let label = if lobby.phones {
            "Start"
        } else {
            "Begin the race"
        };
        let start = status.control(label, Manage::Start);
        start.main().enabled(lobby.can_start())
    });
    let ready = |ready| match ready {
        true => Control::new("Not ready", Command::Ready(false)),
        false if lobby.manages => Control::new("Ready", Command::Ready(true)),
        false => Control::new("Ready", Command::Ready(true)).main(),
    };
    let ready = status.own_readiness().map(ready);
    let ready = ready.map(|ready| ready.enabled(status.lost.is_none()));
    let controls = start.into_iter().chain(ready);
    let controls = controls.filter(|_| lobby.in_lobby);
    controls.chain(status.pause_control()).collect()
}

fn awaited(status: &TableStatus, lobby: &Lobby) -> String {
    let unready = (lobby.guests_seats()).filter(|&seat| lobby.presence_of(seat) != Presence::Ready);
    let is_vacant = |seat: &SeatId| lobby.presence_of(*seat) == Presence::Vacant;
    let (vacant, slow): (Vec<_>, Vec<_>) = unready.partition(is_vacant);
    let slow: Vec<_> = slow.into_iter().map(|seat| status.name(seat)).collect();
    match vacant.len() {
        _ if !lobby.in_lobby => "You are in the next game.".to_owned(),
        _ if lobby.phones && !lobby.can_start() => "Waiting for a soul to race…".to_owned(),
        1 if !lobby.phones => "Waiting for a guest…".to_owned(),
        count @ 2.. if !lobby.phones => format!("Waiting for {count} guests…"),
        _ if !slow.is_empty() => format!("Not ready yet: {}.", slow.join(", ")),
        _ if !lobby.manages => "Waiting for the host to begin…".to_owned(),
        0 => "Everyone is ready.".to_owned(),
        _ => "Start when all are here: empty seats are left out.".to_owned(),
    }
}

/// What the hosting player can do with a guest. `movable` says whether there is a seat to go to.
fn guest_controls(status: &TableStatus, lobby: &Lobby, name: &Name, movable: bool) -> Vec<Control> {
    let lift = match status.lifted() == Some(name) {
        true => Control::new("Stay", Command::Lift(None)).selected(true),
        false => Control::new("Move", Command::Lift(Some(name.clone()))).hint("To another seat"),
    };
    let lift = (movable && lobby.in_lobby).then_some(lift);
    let kick = status.control("Send away", Manage::Kick(name.clone()));
    let controls = lift.into_iter().chain([kick]);
    controls.filter(|_| lobby.manages).collect()
}

impl SeatScene {
    fn new(status: &TableStatus, lobby: &Lobby, seat: SeatId) -> Self {
        let (look, presence) = (
            Look::of(seat, lobby.rules.seats.devil()),
            lobby.presence_of(seat),
        );
        let name = match presence {
            Presence::Vacant => "An empty seat",
            _ => status.name(seat),
        };
        Self {
            look,
            name: name.into(),
            title: format!("the {}", look.title()),
            state: state(lobby, seat),
            yours: lobby.yours.contains(&seat),
            vacant: presence == Presence::Vacant,
            away: matches!(presence, Presence::Away | Presence::StoodIn),
            ready: presence == Presence::Ready,
            controls: seat_controls(status, lobby, seat),
        }
    }
}

fn seat_controls(status: &TableStatus, lobby: &Lobby, seat: SeatId) -> Vec<Control> {
    let (player, presence) = (&lobby.players[seat.index()], lobby.presence_of(seat));
    let vacant = presence == Presence::Vacant;
    // A spectator has no seat to give in exchange.
    let fits = |name: &&Name| **name != player.name && (vacant || !lobby.spectators.contains(name));
    match status.lifted().filter(fits) {
        _ if player.occupant != Occupant::Guest => Vec::new(),
        Some(name) => vec![status.control("Move here", Manage::Move(name.clone(), seat))],
        None if vacant && lobby.in_lobby && !status.is_hosting() => {
            vec![Control::new("Sit here", Command::Sit(seat))]
        }
        None if vacant || lobby.yours.contains(&seat) => Vec::new(),
        None if !lobby.in_lobby && matches!(presence, Presence::Away | Presence::StoodIn) => {
            status.absence_controls(seat)
        }
        None => guest_controls(
            status,
            lobby,
            &player.name,
            lobby.guests_seats().count() > 1,
        ),
    }
}

fn state(lobby: &Lobby, seat: SeatId) -> String {
    let (player, is_devil) = (
        &lobby.players[seat.index()],
        lobby.rules.seats.devil() == Some(seat),
    );
    let for_a_bot = lobby.in_lobby && is_devil && lobby.evening.running_match().is_none();
    let presence = match (&player.occupant, lobby.presence_of(seat)) {
        (_, Presence::Vacant) if lobby.phones && for_a_bot => "free, or a bot’s",
        (_, Presence::Vacant) if lobby.phones => "free",
        (_, Presence::Vacant) => "waiting for a guest",
        (_, Presence::Away) => "away",
        (_, Presence::StoodIn) => "away, with a stand-in",
        (_, Presence::Ready) => "ready",
        (Occupant::Guest, _) if lobby.in_lobby => "not ready yet",
        (Occupant::Guest, _) => "guest",
        (Occupant::Person, _) => "at the host’s computer",
        _ => "bot",
    };
    let mut facts = vec![presence.to_owned()];
    if !is_devil {
        let steps = player.handicap.get();
        facts.extend((steps != 0).then(|| format!("{steps:+} steps")));
        facts.extend(player.lantern.then(|| "lantern".to_owned()));
    }
    facts.join(" · ")
}
