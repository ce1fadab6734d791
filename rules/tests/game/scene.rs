//! A small game set by hand. Cells go by their names on the board: `A1` is the top left.

pub use devils_labyrinth_rules::*;

pub const MORTAL: Role = Role::MORTAL;
pub const DEVIL: Role = Role::Devil;

/// A 6x6 board with no walls, from `A1` to `F6`, until it is told otherwise.
#[derive(Clone)]
pub struct Scene {
    rules: Rules,
    layout: Layout,
}

impl Scene {
    pub fn new(roles: &[Role]) -> Self {
        Self {
            rules: Rules::new(Seats::try_from(roles.to_vec()).unwrap()),
            layout: Layout::open(size()),
        }
    }

    pub fn rules(mut self, change: impl FnOnce(&mut Rules)) -> Self {
        change(&mut self.rules);
        self
    }

    pub fn pace(self, pace: &str) -> Self {
        self.rules(|rules| rules.devil_pace = pace.parse().ok())
    }

    pub fn with(mut self, kind: EdgeKind, place: &str) -> Self {
        self.layout.edges[edge(place)] = kind;
        self
    }

    pub fn wall(self, place: &str) -> Self {
        self.with(EdgeKind::Wall, place)
    }

    pub fn exits(mut self, names: &str) -> Self {
        self.layout.exits = cells(names);
        self
    }

    pub fn key(mut self, name: &str) -> Self {
        self.layout.key = Some(cell(name));
        self
    }

    pub fn start(self) -> Game {
        Game::new(self.rules, self.layout.try_into().unwrap(), "scene".into())
    }
}

pub trait Play {
    /// Sets the rolls. Lots fall in seat order.
    fn roll(&mut self, rolls: &[u8]);
    fn play<const N: usize>(&mut self, turns: [(u8, Order); N]) -> Reveal;
    /// Where the pawns stand, in seat order.
    fn standing(&self) -> String;
    fn tokens(&self) -> Vec<u8>;
    fn winners(&self) -> Vec<u8>;
    fn refusal(&self, seat: u8, order: Order) -> Option<Illegal>;
}

impl Play for Game {
    fn roll(&mut self, rolls: &[u8]) {
        let rolls = rolls.iter().map(|&roll| Roll::new(roll).unwrap()).collect();
        let lots = self.rules().seats.ids().collect();
        self.set_draw(Draw { rolls, lots }).unwrap();
    }

    fn play<const N: usize>(&mut self, turns: [(u8, Order); N]) -> Reveal {
        let (rolls, orders): (Vec<_>, Vec<_>) = turns.into_iter().unzip();
        self.roll(&rolls);
        self.resolve(orders).unwrap().clone()
    }

    fn standing(&self) -> String {
        let pawns = self.public().turn.pawns.iter();
        let names: Vec<_> = pawns.map(|pawn| pawn.cell.to_string()).collect();
        names.join(" ")
    }

    fn tokens(&self) -> Vec<u8> {
        let pawns = self.public().turn.pawns.iter();
        pawns.map(|pawn| pawn.swaps.get()).collect()
    }

    fn winners(&self) -> Vec<u8> {
        let ending = self.ending().expect("the game should be over");
        ending.winners.iter().map(|seat| seat.0).collect()
    }

    fn refusal(&self, seat: u8, order: Order) -> Option<Illegal> {
        self.public().check(SeatId(seat), &order).err()
    }
}

pub fn size() -> Size {
    Size::new(6, 6).unwrap()
}

pub fn cell(name: &str) -> Cell {
    size().cells().find(|c| c.to_string() == name).unwrap()
}

pub fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(cell).collect()
}

/// The edge between two neighbours, such as `A1 B1`.
pub fn edge(place: &str) -> Edge {
    let parts = |edge: &Edge| edge.cells()[..] == cells(place);
    size().edges().find(parts).unwrap()
}

pub fn walk(letters: &str) -> Order {
    Order::walk(letters.chars().map(|c| Direction::from_letter(c).unwrap()))
}

pub fn swap(target: u8) -> Order {
    Order::swap(SeatId(target))
}

pub fn stand() -> Order {
    Order::stand()
}

/// The steps taken and whether it bumped, for a seat's latest walk.
pub fn felt(game: &Game, seat: u8) -> (usize, bool) {
    let view = game.view(SeatId(seat));
    let walk = view.own_walks().last().unwrap();
    (walk.taken, walk.bumped)
}
