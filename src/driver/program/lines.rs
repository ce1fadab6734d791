//! What a program is told. These names are a promise to bot authors: add to them, rename nothing.

use std::collections::BTreeMap;

use rules::{
    Action, Cell, Direction, Edge, EdgeKind, Ending, Illusions, Move, Pawn, Reveal, Roll, Round,
    RoundLimit, Rules, Rune, SeatId, Size, Steps, SwapTokens, View, Walk, Witnessed,
};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};
use table::setup::settings::{Configurable, FormControl, Setting};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Line<'a> {
    Start(Start<'a>),
    Turn(Turn),
    Result(Outcome),
    End { winners: &'a [SeatId] },
}

#[derive(Serialize)]
pub(super) struct Start<'a> {
    you: SeatId,
    width: u8,
    height: u8,
    start: Cell,
    exits: &'a [Cell],
    devil: Option<SeatId>,
    wall_share: f64,
    corner_rule: bool,
    has_trap: bool,
    #[serde(serialize_with = "in_order")]
    rules: Vec<(String, Value)>,
    doors: Vec<Door>,
    key: Option<Cell>,
    rune_cells: &'a [Cell],
    #[serde(skip_serializing_if = "Option::is_none")]
    walls: Option<Vec<Side>>,
}

/// An edge, which a program names in the same way.
#[derive(Serialize, Deserialize)]
pub(super) struct Side {
    pub cell: Cell,
    pub side: char,
}

#[derive(Serialize)]
struct Door {
    #[serde(flatten)]
    side: Side,
    locked: bool,
}

#[derive(Serialize)]
pub(super) struct Turn {
    round: Round,
    steps: Steps,
    may_swap: Vec<SeatId>,
    seats: Vec<Standing>,
    illusions: Illusions,
    lantern: Option<BTreeMap<char, &'static str>>,
    runes: Vec<Awake>,
    may_cast: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_illusion: Option<Vec<Side>>,
}

#[derive(Serialize)]
struct Awake {
    cell: Cell,
    walls: u8,
}

#[derive(Serialize)]
struct Standing {
    cell: Cell,
    roll: Roll,
    steps: Steps,
    swaps: SwapTokens,
    key: bool,
    resigned: bool,
}

#[derive(Serialize)]
pub(super) struct Outcome {
    round: Round,
    walk: String,
    bumped: Option<usize>,
    illusion: bool,
    snare: Option<Cell>,
    caught: Vec<SeatId>,
    seats: Vec<Moved>,
    #[serde(skip_serializing_if = "Option::is_none")]
    orders: Option<Vec<Ordered>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shared: Option<Vec<Shared>>,
}

#[derive(Serialize)]
struct Shared {
    seat: SeatId,
    walk: String,
    bumped: Option<usize>,
}

#[derive(Serialize)]
struct Moved {
    from: Cell,
    to: Cell,
    cell: Cell,
    roll: Roll,
    steps: Steps,
    swap: Option<SeatId>,
    swapped: bool,
    key_gained: bool,
    key_spent: bool,
    resigned: bool,
}

#[derive(Serialize)]
struct Ordered {
    #[serde(skip_serializing_if = "Option::is_none")]
    walk: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    swap: Option<SeatId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    illusion: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    snare: Option<Cell>,
    bumped: Option<usize>,
}

impl<'a> Line<'a> {
    pub fn start(view: &'a View) -> Self {
        let board = view.board();
        let door = |&edge: &Edge| Door {
            side: edge.into(),
            locked: board.locked_doors.contains(&edge),
        };
        Self::Start(Start {
            you: view.seat(),
            width: board.size.width(),
            height: board.size.height(),
            start: board.start,
            exits: &board.exits,
            devil: view.rules().seats.devil(),
            wall_share: f64::from(board.wall_percent) / 100.0,
            corner_rule: board.corner_rule,
            has_trap: board.has_trap,
            rules: rules(view.rules(), board.size),
            doors: (board.locked_doors.iter().chain(&board.doors).map(door)).collect(),
            key: board.key,
            rune_cells: &view.public.briefing.rune_cells,
            walls: view
                .maze()
                .map(|maze| maze.walls().map(Side::from).collect()),
        })
    }

    pub fn turn(view: &View) -> Self {
        let turn = &view.public.turn;
        let lantern = view.private.lanterns.last().map(|lantern| {
            let sides = Direction::ALL.map(|way| (way.letter(), name(lantern.side(way))));
            BTreeMap::from(sides)
        });
        let awake = |&Rune { cell, walls, .. }: &Rune| Awake { cell, walls };
        Self::Turn(Turn {
            round: turn.round,
            steps: view.pawn().steps,
            may_swap: view.public.swap_targets(view.seat()).collect(),
            seats: turn.pawns.iter().map(Standing::from).collect(),
            illusions: turn.illusions,
            lantern,
            runes: view.public.runes.iter().map(awake).collect(),
            may_cast: view.public.may_cast(),
            no_illusion: view.maze().map(|_| {
                let sure = view.public.sure_edges();
                let edges = view.board().size.edges();
                edges.filter(|&edge| sure[edge]).map(Side::from).collect()
            }),
        })
    }

