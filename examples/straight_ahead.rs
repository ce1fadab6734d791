//! A strategy of your own, measured against A Star: `cargo run --release --example straight_ahead`.

use std::error::Error;

use ai::{Arena, Bot, Entrant, Knowledge, Known, Rung, Share, Strategy};
use rules::{Distances, MazeSource, Order, Recipe, Rules, SeatId, Seats, Seed, Stream, View};

/// Of the shortest ways round the walls that it has met, takes the one with the fewest turns.
struct StraightAhead;

impl Strategy for StraightAhead {
    fn order(&mut self, view: &View, knowledge: &Knowledge, _: &mut Stream) -> Order {
        let board = view.board();
        let passable = |edge| !matches!(knowledge.edge(edge), Known::Wall | Known::Locked);
        let distances = Distances::measure(board.size, &board.exits, passable);

        let (mut cell, mut walk) = (view.pawn().cell, Vec::new());
        while walk.len() < view.pawn().steps.count() {
            let steps = board.size.crossings(cell);
            let best = steps
                .filter(|&(_, edge, next)| {
                    passable(edge) && distances.of(next) < distances.of(cell)
                })
                .max_by_key(|(way, ..)| walk.last() == Some(way));
            let Some((way, _, next)) = best else { break };
            walk.push(way);
            cell = next;
        }
        Order::walk(walk)
    }
}

fn wins_against(rival: Rung, games: u32) -> Result<Share, Box<dyn Error>> {
    let mazes = MazeSource::Generated(Recipe::default());
    let arena = Arena::new(Rules::new(Seats::mortals(2)?), mazes, Seed::from("example"));
    let enter = |seat| match seat {
        SeatId::FIRST => Ok(Entrant::boxed(|seed| {
            Bot::with_strategy(StraightAhead, seed)
        })),
        _ => Ok(rival.spot().contestant()),
    };
    Ok(arena.play(games, enter, || {})?.wins(SeatId::FIRST))
}

fn main() -> Result<(), Box<dyn Error>> {
    let wins = wins_against(Rung::AStar, 4000)?;
    println!("It beats A Star in {:.0}% of games.", 100.0 * wins.mean);
    Ok(())
}

#[test]
fn it_beats_a_wanderer() {
    assert!(wins_against(Rung::RememberingWalls, 200).unwrap().mean > 0.85);
}
