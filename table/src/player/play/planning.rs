//! What the keys and clicks do to the order in hand.

use rules::{Cell, Direction, EdgeKind, Illegal, Order, SeatId};

use super::{Peek, Phase, Play, Tool};
use crate::player::command::{Command, KeyCommand};
use crate::player::cursor::Cursor;
use crate::player::draft::Detour;
use crate::player::effect::{CameraMove, Cue};
use crate::player::marking::Marking;
use crate::player::race::Sight;
use crate::player::sheet::Facts;
use crate::protocol::Request;
use crate::say;
use crate::words::fault;

impl Play {
    pub(super) fn plan(&mut self, command: KeyCommand) {
        let (size, on_sofa) = (self.race.board().size, self.on_sofa());
        let (blind, audible) = (self.sight() == Sight::Public, self.may_sound_secrets());
        let (schemes, wastes_snare) = (self.scheme().is_some(), self.wastes_snare());
        let Some(editor) = &mut self.editor else {
            return;
        };
        // Once steps have been typed blind, a query would tell the room that none is left.
        let queried = std::mem::take(&mut editor.queried) || blind && editor.handled;
        editor.handled |= command != KeyCommand::Confirm;
        let (cursor, tip) = (editor.tool.cursor(), Some(editor.draft.tip()));
        let marking = Marking::of(&Command::Key(command), size, cursor, tip);
        match (command, editor.tool) {
            (KeyCommand::Skip, _) if on_sofa => editor.peek = Peek::Held,
            (KeyCommand::Swap | KeyCommand::Mark | KeyCommand::Rune, _) if blind => {
                self.notice = Some(say!("race-peek-first").into());
            }
            (KeyCommand::Swap, Tool::Swap) | (KeyCommand::Mark, Tool::Edge(..)) => {
                self.put_tool_down();
            }
            (KeyCommand::Rune | KeyCommand::Undo, Tool::Snare(_)) => editor.drop_cursor(),
            (KeyCommand::Rune, _) if schemes => self.take_up_snare(),
            (KeyCommand::Step(way), Tool::Snare(cell)) => self.move_snare(cell, way),
            (KeyCommand::Confirm, Tool::Snare(cell)) => self.lay_snare(cell),
            (KeyCommand::Swap, _) => self.next_target(true),
            (KeyCommand::Mark, _) if self.race.is_devil(editor.seat) => self.take_up_illusion(),
            (KeyCommand::Mark, _) => {
                let cell = self.race.public.turn.pawn(editor.seat).cell;
                editor.tool = Tool::Edge(Cursor::beside(size, cell));
            }
            (KeyCommand::Step(way), Tool::Walk) => {
                // A blind step into the rim is taken, since nothing could tell of its refusal.
                if blind || size.neighbour(editor.draft.next_from(), way).is_some() {
                    editor.draft.step(way);
                }
                let tip = editor.draft.tip();
                if audible {
                    self.cue(Cue::Step);
                }
                if !blind {
                    self.move_camera(CameraMove::KeepInSight(tip));
                }
            }
            (KeyCommand::Step(way), Tool::Swap) => {
                self.next_target(matches!(way, Direction::East | Direction::South));
            }
            (KeyCommand::Step(way), Tool::Edge(cursor)) => {
                let cursor = cursor.moved(size, way);
                editor.tool = Tool::Edge(cursor);
                self.move_camera(CameraMove::KeepInSight(cursor.cell));
            }
            (KeyCommand::Undo, Tool::Edge(_)) if self.race.is_devil(editor.seat) => {
                editor.draft.undo();
                editor.tool = Tool::Walk;
            }
            _ if let Some(marking) = marking => self.mark(marking),
            (KeyCommand::Assist, _) => self.toggle_assist(),
            (KeyCommand::Undo, _) => {
                editor.draft.undo();
                editor.tool = Tool::Walk;
            }
            (KeyCommand::Confirm, _) if (editor.draft.is_idle() || wastes_snare) && !queried => {
                editor.queried = true
            }
            (KeyCommand::Confirm, _) => {
                editor.tool = Tool::Walk;
                let (seat, order) = (editor.seat, editor.draft.order());
                self.give(seat, order);
            }
            _ => {}
        }
    }

    /// Time is about to run out, so from now on the host is told of all that is drawn.
    pub fn begin_last_call(&mut self) {
        self.drafted.get_or_insert_with(Order::stand);
    }

