//! What a LAN game is waiting for: the connection, a pause, a guest or the next game.

use itertools::Itertools;
use rules::SeatId;

use super::narration::Tone;
use super::outlook;
use super::panel::NoticeScene;
use crate::player::play::Play;
use crate::player::status::TableStatus;
use crate::protocol::{Lobby, Name, Presence, TableStage};
use crate::setup::Setup;
use crate::words::{listed, plural};

/// The most pressing of those, with the latest news.
pub fn notice(play: &Play, status: &TableStatus, now: f64) -> Option<NoticeScene> {
    if let Some(why) = &status.lost {
        return Some(NoticeScene {
            footnote: Some("Your seat is kept, and so is an order that you seal."),
            ..NoticeScene::new(Tone::Warning, format!("{why} Trying again…"))
        });
    }
    let news = status.bulletin(now);
    let hold_up = |lobby| {
        let in_game = pause(status, lobby).or_else(|| claim(status, lobby));
        let in_game = in_game.or_else(|| absence(play, status, lobby));
        in_game.or_else(|| next_game(status, lobby).filter(|_| play.finale.is_some()))
    };
    let Some(mut notice) = status.lobby.as_ref().and_then(hold_up) else {
        let news = news.map(|news| NoticeScene::new(Tone::News, news));
        // The page has a place of its own for this.
        let outlook = status
            .lobby
            .as_ref()
            .filter(|_| !play.touch)
            .and_then(outlook::of_spectator);
        let outlook = outlook.map(|words| NoticeScene {
            controls: status
                .seat_control()
                .filter(|_| play.finale.is_none())
                .into_iter()
                .collect(),
            ..NoticeScene::new(Tone::Quiet, words)
        });
        return news.or_else(|| stand_in(play, status)).or(outlook);
    };
    if let Some(seconds) = status.countdown.stopped_at() {
        notice.text += &format!(" The clock stands at {}.", plural(seconds, "second"));
    }
    notice.text.extend(news.map(|news| format!(" {news}")));
    Some(notice)
}

fn pause(status: &TableStatus, lobby: &Lobby) -> Option<NoticeScene> {
    let orphaned = lobby.manager.is_none() && !lobby.manages;
    let lapse = lobby
        .patience()
        .filter(|_| orphaned)
        .map(|(time, _)| outlook::minutes(time));
    let lapse = lapse.map(|time| format!(" Wake whoever paused it, or it goes on after {time}."));
    lobby.paused.then(|| NoticeScene {
        controls: status.pause_control().into_iter().collect(),
        ..NoticeScene::new(
            Tone::Warning,
            format!("The game is paused.{}", lapse.unwrap_or_default()),
        )
    })
}

fn claim(status: &TableStatus, lobby: &Lobby) -> Option<NoticeScene> {
    let owner = |seat: &SeatId| &lobby.players[seat.index()].name;
    // Someone who only came late may be given any seat, but has asked for none.
    let is_back = |(seat, name): &&(SeatId, Name)| {
        lobby.spectator(name).is_some() || owner(seat).is_spelt_like(name)
    };
    let (seat, _) = lobby
        .claims
        .iter()
        .find(is_back)
        .filter(|_| lobby.manages)?;
    let text = format!(
        "{} is away, and someone of that name asks for the seat.",
        owner(seat)
    );
    Some(about_seat(status, *seat, text))
}

fn first_racer(play: &Play, status: &TableStatus, wanted: Presence) -> Option<SeatId> {
    let public = &play.race.public;
    let racers = public.turn.racers().map(|(seat, _)| seat);
    let found = racers.filter(|&seat| !public.is_over() && status.presence(seat) == wanted);
    found.min_by_key(|seat| play.race.sealed[seat.index()])
}

fn absence(play: &Play, status: &TableStatus, lobby: &Lobby) -> Option<NoticeScene> {
    let seat = first_racer(play, status, Presence::Away)?;
    let name = play.race.name(seat);
    let text = match lobby.patience() {
        _ if play.race.sealed[seat.index()] => {
            format!("{name} is away, but this round does not wait for them.")
        }
        Some((time, _)) => {
            format!(
                "{name} is away. After {}, a stand-in plays.",
                outlook::minutes(time)
            )
        }
        None => format!("{name} is away, and the game waits."),
    };
    Some(about_seat(status, seat, text))
}

fn stand_in(play: &Play, status: &TableStatus) -> Option<NoticeScene> {
    let seat = first_racer(play, status, Presence::StoodIn).filter(|_| status.is_hosting())?;
    let text = format!("A stand-in plays for {}.", play.race.name(seat));
    Some(about_seat(status, seat, text))
}

fn about_seat(status: &TableStatus, seat: SeatId, text: String) -> NoticeScene {
    NoticeScene {
        controls: status.absence_controls(seat),
        ..NoticeScene::new(Tone::News, text)
    }
}

fn next_game(status: &TableStatus, lobby: &Lobby) -> Option<NoticeScene> {
    let in_match = lobby.evening.running_match().is_some();
    let game = if in_match { "next game" } else { "rematch" };
    let slow = lobby.unready();
    let hold_up = match (status.is_asked_for_rematch(), in_match) {
        _ if lobby.stage == TableStage::Closing => {
            return Some(NoticeScene::new(Tone::News, outlook::PLAYED_OUT));
        }
        _ if lobby.stage != TableStage::Result => return None,
        (true, true) => Some("The next game of the match begins when you are ready.".to_owned()),
        (true, false) => Some(TableStatus::REMATCH_QUESTION.to_owned()),
        _ if !lobby.rematch_called && lobby.own_readiness() != Some(true) => None,
        _ if slow.is_empty() => outlook::absence(status, lobby)
            .or_else(|| outlook::manager_awaited(lobby).filter(|_| !lobby.manages)),
        _ => Some(format!("The {game} waits for {}.", listed(slow, "and"))),
    };
    let devil = lobby
        .rules
        .seats
        .devil()
        .filter(|_| lobby.pass_devil && !in_match);
    let heir = devil.map(|seat| status.name(Setup::seat_after(seat, lobby.players.len())));
    let heir = heir.map(|heir| format!("The Devil passes to {heir}."));
    let text = [hold_up, heir, outlook::no_room(lobby)]
        .into_iter()
        .flatten()
        .join(" ");
    (!text.is_empty()).then(|| NoticeScene::new(Tone::Tip, text))
}
