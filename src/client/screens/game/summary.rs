//! A game's public rules, as paragraphs.

use egui::Ui;
use rules::Briefing;

use crate::client::widgets::paragraph;
use crate::table::player::summary;

pub fn briefing(ui: &mut Ui, Briefing { rules, board, .. }: &Briefing) {
    for line in [summary::board(board), summary::race(rules, board.size)].concat() {
        paragraph(ui, line);
    }
}
