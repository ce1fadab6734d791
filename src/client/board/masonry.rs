//! Walls as they look once they can be seen.

use egui::{Color32, Mesh, Rect, vec2};
use rules::{Edge, EdgeKind, EdgeMap};

use super::Canvas;
use crate::client::art;
use crate::client::theme::palette;

impl Canvas {
    /// Every wall and door, in plain sight.
    pub fn masonry(&self, edges: &EdgeMap<EdgeKind>) {
        let of_kind = |kind| {
            self.edges_in_sight()
                .filter(move |&edge| edges[edge] == kind)
        };
        self.raised_walls(of_kind(EdgeKind::Wall).map(|wall| (wall, 1.0)));
        for (kind, locked) in [(EdgeKind::Door, false), (EdgeKind::LockedDoor, true)] {
            for door in of_kind(kind) {
                art::door(&self.painter, self.ends(door), locked);
            }
        }
    }

    /// Solid walls, each risen from the floor by its share from 0 to 1.
    pub fn raised_walls(&self, walls: impl Iterator<Item = (Edge, f32)>) {
        let colours = palette();
        let half = (self.side * 0.045).max(0.8);
        // Thousands of bright walls would drown everything else.
        let lit = colours
            .wall
            .lerp_to_gamma(colours.floor, if self.side < 20.0 { 0.5 } else { 0.0 });
        let (mut faces, mut tops) = (Mesh::default(), Mesh::default());
        for (wall, risen) in walls.filter(|&(_, risen)| risen > 0.0) {
            let [one, other] = self.ends(wall);
            let overhang = (other - one).normalized() * self.side * 0.03;
            let foot = Rect::from_two_pos(one - overhang, other + overhang).expand(half);
            let top = foot.translate(vec2(0.0, -self.side * 0.1 * risen));
            let shaded = lit.lerp_to_gamma(Color32::BLACK, 0.58);
            faces.add_colored_rect(foot.union(top), shaded.gamma_multiply(risen));
            tops.add_colored_rect(top, lit.gamma_multiply(risen));
        }
        self.painter.add(faces);
        self.painter.add(tops);
    }
}
