//! What the people at this window are doing: whose turn it is, and whose secrets may be shown.

mod appraisal;
mod commands;
mod editor;
mod finale;
mod hint;
mod keeping;
mod pencil;
mod planning;
mod playback;
mod room;
mod scheming;
mod sounds;

use std::collections::HashMap;
use std::sync::Arc;

use rules::{Order, SeatId};

pub use appraisal::{Appraisal, AppraisalRequest};
pub use editor::{OrderEditor, Peek, Tool};
pub use finale::{Fate, Finale};
pub use hint::{Hint, HintRequest};
pub use keeping::KeptOrder;
pub use playback::{Motion, Playback};
pub use room::Interlude;

use super::command::{Command, Control, Leave, PastMove};
use super::effect::{CameraMove, Cue, Effect};
use super::known_map::{KnownMap, SeatSet};
use super::log::LogRound;
use super::race::{Race, Seen, Sight};
use super::sheet::Sheet;
use super::tips::{Learner, Tips};
use super::voices::Voices;
use crate::challenge::{Award, Challenge, Played};
use crate::daily::Day;
use crate::language::Language;
use crate::local::{ScreenOptions, Sharing};
use crate::protocol::{GameStart, Message, Refusal, Request};
use crate::say;
use crate::words::fault;

const HANDOVER_SECONDS: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The screen is being handed to this seat.
    Cover(SeatId),
    Plan(SeatId),
    /// Nobody here has an order to give.
    Watch,
}

pub struct Play {
    pub race: Race,
    pub screen_options: ScreenOptions,
    pub phase: Phase,
    /// The order in hand. It is cleared whenever the screen changes hands.
    pub editor: Option<OrderEditor>,
    pub playback: Option<Playback>,
    pub finale: Option<Finale>,
    motion: Motion,
    /// Chosen with the keyboard; the pointer overrides it.
    study: Option<PastMove>,
    /// The move under the pointer.
    pointed: Option<PastMove>,
    /// Why the last thing tried did nothing.
    pub notice: Option<String>,
    /// A lesson's words, or a hint's reason.
    pub coach: Option<String>,
    /// What the game is played for, unless it is an ordinary one.
    pub challenge: Option<Box<dyn Challenge>>,
    pub hints_allowed: bool,
    /// Whether the people here are judged at the end.
    pub appraises: bool,
    /// What a drill shows in place of the round's number, of the order's buttons and of the usual end.
    pub heading: Option<String>,
    pub onward: Option<Control>,
    pub moral: Option<Award>,
    /// Whether its words are for a finger, and not for a mouse and keys.
    pub touch: bool,
    /// Whether the rounds have a time limit.
    timed: bool,
    hint_wanted: bool,
    pub hinted: bool,
    /// Whether the others were so slow that the next turn should be announced.
    was_idle: bool,
    /// The seats here that have given their order this round, in turn.
    given: Vec<SeatId>,
    /// Once time is short: what the host has last been told is drawn.
    drafted: Option<Order>,
    /// When somebody here last had something to do or to watch.
    busy_at: f64,
    /// When the screen last changed hands.
    handed_at: f64,
    /// Skips every reveal, once nobody here is racing.
    hurry: bool,
    room: room::Room,
    /// Worded once and shared with every scene, since a game may have thousands of moves.
    pub(super) logs: HashMap<Sight, Vec<Arc<LogRound>>>,
    logged_in: Language,
    voices: Voices,
    /// Whether the characters' lines are shown.
    pub voiced: bool,
    known_maps: HashMap<Sight, KnownMap>,
    sheets: HashMap<Sight, Sheet>,
    /// The seats that have the assist on.
    assisted: SeatSet,
    /// The mortal whom the Devil has chosen to watch.
    picked: Option<SeatId>,
    /// Whether giving up has been asked for once.
    pub(super) may_give_up: bool,
    requests: Vec<Request>,
    effects: Vec<Effect>,
}