    pub fn result(
        view: &View,
        reveal: &Reveal,
        witnessed: &Witnessed,
        shared: Option<&[(SeatId, Walk)]>,
    ) -> Self {
        let told = |(seat, walk): &(SeatId, Walk)| Shared {
            seat: *seat,
            walk: letters(walk),
            bumped: bumped(walk),
        };
        let own = witnessed.walk_of(view.seat(), view.seat());
        let orders = match witnessed {
            Witnessed::Own(_) => None,
            Witnessed::All { walks, illusion } => {
                let ordered = |(seat, (walk, moved)): (SeatId, (&Walk, &Move))| Ordered {
                    walk: moved.swap.is_none().then(|| letters(walk)),
                    swap: moved.swap.map(|swap| swap.target),
                    illusion: illusion.filter(|_| seat == view.seat()).map(Side::from),
                    snare: reveal.snare.filter(|_| seat == view.seat()),
                    bumped: bumped(walk),
                };
                let seats = SeatId::zip(walks.iter().zip(&reveal.moves));
                Some(seats.map(ordered).collect())
            }
        };
        Self::Result(Outcome {
            round: reveal.round,
            walk: own.map(letters).unwrap_or_default(),
            bumped: own.and_then(bumped),
            illusion: reveal.illusion,
            snare: reveal.snare,
            caught: reveal.caught(view.rules()).collect(),
            seats: reveal.moves.iter().map(Moved::from).collect(),
            orders,
            shared: shared.map(|walks| walks.iter().map(told).collect()),
        })
    }

    pub fn end(ending: &'a Ending) -> Self {
        Self::End {
            winners: &ending.winners,
        }
    }
}

/// Every setting of the rules, with those that follow the table worked out, and each seat's aids.
fn rules(rules: &Rules, size: Size) -> Vec<(String, Value)> {
    let mut rules = rules.clone();
    rules.devil_pace = Some(rules.pace());
    rules.round_limit = Some(RoundLimit::clamped(rules.last_round(size).0));
    let entry = |setting: &Setting<Rules>| {
        let text = setting.text(&rules).unwrap_or_default();
        let value = match setting.control {
            FormControl::Switch(_) => json!(text == "on"),
            FormControl::Percent | FormControl::Pace => json!(text.parse::<f64>().ok()),
            FormControl::Die => json!(rules.die),
            _ => text.parse::<u32>().map_or(json!(text), Value::from),
        };
        (setting.name.replace('-', "_"), value)
    };
    let aids = rules.seats.roles().iter().map(|role| role.aids());
    let (handicaps, lanterns): (Vec<_>, Vec<_>) = aids.unzip();
    let mut entries: Vec<_> = Rules::ALL.iter().map(entry).collect();
    entries.push(("handicaps".into(), json!(handicaps)));
    entries.push(("lanterns".into(), json!(lanterns)));
    entries
}

fn in_order<S: Serializer>(entries: &[(String, Value)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(entries.iter().cloned())
}

impl From<Edge> for Side {
    fn from(edge: Edge) -> Self {
        Self {
            cell: edge.cell(),
            side: edge.side().letter(),
        }
    }
}

impl From<&Pawn> for Standing {
    fn from(pawn: &Pawn) -> Self {
        Self {
            cell: pawn.cell,
            roll: pawn.roll,
            steps: pawn.steps,
            swaps: pawn.swaps,
            key: pawn.key,
            resigned: pawn.resigned,
        }
    }
}

impl From<&Move> for Moved {
    fn from(moved: &Move) -> Self {
        Self {
            from: moved.from,
            to: moved.to,
            cell: moved.cell,
            roll: moved.roll,
            steps: moved.steps,
            swap: moved.swap.map(|swap| swap.target),
            swapped: moved.swap.is_some_and(|swap| swap.happened),
            key_gained: moved.key_gained,
            key_spent: moved.key_spent,
            resigned: moved.resigned,
        }
    }
}

fn letters(walk: &Walk) -> String {
    Action::Walk(walk.plan.clone()).to_string()
}

fn bumped(walk: &Walk) -> Option<usize> {
    walk.bumped.then_some(walk.taken)
}

fn name(kind: EdgeKind) -> &'static str {
    match kind {
        EdgeKind::Open => "open",
        EdgeKind::Wall => "wall",
        EdgeKind::Door => "door",
        EdgeKind::LockedDoor => "locked",
    }
}
