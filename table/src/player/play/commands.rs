//! Carries out a command, if it makes sense just now.

use rules::SeatId;

use super::{Peek, Phase, Play, Tool};
use crate::player::command::{Command, KeyCommand, Leave, PastMove};
use crate::player::effect::CameraMove;
use crate::player::marking::Marking;
use crate::player::status::TableStatus;
use crate::protocol::Request;

impl Play {
    /// Commands may come from another device, so nothing in one is trusted.
    pub(in crate::player) fn command(
        &mut self,
        command: Command,
        status: &mut TableStatus,
        now: f64,
    ) -> Option<Leave> {
        let (size, public) = (self.race.board().size, &self.race.public);
        let sighted = self.visible_editor().is_some();
        let held = self.peek() == Peek::Held;
        let exists = |past: &PastMove| {
            past.round < public.reveals.len() && past.seat.index() < public.turn.pawns.len()
        };
        let (on_sofa, only_watching) = (self.on_sofa(), self.only_watching());
        let changing_hands = self.is_changing_hands(now);
        let (schemes, was_asked) = (self.scheme().is_some(), self.may_give_up);
        self.may_give_up &= matches!(command, Command::Point(_) | Command::ReleasePeek);
        // A finger cannot stop pointing, so its study ends when it turns to its order.
        if self.touch && ends_study(&command) {
            (self.study, self.pointed) = (None, None);
        }
        let is_onward = matches!(command, Command::Key(KeyCommand::Confirm) | Command::Seal);
        let onward = self.onward.as_ref().filter(|_| is_onward);
        match (
            onward.map_or(command, |onward| onward.command.clone()),
            self.phase,
            &mut self.finale,
        ) {
            (Command::Leave(leave), ..) => return Some(leave),
            (Command::GoOn, _, Some(finale)) => finale.replayed = now,
            (command @ (Command::Ask(_) | Command::Cancel | Command::Say(_)), ..) => {
                status.command(command)
            }
            (Command::Point(past), ..) => {
                self.pointed = past.filter(exists);
                let mortal = self
                    .pointed
                    .filter(|past| schemes && !self.race.is_devil(past.seat));
                self.picked = mortal.map(|past| past.seat).or(self.picked);
            }
            (Command::Snare(cell), ..) if schemes => self.lay_snare(cell),
            (Command::GiveUp, ..) => match self.seat_to_give_up() {
                Some(seat) if was_asked => self.resign(seat),
                seat => self.may_give_up = seat.is_some(),
            },
            (Command::Key(KeyCommand::Back), _, Some(_)) => {
                return (!status.is_hosting()).then_some(Leave::Table);
            }
            (Command::Key(key @ (KeyCommand::ZoomIn | KeyCommand::ZoomOut)), ..)
            | (Command::Key(key), _, None) => return self.key(key, now),
            (Command::PassDevil, _, Some(finale)) => finale.pass_devil ^= true,
            (Command::Rematch, _, finale) if finale.is_some() || self.heading.is_some() => {
                self.requests.push(Request::Rematch {
                    after: self.race.number,
                    pass_devil: finale.as_ref().is_some_and(|finale| finale.pass_devil),
                })
            }
            (Command::Cell(cell), ..) if sighted && size.contains(cell) => self.lead_to(cell),
            (command, ..) if let Some(marking) = Marking::of(&command, size, None, None) => {
                self.mark(marking)
            }
            (Command::Pawn(target), Phase::Plan(_), _) if sighted => self.name_target(target),
            (Command::Seal, Phase::Plan(_), _) => {
                // With the edge tool in hand, confirming would mark an edge instead.
                self.editor.as_mut()?.tool = Tool::Walk;
                self.playback = None;
                self.plan(KeyCommand::Confirm);
                self.notice = None;
            }
            (Command::Uncover, Phase::Cover(seat), _) => self.take_seat(seat, now),
            (Command::GoOn, ..) if !changing_hands => self.end_interlude(now),
            (Command::Peek(true), ..) if on_sofa => self.set_peek(Peek::Latched),
            (Command::Peek(false), ..) => self.set_peek(Peek::No),
            (Command::ReleasePeek, ..) if held => self.set_peek(Peek::No),
            (Command::SkipToEnd, ..) if only_watching => {
                (self.hurry, self.playback) = (true, None);
            }
            _ => {}
        }
        self.tick(now);
        None
    }