impl Play {
    pub(super) fn new(start: GameStart, screen_options: ScreenOptions, now: f64) -> Self {
        let race = Race::new(start);
        let given = race
            .people()
            .filter(|seat| race.sealed[seat.index()])
            .collect();
        let mut play = Self {
            effects: vec![Effect::Camera(CameraMove::Reset(race.board().start))],
            voices: Voices::new(&race.public, race.looks(), race.number),
            voiced: true,
            race,
            screen_options,
            phase: Phase::Watch,
            editor: None,
            playback: None,
            finale: None,
            study: None,
            pointed: None,
            motion: Motion::default(),
            notice: None,
            coach: None,
            challenge: None,
            hints_allowed: false,
            appraises: true,
            heading: None,
            onward: None,
            moral: None,
            touch: false,
            timed: false,
            hint_wanted: false,
            hinted: false,
            was_idle: true,
            given,
            drafted: None,
            busy_at: now,
            handed_at: now,
            hurry: false,
            room: room::Room::default(),
            logs: HashMap::new(),
            logged_in: Language::spoken(),
            known_maps: HashMap::new(),
            sheets: HashMap::new(),
            assisted: SeatSet::default(),
            picked: None,
            may_give_up: false,
            requests: Vec::new(),
        };
        play.tick(now);
        play
    }

    /// The one place that decides whose secrets are on the screen.
    pub fn sight(&self) -> Sight {
        if let Some(seat) = self.race.sole_person() {
            return Sight::Seat(seat);
        }
        let peeking = self.peek() != Peek::No;
        match (self.screen_options.sharing, self.phase) {
            (_, Phase::Plan(seat)) if peeking || self.needs_cover(seat) => Sight::Seat(seat),
            (Sharing::Open, Phase::Plan(_) | Phase::Watch) => Sight::Common,
            _ => Sight::Public,
        }
    }

