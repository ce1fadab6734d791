//! What comes next at a LAN table, in words that name something which their reader can do.

use itertools::Itertools;

use crate::player::status::TableStatus;
use crate::protocol::{Lobby, Manage, Name, Prospect, Request, TableKind, TableStage};
use crate::words::listed;

pub const PLAYED_OUT: &str = "The table has played its last game.";

/// Who has the hosting player's powers, if anyone who is there does.
fn manager(lobby: &Lobby) -> Option<String> {
    match lobby.kind {
        TableKind::Headless => lobby.manager.as_ref().map(Name::to_string),
        TableKind::Television => Some("someone at the television".into()),
        TableKind::Local | TableKind::Hosted => Some("the host".into()),
    }
}

/// For those who can do no more to begin a game.
pub fn manager_awaited(lobby: &Lobby) -> Option<String> {
    manager(lobby).map(|who| format!("Waiting for {who} to begin…"))
}

/// For someone who only watches.
pub fn of_spectator(lobby: &Lobby) -> Option<String> {
    let ask = |what: &str| manager(lobby).map(|who| format!("Ask {who} to {what}."));
    let kept = minutes(lobby.keeps_seats_for());
    let until_then =
        format!("The seat of someone who is away is freed after {kept}, between games.");
    let sleeper = lobby.absent().next();
    Some(match lobby.own_prospect()? {
        Prospect::ClaimsSeat => {
            let way = ask("press “Give back” if it is yours").unwrap_or(until_then);
            format!("A seat with your name is away. {way}")
        }
        _ if lobby.is_last_game() => "You are watching the table’s last game.".into(),
        Prospect::Watches => "You are watching. To play, press “Take a seat”.".into(),
        Prospect::PlaysNext | Prospect::Ready => "You have a seat in the next game.".into(),
        Prospect::FindsNoSeat => {
            let way = match ask("make room for you between games") {
                Some(ask) if lobby.can_make_room() => ask,
                _ if sleeper.is_some() => until_then,
                _ => "Ask a player to stand up between games, and you get theirs.".into(),
            };
            format!("Every seat is taken. {way}")
        }
    })
}

/// For those who are seated: that a spectator can play only if one of them gives way.
pub fn no_room(lobby: &Lobby) -> Option<String> {
    let mut spectators = lobby.spectators.iter();
    let waiting = spectators.find(|one| one.prospect == Prospect::FindsNoSeat)?;
    let concerned =
        lobby.own_prospect().is_none() && !lobby.can_make_room() && !lobby.is_last_game();
    let seated = lobby
        .guests_seats()
        .map(|seat| &lobby.players[seat.index()].name);
    let (name, seated) = (&waiting.name, listed(seated, "or"));
    concerned
        .then(|| format!("All six seats are taken. For {name} to play, {seated} must stand up."))
}

/// What the next game waits for.
pub fn awaited(status: &TableStatus, lobby: &Lobby) -> String {
    if lobby.own_readiness().is_none()
        && let Some(outlook) = of_spectator(lobby)
    {
        return outlook;
    }
    let words = [
        hold_up(status, lobby),
        absence(status, lobby),
        no_room(lobby),
    ];
    words.into_iter().flatten().join(" ")
}

fn hold_up(status: &TableStatus, lobby: &Lobby) -> Option<String> {
    let vacant = lobby
        .guests_seats()
        .filter(|&seat| lobby.is_vacant(seat))
        .count();
    let (slow, may_start) = (
        lobby.unready(),
        status.is_offered(&Request::Manage(Manage::Start)),
    );
    let is_devil = lobby
        .yours
        .iter()
        .any(|&seat| lobby.rules.seats.devil() == Some(seat));
    Some(match vacant {
        _ if lobby.stage == TableStage::Closing => PLAYED_OUT.into(),
        _ if lobby.stage == TableStage::Game => return of_spectator(lobby),
        1 if !lobby.leaves_seats_out() => "Waiting for a guest…".into(),
        count @ 2.. if !lobby.leaves_seats_out() => format!("Waiting for {count} guests…"),
        _ if lobby.in_lobby() && !lobby.has_mortal() && is_devil => {
            let way = if status.is_hosting() {
                "change the table"
            } else {
                "sit in another seat"
            };
            format!("The Devil needs a soul to race. Wait for one, or {way}.")
        }
        _ if lobby.in_lobby() && !lobby.has_mortal() => "Waiting for a soul to race…".into(),
        _ if !slow.is_empty() => format!("Not ready yet: {}.", slow.iter().join(", ")),
        _ if lobby.absent().next().is_some() && (may_start || lobby.manages) => return None,
        _ if !may_start => return manager_awaited(lobby),
        0 => "Everyone is ready.".into(),
        _ => "Start when all are here: empty seats are left out.".into(),
    })
}

/// Who is away between games, and what follows from that.
pub fn absence(status: &TableStatus, lobby: &Lobby) -> Option<String> {
    let names = Vec::from_iter(lobby.absent().map(|seat| status.name(seat)));
    let verb = match names.len() {
        _ if matches!(lobby.stage, TableStage::Game | TableStage::Closing) => return None,
        0 => return None,
        1 => "is",
        _ => "are",
    };
    let way = match status.is_offered(&Request::Manage(Manage::Start)) {
        true => " Start, and they can take over when they are back.",
        false => "",
    };
    let (names, kept) = (listed(names, "and"), minutes(lobby.keeps_seats_for()));
    Some(format!(
        "{names} {verb} away, and a seat is kept for {kept}.{way}"
    ))
}

pub fn minutes(time: std::time::Duration) -> String {
    match time.as_secs() / 60 {
        1 => "a minute".into(),
        count => format!("{count} minutes"),
    }
}
