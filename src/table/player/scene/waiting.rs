//! What a LAN game is waiting for: the connection, a pause, a guest or a rematch.

use rules::SeatId;

use super::narration::Tone;
use super::panel::Notice;
use crate::table::player::play::Play;
use crate::table::player::status::TableStatus;
use crate::table::protocol::{Occupant, Presence};
use crate::table::words::plural;

/// The most pressing of those, with the latest news.
pub fn notice(play: &Play, status: &TableStatus, now: f64) -> Option<Notice> {
    if let Some(why) = &status.lost {
        return Some(Notice {
            footnote: Some("Your seat is kept, and so is an order that you seal."),
            ..Notice::new(Tone::Warning, format!("{why} Trying again…"))
        });
    }
    let news = status.bulletin(now);
    let hold_up = pause(status).or_else(|| absence(play, status));
    let Some(mut notice) = hold_up.or_else(|| rematch(status)) else {
        let news = news.map(|news| Notice::new(Tone::News, news));
        return news.or_else(|| stand_in(play, status));
    };
    if let Some(seconds) = status.countdown.stopped_at() {
        notice.text += &format!(" The clock stands at {}.", plural(seconds, "second"));
    }
    notice.text.extend(news.map(|news| format!(" {news}")));
    Some(notice)
}

fn pause(status: &TableStatus) -> Option<Notice> {
    status.lobby.as_ref()?.paused.then(|| Notice {
        controls: status.pause_control().into_iter().collect(),
        ..Notice::new(Tone::Warning, "The game is paused.")
    })
}

fn first_racer(play: &Play, status: &TableStatus, wanted: Presence) -> Option<SeatId> {
    let public = &play.race.public;
    let racers = public.turn.racers().map(|(seat, _)| seat);
    let found = racers.filter(|&seat| !public.is_over() && status.presence(seat) == wanted);
    found.min_by_key(|seat| play.race.sealed[seat.index()])
}

fn absence(play: &Play, status: &TableStatus) -> Option<Notice> {
    let seat = first_racer(play, status, Presence::Away)?;
    let name = play.race.name(seat);
    let text = if play.race.sealed[seat.index()] {
        format!("{name} is away, but this round does not wait for them.")
    } else if status.is_headless() {
        format!("{name} is away. After a minute, a stand-in plays.")
    } else {
        format!("{name} is away, and the game waits.")
    };
    Some(about_seat(status, seat, text))
}

fn stand_in(play: &Play, status: &TableStatus) -> Option<Notice> {
    let seat = first_racer(play, status, Presence::StoodIn).filter(|_| status.is_hosting())?;
    let text = format!("A stand-in plays for {}.", play.race.name(seat));
    Some(about_seat(status, seat, text))
}

fn about_seat(status: &TableStatus, seat: SeatId, text: String) -> Notice {
    Notice {
        controls: status.absence_controls(seat),
        ..Notice::new(Tone::News, text)
    }
}

fn rematch(status: &TableStatus) -> Option<Notice> {
    let lobby = status.lobby.as_ref().filter(|lobby| lobby.rematch_called)?;
    let guests = SeatId::zip(&lobby.players).filter(|(_, p)| p.occupant == Occupant::Guest);
    let slow = guests.filter(|&(seat, _)| lobby.presence_of(seat) != Presence::Ready);
    let slow: Vec<_> = slow.map(|(seat, _)| status.name(seat)).collect();
    let (slow, in_match) = (slow.join(" and "), lobby.evening.running_match().is_some());
    let text = match (status.is_asked_for_rematch(), in_match) {
        (true, true) => "The next game of the match begins when you are ready.".to_owned(),
        (true, false) => TableStatus::REMATCH_QUESTION.to_owned(),
        (false, true) => format!("The next game waits for {slow}."),
        (false, false) => format!("The rematch waits for {slow}."),
    };
    Some(Notice::new(Tone::Tip, text))
}
