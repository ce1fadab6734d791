//! Two games that a seat cannot tell apart give it the same bytes and the same scenes, whatever the
//! settings.

use std::cell::Cell as Counter;

use ai::{Bot, Strength};
use devils_labyrinth::net::frame;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use rules::{
    Action, Cell, Direction, Edge, EdgeKind, Game, Layout, Maze, MazeSource, Order, Recipe, Rules,
    SeatId, Seed,
};
use serde_json::{Value, json};
use table::local::Event;
use table::player::scene::KeyNames;
use table::player::{Client, Command, KeyCommand};
use table::protocol::Message;
use table::setup::Setup;
use table::setup::settings::Overrides;

use crate::sim::{Sim, headless, hello, setup};

const ME: SeatId = SeatId::FIRST;
const CASES: u32 = 60;
const ROUNDS: usize = 5;

/// All that the players chose or cannot see. The dice and the runes' cells follow from one seed.
#[derive(Clone)]
struct Truth {
    maze: Maze,
    orders: Vec<Vec<Order>>,
}

#[derive(Clone, Copy, Debug)]
enum Secret {
    Wall,
    Path,
    Illusion,
}

/// A change to one secret, with its random choices.
type Change = (Secret, [Index; 3]);

fn tables() -> impl Strategy<Value = Setup> {
    let choices: [(_, &[_]); 12] = [
        ("size", &["7x7", "9x6"]),
        ("style", &["scatter", "corridors", "caves"]),
        ("doors", &["0", "2"]),
        ("runes", &["0", "0.4", "0.85", "1"]),
        ("rune-sight", &["0", "1", "3", "8", "all"]),
        ("illusions", &["1", "9"]),
        ("illusion-rest", &["on", "off"]),
        ("snare", &["on", "off"]),
        ("sure-runes", &["on", "off"]),
        ("swaps", &["0", "3"]),
        ("swap-devil", &["on", "off"]),
        ("bump", &["stop", "stop", "restart"]),
    ];
    let settings =
        choices.map(|(name, values)| select(values).prop_map(move |v| (name.into(), v.into())));
    let seats = select(&["gg", "gG", "ggG", "gGgg"]);
    (settings, seats, any::<[bool; 4]>(), any::<u32>()).prop_map(|(settings, seats, lit, seed)| {
        let (mut setup, mut recipe) = (setup(seats), Recipe::default());
        let mut players = setup.players().to_vec();
        for (player, lit) in players.iter_mut().zip(lit) {
            player.lantern = lit;
        }
        setup.reseat(players, setup.rules.seats.devil()).unwrap();
        let settings = Overrides(settings.into());
        settings.apply(&mut setup.rules).unwrap();
        settings.apply(&mut recipe).unwrap();
        let mut rng = Seed::from(seed.to_string().as_str()).stream("maze");
        setup.maze = MazeSource::Drawn(recipe.generate(&mut rng));
        setup
    })
}

fn changes() -> impl Strategy<Value = Vec<Change>> {
    let secret = select(&[Secret::Wall, Secret::Path, Secret::Illusion]);
    prop::collection::vec((secret, any::<[Index; 3]>()), 90)
}

/// The game that the simulated host deals.
fn deal(rules: &Rules, maze: &Maze) -> Game {
    Game::new(rules.clone(), maze.clone(), Seed::from("sim"))
}

impl Truth {
    /// Some rounds by bots, short of the end, which tells every secret.
    fn played(setup: &Setup) -> Self {
        let maze = ai::choose_maze(&setup.maze, &Seed::from("sim")).maze;
        let (mut game, mut orders) = (deal(&setup.rules, &maze), Vec::new());
        let bot = || Bot::new(Strength::clamped(80), Seed::from("twin"));
        while orders.len() < ROUNDS {
            let order = |seat| bot().order(&game.view(seat));
            let mut round: Vec<_> = setup.rules.seats.ids().map(order).collect();
            // The bot keeps his illusions for later than these games last.
            if let Some(devil) = setup.rules.seats.devil() {
                let mut ahead = maze.size().crossings(game.public().turn.pawn(ME).cell);
                let edge = ahead.find(|&(_, e, _)| game.public().check_illusion(e).is_ok());
                round[devil.index()].illusion = edge.map(|(_, edge, _)| edge);
                // In every other round he knows where I shall stand, and so catches me.
                let mut trial = game.clone();
                let plain = round.iter().map(|order| order.action.clone().into());
                let end = trial.resolve(plain.collect()).unwrap().moves[ME.index()].to;
                let devils = &mut round[devil.index()];
                devils.snare = Some(end).filter(|&end| game.public().check_snare(end).is_ok());
                match devils.snare.is_some() && (orders.len() % 2 == 0 || devils.illusion.is_none())
                {
                    true => devils.illusion = None,
                    false => devils.snare = None,
                }
            }
            game.resolve(round.clone()).unwrap();
            if game.ending().is_some() {
                break;
            }
            orders.push(round);
        }
        Self { maze, orders }
    }

    /// The same with one secret changed, if that change can be made.
    fn changed(&self, (secret, [first, second, third]): Change) -> Option<Self> {
        let mut twin = self.clone();
        let edge = *third.get(&self.maze.size().edges().collect::<Vec<_>>());
        let round = twin.orders.get_mut(first.index(ROUNDS))?;
        match secret {
            Secret::Wall => twin.maze = flipped(&self.maze, edge)?,
            Secret::Path => {
                let Action::Walk(steps) = &mut second.get_mut(&mut round[1..]).action else {
                    return None;
                };
                match third.index(6) {
                    4 => steps.reverse(),
                    5 => _ = steps.pop(),
                    way => steps.push(Direction::ALL[way]),
                }
            }
            Secret::Illusion => *round.iter_mut().find_map(|o| o.illusion.as_mut())? = edge,
        }
        (twin.maze != self.maze || twin.orders != self.orders).then_some(twin)
    }

