//! A LAN table apart from its game: who is there, what they will play, and what can be changed.

use rules::SeatId;
use serde::Serialize;

use crate::table::player::chat::ChatLine;
use crate::table::player::command::{Command, Control};
use crate::table::player::race::Look;
use crate::table::player::status::TableStatus;
use crate::table::player::summary;
use crate::table::protocol::{Lobby, Manage, Occupant, Presence};
use crate::table::setup::presets::Preset;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TableScene {
    pub seats: Vec<SeatScene>,
    pub spectators: Vec<String>,
    pub rules: Vec<String>,
    /// Whom the next game waits for.
    pub awaited: Option<String>,
    pub notice: Option<String>,
    /// Only for someone with the hosting player's powers.
    pub presets: Vec<Control>,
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
    pub ready: bool,
    pub controls: Vec<Control>,
}

impl TableScene {
    /// `None` at a table that takes no guests.
    pub fn new(status: &TableStatus, now: f64) -> Option<Self> {
        let lobby = status.lobby.as_ref()?;
        let (width, height) = (lobby.size.width(), lobby.size.height());
        let mut rules = summary::race(&lobby.rules, lobby.size);
        rules.insert(0, format!("The board is {width} × {height}."));
        rules.extend(summary::private_maps(lobby.preset.as_deref(), &lobby.rules));
        let seat = |seat| SeatScene::new(status, lobby, seat);
        let preset = |preset: &Preset| {
            let control = status.control(&preset.name, Manage::Preset(preset.id.clone()));
            control.selected(lobby.preset.as_ref() == Some(&preset.id))
        };
        let presets = Preset::all()
            .iter()
            .filter(|_| lobby.manages && lobby.in_lobby);
        Some(Self {
            seats: lobby.rules.seats.ids().map(seat).collect(),
            spectators: lobby.spectators.iter().map(ToString::to_string).collect(),
            rules,
            awaited: awaited(status, lobby),
            notice: status.bulletin(now).map(Into::into),
            presets: presets.map(preset).collect(),
            controls: controls(status, lobby),
            chat: status.chat.lines.clone().into(),
        })
    }
}

fn controls(status: &TableStatus, lobby: &Lobby) -> Vec<Control> {
    let ready = |ready| match ready {
        true => Control::new("Not ready", Command::Ready(false)),
        false => Control::new("Ready", Command::Ready(true)).main(),
    };
    let ready = status.own_readiness().filter(|_| lobby.in_lobby).map(ready);
    ready.into_iter().chain(status.pause_control()).collect()
}

fn awaited(status: &TableStatus, lobby: &Lobby) -> Option<String> {
    let guests = SeatId::zip(&lobby.players).filter(|(_, p)| p.occupant == Occupant::Guest);
    let unready = guests.filter(|&(seat, _)| lobby.presence_of(seat) != Presence::Ready);
    let is_vacant = |seat: &SeatId| lobby.presence_of(*seat) == Presence::Vacant;
    let (vacant, slow): (Vec<_>, Vec<_>) = unready.map(|(seat, _)| seat).partition(is_vacant);
    let slow: Vec<_> = slow.into_iter().map(|seat| status.name(seat)).collect();
    match vacant.len() {
        0 if slow.is_empty() => None,
        0 => Some(format!("Not ready yet: {}.", slow.join(", "))),
        1 => Some("Waiting for a guest…".to_owned()),
        count => Some(format!("Waiting for {count} guests…")),
    }
}

impl SeatScene {
    fn new(status: &TableStatus, lobby: &Lobby, seat: SeatId) -> Self {
        let (player, presence) = (&lobby.players[seat.index()], lobby.presence_of(seat));
        let look = Look::of(seat, lobby.rules.seats.devil());
        let (yours, vacant) = (lobby.yours.contains(&seat), presence == Presence::Vacant);
        let mut controls = Vec::new();
        if vacant && lobby.in_lobby && !status.is_hosting() {
            controls.push(Control::new("Sit here", Command::Sit(seat)));
        } else if lobby.manages && player.occupant == Occupant::Guest && !vacant && !yours {
            controls.push(status.control("Send away", Manage::Kick(player.name.clone())));
        }
        Self {
            look,
            name: if vacant {
                "An empty seat"
            } else {
                status.name(seat)
            }
            .into(),
            title: format!("the {}", look.title()),
            state: state(lobby, seat),
            yours,
            vacant,
            ready: presence == Presence::Ready,
            controls,
        }
    }
}

fn state(lobby: &Lobby, seat: SeatId) -> String {
    let player = &lobby.players[seat.index()];
    let presence = match (&player.occupant, lobby.presence_of(seat)) {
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
    if lobby.rules.seats.devil() != Some(seat) {
        let steps = player.handicap.get();
        facts.extend((steps != 0).then(|| format!("{steps:+} steps")));
        facts.extend(player.lantern.then(|| "lantern".to_owned()));
    }
    facts.join(" · ")
}
