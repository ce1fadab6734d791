//! What a game gives the [`Solver`] to work on.

use rules::{Board, Direction, EdgeKind, Lantern, PublicView, View, Walk};

use super::{Fact, Solver, Track};

impl Solver {
    /// The depth of a supposition that a person can still follow.
    pub const SHORT: u32 = 4;

    /// All that follows by chains from a seat's walks, lantern and runes, and everyone's tracks.
    pub fn of(view: &View) -> Self {
        let mut solver = Self::for_board(view.board());
        solver.update(view);
        solver
    }

    /// Brings [`of`](Self::of) up to date, at the cost of the new rounds only.
    pub fn update(&mut self, view: &View) {
        self.read_own(view);
        self.read_runes(&view.public);
        self.read_tracks(&view.public);
        self.chain();
    }

    /// What everyone knows before the first step: no door is a wall.
    pub fn for_board(board: &Board) -> Self {
        let mut solver = Self::new(board.size, board.corner_rule);
        for &door in board.doors.iter().chain(&board.locked_doors) {
            solver.give(Fact::open(door));
        }
        solver
    }

    /// Takes what the seat's lantern and its own or shared walks have shown since the last call.
    pub fn read_own(&mut self, view: &View) {
        for (round, reveal) in view
            .public
            .reveals
            .iter()
            .enumerate()
            .skip(self.progress.walks)
        {
            for walk in view.private.mapped_walks(round) {
                self.give_walk(view.board(), walk, reveal.illusion);
            }
        }
        self.progress.walks = view.private.witnessed.len();
        for lantern in view.private.lanterns.iter().skip(self.progress.lanterns) {
            self.give_lantern(lantern);
        }
        self.progress.lanterns = view.private.lanterns.len();
    }

    /// Takes the runes that have woken since the last call.
    pub fn read_runes(&mut self, public: &PublicView) {
        for rune in public.runes.iter().skip(self.progress.runes) {
            self.add_rune(rune.cell, rune.walls);
        }
        self.progress.runes = public.runes.len();
    }

    /// Takes the tracks of the moves since the last call.
    pub fn read_tracks(&mut self, public: &PublicView) {
        let reveals = public.reveals.iter().skip(self.progress.reveals);
        for moved in reveals.flat_map(|reveal| &reveal.moves) {
            if let Some(track) = Track::of(&public.briefing, moved) {
                self.add_track(track);
            }
        }
        self.progress.reveals = public.reveals.len();
    }

    /// Takes a walk from a round with or without an illusion. A bump that may have been one tells
    /// nothing.
    pub fn give_walk(&mut self, board: &Board, walk: &Walk, illusion: bool) {
        for (edge, _) in walk.crossings(board.size) {
            self.give(Fact::open(edge));
        }
        let bump = walk.bump(board.size);
        let hit = bump.and_then(|(cell, way)| board.size.edge(cell, way));
        if let Some(edge) = hit.filter(|&edge| !(illusion && board.may_hold_illusion(edge))) {
            self.give(Fact::wall(edge));
        }
    }

    /// Takes what a lantern showed.
    pub fn give_lantern(&mut self, lantern: &Lantern) {
        for way in Direction::ALL {
            if let Some(edge) = self.size().edge(lantern.cell(), way) {
                let wall = lantern.side(way) == EdgeKind::Wall;
                self.give(Fact { edge, wall });
            }
        }
    }
}
