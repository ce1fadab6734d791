//! What only a person who plays the Devil does: he watches a mortal, and lays a snare or an illusion.

use ai::Prediction;
use rules::{Cell, Direction, Edge, Illegal, SeatId};

use super::{OrderEditor, Phase, Play, Tool};
use crate::player::cursor::Cursor;
use crate::player::effect::CameraMove;

impl Play {
    /// The Devil's order in hand, while he plans with the maze in sight.
    pub fn scheme(&self) -> Option<&OrderEditor> {
        let editor = self.visible_editor()?;
        (self.phase == Phase::Plan(editor.seat) && self.race.is_devil(editor.seat))
            .then_some(editor)
    }

    /// What he foresees, if he has asked for a hint in this round.
    pub fn prediction(&self) -> Option<&Prediction> {
        self.scheme()?.prediction.as_ref()
    }

    pub fn racing_mortals(&self) -> impl Iterator<Item = SeatId> {
        let racers = self.race.public.turn.racers().map(|(seat, _)| seat);
        racers.filter(|&seat| !self.race.is_devil(seat))
    }

    /// The mortal whose knowledge his board shows: the one that he picked, or else the leader.
    pub fn quarry(&self) -> Option<SeatId> {
        let (maze, turn) = (
            self.scheme().and(self.seen().maze())?,
            &self.race.public.turn,
        );
        let picked = self
            .racing_mortals()
            .find(|&seat| Some(seat) == self.picked);
        picked.or_else(|| {
            let distances = maze.distances_to_exit();
            let left = |seat: &SeatId| distances.of(turn.pawn(*seat).cell).unwrap_or(u32::MAX);
            self.racing_mortals().min_by_key(left)
        })
    }

    pub(super) fn pick_next_quarry(&mut self) {
        let next = self
            .racing_mortals()
            .find(|&seat| Some(seat) > self.quarry());
        let first = self.racing_mortals().next();
        self.picked = next.or(first);
        if let Some(cell) = self.quarrys_cell() {
            self.move_camera(CameraMove::KeepInSight(cell));
        }
    }

    fn quarrys_cell(&self) -> Option<Cell> {
        Some(self.race.public.turn.pawn(self.quarry()?).cell)
    }

    /// Whether sealing now would pass up a snare, which costs him nothing.
    pub fn wastes_snare(&self) -> bool {
        self.scheme().is_some_and(|OrderEditor { draft, .. }| {
            let gets_out = draft.swap.is_none() && self.race.board().is_exit(draft.tip());
            self.race.rules().snare
                && !gets_out
                && draft.snare.is_none()
                && draft.illusion.is_none()
        })
    }

    /// Puts the cursor by his quarry, who may be far from his own pawn.
    pub(super) fn take_up_illusion(&mut self) {
        let (public, cell) = (&self.race.public, self.quarrys_cell());
        let (Some(editor), Some(cell)) = (&mut self.editor, cell) else {
            return;
        };
        if public.turn.illusions.get() == 0 {
            return self.refuse(Illegal::NoIllusionLeft);
        } else if !public.may_cast() {
            return self.refuse(Illegal::IllusionResting);
        }
        let beside = Cursor::beside(self.race.board().size, cell);
        let cursor = editor.draft.illusion.map_or(beside, Cursor::on);
        editor.tool = Tool::Edge(cursor);
        self.move_camera(CameraMove::KeepInSight(cursor.cell));
    }

    pub(super) fn take_up_snare(&mut self) {
        let laid = self.scheme().and_then(|editor| editor.draft.snare);
        match laid.or(self.quarrys_cell()) {
            Some(cell) if self.race.rules().snare => self.aim_snare(cell),
            _ => self.refuse(Illegal::NoSnare),
        }
    }

    pub(super) fn move_snare(&mut self, from: Cell, way: Direction) {
        self.aim_snare(self.race.board().size.neighbour(from, way).unwrap_or(from));
    }

    fn aim_snare(&mut self, cell: Cell) {
        self.editor
            .iter_mut()
            .for_each(|editor| editor.tool = Tool::Snare(cell));
        self.move_camera(CameraMove::KeepInSight(cell));
    }

    /// It takes the place of any illusion. Laying it twice on one cell leaves it there.
    pub(super) fn lay_snare(&mut self, cell: Cell) {
        if let Err(why) = self.race.public.check_snare(cell) {
            return self.refuse(why);
        }
        if let Some(editor) = &mut self.editor {
            (editor.draft.snare, editor.draft.illusion) = (Some(cell), None);
            (editor.queried, self.notice) = (false, None);
            editor.drop_cursor();
        }
    }

    /// Casts an illusion in the place of any snare, or lifts the one on this edge.
    pub(super) fn cast(&mut self, edge: Edge) {
        let (Phase::Plan(_), Some(editor)) = (self.phase, &mut self.editor) else {
            return;
        };
        if let Err(why) = self.race.public.check_illusion(edge) {
            return self.refuse(why);
        }
        editor.draft.illusion = Some(edge).filter(|_| editor.draft.illusion != Some(edge));
        (editor.draft.snare, editor.queried) = (None, false);
        editor.drop_cursor();
    }
}
