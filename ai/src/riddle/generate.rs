//! Makes a riddle: every clue goes on a maze, and then clues are taken away while a way is still
//! proved. Shared codes and past daily riddles depend on every choice here, so none may change.

use rules::{
    Cell, Chance, Distances, EdgeKind, Maze, Recipe, Round, Rune, Seed, Steps, Stream, WallChance,
};

use super::clues::{self, Clues};
use super::{Code, Grade};
use crate::logic::Track;

/// More than a race has, for a way that winds and for fewer zeros.
const WALL_PERCENT: u16 = 38;
/// Easy reasoning so seldom crosses a large board of that many walls that making one could take a second.
const LARGE_EASY_WALL_PERCENT: u16 = 33;
const LARGE_AREA: usize = 101;
const CELLS_A_TRACK: usize = 30;
const CELLS_A_DECOY: usize = 12;

pub(super) fn generate(code: Code) -> (Maze, Clues) {
    let rng = &mut Seed::from(code.to_string().as_str()).stream("riddle");
    let mut recipe = Recipe::default();
    let walls = match code.grade() == Grade::Easy && code.size().area() >= LARGE_AREA {
        true => LARGE_EASY_WALL_PERCENT,
        false => WALL_PERCENT,
    };
    (recipe.size, recipe.walls) = (code.size(), WallChance::clamped(walls));
    loop {
        let maze = recipe.generate(rng);
        if let Some(clues) = clues_for(&maze, code.grade(), rng) {
            return (maze, clues);
        }
    }
}

fn clues_for(maze: &Maze, grade: Grade, rng: &mut Stream) -> Option<Clues> {
    let size = maze.size();
    let rune = |cell| (cell, Rune::read(maze, cell, Round::FIRST).walls);
    let mut every_rune: Vec<_> = size.cells().map(rune).collect();
    rng.shuffle(&mut every_rune);
    let mut clues = Clues {
        size,
        runes: every_rune.clone(),
        tracks: Vec::new(),
    };
    if grade != Grade::Easy {
        // The zeros go first, since those that are left would nearly draw the way.
        tiny_sort::stable::sort_by_key(&mut clues.runes, |&(_, walls)| walls != 0);
        clues.tracks = tracks(maze, rng);
    }
    // Chaining is far quicker than supposing, so it does the bulk of a hard riddle's thinning.
    let chains = grade.min(Grade::Tricky);
    if !maze.keeps_corner_rule() || !clues.prove_a_way(chains) {
        return None;
    }
    thin(&mut clues, chains);
    if grade == Grade::Hard {
        thin(&mut clues, grade);
    }
    if !clues.need(grade) {
        return None;
    }
    add_decoys(&mut clues, &every_rune, grade)?;
    tiny_sort::stable::sort_by_key(&mut clues.runes, |&(cell, _)| (cell.y, cell.x));
    Some(clues)
}

/// Takes away each rune in turn that the grade's reasoning can do without.
fn thin(clues: &mut Clues, grade: Grade) {
    let mut index = 0;
    while index < clues.runes.len() {
        let rune = clues.runes.remove(index);
        if !clues.prove_a_way(grade) {
            clues.runes.insert(index, rune);
            index += 1;
        }
    }
}

/// Short walks that turn a corner, since a straight one would prove itself. No two share an end.
fn tracks(maze: &Maze, rng: &mut Stream) -> Vec<Track> {
    let size = maze.size();
    let route = clues::cells(size, &maze.shortest_route());
    let mut tracks = Vec::<Track>::new();
    for _ in 0..size.area().div_ceil(CELLS_A_TRACK) {
        let (from, steps) = (route[rng.index_below(route.len())], 2 + rng.below(3) as u8);
        let open = |edge| maze.edges()[edge] == EdgeKind::Open;
        let distances = Distances::measure(size, &[from], open);
        let free = |cell| tracks.iter().all(|track| !track.ends().contains(&cell));
        let fits = |&to: &Cell| {
            distances.of(to) == Some(steps.into()) && to.x != from.x && to.y != from.y && free(to)
        };
        let ends: Vec<_> = size.cells().filter(fits).collect();
        if let Some(&to) = rng.pick(&ends).filter(|_| free(from)) {
            tracks.push(Track::new(size, from, to, Steps(steps)));
        }
    }
    tracks
}

/// Puts back some runes off the way, so that where the clues lie does not give it away.
fn add_decoys(clues: &mut Clues, every_rune: &[(Cell, u8)], grade: Grade) -> Option<()> {
    let way = clues::cells(clues.size, &clues::way(&clues.solve(grade))?);
    let apart = |&&(cell, _): &&(Cell, u8)| way.iter().all(|&on| on.manhattan(cell) > 1);
    let spare = every_rune
        .iter()
        .filter(apart)
        .filter(|rune| !clues.runes.contains(rune));
    let decoys: Vec<_> = spare
        .take(clues.size.area() / CELLS_A_DECOY)
        .copied()
        .collect();
    for decoy in decoys {
        clues.runes.push(decoy);
        if !clues.need(grade) {
            clues.runes.pop();
        }
    }
    clues.prove_a_way(grade).then_some(())
}
