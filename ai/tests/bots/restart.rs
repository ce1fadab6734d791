//! Large boards on which a bump sends a pawn back to the start.

use devils_labyrinth_ai::{Arena, Rung};
use rules::{Bump, MazeSource, Recipe, Rules, SeatId, Seats, Seed, Size, Style};

fn wins_against_a_star(rung: Rung, style: Style, side: u8, games: u32) -> f64 {
    let mut rules = Rules::new(Seats::mortals(2).unwrap());
    rules.bump = Bump::Restart;
    let mut recipe = Recipe::default();
    (recipe.style, recipe.size) = (style, Size::new(side, side).unwrap());
    let arena = Arena::new(rules, MazeSource::Generated(recipe), Seed::from("restart"));
    let tally = arena.play_strengths(&[rung.spot(), Rung::AStar.spot()], games);
    tally.unwrap().wins(SeatId::FIRST).mean
}

#[test]
fn foresight_does_not_dither_where_a_bump_costs_a_long_walk_back() {
    assert!(wins_against_a_star(Rung::Foresight, Style::Scatter, 14, 16) >= 0.45);
}

#[test]
fn bayes_star_does_not_follow_a_rival_into_the_dead_ends_of_corridors() {
    assert!(wins_against_a_star(Rung::BayesStar, Style::Corridors, 11, 60) >= 0.45);
}