    /// What the rules say that I learn. It is worked out from the truth and not from a view, so
    /// that a view which leaks cannot have a twin thrown out.
    fn evidence(&self, rules: &Rules) -> Option<Value> {
        let (mut game, maze) = (deal(rules, &self.maze), &self.maze);
        let sides = |cell| {
            maze.size()
                .crossings(cell)
                .map(|(_, edge, _)| maze.edges()[edge])
        };
        let count = |cell: Cell| sides(cell).filter(|&kind| kind == EdgeKind::Wall).count();
        let sight = |game: &Game| {
            let pawns = &game.public().turn.pawns;
            let mortals = SeatId::zip(pawns).filter(|&(s, _)| rules.seats.devil() != Some(s));
            let mortals: Vec<_> = mortals.map(|(_, pawn)| pawn.cell).collect();
            let near = |&cell: &Cell| mortals.iter().any(|&m| rules.rune_sight.reaches(m, cell));
            let runes = game
                .public()
                .briefing
                .rune_cells
                .iter()
                .copied()
                .filter(near);
            let lit = rules.seats[ME].aids().1;
            let lantern: Vec<_> = sides(pawns[ME.index()].cell).filter(|_| lit).collect();
            json!([runes.map(count).collect::<Vec<_>>(), lantern])
        };
        let board = maze.board();
        let mut evidence = vec![
            json!([board.wall_percent, board.corner_rule, board.has_trap]),
            sight(&game),
        ];
        for orders in &self.orders {
            let moves = game.resolve(orders.clone()).ok()?.moves.iter();
            let ends: Vec<_> = moves
                .map(|m| (m.to, m.cell, m.key_gained, m.key_spent))
                .collect();
            let own = &game.rounds().last()?.walks[ME.index()];
            evidence.extend([json!([ends, own.taken, own.bumped]), sight(&game)]);
        }
        game.ending().is_none().then(|| evidence.into())
    }

    /// All that a real host tells me, with my coming back at the end.
    fn messages(&self, setup: &Setup) -> Vec<Message> {
        let mut setup = setup.clone();
        setup.maze = MazeSource::Drawn(self.maze.clone());
        let tokens = 1..=setup.players().len() as u8;
        let mut sim = Sim::new(setup, headless());
        let guests: Vec<_> = tokens.map(|token| sim.join(&hello(token, &[]))).collect();
        for (seat, order) in self.orders.iter().flat_map(SeatId::zip) {
            sim.order(guests[seat.index()], seat.0, order.clone());
        }
        assert_eq!(sim.rounds(), self.orders.len());
        let (heard, back) = (sim.heard(guests[ME.index()]), sim.join(&hello(1, &[])));
        [heard, sim.heard(back)].concat()
    }
}

fn flipped(maze: &Maze, edge: Edge) -> Option<Maze> {
    let mut layout = Layout::from(maze.clone());
    layout.edges[edge] = match layout.edges[edge] {
        EdgeKind::Open => EdgeKind::Wall,
        EdgeKind::Wall => EdgeKind::Open,
        _ => return None,
    };
    layout.try_into().ok()
}

/// What my window shows as each round is played out, as I study a rival, and with a hint.
fn scenes(messages: Vec<Message>) -> Vec<Value> {
    let (mut client, mut now, mut scenes) = (Client::default(), 0.0, Vec::new());
    let keys = KeyNames::default();
    for message in messages {
        let waits = match message {
            Message::Round { .. } => &[0.3, 0.5, 9.0][..],
            _ => &[0.0],
        };
        if matches!(message, Message::Begin(_)) && client.play.is_some() {
            for key in [KeyCommand::Study, KeyCommand::Back, KeyCommand::Hint] {
                client.command(Command::Key(key), now);
                client.think();
                scenes.push(json!(client.scene(&keys, now).unwrap()));
            }
        } else if !matches!(message, Message::Lobby(_)) {
            // With no lobby it is no LAN table, and so gives hints.
            client.hear(Event::Host(message), now);
            client.tick(now);
        }
        for wait in waits {
            now += wait;
            client.tick(now);
            client.think();
            scenes.extend(client.scene(&keys, now).map(|scene| json!(scene)));
        }
    }
    scenes
}

#[test]
fn games_that_a_seat_cannot_tell_apart_give_it_the_same_bytes_and_scenes() {
    // The twins that differ in each kind of secret.
    let differing = Counter::new([0; 3]);
    let check = |(setup, changes): (Setup, Vec<Change>)| {
        let truth = Truth::played(&setup);
        let (mut twin, evidence) = (truth.clone(), truth.evidence(&setup.rules).unwrap());
        let mut kept = [0; 3];
        for change in changes {
            let agrees = |other: &Truth| other.evidence(&setup.rules).as_ref() == Some(&evidence);
            if let Some(other) = twin.changed(change).filter(agrees) {
                (twin, kept[change.0 as usize]) = (other, 1);
            }
        }
        differing.update(|sum| std::array::from_fn(|kind| sum[kind] + kept[kind]));

        let [told, told_twin] = [truth, twin].map(|game| game.messages(&setup));
        let bytes = |told: &[Message]| told.iter().map(frame::pack).collect::<Vec<_>>();
        prop_assert!(bytes(&told) == bytes(&told_twin), "the messages differ");
        prop_assert!(scenes(told) == scenes(told_twin), "the scenes differ");
        Ok(())
    };
    let config = Config {
        cases: CASES,
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    runner.run(&(tables(), changes()), check).unwrap();
    let counts = differing.get();
    assert!(counts.iter().all(|&twins| twins >= CASES / 2), "{counts:?}");
}
