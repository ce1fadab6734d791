//! What is on a board, as plain data. It says what each thing means, and a painter chooses its look.

use rules::{
    Board, Cell, Direction, Edge, EdgeKind, EdgeMap, Ground, Move, Pawn, Roll, SeatId, Size, Style,
    Walk,
};
use serde::Serialize;

pub use super::runes::{ProofScene, RuneScene};
use crate::player::catch::Catch;
use crate::player::known_map::SeatSet;
use crate::player::proof::Proof;
pub use crate::player::sheet::Footing;
use crate::player::sheet::Pencil;
use crate::soul::Look;

/// All that a painter is told about a board. Whatever is left out cannot be shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BoardScene {
    pub size: Size,
    pub occasion: Occasion,
    /// How the maze was generated, which chooses the floor. A drawn maze has none.
    pub style: Option<Style>,

    /// A maze that is still being generated may have none.
    pub start: Option<Cell>,
    pub exits: Vec<Cell>,
    pub key: Option<Cell>,
    pub doors: Vec<Edge>,
    pub locked_doors: Vec<Edge>,
    /// The walls of a maze that is in plain sight. What is known of a hidden one is in `marks`.
    pub walls: Vec<Edge>,
    pub floor: Vec<(Cell, Floor)>,
    pub runes: Vec<RuneScene>,

    /// The cells where a pawn was seen to walk.
    pub visited: Vec<Cell>,
    /// Who was seen to cross each edge.
    pub trails: Vec<(Edge, SeatSet)>,
    /// The edges that only a public move proved open.
    pub proven: Vec<Edge>,
    /// Every edge that is known to be open: walked, beside a zero, lit or `proven`.
    pub paved: Vec<Edge>,
    /// Who ended a walk on each cell with steps to spare.
    pub short_stops: Vec<(Cell, SeatSet)>,
    pub marks: Vec<EdgeMark>,
    /// The player's own guesses.
    pub pencil: Vec<(Edge, Mark)>,
    pub odds: Option<Odds>,
    /// Where illusions are known to have been cast.
    pub illusions: Vec<Edge>,
    /// The snare of the round that was last played, or at the end all that caught someone.
    pub snares: Vec<Catch>,

    /// The cells of a shortest way out.
    pub route: Vec<Cell>,
    pub arcs: Vec<MoveArc>,
    pub fan: Option<Fan>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tracks: Vec<TrackScene>,
    pub walks: Vec<SeenWalk>,
    pub advice: Option<AdvisedOrder>,
    pub plan: Option<Plan>,
    pub proof: Option<ProofScene>,
    /// The rivals who could swap with the viewer this round.
    pub threats: Vec<SeatId>,
    /// Where the mortals will probably walk, for a Devil who has asked for a hint.
    pub likely_walks: Vec<LikelyWalk>,
    /// The steps that an illusion on each edge can be expected to cost them.
    pub illusion_costs: Vec<(Edge, f32)>,
    /// The steps that a snare on each cell can be expected to bring him.
    pub snare_gains: Vec<(Cell, f32)>,

    /// One for each seat, in order. Every seat that the scene names has one.
    pub pawns: Vec<PawnScene>,
    /// The seat that is planning, or that a review follows.
    pub focus: Option<SeatId>,
    /// While there is one, it places the pawns.
    pub motion: Option<RoundMotion>,
    /// How far a lone pawn has got towards the next cell, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stride: Option<(Direction, f32)>,
    pub flash: Option<Flash>,

    /// What the keyboard would pick.
    pub cursor: Option<Target>,
    /// What a click would pick.
    pub pointed: Option<Target>,
}

impl BoardScene {
    /// A board with only what is public before the race.
    pub fn new(board: &Board, occasion: Occasion) -> Self {
        Self {
            size: board.size,
            occasion,
            start: Some(board.start),
            exits: board.exits.clone(),
            key: board.key,
            doors: board.doors.clone(),
            locked_doors: board.locked_doors.clone(),
            ..Self::default()
        }
    }

    /// A maze's walls and doors in plain sight, and nothing else.
    pub fn of_edges(edges: &EdgeMap<EdgeKind>) -> Self {
        let all = |wanted| {
            let found = edges.iter().filter(|&(_, &kind)| kind == wanted);
            found.map(|(edge, _)| edge).collect()
        };
        Self {
            size: edges.size(),
            walls: all(EdgeKind::Wall),
            doors: all(EdgeKind::Door),
            locked_doors: all(EdgeKind::LockedDoor),
            ..Self::default()
        }
    }

    /// One step of a proof. What the earlier ones settled is pencilled in, over the player's own marks.
    pub fn add_proof(&mut self, proof: &Proof) {
        for fact in proof.so_far() {
            self.pencil.retain(|&(edge, _)| edge != fact.edge);
            self.pencil.push((fact.edge, Pencil::of(fact.wall).into()));
        }
        self.proof = Some(proof.shown().into());
    }

    pub fn look(&self, seat: SeatId) -> Look {
        self.pawns[seat.index()].look
    }
}

/// What the board is shown for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// A maze outside any game, as in the Workshop and Rush.
    #[default]
    Maze,
    /// A game in progress.
    Race,
    /// A game that has just ended. Its secrets come out as `progress` goes from 0 to 1.
    End { progress: f32 },
    Review {
        /// Whether the last round has been played, so that the trails are whole.
        at_end: bool,
        /// Whether it shows what the followed seat believed, and not the truth.
        beliefs: bool,
    },
}

/// What is special about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Floor {
    InSwapRange,
    /// The mortal whom the Devil watches could end this round's walk on it.
    InReach,
    /// No illusion may touch it.
    Sanctuary,
    /// No way leads to it from the start.
    Unreachable,
    /// What a generator has made of it so far.
    Generated(Ground),
}

