//! The side panel during the race: the seats, the most pressing notice, the log and the legend.

use std::sync::Arc;

use itertools::Itertools;
use rules::{Pawn, SeatId};
use serde::{Serialize, Serializer};

use super::board::Mark;
use super::counsel;
use super::narration::Tone;
use crate::language::Key;
use crate::player::catch::Catch;
use crate::player::command::{Control, PastMove};
use crate::player::log::LogRound;
use crate::player::play::{Phase, Play};
use crate::player::race::{Race, Sight};
use crate::player::status::TableStatus;
use crate::player::tips::Tip;
use crate::player::voices::Speech;
use crate::protocol::{Occupant, Presence};
use crate::soul::Look;
use crate::words::strategy;
use crate::{key, say};

/// One seat: who it is and how it stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Card {
    pub look: Look,
    pub name: String,
    /// Who plays it, and what it holds or where it finished.
    pub detail: String,
    /// A word for how far its order has got, or for why it gives none.
    pub state: &'static str,
    /// Whether its player is here and has yet to give an order.
    pub planning: bool,
    /// What the soul has to say.
    pub line: Option<&'static str>,
    /// Whether it has the screen, or has won.
    pub outlined: bool,
    pub badge: Option<Badge>,
    /// Its steps this round, if its die does not tell them.
    pub steps: Option<u8>,
    /// Whether its order is in.
    pub sealed: bool,
    /// Whether the board shows its move.
    pub studied: bool,
    /// Whether the Devil's board shows what it knows.
    pub watched: bool,
    /// The move that pointing at the card shows.
    pub latest: Option<PastMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Badge {
    Die(u8),
    /// A die with these faces, part of the way (from 0 to 1) through its roll.
    Rolling(Vec<u8>, f32),
    /// The games won at this table.
    Wins(u32),
    /// In the match, or else in the evening.
    Points(u32),
}

impl Card {
    /// What a card has both during the race and after it.
    pub(super) fn new(play: &Play, seat: SeatId, detail: String) -> Self {
        let (race, look) = (&play.race, play.race.look(seat));
        Self {
            look,
            name: match race.name(seat) {
                name if name.is(key!("name-you")) => say!("card-you", soul = look.name()),
                name => name.to_string(),
            },
            detail,
            state: "",
            planning: false,
            line: play
                .voices()
                .and_then(|voices| voices.line_of(seat, walked_freely(play, seat))),
            outlined: false,
            badge: None,
            steps: None,
            sealed: false,
            watched: false,
            studied: play.studied().is_some_and(|past| past.seat == seat),
            latest: race.latest_move(seat),
        }
    }
}

/// Whether this sight knows that the seat's last walk met no wall.
fn walked_freely(play: &Play, seat: SeatId) -> bool {
    let walk = play
        .voices()
        .and_then(|voices| play.seen().walk(voices.round()?, seat));
    walk.is_some_and(|walk| !walk.bumped)
}

pub fn cards(play: &Play, status: &TableStatus, now: f64) -> Vec<Card> {
    let card = |(seat, pawn): (SeatId, &Pawn)| {
        let facts: Vec<_> = holdings(play, seat, pawn, now)
            .chain(player(&play.race, seat))
            .collect();
        let state = state(play, status, seat, pawn);
        Card {
            state: state.map_or("", Key::text),
            planning: state == Some(key!("card-planning")),
            outlined: play.phase == Phase::Plan(seat) || play.phase == Phase::Cover(seat),
            badge: (!pawn.resigned).then(|| die(play, seat, now)),
            watched: play.quarry() == Some(seat),
            steps: is_paced(play, seat, pawn).then_some(pawn.steps.0),
            sealed: is_sealed(play, seat),
            ..Card::new(play, seat, facts.join(" · "))
        }
    };
    SeatId::zip(&play.race.public.turn.pawns)
        .map(card)
        .collect()
}

/// What the seat's name leaves out: a bot's strategy and strength, or a person's soul.
fn player(race: &Race, seat: SeatId) -> Option<String> {
    let soul = race.look(seat).name();
    match race.players[seat.index()].occupant {
        Occupant::Bot(strength) if race.is_devil(seat) => {
            Some(say!("card-strength", strength = strength.get()))
        }
        Occupant::Bot(strength) => Some(say!(
            "card-strategy",
            strategy = strategy(strength.nearest()),
            strength = strength.get()
        )),
        _ if race.name(seat).is(key!("name-you")) || *race.name(seat) == soul => None,
        _ => Some(say!("card-soul", soul)),
    }
}

fn state(play: &Play, status: &TableStatus, seat: SeatId, pawn: &Pawn) -> Option<Key> {
    match status.presence(seat) {
        _ if pawn.resigned => Some(key!("card-resigned")),
        Presence::Away => Some(key!("card-away")),
        Presence::StoodIn => Some(key!("card-stand-in")),
        _ if play.is_revealing() => None,
        _ if is_sealed(play, seat) => Some(key!("card-sealed")),
        _ => Some(key!("card-planning")),
    }
}

fn is_sealed(play: &Play, seat: SeatId) -> bool {
    play.race.sealed[seat.index()] && play.phase != Phase::Plan(seat)
}

fn is_paced(play: &Play, seat: SeatId, pawn: &Pawn) -> bool {
    play.race.is_devil(seat) || (pawn.steps.0 != pawn.roll.get() && !play.is_revealing())
}

