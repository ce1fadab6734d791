//! What stands on the edges: the walls of a maze in plain sight, and the marks of a hidden one.

use egui::{Color32, Mesh, Rect, Vec2, vec2};
use rules::{CellMap, Edge};
use table::player::scene::board::{BoardScene, EdgeMark, Mark, Occasion};

use super::canvas::is_level;
use super::{Canvas, motion, trails};
use crate::client::art::{MarkArt, PawnArt, Pose, ease};
use crate::client::preferences;
use crate::client::theme::palette;

pub struct WallArt<'a> {
    canvas: &'a Canvas,
    scene: &'a BoardScene,
    rock: &'a CellMap<bool>,
}

impl<'a> WallArt<'a> {
    pub fn new(canvas: &'a Canvas, scene: &'a BoardScene, rock: &'a CellMap<bool>) -> Self {
        Self {
            canvas,
            scene,
            rock,
        }
    }

    /// The low walls, and the marks that would hide a pawn.
    pub fn behind_pawns(&self) {
        let (scene, dull) = (self.scene, Color32::from_gray(135));
        let hidden = self.marks().filter(|it| it.mark == Mark::Hidden);
        let hidden = hidden.map(|it| (it.edge, dull));
        let plain = scene.walls.iter().filter(|&&wall| self.shows(wall));
        let plain = plain.map(|&wall| (wall, Color32::from_gray(225)));
        let low: Vec<_> = hidden.chain(plain).collect();
        match self.canvas.detailed() {
            true => self.low_walls(&low),
            false => self.lines(&low),
        }
        self.paint_marks(|edge| !self.is_in_front(edge));
    }

    /// The level marks, the illusions, and who believes in each mark.
    pub fn before_pawns(&self) {
        let (canvas, scene) = (self.canvas, self.scene);
        self.paint_marks(|edge| self.is_in_front(edge));
        if trails::opacity(scene) > 0.0 {
            for &edge in scene.illusions.iter().filter(|it| canvas.shows(it.cell())) {
                canvas.mark(edge, Mark::Illusion);
            }
        }
        for marked in self.marks().filter(|_| canvas.detailed()) {
            let [from, to] = canvas.ends(marked.edge);
            for (place, seat) in marked.believers.iter().enumerate() {
                let centre = from.lerp(to, [0.2, 0.8, 0.5, 0.02, 0.98][place % 5]);
                scene
                    .look(seat)
                    .emblem(&canvas.painter, centre, canvas.side * 0.095);
            }
        }
    }

    /// A level mark covers one pawn's feet, but would cover the faces of a crowd.
    fn is_in_front(&self, edge: Edge) -> bool {
        let behind = self.scene.pawns.iter().filter(|it| it.cell == edge.cell());
        is_level(edge) && behind.count() < 2
    }

    /// No wall shows inside a mass of rock.
    fn shows(&self, edge: Edge) -> bool {
        self.canvas.shows(edge.cell()) && !edge.cells().iter().all(|&cell| self.rock[cell])
    }

    fn marks(&self) -> impl Iterator<Item = &EdgeMark> {
        self.scene.marks.iter().filter(|it| self.shows(it.edge))
    }

    fn paint_marks(&self, chosen: impl Fn(Edge) -> bool) {
        let (canvas, slams) = (self.canvas, motion::slams(self.scene));
        let stands = |it: &&EdgeMark| it.mark != Mark::Hidden;
        // A wall that is being struck shows even to a player who goes by memory.
        let unmarked = |edge: &Edge| !self.marks().filter(stands).any(|it| it.edge == *edge);
        let rising = slams.iter().map(|slam| slam.0).filter(unmarked);
        let rising = rising.map(|edge| EdgeMark::new(edge, Mark::Wall));
        let marks = self.marks().filter(stands).copied().chain(rising);
        let (mut stamps, mut badges) = (canvas.stamps(), Vec::new());
        for EdgeMark { edge, mark, .. } in marks.filter(|it| chosen(it.edge)) {
            let slam = slams.iter().find(|slam| slam.0 == edge);
            let height = slam.map_or(1.0, |slam| slam.1);
            let (name, place) = mark.placed(canvas.ends(edge), canvas.unit());
            let thickness = if is_level(edge) || mark != Mark::Wall {
                vec2(1.0, height)
            } else {
                vec2(height, 1.0)
            };
            stamps.put(name, place.stretched(thickness));
            let middle = Pose::from(canvas.middle(edge)).stretched(Vec2::splat(height));
            badges.extend(mark.badge().map(|badge| (badge, middle)));
        }
        for (badge, place) in badges {
            stamps.put(badge, place);
        }
    }

    /// From 0 to 1. At the end of a game the walls rise from the floor, those by an exit first.
    fn risen(&self, wall: Edge) -> f32 {
        let scene = self.scene;
        let Occasion::End {
            progress: progress @ ..1.0,
        } = scene.occasion
        else {
            return 1.0;
        };
        let farthest = f32::from(scene.size.width() + scene.size.height());
        let distances = scene.exits.iter().map(|exit| exit.manhattan(wall.cell()));
        let delay = 0.45 * distances.min().unwrap_or(0) as f32 / farthest;
        ease((progress - delay) * 4.0)
    }

    fn low_walls(&self, walls: &[(Edge, Color32)]) {
        let (canvas, still) = (self.canvas, preferences::motion().reduced);
        let mut stamps = canvas.stamps();
        for level in [true, false] {
            for &(wall, tint) in walls.iter().filter(|it| is_level(it.0) == level) {
                let risen = self.risen(wall);
                let sunk = vec2(
                    0.0,
                    if still {
                        0.0
                    } else {
                        (1.0 - risen) * canvas.side * 0.15
                    },
                );
                let (name, place) =
                    Mark::Hidden.placed(canvas.ends(wall).map(|end| end + sunk), canvas.unit());
                stamps.put(name, place.tinted(tint).faded(risen));
            }
        }
    }

    /// Thousands of bright walls would drown everything else, so these are dim.
    fn lines(&self, walls: &[(Edge, Color32)]) {
        let (canvas, colours) = (self.canvas, palette());
        let colour = colours.wall.lerp_to_gamma(colours.floor, 0.3);
        let mut mesh = Mesh::default();
        for &(wall, tint) in walls {
            let [from, to] = canvas.ends(wall);
            let line = Rect::from_min_max(from, to).expand((canvas.side * 0.06).max(0.8));
            mesh.add_colored_rect(line, (colour * tint).gamma_multiply(self.risen(wall)));
        }
        canvas.painter.add(mesh);
    }
}
