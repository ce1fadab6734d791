//! The finished games. Only the rows in sight are laid out, so their number does not matter.

use egui::{
    Align2, EventFilter, Key, Painter, Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use rules::Style;
use table::language::Phrase;
use table::player::seat_names;
use table::words::{fault, sentence};
use table::{key, say};

use crate::client::art::Look;
use crate::client::theme::{bold, palette, sans, serif};
use crate::client::widgets::{Pen, Plate, ago, describe, devil_says, heading, portrait};
use crate::store::{Finished, Practice, Record, Records};

const ROW: f32 = 56.0;
const GAP: f32 = 5.0;

pub struct List {
    records: Vec<Record>,
    chosen: usize,
    /// Whether it has been given the keyboard, as it is once.
    focused: bool,
}

impl List {
    pub fn new(Records(records): Records) -> Self {
        Self {
            records,
            chosen: 0,
            focused: false,
        }
    }

    pub fn chosen(&self) -> Option<(usize, &Record)> {
        Some((self.chosen, self.records.get(self.chosen)?))
    }

    /// Tells whether the chosen game is to be opened.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let count = self.records.len();
        if count == 0 {
            heading(ui, say!("records-games"));
            let words = say!("records-none");
            devil_says(ui, words);
            return false;
        }
        heading(ui, &say!("records-count", count));
        // To the keyboard the whole list is one control, since rows out of sight do not exist.
        let whole = ui.interact(
            ui.available_rect_before_wrap(),
            ui.id().with("games"),
            Sense::focusable_noninteractive(),
        );
        let name = say!("records-chosen", place = self.chosen + 1, count);
        describe(
            ui,
            &whole,
            WidgetInfo::labeled(WidgetType::SelectableLabel, true, name),
        );
        if !std::mem::replace(&mut self.focused, true) {
            whole.request_focus();
        }
        let moved = whole.has_focus() && self.press_keys(ui, whole.id);
        let mut opened = whole.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));

        ui.spacing_mut().item_spacing.y = GAP;
        ScrollArea::vertical()
            .auto_shrink(false)
            .animated(false)
            .show_rows(ui, ROW, count, |ui, rows| {
                let size = vec2(ui.available_width(), ROW);
                if moved {
                    let down = (self.chosen as f32 - rows.start as f32) * (ROW + GAP);
                    ui.scroll_to_rect(
                        Rect::from_min_size(ui.cursor().min + vec2(0.0, down), size),
                        None,
                    );
                }
                for index in rows {
                    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
                    if response.clicked() {
                        opened = response.double_clicked() && self.chosen == index;
                        self.chosen = index;
                        whole.request_focus();
                    }
                    let colours = palette();
                    let mut plate = match (index == self.chosen, whole.has_focus()) {
                        (true, true) => Plate::card().rimmed(2.5, colours.gold),
                        (true, false) => Plate::card().rimmed(2.5, colours.ember),
                        (false, _) => Plate::card(),
                    };
                    if response.hovered() {
                        plate.shades = [colours.stone; 2];
                    }
                    plate.paint(ui.painter(), rect.shrink(1.0));
                    row(ui.painter(), rect, &self.records[index]);
                    if let Err(why) = &self.records[index].game {
                        response.on_hover_text(say!("records-left-alone", why = fault(why)));
                    }
                }
            });
        opened
    }

    /// Tells whether the choice moved.
    fn press_keys(&mut self, ui: &Ui, id: egui::Id) -> bool {
        let arrows = EventFilter {
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
        let (before, all) = (self.chosen, self.records.len() as isize);
        for (key, rows) in [
            (Key::ArrowUp, -1),
            (Key::ArrowDown, 1),
            (Key::PageUp, -8),
            (Key::PageDown, 8),
            (Key::Home, -all),
            (Key::End, all),
        ] {
            let rows = rows * ui.input(|input| input.num_presses(key)) as isize;
            self.chosen = self
                .chosen
                .saturating_add_signed(rows)
                .min(self.records.len() - 1);
        }
        before != self.chosen
    }
}

fn row(painter: &Painter, rect: Rect, record: &Record) {
    let colours = palette();
    let (badge, room) = rect
        .with_max_x(rect.right() - 12.0)
        .split_left_right_at_x(rect.left() + 52.0);
    let (mut upper, mut lower) = room.split_top_bottom_at_y(rect.center().y + 1.0);
    // In a narrow list the outcome needs the whole line.
    if rect.width() > 340.0 {
        let pen = Pen::new(painter, sans(13.0), colours.ash);
        let when = pen.whole(upper, Align2::RIGHT_BOTTOM, &ago(record.when));
        upper.max.x = when.left() - 8.0;
    }
    let (title, detail, ink) = match &record.game {
        Ok(game) => {
            if let Some(&winner) = game.ending.winners.first() {
                let look = Look::at(game.setup.players(), winner, game.setup.rules.seats.devil());
                portrait(painter, badge.shrink2(vec2(7.0, 7.0)), look);
            }
            if let Some(practice) = game.practice {
                let pen = Pen::new(painter, sans(13.0), colours.smoke);
                let half = lower.with_min_x(lower.center().x);
                lower.max.x -= pen.fitted(half, Align2::RIGHT_TOP, reason(practice)) + 8.0;
            }
            let names = seat_names(&game.setup);
            let pen = Pen::new(painter, sans(13.0), colours.ash);
            let mut shorter = (1..=names.len())
                .rev()
                .map(|named| table(game, &names, named));
            let detail = shorter.find(|detail| pen.holds(lower, detail));
            let detail = detail.unwrap_or_else(|| table(game, &names, 1));
            (outcome(game, &names), detail, colours.ash)
        }
        Err(why) => {
            Pen::new(painter, bold(24.0), colours.ember).fitted(badge, Align2::CENTER_CENTER, "!");
            let name = why.path.file_name().unwrap_or_default().to_string_lossy();
            (
                name.into_owned(),
                sentence(why.flaw.of(key!("records-this-file"))),
                colours.ember,
            )
        }
    };
    Pen::new(painter, serif(18.0), colours.bone).fitted(upper, Align2::LEFT_BOTTOM, &title);
    Pen::new(painter, sans(13.0), ink).fitted(lower, Align2::LEFT_TOP, &detail);
}

fn outcome(game: &Finished, names: &[Phrase]) -> String {
    let (winners, round) = (&game.ending.winners, game.ending.round);
    let who = Phrase::all(winners.iter().map(|seat| &names[seat.index()]));
    match winners.is_empty() {
        true => say!("records-nobody-won", round),
        false => say!("records-won", who, round),
    }
}

/// So many of its seats are named, and the rest counted.
fn table(game: &Finished, names: &[Phrase], named: usize) -> String {
    let (width, height) = (game.setup.size().width(), game.setup.size().height());
    let (first, rest) = names.split_at(named);
    let rest = (!rest.is_empty()).then(|| format!("+{}", rest.len()));
    let names = Phrase::commas(first.iter().cloned().chain(rest.map(Phrase::from)));
    match game.setup.style() {
        Some(Style::Caves) => say!("records-caves", width, height, names),
        Some(Style::Corridors) => say!("records-corridors", width, height, names),
        _ => say!("records-board", width, height, names),
    }
}

fn reason(practice: Practice) -> &'static str {
    match practice {
        Practice::Challenge => say!("records-tag-challenge"),
        Practice::Hinted => say!("records-tag-hints"),
        Practice::DrawnMaze => say!("records-tag-drawn"),
        Practice::DayRace => say!("records-tag-day"),
        Practice::KnownSeed => say!("records-tag-seed"),
    }
}
