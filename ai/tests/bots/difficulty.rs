//! Measured difficulty, checked against the real A Star.

use devils_labyrinth_ai::{Bot, MeanRounds, Rung, choose_maze, record_maze, rush_ladder};
use rules::{
    Difficulty, Doors, Game, Maze, MazeSource, Recipe, Rules, SeatId, Seats, Seed, Size, Sketch,
    Style,
};

fn seeds(count: usize) -> impl Iterator<Item = Seed> {
    (0..count).map(|number| Seed::from("difficulty test").child(&number.to_string()))
}

fn recipe(style: Style, doors: u8, difficulty: Difficulty) -> Recipe {
    let mut recipe = Recipe::default();
    (recipe.style, recipe.difficulty) = (style, difficulty);
    recipe.doors = Doors::clamped(doors);
    recipe
}

fn chosen(recipe: &Recipe, seed: &Seed) -> Maze {
    choose_maze(&MazeSource::Generated(recipe.clone()), seed).maze
}

fn a_star_rounds(maze: Maze, seed: Seed) -> u32 {
    let mut bot = Bot::new(Rung::AStar.spot(), seed.child("bot"));
    let mut game = Game::new(Rules::new(Seats::mortals(1).unwrap()), maze, seed);
    let mut view = game.view(SeatId::FIRST);
    while game.resolve(vec![bot.order(&view)]).is_ok() {
        game.refresh(&mut view);
    }
    game.ending().unwrap().round.0
}

fn mean(values: &[u32]) -> f64 {
    f64::from(values.iter().sum::<u32>()) / values.len() as f64
}

#[test]
fn the_measure_is_what_a_star_needs() {
    use Style::{Caves, Corridors, Scatter};
    for (style, doors) in [(Scatter, 0), (Scatter, 4), (Corridors, 2), (Caves, 0)] {
        let recipe = recipe(style, doors, Difficulty::Any);
        let (mut measured, mut played) = (0.0, 0.0);
        for seed in seeds(100) {
            let maze = chosen(&recipe, &seed);
            measured += MeanRounds::of(&maze).get();
            let game = |number: u8| a_star_rounds(maze.clone(), seed.child(&number.to_string()));
            played += mean(&[0, 1, 2, 3, 4, 5].map(game));
        }
        let error = (measured / played - 1.0).abs();
        assert!(error < 0.04, "{style:?}: {measured} against {played}");
    }
}

#[test]
fn the_levels_differ_and_normal_has_the_shorter_tail() {
    use Difficulty::{Any, Easy, Hard, Normal};
    let [any, easy, normal, hard] = [Any, Easy, Normal, Hard].map(|level| {
        let recipe = recipe(Style::Scatter, 0, level);
        let game = |seed| a_star_rounds(chosen(&recipe, &seed), seed);
        let mut rounds: Vec<_> = seeds(200).map(game).collect();
        rounds.sort();
        rounds
    });
    assert!(mean(&easy) + 2.0 < mean(&normal) && mean(&normal) + 2.0 < mean(&hard));
    assert!(mean(&normal[190..]) + 4.0 < mean(&any[190..]));
}

#[test]
fn a_seed_keeps_its_maze() {
    let seed = Seed::from("golden");
    let unfiltered = Recipe::default().generate(&mut seed.stream("maze"));
    assert_eq!(chosen(&Recipe::default(), &seed), unfiltered);
    let measured = [Style::Scatter, Style::Corridors, Style::Caves].map(|style| {
        let maze = chosen(&recipe(style, 2, Difficulty::Hard), &seed);
        format!("{}/{}", maze.shortest(), MeanRounds::of(&maze))
    });
    assert_eq!(measured.join(" "), "18/18.1 28/29.0 26/20.2");
}

#[test]
fn the_record_is_of_the_chosen_maze() {
    let recipe = recipe(Style::Corridors, 2, Difficulty::Hard);
    for seed in seeds(5) {
        let (noted, steps) = record_maze(&recipe, &seed);
        assert_eq!(noted.maze, chosen(&recipe, &seed));
        let mut sketch = Sketch::new(recipe.size);
        steps.into_iter().for_each(|step| sketch.apply(step));
        assert_eq!(&sketch.edges, noted.maze.edges());
    }
}

#[test]
fn every_rush_climbs_from_3x3_and_is_about_as_hard_as_the_next() {
    let first_ten = |seed| {
        let ladder = rush_ladder(&seed);
        let rounds: Vec<_> = ladder.iter().map(MeanRounds::of).collect();
        assert_eq!(ladder[0].size(), Size::new(3, 3).unwrap());
        assert!(rounds[1..].is_sorted());
        assert!(ladder.iter().map(Maze::shortest).sum::<u32>() > 350);
        rounds[..10].iter().map(|rounds| rounds.get()).sum()
    };
    let mut totals: Vec<f64> = seeds(6).map(first_ten).collect();
    totals.sort_by(f64::total_cmp);
    assert!(totals[5] < 1.2 * totals[0], "{totals:?}");
}