    pub(super) fn send_draft(&mut self) {
        let (Phase::Plan(seat), Some(editor), Some(told)) =
            (self.phase, &self.editor, &self.drafted)
        else {
            return;
        };
        let drawn = editor.draft.order();
        if drawn != *told {
            self.unseal(seat, drawn);
        }
    }

    /// Has the round wait for this seat, and play `order` if time runs out.
    pub(super) fn unseal(&mut self, seat: SeatId, order: Order) {
        self.drafted = self.drafted.as_ref().map(|_| order.clone());
        let (game, round) = (self.race.number, self.race.public.turn.round);
        self.requests.push(Request::Draft {
            game,
            round,
            seat,
            order,
        });
    }

    /// Goes back to planning a walk, and tells whether another tool was in hand.
    pub(super) fn put_tool_down(&mut self) -> bool {
        let Some(editor) = &mut self.editor else {
            return false;
        };
        if editor.tool == Tool::Swap {
            editor.draft.swap = None;
        }
        std::mem::replace(&mut editor.tool, Tool::Walk) != Tool::Walk
    }

    /// The rivals who may name the planning seat in a swap this round, as anyone can tell.
    pub fn threats(&self) -> impl Iterator<Item = SeatId> {
        let rivals = self.race.rules().seats.ids();
        rivals.filter(|&rival| match self.phase {
            Phase::Plan(seat) => self.race.public.check_swap(rival, seat).is_ok(),
            _ => false,
        })
    }

    fn next_target(&mut self, forwards: bool) {
        let Some(editor) = &mut self.editor else {
            return;
        };
        let mut targets: Vec<_> = self.race.public.swap_targets(editor.seat).collect();
        // The rival nearest the gate is the likeliest choice.
        let (board, turn) = (self.race.board(), &self.race.public.turn);
        tiny_sort::stable::sort_by_key(&mut targets, |&target| {
            board.distance_to_exit(turn.pawn(target).cell)
        });
        if !forwards {
            targets.reverse();
        }
        let mut later = targets
            .iter()
            .skip_while(|&&t| Some(t) != editor.draft.swap)
            .skip(1);
        if let Some(&target) = later.next().or(targets.first()) {
            (editor.tool, editor.draft.swap) = (Tool::Swap, Some(target));
        } else if turn.pawn(editor.seat).swaps.get() == 0 {
            self.refuse(Illegal::NoSwapToken);
        } else {
            self.notice = Some(say!("race-nobody-in-range").into());
        }
    }

    /// A click or a drag on a cell.
    pub(super) fn lead_to(&mut self, cell: Cell) {
        let (Phase::Plan(seat), Some(editor)) = (self.phase, &self.editor) else {
            return;
        };
        let (mut draft, map) = (editor.draft.clone(), self.player_map());
        let has_key = self.race.public.turn.pawn(seat).key;
        let locked = |edge| !has_key && self.race.board().door(edge) == Some(EdgeKind::LockedDoor);
        let found = draft.lead_to(cell, Detour::Short, |edge| {
            let barred = locked(edge) || map.is_wall(edge) == Some(true);
            (!barred).then(|| map.footing(edge))
        });
        self.notice = (!found).then(|| say!("race-no-way", cell));
        self.move_camera(CameraMove::KeepInSight(draft.tip()));
        if let Some(editor) = &mut self.editor {
            (editor.draft, editor.queried, editor.tool) = (draft, false, Tool::Walk);
        }
    }

    pub(super) fn name_target(&mut self, target: SeatId) {
        let Some(editor) = &mut self.editor else {
            return;
        };
        match self.race.public.check_swap(editor.seat, target) {
            Ok(()) => (editor.draft.swap, self.notice) = (Some(target), None),
            Err(why) => self.refuse(why),
        }
    }

    /// What would turn a mortal's pencil mark casts or lifts the Devil's illusion.
    pub(super) fn mark(&mut self, marking: Marking) {
        self.notice = None;
        match marking {
            Marking::Cycle(edge) if self.seen().maze().is_some() => self.cast(edge),
            marking => self.pencil(marking),
        }
    }

    pub(super) fn refuse(&mut self, why: Illegal) {
        self.notice = Some(say!("race-not-allowed", why = fault(&why)));
    }

    pub fn set_peek(&mut self, peek: Peek) {
        let Some(editor) = &mut self.editor else {
            return;
        };
        (editor.peek, editor.queried, editor.handled) = (peek, false, true);
        if peek == Peek::No {
            (editor.tool, self.notice, self.study) = (Tool::Walk, None, None);
            let cell = self.race.public.turn.pawn(editor.seat).cell;
            self.move_camera(CameraMove::CentreOn(cell));
        }
    }
}
