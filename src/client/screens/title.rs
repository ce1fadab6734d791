//! The title screen and its menu.

use egui::{Align2, Painter, Pos2, Rect, Ui, Vec2, pos2, vec2};
use rules::SeatId;

use crate::client::art::{self, Look, Mark};
use crate::client::screen::{AppState, Navigate, Route, Screen};
use crate::client::theme::{palette, serif};
use crate::client::widgets::{Button, saying};

#[derive(Default)]
pub struct Title {
    /// Whether there is a game to continue. It is looked up afresh on each return here.
    unfinished: Option<bool>,
}

type Entry = (&'static str, fn() -> Navigate);

const MENU_WIDTH: f32 = 480.0;
const GAP: f32 = 10.0;

const CONTINUE: &[Entry] = &[("Continue", || Navigate::To(Route::Continue))];

/// The menu, row by row.
const MENU: &[&[Entry]] = &[
    &[("Play against AI", || Navigate::To(Route::AgainstAi))],
    &[
        ("Hot-seat", || Navigate::To(Route::HotSeat)),
        ("Host", || Navigate::To(Route::Host)),
        ("Join", || Navigate::To(Route::Join)),
    ],
    &[
        ("Rush", || Navigate::To(Route::Rush(None))),
        ("Workshop", || Navigate::To(Route::Workshop)),
        ("Records", || Navigate::To(Route::Records)),
    ],
    &[
        ("Learn", || Navigate::To(Route::Learn)),
        ("How to play", || Navigate::To(Route::Help)),
        ("Settings", || Navigate::To(Route::Settings)),
        ("Quit", || Navigate::Quit),
    ],
];

impl Screen for Title {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let (colours, painter) = (palette(), ui.painter().clone());
        let middle = ui.max_rect().center();
        let text = |y: f32, words, font, ink| {
            painter.text(
                middle + vec2(0.0, y),
                Align2::CENTER_CENTER,
                words,
                font,
                ink,
            );
        };
        let blaze = colours.ember.gamma_multiply(0.16);
        art::glow(
            &painter,
            middle - vec2(0.0, 250.0),
            vec2(520.0, 130.0),
            blaze,
        );
        text(-262.0, "Devil’s Labyrinth", serif(76.0), colours.bone);
        let motto = "The walls are invisible. The first soul out is saved.";
        let scrap = Rect::from_center_size(middle - vec2(0.0, 190.0), vec2(MENU_WIDTH, 40.0));
        saying(&painter, scrap, None, motto, 19.0);
        chase(&painter, middle - vec2(0.0, 100.0));

        let mut go = None;
        let mut top = middle.y - 22.0;
        let look_up = || !shared.home.saves().is_empty() || shared.home.way_back().is_some();
        let first = self
            .unfinished
            .get_or_insert_with(look_up)
            .then_some(&CONTINUE);
        for (row, entries) in first.into_iter().chain(MENU).enumerate() {
            let height = if row == 0 { 52.0 } else { 44.0 };
            let pitch = (MENU_WIDTH + GAP) / entries.len() as f32;
            for (place, &(label, open)) in entries.iter().enumerate() {
                let corner = pos2(middle.x - MENU_WIDTH / 2.0 + pitch * place as f32, top);
                let slot = Rect::from_min_size(corner, vec2(pitch - GAP, height));
                let button = Button::new(label);
                let button = if (row, place) == (0, 0) {
                    button.main().indent(30.0)
                } else {
                    button
                };
                if button.at(ui, slot).clicked() {
                    (go, self.unfinished) = (Some(open()), None);
                }
                if (row, place) == (0, 0) {
                    art::gate(&painter, slot.left_center() + vec2(34.0, -2.0), 34.0);
                }
            }
            top += height + GAP;
        }
        if shared.newcomer && shared.preferences.settings.lessons.is_empty() {
            let slot = Rect::from_center_size(pos2(middle.x, top + 34.0), vec2(MENU_WIDTH, 44.0));
            let offer = Button::new("New here? Learn by playing, in two minutes").selected(true);
            if offer.at(ui, slot).clicked() {
                go = Navigate::to(Route::Lesson(0));
            }
        }
        go
    }
}

/// A row of stones on which the Devil follows three souls towards the gate.
fn chase(painter: &Painter, middle: Pos2) {
    const SIDE: f32 = 78.0;
    let colours = palette();
    let stone = |place: f32| middle + vec2((place - 3.5) * SIDE, 0.0);
    for place in 0..8 {
        let tile = Rect::from_center_size(stone(place as f32), Vec2::splat(SIDE - 5.0));
        painter.rect_filled(tile, 6, colours.stone);
    }
    art::glow(
        painter,
        stone(7.0),
        Vec2::splat(150.0),
        colours.gold.gamma_multiply(0.4),
    );
    art::glow(
        painter,
        stone(0.0),
        Vec2::splat(120.0),
        colours.devil.gamma_multiply(0.3),
    );
    art::gate(painter, stone(7.0), SIDE * 0.72);
    let runner = Look::Mortal(SeatId(0));
    for place in [1.0, 2.0, 3.0, 4.0] {
        let prints = runner.colour().gamma_multiply(0.5);
        art::footprints(painter, [stone(place), stone(place + 1.0)], prints);
    }
    let x = stone(5.5).x;
    Mark::Wall.paint(
        painter,
        [pos2(x, middle.y - 37.0), pos2(x, middle.y + 37.0)],
    );
    let others = [(2.0, 2), (3.0, 1)].map(|(place, seat)| (place, Look::Mortal(SeatId(seat))));
    for (place, look) in others
        .into_iter()
        .chain([(0.0, Look::Devil), (5.0, runner)])
    {
        look.paint(painter, stone(place), SIDE * 0.28);
    }
}
