//! A game for a whole room to watch: the board, and beside it only what can be read from a sofa.

use egui::{Align2, Color32, Painter, PointerButton, Pos2, Rect, Ui, vec2};
use table::language::Phrase;
use table::player::scene::{Badge, Card, EndScene, LogMove, RaceScene, Scene, Stage};
use table::player::{Command, Control, Leave};
use table::say;

use super::{CODE_HINT, Out, Widgets, badge, fate, notices, podium};
use crate::client::art::{self, PawnArt};
use crate::client::board::{self, Camera};
use crate::client::theme::{bold, italic, palette, sans, serif};
use crate::client::widgets::{Button, Pen, Plate, even_slots, ornament, portrait, quoted, saying};

/// The side panel's left edge and width.
const LEFT: f32 = 770.0;
const WIDTH: f32 = 490.0;
const HEADER: f32 = 76.0;
const CARDS_END: f32 = 596.0;
const FOOT: f32 = 710.0;
/// How long a line of chat stays up.
const CHAT_SECONDS: f64 = 10.0;

/// A television is laid out as 1280 by 720 units, which grow with the window.
#[derive(Clone, Copy)]
pub struct Slate {
    corner: Pos2,
    unit: f32,
}

impl Slate {
    pub fn of(screen: Rect) -> Self {
        let size = vec2(1280.0, 720.0);
        let unit = (screen.size() / size).min_elem();
        let corner = screen.center() - size * unit / 2.0;
        Self { corner, unit }
    }

    pub fn rect(self, left: f32, top: f32, width: f32, height: f32) -> Rect {
        let corner = self.corner + vec2(left, top) * self.unit;
        Rect::from_min_size(corner, vec2(width, height) * self.unit)
    }

    /// In whole points, so that a dragged window does not rebuild its fonts on every frame.
    pub fn size(self, units: f32) -> f32 {
        (units * self.unit).round()
    }

    /// The units that so many points are, or `least` if that is more.
    fn at_least(self, least: f32, points: f32) -> f32 {
        least.max(points / self.unit)
    }

    fn row(self, top: f32, height: f32) -> Rect {
        self.rect(LEFT, top, WIDTH, height)
    }
}

pub fn show(ui: &mut Ui, scene: &Scene, widgets: &mut Widgets, out: &mut Out) {
    let (screen, slate) = (ui.max_rect(), Slate::of(ui.max_rect()));
    let (stage, panel) =
        screen.split_left_right_at_x(slate.rect(LEFT - 18.0, 0.0, 0.0, 0.0).left());
    let (painter, colours) = (ui.painter().clone(), palette());
    painter.rect_filled(panel, 0, colours.night.lerp_to_gamma(colours.panel, 0.6));
    painter.vline(panel.left(), panel.y_range(), (1.5, colours.brass));

    if !show_podium(&painter, slate, stage, scene) {
        show_board(ui, slate, stage, scene, &mut widgets.camera);
    }

    let rule = slate.row(HEADER - 4.0, 0.0);
    ornament(&painter, rule.x_range(), rule.top());
    let width = button_width(ui, slate);
    let slot = slate.rect(LEFT + WIDTH - width, 16.0, width, 42.0);
    let button = Button::new(say!("game-code"))
        .hint(CODE_HINT)
        .pointer_only();
    widgets.code_asked_for = button.at(ui, slot).clicked();
    match &scene.stage {
        Stage::Race(race) => racing(ui, slate, scene, race, out),
        Stage::Over(outcome) => result(ui, slate, scene, outcome, out),
    }
}

/// That of each of the header's buttons, in units.
fn button_width(ui: &Ui, slate: Slate) -> f32 {
    let [code, menu] =
        [say!("game-code"), say!("game-menu")].map(|it| Button::new(it).least_width(ui));
    slate.at_least(84.0, code.max(menu))
}

fn show_board(ui: &mut Ui, slate: Slate, stage: Rect, scene: &Scene, camera: &mut Camera) {
    let (painter, colours, middle) = (&ui.painter().clone(), palette(), Align2::CENTER_CENTER);
    let (room, caption) = stage.split_top_bottom_at_y(stage.bottom() - slate.size(68.0));
    let (mut canvas, response) = camera.view(ui, room, scene.board.size);
    board::paint(&mut canvas, &scene.board);
    if response.dragged_by(PointerButton::Primary) {
        camera.pan(response.drag_delta());
    }
    painter.rect_filled(caption, 0, colours.night.gamma_multiply(0.7));
    let (caption, font) = (caption.shrink2(vec2(12.0, 0.0)), sans(slate.size(28.0)));
    let (text, ink) = (&scene.caption.text, notices::ink(scene.caption.tone));
    Pen::new(painter, font, ink).wrapped(caption, middle, text);
    match &scene.stage {
        Stage::Over(outcome) => fate::weather(painter, stage, outcome),
        Stage::Race(race) if race.paused => {
            painter.rect_filled(stage, 0, colours.night.gamma_multiply(0.75));
            let pen = Pen::new(painter, serif(slate.size(110.0)), colours.gold);
            pen.fitted(room, middle, say!("pause-paused"));
        }
        Stage::Race(_) => {}
    }
}

