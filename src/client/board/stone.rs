//! The floor: a slab for each cell, in the stone of the maze's style, and rock.

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Pos2, Rect, Vec2, pos2, vec2};
use rules::{Cell, CellMap, Ground, Style};
use table::player::scene::board::{BoardScene, Floor, Mark};

use super::Canvas;
use super::light::Light;
use crate::client::theme::palette;
use crate::client::{art, preferences};

/// A sheet of slabs has this many along each side.
const SHEET: u32 = 3;
/// A slab is set this far down, as a share of its height, which centres its upper face.
const SUNK: f32 = 3.0 / 78.0;
const ROCK: Color32 = Color32::from_rgb(4, 3, 5);

/// The cells that the scene shows walled in on every side, or that a generator has made solid.
pub fn rock(scene: &BoardScene) -> CellMap<bool> {
    let mut walls = CellMap::new(scene.size, 0);
    let solid = [Mark::Wall, Mark::Hidden, Mark::Deduced];
    let marked = scene.marks.iter().filter(|it| solid.contains(&it.mark));
    let marked = marked.map(|it| &it.edge).filter(|_| scene.walls.is_empty());
    for cell in scene
        .walls
        .iter()
        .chain(marked)
        .flat_map(|edge| edge.cells())
    {
        walls[cell] += 1;
    }
    let mut rock = CellMap::new(scene.size, false);
    for (cell, &walls) in walls.iter().filter(|(_, walls)| **walls >= 2) {
        rock[cell] = walls == scene.size.crossings(cell).count();
    }
    for &(cell, floor) in &scene.floor {
        if let Floor::Generated(ground) = floor {
            rock[cell] = ground == Ground::Rock;
        }
    }
    rock
}

pub fn slabs(canvas: &Canvas, scene: &BoardScene, rock: &CellMap<bool>, light: &Light) {
    let painter = canvas.painter.with_clip_rect(canvas.window);
    let shown = || scene.size.cells().filter(|&cell| canvas.shows(cell));
    let mut flat = Mesh::default();
    if preferences::in_force(|settings| settings.colours.high_contrast) {
        let floor = palette().floor;
        flat.add_colored_rect(canvas.window, palette().mortar);
        shown().for_each(|cell| flat.add_colored_rect(canvas.tile(cell), floor));
    } else {
        let mut stamps = art::Stamps::new(&painter, canvas.unit());
        let (_, mesh) = stamps.mesh(sheet(scene.style).into());
        let mut worn = CellMap::new(scene.size, 1.0);
        scene.visited.iter().for_each(|&cell| worn[cell] = 1.12);
        for cell in shown().filter(|&cell| !rock[cell]) {
            slab(mesh, canvas, cell, light, worn[cell]);
        }
    }
    for cell in shown().filter(|&cell| rock[cell]) {
        flat.add_colored_rect(bed(canvas, cell), ROCK);
    }
    for &(cell, floor) in &scene.floor {
        if canvas.shows(cell) && !rock[cell] {
            flat.add_colored_rect(canvas.tile(cell), wash(floor));
        }
    }
    painter.add(flat);
}

fn sheet(style: Option<Style>) -> &'static str {
    match style {
        Some(Style::Corridors) => "slabs-corridors",
        Some(Style::Caves) => "slabs-caves",
        _ => "slabs-scatter",
    }
}

/// All that a cell's slab covers, with its front face and its mortar.
fn bed(canvas: &Canvas, cell: Cell) -> Rect {
    let mut bed = Rect::from_center_size(canvas.centre(cell), canvas.pitch);
    bed.max.y += SUNK * canvas.side;
    bed.min.y += if cell.y == 0 { 0.0 } else { SUNK * canvas.side };
    bed
}

fn slab(mesh: &mut Mesh, canvas: &Canvas, cell: Cell, light: &Light, wear: f32) {
    let grain = u32::from(cell.y) * 64 + u32::from(cell.x);
    let which = (art::noise(grain) * 900.0) as u32 % (SHEET * SHEET);
    let corner = pos2((which % SHEET) as f32, (which / SHEET) as f32) / SHEET as f32;
    let picture = Rect::from_min_size(corner, Vec2::splat(1.0 / SHEET as f32));
    let gain = wear * (0.86 + 0.2 * art::noise(grain + 5000));
    let parts = Light::samples_per_cell(canvas);
    lit(mesh, bed(canvas, cell), picture, parts, |point| {
        light.at(point, gain)
    });
}

/// Adds a `picture` of the mesh's texture, cut into `parts` each way so that light can vary on it.
pub fn lit(
    mesh: &mut Mesh,
    rect: Rect,
    picture: Rect,
    parts: u32,
    light: impl Fn(Pos2) -> Color32,
) {
    for row in 0..=parts {
        for column in 0..=parts {
            let share = vec2(column as f32, row as f32) / parts as f32;
            let (pos, uv) = (rect.lerp_inside(share), picture.lerp_inside(share));
            let (here, color) = (mesh.vertices.len() as u32, light(pos));
            mesh.vertices.push(Vertex { pos, uv, color });
            if row > 0 && column > 0 {
                let above = here - parts - 1;
                mesh.indices
                    .extend([here, above, above - 1, here, above - 1, here - 1]);
            }
        }
    }
}

fn wash(floor: Floor) -> Color32 {
    let colours = palette();
    match floor {
        Floor::InSwapRange => colours.smoke.gamma_multiply(0.16),
        Floor::InReach => colours.mortals[0].gamma_multiply(0.2),
        Floor::Sanctuary => colours.gold.gamma_multiply(0.2),
        Floor::Unreachable => Color32::from_black_alpha(150),
        Floor::Generated(ground) => match ground {
            Ground::Bare | Ground::Rock => Color32::TRANSPARENT,
            Ground::Height(height) => colours.bone.gamma_multiply(0.7 * height * height),
            Ground::Reached => colours.mortals[0].gamma_multiply(0.4),
            Ground::Left => colours.bone.gamma_multiply(0.08),
        },
    }
}