fn holdings(play: &Play, seat: SeatId, pawn: &Pawn, now: f64) -> impl Iterator<Item = String> {
    let (race, is_devil) = (&play.race, play.race.is_devil(seat));
    let illusions = race.public.turn.illusions.get();
    let facts = [
        (
            is_paced(play, seat, pawn),
            say!("count-steps", count = pawn.steps.0),
        ),
        (
            race.rules().swaps.get() > 0,
            say!("count-swaps", count = pawn.swaps.get()),
        ),
        (is_devil && illusions > 0, say!("card-illusions", illusions)),
        (
            !play.is_walking(now)
                && Catch::latest(&race.public).is_some_and(|catch| catch.holds(seat)),
            say!("card-snared", who = race.name(seat)),
        ),
        (pawn.key, say!("card-key").to_owned()),
    ];
    let racing = !pawn.resigned;
    (facts.into_iter()).filter_map(move |(holds, fact)| (holds && racing).then_some(fact))
}

pub fn devil(play: &Play) -> Option<Speech> {
    let spoken = play.voices().map(|voices| voices.devil());
    spoken.or(play.race.rules().seats.devil().map(|_| Speech::default()))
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct NoticeScene {
    pub tone: Tone,
    pub text: String,
    pub footnote: Option<&'static str>,
    pub controls: Vec<Control>,
}

impl NoticeScene {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self {
            tone,
            text: text.into(),
            footnote: None,
            controls: Vec::new(),
        }
    }
}

/// This turn's tips.
pub fn tips(play: &Play) -> Vec<Tip> {
    let chosen = play
        .visible_editor()
        .into_iter()
        .flat_map(|editor| &editor.tips);
    chosen.map(|tip| tip.said()).collect()
}

/// The coach's words, or else the Devil's counsel and this turn's tips.
pub fn advice(play: &Play) -> Option<NoticeScene> {
    let text = play.coach.clone().or_else(|| {
        // The page has a place of its own for tips.
        let tips = tips(play).into_iter().filter(|_| !play.touch);
        let lines = counsel::summary(play).into_iter();
        Some(lines.chain(tips.map(|tip| tip.text.into())).join("\n"))
    });
    Some(NoticeScene::new(
        Tone::Tip,
        text.filter(|text| !text.is_empty())?,
    ))
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Log {
    /// From the first round on.
    #[serde(serialize_with = "serialize_shared")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<LogRound>"))]
    pub rounds: Vec<Arc<LogRound>>,
    /// Each sight scrolls by itself, or the next player would see what the last one looked up.
    pub sight: Sight,
}

fn serialize_shared<S: Serializer>(rounds: &[Arc<LogRound>], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(rounds.iter().map(Arc::as_ref))
}

impl Log {
    pub(super) fn new(play: &Play, now: f64) -> Self {
        let walking = play.is_revealing() && play.is_walking(now);
        let mut rounds = play.logs[&play.sight()].clone();
        rounds.truncate(play.race.public.reveals.len() - usize::from(walking));
        Self {
            rounds,
            sight: play.sight(),
        }
    }
}

/// Something on the board that the legend explains.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Sign {
    Mark(Mark),
    Proven,
    Short,
    Footprints,
    Path,
    /// A planned step over an edge that is not known to be open.
    Unproved,
    Snare,
    /// A cell that the mortal whom the Devil watches can reach.
    Reach,
    /// A pawn that has no card.
    Pawn(Look),
}

pub fn legend(play: &Play) -> Vec<(Sign, &'static str)> {
    let evidence = [
        (Sign::Proven, say!("card-sign-proved")),
        (Sign::Short, say!("card-sign-short")),
    ];
    let sight = play.sight();
    let snare = play
        .race
        .rules()
        .has_snare()
        .then_some((Sign::Snare, say!("card-sign-snare")));
    if play.race.seen(sight).maze().is_some() {
        let known = [
            (Sign::Reach, say!("card-sign-reach")),
            (Sign::Proven, say!("card-sign-provable")),
            (Sign::Mark(Mark::Wall), say!("card-sign-known-wall")),
            (Sign::Mark(Mark::Hidden), say!("card-sign-unfound-wall")),
            (Sign::Mark(Mark::Doubtful), say!("card-sign-false-belief")),
        ];
        known.into_iter().chain(snare).collect()
    } else if play.screen_options.from_memory {
        vec![
            (Sign::Mark(Mark::PencilWall), say!("card-sign-pencil-wall")),
            (Sign::Mark(Mark::PencilOpen), say!("card-sign-pencil-open")),
        ]
    } else if sight == Sight::Public {
        evidence.into_iter().chain(snare).collect()
    } else {
        let deceived = play.race.rules().seats.devil().is_some();
        let doubt = deceived.then_some((Sign::Mark(Mark::Doubtful), say!("card-sign-doubtful")));
        let own = [
            (Sign::Mark(Mark::Wall), say!("card-sign-struck")),
            (Sign::Mark(Mark::Deduced), say!("card-sign-deduced")),
            evidence[0],
            (Sign::Mark(Mark::PencilWall), say!("card-sign-pencil")),
            (Sign::Unproved, say!("card-sign-unproved")),
            evidence[1],
        ];
        own.into_iter().chain(snare).chain(doubt).collect()
    }
}