    /// What the present sight may know.
    pub fn seen(&self) -> Seen<'_> {
        self.race.seen(self.sight())
    }

    fn peek(&self) -> Peek {
        self.editor.as_ref().map_or(Peek::No, |editor| editor.peek)
    }

    /// Whether steps are typed with everyone looking on.
    pub fn on_sofa(&self) -> bool {
        let covered = self
            .seat_at_hand()
            .is_some_and(|seat| self.needs_cover(seat));
        self.screen_options.sharing == Sharing::Sofa
            && self.race.sole_person().is_none()
            && !covered
    }

    fn needs_cover(&self, seat: SeatId) -> bool {
        self.race.sole_person().is_none()
            && (self.screen_options.sharing == Sharing::Pass || self.race.is_devil(seat))
    }

    /// The order in hand, if the present sight may see it.
    pub fn visible_editor(&self) -> Option<&OrderEditor> {
        self.editor
            .as_ref()
            .filter(|_| self.sight() != Sight::Public)
    }

    /// The same, unless it is a swap.
    pub fn visible_walk(&self) -> Option<&OrderEditor> {
        (self.visible_editor()).filter(|editor| editor.draft.swap.is_none())
    }

    /// The racing seat that the person at the screen speaks for.
    pub fn seat_at_hand(&self) -> Option<SeatId> {
        let seat = match self.phase {
            Phase::Cover(seat) | Phase::Plan(seat) => seat,
            Phase::Watch => self.race.sole_person()?,
        };
        self.is_racing(seat).then_some(seat)
    }

    /// The same, but for a seat under a cover: the screen may not have changed hands yet.
    pub(super) fn seat_to_give_up(&self) -> Option<SeatId> {
        self.seat_at_hand()
            .filter(|&seat| self.phase != Phase::Cover(seat))
    }

    fn is_racing(&self, seat: SeatId) -> bool {
        !self.race.public.is_over() && !self.race.public.turn.pawn(seat).resigned
    }

    /// Whether the people here have only the rest of the race to watch.
    pub fn only_watching(&self) -> bool {
        !self.race.public.is_over() && !self.race.people().any(|seat| self.is_racing(seat))
    }

    /// Whether those people have asked to skip to the end.
    pub fn is_hurried(&self) -> bool {
        self.hurry
    }

    /// The seat here that sealed last, whose order can still be changed.
    pub fn last_given(&self) -> Option<SeatId> {
        self.given.last().copied()
    }

    /// Whether a key could still be a stray one of the last player's, and so must show no map.
    fn is_changing_hands(&self, now: f64) -> bool {
        now - self.handed_at < HANDOVER_SECONDS
    }

    /// Puts the player's secrets away, since whoever comes back from a pause may be someone else.
    pub fn hide(&mut self) {
        match self.phase {
            Phase::Plan(seat) if self.needs_cover(seat) => self.enter(Phase::Cover(seat)),
            Phase::Plan(_) if self.on_sofa() => self.set_peek(Peek::No),
            _ => {}
        }
    }

    /// Whether the others have been slow enough for a word about it not to be a flicker. A phone's
    /// frames are too few to flicker.
    pub fn is_kept_waiting(&self, now: f64) -> bool {
        self.touch || now - self.busy_at > 0.4
    }

    pub fn is_revealing(&self) -> bool {
        self.playback.is_some() && self.phase == Phase::Watch
    }

    /// Whether the pawns have yet to finish the walks of a round that is being played out.
    pub fn is_walking(&self, now: f64) -> bool {
        self.playback.is_some_and(|shown| shown.is_walking(now))
    }

    pub(super) fn receive(&mut self, message: Message, now: f64) {
        match message {
            Message::Sealed(seat) => self.race.sealed[seat.index()] = true,
            Message::Unsealed(seat) => self.race.sealed[seat.index()] = false,
            Message::Round { public, private } => {
                self.race.apply(public, private);
                self.drafted = None;
                let sealed_last = std::mem::take(&mut self.given).pop();
                (self.coach, self.was_idle) = (None, now - self.busy_at > 2.0);
                self.enter(Phase::Watch);
                (self.editor, self.pointed) = (None, None);
                self.begin_reveal(sealed_last, now);
            }
            // The first turn has begun by the time that its clock comes.
            Message::Clock(_) if !self.timed => {
                self.timed = true;
                self.editor
                    .iter_mut()
                    .for_each(|editor| editor.tipped = false);
            }
            Message::End(result) => {
                self.sound_ending(&result.record.ending);
                self.voices.end(&self.race.public, &result.record.ending);
                self.finale = Some(Finale::new(*result, &self.race.public.reveals, now));
                self.move_camera(CameraMove::WholeBoard);
                (self.study, self.pointed) = (None, None);
            }
            Message::Refused(Refusal::Illegal(why)) => {
                self.notice = Some(say!("race-refused", why = fault(&why)))
            }
            _ => {}
        }
    }

    /// Ends a playback that has run its course, and brings the map up to what has been shown.
    pub(super) fn tick(&mut self, now: f64) {
        self.sound_playback(now);
        self.playback.take_if(|playback| playback.is_done(now));
        if self.phase == Phase::Watch && self.playback.is_none() && self.interlude().is_none() {
            self.call_next(now);
        }
        if self.phase != Phase::Watch || self.playback.is_some() || self.interlude().is_some() {
            self.busy_at = now;
        }
        let sight = self.sight();
        let seen = self.race.seen(sight);
        let shown = seen.public.reveals.len() - usize::from(self.is_walking(now));
        self.sheets.entry(sight).or_default();
        let known_map = self.known_maps.entry(sight);
        let known_map = known_map.or_insert_with(|| KnownMap::new(&seen));
        known_map.catch_up(&seen, shown);
        self.voices.catch_up(seen.public, shown);
        if std::mem::replace(&mut self.logged_in, Language::spoken()) != Language::spoken() {
            self.logs.clear();
        }
        let log = self.logs.entry(sight).or_default();
        let unlogged = log.len()..seen.public.reveals.len();
        log.extend(unlogged.map(|round| Arc::new(LogRound::new(&self.race, &seen, round))));
    }

    /// Picks this turn's tips, once the player can see their own map.
    pub(super) fn choose_tip(&mut self, tips: &mut Tips) {
        let due = self.visible_editor().filter(|editor| !editor.tipped);
        let Some(editor) = due.filter(|_| self.playback.is_none()) else {
            return;
        };
        let learner = Learner {
            seat: editor.seat,
            seen: self.seen(),
            map: (!self.screen_options.from_memory).then(|| self.known_map()),
            touch: self.touch,
            timed: self.timed,
        };
        let mut chosen = editor.tips.clone();
        tips.add_due(&learner, &mut chosen);
        if let Some(editor) = &mut self.editor {
            (editor.tips, editor.tipped) = (chosen, true);
        }
    }

    /// The map for the present sight, as of the last tick.
    pub fn known_map(&self) -> &KnownMap {
        &self.known_maps[&self.sight()]
    }

    fn next_due(&self) -> Option<SeatId> {
        let due = |seat: &SeatId| self.is_racing(*seat) && !self.given.contains(seat);
        self.race.people().find(due)
    }

    fn call_next(&mut self, now: f64) {
        let next = self.next_due();
        self.dismiss_room();
        self.handed_at = now;
        if next.is_some() && (self.was_idle || self.race.sole_person().is_none()) {
            self.cue(Cue::YourTurn);
        }
        match next {
            Some(seat) if self.needs_cover(seat) => self.enter(Phase::Cover(seat)),
            Some(seat) => self.take_seat(seat, now),
            None => {}
        }
    }

    pub fn take_seat(&mut self, seat: SeatId, now: f64) {
        self.enter(Phase::Plan(seat));
        self.editor = Some(OrderEditor::new(&self.race, seat));
        self.move_camera(CameraMove::CentreOn(self.race.public.turn.pawn(seat).cell));
        if self.needs_cover(seat) {
            self.replay_last_round(now);
        }
    }

    pub fn replay_last_round(&mut self, now: f64) {
        let played = !self.race.public.reveals.is_empty();
        self.playback = played.then(|| Playback::recap(now, self.motion));
    }

    /// Changes phase, and leaves nothing of one player's turn for the next to see.
    fn enter(&mut self, phase: Phase) {
        if let (Phase::Plan(seat), None) = (self.phase, self.race.sole_person()) {
            self.editor = None;
            self.move_camera(CameraMove::Reset(self.race.public.turn.pawn(seat).cell));
        }
        (self.phase, self.room.queried) = (phase, false);
        (self.playback, self.study, self.notice) = (None, None, None);
    }

    fn give(&mut self, seat: SeatId, order: Order) {
        self.requests.push(Request::Order {
            game: self.race.number,
            round: self.race.public.turn.round,
            seat,
            order,
        });
        self.drafted = self.drafted.as_ref().map(|_| Order::stand());
        self.given.retain(|&given| given != seat);
        self.given.push(seat);
        self.cue(Cue::Seal);
        self.enter(Phase::Watch);
    }

    pub fn resign(&mut self, seat: SeatId) {
        self.give(seat, Order::resign());
        self.editor = None;
    }

    /// What the characters are saying, unless they have been silenced.
    pub(super) fn voices(&self) -> Option<&Voices> {
        self.voiced.then_some(&self.voices)
    }

    /// The rounds to beat.
    pub fn par(&self) -> Option<u32> {
        self.challenge.as_ref()?.par()
    }

    /// The day whose race it is, if it is one.
    pub fn day(&self) -> Option<Day> {
        self.challenge.as_ref()?.day()
    }

    /// The game, once it is over.
    pub fn played(&self) -> Option<Played<'_>> {
        Some(Played {
            record: &self.finale.as_ref()?.result.record,
            reveals: &self.race.public.reveals,
            hinted: self.hinted,
        })
    }

    /// What its lesson or its challenge makes of the finished game.
    pub fn award(&self) -> Option<Award> {
        self.moral
            .clone()
            .or_else(|| self.challenge.as_ref()?.award(self.played()?))
    }

    /// Leads to the second chances, if there are any.
    pub(super) fn retry_control(&self) -> Option<Control> {
        let count = Some(self.second_chances().len()).filter(|&count| count > 0)?;
        let control = Control::new(
            say!("result-second-chances", count),
            Command::Leave(Leave::Retry),
        );
        Some(control.hint(say!("result-second-chances-hint")))
    }

    /// The move whose paths are shown.
    pub fn studied(&self) -> Option<PastMove> {
        self.pointed.or(self.study)
    }

    pub fn set_motion(&mut self, motion: Motion) {
        self.motion = motion;
        let motion = self.reveal_motion();
        if let Some(playback) = &mut self.playback {
            playback.motion = motion;
        }
    }

    /// The seconds of animation since the game ended.
    pub fn finale_age(&self, now: f64) -> f32 {
        self.age(self.finale.as_ref().map(|finale| finale.began), now)
    }

    /// The seconds of animation since a moment: endless if motion is reduced.
    pub(super) fn age(&self, since: Option<f64>, now: f64) -> f32 {
        let since = since.filter(|_| !self.motion.reduced);
        since.map_or(f32::INFINITY, |since| {
            (now - since) as f32 * self.motion.speed
        })
    }

    fn cue(&mut self, cue: Cue) {
        self.effects.push(Effect::Sound(cue));
    }

    fn move_camera(&mut self, how: CameraMove) {
        self.effects.push(Effect::Camera(how));
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(super) fn take_requests(&mut self) -> Vec<Request> {
        self.send_draft();
        std::mem::take(&mut self.requests)
    }
}
