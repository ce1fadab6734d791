//! A board with one of everything on it.

use rules::Direction::{East, South};
use rules::{Cell, Direction, Edge, Roll, SeatId, Size};
use table::player::Look;
use table::player::scene::board::{
    BoardScene, EdgeMark, Footing, LikelyWalk, Mark, MoveArc, Occasion, PawnScene, Plan,
    PlanAction, ProofScene, RuneScene,
};

fn size() -> Size {
    "9x9".parse().unwrap()
}

pub fn edge(x: u8, y: u8, way: Direction) -> Edge {
    size().edge(Cell::new(x, y), way).unwrap()
}

fn cells<const N: usize>(places: [(u8, u8); N]) -> Vec<Cell> {
    places.map(|(x, y)| Cell::new(x, y)).into()
}

fn rune(cell: Cell) -> RuneScene {
    RuneScene {
        settled: cell.x + cell.y < 3,
        contradicted: cell == Cell::new(3, 2),
        ..RuneScene::new(
            cell,
            (cell.x + cell.y < 10).then_some((cell.x + 3 * cell.y) % 4),
        )
    }
}

pub fn race() -> BoardScene {
    let seats = |seats: &[u8]| seats.iter().copied().map(SeatId).collect();
    let looks = [0, 1, 2]
        .map(|seat| Look::Mortal(SeatId(seat)))
        .into_iter()
        .chain([Look::Devil]);
    let pawns = looks.zip(cells([(4, 3), (2, 5), (4, 1), (0, 3)]));
    let walked = [
        edge(0, 0, South),
        edge(0, 1, South),
        edge(0, 2, South),
        edge(0, 3, East),
        edge(1, 3, East),
        edge(2, 3, East),
        edge(3, 3, East),
    ];
    let arc = |seat, from, to, roll| MoveArc {
        seat: SeatId(seat),
        cells: [from, to].map(|(x, y)| Cell::new(x, y)),
        swap: false,
        roll: Roll::new(roll).ok(),
    };
    use Footing::{Blocked, Known, Pencilled, Untried};
    BoardScene {
        size: size(),
        occasion: Occasion::Race,
        start: Some(Cell::new(0, 0)),
        exits: cells([(8, 8)]),
        key: Some(Cell::new(1, 7)),
        doors: vec![edge(3, 7, South), edge(4, 7, East)],
        locked_doors: vec![edge(6, 7, South), edge(6, 6, East)],
        runes: size()
            .cells()
            .filter(|it| (it.x * 5 + it.y * 3) % 7 != 6)
            .map(rune)
            .collect(),
        paved: [&walked[..], &[edge(0, 3, South), edge(0, 4, South)]].concat(),
        trails: walked
            .map(|edge| (edge, seats(if edge.cell().y == 0 { &[0, 3] } else { &[0] })))
            .into(),
        short_stops: vec![
            (Cell::new(4, 1), seats(&[2])),
            (Cell::new(2, 5), seats(&[1])),
        ],
        marks: vec![
            EdgeMark::new(edge(1, 2, East), Mark::Wall),
            EdgeMark::new(edge(4, 3, South), Mark::Wall),
            EdgeMark::new(edge(6, 1, South), Mark::Doubtful),
            EdgeMark::new(edge(6, 2, East), Mark::Deduced),
            EdgeMark::new(edge(1, 3, East), Mark::Exposed),
        ],
        illusions: vec![edge(7, 0, East)],
        pencil: vec![
            (edge(0, 1, East), Mark::PencilWall),
            (edge(3, 1, South), Mark::PencilWall),
            (edge(5, 4, East), Mark::PencilWall),
            (edge(4, 2, South), Mark::PencilOpen),
            (edge(3, 3, South), Mark::PencilOpen),
        ],
        arcs: vec![arc(1, (0, 5), (2, 5), 4), arc(2, (1, 1), (4, 1), 5)],
        plan: Some(Plan {
            snare: None,
            seat: SeatId(0),
            action: PlanAction::Walk(cells([
                (4, 3),
                (3, 3),
                (3, 4),
                (4, 4),
                (5, 4),
                (6, 4),
                (6, 3),
            ])),
            steps: vec![Known, Pencilled, Untried, Untried, Blocked, Untried],
            illusion: None,
        }),
        threats: vec![SeatId(2)],
        pawns: pawns
            .map(|(look, cell)| PawnScene::new(look, cell))
            .collect(),
        ..BoardScene::default()
    }
}

/// The same, with a step of a proof and what only the Devil is told.
pub fn studied() -> BoardScene {
    let walk = |cells, chance| LikelyWalk {
        seat: SeatId(1),
        cells,
        chance,
    };
    BoardScene {
        plan: None,
        proof: Some(ProofScene {
            runes: cells([(2, 2)]),
            corner: Some([
                edge(5, 2, East),
                edge(5, 2, South),
                edge(6, 2, South),
                edge(5, 3, East),
            ]),
            track: Some([Cell::new(5, 0), Cell::new(7, 1)]),
            given: vec![edge(1, 2, East)],
            supposed: Some((edge(2, 1, South), true)),
            settled: vec![(edge(2, 2, East), true), (edge(2, 2, South), false)],
        }),
        likely_walks: vec![
            walk(cells([(2, 5), (3, 5), (3, 6)]), 0.7),
            walk(cells([(2, 5), (2, 6), (2, 7)]), 0.3),
        ],
        illusion_costs: vec![(edge(2, 5, East), 1.4), (edge(2, 6, South), 0.3)],
        ..race()
    }
}

/// All six souls on one rune.
pub fn crowded() -> BoardScene {
    let soul = |seat| PawnScene::new(Look::Mortal(SeatId(seat)), Cell::new(4, 3));
    BoardScene {
        pawns: (0..6).map(soul).collect(),
        ..race()
    }
}
