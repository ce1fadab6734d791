//! The stack of screens.

use egui::{CentralPanel, Context, Frame, Ui};

use super::game::{Comfort, GameScreen, Tips};
use super::rush::Rush;
use super::screens::Title;
use super::{Start, art};
use crate::store::Home;

/// One screen. Only the top of the stack is shown.
pub trait Screen {
    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go>;
}

/// Where a screen sends the player.
pub enum Go {
    To(Box<dyn Screen>),
    Back,
    Title,
    Quit,
}

impl Go {
    pub fn to(screen: impl Screen + 'static) -> Option<Self> {
        Some(Self::To(Box::new(screen)))
    }
}

/// What outlives any one screen.
#[derive(Default)]
pub struct Shared {
    pub tips: Tips,
    pub home: Home,
}

pub struct App {
    screens: Vec<Box<dyn Screen>>,
    shared: Shared,
}

impl App {
    pub fn new(start: Start) -> Self {
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::default())];
        match start {
            Start::Title => {}
            Start::Table(table) => {
                screens.push(Box::new(GameScreen::new(*table, Comfort::default())));
            }
            Start::Rush(seed) => screens.push(Box::new(Rush::new(Home::locate(), seed))),
        }
        Self {
            screens,
            shared: Shared::default(),
        }
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    pub fn frame(&mut self, ctx: &Context) {
        let depth = self.screens.len();
        let Some(screen) = self.screens.last_mut() else {
            return;
        };
        let shown = CentralPanel::default().frame(Frame::NONE).show(ctx, |ui| {
            art::backdrop(ui.painter(), ui.max_rect(), ui.input(|input| input.time));
            ui.push_id(depth, |ui| screen.show(ui, &mut self.shared))
                .inner
        });
        match shown.inner {
            None => return,
            Some(Go::To(screen)) => self.screens.push(screen),
            Some(Go::Back) => drop(self.screens.pop()),
            Some(Go::Title) => self.screens.truncate(1),
            Some(Go::Quit) => self.screens.clear(),
        }
        ctx.request_repaint();
    }
}