/// What an edge is known or thought to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// A wall that was hit or seen.
    Wall,
    /// A wall that the Devil sees and no mortal has found.
    Hidden,
    /// A bump that may have been an illusion.
    Doubtful,
    /// A wall that the corner rule demands.
    Deduced,
    Illusion,
    /// A bump on an edge that has since been proved open, so it was an illusion.
    Exposed,
    PencilWall,
    PencilOpen,
}

impl From<Pencil> for Mark {
    fn from(pencil: Pencil) -> Self {
        match pencil {
            Pencil::Wall => Self::PencilWall,
            Pencil::Open => Self::PencilOpen,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct EdgeMark {
    pub edge: Edge,
    pub mark: Mark,
    /// The mortals who take it for a wall, which only the Devil is told.
    pub believers: SeatSet,
}

impl EdgeMark {
    pub fn new(edge: Edge, mark: Mark) -> Self {
        Self {
            edge,
            mark,
            believers: SeatSet::default(),
        }
    }

    /// The marks for the walls that a mortal has found, suspects or has worked out.
    pub fn known(size: Size, knowledge: &ai::Knowledge) -> Vec<Self> {
        let mark = |edge| match knowledge.edge(edge) {
            ai::Known::Wall => Some(Self::new(edge, Mark::Wall)),
            ai::Known::Doubtful => Some(Self::new(edge, Mark::Doubtful)),
            ai::Known::Deduced => Some(Self::new(edge, Mark::Deduced)),
            _ => None,
        };
        size.edges().filter_map(mark).collect()
    }
}

/// The chance of a wall on each edge that is not known.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Odds {
    /// The chance where there is no evidence.
    pub usual: f32,
    /// Whether they are too rough to be shown as figures.
    pub is_rough: bool,
    pub edges: Vec<(Edge, f32)>,
}

/// A move of which only the two ends are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MoveArc {
    pub seat: SeatId,
    pub cells: [Cell; 2],
    /// Whether it was a swap, and not a walk.
    pub swap: bool,
    pub roll: Option<Roll>,
}

impl MoveArc {
    /// All that is public of a walk, if the move was one.
    pub fn walk(seat: SeatId, moved: &Move, by_devil: bool) -> Option<Self> {
        moved.walked().then_some(Self {
            seat,
            cells: [moved.from, moved.to],
            swap: false,
            // The Devil's roll says nothing of his steps.
            roll: (!by_devil).then_some(moved.roll),
        })
    }

    pub fn swap(seat: SeatId, moved: &Move) -> Self {
        Self {
            seat,
            cells: [moved.to, moved.cell],
            swap: true,
            roll: None,
        }
    }
}

/// The paths that fit a rival's public move, shortest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fan {
    pub seat: SeatId,
    pub paths: Vec<Vec<Cell>>,
}

/// A riddle's clue: a lost soul got from one cell to the other in at most so many steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TrackScene {
    pub cells: [Cell; 2],
    pub steps: Roll,
    /// The paths that fit, shortest first, while it is chosen.
    pub paths: Option<Vec<Vec<Cell>>>,
}

/// How a seat's order really went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SeenWalk {
    pub seat: SeatId,
    pub walk: Walk,
    /// The swap that it made instead of walking.
    pub swap: Option<MoveArc>,
}

/// The order that Foresight would have given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum AdvisedOrder {
    /// The cells, from the pawn's own.
    Walk(Vec<Cell>),
    /// Where the rival stands.
    Swap(Cell),
}

/// The order that is being put together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Plan {
    pub seat: SeatId,
    pub action: PlanAction,
    /// One for each step of a walk.
    pub steps: Vec<Footing>,
    pub illusion: Option<Edge>,
    pub snare: Option<Cell>,
}

/// A walk that a mortal may well order this round.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LikelyWalk {
    pub seat: SeatId,
    /// From the pawn's own.
    pub cells: Vec<Cell>,
    pub chance: f32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PlanAction {
    /// The cells, from the pawn's own.
    Walk(Vec<Cell>),
    Swap {
        target: SeatId,
        allowed: Vec<SeatId>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PawnScene {
    pub look: Look,
    pub cell: Cell,
    pub key: bool,
    pub resigned: bool,
    /// Whether its player has lost the connection.
    pub away: bool,
    pub won: bool,
}

impl PawnScene {
    pub fn new(look: Look, cell: Cell) -> Self {
        Self {
            look,
            cell,
            key: false,
            resigned: false,
            away: false,
            won: false,
        }
    }

    /// One for each of a turn's pawns.
    pub fn all(pawns: &[Pawn], looks: &[Look]) -> Vec<Self> {
        let scene = |(pawn, &look): (&Pawn, &Look)| Self {
            key: pawn.key,
            resigned: pawn.resigned,
            ..Self::new(look, pawn.cell)
        };
        pawns.iter().zip(looks).map(scene).collect()
    }
}

/// A round, part of the way through being played out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RoundMotion {
    /// Each seat's public move, and its true walk if the viewer saw it.
    pub moves: Vec<(Move, Option<Walk>)>,
    pub illusion: Option<Edge>,
    /// Whether the viewer's own pawn bumps.
    pub own_bump: bool,
    /// How far the walks have got, from 0 to 1.
    pub walk: f32,
    /// The same for the bumps.
    pub bump: f32,
    /// The same for the swaps.
    pub swap: f32,
}

/// What has just happened in Rush, with its age from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Flash {
    Bump(f32),
    Escape(f32),
}

/// A part of the board that can be picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Cell(Cell),
    Edge(Edge),
}
