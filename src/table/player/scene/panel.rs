//! The side panel during the race: the seats, the most pressing notice, the log and the legend.

use std::sync::Arc;

use rules::{Pawn, SeatId};
use serde::{Serialize, Serializer};

use super::board::Mark;
use super::counsel;
use super::narration::Tone;
use crate::table::player::command::{Control, PastMove};
use crate::table::player::log::LogRound;
use crate::table::player::play::{Phase, Play};
use crate::table::player::race::{Look, Sight};
use crate::table::player::status::TableStatus;
use crate::table::player::tips::Tip;
use crate::table::protocol::Presence;
use crate::table::words::plural;

/// One seat: who it is and how it stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Card {
    pub look: Look,
    pub name: String,
    pub detail: String,
    /// Whether it has the screen, or has won.
    pub outlined: bool,
    pub badge: Option<Badge>,
    /// The move that pointing at the card shows.
    pub latest: Option<PastMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Badge {
    Die(u8),
    /// A die with these faces, part of the way (from 0 to 1) through its roll.
    Rolling(Vec<u8>, f32),
    /// The games won at this table.
    Wins(u32),
}

pub fn cards(play: &Play, status: &TableStatus, now: f64) -> Vec<Card> {
    let race = &play.race;
    let card = |(seat, pawn): (SeatId, &Pawn)| Card {
        look: race.look(seat),
        name: race.name(seat).into(),
        detail: standing(play, status, seat, pawn),
        outlined: play.phase == Phase::Plan(seat) || play.phase == Phase::Cover(seat),
        badge: (!pawn.resigned).then(|| die(play, seat, now)),
        latest: race.latest_move(seat),
    };
    SeatId::zip(&race.public.turn.pawns).map(card).collect()
}

fn standing(play: &Play, status: &TableStatus, seat: SeatId, pawn: &Pawn) -> String {
    if pawn.resigned {
        return "resigned".into();
    }
    let race = &play.race;
    let is_devil = race.is_devil(seat);
    let mut facts = Vec::new();
    match status.presence(seat) {
        Presence::Away => facts.push("away".to_owned()),
        Presence::StoodIn => facts.push("stand-in".to_owned()),
        _ => {}
    }
    if !play.is_revealing() {
        let sealed = race.sealed[seat.index()] && play.phase != Phase::Plan(seat);
        // The Devil's card has little room, so it says so only when he is awaited from elsewhere.
        let at_hand = play.seat_at_hand() == Some(seat);
        if facts.is_empty() && !(is_devil && (sealed || at_hand)) {
            facts.push(if sealed { "sealed" } else { "planning" }.to_owned());
        }
        if is_devil || pawn.steps.0 != pawn.roll.get() {
            facts.push(plural(pawn.steps.0, "step"));
        }
    }
    if race.rules().swaps.get() > 0 {
        facts.push(plural(pawn.swaps.get(), "swap"));
    }
    if is_devil && race.public.turn.illusions.get() > 0 {
        facts.push(plural(race.public.turn.illusions.get(), "illusion"));
    }
    if pawn.key {
        facts.push("key".into());
    }
    facts.join(" · ")
}

/// During a reveal it shows the old roll, and then tumbles to the new one.
fn die(play: &Play, seat: SeatId, now: f64) -> Badge {
    let (public, faces) = (&play.race.public, play.race.rules().die.faces().iter());
    let tumble = play.playback.map_or(1.0, |playback| playback.dice(now));
    match public.reveals.last() {
        Some(reveal) if tumble == 0.0 || public.is_over() => {
            Badge::Die(reveal.moves[seat.index()].roll.get())
        }
        _ if tumble < 1.0 => Badge::Rolling(faces.map(|face| face.get()).collect(), tumble),
        _ => Badge::Die(public.turn.pawn(seat).roll.get()),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    pub footnote: Option<&'static str>,
    pub controls: Vec<Control>,
}

impl Notice {
    fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self {
            tone,
            text: text.into(),
            footnote: None,
            controls: Vec::new(),
        }
    }
}

