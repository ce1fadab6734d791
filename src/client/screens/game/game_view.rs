//! Joins a client to the window: it hands the painters a scene, and passes back commands, settings
//! and the answers to slow work.

use egui::Ui;
use table::player::scene::Scene;
use table::player::{Answer, CameraMove, Client, Command, Effect, Leave, Motion, Play, Tips};

use super::view::{self, Out, Widgets};
use crate::client::board::Camera;
use crate::client::job::Job;
use crate::client::{keys, preferences, sound};

#[derive(Default)]
pub struct GameView {
    pub widgets: Widgets,
    thinking: Job<Answer>,
}

impl GameView {
    pub fn show(&mut self, ui: &mut Ui, client: &mut Client, tips: &mut Tips) -> Option<Leave> {
        let now = ui.input(|input| input.time);
        if !ui.input(keys::peeking) {
            client.command(Command::ReleasePeek, now);
        }
        client.tick(now);
        client.choose_tip(tips);
        self.think(ui, client);
        let scene = self.scene(ui, client)?;
        let out = view::show(ui, &scene, &mut self.widgets);
        self.carry_out(ui, out, client)
    }

    fn think(&mut self, ui: &Ui, client: &mut Client) {
        if let Some(task) = client.take_task() {
            self.thinking = Job::start(move || task.answer());
        }
        if let Some(answer) = self.thinking.take(ui.ctx()) {
            client.receive(answer);
        }
    }

    fn scene(&mut self, ui: &Ui, client: &mut Client) -> Option<Scene> {
        self.sync(client);
        let scene = client.scene(&keys::names(), ui.input(|input| input.time))?;
        if scene.moving {
            ui.ctx().request_repaint();
        }
        Some(scene)
    }

    fn carry_out(&mut self, ui: &Ui, out: Out, client: &mut Client) -> Option<Leave> {
        let studied = |client: &Client| client.play.as_ref().and_then(Play::studied);
        let (now, before) = (ui.input(|input| input.time), studied(client));
        client.command(Command::Point(out.pointed), now);
        if !out.commands.is_empty() || studied(client) != before {
            ui.ctx().request_repaint();
        }
        let mut commands = out.commands.into_iter();
        let leave = commands.find_map(|command| client.command(command, now));
        self.sync(client);
        leave
    }

    /// Gives the game the motion settings, and carries out its sounds and camera moves.
    pub fn sync(&mut self, client: &mut Client) {
        if let Some(play) = &mut client.play {
            play.set_motion(motion());
            play.voiced = preferences::in_force(|settings| settings.sound.voices);
        }
        let camera = &mut self.widgets.camera;
        for effect in client.take_effects() {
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

pub fn motion() -> Motion {
    let motion = preferences::motion();
    Motion {
        speed: motion.speed.share(),
        reduced: motion.reduced,
    }
}