    fn key(&mut self, command: KeyCommand, now: f64) -> Option<Leave> {
        let queried = std::mem::take(&mut self.room.queried);
        if self.interlude().is_some() {
            return self.interlude_key(command, now);
        }
        // Any key skips a playback, but it must not also seal, or go into someone else's order.
        let anybodys = self.is_revealing() && self.race.sole_person().is_none();
        if self.playback.take().is_some() {
            self.tick(now);
            if matches!(command, KeyCommand::Confirm | KeyCommand::Skip)
                || (anybodys && command != KeyCommand::Back)
            {
                return None;
            }
        }
        self.notice = None;
        match (command, self.phase) {
            (KeyCommand::ZoomIn | KeyCommand::ZoomOut | KeyCommand::Study, _) => self.look(command),
            (KeyCommand::Hint, _) => self.ask_for_hint(),
            (KeyCommand::Back | KeyCommand::Undo, _) if self.shown_proof().is_some() => {
                self.turn_proof(if command == KeyCommand::Back {
                    isize::MIN
                } else {
                    -1
                });
            }
            (KeyCommand::UndoMark, _) => self.mark(Marking::Undo),
            (KeyCommand::Back, _) if !self.put_tool_down() => return Some(Leave::Pause),
            (KeyCommand::Confirm | KeyCommand::Mark, Phase::Cover(_)) | (KeyCommand::Skip, _)
                if self.is_changing_hands(now) => {}
            (_, Phase::Cover(seat)) if command == self.uncovering_key(seat) => {
                self.take_seat(seat, now);
            }
            (KeyCommand::Undo, Phase::Cover(_) | Phase::Watch) => self.reopen(queried),
            (_, Phase::Plan(_)) => self.plan(command),
            _ => {}
        }
        self.tick(now);
        None
    }

    fn interlude_key(&mut self, command: KeyCommand, now: f64) -> Option<Leave> {
        match command {
            KeyCommand::Confirm | KeyCommand::Skip if !self.is_changing_hands(now) => {
                self.end_interlude(now);
            }
            KeyCommand::Back => return Some(Leave::Pause),
            KeyCommand::ZoomIn | KeyCommand::ZoomOut | KeyCommand::Study => self.look(command),
            _ => {}
        }
        self.tick(now);
        None
    }

    /// No number of stray Enters may show the maze, so the Devil has a key of his own.
    fn uncovering_key(&self, seat: SeatId) -> KeyCommand {
        if self.race.is_devil(seat) {
            KeyCommand::Mark
        } else {
            KeyCommand::Confirm
        }
    }

    /// The keys that change only what is looked at.
    fn look(&mut self, command: KeyCommand) {
        match command {
            KeyCommand::ZoomIn => self.move_camera(CameraMove::ZoomIn),
            KeyCommand::ZoomOut => self.move_camera(CameraMove::ZoomOut),
            _ if self.scheme().is_some() => self.pick_next_quarry(),
            _ => self.study_next(),
        }
    }

    fn study_next(&mut self) {
        let after = self.study.map(|study| study.seat);
        let next = self.seen().rivals().find(|&seat| Some(seat) > after);
        self.study = next.and_then(|seat| self.race.latest_move(seat));
    }
}

/// The pencil does not, since it may be noting what the study shows.
fn ends_study(command: &Command) -> bool {
    use KeyCommand::{Back, Confirm, Step, Swap, Undo};
    matches!(
        command,
        Command::Point(_)
            | Command::Cell(_)
            | Command::Snare(_)
            | Command::Pawn(_)
            | Command::Seal
            | Command::Key(Step(_) | Undo | Swap | Confirm | Back)
    )
}
