//! The player's pencil in a game: whose sheet is in hand, what lies under it, and the assist.

use ai::logic::Solver;
use rules::{Board, Cell, Edge, EdgeKind, Maze, SeatId, Size};

use super::Play;
use crate::local::{Notes, PencilMark};
use crate::player::evidence::Evidence;
use crate::player::marking::Marking;
use crate::player::race::Sight;
use crate::player::sheet::{Facts, Footing, Pencil, Sheet};

/// All that the board shows the present sight of its edges.
pub struct PlayerMap<'a> {
    pub sheet: &'a Sheet,
    board: &'a Board,
    maze: Option<&'a Maze>,
    /// A player who goes by memory is shown none.
    evidence: Option<&'a Evidence>,
    assist: Option<&'a Solver>,
    /// Even that player sees the runes.
    runes: &'a Solver,
}

impl Facts for PlayerMap<'_> {
    fn size(&self) -> Size {
        self.board.size
    }

    /// The assist's marks are drawn in pencil, but are never wrong.
    fn is_wall(&self, edge: Edge) -> Option<bool> {
        self.drawn(edge).or_else(|| self.assist?.edge(edge))
    }

    fn rune(&self, cell: Cell) -> Option<u8> {
        self.runes.rune(cell)
    }
}

impl PlayerMap<'_> {
    /// Whether the edge is drawn as a wall, if it is drawn as a fact.
    pub fn drawn(&self, edge: Edge) -> Option<bool> {
        match (self.maze, self.evidence) {
            (Some(maze), _) => Some(maze.edges()[edge] == EdgeKind::Wall),
            (None, Some(evidence)) => evidence.fact(edge),
            (None, None) => self.board.door(edge).map(|_| false),
        }
    }

    pub fn footing(&self, edge: Edge) -> Footing {
        match self.sheet.footing(self, edge) {
            Footing::Known if self.drawn(edge).is_none() => Footing::Pencilled,
            footing => footing,
        }
    }

    /// The player's marks and the assist's, where no fact has taken their place.
    pub fn pencil_marks(&self) -> impl Iterator<Item = (Edge, Pencil)> {
        let own = self
            .sheet
            .marks()
            .filter(|&(edge, _)| self.is_wall(edge).is_none());
        let assisted = self.assist.into_iter().flat_map(Solver::facts);
        let assisted = assisted.filter(|fact| self.drawn(fact.edge).is_none());
        own.chain(assisted.map(|fact| (fact.edge, Pencil::of(fact.wall))))
    }
}

impl Play {
    /// As of the last tick.
    pub fn player_map(&self) -> PlayerMap<'_> {
        let evidence =
            Some(&self.known_map().evidence).filter(|_| !self.screen_options.from_memory);
        let assisted = self.may_pencil() && self.is_assisted();
        PlayerMap {
            sheet: &self.sheets[&self.sight()],
            board: self.race.board(),
            maze: self.seen().maze(),
            evidence,
            assist: evidence.filter(|_| assisted).map(|shown| &shown.assist),
            runes: &self.known_map().evidence.assist,
        }
    }

    /// What each step of the planned walk rests on, if the present sight may see it.
    pub fn footings(&self) -> Vec<Footing> {
        let Some(editor) = self.visible_walk() else {
            return Vec::new();
        };
        let map = self.player_map();
        let mut footings: Vec<_> = editor.draft.edges().map(|edge| map.footing(edge)).collect();
        // Steps that were typed blind may lead into the rim.
        footings.resize(editor.draft.steps().len(), Footing::Blocked);
        footings
    }

    /// Whether a mortal's map is on the screen.
    pub fn may_pencil(&self) -> bool {
        self.sight() != Sight::Public && self.seen().maze().is_none()
    }

    /// Works on the present sight's sheet, if it has one.
    pub(super) fn pencil(&mut self, marking: Marking) {
        let sight = self.sight();
        let may_pencil = self.may_pencil();
        let Some(sheet) = self.sheets.get_mut(&sight).filter(|_| may_pencil) else {
            return;
        };
        let mut sheet = std::mem::take(sheet);
        let made = marking.make(&mut sheet, &self.player_map());
        self.sheets.insert(sight, sheet);
        self.notice = made.err().and_then(|why| why.notice());
    }

    /// It would give away what a player who goes by memory is meant to remember.
    pub fn can_assist(&self) -> bool {
        !self.race.public.briefing.rune_cells.is_empty() && !self.screen_options.from_memory
    }

    /// Whether the seat at the screen has the assist on.
    pub fn is_assisted(&self) -> bool {
        let seat = self.seat_at_hand();
        self.can_assist() && seat.is_some_and(|seat| self.assisted.contains(seat))
    }

    pub(super) fn toggle_assist(&mut self) {
        if let Some(seat) = self.seat_at_hand().filter(|_| self.can_assist()) {
            self.assisted.set(seat, !self.assisted.contains(seat));
        }
    }

    /// Turns the assist on for just these seats.
    pub fn assist(&mut self, seats: &[SeatId]) {
        let people = self.race.people();
        self.assisted = people.filter(|seat| seats.contains(seat)).collect();
    }

    /// What is to be saved with the game.
    pub fn notes(&self) -> Notes {
        let marks = self.sheets.iter().flat_map(|(&sight, sheet)| {
            let seat = match sight {
                Sight::Seat(seat) => Some(seat),
                Sight::Common | Sight::Public => None,
            };
            sheet.marks().map(move |(edge, pencil)| PencilMark {
                seat,
                edge,
                wall: pencil == Pencil::Wall,
            })
        });
        let mut marks: Vec<_> = marks.collect();
        tiny_sort::stable::sort_by_key(&mut marks, |mark| (mark.seat, mark.edge));
        Notes {
            screen_options: self.screen_options,
            hinted: self.hinted,
            marks,
            assisted: self.assisted.iter().collect(),
            ..Notes::default()
        }
    }

    pub fn restore(&mut self, notes: &Notes) {
        self.hinted = notes.hinted;
        self.assist(&notes.assisted);
        for seat in self.race.people().map(Some).chain([None]) {
            let marks = notes.marks.iter().filter(|mark| mark.seat == seat);
            let marks = marks.map(|mark| (mark.edge, Pencil::of(mark.wall)));
            let sight = seat.map_or(Sight::Common, Sight::Seat);
            self.sheets.insert(sight, marks.collect());
        }
    }
}
