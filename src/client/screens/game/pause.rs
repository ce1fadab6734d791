//! The pause menu. It hides the board, and shows the public rules of this game.

use egui::{Rect, RichText, Ui, vec2};
use rules::{Briefing, SeatId};
use table::player::{Client, Play, TableStatus, summary};
use table::say;

use super::lobby;
use super::view::ChatBox;
use crate::client::open_table::SharedTable;
use crate::client::screen::{AppState, Navigate, Route, Screen};
use crate::client::theme::{palette, serif};
use crate::client::widgets::{
    Button, Pen, confirm, dialog, escape, full_row, heading, is_low, ornament, paragraph,
    scrolling, within,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    Resume,
    Help,
    Settings,
    Table,
    PauseForAll,
    Resign(SeatId),
    Leave,
}

/// The lobby's page, over a game or a television's lobby.
pub struct TableScreen {
    table: SharedTable,
    chat: ChatBox,
    over_game: bool,
}

impl TableScreen {
    pub fn new(table: SharedTable) -> Self {
        let (chat, over_game) = (ChatBox::default(), table.borrow().client.play.is_some());
        Self {
            table,
            chat,
            over_game,
        }
    }
}

impl Screen for TableScreen {
    fn tick(&mut self, _: f64, _: bool) -> Option<Navigate> {
        let table = self.table.borrow();
        let gone =
            table.client.play.is_some() != self.over_game || table.client.status.failure.is_some();
        gone.then_some(Navigate::Back)
    }

    fn show(&mut self, ui: &mut Ui, _: &mut AppState) -> Option<Navigate> {
        lobby::show(ui, &mut self.table.borrow_mut(), &mut self.chat, true)
    }
}

pub struct PauseScreen {
    table: SharedTable,
    /// A choice that cannot be undone, waiting to be confirmed.
    pending: Option<Choice>,
}

impl Screen for PauseScreen {
    fn tick(&mut self, _: f64, _: bool) -> Option<Navigate> {
        let table = self.table.borrow();
        let gone = table.client.play.is_none() || table.client.status.failure.is_some();
        gone.then_some(Navigate::Back)
    }

    fn show(&mut self, ui: &mut Ui, _: &mut AppState) -> Option<Navigate> {
        let table = self.table.clone();
        let Client { play, status, .. } = &mut table.borrow_mut().client;
        let play = play.as_mut()?;
        Some(match self.choose(ui, play, status)? {
            Choice::Resume => Navigate::Back,
            Choice::Help => Navigate::To(Route::Help),
            Choice::Settings => Navigate::To(Route::Settings),
            Choice::Table => Navigate::Instead(Route::Table),
            Choice::PauseForAll => {
                status.command(status.pause_control()?.command);
                Navigate::Back
            }
            Choice::Resign(seat) => {
                play.resign(seat);
                Navigate::Back
            }
            Choice::Leave => Navigate::Title,
        })
    }
}

impl PauseScreen {
    pub fn new(table: SharedTable) -> Self {
        let pending = None;
        Self { table, pending }
    }

    fn choose(&mut self, ui: &mut Ui, play: &Play, status: &TableStatus) -> Option<Choice> {
        if let Some(choice) = self.pending {
            let sure = ask(ui, play, status, choice)?;
            self.pending = None;
            return sure.then_some(choice);
        }
        let size = vec2(780.0, if status.is_lan() { 452.0 } else { 400.0 });
        let screen = ui.max_rect().shrink(8.0);
        let rect = Rect::from_center_size(screen.center(), size.min(screen.size()));
        let choice = dialog(ui, rect, |ui| {
            let (left, right) = ui.max_rect().split_left_right_at_fraction(0.38);
            let mut paused = None;
            scrolling(ui, right.with_min_x(right.left() + 24.0), "rules", |ui| {
                ui.add_space(14.0);
                if let Some(control) = status.pause_control() {
                    let button = Button::from(&control).size(vec2(180.0, 38.0));
                    paused = button.clicked(ui).then_some(Choice::PauseForAll);
                }
                heading(ui, say!("pause-rules"));
                let Briefing { rules, board, .. } = &play.race.public.briefing;
                for line in [summary::board(board), summary::race(rules, board.size)].concat() {
                    paragraph(ui, line);
                }
            });
            within(ui, left, |ui| menu(ui, play, status)).or(paused)
        });
        match choice.or(escape(ui).then_some(Choice::Resume))? {
            drastic @ (Choice::Resign(_) | Choice::Leave) => self.pending = Some(drastic),
            choice => return Some(choice),
        }
        None
    }
}

fn menu(ui: &mut Ui, play: &Play, status: &TableStatus) -> Option<Choice> {
    let lan = status.is_lan();
    let goes_on = status.lobby.as_ref().is_some_and(|lobby| !lobby.paused);
    let title = if goes_on {
        say!("pause-goes-on")
    } else {
        say!("pause-paused")
    };
    let pen = Pen::new(ui.painter(), serif(32.0), palette().bone);
    let size = pen.size_for(ui.available_width(), title);
    ui.label(RichText::new(title).font(serif(size)));
    let rule = full_row(ui, 4.0);
    ornament(ui.painter(), rule.x_range(), rule.top());
    let size = vec2(ui.available_width(), if is_low(ui) { 38.0 } else { 48.0 });
    let resign = play
        .seat_at_hand()
        .map(|seat| (Button::new(say!("pause-resign")), Choice::Resign(seat)));
    let entries = [
        Some((Button::new(say!("pause-resume")).main(), Choice::Resume)),
        Some((Button::new(say!("pause-help")), Choice::Help)),
        Some((Button::new(say!("pause-settings")), Choice::Settings)),
        lan.then(|| (Button::new(say!("party-table")), Choice::Table)),
        resign,
        Some((Button::new(say!("pause-leave")), Choice::Leave)),
    ];
    let mut chosen = None;
    for (button, choice) in entries.into_iter().flatten() {
        if button.size(size).clicked(ui) {
            chosen = Some(choice);
        }
    }
    chosen
}

fn ask(ui: &mut Ui, play: &Play, status: &TableStatus, choice: Choice) -> Option<bool> {
    if let Choice::Resign(seat) = choice {
        let detail = match play.race.sole_person() {
            Some(_) => say!("pause-resign-you").to_owned(),
            None => say!("pause-resign-who", who = play.race.name(seat)),
        };
        return confirm(
            ui,
            (say!("pause-resign-ask"), &detail),
            say!("pause-stay"),
            say!("pause-resign-yes"),
        );
    }
    let seated = play.race.people().next().is_some();
    let detail = match (status.is_lan(), seated) {
        _ if status.unsaved => say!("pause-leave-unsaved"),
        _ if status.is_hosting() => say!("pause-leave-host"),
        (true, true) => {
            say!("pause-leave-guest")
        }
        (true, false) => say!("pause-leave-spectator"),
        (false, true) if play.race.public.reveals.is_empty() => say!("pause-leave-unplayed"),
        (false, true) if play.day().is_some() => say!("pause-leave-daily"),
        (false, true) => say!("pause-leave-saved"),
        (false, false) => say!("pause-leave-abandoned"),
    };
    confirm(
        ui,
        (say!("pause-leave-ask"), detail),
        say!("pause-stay"),
        say!("pause-leave-yes"),
    )
}
