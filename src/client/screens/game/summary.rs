//! A game's public rules, as paragraphs.

use egui::Ui;
use rules::{Briefing, Rules, Size};

use crate::client::widgets::paragraph;
use crate::table::player::summary;

pub fn briefing(ui: &mut Ui, Briefing { rules, board, .. }: &Briefing) {
    for line in summary::board(board) {
        paragraph(ui, line);
    }
    race(ui, rules, board.size);
}

pub fn race(ui: &mut Ui, rules: &Rules, size: Size) {
    for line in summary::race(rules, size) {
        paragraph(ui, line);
    }
}
