//! A sheet of pencil marks, laid over whatever is known for certain. It needs no game.

use std::collections::BTreeMap;

use rules::{Cell, Edge, Size};
use serde::{Deserialize, Serialize};

use crate::say;

/// A player's guess about an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Pencil {
    Wall,
    Open,
}

impl Pencil {
    pub fn of(wall: bool) -> Self {
        if wall { Self::Wall } else { Self::Open }
    }
}

/// What lies under a sheet. A mark on an edge that is certain counts for nothing.
pub trait Facts {
    fn size(&self) -> Size;

    /// Whether the edge is a wall, if that is certain.
    fn is_wall(&self, edge: Edge) -> Option<bool>;

    /// The count of the rune on a cell, if one is awake there.
    fn rune(&self, cell: Cell) -> Option<u8>;
}

/// One edge of a drag that marks several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stroke {
    pub edge: Edge,
    pub pencil: Pencil,
    /// Whether it begins the drag. One that begins on its own kind of mark rubs them out.
    pub first: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    marks: BTreeMap<Edge, Pencil>,
    /// For each act, what the edges that it changed held before.
    acts: Vec<Vec<(Edge, Option<Pencil>)>>,
    /// Whether the next change belongs to the last act.
    mid_act: bool,
    rubbing_out: bool,
}

/// How a rune stands with the facts and marks beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuneState {
    /// Every side is known or pencilled, and the count is right.
    Settled,
    Contradicted,
    /// Its count leaves these sides only one way to be.
    Forces(Vec<Edge>, Pencil),
    /// It lacks so many walls, among more sides than that.
    Undecided {
        walls: usize,
        sides: usize,
    },
}

impl RuneState {
    /// Why the rune with this count pencils nothing, as a sentence.
    pub fn trouble(&self, cell: Cell, count: u8) -> Option<String> {
        Some(match *self {
            Self::Forces(..) => return None,
            Self::Settled => say!("mark-rune-settled", count, cell),
            Self::Contradicted => say!("mark-rune-contradicted", count, cell),
            Self::Undecided { walls, sides } => {
                say!("mark-rune-undecided", count, cell, walls, sides)
            }
        })
    }
}

/// What a planned step rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Footing {
    /// Its edge is known to be open.
    Known,
    /// The player has pencilled it open.
    Pencilled,
    Untried,
    /// It leads into a wall that is known or pencilled.
    Blocked,
}

impl FromIterator<(Edge, Pencil)> for Sheet {
    fn from_iter<I: IntoIterator<Item = (Edge, Pencil)>>(marks: I) -> Self {
        Self {
            marks: marks.into_iter().collect(),
            ..Self::default()
        }
    }
}

impl Sheet {
    /// Every mark, even on an edge that has since become certain.
    pub fn marks(&self) -> impl Iterator<Item = (Edge, Pencil)> {
        self.marks.iter().map(|(&edge, &pencil)| (edge, pencil))
    }

    /// What the edge is taken for: the fact, or else the mark.
    pub fn reads(&self, facts: &impl Facts, edge: Edge) -> Option<Pencil> {
        let fact = facts.is_wall(edge).map(Pencil::of);
        fact.or_else(|| self.marks.get(&edge).copied())
    }

    pub fn footing(&self, facts: &impl Facts, edge: Edge) -> Footing {
        match self.reads(facts, edge) {
            None => Footing::Untried,
            Some(Pencil::Wall) => Footing::Blocked,
            Some(Pencil::Open) if facts.is_wall(edge).is_some() => Footing::Known,
            Some(Pencil::Open) => Footing::Pencilled,
        }
    }

    /// Turns a mark from nothing to a wall, to open, and back. False if the edge is certain.
    pub fn cycle(&mut self, facts: &impl Facts, edge: Edge) -> bool {
        let next = match self.marks.get(&edge) {
            _ if facts.is_wall(edge).is_some() => return false,
            None => Some(Pencil::Wall),
            Some(Pencil::Wall) => Some(Pencil::Open),
            Some(Pencil::Open) => None,
        };
        self.mid_act = false;
        self.write(edge, next);
        true
    }

    pub fn stroke(&mut self, facts: &impl Facts, stroke: Stroke) {
        let Stroke { edge, pencil, .. } = stroke;
        let uncertain = facts.is_wall(edge).is_none();
        if stroke.first {
            self.mid_act = false;
            self.rubbing_out = uncertain && self.marks.get(&edge) == Some(&pencil);
        }
        if uncertain {
            self.write(edge, (!self.rubbing_out).then_some(pencil));
        }
    }

