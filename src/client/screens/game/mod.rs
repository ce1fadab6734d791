//! The screens of an open table: its lobby or its game, and the menu over them.

mod code;
mod drill;
mod game_view;
mod lobby;
mod party;
mod pause;
mod riddle;
#[cfg(test)]
mod tests;
mod view;

use egui::{Align2, Rect, RichText, Ui, vec2};

pub use code::CodeScreen;
pub use drill::DrillScreen;
pub use pause::{PauseScreen, TableScreen};
pub use riddle::RiddleScreen;

use crate::client::open_table::{OpenTable, SharedTable};
use crate::client::screen::{AppState, Navigate, Route, Screen};
use crate::client::theme::{palette, serif};
use crate::client::widgets::{Button, Pen, dialog, escape, paragraph};
use game_view::GameView;
use table::player::{Leave, TableStatus};
use table::profile::Exercise;
use table::protocol::Request;
use table::say;

pub struct GameScreen {
    table: SharedTable,
    view: GameView,
    /// Whether the last game's review covers this screen. The next game closes it.
    reviewing: bool,
}

impl GameScreen {
    pub fn new(table: SharedTable) -> Self {
        Self {
            table,
            view: GameView::default(),
            reviewing: false,
        }
    }

    fn waiting(&mut self, ui: &mut Ui, table: &mut OpenTable) -> Option<Navigate> {
        if table.client.status.is_lan() {
            return match table.page().filter(|_| table.is_television()) {
                Some(page) => party::show(ui, &mut table.client.status, page),
                None => lobby::show(ui, table, &mut self.view.widgets.chat, false),
            };
        }
        let words = say!("game-building");
        let pen = Pen::new(ui.painter(), serif(26.0), palette().ash);
        pen.fitted(ui.max_rect(), Align2::CENTER_CENTER, words);
        ui.ctx().request_repaint();
        escape(ui).then_some(Navigate::Back)
    }
}

impl Screen for GameScreen {
    fn has_news(&self) -> bool {
        let table = self.table.borrow();
        table.connection.has_news() || table.client.status.countdown.is_running()
    }

    fn tick(&mut self, now: f64, covered: bool) -> Option<Navigate> {
        let table = &mut *self.table.borrow_mut();
        let games_before = table.client.games_begun();
        table.send_requests();
        let was_asked = table.client.status.is_asked_for_rematch();
        table.listen(now);
        // Only a game with no guests can be paused.
        if !covered || table.client.status.is_lan() {
            table.client.tick(now);
            self.view.sync(&mut table.client);
            table.send_requests();
        }
        self.reviewing &= covered;
        if self.reviewing && !was_asked && table.client.status.is_asked_for_rematch() {
            return Some(Navigate::Say(TableStatus::REMATCH_QUESTION.text()));
        }
        (self.reviewing && table.client.games_begun() != games_before).then_some(Navigate::Uncover)
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let table = self.table.clone();
        let table = &mut *table.borrow_mut();
        if let Some(why) = &table.client.status.failure {
            return show_failure(ui, why);
        }
        if table.client.status.left {
            table.send_requests();
            return Some(Navigate::Back);
        }
        self.view.widgets.television = table.is_television();
        let asked = std::mem::take(&mut self.view.widgets.code_asked_for) || code::is_asked_for(ui);
        if asked && table.page().is_some() {
            table.client.play.iter_mut().for_each(|play| play.hide());
            return Navigate::to(Route::Code);
        }
        let Some(play) = &mut table.client.play else {
            return ui.push_id("lobby", |ui| self.waiting(ui, table)).inner;
        };
        play.drop_solved_chances(shared.ledger.borrow().profile());
        let left = self.view.show(ui, &mut table.client, &mut shared.tips);
        table.send_requests();
        let play = table.client.play.as_mut()?;
        match left? {
            leave @ (Leave::Review | Leave::Retry) => {
                self.reviewing = true;
                // The next game is not to begin behind the review.
                if table.client.status.own_readiness() == Some(true) {
                    table.client.status.ask(Request::Ready(false));
                }
                Navigate::to(match leave {
                    Leave::Retry => Route::Drill(Exercise::Retry(play.second_chances().into())),
                    _ => Route::ReviewResult {
                        result: Box::new(play.finale.as_ref()?.result.clone()),
                        players: play.race.players.clone(),
                        people: play.race.people().collect(),
                    },
                })
            }
            Leave::Pause => {
                play.hide();
                Navigate::to(Route::Pause)
            }
            Leave::Table if table.client.status.holds_a_guests_seat() => {
                table
                    .client
                    .status
                    .command(table.client.status.leave_control().command);
                None
            }
            Leave::Table => {
                let depth = play
                    .challenge
                    .as_ref()
                    .and_then(|c| c.depth_after(play.played()));
                Some(depth.map_or(Navigate::Back, |depth| {
                    Navigate::Instead(Route::Descent(Some(depth)))
                }))
            }
        }
    }
}

fn show_failure(ui: &mut Ui, why: &str) -> Option<Navigate> {
    let rect = Rect::from_center_size(ui.max_rect().center(), vec2(520.0, 220.0));
    let leave = dialog(ui, rect, |ui| {
        ui.label(RichText::new(say!("game-left")).font(serif(30.0)));
        paragraph(ui, why);
        let slot = Rect::from_center_size(ui.max_rect().center_bottom(), vec2(240.0, 44.0));
        let button = Button::new(say!("widget-back")).main();
        button.at(ui, slot.translate(vec2(0.0, -22.0))).clicked()
    });
    (leave || escape(ui)).then_some(Navigate::Back)
}
