//! Paints the drawings of `assets/art`, from textures made at the size that the screen needs.

use std::collections::HashMap;

use egui::emath::Rot2;
use egui::epaint::Vertex;
use egui::{
    Color32, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureId, TextureOptions,
    Vec2, pos2,
};

use super::drawing::Drawing;

/// Texels to a pixel, at least, so that a drawing stays sharp between pixels and when turned.
const OVERSAMPLING: f32 = 1.25;
/// Every graphics driver takes a texture of this side.
const LARGEST: f32 = 2048.0;
/// A texture that was not used for this many frames makes way for the next new one.
const KEPT_FRAMES: u64 = 300;

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// Paints `assets/art/NAME.svg` as large as fits in the middle of `rect`.
pub fn sprite(painter: &Painter, name: &'static str, rect: Rect) {
    let view = Drawing::named(name).view;
    let scale = (rect.size() / view.size()).min_elem();
    Stamps::new(painter, scale).put(name, rect.center() - view.center().to_vec2() * scale);
}

/// A drawing's name, and the digit that it shows if it has a place for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite(pub &'static str, pub Option<u8>);

impl From<&'static str> for Sprite {
    fn from(name: &'static str) -> Self {
        Self(name, None)
    }
}

/// Where a drawing's origin goes, and what is done to it there.
#[derive(Clone, Copy)]
pub struct Pose {
    at: Pos2,
    turn: Rot2,
    stretch: Vec2,
    tint: Color32,
}

impl From<Pos2> for Pose {
    fn from(at: Pos2) -> Self {
        Self {
            at,
            turn: Rot2::IDENTITY,
            stretch: Vec2::splat(1.0),
            tint: Color32::WHITE,
        }
    }
}

impl Pose {
    /// Turns its right-hand side this way.
    pub fn facing(self, way: Vec2) -> Self {
        let turn = Rot2::from_angle(way.angle());
        Self { turn, ..self }
    }

    /// Along its own axes, on top of any earlier stretch.
    pub fn stretched(self, stretch: Vec2) -> Self {
        let stretch = self.stretch * stretch;
        Self { stretch, ..self }
    }

    /// Multiplies its colours.
    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.tinted(self.tint.gamma_multiply(opacity))
    }
}

/// Any number of drawings at one scale, painted when it is dropped. The copies of a drawing make
/// one mesh, and the drawing that was put first lies lowest.
pub struct Stamps<'a> {
    painter: &'a Painter,
    /// Points to a unit of the drawings.
    scale: f32,
    meshes: Vec<(Sprite, Rect, Mesh)>,
}

impl<'a> Stamps<'a> {
    pub fn new(painter: &'a Painter, scale: f32) -> Self {
        Self {
            painter,
            scale,
            meshes: Vec::new(),
        }
    }

    pub fn put(&mut self, sprite: impl Into<Sprite>, place: impl Into<Pose>) {
        let (place, scale) = (place.into(), self.scale);
        let (view, mesh) = self.mesh(sprite.into());
        let first = mesh.vertices.len() as u32;
        for uv in [WHOLE.min, WHOLE.right_top(), WHOLE.max, WHOLE.left_bottom()] {
            let out = view.lerp_inside(uv.to_vec2()).to_vec2() * place.stretch * scale;
            let (pos, color) = (place.at + place.turn * out, place.tint);
            mesh.vertices.push(Vertex { pos, uv, color });
        }
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|n| first + n));
    }

    /// A drawing's bounds in its own units, and the mesh that has it for a texture.
    pub fn mesh(&mut self, sprite: Sprite) -> (Rect, &mut Mesh) {
        let found = self.meshes.iter().position(|entry| entry.0 == sprite);
        let index = found.unwrap_or_else(|| {
            let drawing = Drawing::named(sprite.0);
            let texture = texture(self.painter.ctx(), sprite, drawing, self.scale);
            let mesh = Mesh::with_texture(texture);
            self.meshes.push((sprite, drawing.view, mesh));
            self.meshes.len() - 1
        });
        let (_, view, mesh) = &mut self.meshes[index];
        (*view, mesh)
    }
}

impl Drop for Stamps<'_> {
    fn drop(&mut self) {
        for (_, _, mesh) in self.meshes.drain(..) {
            self.painter.add(mesh);
        }
    }
}

/// By drawing, size and dye, each with the frame of its last use.
type Textures = HashMap<(Sprite, u32, Option<Color32>), (TextureHandle, u64)>;

fn texture(ctx: &Context, sprite: Sprite, drawing: &Drawing, scale: f32) -> TextureId {
    let wanted = drawing.view.size().max_elem() * scale * ctx.pixels_per_point() * OVERSAMPLING;
    // Sizes go up by the root of two, so that a zoom or an animation makes few textures.
    let stepped = ((wanted.max(4.0).log2() * 2.0).ceil() / 2.0).exp2();
    let (longer, dye) = (stepped.min(LARGEST) as u32, drawing.dye());
    let (key, now) = ((sprite, longer, dye), ctx.cumulative_pass_nr());
    let kept = with_textures(ctx, |textures| {
        let (texture, used) = textures.get_mut(&key)?;
        *used = now;
        Some(texture.id())
    });
    kept.unwrap_or_else(|| {
        let pixels = drawing.rasterise(longer, dye, sprite.1);
        let texture = ctx.load_texture(format!("{key:?}"), pixels, TextureOptions::LINEAR);
        with_textures(ctx, |textures| {
            textures.retain(|_, (_, used)| now <= *used + KEPT_FRAMES);
            textures.entry(key).or_insert((texture, now)).0.id()
        })
    })
}

fn with_textures<T>(ctx: &Context, work: impl FnOnce(&mut Textures) -> T) -> T {
    ctx.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}
