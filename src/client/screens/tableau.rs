//! Boards that are only pictures: the title's race, and the example in How to play.

use egui::{Rect, Ui, Vec2, vec2};
use rules::Direction::{East, South};
use rules::{Cell, Direction, Edge, SeatId, Size};
use table::player::scene::board::{BoardScene, EdgeMark, Mark, PawnScene, RuneScene};
use table::say;

use crate::client::art::{self, Look};
use crate::client::board::{self, Camera};
use crate::client::theme::palette;
use crate::client::widgets::saying;

/// A side of the cell in this column and row.
type Side = (u8, u8, Direction);

/// A small board with its gate in the far corner, and runes that tell the truth about its walls.
struct Sketch {
    size: (u8, u8),
    walls: &'static [Side],
    /// How the walls are shown.
    mark: Mark,
    open: &'static [Side],
    awake: &'static [(u8, u8)],
    asleep: &'static [(u8, u8)],
    souls: &'static [(u8, u8)],
}

const RACE: Sketch = Sketch {
    size: (7, 3),
    walls: &[
        (1, 0, South),
        (2, 1, East),
        (3, 2, East),
        (4, 0, South),
        (5, 1, East),
    ],
    mark: Mark::Wall,
    open: &[(0, 0, East), (0, 0, South), (3, 1, East), (4, 1, South)],
    awake: &[
        (0, 0),
        (1, 0),
        (1, 1),
        (3, 1),
        (3, 2),
        (4, 1),
        (5, 0),
        (5, 2),
        (0, 2),
    ],
    asleep: &[(6, 0), (6, 1)],
    souls: &[(4, 2), (4, 0), (2, 1), (2, 0), (1, 2), (0, 1)],
};

/// `help-example` says what its runes prove.
const EXAMPLE: Sketch = Sketch {
    size: (3, 3),
    walls: &[(0, 1, East), (0, 1, South)],
    mark: Mark::PencilWall,
    open: &[(0, 0, East), (0, 0, South)],
    awake: &[(0, 0), (0, 1), (1, 1)],
    asleep: &[(2, 1), (1, 2)],
    souls: &[(2, 0)],
};

impl Sketch {
    fn scene(&self) -> BoardScene {
        let size = Size::new(self.size.0, self.size.1).expect("the sketches are of a legal size");
        let cell = |&(x, y): &(u8, u8)| Cell::new(x, y);
        let edges = |sides: &[Side]| -> Vec<Edge> {
            let edge = |&(x, y, way): &Side| size.edge(Cell::new(x, y), way);
            sides.iter().filter_map(edge).collect()
        };
        let walls = edges(self.walls);
        let count = |cell| {
            size.crossings(cell)
                .filter(|(_, edge, _)| walls.contains(edge))
                .count()
        };
        let awake = self
            .awake
            .iter()
            .map(cell)
            .map(|at| RuneScene::new(at, Some(count(at) as u8)));
        let asleep = self
            .asleep
            .iter()
            .map(cell)
            .map(|at| RuneScene::new(at, None));
        let soul = |(seat, at)| PawnScene::new(Look::Mortal(seat), cell(at));
        BoardScene {
            size,
            exits: vec![size.last_cell()],
            runes: awake.chain(asleep).collect(),
            paved: edges(self.open),
            marks: walls
                .iter()
                .map(|&wall| EdgeMark::new(wall, self.mark))
                .collect(),
            pawns: SeatId::zip(self.souls).map(soul).collect(),
            ..BoardScene::default()
        }
    }

    fn paint(&self, ui: &Ui, area: Rect) {
        let scene = self.scene();
        let (mut canvas, _) = Camera::default().view(ui, area, scene.size);
        board::paint(&mut canvas, &scene);
    }
}

pub fn example(ui: &Ui, area: Rect) {
    EXAMPLE.paint(ui, area);
}

/// The Devil, looming over six souls on their way to the gate.
pub fn race(ui: &Ui, stage: Rect) {
    let painter = ui.painter();
    let table = (stage.width() - 60.0) * 3.0 / 7.0 + 50.0;
    let side = (stage.height() - table).min(stage.width() * 0.56);
    let top = stage.center().y - (side + table) / 2.0;
    let devil = Rect::from_min_size(egui::pos2(stage.left(), top), Vec2::splat(side));
    let blaze = palette().devil.gamma_multiply(0.4);
    art::glow(
        painter,
        devil.lerp_inside(vec2(0.5, 0.6)),
        Vec2::splat(side * 0.8),
        blaze,
    );
    art::sprite(
        painter,
        "devil",
        devil.expand(side * 0.05).translate(vec2(0.0, side * 0.02)),
    );
    let mouth = devil.lerp_inside(vec2(0.9, 0.62));
    let size = vec2(stage.right() - mouth.x - 36.0, (side * 0.34).max(66.0));
    let scrap = Rect::from_min_size(mouth + vec2(18.0, -size.y / 2.0), size);
    let words = say!("help-welcome");
    saying(
        painter,
        scrap,
        Some(mouth),
        words,
        (side * 0.09).clamp(16.0, 28.0),
    );
    RACE.paint(
        ui,
        stage
            .with_min_y(devil.bottom())
            .with_max_y(devil.bottom() + table),
    );
}