/// The most pressing of: a lost connection, a guest who is away, the latest news, a stand-in.
pub fn notice(play: &Play, status: &TableStatus, now: f64) -> Option<Notice> {
    if let Some(why) = &status.lost {
        return Some(Notice {
            footnote: Some("Your seat is kept, and so is an order that you seal."),
            ..Notice::new(Tone::Warning, format!("{why} Trying again…"))
        });
    }
    let race = &play.race;
    let first = |wanted| {
        let mut racers = race.public.turn.racers().map(|(seat, _)| seat);
        racers.find(|&seat| !race.public.is_over() && status.presence(seat) == wanted)
    };
    let away = first(Presence::Away);
    if let Some(news) = status.bulletin(now).filter(|_| away.is_none()) {
        return Some(Notice::new(Tone::News, news));
    }
    let seat = away.or(first(Presence::StoodIn).filter(|_| status.is_hosting()))?;
    let name = race.name(seat);
    let text = match away {
        None => format!("A stand-in plays for {name}."),
        Some(_) if race.sealed[seat.index()] => {
            format!("{name} is away, but this round does not wait for them.")
        }
        Some(_) if status.is_headless() => {
            format!("{name} is away. After a minute, a stand-in plays.")
        }
        Some(_) => format!("{name} is away, and the game waits."),
    };
    Some(Notice {
        controls: status.absence_controls(seat),
        ..Notice::new(Tone::News, text)
    })
}

/// The coach's words, or else the Devil's counsel and this turn's tip.
pub fn tip(play: &Play) -> Option<Notice> {
    let tip = play.visible_editor().and_then(|editor| editor.tip?);
    if let Some(counsel) = counsel::summary(play).filter(|_| play.coach.is_none()) {
        return Some(Notice {
            footnote: tip.map(Tip::text),
            ..Notice::new(Tone::Tip, counsel)
        });
    }
    let text = play.coach.as_deref().or(tip.map(Tip::text))?;
    Some(Notice::new(Tone::Tip, text))
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Log {
    /// From the first round on.
    #[serde(serialize_with = "serialize_shared")]
    pub rounds: Vec<Arc<LogRound>>,
    /// Each sight scrolls by itself, or the next player would see what the last one looked up.
    pub sight: Sight,
}

fn serialize_shared<S: Serializer>(rounds: &[Arc<LogRound>], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(rounds.iter().map(Arc::as_ref))
}

impl Log {
    pub(super) fn new(play: &Play, now: f64) -> Self {
        let walking = play.is_revealing() && play.playback.is_some_and(|p| p.is_walking(now));
        let mut rounds = play.log.clone();
        rounds.truncate(play.race.public.reveals.len() - usize::from(walking));
        Self {
            rounds,
            sight: play.sight(),
        }
    }
}

/// Something on the board that the legend explains.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Sign {
    Mark(Mark),
    Proven,
    Short,
    Footprints,
    Path,
}

pub fn legend(play: &Play) -> Vec<(Sign, &'static str)> {
    let evidence = [
        (Sign::Proven, "proved open"),
        (Sign::Short, "stopped short"),
    ];
    let sight = play.sight();
    if play.race.seen(sight).maze().is_some() {
        vec![
            (Sign::Mark(Mark::Hidden), "unfound wall"),
            (Sign::Mark(Mark::Wall), "found wall"),
            (Sign::Mark(Mark::Doubtful), "false belief"),
            (Sign::Footprints, "walked"),
        ]
    } else if play.screen_options.from_memory {
        vec![
            (Sign::Mark(Mark::PencilWall), "pencil: wall"),
            (Sign::Mark(Mark::PencilOpen), "pencil: open"),
        ]
    } else if sight == Sight::Public {
        evidence.into()
    } else {
        let own = [
            (Sign::Mark(Mark::Wall), "wall you hit"),
            (Sign::Mark(Mark::Deduced), "must be a wall"),
            (Sign::Mark(Mark::Doubtful), "doubtful wall"),
            (Sign::Mark(Mark::PencilWall), "pencil mark"),
        ];
        own.into_iter().chain(evidence).collect()
    }
}
