//! What a mortal's map holds after its walks.

use devils_labyrinth_ai::{Knowledge, Known};
use rules::Direction::{East, South};
use rules::{EdgeKind, Game, Order, Role, SeatId, Seed};

use crate::tables::{bot, edge, play, random_maze, random_rules, scene, walk, walled};

fn knowledge(game: &Game, seat: SeatId) -> Knowledge {
    let view = game.view(seat);
    let mut knowledge = Knowledge::new(view.board());
    knowledge.update(&view);
    knowledge
}

#[test]
fn three_open_edges_at_a_corner_give_the_fourth_away() {
    let walls = [
        edge(0, 0, South),
        edge(2, 0, South),
        edge(0, 1, South),
        edge(2, 1, South),
    ];
    let mut game = scene(walled(3, 3, walls), &[Role::MORTAL], 3);
    game.resolve(vec![walk("ESW")]).unwrap();
    let known = knowledge(&game, SeatId::FIRST);
    assert_eq!(known.edge(edge(0, 0, East)), Known::Open);
    assert_eq!(known.edge(edge(0, 0, South)), Known::Deduced);
    assert_eq!(known.edge(edge(2, 0, South)), Known::Unknown);
}

#[test]
fn a_bump_beside_an_illusion_is_doubtful_until_it_is_repeated() {
    let wall = edge(0, 0, East);
    let mut game = scene(walled(9, 9, [wall]), &[Role::MORTAL, Role::Devil], 1);
    let feint = Order::stand().with_illusion(edge(3, 3, East));
    game.resolve(vec![walk("E"), feint]).unwrap();
    assert_eq!(knowledge(&game, SeatId::FIRST).edge(wall), Known::Doubtful);
    game.resolve(vec![walk("E"), Order::stand()]).unwrap();
    assert_eq!(knowledge(&game, SeatId::FIRST).edge(wall), Known::Wall);
}

#[test]
fn what_a_mortal_is_sure_of_is_true() {
    for index in 0..100 {
        let seed = Seed::from("sure").child(&index.to_string());
        let rng = &mut seed.stream("table");
        let mut game = Game::new(random_rules(3, rng), random_maze(rng), seed);
        play(&mut game, &mut [bot(30), bot(60), bot(65)], 40);
        for seat in game.rules().seats.ids() {
            let known = knowledge(&game, seat);
            for (edge, &kind) in game.maze().edges().iter() {
                match known.edge(edge) {
                    Known::Wall | Known::Deduced => assert_eq!(kind, EdgeKind::Wall),
                    Known::Open => assert!(kind.is_passable()),
                    Known::Locked => assert_eq!(kind, EdgeKind::LockedDoor),
                    _ => {}
                }
            }
        }
    }
}
