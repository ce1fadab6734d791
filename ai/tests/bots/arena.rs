//! The ladder, and the set-up screen's forecasts.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use devils_labyrinth_ai::{Arena, FairPace, Forecast, Rung, Strength};
use rules::{MazeSource, Pace, Recipe, Role, Rules, SeatId, Seats, Seed, SwapTokens};

const MOMENT: Duration = Duration::from_millis(2);

fn mazes() -> MazeSource {
    MazeSource::Generated(Recipe::default())
}

fn devils_duel() -> Rules {
    Rules::new(Seats::try_from(vec![Role::Devil, Role::MORTAL]).unwrap())
}

fn first_seats_wins(rules: Rules, strengths: [Strength; 2], games: u32) -> f64 {
    let arena = Arena::new(rules, mazes(), Seed::from("ladder"));
    let tally = arena.play_strengths(&strengths, games).unwrap();
    tally.wins(SeatId::FIRST).mean
}

#[test]
fn each_rung_beats_a_lower_one() {
    use Rung::*;
    let mut rules = Rules::new(Seats::mortals(2).unwrap());
    rules.swaps = SwapTokens::clamped(0);
    for (upper, lower, least) in [
        (WeightedRandom, Random, 0.7),
        (RememberingWalls, WeightedRandom, 0.7),
        (AStar, RememberingWalls, 0.9),
        (BayesStar, AStar4, 0.56),
        (Foresight, AStar4, 0.62),
    ] {
        let wins = first_seats_wins(rules.clone(), [upper.spot(), lower.spot()], 300);
        assert!(wins > least, "{upper:?} won {wins}");
    }
}

#[test]
fn the_devils_slider_changes_how_often_he_wins() {
    let wins = |devil| first_seats_wins(devils_duel(), [devil, 85].map(Strength::clamped), 300);
    let [weakest, middling, strongest] = [0, 50, 100].map(wins);
    assert!(weakest + 0.08 < middling && middling + 0.08 < strongest);
}

#[test]
fn a_forecast_refined_in_slices_is_the_arenas_result() {
    let strengths = [100, 60].map(Strength::clamped);
    let mut forecast = Forecast::new(devils_duel(), mazes(), &strengths, Seed::from("ladder"));
    assert_eq!(forecast.refine(Duration::MAX, &AtomicBool::new(true)), None);

    let slices = std::iter::repeat_with(|| forecast.refine(MOMENT, &AtomicBool::new(false)));
    let estimate = slices
        .flatten()
        .find(|estimate| estimate.games >= 40)
        .unwrap();
    let wins = first_seats_wins(devils_duel(), strengths, estimate.games);
    assert_eq!(estimate.devil_wins.unwrap().mean, wins);
}

#[test]
fn the_fair_pace_is_found_from_far_off() {
    let strengths = [40, 60].map(Strength::clamped);
    for start in [10, 600] {
        let mut rules = devils_duel();
        rules.devil_pace = Some(Pace::clamped(start));
        let mut search = FairPace::new(rules.clone(), mazes(), &strengths, "pace".into()).unwrap();
        while search.games() < 400 {
            rules.devil_pace = Some(search.refine(MOMENT, &AtomicBool::new(false)));
        }
        let wins = first_seats_wins(rules, strengths, 400);
        assert!((0.38..0.62).contains(&wins), "{wins}");
    }
}
