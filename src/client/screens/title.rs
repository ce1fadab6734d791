//! The title screen and its menu.

use egui::{Align2, Color32, Painter, Rect, Ui, Vec2, vec2};
use table::descent::Circle;
use table::language::{Key, Language};
use table::{key, say};

use super::tableau;
use crate::client::art;
use crate::client::date::today;
use crate::client::screen::{AppState, Navigate, Route, Screen};
use crate::client::theme::{italic, palette, serif};
use crate::client::widgets::{Button, Pen, about, language_button, ornament, within};

#[derive(Default)]
pub struct Title {
    /// They tell how things stand, so they are made afresh on each return here, and in each language.
    rows: Option<(Language, Vec<Row>)>,
}

/// A label, a few words on what it offers, and where it leads.
type Choice = (Key, Key, fn() -> Navigate);

/// Choices side by side, each with any news that stands in for its usual words.
type Row = (Rank, Vec<(Choice, Option<String>)>);

const CONTINUE: Choice = (key!("title-continue"), key!("title-continue-blurb"), || {
    Navigate::To(Route::Continue)
});

/// The first is the main action, unless there is a game to continue. The rest stand in pairs.
const LARGE: &[Choice] = &[
    (key!("title-descent"), key!("title-descent-blurb"), || {
        Navigate::To(Route::Descent(None))
    }),
    (
        key!("title-against-ai"),
        key!("title-against-ai-blurb"),
        || Navigate::To(Route::AgainstAi),
    ),
    (key!("title-party"), key!("title-party-blurb"), || {
        Navigate::To(Route::Party)
    }),
    (key!("title-today"), key!("title-today-blurb"), || {
        Navigate::To(Route::Daily)
    }),
    (key!("title-riddles"), key!("title-riddles-blurb"), || {
        Navigate::To(Route::Riddles)
    }),
];

const SMALL: &[Choice] = &[
    (key!("title-hot-seat"), key!("title-hot-seat-blurb"), || {
        Navigate::To(Route::HotSeat)
    }),
    (key!("title-host"), key!("title-host-blurb"), || {
        Navigate::To(Route::Host)
    }),
    (key!("title-join"), key!("title-join-blurb"), || {
        Navigate::To(Route::Join)
    }),
    (key!("title-rush"), key!("title-rush-blurb"), || {
        Navigate::To(Route::Rush(None))
    }),
    (key!("title-workshop"), key!("title-workshop-blurb"), || {
        Navigate::To(Route::Workshop)
    }),
    (key!("title-records"), key!("title-records-blurb"), || {
        Navigate::To(Route::Records)
    }),
    (key!("title-help"), key!("title-help-blurb"), || {
        Navigate::To(Route::Help)
    }),
    (key!("title-settings"), key!("title-settings-blurb"), || {
        Navigate::To(Route::Settings)
    }),
    (key!("title-quit"), key!("title-quit-blurb"), || {
        Navigate::Quit
    }),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rank {
    Main,
    Large,
    Small,
}

impl Rank {
    /// Where there is room for it.
    fn height(self) -> f32 {
        match self {
            Self::Main => 88.0,
            Self::Large => 76.0,
            Self::Small => 50.0,
        }
    }

    fn button(self, (label, blurb, _): Choice, news: Option<&str>) -> Button {
        let (button, blurb) = (Button::new(label), news.unwrap_or(blurb.text()));
        match self {
            Self::Main => button.main().detail(blurb),
            Self::Large => button.detail(blurb),
            Self::Small => button.hint(blurb),
        }
    }
}

/// How far whoever is playing has got with a choice, once they have begun it.
fn news((.., leads): Choice, shared: &AppState) -> Option<String> {
    let ledger = shared.ledger.borrow();
    match leads() {
        Navigate::To(Route::Descent(_)) => Circle::progress(&ledger.profile().stars),
        Navigate::To(Route::Daily) => ledger.profile().diary.nudge(today()),
        _ => None,
    }
}

fn rows(shared: &AppState) -> Vec<Row> {
    let unfinished = !shared.home.saves().is_empty() || shared.home.way_back().is_some();
    let row = |rank, choices: &[Choice]| {
        let told = choices.iter().map(|&choice| (choice, news(choice, shared)));
        (rank, told.collect())
    };
    let large: Vec<_> = unfinished
        .then_some(CONTINUE)
        .into_iter()
        .chain(LARGE.iter().copied())
        .collect();
    let mut rows = vec![row(Rank::Main, &large[..1])];
    // An odd one out has a row to itself, at the top.
    rows.extend(
        large[1..]
            .rchunks(2)
            .rev()
            .map(|pair| row(Rank::Large, pair)),
    );
    let abreast = SMALL.len().div_ceil(SMALL.len().div_ceil(4));
    rows.extend(SMALL.chunks(abreast).map(|some| row(Rank::Small, some)));
    rows
}

impl Screen for Title {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let screen = ui.max_rect();
        let scale = (screen.size() / vec2(1280.0, 800.0)).min_elem().min(1.1);
        let size = vec2(1200.0 * scale, (screen.height() - 40.0 * scale).min(860.0));
        let page = Rect::from_center_size(screen.center(), size);
        let (top, rest) = page.split_top_bottom_at_y(page.top() + 150.0 * scale);
        let width = (500.0 * scale).max(330.0);
        let (stage, menu_room) = rest.split_left_right_at_x(rest.right() - width);
        let (above, foot) = screen.split_top_bottom_at_y(screen.bottom() - 44.0);
        let stage = stage.intersect(above);
        tableau::race(ui, stage.with_max_x(stage.right() - 36.0 * scale));
        name(ui.painter(), top, scale);
        if let Some(name) = shared.person() {
            let (words, ink) = (say!("title-playing-as", name), palette().ash);
            let corner = screen.shrink2(vec2(10.0, 3.0 * scale));
            let font = italic((20.0 * scale).clamp(11.0, 14.0));
            Pen::new(ui.painter(), font, ink).line(corner, Align2::RIGHT_TOP, &words);
        }

        let spoken = Language::spoken();
        self.rows.take_if(|(language, _)| *language != spoken);
        let (_, rows) = self.rows.get_or_insert_with(|| (spoken, rows(shared)));
        let chosen = menu(ui, menu_room, rows).or(language(ui, foot))?;
        self.rows = None;
        Some(chosen)
    }
}

