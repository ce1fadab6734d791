//! The stack of screens.

use egui::{CentralPanel, Context, Frame, Pos2, Rect, UiBuilder};
use table::say;

use super::backdrop;
use super::route::Router;
use super::screen::{AppState, Navigate, Route, Screen};
use super::theme;
use super::toast::Toast;

pub struct App {
    screens: Vec<Box<dyn Screen>>,
    router: Router,
    pub shared: AppState,
    toast: Toast,
}

impl App {
    /// Opens on `start`, with the title screen beneath it.
    pub fn new(ctx: &Context, start: Route, mut shared: AppState) -> Self {
        shared.update_language(ctx);
        let _speaking = shared.languages.spoken().speak();
        let mut router = Router::default();
        let beneath = (!matches!(start, Route::Title)).then_some(Route::Title);
        let routes = beneath.into_iter().chain([start]);
        let screens = routes
            .filter_map(|route| router.build(route, &shared, 0.0))
            .collect();
        let mut toast = Toast::default();
        if let Some(mistake) = shared.preferences.mistakes.first() {
            toast.say(say!(
                "window-settings-mistake",
                mistake = mistake.to_string()
            ));
        }
        Self {
            screens,
            router,
            shared,
            toast,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Whether any screen needs a frame soon, though nobody touches the window.
    pub fn has_news(&self) -> bool {
        self.screens.iter().any(|screen| screen.has_news())
    }

    pub fn say(&mut self, words: String) {
        self.toast.say(words);
    }

    /// The thread speaks the window's language only meanwhile, so the terminal gets English.
    pub fn frame(&mut self, ctx: &Context) {
        let _speaking = self.shared.languages.spoken().speak();
        let (now, mut index) = (ctx.input(|input| input.time), 0);
        while index < self.screens.len() {
            let covered = index + 1 < self.screens.len();
            if let Some(change) = self.screens[index].tick(now, covered) {
                self.navigate(ctx, index, change);
            }
            index += 1;
        }
        let depth = self.screens.len();
        let Some(screen) = self.screens.last_mut() else {
            return;
        };
        let shown = CentralPanel::default().frame(Frame::NONE).show(ctx, |ui| {
            backdrop::paint(ui.painter(), ui.max_rect(), now);
            // For a frame after a resize, the window's size and its scale can disagree.
            let room = Rect::from_min_size(Pos2::ZERO, ui.max_rect().size().max(theme::LEAST_ROOM));
            let place = UiBuilder::new().id_salt(depth).max_rect(room);
            screen.show(&mut ui.new_child(place), &mut self.shared)
        });
        if self.shared.preferences.enforce() {
            theme::restyle(ctx);
        }
        if let Some(trouble) = self.shared.preferences.trouble(ctx) {
            self.toast.say(trouble);
        }
        if let Some(trouble) = self.shared.ledger.borrow_mut().tick(now) {
            self.toast.say(trouble);
        }
        self.toast.show(ctx);
        if let Some(change) = shown.inner {
            self.navigate(ctx, depth - 1, change);
        }
        self.shared.update_language(ctx);
    }

    /// Makes the change that the screen at `index` asked for.
    fn navigate(&mut self, ctx: &Context, index: usize, change: Navigate) {
        let now = ctx.input(|input| input.time);
        let mut build = |route| self.router.build(route, &self.shared, now);
        match change {
            Navigate::To(route) => self.screens.extend(build(route)),
            Navigate::Instead(route) => drop(self.screens.splice(index..=index, build(route))),
            Navigate::Back => drop(self.screens.remove(index)),
            Navigate::Uncover => self.screens.truncate(index + 1),
            Navigate::Say(words) => return self.toast.say(words.to_owned()),
            Navigate::Title => self.screens.truncate(1),
            Navigate::Quit => self.screens.clear(),
        }
        // The new screen's main button takes the focus in its first frame.
        ctx.memory_mut(|memory| memory.stop_text_input());
        ctx.request_repaint();
    }
}
