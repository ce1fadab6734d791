//! How to play, on one page.

use egui::{Align2, Painter, Pos2, Rect, Sense, Shape, Ui, Vec2, vec2};
use rules::SeatId;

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

const RUNES: &str = "A rune counts the walls beside its cell. The rim does not count. Runes wake \
    for everyone as a soul comes near, and they never lie.";

const IDEAS: [(&str, &str, Picture); 5] = [
    (
        "Race to the gate",
        "Each round everyone rolls, then secretly plans a walk of up to that many steps. All \
         move at once. The first soul through the gate wins.",
        |painter, at| art::gate(painter, at, 50.0),
    ),
    (
        "The walls are invisible",
        "A walk ends where it bumps into one, and the wall goes on your own map. Every corner \
         usually touches a wall, so three open sides give away the fourth.",
        |painter, at| {
            Look::Mortal(SeatId(0)).paint(painter, at + vec2(-10.0, 8.0), 16.0);
            Mark::Wall.paint(painter, [at + vec2(22.0, -22.0), at + vec2(22.0, 30.0)]);
        },
    ),
    (
        "Read your rivals",
        "You see their rolls and where they end up, never their paths. One who rolled 5 and \
         moved 2 probably hit a wall there. One who moved all 5 found a clear way.",
        |painter, at| {
            let rival = Look::Mortal(SeatId(1));
            let way = [at - Vec2::splat(26.0), at + Vec2::splat(14.0)];
            painter.extend(Shape::dotted_line(&way, rival.colour(), 7.0, 1.5));
            art::die(painter, at - Vec2::splat(12.0), 18.0, 5, rival.colour());
            rival.paint(painter, way[1], 13.0);
        },
    ),
    (
        "Steal a place",
        "Instead of walking, spend a swap on a rival who is within your roll. You get the cell \
         where they end their walk, and they get yours.",
        |painter, at| {
            art::smoke(painter, at, 26.0, 0.3);
            Look::Mortal(SeatId(0)).paint(painter, at - vec2(15.0, 10.0), 12.0);
            Look::Mortal(SeatId(2)).paint(painter, at + vec2(15.0, 10.0), 12.0);
        },
    ),
    (
        "Beware the Devil",
        "He sees every wall, but he is slow, and his steps show you the way. Each round he snares \
         one cell: end your walk there, and he gains steps while you lose one. Or he casts an \
         illusion, a false wall for one round, on an edge that the runes do not prove open.",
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
        (format!("Arrows, {steps}"), "add a step"),
        ("Click, drag".into(), "plan a walk"),
        ("Backspace".into(), "take a step back"),
        ("Enter".into(), "seal the order"),
        (keys::name(Swap), "swap"),
        ("Right-click, right-drag".into(), "pencil edges"),
        (
            format!("{}, or right-click a rune", keys::name(Rune)),
            "pencil what it settles, or snare",
        ),
        (keys::name(UndoMark), "rub out the last mark"),
        (keys::name(Assist), "have the easy marks made for you"),
        (keys::name(Mark), "pencil or illusion"),
        (
            format!("{}, or point", keys::name(Study)),
            "study a rival’s move",
        ),
        (keys::name(Hint), "hint, when playing alone"),
        ("Wheel, + and −".into(), "zoom a large board"),
        ("Escape".into(), "back, or pause"),
    ]
}

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui, _: &mut AppState) -> Option<Navigate> {
        let page = Page::new(ui, "How to play");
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
        let done = page.action(ui, Button::new("Understood")).clicked();
        (page.back(ui) || done).then_some(Navigate::Back)
    }
}

fn runes(ui: &mut Ui) {
    ui.horizontal_top(|ui| {
        let (frame, _) = ui.allocate_exact_size(vec2(250.0, 226.0), Sense::hover());
        tableau::example(ui, frame.shrink(4.0));
        ui.vertical(|ui| {
            heading(ui, "Read the runes");
            paragraph(ui, RUNES);
            let scrap = full_row(ui, 104.0).shrink(2.0);
            saying(ui.painter(), scrap, None, tableau::REASONING, 17.0);
        });
    });
}

fn ideas(ui: &mut Ui, ideas: &[(&str, &str, Picture)]) {
    for &(title, text, picture) in ideas {
        card(ui, |ui| {
            ui.horizontal_top(|ui| {
                let (frame, _) = ui.allocate_exact_size(vec2(76.0, 68.0), Sense::hover());
                picture(ui.painter(), frame.center() - vec2(4.0, 0.0));
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    heading(ui, title);
                    paragraph(ui, text);
                });
            });
        });
    }
}

fn controls(ui: &mut Ui) {
    heading(ui, "Controls");
    ui.spacing_mut().item_spacing.y = 0.0;
    for (keys, effect) in bindings() {
        let rect = full_row(ui, 23.0);
        Pen::new(ui.painter(), bold(14.0), palette().bone).line(rect, Align2::LEFT_CENTER, &keys);
        Pen::new(ui.painter(), sans(14.0), palette().ash).line(rect, Align2::RIGHT_CENTER, effect);
    }
}
