//! The stack of screens.

use egui::{CentralPanel, Context, Frame, Rect, ScrollArea, Ui, UiBuilder, Vec2};

use super::preferences::Preferences;
use super::screens::game::{GameScreen, ScreenOptions, Tips};
use super::screens::review::ReviewScreen;
use super::screens::rush::Rush;
use super::screens::{JoinScreen, Title};
use super::theme::{self, LEAST_ROOM};
use super::toast::Toast;
use super::{Start, art};
use crate::store::Home;
use crate::store::settings::SettingsFile;

/// One screen. Only the top of the stack is shown.
pub trait Screen {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate>;
}

/// Where a screen sends the player.
pub enum Navigate {
    To(Box<dyn Screen>),
    Instead(Box<dyn Screen>),
    Back,
    Title,
    Quit,
}

impl Navigate {
    pub fn to(screen: impl Screen + 'static) -> Option<Self> {
        Some(Self::To(Box::new(screen)))
    }
}

/// What outlives any one screen.
pub struct AppState {
    pub tips: Tips,
    pub home: Home,
    pub preferences: Preferences,
    /// Whether this computer had seen neither a lesson nor a game finished when the program began.
    pub newcomer: bool,
}

impl AppState {
    pub fn new(home: Home) -> Self {
        let preferences = Preferences::load(SettingsFile::of(&home));
        preferences.enforce();
        let first_game = home.finished_games().is_empty();
        Self {
            tips: if first_game {
                Tips::default()
            } else {
                Tips::none()
            },
            newcomer: first_game && preferences.settings.lessons.is_empty(),
            preferences,
            home,
        }
    }
}

pub struct App {
    screens: Vec<Box<dyn Screen>>,
    shared: AppState,
    toast: Toast,
}

impl App {
    pub fn new(start: Start, shared: AppState) -> Self {
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::default())];
        match start {
            Start::Title => {}
            Start::Table(table) => {
                screens.push(Box::new(GameScreen::new(*table, ScreenOptions::default())));
            }
            Start::Review(save) => screens.push(Box::new(ReviewScreen::of_save(*save))),
            Start::Join(to) => screens.push(Box::new(JoinScreen::invited(&to, &shared.home))),
            Start::Rush(seed) => screens.push(Box::new(Rush::new(shared.home.clone(), seed))),
        }
        let mut toast = Toast::default();
        if let Some(mistake) = shared.preferences.mistakes.first() {
            toast.say(format!(
                "{mistake}. The file is left as it is; Settings has the details."
            ));
        }
        Self {
            screens,
            shared,
            toast,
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
            ui.push_id(depth, |ui| {
                with_room(ui, |ui| screen.show(ui, &mut self.shared))
            })
            .inner
        });
        if self.shared.preferences.enforce() {
            theme::restyle(ctx);
        }
        if let Some(trouble) = self.shared.preferences.trouble() {
            self.toast.say(trouble);
        }
        self.toast.show(ctx);
        match shown.inner {
            None => return,
            Some(Navigate::To(screen)) => self.screens.push(screen),
            Some(Navigate::Instead(other)) => *screen = other,
            Some(Navigate::Back) => drop(self.screens.pop()),
            Some(Navigate::Title) => self.screens.truncate(1),
            Some(Navigate::Quit) => self.screens.clear(),
        }
        // The new screen's main button takes the focus in its first frame.
        ctx.memory_mut(|memory| memory.stop_text_input());
        ctx.request_repaint();
    }
}

/// Gives a screen the room that it is laid out for, scrolling if the interface is scaled past it.
fn with_room<T>(ui: &mut Ui, show: impl FnOnce(&mut Ui) -> T) -> T {
    let window = ui.max_rect().size();
    if (window + Vec2::splat(1.0) - LEAST_ROOM).min_elem() >= 0.0 {
        return show(ui);
    }
    let scrolled = ScrollArea::both().drag_to_scroll(false).auto_shrink(false);
    let shown = scrolled.show(ui, |ui| {
        let room = Rect::from_min_size(ui.cursor().min, ui.available_size().max(LEAST_ROOM));
        ui.expand_to_include_rect(room);
        show(&mut ui.new_child(UiBuilder::new().max_rect(room)))
    });
    shown.inner
}
