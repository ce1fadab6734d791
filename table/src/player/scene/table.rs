//! A LAN table apart from its game: who is there, what they will play, and what can be changed.
//! It lists every button that there could be, and the table's life says which are offered.

use rules::SeatId;
use serde::Serialize;

use super::outlook;
use super::scoreboard::Scoreboard;
use crate::language::Phrase;
use crate::player::chat::ChatLine;
use crate::player::command::{Command, Control, Leave};
use crate::player::play::{Phase, Play};
use crate::player::race::Sight;
use crate::player::status::TableStatus;
use crate::player::summary;
use crate::protocol::{
    Lobby, Manage, Name, Occupant, Presence, Prospect, Request, Spectator, TableStage,
};
use crate::setup::presets::Preset;
use crate::soul::Look;
use crate::{phrase, say};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
    /// What comes next for a viewer who only watches.
    pub outlook: Option<String>,
    /// Whether the viewer neither has a seat nor wants one.
    pub watches: bool,
    pub notice: Option<String>,
    /// Only for someone with the hosting player's powers.
    pub presets: Vec<Control>,
    /// In order of weight.
    pub controls: Vec<Control>,
    pub leave: Control,
    pub chat: Vec<ChatLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SpectatorScene {
    pub name: String,
    pub state: &'static str,
    pub controls: Vec<Control>,
}

impl TableScene {
    /// For a page that holds the whole table. The seat whose secrets are on show is the viewer's.
    pub fn local(play: &Play) -> Self {
        let (race, board) = (&play.race, play.race.board());
        let own = match (play.sight(), play.phase) {
            (Sight::Seat(seat), _) | (Sight::Common, Phase::Plan(seat)) => Some(seat),
            _ => None,
        };
        let seat = |seat| SeatScene {
            look: race.look(seat),
            name: race.name(seat).into(),
            title: say!("card-soul", soul = race.look(seat).name()),
            state: match race.players[seat.index()].occupant {
                Occupant::Bot(strength) => say!("card-strength", strength = strength.get()),
                _ => say!("lobby-at-screen").into(),
            },
            yours: own == Some(seat),
            vacant: false,
            away: false,
            ready: false,
            controls: Vec::new(),
        };
        Self {
            seats: race.rules().seats.ids().map(seat).collect(),
            spectators: Vec::new(),
            standing: Vec::new(),
            game: Phrase::sentences(summary::board(board)).into(),
            rules: summary::race(race.rules(), board.size),
            awaited: String::new(),
            outlook: None,
            watches: false,
            notice: None,
            presets: Vec::new(),
            controls: Vec::new(),
            leave: Control::new(say!("lobby-leave"), Command::Leave(Leave::Table)),
            chat: Vec::new(),
        }
    }

    /// `None` at a table that takes no guests.
    pub fn new(status: &TableStatus, now: f64) -> Option<Self> {
        let lobby = status.lobby.as_ref()?;
        let board = Scoreboard::of_lobby(lobby);
        let in_lobby = board.as_ref().filter(|_| lobby.in_lobby());
        let evening_controls = in_lobby.map_or(Vec::new(), |board| board.controls(status));
        let seat = |seat| SeatScene::new(status, lobby, seat);
        let spectator = |spectator| SpectatorScene::new(status, lobby, spectator);
        let preset = |preset: &Preset| {
            let control = status.power(preset.name().text(), Manage::Preset(preset.id.clone()))?;
            let chosen = lobby.preset.as_ref() == Some(&preset.id);
            Some(control.hint(preset.blurb()).selected(chosen))
        };
        let lost = (status.lost.as_ref()).map(|why| say!("waiting-reconnecting", why));
        Some(Self {
            seats: lobby.rules.seats.ids().map(seat).collect(),
            spectators: lobby.spectators.iter().map(spectator).collect(),
            standing: board.iter().flat_map(Scoreboard::words).collect(),
            game: game(lobby),
            rules: rules(lobby),
            awaited: outlook::awaited(status, lobby),
            outlook: outlook::of_spectator(lobby),
            watches: lobby.own_prospect() == Some(Prospect::Watches),
            notice: lost.or(status.bulletin(now).map(Into::into)),
            presets: Preset::all().iter().filter_map(preset).collect(),
            controls: [controls(status, lobby), evening_controls].concat(),
            leave: status.leave_control(),
            chat: status.chat.lines.clone().into(),
        })
    }
}

