//! The likeliest paths of a rival's move. Unlike a [`Track`](crate::logic::Track)'s, they are
//! weighted and pruned, so they prove nothing.

use rules::{Cell, Direction, Edge, Move, Size};

/// The most unfinished paths that are followed at once. A roll of 12 has far too many.
const BEAM: usize = 32;

/// The most steps that a path may take beyond the direct way.
const SLACK: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Path {
    /// Two bits a step, the first lowest.
    steps: u32,
    pub len: u8,
    end: Cell,
    /// How likely the rival was to try each step after the first.
    pub weight: f32,
}

impl Path {
    pub fn first(self) -> Direction {
        self.step(0)
    }

    pub fn last(self) -> Direction {
        self.step(self.len - 1)
    }

    fn step(self, index: u8) -> Direction {
        Direction::ALL[(self.steps >> (2 * index)) as usize % 4]
    }

    pub fn edges(self, size: Size, from: Cell) -> impl Iterator<Item = Edge> {
        (0..self.len).scan(from, move |cell, index| {
            let (edge, next) = size.crossing(*cell, self.step(index))?;
            *cell = next;
            Some(edge)
        })
    }
}

/// The likeliest paths of a move that went somewhere. `direction_chances` gives the chance of each
/// direction from a cell, given the way back.
pub(super) fn list(
    size: Size,
    moved: &Move,
    direction_chances: impl Fn(Cell, Direction) -> [f32; 4],
) -> Vec<Path> {
    let longest = u32::from(moved.steps.0).min(moved.from.manhattan(moved.to) + SLACK);
    let longest = longest.min(u32::BITS / 2);
    let mut open = vec![Path {
        steps: 0,
        len: 0,
        end: moved.from,
        weight: 1.0,
    }];
    let (mut found, mut longer) = (Vec::new(), Vec::new());
    for len in 1..=longest {
        for path in open.drain(..) {
            let back = (path.len > 0).then(|| path.last().opposite());
            let chances = back.map_or([1.0; 4], |back| direction_chances(path.end, back));
            for (way, _, end) in size.crossings(path.end) {
                let returns = Some(way) == back || end == moved.from;
                if returns || len + end.manhattan(moved.to) > longest {
                    continue;
                }
                let list = if end == moved.to {
                    &mut found
                } else {
                    &mut longer
                };
                list.push(Path {
                    steps: path.steps | (way as u32) << (2 * path.len),
                    len: path.len + 1,
                    end,
                    weight: path.weight * chances[way as usize],
                });
            }
        }
        if longer.len() > BEAM {
            longer.sort_by(|a, b| b.weight.total_cmp(&a.weight));
            longer.truncate(BEAM);
        }
        std::mem::swap(&mut open, &mut longer);
    }
    found
}
