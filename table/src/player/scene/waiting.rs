//! What a LAN game is waiting for: the connection, a pause, a guest or the next game.

use rules::SeatId;

use super::narration::Tone;
use super::outlook;
use super::panel::NoticeScene;
use crate::language::Phrase;
use crate::player::play::Play;
use crate::player::status::TableStatus;
use crate::protocol::{Lobby, Name, Presence, TableStage};
use crate::say;
use crate::setup::Setup;

/// The most pressing of those, with the latest news.
pub fn notice(play: &Play, status: &TableStatus, now: f64) -> Option<NoticeScene> {
    if let Some(why) = &status.lost {
        return Some(NoticeScene {
            footnote: Some(say!("waiting-seat-kept")),
            ..NoticeScene::new(Tone::Warning, say!("waiting-reconnecting", why))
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
    let clock = status.countdown.stopped_at();
    let clock = clock.map(|seconds| say!("waiting-clock", seconds));
    let sentences = [Some(notice.text), clock, news.map(Into::into)];
    notice.text = Phrase::sentences(sentences.into_iter().flatten()).into();
    Some(notice)
}

fn pause(status: &TableStatus, lobby: &Lobby) -> Option<NoticeScene> {
    let orphaned = lobby.manager.is_none() && !lobby.manages;
    let lapse = lobby
        .patience()
        .filter(|_| orphaned)
        .map(|(time, _)| outlook::minutes(time));
    let text = match lapse {
        Some(minutes) => say!("waiting-paused-until", minutes),
        None => say!("waiting-paused").into(),
    };
    lobby.paused.then(|| NoticeScene {
        controls: status.pause_control().into_iter().collect(),
        ..NoticeScene::new(Tone::Warning, text)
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
    let text = say!("waiting-claim", who = owner(seat));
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
    let who = play.race.name(seat);
    let text = match lobby.patience() {
        _ if play.race.sealed[seat.index()] => {
            say!("waiting-away-sealed", who)
        }
        Some((time, _)) => {
            say!("waiting-away-until", who, minutes = outlook::minutes(time))
        }
        None => say!("waiting-away", who),
    };
    Some(about_seat(status, seat, text))
}

fn stand_in(play: &Play, status: &TableStatus) -> Option<NoticeScene> {
    let seat = first_racer(play, status, Presence::StoodIn).filter(|_| status.is_hosting())?;
    let text = say!("waiting-stand-in", who = play.race.name(seat));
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
    let slow = lobby.unready();
    let hold_up = match (status.is_asked_for_rematch(), in_match) {
        _ if lobby.stage == TableStage::Closing => {
            return Some(NoticeScene::new(Tone::News, say!("waiting-played-out")));
        }
        _ if lobby.stage != TableStage::Result => return None,
        (true, true) => Some(say!("waiting-match-asks").to_owned()),
        (true, false) => Some(TableStatus::REMATCH_QUESTION.into()),
        _ if !lobby.rematch_called && lobby.own_readiness() != Some(true) => None,
        _ if slow.is_empty() => outlook::absence(status, lobby)
            .or_else(|| outlook::manager_awaited(lobby).filter(|_| !lobby.manages)),
        (_, true) => Some(say!("waiting-next-game", who = Phrase::all(slow))),
        (_, false) => Some(say!("waiting-rematch", who = Phrase::all(slow))),
    };
    let devil = lobby
        .rules
        .seats
        .devil()
        .filter(|_| lobby.pass_devil && !in_match);
    let heir = devil.map(|seat| status.name(Setup::seat_after(seat, lobby.players.len())));
    let heir = heir.map(|heir| say!("waiting-devil-passes", who = heir));
    let sentences = [hold_up, heir, outlook::no_room(lobby)];
    let text = Phrase::sentences(sentences.into_iter().flatten()).to_string();
    (!text.is_empty()).then(|| NoticeScene::new(Tone::Tip, text))
}
