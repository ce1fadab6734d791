//! The code that brings a phone to the table, with its address.

use std::net::SocketAddr;
use std::sync::Arc;

use egui::{Align2, Color32, Id, Key, Mesh, Painter, Rect, Ui, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};
use table::say;

use crate::client::open_table::SharedTable;
use crate::client::screen::{AppState, Navigate, Screen};
use crate::client::theme::{bold, italic, palette};
use crate::client::widgets::{Button, Page, Pen, Plate, escape};
use crate::net;

/// It cannot be bound to anything else.
const KEY: Key = Key::F2;
/// The blank modules that a scanner needs on each side.
const QUIET: i32 = 4;
/// This computer may join a network, or change it, while the code is up.
const FRESH_SECONDS: f64 = 3.0;
/// The height of the code with its words, for a width of 1.
const HEIGHT: f32 = 1.36;

struct Code {
    url: String,
    modules: QrCode,
    made: f64,
}

impl Code {
    fn of(ui: &Ui, page: &net::Page) -> Arc<Self> {
        let (id, now) = (Id::new(page), ui.input(|input| input.time));
        let kept = ui.data(|data| data.get_temp::<Arc<Self>>(id));
        if let Some(code) = kept.filter(|code| now - code.made < FRESH_SECONDS) {
            return code;
        }
        let url = page.url();
        let code = Arc::new(Self {
            modules: QrCode::encode_text(&url, QrCodeEcc::Medium).expect("an address is short"),
            url,
            made: now,
        });
        ui.data_mut(|data| data.insert_temp(id, code.clone()));
        code
    }

    /// Dark on light whatever the palette, and on whole pixels, since a camera must read it.
    fn paint(&self, painter: &Painter, square: Rect) {
        let paper = Plate::flat(square.width() * 0.03, Color32::from_rgb(0xfb, 0xf3, 0xe2));
        paper.rimmed(2.0, palette().gold).paint(painter, square);
        let (count, density) = (self.modules.size(), painter.pixels_per_point());
        let side = (square.width() * density / (count + 2 * QUIET) as f32).floor();
        let corner = (square.center() * density - Vec2::splat(side * count as f32 / 2.0)).round();
        let mut mesh = Mesh::default();
        let all = (0..count).flat_map(|x| (0..count).map(move |y| (x, y)));
        for (x, y) in all.filter(|&(x, y)| self.modules.get_module(x, y)) {
            let place = corner + vec2(x as f32, y as f32) * side;
            let module = Rect::from_min_size(place, Vec2::splat(side));
            mesh.add_colored_rect(module / density, Color32::BLACK);
        }
        painter.add(mesh);
    }
}

/// Paints the code of the page that is served at `page`, as large as the room allows.
pub fn show(ui: &Ui, room: Rect, page: net::Page, password: bool) {
    let (code, painter, colours) = (Code::of(ui, &page), ui.painter(), palette());
    let address = code.url.split('/').nth(2).unwrap_or_default();
    let words = match address.parse::<SocketAddr>() {
        Ok(own) if own.ip().is_loopback() => say!("party-unreachable"),
        _ if password => say!("party-scan-password"),
        _ => say!("party-scan"),
    };
    // What a second line adds, if the words need one.
    let pen = Pen::new(painter, italic(11.0), colours.bone);
    let extra = if pen.least_width(words) > room.width() {
        12.0
    } else {
        0.0
    };
    let side = room.width().min((room.height() - extra) / HEIGHT);
    let square = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), room);
    code.paint(painter, square);
    let beneath = room
        .with_min_y(square.bottom())
        .with_max_y(square.top() + side * HEIGHT + extra);
    let (upper, lower) = beneath.split_top_bottom_at_y(
        beneath.top() + (0.28 * (beneath.height() - extra)).max(11.0) + extra,
    );
    let (lower, last) = lower.split_top_bottom_at_fraction(0.5);
    let (middle, small, large) = (
        Align2::CENTER_CENTER,
        italic(side * 0.068),
        bold(side * 0.105),
    );
    Pen::new(painter, small, colours.bone).fitted(upper, middle, words);
    let pen = Pen::new(painter, large, colours.gold);
    pen.fitted(lower, middle, address);
    pen.fitted(
        last,
        middle,
        &say!("party-code", code = page.code.to_string()),
    );
}

pub fn is_asked_for(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(KEY))
}

/// The code alone, over a lobby or a game.
pub struct CodeScreen(pub SharedTable);

impl Screen for CodeScreen {
    fn show(&mut self, ui: &mut Ui, _: &mut AppState) -> Option<Navigate> {
        let table = self.0.borrow();
        let page = Page::new(ui, say!("party-code-title"));
        let password = (table.client.status.lobby.as_ref()).is_some_and(|lobby| lobby.password);
        show(ui, page.body, table.page()?, password);
        if table.client.play.is_some() {
            let words = say!("party-latecomers");
            let between = [page.back_slot(), page.action_slot()];
            page.remark(ui, between, words, palette().bone);
        }
        let back = page.action(ui, Button::new(say!("widget-back"))).clicked();
        (back || escape(ui) || is_asked_for(ui)).then_some(Navigate::Back)
    }
}
