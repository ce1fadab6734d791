//! Joins a player's side to the window: it hands the painters a scene, and passes back commands,
//! settings and hints.

use egui::{Rect, Ui};
use table::player::scene::{KeyNames, Scene};
use table::player::{
    CameraMove, Command, Effect, Hint, Leave, Motion, Play, Predicted, TableStatus, Tips,
};

use super::view::{self, Out, Widgets};
use crate::client::board::Camera;
use crate::client::job::Job;
use crate::client::{keys, preferences, sound};
use crate::store::settings::Shortcut;

#[derive(Default)]
pub struct GameView {
    pub widgets: Widgets,
    hint: Job<Option<Hint>>,
    prediction: Job<Predicted>,
    appraisal: Job<Vec<String>>,
}

impl GameView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        play: &mut Play,
        status: &mut TableStatus,
        tips: &mut Tips,
    ) -> Option<Leave> {
        if !ui.input(keys::peeking) {
            play.command(Command::ReleasePeek, status, ui.input(|input| input.time));
        }
        if let Some(hint) = self.hint.take(ui.ctx()).flatten() {
            play.receive_hint(hint);
        }
        play.tick(ui.input(|input| input.time));
        play.choose_tip(tips);
        self.predict(ui, play);
        self.appraise(ui, play);
        let scene = self.scene(ui, play, status);
        let out = view::show(ui, &scene, &mut self.widgets);
        self.carry_out(ui, out, play, status)
    }

    fn predict(&mut self, ui: &Ui, play: &mut Play) {
        if !self.prediction.is_running()
            && let Some(request) = play.take_prediction_request()
        {
            self.prediction = Job::start(move || request.answer());
        }
        if let Some(answer) = self.prediction.take(ui.ctx()) {
            play.receive_prediction(answer);
        }
    }

    fn appraise(&mut self, ui: &Ui, play: &mut Play) {
        if let Some(request) = play.take_appraisal_request() {
            self.appraisal = Job::start(move || request.answer());
        }
        if let Some(sentences) = self.appraisal.take(ui.ctx()) {
            play.receive_appraisal(sentences);
        }
    }

    /// Shows a finished game under another title, and gives the empty panel.
    pub fn unveil(&mut self, ui: &mut Ui, play: &mut Play, title: &str) -> Option<Rect> {
        play.finale.as_ref()?;
        let status = &mut TableStatus::default();
        let mut scene = self.scene(ui, play, status);
        (scene.title, scene.caption.text) = (title.into(), String::new());
        let (out, panel) = view::show_bare(ui, &scene, &mut self.widgets.camera);
        self.carry_out(ui, out, play, status);
        Some(panel)
    }

    fn scene(&mut self, ui: &Ui, play: &mut Play, status: &TableStatus) -> Scene {
        self.sync(play);
        let scene = Scene::new(play, status, &key_names(), ui.input(|input| input.time));
        if scene.moving {
            ui.ctx().request_repaint();
        }
        scene
    }

    fn carry_out(
        &mut self,
        ui: &Ui,
        out: Out,
        play: &mut Play,
        status: &mut TableStatus,
    ) -> Option<Leave> {
        let (now, studied) = (ui.input(|input| input.time), play.studied());
        play.command(Command::Point(out.pointed), status, now);
        if !out.commands.is_empty() || play.studied() != studied {
            ui.ctx().request_repaint();
        }
        let mut commands = out.commands.into_iter();
        let leave = commands.find_map(|command| play.command(command, status, now));
        if let Some(request) = play.take_hint_request().filter(|_| !self.hint.is_running()) {
            self.hint = Job::start(move || request.answer());
        }
        self.sync(play);
        leave
    }

    /// Gives the play the motion settings, and carries out its sounds and camera moves.
    pub fn sync(&mut self, play: &mut Play) {
        play.set_motion(motion());
        play.voiced = preferences::in_force(|settings| settings.sound.voices);
        let camera = &mut self.widgets.camera;
        for effect in play.take_effects() {
            match effect {
                Effect::Sound(cue) => sound::cue(cue),
                Effect::Camera(CameraMove::Reset(cell)) => *camera = Camera::on(cell),
                Effect::Camera(CameraMove::WholeBoard) => *camera = Camera::default(),
                Effect::Camera(CameraMove::CentreOn(cell)) => camera.centre_on(cell),
                Effect::Camera(CameraMove::KeepInSight(cell)) => camera.keep_in_sight(cell),
                Effect::Camera(CameraMove::ZoomIn) => camera.zoom(Camera::ZOOM_STEP),
                Effect::Camera(CameraMove::ZoomOut) => camera.zoom(1.0 / Camera::ZOOM_STEP),
            }
        }
    }
}

pub fn key_names() -> KeyNames {
    KeyNames {
        swap: keys::name(Shortcut::Swap),
        mark: keys::name(Shortcut::Mark),
        peek: keys::name(Shortcut::Peek),
        hint: keys::name(Shortcut::Hint),
        undo_mark: keys::name(Shortcut::UndoMark),
        assist: keys::name(Shortcut::Assist),
    }
}

pub fn motion() -> Motion {
    let motion = preferences::motion();
    Motion {
        speed: motion.speed.share(),
        reduced: motion.reduced,
    }
}
