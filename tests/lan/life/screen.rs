//! What one person is shown and can press, on a phone or in a window.

use table::phone::{Frame, Phone, Wish};
use table::player::scene::{Bar, KeyNames, Scene, Stage, TableScene};
use table::player::{Command, Control, Play, TableStatus};
use table::protocol::{Message, Request};

pub enum Screen {
    Phone(Box<Phone>),
    Window(Box<TableStatus>, Option<Box<Play>>),
}

impl Screen {
    pub fn window(hosting: bool) -> Self {
        Self::Window(TableStatus::new(hosting).into(), None)
    }

    pub fn hear(&mut self, message: Message, now: f64) -> Vec<Request> {
        let (status, play) = match self {
            Self::Phone(phone) => return phone.hear(message, now),
            Self::Window(status, play) => (status, play),
        };
        status.hear(&message, now);
        match (message, &mut *play) {
            (Message::Lobby(lobby), _) if lobby.in_lobby() => *play = None,
            (Message::Begin(start), _) => {
                *play = Some(Play::new(*start, Default::default(), now).into());
            }
            (message, Some(play)) => {
                play.receive(message, now);
                play.playback = None;
                play.tick(now);
            }
            (_, None) => {}
        }
        Vec::new()
    }

    pub fn press(&mut self, command: Command, now: f64) -> Vec<Request> {
        match self {
            Self::Phone(phone) => phone.wish(Wish::Command(command), now),
            Self::Window(status, Some(play)) => {
                play.command(command, status, now);
                [play.take_requests(), status.take_requests()].concat()
            }
            Self::Window(status, None) => {
                status.command(command);
                status.take_requests()
            }
        }
    }

    fn scenes(&self, now: f64) -> (Option<TableScene>, Option<Scene>) {
        match self {
            Self::Phone(phone) => match phone.frame(now) {
                Some(Frame::Lobby { table }) => (Some(*table), None),
                Some(Frame::Game(game)) => (Some(game.table), Some(game.scene)),
                _ => (None, None),
            },
            Self::Window(status, play) => {
                let scene = |play| Scene::new(play, status, &KeyNames::default(), now);
                (TableScene::new(status, now), play.as_deref().map(scene))
            }
        }
    }

    /// All that it shows, as JSON.
    pub fn words(&self, now: f64) -> String {
        serde_json::json!(self.scenes(now)).to_string()
    }

    /// Every button that can be pressed, those of the menu included.
    pub fn controls(&self, now: f64) -> Vec<Control> {
        let (table, scene) = self.scenes(now);
        let mut controls = Vec::new();
        if let Some(scene) = scene {
            controls.extend(scene.notice.into_iter().flat_map(|notice| notice.controls));
            match scene.stage {
                Stage::Over(outcome) => controls.extend(outcome.next_game),
                Stage::Race(race) => match race.bar {
                    Bar::Order(bar) => controls.push(bar.seal),
                    Bar::Offer(control) => controls.push(control),
                    Bar::Empty => {}
                },
            }
        }
        if let Some(table) = table {
            controls.extend(table.controls);
            controls.extend(table.seats.into_iter().flat_map(|seat| seat.controls));
            controls.extend(table.spectators.into_iter().flat_map(|one| one.controls));
            controls.extend(table.presets.into_iter().filter(|p| p.label == "Quick"));
            controls.push(table.leave);
        }
        controls.retain(|control| control.enabled);
        controls
    }
}