/// Says whether there is one to show.
fn show_podium(painter: &Painter, slate: Slate, stage: Rect, scene: &Scene) -> bool {
    let Stage::Over(over) = &scene.stage else {
        return false;
    };
    let (Some((verdict, steps)), Some(risen)) = (&over.podium, podium::risen(over.flourish)) else {
        return false;
    };
    podium::show(painter, stage, steps, risen);
    let banner = stage.with_max_y(stage.top() + slate.size(130.0));
    let (banner, font) = (banner.shrink(slate.size(12.0)), serif(slate.size(60.0)));
    Pen::new(painter, font, palette().gold).wrapped(banner, Align2::CENTER_CENTER, verdict);
    true
}

fn title(painter: &Painter, slate: Slate, width: f32, text: &str, ink: Color32) {
    let (room, font) = (slate.rect(LEFT, 6.0, width, 62.0), serif(slate.size(50.0)));
    Pen::new(painter, font, ink).fitted(room, Align2::LEFT_CENTER, text);
}

fn racing(ui: &mut Ui, slate: Slate, scene: &Scene, race: &RaceScene, out: &mut Out) {
    let (painter, colours) = (&ui.painter().clone(), palette());
    let button = button_width(ui, slate);
    let width = WIDTH - 107.0 - 2.0 * button;
    title(painter, slate, width, &scene.title, colours.bone);
    if let Some(seconds) = race.seconds_left {
        let ink = if seconds <= 5 {
            colours.ember
        } else {
            colours.gold
        };
        let (room, font) = (
            slate.rect(LEFT + width, 6.0, 96.0, 62.0),
            bold(slate.size(40.0)),
        );
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        Pen::new(painter, font, ink).fitted(room, Align2::CENTER_CENTER, &time);
    }
    let menu = Control::new(say!("game-menu"), Command::Leave(Leave::Pause));
    out.place(
        ui,
        &menu,
        slate.rect(LEFT + WIDTH - 2.0 * button - 6.0, 16.0, button, 42.0),
    );

    let mut top = HEADER + 4.0;
    if let Some(standing) = &race.standing {
        let (room, font) = (slate.row(top, 40.0), italic(slate.size(28.0)));
        Pen::new(painter, font, colours.gold).wrapped(room, Align2::CENTER_CENTER, standing);
        top += 44.0;
    }
    let height = ((CARDS_END - top) / scene.cards.len() as f32).min(108.0);
    let latest = race.log.rounds.last();
    for (index, card) in scene.cards.iter().enumerate() {
        let moved = latest.and_then(|round| round.moves.get(index)).map(told);
        let room = slate.row(top + height * index as f32, height - 5.0);
        seat(
            painter,
            slate,
            room,
            card,
            [Some(&card.detail), moved.as_ref()],
        );
    }
    top += 4.0 + height * scene.cards.len() as f32;
    remarks(ui, slate, slate.row(top, FOOT - top), scene, out);
}

fn told(LogMove { text, remark, .. }: &LogMove) -> String {
    match remark.is_empty() {
        true => text.clone(),
        false => format!("{text} · {remark}"),
    }
}

/// A seat on a plate, which is lit while the room waits for it or once it has won.
fn seat(painter: &Painter, slate: Slate, rect: Rect, card: &Card, details: [Option<&String>; 2]) {
    let (colours, lit) = (palette(), card.outlined || card.planning);
    let rim = if lit {
        card.look.colour()
    } else {
        colours.line
    };
    Plate::card()
        .rimmed(if lit { 2.5 } else { 1.0 }, rim)
        .paint(painter, rect);
    let inside = rect.shrink2(vec2(slate.size(10.0), slate.size(4.0)));
    let niche = inside.with_max_x(inside.left() + inside.height() * 0.95);
    portrait(painter, niche, card.look);

    let (font, ink) = (bold(slate.size(20.0)), if lit { rim } else { colours.ash });
    let (pen, label) = (Pen::new(painter, font, ink), badge::label(card));
    let width = slate.size(104.0).max(pen.least_width(&label) + 1.0);
    let (words, end) = inside.split_left_right_at_x(inside.right() - width);
    let (token, state) = end.split_top_bottom_at_y(end.bottom() - slate.size(23.0));
    let side = match card.badge {
        Some(Badge::Wins(_) | Badge::Points(_)) => slate.size(42.0),
        _ => token.height().min(slate.size(50.0)) * 0.9,
    };
    badge::token(painter, token.center(), side, card);
    pen.fitted(state, Align2::CENTER_CENTER, &label);

    let details = details
        .into_iter()
        .flatten()
        .filter(|text| !text.is_empty());
    let details = details.map(|text| (text, sans(slate.size(19.0).max(11.0)), colours.ash));
    let name = (&card.name, serif(slate.size(32.0)), colours.bone);
    let lines: Vec<_> = [name].into_iter().chain(details).collect();
    let total: f32 = lines.iter().map(|(_, font, _)| font.size * 1.08).sum();
    let mut room = (words.with_min_x(niche.right() + slate.size(12.0)))
        .with_min_y(words.center().y - total / 2.0);
    for (place, (text, font, ink)) in lines.into_iter().enumerate() {
        room.max.y = room.top() + font.size * 1.08;
        let pen = Pen::new(painter, font, ink);
        match place {
            0 => _ = pen.fitted(room, Align2::LEFT_CENTER, text),
            _ => pen.abridged(room, Align2::LEFT_CENTER, text),
        }
        room.min.y = room.bottom();
    }
}