fn game(lobby: &Lobby) -> String {
    let (width, height) = (lobby.size.width(), lobby.size.height());
    match lobby.preset.as_deref().and_then(Preset::named) {
        Some(preset) => {
            let truth = summary::private_maps(Some(&preset.id), &lobby.rules);
            say!(
                "lobby-preset",
                name = preset.name(),
                blurb = truth.unwrap_or(preset.blurb().into())
            )
        }
        None => say!("lobby-own-rules", width, height),
    }
}

fn rules(lobby: &Lobby) -> Vec<String> {
    let (width, height) = (lobby.size.width(), lobby.size.height());
    let mut rules = vec![say!("lobby-board", width, height)];
    let timer = lobby.timer.map(u16::from);
    rules.extend(timer.map(|seconds| say!("lobby-timer", seconds)));
    rules.extend(summary::race(&lobby.rules, lobby.size));
    rules.extend(summary::private_maps(lobby.preset.as_deref(), &lobby.rules));
    rules
}

fn controls(status: &TableStatus, lobby: &Lobby) -> Vec<Control> {
    let label = match lobby.phones {
        true => say!("lobby-start"),
        false => say!("lobby-begin"),
    };
    // Whoever has the powers sees it in the lobby even before it can be pressed.
    let awaited = Control::new(label, Command::Ask(Request::Manage(Manage::Start))).enabled(false);
    let awaited = (lobby.manages && lobby.in_lobby()).then_some(awaited);
    let start = status.power(label, Manage::Start).or(awaited);
    let ready = lobby.own_readiness().and_then(|ready| {
        let label = if ready {
            say!("lobby-not-ready")
        } else {
            say!("lobby-ready")
        };
        let control = status.offer(label, Request::Ready(!ready))?;
        let control = if ready || start.is_some() {
            control
        } else {
            control.main()
        };
        Some(control.enabled(status.lost.is_none()))
    });
    let controls = [
        start.map(Control::main),
        ready,
        status.seat_control(),
        status.pause_control(),
    ];
    controls.into_iter().flatten().collect()
}

/// What can be done with a guest by whoever has the powers. `movable` says whether there is a seat
/// to go to.
fn guest_controls(status: &TableStatus, lobby: &Lobby, name: &Name, movable: bool) -> Vec<Control> {
    let lift = match status.lifted() == Some(name) {
        true => Control::new(say!("lobby-stay"), Command::Lift(None)).selected(true),
        false => Control::new(say!("lobby-move"), Command::Lift(Some(name.clone())))
            .hint(say!("lobby-move-hint")),
    };
    let lift = (movable && lobby.in_lobby() && lobby.manages).then_some(lift);
    let kick = status.power(say!("lobby-send-away"), Manage::Kick(name.clone()));
    lift.into_iter().chain(kick).collect()
}

impl SpectatorScene {
    fn new(status: &TableStatus, lobby: &Lobby, Spectator { name, prospect }: &Spectator) -> Self {
        let has_room = lobby.presence.contains(&Presence::Vacant);
        let label = if has_room {
            say!("lobby-give-seat")
        } else {
            say!("lobby-make-room")
        };
        let seat = status.power(label, Manage::MakeRoom(name.clone()));
        let (state, seat) = match prospect {
            Prospect::Watches => (say!("lobby-watching"), seat),
            Prospect::FindsNoSeat => (say!("lobby-awaits-seat"), seat),
            Prospect::ClaimsSeat => (say!("lobby-claims-seat"), seat),
            Prospect::PlaysNext => (say!("lobby-plays-next"), None),
            Prospect::Ready => (say!("lobby-plays-next-ready"), None),
        };
        let own = (lobby.own_name.as_ref() == Some(name) && *prospect != Prospect::Watches)
            .then(|| status.offer(say!("lobby-only-watch"), Request::WantSeat(false)));
        let others = guest_controls(status, lobby, name, has_room);
        Self {
            name: name.to_string(),
            state,
            controls: seat
                .into_iter()
                .chain(own.flatten())
                .chain(others)
                .collect(),
        }
    }
}

