//! Tables to play at: drawn at random, or set by hand.

use devils_labyrinth_ai::{Bot, Strength};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rules::{
    Bump, Cell, Die, Direction, Edge, EdgeKind, EdgeMap, ExitPlacement, Game, Handicap, Illusions,
    Layout, Maze, Order, Recipe, Role, Roll, RoundLimit, Rules, RuneChance, RuneSight, SeatId,
    Seats, Seed, Size, Stream, Style, SwapRange, SwapTokens, WallChance,
};

const EXITS: [ExitPlacement; 3] = [
    ExitPlacement::Usual,
    ExitPlacement::Centre,
    ExitPlacement::Far,
];

/// A maze up to 12×12 that may have doors, a key, several exits and a sealed cell.
pub fn random_maze(rng: &mut Stream) -> Maze {
    let mut recipe = Recipe::default();
    recipe.size = Size::new(rng.random_range(3..=12), rng.random_range(3..=12)).unwrap();
    recipe.walls = WallChance::clamped(rng.random_range(0..=70));
    recipe.close_corners = rng.random();
    recipe.exit = *EXITS.choose(rng).unwrap();
    let styles = [Style::Scatter, Style::Corridors, Style::Caves];
    recipe.style = *styles.choose(rng).unwrap();
    let plain = recipe.generate(rng);

    let cells: Vec<_> = plain.size().cells().collect();
    let mut layout = Layout::from(plain.clone());
    if rng.random_ratio(1, 3) {
        layout.exits.extend(cells.choose(rng));
    }
    let sealed = *cells.choose(rng).unwrap();
    let walls: Vec<_> = plain.walls().collect();
    let doors = rng.random_range(0..4);
    for (index, &edge) in walls.sample(rng, doors).enumerate() {
        layout.edges[edge] = [EdgeKind::LockedDoor, EdgeKind::Door][index.min(1)];
        layout.key = cells.choose(rng).copied();
    }
    if doors == 0 {
        for (_, edge, _) in plain.size().crossings(sealed) {
            layout.edges[edge] = EdgeKind::Wall;
        }
    }
    Maze::try_from(layout).unwrap_or(plain)
}

pub fn random_rules(seats: usize, rng: &mut Stream) -> Rules {
    let mortal = |_| Role::Mortal {
        handicap: Handicap::clamped(rng.random_range(-2..=3)),
        lantern: rng.random_ratio(1, 4),
    };
    let mut roles: Vec<_> = (0..seats).map(mortal).collect();
    if seats > 1 && rng.random() {
        roles[rng.random_range(0..seats)] = Role::Devil;
    }
    let mut rules = Rules::new(Seats::try_from(roles).unwrap());
    let faces = (0..rng.random_range(1..=6)).map(|_| Roll::clamped(rng.random_range(1..=12)));
    rules.die = Die::try_from(faces.collect::<Vec<_>>()).unwrap();
    rules.swaps = SwapTokens::clamped(rng.random_range(0..=3));
    rules.swap_range = *[SwapRange::Roll, SwapRange::Any].choose(rng).unwrap();
    rules.swap_devil = rng.random();
    rules.bump = *[Bump::Stop, Bump::Stop, Bump::Restart].choose(rng).unwrap();
    rules.illusions = Illusions::clamped(rng.random_range(0..=9));
    rules
}

/// A table of mortals with ordinary rules and walls, such as Foresight's instinct is used at.
pub fn plain_table(seed: Seed) -> Game {
    let rng = &mut seed.stream("table");
    let mut recipe = Recipe::default();
    recipe.size = Size::new(rng.random_range(5..=12), rng.random_range(5..=12)).unwrap();
    recipe.exit = *EXITS.choose(rng).unwrap();
    let mut rules = Rules::new(Seats::mortals(rng.random_range(2..=4)).unwrap());
    rules.swaps = SwapTokens::clamped(rng.random_range(0..=3));
    Game::new(rules, recipe.generate(rng), seed)
}

/// Plays the first seat to the end, while the others stand still.
pub fn play_past_idlers(game: &mut Game, strength: Strength) {
    let mut mortal = Bot::new(strength, game.seed().child("bot"));
    let mut view = game.view(SeatId::FIRST);
    while game.ending().is_none() {
        game.refresh(&mut view);
        let mut orders = vec![Order::stand(); game.rules().seats.count()];
        orders[0] = mortal.order(&view);
        game.resolve(orders).unwrap();
    }
}

/// Plays until the game ends or `rounds` have passed. An illegal order fails the test.
pub fn play(game: &mut Game, bots: &mut [Bot], rounds: usize) {
    let seats = game.rules().seats.ids();
    let mut views: Vec<_> = seats.map(|seat| game.view(seat)).collect();
    for _ in 0..rounds {
        if game.ending().is_some() {
            return;
        }
        let orders = bots.iter_mut().zip(&mut views).map(|(bot, view)| {
            game.refresh(view);
            bot.order(view)
        });
        let orders = orders.collect();
        game.resolve(orders).unwrap();
    }
}

