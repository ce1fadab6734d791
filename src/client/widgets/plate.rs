//! The stone, brass and parchment that controls are made of.

use egui::{Color32, Mesh, Painter, Pos2, Rangef, Rect, Shape, Stroke, pos2, vec2};

use crate::client::theme::palette;

/// A slab with its corners cut off, shaded from its top to its foot.
#[derive(Clone, Copy)]
pub struct Plate {
    pub cut: f32,
    pub shades: [Color32; 2],
    pub rim: Stroke,
}

impl Plate {
    /// What cards, dialogs and trays stand on.
    pub fn card() -> Self {
        let colours = palette();
        let top = colours.panel.lerp_to_gamma(colours.stone, 0.8);
        let rim = colours.brass.lerp_to_gamma(colours.line, 0.35);
        Self {
            cut: 10.0,
            shades: [top, colours.panel],
            rim: Stroke::new(1.2, rim),
        }
    }

    /// A dark hollow that something is set in.
    pub fn socket() -> Self {
        Self {
            rim: Stroke::new(1.0, palette().line),
            ..Self::flat(4.0, palette().mortar.lerp_to_gamma(palette().night, 0.8))
        }
    }

    pub fn flat(cut: f32, colour: Color32) -> Self {
        Self {
            cut,
            shades: [colour; 2],
            rim: Stroke::new(1.0, colour),
        }
    }

    pub fn rimmed(self, width: f32, colour: Color32) -> Self {
        Self {
            rim: Stroke::new(width, colour),
            ..self
        }
    }

    pub fn paint(self, painter: &Painter, rect: Rect) {
        painter.add(self.shape(rect));
    }

    pub fn shape(self, rect: Rect) -> Shape {
        let outline = chamfered(rect, self.cut);
        shaded(outline, rect.center(), self.shades, self.rim)
    }
}

/// A rectangle's outline, with `cut` taken off each corner.
pub fn chamfered(rect: Rect, cut: f32) -> Vec<Pos2> {
    let inner = rect.shrink(cut.min(rect.size().min_elem() / 2.0));
    vec![
        pos2(inner.left(), rect.top()),
        pos2(inner.right(), rect.top()),
        pos2(rect.right(), inner.top()),
        pos2(rect.right(), inner.bottom()),
        pos2(inner.right(), rect.bottom()),
        pos2(inner.left(), rect.bottom()),
        pos2(rect.left(), inner.bottom()),
        pos2(rect.left(), inner.top()),
    ]
}

/// Fills an outline, all of which can be seen from `hub`. The rim hides the mesh's hard edge.
fn shaded(outline: Vec<Pos2>, hub: Pos2, [top, foot]: [Color32; 2], rim: Stroke) -> Shape {
    let heights = Rect::from_points(&outline).y_range();
    let mut mesh = Mesh::default();
    for &point in outline.iter().chain([&hub]) {
        let depth = (point.y - heights.min) / heights.span().max(1.0);
        mesh.colored_vertex(point, top.lerp_to_gamma(foot, depth));
    }
    let corners = outline.len() as u32;
    for corner in 0..corners {
        mesh.add_triangle(corners, corner, (corner + 1) % corners);
    }
    Shape::Vec(vec![mesh.into(), Shape::closed_line(outline, rim)])
}

/// A dividing line with a diamond at its middle.
pub fn ornament(painter: &Painter, across: Rangef, y: f32) {
    let (brass, middle) = (palette().brass, across.center());
    let stroke = Stroke::new(1.0, brass.gamma_multiply(0.75));
    painter.hline(across.min..=middle - 10.0, y, stroke);
    painter.hline(middle + 10.0..=across.max, y, stroke);
    diamond(painter, pos2(middle, y), 5.0, brass.gamma_multiply(1.25));
}

pub fn diamond(painter: &Painter, centre: Pos2, reach: f32, colour: Color32) {
    let points = [(-1.0, 0.0), (0.0, -0.8), (1.0, 0.0), (0.0, 0.8)];
    let points = points.map(|(x, y)| centre + vec2(x, y) * reach);
    painter.add(Shape::convex_polygon(points.into(), colour, Stroke::NONE));
}

/// A scrap to write on in the palette's `ink`. With a `speaker` to its left, it points at them.
pub fn parchment(painter: &Painter, rect: Rect, speaker: Option<Pos2>) {
    let colours = palette();
    let at = |x, y, nudge: (f32, f32)| rect.lerp_inside(vec2(x, y)) + vec2(nudge.0, nudge.1);
    let mut outline = vec![
        at(0.0, 0.0, (3.0, 0.0)),
        at(0.6, 0.0, (0.0, 1.5)),
        at(1.0, 0.0, (-3.0, -1.0)),
        at(1.0, 0.5, (0.0, 0.0)),
        at(1.0, 1.0, (-2.0, 0.0)),
        at(0.4, 1.0, (0.0, -1.5)),
        at(0.0, 1.0, (2.0, 1.0)),
    ];
    let hub = at(0.0, 0.5, (12.0, 0.0));
    if let Some(speaker) = speaker {
        let tip = pos2(speaker.x, speaker.y.clamp(hub.y - 7.0, hub.y + 7.0));
        outline.extend([at(0.0, 0.5, (0.0, 8.0)), tip, at(0.0, 0.5, (0.0, -8.0))]);
    }
    Plate::flat(6.0, Color32::from_black_alpha(110)).paint(painter, rect.translate(vec2(0.0, 4.0)));
    let rim = Stroke::new(1.4, colours.brass.lerp_to_gamma(colours.ink, 0.6));
    painter.add(shaded(outline, hub, colours.parchment, rim));
}
