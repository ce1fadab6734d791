//! A game as its maze, its dice and its orders. Opening one plays it again, which checks it all.

use rules::EdgeKind::{self, Door, LockedDoor, Open, Wall};
use rules::{
    Action, Cell, Direction, Draw, Edge, Game, Layout, Maze, Order, Pace, Roll, RoundLimit,
    RoundRecord, Rules, SeatId, Seed, Size,
};
use serde::{Deserialize, Serialize};

use super::envelope::{Flaw, holds, impossible};
use crate::host::Snapshot;
use crate::key;

fn edge_symbol(kind: EdgeKind) -> char {
    match kind {
        Open => '.',
        Wall => '#',
        Door => 'D',
        LockedDoor => 'L',
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameV2 {
    seed: String,
    maze: MazeV1,
    /// As they were played, in case a later version has other defaults.
    pace_percent: u16,
    round_limit: u32,
    /// As they lay, in case a later version places them otherwise.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rune_cells: Vec<[u8; 2]>,
    rounds: Vec<RoundV1>,
    /// The dice of the round being planned.
    next: DrawV1,
}

#[derive(Serialize, Deserialize)]
pub(super) struct MazeV1 {
    width: u8,
    height: u8,
    /// A character for each inner edge, in reading order.
    edges: String,
    start: [u8; 2],
    exits: Vec<[u8; 2]>,
    key: Option<[u8; 2]>,
}

#[derive(Serialize, Deserialize)]
struct RoundV1 {
    draw: DrawV1,
    orders: Vec<String>,
    illusion: Option<EdgeV1>,
    #[serde(skip_serializing_if = "Option::is_none")]
    snare: Option<[u8; 2]>,
}

#[derive(Serialize, Deserialize)]
struct DrawV1 {
    rolls: Vec<u8>,
    lots: Vec<u8>,
}

/// A round that was added to the end of a save.
#[derive(Serialize, Deserialize)]
pub struct AddedRoundV2 {
    pub(super) number: u32,
    round: RoundV1,
    next: DrawV1,
    /// The seats whose time ran out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) timed_out: Vec<u8>,
}

impl AddedRoundV2 {
    pub fn latest(table: &Snapshot) -> Option<Self> {
        let game = table.game.as_ref()?;
        let number = game.rounds().len() as u32;
        let timed_out = table.timed_out.iter().rev();
        let timed_out = timed_out.take_while(|(round, _)| round.0 == number);
        let mut timed_out: Vec<_> = timed_out.map(|(_, seat)| seat.0).collect();
        timed_out.reverse();
        Some(Self {
            number,
            round: game.rounds().last()?.into(),
            next: game.draw().into(),
            timed_out,
        })
    }
}

/// A cell's column and row, and the letter of one of its sides.
#[derive(Serialize, Deserialize)]
pub(super) struct EdgeV1(u8, u8, char);

impl From<&Game> for GameV2 {
    fn from(game: &Game) -> Self {
        let rune_cells = game.public().briefing.rune_cells.iter();
        Self {
            seed: game.seed().to_string(),
            maze: game.maze().into(),
            pace_percent: game.rules().pace().get(),
            round_limit: game.rules().last_round(game.maze().size()).0,
            rune_cells: rune_cells.map(|&cell| cell.into()).collect(),
            rounds: game.rounds().iter().map(RoundV1::from).collect(),
            next: game.draw().into(),
        }
    }
}

impl GameV2 {
    pub fn add(&mut self, added: AddedRoundV2) -> Result<(), Flaw> {
        self.rounds.push(added.round);
        self.next = added.next;
        let in_turn = self.rounds.len() == added.number as usize;
        in_turn.then_some(()).ok_or(Flaw::Damaged)
    }

    pub fn open(self, rules: &mut Rules) -> Result<Game, Flaw> {
        let maze = self.maze.open()?;
        let size = maze.size();
        if rules.pace().get() != self.pace_percent {
            rules.devil_pace = Some(Pace::new(self.pace_percent)?);
        }
        if rules.last_round(size).0 != self.round_limit {
            rules.round_limit = Some(RoundLimit::new(self.round_limit)?);
        }
        let rune_cells: Vec<_> = self.rune_cells.into_iter().map(Cell::from).collect();
        let seed = Seed::from(self.seed.as_str());
        let mut game = Game::with_runes(rules.clone(), maze, seed, &rune_cells)
            .ok_or_else(|| holds(key!("store-holds-rune")))?;
        let rounds = self.rounds.into_iter().map(|round| round.open(rules, size));
        game.replay(rounds.collect::<Result<Vec<_>, _>>()?)
            .map_err(impossible)?;
        game.set_draw(self.next.open()?).map_err(impossible)?;
        Ok(game)
    }
}

impl From<&RoundRecord> for RoundV1 {
    fn from(round: &RoundRecord) -> Self {
        Self {
            draw: (&round.draw).into(),
            orders: round.orders.iter().map(|o| o.action.to_string()).collect(),
            illusion: round.illusion().map(EdgeV1::from),
            snare: round
                .orders
                .iter()
                .find_map(|order| order.snare)
                .map(Cell::into),
        }
    }
}

impl RoundV1 {
    fn open(self, rules: &Rules, size: Size) -> Result<(Draw, Vec<Order>), Flaw> {
        let read = |text: &String| text.parse::<Action>().map(Order::from);
        let orders: Result<Vec<_>, _> = self.orders.iter().map(read).collect();
        let mut orders = orders.map_err(|_| holds(key!("store-holds-order")))?;
        if self.illusion.is_some() || self.snare.is_some() {
            let devils = rules.seats.devil().and_then(|s| orders.get_mut(s.index()));
            let order = devils.ok_or_else(|| holds(key!("store-holds-no-devil")))?;
            order.illusion = self.illusion.map(|edge| edge.open(size)).transpose()?;
            order.snare = self.snare.map(Cell::from);
        }
        Ok((self.draw.open()?, orders))
    }
}

impl From<&Draw> for DrawV1 {
    fn from(draw: &Draw) -> Self {
        Self {
            rolls: draw.rolls.iter().map(|roll| roll.get()).collect(),
            lots: draw.lots.iter().map(|seat| seat.0).collect(),
        }
    }
}

impl DrawV1 {
    fn open(self) -> Result<Draw, Flaw> {
        let rolls: Result<_, _> = self.rolls.into_iter().map(Roll::new).collect();
        Ok(Draw {
            rolls: rolls?,
            lots: self.lots.into_iter().map(SeatId).collect(),
        })
    }
}

impl From<Edge> for EdgeV1 {
    fn from(edge: Edge) -> Self {
        Self(edge.cell().x, edge.cell().y, edge.side().letter())
    }
}

impl EdgeV1 {
    pub fn open(&self, size: Size) -> Result<Edge, Flaw> {
        let edge =
            Direction::from_letter(self.2).and_then(|w| size.edge(Cell::new(self.0, self.1), w));
        let edge = edge.filter(|&edge| size.contains_edge(edge));
        edge.ok_or_else(|| holds(key!("store-holds-edge")))
    }
}

impl From<&Maze> for MazeV1 {
    fn from(maze: &Maze) -> Self {
        Self {
            width: maze.size().width(),
            height: maze.size().height(),
            edges: maze.edges().iter().map(|(_, &k)| edge_symbol(k)).collect(),
            start: maze.start().into(),
            exits: maze.exits().iter().map(|&exit| exit.into()).collect(),
            key: maze.key().map(Cell::into),
        }
    }
}

impl MazeV1 {
    pub fn open(self) -> Result<Maze, Flaw> {
        let size = Size::new(self.width, self.height)?;
        if self.edges.chars().count() != size.edge_count() {
            return Err(holds(key!("store-holds-walls")));
        }
        let mut layout = Layout::open(size);
        for (edge, symbol) in size.edges().zip(self.edges.chars()) {
            let kind = [Open, Wall, Door, LockedDoor]
                .into_iter()
                .find(|&kind| edge_symbol(kind) == symbol);
            layout.edges[edge] = kind.ok_or_else(|| holds(key!("store-holds-edge-kind")))?;
        }
        layout.start = self.start.into();
        layout.exits = self.exits.into_iter().map(Cell::from).collect();
        layout.key = self.key.map(Cell::from);
        Maze::try_from(layout).map_err(impossible)
    }
}