fn language(ui: &mut Ui, foot: Rect) -> Option<Navigate> {
    let corner = foot.shrink2(vec2(8.0, 6.0));
    let pressed = within(ui, corner, |ui| {
        about(ui, say!("options-language"), language_button)
    });
    pressed.then_some(Navigate::To(Route::Language))
}

fn name(painter: &Painter, room: Rect, scale: f32) {
    let colours = palette();
    let at = |down| room.center_top() + vec2(0.0, down * scale);
    let blaze = colours.ember.gamma_multiply(0.22);
    art::glow(painter, at(54.0), vec2(520.0, 120.0) * scale, blaze);
    let (words, size) = (say!("title-name"), 92.0 * scale);
    // A longer name must still fit between the candles.
    let width = Pen::new(painter, serif(size), colours.bone).width(words);
    let font = serif(size * (760.0 * scale / width).min(1.0));
    for (down, ink) in [(55.0, Color32::BLACK), (50.0, colours.bone)] {
        painter.text(at(down), Align2::CENTER_CENTER, words, font.clone(), ink);
    }
    for side in [-1.0, 1.0] {
        let candle = at(50.0) + vec2(side * 440.0 * scale, 0.0);
        art::sprite(
            painter,
            "candle",
            Rect::from_center_size(candle, Vec2::splat(250.0 * scale)),
        );
    }
    let motto = say!("title-motto");
    let font = italic((23.0 * scale).max(15.0));
    painter.text(at(118.0), Align2::CENTER_CENTER, motto, font, colours.gold);
    ornament(painter, room.x_range().shrink(300.0 * scale), at(146.0).y);
}

fn menu(ui: &mut Ui, room: Rect, rows: &[Row]) -> Option<Navigate> {
    let (count, height) = (rows.len() as f32, room.height() - 8.0);
    let wanted: f32 = rows.iter().map(|(rank, _)| rank.height()).sum();
    let squeeze = (height / wanted).min(1.0);
    // The small rows stay legible, and the large ones give way.
    let small = Rank::Small.height();
    let least = (small * squeeze).max(34.0).min(height / count);
    let spare = (wanted * squeeze - least * count) / (wanted - small * count);
    let gap = (12.0 * squeeze * squeeze).max(4.0);
    let (mut top, mut chosen) = (room.center().y - (wanted * squeeze - gap) / 2.0, None);
    for (rank, choices) in rows {
        let pitch = vec2(
            (room.width() + gap) / choices.len() as f32,
            least + (rank.height() - small) * spare,
        );
        for (place, (choice, news)) in choices.iter().enumerate() {
            let corner = egui::pos2(room.left() + pitch.x * place as f32, top);
            let slot = Rect::from_min_size(corner, pitch - vec2(gap, gap));
            let sealed = if *rank == Rank::Main {
                slot.height()
            } else {
                0.0
            };
            if rank
                .button(*choice, news.as_deref())
                .indent(sealed * 1.05)
                .at(ui, slot)
                .clicked()
            {
                chosen = Some(choice.2());
            }
            if *rank == Rank::Main {
                let wax = slot.with_max_x(slot.left() + sealed * 1.3).shrink(5.0);
                art::sprite(ui.painter(), "wax", wax.translate(vec2(0.0, -1.5)));
            }
        }
        top += pitch.y;
    }
    chosen
}