impl SeatScene {
    fn new(status: &TableStatus, lobby: &Lobby, seat: SeatId) -> Self {
        let look = Look::at(&lobby.players, seat, lobby.rules.seats.devil());
        let presence = lobby.presence_of(seat);
        let name = match presence {
            Presence::Vacant => phrase!("lobby-empty-seat"),
            _ => status.name(seat),
        };
        Self {
            look,
            name: name.into(),
            title: say!("card-soul", soul = look.name()),
            state: state(lobby, seat),
            yours: lobby.yours.contains(&seat),
            vacant: presence == Presence::Vacant,
            away: presence.is_away(),
            ready: presence == Presence::Ready,
            controls: seat_controls(status, lobby, seat),
        }
    }
}

fn seat_controls(status: &TableStatus, lobby: &Lobby, seat: SeatId) -> Vec<Control> {
    let player = &lobby.players[seat.index()];
    let lifted = status.lifted().filter(|&name| *name != player.name);
    let arrival = lifted
        .and_then(|name| status.power(say!("lobby-move-here"), Manage::Move(name.clone(), seat)));
    let only = match lobby.presence_of(seat) {
        _ if player.occupant != Occupant::Guest => None,
        _ if arrival.is_some() => arrival,
        Presence::Vacant => status.offer(say!("lobby-sit-here"), Request::Sit(seat)),
        _ if lobby.yours.contains(&seat) => {
            let stand = status.offer(say!("lobby-stand-up"), Request::WantSeat(false));
            stand.map(|stand| stand.hint(say!("lobby-stand-up-hint")))
        }
        away if away.is_away() && lobby.stage == TableStage::Game => {
            return status.absence_controls(seat);
        }
        _ => {
            let movable = lobby.guests_seats().count() > 1;
            let others = guest_controls(status, lobby, &player.name, movable);
            return [status.absence_controls(seat), others].concat();
        }
    };
    Vec::from_iter(only)
}

fn state(lobby: &Lobby, seat: SeatId) -> String {
    let (player, is_devil) = (
        &lobby.players[seat.index()],
        lobby.rules.seats.devil() == Some(seat),
    );
    let for_a_bot = lobby.in_lobby() && is_devil && lobby.evening.running_match().is_none();
    let presence = match (&player.occupant, lobby.presence_of(seat)) {
        (_, Presence::Vacant) if lobby.leaves_seats_out() && for_a_bot => say!("lobby-free-or-bot"),
        (_, Presence::Vacant) if lobby.leaves_seats_out() => say!("lobby-free"),
        (_, Presence::Vacant) => say!("lobby-awaits-guest"),
        (_, Presence::Away) => say!("lobby-away"),
        (_, Presence::StoodIn) => say!("lobby-stood-in"),
        (_, Presence::Ready) => say!("lobby-is-ready"),
        (Occupant::Guest, _) if lobby.in_lobby() => say!("lobby-is-unready"),
        (Occupant::Guest, _) => say!("lobby-guest"),
        (Occupant::Person, _) => say!("lobby-at-host"),
        _ => say!("lobby-bot"),
    };
    let mut facts = vec![presence.to_owned()];
    let manages = lobby.manager.as_ref() == Some(&player.name);
    facts.extend(manages.then(|| say!("lobby-manages").to_owned()));
    if !is_devil {
        let steps = player.handicap.get();
        facts.extend((steps != 0).then(|| {
            say!(
                "lobby-handicap",
                signed = format!("{steps:+}"),
                steps = steps.unsigned_abs()
            )
        }));
        facts.extend(player.lantern.then(|| say!("lobby-lantern").to_owned()));
    }
    facts.join(" · ")
}