    pub fn rune(&self, facts: &impl Facts, cell: Cell, count: u8) -> RuneState {
        let (mut found, mut blank) = (0, Vec::new());
        for (_, edge, _) in facts.size().crossings(cell) {
            match self.reads(facts, edge) {
                Some(pencil) => found += usize::from(pencil == Pencil::Wall),
                None => blank.push(edge),
            }
        }
        match (usize::from(count).checked_sub(found), blank.len()) {
            (Some(0), 0) => RuneState::Settled,
            (Some(0), _) => RuneState::Forces(blank, Pencil::Open),
            (Some(walls), sides) if walls == sides => RuneState::Forces(blank, Pencil::Wall),
            (Some(walls), sides) if walls < sides => RuneState::Undecided { walls, sides },
            _ => RuneState::Contradicted,
        }
    }

    /// Pencils the sides that this one rune forces, and tells how it stood before.
    pub fn settle(&mut self, facts: &impl Facts, cell: Cell, count: u8) -> RuneState {
        let state = self.rune(facts, cell, count);
        if let RuneState::Forces(sides, pencil) = &state {
            self.mid_act = false;
            for &side in sides {
                self.write(side, Some(*pencil));
            }
        }
        state
    }

    /// What can be undone, to be kept with the marks.
    pub fn acts(&self) -> &[Vec<(Edge, Option<Pencil>)>] {
        &self.acts
    }

    pub fn with_acts(self, acts: Vec<Vec<(Edge, Option<Pencil>)>>) -> Self {
        Self { acts, ..self }
    }

    pub fn can_undo(&self) -> bool {
        !self.acts.is_empty()
    }

    /// Takes back the last click, drag or settled rune.
    pub fn undo(&mut self) {
        self.mid_act = false;
        for (edge, mark) in self.acts.pop().into_iter().flatten().rev() {
            self.put(edge, mark);
        }
    }

    fn write(&mut self, edge: Edge, mark: Option<Pencil>) {
        let before = self.put(edge, mark);
        match self.acts.last_mut() {
            _ if before == mark => return,
            Some(act) if self.mid_act => act.push((edge, before)),
            _ => self.acts.push(vec![(edge, before)]),
        }
        self.mid_act = true;
    }

    fn put(&mut self, edge: Edge, mark: Option<Pencil>) -> Option<Pencil> {
        match mark {
            Some(pencil) => self.marks.insert(edge, pencil),
            None => self.marks.remove(&edge),
        }
    }
}

#[cfg(test)]
mod tests {
    use rules::Direction::{self, East, North, South, West};

    use super::*;

    const CELL: Cell = Cell::new(4, 4);

    /// Nothing is certain but these walls.
    struct Walls(Vec<Edge>);

    impl Facts for Walls {
        fn size(&self) -> Size {
            Size::default()
        }

        fn is_wall(&self, edge: Edge) -> Option<bool> {
            self.0.contains(&edge).then_some(true)
        }

        fn rune(&self, _: Cell) -> Option<u8> {
            None
        }
    }

    fn side(way: Direction) -> Edge {
        Size::default().edge(CELL, way).unwrap()
    }

    #[test]
    fn a_rune_is_settled_from_facts_and_marks_together_and_undone_at_once() {
        let (mut sheet, facts) = (Sheet::default(), Walls(vec![side(North)]));
        let undecided = RuneState::Undecided { walls: 1, sides: 3 };
        assert_eq!(sheet.settle(&facts, CELL, 2), undecided);
        assert!(!sheet.can_undo() && !sheet.cycle(&facts, side(North)));
        sheet.cycle(&facts, side(East));
        sheet.settle(&facts, CELL, 2);
        let read = [South, West].map(|way| sheet.reads(&facts, side(way)));
        assert_eq!(read, [Some(Pencil::Open); 2]);
        assert_eq!(sheet.rune(&facts, CELL, 2), RuneState::Settled);
        for wrong in [1, 3] {
            assert_eq!(sheet.rune(&facts, CELL, wrong), RuneState::Contradicted);
        }
        sheet.undo();
        assert!(sheet.marks().eq([(side(East), Pencil::Wall)]));
    }

    #[test]
    fn a_drag_is_one_act_and_a_second_over_it_rubs_it_out() {
        let (mut sheet, facts) = (Sheet::default(), Walls(vec![side(South)]));
        let drag = |sheet: &mut Sheet| {
            for (index, edge) in [North, South, East, North]
                .map(side)
                .into_iter()
                .enumerate()
            {
                let (pencil, first) = (Pencil::Open, index == 0);
                sheet.stroke(
                    &facts,
                    Stroke {
                        edge,
                        pencil,
                        first,
                    },
                );
            }
            sheet.marks().count()
        };
        assert_eq!([drag(&mut sheet), drag(&mut sheet)], [2, 0]);
        for left in [2, 0] {
            sheet.undo();
            assert_eq!(sheet.marks().count(), left);
        }
    }
}
