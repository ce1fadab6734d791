//! What one person is shown and can press, on a phone or in a window.

use table::local::Event;
use table::phone::{Frame, Phone};
use table::player::scene::{Bar, KeyNames, Scene, Stage, TableScene};
use table::player::{Client, Command, Control, TableStatus};
use table::protocol::{Message, Request};

pub enum Screen {
    Phone(Box<Phone>),
    Window(Box<Client>),
}

impl Screen {
    pub fn window(hosting: bool) -> Self {
        Self::Window(Client::new(TableStatus::new(hosting), Default::default()).into())
    }

    pub fn hear(&mut self, message: Message, now: f64) -> Vec<Request> {
        let client = match self {
            Self::Phone(phone) => return phone.hear(message, now),
            Self::Window(client) => client,
        };
        client.hear(Event::Host(message), now);
        client.tick(now);
        client.play.iter_mut().for_each(|play| play.playback = None);
        client.tick(now);
        Vec::new()
    }

    pub fn press(&mut self, command: Command, now: f64) -> Vec<Request> {
        match self {
            Self::Phone(phone) => phone.wish(command, now),
            Self::Window(client) => {
                client.command(command, now);
                client.take_requests()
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
            Self::Window(client) => (
                TableScene::new(&client.status, now),
                client.scene(&KeyNames::default(), now),
            ),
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
