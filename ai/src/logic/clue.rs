//! The clues that a proof may use, and what each says of the edges that are settled so far.

use std::ops::Not;

use rules::{Cell, Edge, Size};

use super::Track;

/// That an edge is a wall, or that it is none. A door is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fact {
    /// The edge.
    pub edge: Edge,
    /// Whether it is a wall.
    pub wall: bool,
}

impl Fact {
    /// That this edge is a wall.
    pub fn wall(edge: Edge) -> Self {
        Self { edge, wall: true }
    }

    /// That this edge is no wall.
    pub fn open(edge: Edge) -> Self {
        Self { edge, wall: false }
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        let wall = !self.wall;
        Self { wall, ..self }
    }
}

/// Something that holds of a few edges together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// This cell has so many walls beside it.
    Rune(Cell, u8),
    /// One of these edges, which meet at a corner, is a wall.
    Corner([Edge; 4]),
    /// Some path fits this track.
    Track(Track),
}

/// One step of a proof: this clue and these edges, so those edges.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The clue that it reads.
    pub clue: Clue,
    /// The edges that it rests on: seen at first hand, settled by earlier steps, or supposed.
    pub given: Vec<Fact>,
    /// The edges that it settles. Under a supposition they hold only until that is refuted.
    pub settled: Vec<Fact>,
    /// What is being supposed, in order to be refuted.
    pub supposed: Option<Fact>,
    /// Whether the clue breaks here, which settles the opposite of what was supposed.
    pub refutes: bool,
}

/// The clue cannot hold.
pub(super) struct Broken;

/// For each edge, whether it is a wall, if that is settled.
pub(super) trait Walls: Fn(Edge) -> Option<bool> {}

impl<F: Fn(Edge) -> Option<bool>> Walls for F {}

impl Clue {
    /// Adds to `found` the unsettled edges that this clue settles.
    pub(super) fn settle(
        self,
        size: Size,
        walls: impl Walls,
        found: &mut Vec<Fact>,
    ) -> Result<(), Broken> {
        let unsettled = |&edge: &Edge| walls(edge).is_none();
        match self {
            Self::Rune(cell, count) => {
                let (least, most) = bounds(sides(size, cell), &walls);
                if !(least..=most).contains(&count) {
                    return Err(Broken);
                }
                if least < most && (count == least || count == most) {
                    let wall = count == most;
                    let edges = sides(size, cell).filter(unsettled);
                    found.extend(edges.map(|edge| Fact { edge, wall }));
                }
            }
            Self::Corner(edges) => match bounds(edges.into_iter(), &walls) {
                (_, 0) => return Err(Broken),
                (0, 1) => found.extend(edges.into_iter().filter(unsettled).map(Fact::wall)),
                _ => {}
            },
            Self::Track(track) => {
                let needed = track.needed(|edge| walls(edge) != Some(true));
                let needed = needed.ok_or(Broken)?.into_iter();
                found.extend(needed.filter(unsettled).map(Fact::open));
            }
        }
        Ok(())
    }

    /// The settled edges that it takes to settle these, or to break the clue if there are none.
    pub(super) fn premises(self, size: Size, walls: impl Walls, settled: &[Fact]) -> Vec<Fact> {
        match self {
            Self::Rune(cell, count) => {
                let too_many = || bounds(sides(size, cell), &walls).0 > count;
                let wall = settled.first().map_or_else(too_many, |fact| !fact.wall);
                those(sides(size, cell), &walls, wall)
            }
            Self::Corner(edges) => those(edges.into_iter(), &walls, false),
            Self::Track(track) => {
                let near = size.edges().filter(|&edge| track.may_cross(edge));
                let mut kept = those(near, &walls, true);
                for index in (0..kept.len()).rev() {
                    let spared = kept.remove(index);
                    let holds = match track.needed(|edge| !kept.contains(&Fact::wall(edge))) {
                        Some(_) if settled.is_empty() => false,
                        Some(needed) => settled.iter().all(|fact| needed.contains(&fact.edge)),
                        None => true,
                    };
                    if !holds {
                        kept.insert(index, spared);
                    }
                }
                kept
            }
        }
    }
}

fn sides(size: Size, cell: Cell) -> impl Iterator<Item = Edge> {
    size.crossings(cell).map(|(_, edge, _)| edge)
}

/// The fewest and the most walls that there may be among these edges.
fn bounds(edges: impl Iterator<Item = Edge>, walls: impl Walls) -> (u8, u8) {
    edges.fold((0, 0), |(least, most), edge| match walls(edge) {
        Some(true) => (least + 1, most + 1),
        Some(false) => (least, most),
        None => (least, most + 1),
    })
}

/// Those of the edges that are settled as walls, or as none.
fn those(edges: impl Iterator<Item = Edge>, walls: impl Walls, wall: bool) -> Vec<Fact> {
    let alike = edges.filter(|&edge| walls(edge) == Some(wall));
    alike.map(|edge| Fact { edge, wall }).collect()
}
