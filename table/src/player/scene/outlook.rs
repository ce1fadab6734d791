//! What comes next at a LAN table, in words that name something which their reader can do.

use crate::language::Phrase;
use crate::player::status::TableStatus;
use crate::protocol::{Lobby, Manage, Prospect, Request, TableKind, TableStage};
use crate::{phrase, say};

/// Who has the hosting player's powers, if anyone who is there does.
fn manager(lobby: &Lobby) -> Option<Phrase> {
    match lobby.kind {
        TableKind::Headless => lobby.manager.as_ref().map(Phrase::from),
        TableKind::Television => Some(phrase!("waiting-for-television")),
        TableKind::Local | TableKind::Hosted => Some(phrase!("waiting-for-host")),
    }
}

/// For those who can do no more to begin a game.
pub fn manager_awaited(lobby: &Lobby) -> Option<String> {
    manager(lobby).map(|who| say!("waiting-to-begin", who))
}

/// For someone who only watches.
pub fn of_spectator(lobby: &Lobby) -> Option<String> {
    let until_then = say!(
        "waiting-seat-freed",
        minutes = minutes(lobby.keeps_seats_for())
    );
    let sleeper = lobby.absent().next();
    Some(match lobby.own_prospect()? {
        Prospect::ClaimsSeat => {
            let ask = manager(lobby).map(|who| say!("waiting-ask-give-back", who));
            Phrase::sentences([say!("waiting-namesake"), &ask.unwrap_or(until_then)]).into()
        }
        _ if lobby.is_last_game() => say!("waiting-watching-last").into(),
        Prospect::Watches => say!("waiting-watching").into(),
        Prospect::PlaysNext | Prospect::Ready => say!("waiting-has-seat").into(),
        Prospect::FindsNoSeat => {
            let way = match manager(lobby) {
                Some(who) if lobby.can_make_room() => say!("waiting-ask-room", who),
                _ if sleeper.is_some() => until_then,
                _ => say!("waiting-ask-player").into(),
            };
            Phrase::sentences([say!("waiting-full"), &way]).into()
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
    let (who, seated) = (&waiting.name, Phrase::any(seated));
    concerned.then(|| say!("waiting-no-room", who, seated))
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
    Phrase::sentences(words.into_iter().flatten()).into()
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
        _ if lobby.stage == TableStage::Closing => say!("waiting-played-out").into(),
        _ if lobby.stage == TableStage::Game => return of_spectator(lobby),
        1 if !lobby.leaves_seats_out() => say!("waiting-guest").into(),
        count @ 2.. if !lobby.leaves_seats_out() => say!("waiting-guests", guests = count),
        _ if lobby.in_lobby() && !lobby.has_mortal() && is_devil => match status.is_hosting() {
            true => say!("waiting-lone-devil-host").into(),
            false => say!("waiting-lone-devil-guest").into(),
        },
        _ if lobby.in_lobby() && !lobby.has_mortal() => say!("waiting-soul").into(),
        _ if !slow.is_empty() => say!("waiting-unready", who = Phrase::commas(slow)),
        _ if lobby.absent().next().is_some() && (may_start || lobby.manages) => return None,
        _ if !may_start => return manager_awaited(lobby),
        0 => say!("waiting-all-ready").into(),
        _ => say!("waiting-start-when-here").into(),
    })
}

/// Who is away between games, and what follows from that.
pub fn absence(status: &TableStatus, lobby: &Lobby) -> Option<String> {
    let names = Vec::from_iter(lobby.absent().map(|seat| status.name(seat)));
    if names.is_empty() || matches!(lobby.stage, TableStage::Game | TableStage::Closing) {
        return None;
    }
    let (who, minutes) = (Phrase::all(names), minutes(lobby.keeps_seats_for()));
    let may_start = status.is_offered(&Request::Manage(Manage::Start));
    let way = may_start.then(|| say!("waiting-start-anyway", who));
    let away = say!("waiting-absent", who, minutes);
    Some(Phrase::sentences([away].into_iter().chain(way)).into())
}

pub fn minutes(time: std::time::Duration) -> u64 {
    time.as_secs() / 60
}
