//! Plays a generation back, stage by stage.

use egui::{Rect, Ui};
use rules::{BuildStage, BuildStep, Size, Sketch};
use table::player::scene::board::{BoardScene, Floor};
use table::say;

use crate::client::board::{self, Camera};

/// A stage takes this long for each step, but no less than the shortest time nor more than the
/// longest, so that small mazes can be followed and large ones finish.
const STEP_SECONDS: f64 = 0.035;
const STAGE_SECONDS: (f64, f64) = (0.9, 7.0);
/// Caves may be drawn twenty times over, and are then hurried.
const MAX_SECONDS: f64 = 25.0;
const LAST_LOOK: f64 = 1.0;

pub struct BuildPlayback {
    sketch: Sketch,
    /// Each step still to come with its moment, the last first.
    pending: Vec<(f64, BuildStep)>,
    ends: f64,
    camera: Camera,
}

impl BuildPlayback {
    pub fn new(size: Size, steps: &[BuildStep], now: f64) -> Self {
        let (mut pending, mut elapsed) = (Vec::new(), 0.0);
        for stage in steps.chunk_by(|_, next| !matches!(next, BuildStep::Begin(_))) {
            let count = stage.len() as f64;
            let each = (count * STEP_SECONDS).clamp(STAGE_SECONDS.0, STAGE_SECONDS.1) / count;
            for &step in stage {
                pending.push((elapsed, step));
                elapsed += each;
            }
        }
        let hurry = (MAX_SECONDS / elapsed).min(1.0);
        let timed = |(after, step): (f64, BuildStep)| (now + after * hurry, step);
        Self {
            sketch: Sketch::new(size),
            pending: pending.into_iter().rev().map(timed).collect(),
            ends: now + elapsed * hurry + LAST_LOOK,
            camera: Camera::default(),
        }
    }

    pub fn is_done(&self, now: f64) -> bool {
        now > self.ends
    }

    /// Gives the caption of the stage under way.
    pub fn show(&mut self, ui: &Ui, area: Rect) -> &'static str {
        let now = ui.input(|input| input.time);
        while let Some((_, step)) = self.pending.pop_if(|(moment, _)| *moment <= now) {
            self.sketch.apply(step);
        }
        ui.ctx().request_repaint();

        let scene = scene(&self.sketch);
        board::paint(&mut self.camera.view(ui, area, scene.size).0, &scene);
        self.sketch.stage.map_or("", caption)
    }
}

fn caption(stage: BuildStage) -> &'static str {
    match stage {
        BuildStage::Strew => say!("workshop-stage-strew"),
        BuildStage::Connect => say!("workshop-stage-connect"),
        BuildStage::Corners => say!("workshop-stage-corners"),
        BuildStage::Carve => say!("workshop-stage-carve"),
        BuildStage::Noise => say!("workshop-stage-noise"),
        BuildStage::Blur => say!("workshop-stage-blur"),
        BuildStage::Rock => say!("workshop-stage-rock"),
        BuildStage::Flood => say!("workshop-stage-flood"),
        BuildStage::Enclose => say!("workshop-stage-enclose"),
        BuildStage::Ends => say!("workshop-stage-ends"),
        BuildStage::Doors => say!("workshop-stage-doors"),
        _ => "",
    }
}

fn scene(sketch: &Sketch) -> BoardScene {
    let floor = |(cell, &ground)| (cell, Floor::Generated(ground));
    BoardScene {
        start: sketch.start,
        exits: sketch.exit.into_iter().collect(),
        key: sketch.key,
        floor: sketch.ground.iter().map(floor).collect(),
        ..BoardScene::of_edges(&sketch.edges)
    }
}

#[cfg(test)]
mod tests {
    use rules::{Doors, Recipe, Seed, Style};

    use super::*;
    use crate::client::harness::Harness;

    #[test]
    fn every_style_is_drawn_at_every_stage_and_ends_as_its_maze() {
        for style in [Style::Scatter, Style::Corridors, Style::Caves] {
            let mut recipe = Recipe::default();
            (recipe.style, recipe.doors) = (style, Doors::clamped(2));
            let (made, steps) = ai::record_maze(&recipe, &Seed::from("built"));
            let (mut playback, mut harness) = (
                BuildPlayback::new(recipe.size, &steps, 0.0),
                Harness::default(),
            );
            while !playback.is_done(harness.now) {
                harness.paint(Vec::new(), |ui| {
                    assert_ne!(playback.show(ui, ui.max_rect()), "")
                });
            }
            assert_eq!(playback.sketch.edges, *made.maze.edges());
        }
    }
}