/// The most pressing of: a notice, a fresh line of chat, and the Devil's words.
fn remarks(ui: &mut Ui, slate: Slate, room: Rect, scene: &Scene, out: &mut Out) {
    let (painter, now) = (&ui.painter().clone(), ui.input(|input| input.time));
    let room = room.with_min_y(room.top().max(room.bottom() - slate.size(190.0)));
    let (middle, font) = (Align2::CENTER_CENTER, sans(slate.size(26.0)));
    let chat = scene.chat.iter().flatten().last();
    if let Some(notice) = &scene.notice {
        let buttons = slate.size(if notice.controls.is_empty() {
            0.0
        } else {
            44.0
        });
        let (words, row) = room.split_top_bottom_at_y(room.bottom() - buttons);
        Pen::new(painter, font, palette().ember).wrapped(words, middle, &notice.text);
        for (control, slot) in even_slots(ui, row, 6.0, &notice.controls) {
            out.place(ui, control, slot);
        }
    } else if let Some(line) = chat.filter(|line| now - line.at < CHAT_SECONDS) {
        let speaker = line
            .speaker
            .as_ref()
            .map(|(name, _)| say!("game-chat-speaker", name));
        let said = speaker.unwrap_or_default() + &line.text;
        Pen::new(&painter.with_clip_rect(room), font, palette().bone).wrapped(room, middle, &said);
    } else if let Some(speech) = &scene.devil {
        let (face, scrap) =
            room.split_left_right_at_x(room.left() + room.height().min(slate.size(150.0)));
        art::sprite(
            painter,
            speech.face,
            Rect::from_center_size(face.center(), vec2(1.15, 1.15) * face.width()),
        );
        if let Some(line) = &speech.line {
            let scrap = scrap
                .shrink(slate.size(8.0))
                .with_min_x(scrap.left() + slate.size(16.0));
            saying(
                painter,
                scrap,
                Some(face.right_center()),
                &quoted(line),
                slate.size(28.0),
            );
        }
    }
}

fn result(ui: &mut Ui, slate: Slate, scene: &Scene, outcome: &EndScene, out: &mut Out) {
    const CARD: f32 = 68.0;
    const STORY: f32 = 84.0;
    // In a small window, the choices need two lines each.
    let choice = slate.at_least(38.0, 26.0);
    let buttons = FOOT - 96.0 - choice;
    let painter = &ui.painter().clone();
    title(
        painter,
        slate,
        WIDTH - button_width(ui, slate) - 10.0,
        &scene.title,
        fate::colour(outcome.fate),
    );
    let mut top = HEADER + 2.0;
    let spare = buttons - STORY - top - CARD * scene.cards.len() as f32;
    if spare >= 130.0 {
        fate::tableau(painter, slate.row(top, spare), outcome, None);
        top += spare;
    }
    for card in &scene.cards {
        seat(
            painter,
            slate,
            slate.row(top, CARD - 4.0),
            card,
            [Some(&card.detail), None],
        );
        top += CARD;
    }
    // The podium tells how a match ended, so only what follows that is left to say.
    let standing = outcome.standing.get(usize::from(outcome.podium.is_some()));
    let (words, ink) = match (&scene.notice, standing) {
        (Some(notice), _) => (notice.text.clone(), palette().ember),
        (None, Some(standing)) => (standing.clone(), palette().gold),
        (None, None) => (
            Phrase::sentences(&outcome.story).to_string(),
            palette().bone,
        ),
    };
    let (room, font) = (
        slate.row(top, buttons - top - 4.0),
        italic(slate.size(28.0)),
    );
    Pen::new(painter, font, ink).wrapped(room, Align2::CENTER_CENTER, &words);

    let (main, choices) = outcome.next_game.iter().partition(|control| control.main);
    let rows = [
        (slate.row(buttons, 50.0), main),
        (slate.row(buttons + 54.0, choice), choices),
        (
            slate.row(FOOT - 38.0, 38.0),
            vec![&outcome.review, &outcome.leave],
        ),
    ];
    for (control, slot) in rows
        .map(|(row, all)| even_slots(ui, row, 6.0, all))
        .concat()
    {
        if Button::from(control).at(ui, slot).clicked() {
            out.commands.push(control.command.clone());
        }
    }
}
