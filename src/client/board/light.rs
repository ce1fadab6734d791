//! The light on the stone. It comes only from what the scene shows: pawns, gates, struck walls and
//! waking runes.

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use table::player::scene::board::{BoardScene, Mark, Occasion};

use super::pawns::Stance;
use super::{Canvas, motion};
use crate::client::art::{PawnArt, ease};
use crate::client::theme::palette;

const CANDLE: Color32 = Color32::from_rgb(0xff, 0xb4, 0x68);
const GATE: Color32 = Color32::from_rgb(0xff, 0xc0, 0x50);
const HAZE: Color32 = Color32::from_rgb(0x8a, 0x5a, 0x34);
/// What the floor's colour is multiplied by where no light falls: the dark is cold.
const AMBIENT: [f32; 3] = [1.12, 1.14, 1.4];

/// Samples on a lattice over the cells that show.
pub struct Light {
    /// Where the first sample lies.
    origin: Pos2,
    /// From one sample to the next.
    step: Vec2,
    columns: usize,
    rows: usize,
    /// The share of red, green and blue that is missing.
    darkness: Vec<[f32; 3]>,
}

impl Light {
    pub fn new(canvas: &Canvas, scene: &BoardScene, stances: &[Stance]) -> Self {
        let mut light = Self::ambient(canvas, scene);
        // A proof is shown with the lights low.
        let level = if scene.proof.is_some() { 0.4 } else { 1.0 };
        let mut shine = |at, cells: f32, colour, strength: f32| {
            light.shine(at, cells * canvas.side, colour, strength * level);
        };
        for (pawn, stance) in scene.pawns.iter().zip(stances).filter(|it| !it.0.resigned) {
            // Those who stand together share one light.
            let share_within = |cells: f32| {
                let near = |it: &&Stance| it.centre.distance(stance.centre) < cells * canvas.side;
                1.0 / stances.iter().filter(near).count().max(1) as f32
            };
            let share = share_within(1.0);
            shine(stance.centre, 4.6, HAZE, 0.5 * share_within(3.5).powf(0.7));
            shine(stance.centre, 2.3, CANDLE, 0.55 * share);
            shine(stance.centre, 1.6, pawn.look.colour(), 0.42 * share);
            if let (true, Occasion::End { progress }) = (pawn.won, scene.occasion) {
                shine(stance.centre, 3.5, GATE, 0.8 * share * ease(progress));
            }
        }
        let share = 1.0 / (scene.exits.len() as f32).sqrt();
        for &exit in scene.exits.iter().filter(|&&exit| canvas.shows(exit)) {
            shine(canvas.centre(exit), 3.7, GATE, share);
        }
        if canvas.detailed() {
            let slams = motion::slams(scene);
            for struck in scene.marks.iter().filter(|it| it.mark == Mark::Wall) {
                let slam = slams.iter().find(|slam| slam.0 == struck.edge);
                let strength = 0.4 * slam.map_or(1.0, |slam| slam.1);
                shine(canvas.middle(struck.edge), 1.2, palette().wall, strength);
            }
            for rune in scene.runes.iter().filter(|rune| rune.walls.is_some()) {
                let flare = rune.flare.map_or(0.0, |age| 1.0 - age);
                shine(canvas.centre(rune.cell), 1.5, HAZE, 0.13 + 0.7 * flare);
            }
        }
        light
    }

    fn ambient(canvas: &Canvas, scene: &BoardScene) -> Self {
        let step = canvas.pitch / Self::samples_per_cell(canvas) as f32;
        let origin = canvas.point(canvas.place(canvas.window.min).floor());
        let count = ((canvas.window.max - origin) / step).ceil() + Vec2::splat(2.0);
        let (columns, rows) = (count.x as usize, count.y as usize);
        // A maze in plain sight is lit all over.
        let daylight = match scene.occasion {
            Occasion::Race => 0.0,
            Occasion::End { progress } => 0.14 * ease(progress),
            Occasion::Maze | Occasion::Review { .. } => 0.14,
        };
        let dark = [0, 1, 2].map(|channel| {
            let [floor, candle] =
                [palette().floor, CANDLE].map(|it| f32::from(it[channel]) / 255.0);
            (1.0 - floor * AMBIENT[channel]).max(0.0) * (1.0 - candle * daylight)
        });
        let darkness = vec![dark; columns * rows];
        Self {
            origin,
            step,
            columns,
            rows,
            darkness,
        }
    }

    /// Along each of its sides.
    pub fn samples_per_cell(canvas: &Canvas) -> u32 {
        if canvas.side >= 40.0 { 2 } else { 1 }
    }

    /// Adds a pool of light, as a second projector adds to a screen.
    fn shine(&mut self, at: Pos2, reach: f32, colour: Color32, strength: f32) {
        let pool = Rect::from_center_size(at, Vec2::splat(2.0 * reach));
        let [first, last] = [pool.min, pool.max].map(|it| ((it - self.origin) / self.step).ceil());
        for row in first.y as usize..(last.y as usize).min(self.rows) {
            for column in first.x as usize..(last.x as usize).min(self.columns) {
                let sample = self.origin + vec2(column as f32, row as f32) * self.step;
                let out = (sample.distance(at) / reach).min(1.0);
                let lit = strength * (1.0 - out) * (1.0 - out * out) / 255.0;
                let dark = &mut self.darkness[row * self.columns + column];
                for (channel, dark) in dark.iter_mut().enumerate() {
                    *dark *= 1.0 - lit * f32::from(colour[channel]);
                }
            }
        }
    }

    /// The nearest sample, times `gain`.
    pub fn at(&self, point: Pos2, gain: f32) -> Color32 {
        let place = (point - self.origin) / self.step + Vec2::splat(0.5);
        let column = (place.x as usize).min(self.columns - 1);
        let row = (place.y as usize).min(self.rows - 1);
        let dark = self.darkness[row * self.columns + column];
        let [red, green, blue] = dark.map(|dark| ((1.0 - dark) * gain * 255.0) as u8);
        Color32::from_rgb(red, green, blue)
    }
}