/// A random table with one mortal, in the first seat, and half the time a Devil.
pub fn lone_mortal(seed: Seed, limit: RoundLimit) -> Game {
    let rng = &mut seed.stream("table");
    let mut rules = random_rules(1, rng);
    if rng.random() {
        rules.seats = vec![rules.seats[SeatId::FIRST], Role::Devil]
            .try_into()
            .unwrap();
    }
    rules.round_limit = Some(limit);
    Game::new(rules, random_maze(rng), seed)
}

/// Plays a [`lone_mortal`] table out. The Devil never walks, but peeks at each order and blocks it
/// with an illusion whenever he can.
pub fn play_under_illusions(game: &mut Game, strength: Strength) {
    let mut mortal = Bot::new(strength, game.seed().child("bot"));
    let mut view = game.view(SeatId::FIRST);
    while game.ending().is_none() {
        game.refresh(&mut view);
        let mut orders = vec![mortal.order(&view)];
        if game.rules().seats.devil().is_some() {
            let first = orders[0].action.steps().first();
            let edge = first.and_then(|&way| view.board().size.edge(view.pawn().cell, way));
            let edge = edge.filter(|&edge| view.public.check_illusion(edge).is_ok());
            orders.push(edge.map_or(Order::stand(), |e| Order::stand().with_illusion(e)));
        }
        game.resolve(orders).unwrap();
    }
}

/// For each tenth of the scale of chances: how many edges, and the walls foretold and found.
#[derive(Default)]
pub struct Bins([[f64; 3]; 10]);

impl Bins {
    /// A tenth with fewer cases than this is mostly noise.
    pub const ENOUGH: f64 = 400.0;

    pub fn add(&mut self, maze: &Maze, chances: &EdgeMap<f32>) {
        for (edge, &chance) in chances.iter() {
            self.note(chance, maze.edges()[edge] == EdgeKind::Wall);
        }
    }

    /// Leaves out what is certain.
    pub fn note(&mut self, chance: f32, happened: bool) {
        if 0.0 < chance && chance < 1.0 {
            let [count, foretold, found] = &mut self.0[((10.0 * chance + 1e-4) as usize).min(9)];
            *count += 1.0;
            *foretold += f64::from(chance);
            *found += f64::from(happened);
        }
    }

    /// How far the tenths but that of the usual share of walls miss the truth, weighted by count.
    pub fn miss(&self) -> f64 {
        let telling = || {
            (0..10)
                .filter(|&tenth| tenth != 3)
                .map(|tenth| self.0[tenth])
        };
        let missed: f64 = telling().map(|bin| (bin[1] - bin[2]).abs()).sum();
        missed / telling().map(|bin| bin[0]).sum::<f64>()
    }

    /// What was said and what was so, in the tenth where they are furthest apart.
    pub fn worst(&self) -> Option<(f64, f64)> {
        let tenths = self.0.iter().filter(|bin| bin[0] >= Self::ENOUGH);
        let tenths = tenths.map(|&[count, foretold, found]| (foretold / count, found / count));
        tenths.max_by(|a, b| (a.0 - a.1).abs().total_cmp(&(b.0 - b.1).abs()))
    }
}

pub fn bot(strength: u8) -> Bot {
    Bot::new(Strength::clamped(strength), Seed::from("bot"))
}

pub fn edge(x: u8, y: u8, side: Direction) -> Edge {
    let largest = Size::new(64, 64).unwrap();
    largest.edge(Cell::new(x, y), side).unwrap()
}

/// A board with no walls but these.
pub fn walled(width: u8, height: u8, walls: impl IntoIterator<Item = Edge>) -> Layout {
    let mut layout = Layout::open(Size::new(width, height).unwrap());
    for wall in walls {
        layout.edges[wall] = EdgeKind::Wall;
    }
    layout
}

/// A game in which the die always shows `roll`.
pub fn scene(layout: Layout, roles: &[Role], roll: u8) -> Game {
    let mut rules = Rules::new(Seats::try_from(roles.to_vec()).unwrap());
    rules.die = Die::try_from(vec![Roll::clamped(roll)]).unwrap();
    Game::new(rules, layout.try_into().unwrap(), Seed::from("scene"))
}

pub fn walk(letters: &str) -> Order {
    letters.parse().unwrap()
}

/// A random table with runes of any chance and sight.
pub fn rune_table(seed: Seed) -> Game {
    let rng = &mut seed.stream("table");
    let mut rules = random_rules(rng.random_range(1..=4), rng);
    rules.runes = RuneChance::clamped(rng.random_range(0..=100));
    rules.rune_sight = RuneSight::within(rng.random_range(0..12)).unwrap_or(RuneSight::ALL);
    rules.illusion_rest = rng.random();
    Game::new(rules, random_maze(rng), seed)
}

/// Like [`scene`], with a rune awake on every cell.
pub fn rune_scene(layout: Layout, roles: &[Role], roll: u8) -> Game {
    let plain = scene(layout, roles, roll);
    let mut rules = plain.rules().clone();
    (rules.runes, rules.rune_sight) = (RuneChance::clamped(100), RuneSight::ALL);
    Game::new(rules, plain.maze().clone(), plain.seed().clone())
}
