//! How to play, on one page.

use egui::{Align2, Painter, Pos2, Rect, Sense, Shape, Ui, Vec2, vec2};
use rules::SeatId;
use table::language::Key;
use table::{key, say};

use super::tableau;
use crate::client::art::{self, Look, Mark, MarkArt, PawnArt};
use crate::client::keys;
use crate::client::screen::{AppState, Navigate, Screen};
use crate::client::theme::{bold, palette, sans};
use crate::client::widgets::{
    Button, Column, Page, Pen, card, full_row, heading, paragraph, portrait, saying,
};
use crate::store::settings::Shortcut;

pub struct Help;

type Picture = fn(&Painter, Pos2);

const IDEAS: [(Key, Key, Picture); 5] = [
    (key!("help-race-title"), key!("help-race"), |painter, at| {
        art::gate(painter, at, 50.0)
    }),
    (
        key!("help-walls-title"),
        key!("help-walls"),
        |painter, at| {
            Look::Mortal(SeatId(0)).paint(painter, at + vec2(-10.0, 8.0), 16.0);
            Mark::Wall.paint(painter, [at + vec2(22.0, -22.0), at + vec2(22.0, 30.0)]);
        },
    ),
    (
        key!("help-rivals-title"),
        key!("help-rivals"),
        |painter, at| {
            let rival = Look::Mortal(SeatId(1));
            let way = [at - Vec2::splat(26.0), at + Vec2::splat(14.0)];
            painter.extend(Shape::dotted_line(&way, rival.colour(), 7.0, 1.5));
            art::die(painter, at - Vec2::splat(12.0), 18.0, 5, rival.colour());
            rival.paint(painter, way[1], 13.0);
        },
    ),
    (key!("help-swap-title"), key!("help-swap"), |painter, at| {
        art::smoke(painter, at, 26.0, 0.3);
        Look::Mortal(SeatId(0)).paint(painter, at - vec2(15.0, 10.0), 12.0);
        Look::Mortal(SeatId(2)).paint(painter, at + vec2(15.0, 10.0), 12.0);
    }),
    (
        key!("help-devil-title"),
        key!("help-devil"),
        |painter, at| {
            portrait(
                painter,
                Rect::from_center_size(at, vec2(58.0, 64.0)),
                Look::Devil,
            )
        },
    ),
];

fn bindings() -> [(String, &'static str); 14] {
    use Shortcut::{Assist, East, Hint, Mark, North, Rune, South, Study, Swap, UndoMark, West};
    let steps = [North, West, South, East].map(keys::name).join(" ");
    [
        (say!("help-step-keys", keys = steps), say!("help-step")),
        (say!("help-plan-keys").into(), say!("help-plan")),
        (say!("widget-key-backspace").into(), say!("help-undo")),
        (say!("widget-key-enter").into(), say!("help-seal")),
        (keys::name(Swap), say!("help-swap-effect")),
        (say!("help-pencil-keys").into(), say!("help-pencil")),
        (
            say!("help-rune-keys", key = keys::name(Rune)),
            say!("help-rune"),
        ),
        (keys::name(UndoMark), say!("help-rub-out")),
        (keys::name(Assist), say!("help-assist")),
        (keys::name(Mark), say!("help-mark")),
        (
            say!("help-study-keys", key = keys::name(Study)),
            say!("help-study"),
        ),
        (keys::name(Hint), say!("help-hint")),
        (say!("help-zoom-keys").into(), say!("help-zoom")),
        (say!("widget-key-escape").into(), say!("help-back")),
    ]
}

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui, _: &mut AppState) -> Option<Navigate> {
        let page = Page::new(ui, say!("help-title"));
        page.flow(ui, 0.58, |ui, column| match column {
            Column::First => {
                ideas(ui, &IDEAS[..2]);
                card(ui, runes);
                ideas(ui, &IDEAS[2..3]);
            }
            Column::Second => {
                ideas(ui, &IDEAS[3..]);
                card(ui, controls);
            }
        });
        let done = page.action(ui, Button::new(say!("help-done"))).clicked();
        (page.back(ui) || done).then_some(Navigate::Back)
    }
}

fn runes(ui: &mut Ui) {
    ui.horizontal_top(|ui| {
        let (frame, _) = ui.allocate_exact_size(vec2(250.0, 226.0), Sense::hover());
        tableau::example(ui, frame.shrink(4.0));
        ui.vertical(|ui| {
            heading(ui, say!("help-runes-title"));
            paragraph(ui, say!("help-runes"));
            let scrap = full_row(ui, 104.0).shrink(2.0);
            saying(ui.painter(), scrap, None, say!("help-example"), 17.0);
        });
    });
}

fn ideas(ui: &mut Ui, ideas: &[(Key, Key, Picture)]) {
    for &(title, text, picture) in ideas {
        card(ui, |ui| {
            ui.horizontal_top(|ui| {
                let (frame, _) = ui.allocate_exact_size(vec2(76.0, 68.0), Sense::hover());
                picture(ui.painter(), frame.center() - vec2(4.0, 0.0));
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    heading(ui, title.text());
                    paragraph(ui, text);
                });
            });
        });
    }
}

fn controls(ui: &mut Ui) {
    heading(ui, say!("help-controls"));
    ui.spacing_mut().item_spacing.y = 0.0;
    for (keys, effect) in bindings() {
        let rect = full_row(ui, 23.0);
        let pen = Pen::new(ui.painter(), bold(14.0), palette().bone);
        let rest =
            rect.with_min_x(rect.left() + pen.fitted(rect, Align2::LEFT_CENTER, &keys) + 8.0);
        Pen::new(ui.painter(), sans(14.0), palette().ash).fitted(
            rest,
            Align2::RIGHT_CENTER,
            effect,
        );
    }
}
