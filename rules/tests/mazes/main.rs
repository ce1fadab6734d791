//! Generating, writing and reading mazes.

mod damage;
mod generation;
mod reading;

use devils_labyrinth_rules::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(666),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A value from a range, and often one of its ends.
fn extreme(low: u8, high: u8) -> impl Strategy<Value = u8> {
    prop_oneof![1 => Just(low), 1 => Just(high), 4 => low..=high]
}

prop_compose! {
    fn any_recipe(longest_side: u8)(
        sides in [extreme(3, longest_side), extreme(3, longest_side)],
        style in prop::sample::select(&[Style::Scatter, Style::Corridors, Style::Caves]),
        exit in prop::sample::select(&[ExitPlacement::Usual, ExitPlacement::Centre, ExitPlacement::Far]),
        (walls, rock, doors) in (extreme(0, 100), extreme(10, 45), extreme(0, 12)),
        close_corners: bool,
    ) -> Recipe {
        let mut recipe = Recipe::default();
        recipe.size = sides.try_into().unwrap();
        (recipe.style, recipe.exit, recipe.close_corners) = (style, exit, close_corners);
        recipe.walls = WallChance::new(walls.into()).unwrap();
        recipe.rock = RockShare::new(rock.into()).unwrap();
        recipe.doors = Doors::new(doors).unwrap();
        recipe
    }
}

fn stream(seed: u32) -> Stream {
    Seed::from("mazes").stream(&seed.to_string())
}

fn any_maze(longest_side: u8) -> impl Strategy<Value = Maze> {
    let parts = (any_recipe(longest_side), any::<u32>());
    parts.prop_map(|(recipe, seed)| recipe.generate(&mut stream(seed)))
}

/// The same drawing in posts and dashes, with cells this wide. It must have no doors.
fn in_dashes(blocks: &str, post: char, cell_width: usize) -> String {
    let mut text = String::new();
    for (y, row) in blocks.lines().enumerate() {
        for (x, c) in row.chars().enumerate() {
            text += &match (x % 2, y % 2, c) {
                (0, 0, _) => post.to_string(),
                (0, _, '#') => "|".to_owned(),
                (0, _, _) => c.to_string(),
                (_, _, '#') => "-".repeat(cell_width),
                _ => format!("{c:^cell_width$}").replace('E', "G"),
            };
        }
        text.push('\n');
    }
    text
}
