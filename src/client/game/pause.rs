//! The pause menu. It hides the board, and shows the public rules of this game.

use egui::{Rect, RichText, Ui, vec2};
use rules::{Briefing, Bump, SeatId, SwapRange};

use super::play::Play;
use crate::client::theme::serif;
use crate::client::widgets::{Button, dialog, escape, heading, note, paragraph, plural, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Help,
    Resign(SeatId),
    Leave,
}

#[derive(Default)]
pub struct Pause {
    /// A choice that cannot be undone, waiting to be confirmed.
    pending: Option<Choice>,
}

impl Pause {
    pub fn show(&mut self, ui: &mut Ui, play: &Play) -> Option<Choice> {
        let middle = ui.max_rect().center();
        if let Some(choice) = self.pending {
            let rect = Rect::from_center_size(middle, vec2(440.0, 250.0));
            let answer = ui.push_id("sure", |ui| {
                dialog(ui, rect, |ui| confirm(ui, play, choice))
            });
            let sure = answer.inner.or(escape(ui).then_some(false))?;
            self.pending = None;
            return sure.then_some(choice);
        }
        let rect = Rect::from_center_size(middle, vec2(720.0, 330.0));
        let choice = dialog(ui, rect, |ui| {
            let (left, right) = ui.max_rect().split_left_right_at_fraction(0.42);
            within(ui, right, |ui| summary(ui, &play.race.public.briefing));
            within(ui, left, |ui| menu(ui, play))
        });
        match choice.or(escape(ui).then_some(Choice::Resume))? {
            grave @ (Choice::Resign(_) | Choice::Leave) => self.pending = Some(grave),
            choice => return Some(choice),
        }
        None
    }
}

fn menu(ui: &mut Ui, play: &Play) -> Option<Choice> {
    ui.label(RichText::new("Paused").font(serif(36.0)));
    ui.add_space(6.0);
    let resign = play
        .seat_at_hand()
        .map(|seat| (Button::new("Resign"), Choice::Resign(seat)));
    let entries = [
        Some((Button::new("Resume").main(), Choice::Resume)),
        Some((Button::new("How to play"), Choice::Help)),
        resign,
        Some((Button::new("Leave the game"), Choice::Leave)),
    ];
    let mut chosen = None;
    for (button, choice) in entries.into_iter().flatten() {
        if button.size(vec2(240.0, 44.0)).clicked(ui) {
            chosen = Some(choice);
        }
    }
    chosen
}

fn confirm(ui: &mut Ui, play: &Play, choice: Choice) -> Option<bool> {
    let (title, detail, yes) = match choice {
        Choice::Resign(seat) if play.race.sole_person().is_none() => {
            let name = play.race.name(seat);
            (
                "Resign?",
                format!("{name} leaves the race for good."),
                "Yes, resign",
            )
        }
        Choice::Resign(_) => (
            "Resign?",
            "You leave the race for good.".into(),
            "Yes, resign",
        ),
        _ => (
            "Leave the game?",
            "This race will be abandoned.".into(),
            "Yes, leave",
        ),
    };
    ui.label(RichText::new(title).font(serif(30.0)));
    paragraph(ui, detail);
    ui.add_space(12.0);
    let size = vec2(240.0, 44.0);
    let stay = Button::new("Keep playing").main().size(size).clicked(ui);
    let sure = Button::new(yes).size(size).clicked(ui);
    (stay || sure).then_some(sure)
}

fn summary(ui: &mut Ui, Briefing { rules, board, .. }: &Briefing) {
    ui.add_space(14.0);
    heading(ui, "This game");
    let (width, height) = (board.size.width(), board.size.height());
    let walls = board.wall_percent;
    paragraph(
        ui,
        format!("{width} × {height} cells; about {walls}% of the edges are walls."),
    );
    let corners = if board.corner_rule {
        "Every corner touches"
    } else {
        "A corner need not touch"
    };
    paragraph(ui, format!("{corners} a wall."));
    paragraph(
        ui,
        format!(
            "The die shows {}.",
            rules.die.to_string().replace(',', ", ")
        ),
    );
    let reach = match rules.swap_range {
        _ if rules.swaps.get() == 0 => "",
        SwapRange::Roll => ", as far as its roll",
        SwapRange::Any => ", at any distance",
    };
    paragraph(
        ui,
        format!(
            "Each seat has {}{reach}.",
            plural(rules.swaps.get(), "swap")
        ),
    );
    if rules.bump == Bump::Restart {
        paragraph(ui, "A bump sends you back to the start.");
    }
    if rules.seats.devil().is_some() {
        let (pace, illusions) = (rules.pace(), plural(rules.illusions.get(), "illusion"));
        let named = if rules.swap_devil { "can" } else { "cannot" };
        let devil = format!("The Devil’s pace is {pace} a round. He has {illusions}");
        paragraph(ui, format!("{devil}, and {named} be named in a swap."));
    }
    let last = rules.last_round(board.size);
    note(
        ui,
        format!("After round {last}, the pawn nearest the gate wins."),
    );
}
