//! A lesson or a second chance, on the game's own screen.

use egui::Ui;
use table::drill::Drill;
use table::player::Tips;

use super::game_view::GameView;
use crate::client::screen::{AppState, Navigate, Screen};

pub struct DrillScreen {
    drill: Drill,
    view: GameView,
}

impl DrillScreen {
    pub fn new(drill: Drill) -> Self {
        let mut view = GameView::default();
        view.widgets.lacks_menu = true;
        Self { drill, view }
    }
}

impl Screen for DrillScreen {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let left = self
            .view
            .show(ui, &mut self.drill.client, &mut Tips::none());
        if let Some(outcome) = self.drill.tick(ui.input(|input| input.time)) {
            shared.ledger.borrow_mut().record(outcome);
        }
        left.map(|_| Navigate::Back)
    }
}
