//! The runes: a glyph while one sleeps, and a digit once it is awake. Whatever stands on a rune's
//! cell moves left, and the rune right.

use egui::{Color32, Pos2, Vec2, vec2};
use rules::{Cell, CellMap};
use table::player::scene::board::{BoardScene, Occasion, RuneScene};

use super::Canvas;
use crate::client::art::{self, Pose, Sprite, ease};
use crate::client::preferences;
use crate::client::theme::palette;

/// They mean nothing: a cell's place alone chooses among them.
const GLYPHS: [&str; 6] = [
    "glyph-hourglass",
    "glyph-spiral",
    "glyph-flame",
    "glyph-moon",
    "glyph-eye",
    "glyph-waves",
];
/// Where a displaced rune stands, from its cell's centre.
const ASIDE: Vec2 = vec2(29.0, -11.0);

/// How far a thing on this cell moves to leave its digit in sight.
pub fn shift(canvas: &Canvas, scene: &BoardScene, cell: Cell) -> Vec2 {
    let awake = |rune: &RuneScene| rune.cell == cell && rune.walls.is_some();
    match canvas.detailed() && scene.runes.iter().any(awake) {
        true => vec2(-12.0 * canvas.unit(), 0.0),
        false => Vec2::ZERO,
    }
}

pub struct Runes<'a> {
    canvas: &'a Canvas,
    scene: &'a BoardScene,
    rock: &'a CellMap<bool>,
    taken: CellMap<bool>,
    /// The cells that have the plan's ring for a socket.
    planned: &'a [Cell],
}

impl<'a> Runes<'a> {
    pub fn new(
        canvas: &'a Canvas,
        scene: &'a BoardScene,
        rock: &'a CellMap<bool>,
        stood_on: &[Cell],
        planned: &'a [Cell],
    ) -> Self {
        let mut taken = CellMap::new(scene.size, false);
        for &cell in stood_on.iter().chain(&scene.exits).chain(&scene.key) {
            taken[cell] = true;
        }
        Self {
            canvas,
            scene,
            rock,
            taken,
            planned,
        }
    }

    pub fn in_sockets(&self) {
        self.paint(false);
    }

    pub fn displaced(&self) {
        self.paint(true);
    }

    /// Where a cell's digit stands.
    pub fn centre(&self, cell: Cell) -> Pos2 {
        let offset = if self.taken[cell] { ASIDE } else { Vec2::ZERO };
        self.canvas.within(cell, offset)
    }

    fn paint(&self, aside: bool) {
        let canvas = self.canvas;
        let chosen = |rune: &&RuneScene| {
            self.taken[rune.cell] == aside && !self.rock[rune.cell] && canvas.shows(rune.cell)
        };
        let runes = || self.scene.runes.iter().filter(chosen);
        let at = |cell| self.centre(cell);
        let mut stamps = canvas.stamps();
        for rune in runes().filter(|rune| rune.contradicted) {
            let size = Vec2::splat(if aside { 0.75 } else { 1.0 });
            stamps.put("rune-clash", Pose::from(at(rune.cell)).stretched(size));
        }
        let (glyph_ink, still) = (glyph_ink(), preferences::motion().reduced);
        for rune in runes() {
            let place = Pose::from(at(rune.cell)).faded(self.attention(rune.cell));
            let waking = rune.flare.filter(|_| !still);
            let awake = waking.map_or(1.0, |age| ease(age * 3.0));
            if rune.walls.is_none() || awake < 1.0 {
                let size = Vec2::splat(if aside { 0.6 } else { 1.0 });
                let corner = canvas.within(rune.cell, vec2(33.0, -24.0));
                let glyph = if aside { Pose::from(corner) } else { place };
                let glyph = glyph.tinted(glyph_ink).stretched(size);
                stamps.put(self.glyph(rune.cell), glyph);
            }
            if rune.walls.is_some() {
                let (name, opacity) = self.digit(rune, aside);
                let swell = waking.map_or(1.0, |age| 1.0 + 0.5 * (1.0 - ease(age)));
                let place = place.stretched(Vec2::splat(swell)).faded(opacity * awake);
                stamps.put(Sprite(name, rune.walls), place);
            }
        }
        drop(stamps);
        for rune in runes().filter(|_| canvas.detailed()) {
            rune.flare.inspect(|&age| flare(canvas, at(rune.cell), age));
        }
    }

    /// The drawing for an awake rune, and its opacity.
    fn digit(&self, rune: &RuneScene, aside: bool) -> (&'static str, f32) {
        let over = matches!(self.scene.occasion, Occasion::End { .. });
        let settled = (rune.settled || over) && !rune.contradicted && !self.is_clue(rune.cell);
        let ringed = rune.contradicted || self.planned.contains(&rune.cell);
        match (self.canvas.detailed(), settled, aside) {
            (false, true, _) => ("rune-small", 0.45),
            (false, false, _) => ("rune-small", 1.0),
            (true, true, true) => ("rune-settled-aside", 1.0),
            (true, true, false) => ("rune-settled", 1.0),
            (true, false, true) => ("rune-aside", 1.0),
            (true, false, false) if ringed => ("rune-ringed", 1.0),
            (true, false, false) => ("rune-awake", 1.0),
        }
    }

    fn glyph(&self, cell: Cell) -> &'static str {
        let number = art::noise(9000 + u32::from(cell.y) * 64 + u32::from(cell.x)) * 600.0;
        match self.canvas.detailed() {
            true => GLYPHS[number as usize % GLYPHS.len()],
            false => "dot",
        }
    }

    fn is_clue(&self, cell: Cell) -> bool {
        self.scene
            .proof
            .as_ref()
            .is_some_and(|proof| proof.runes.contains(&cell))
    }

    /// While a proof shows, the runes that it does not read step back.
    fn attention(&self, cell: Cell) -> f32 {
        if self.scene.proof.is_none() || self.is_clue(cell) {
            1.0
        } else {
            0.45
        }
    }
}

fn glyph_ink() -> Color32 {
    match preferences::in_force(|settings| settings.colours.high_contrast) {
        true => palette().line,
        false => Color32::from_rgb(0xa8, 0x98, 0xb0).gamma_multiply(0.42),
    }
}

fn flare(canvas: &Canvas, centre: Pos2, age: f32) {
    let blaze = palette().gold.gamma_multiply(ease(age * 6.0) * (1.0 - age));
    let place = Pose::from(centre).stretched(Vec2::splat(1.2));
    canvas.stamps().put("glow", place.tinted(blaze));
    art::sparks(&canvas.painter, centre, canvas.side, age);
}
