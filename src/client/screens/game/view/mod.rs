//! Draws the game screen, and passes what is pressed on to the play.

mod bar;
mod chat;
mod cover;
mod header;
mod legend;
mod log;
mod narration;
mod notices;
mod outcome;
mod pointer;
mod seat_cards;

use egui::{Rect, Ui, vec2};
use rules::SeatId;

pub use chat::ChatBox;
pub use notices::manage_button;
pub use seat_cards::card as seat_card;

use crate::client::board::{self, Camera};
use crate::client::job::Job;
use crate::client::keys::{self, Command};
use crate::client::theme::palette;
use crate::client::widgets::{paragraph, within};
use crate::client::{preferences, sound};
use crate::table::player::scene::game_board;
use crate::table::player::{CameraMove, Effect, Hint, Motion};
use crate::table::player::{Leave, PastMove, Peek, Phase, Play, TableStatus, Tip, Tips, Tool};

/// The parts of the screen.
struct Frames {
    header: Rect,
    board: Rect,
    status: Rect,
    bar: Rect,
    panel: Rect,
}

impl Frames {
    fn of(screen: Rect) -> Self {
        let panel_width = (screen.width() * 0.295).clamp(290.0, 420.0);
        let (stage, panel) = screen.split_left_right_at_x(screen.right() - panel_width);
        let (header, rest) = stage.split_top_bottom_at_y(stage.top() + 54.0);
        let (board, rest) = rest.split_top_bottom_at_y(stage.bottom() - 106.0);
        let (status, bar) = rest.split_top_bottom_at_y(stage.bottom() - 72.0);
        let inset = vec2(((stage.width() - 760.0) / 2.0).max(14.0), 0.0);
        Self {
            header: header.shrink2(inset).with_min_y(header.top() + 14.0),
            board,
            status: status.shrink2(vec2(10.0, 0.0)).translate(vec2(0.0, 3.0)),
            bar: bar.shrink2(inset).with_max_y(bar.bottom() - 8.0),
            panel,
        }
    }

    /// Paints the panel, and gives the room inside it.
    fn panel(&self, ui: &Ui) -> Rect {
        let (painter, colours) = (ui.painter(), palette());
        painter.rect_filled(self.panel, 0, colours.panel);
        painter.vline(self.panel.left(), self.panel.y_range(), (1.0, colours.line));
        self.panel.shrink(16.0)
    }
}

/// What a button asks for. All are carried out after the frame is drawn, so that one frame never
/// mixes two players' sights.
enum Press {
    Key(Command),
    Peek(Peek),
    Seal,
    Uncover(SeatId),
    Menu,
    Hurry,
}

/// What a window keeps of a game between frames. None of it is secret.
#[derive(Default)]
pub struct GameView {
    camera: Camera,
    hint: Job<Option<Hint>>,
    pub chat: ChatBox,
}

impl GameView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        play: &mut Play,
        status: &mut TableStatus,
        tips: &mut Tips,
    ) -> Option<Leave> {
        let leave = show(ui, self, play, status, tips);
        self.chat
            .said
            .take()
            .inspect(|words| status.chat.say(words));
        if let Some(request) = play.take_hint_request().filter(|_| !self.hint.is_running()) {
            self.hint = Job::start(move || request.answer());
        }
        self.sync(play);
        leave
    }

    /// Shows a finished game under another title, and gives the empty panel.
    pub fn unveil(&mut self, ui: &mut Ui, play: &mut Play, title: &str) -> Option<Rect> {
        self.sync(play);
        outcome::unveil(ui, &mut self.camera, play, title)
    }

    /// Gives the play the motion settings, and carries out its sounds and camera moves.
    pub fn sync(&mut self, play: &mut Play) {
        let motion = preferences::motion();
        play.set_motion(Motion {
            speed: motion.speed.share(),
            reduced: motion.reduced,
        });
        for effect in play.take_effects() {
            match effect {
                Effect::Sound(cue) => sound::cue(cue),
                Effect::Camera(CameraMove::Reset(cell)) => self.camera = Camera::on(cell),
                Effect::Camera(CameraMove::WholeBoard) => self.camera = Camera::default(),
                Effect::Camera(CameraMove::CentreOn(cell)) => self.camera.centre_on(cell),
                Effect::Camera(CameraMove::KeepInSight(cell)) => self.camera.keep_in_sight(cell),
                Effect::Camera(CameraMove::ZoomIn) => self.camera.zoom(Camera::ZOOM_STEP),
                Effect::Camera(CameraMove::ZoomOut) => self.camera.zoom(1.0 / Camera::ZOOM_STEP),
            }
        }
    }
}

fn show(
    ui: &mut Ui,
    view: &mut GameView,
    play: &mut Play,
    status: &mut TableStatus,
    tips: &mut Tips,
) -> Option<Leave> {
    let frames = Frames::of(ui.max_rect());
    view.sync(play);
    if play.finale.is_some() {
        return outcome::show(ui, &frames, view, play, status);
    }
    let now = ui.input(|input| input.time);
    let holding = play
        .editor
        .as_ref()
        .is_some_and(|editor| editor.peek == Peek::Held);
    if holding && !ui.input(keys::peeking) {
        play.set_peek(Peek::No);
    }
    play.tick(now);
    view.sync(play);
    if let Some(hint) = view.hint.take(ui.ctx()).flatten() {
        play.receive_hint(hint);
    }
    choose_tip(play, tips);

    let mut presses: Vec<_> = ui
        .input(keys::commands)
        .into_iter()
        .filter(|_| !view.chat.is_typing())
        .map(Press::Key)
        .collect();
    let pointed = panel(
        ui,
        frames.panel(ui),
        &mut view.chat,
        play,
        status,
        now,
        &mut presses,
    );
    let (mut canvas, response) = view.camera.view(ui, frames.board, play.race.board().size);
    play.pointed = pointed.or(pointer::studied(&canvas, &response, play));
    let study = play.studied();
    let mut scene = game_board(play, status, now);
    scene.pointed = pointer::pointed(&canvas, &response, play);
    board::paint(&mut canvas, &scene);
    let fitting = scene.fan.map(|fan| fan.paths.len());
    header::show(
        ui,
        frames.header,
        &view.camera,
        play,
        status.seconds_left(now),
        &mut presses,
    );
    narration::show(ui, frames.status, play, study.zip(fitting), now);
    bar::show(ui, frames.bar, play, status.is_lan(), now, &mut presses);
    if let Phase::Cover(seat) = play.phase {
        cover::show(ui, &canvas, frames.bar, play, seat, &mut presses);
    }

    pointer::act(ui, &mut view.camera, &canvas, &response, play, now);
    if play.playback.is_some() || (play.only_watching() && !status.is_lan()) || !presses.is_empty()
    {
        ui.ctx().request_repaint();
    }
    presses
        .into_iter()
        .find_map(|press| carry_out(press, play, now))
}

fn carry_out(press: Press, play: &mut Play, now: f64) -> Option<Leave> {
    match press {
        Press::Key(command) => return play.command(command, now),
        Press::Menu => return Some(Leave::Pause),
        Press::Seal => {
            // With the edge tool in hand, confirming would mark an edge instead.
            if let Some(editor) = &mut play.editor {
                editor.tool = Tool::Walk;
            }
            play.playback = None;
            return play.command(Command::Confirm, now);
        }
        Press::Uncover(seat) => play.take_seat(seat, now),
        Press::Peek(peek) => play.set_peek(peek),
        Press::Hurry => play.skip_to_the_end(),
    }
    play.tick(now);
    None
}

fn choose_tip(play: &mut Play, tips: &mut Tips) {
    let due = play.visible_editor().filter(|editor| editor.tip.is_none());
    let Some(editor) = due.filter(|_| play.playback.is_none()) else {
        return;
    };
    // The tips speak of marks that a player going by memory is not shown.
    let (sight, seat) = (play.sight(), editor.seat);
    let tip = (!play.screen_options.from_memory)
        .then(|| tips.next(seat, &play.race.seen(sight), play.known_map()));
    if let Some(editor) = &mut play.editor {
        editor.tip = Some(tip.flatten());
    }
}

/// The side panel. Gives the move that is pointed at in it.
fn panel(
    ui: &mut Ui,
    room: Rect,
    chat: &mut ChatBox,
    play: &Play,
    status: &mut TableStatus,
    now: f64,
    presses: &mut Vec<Press>,
) -> Option<PastMove> {
    let above_legend = legend::show(ui, room, play);
    let (pointed, rest) = within(ui, above_legend, |ui| {
        let pointed = seat_cards::show(ui, play, status, now, presses);
        let tip = play
            .visible_editor()
            .and_then(|editor| editor.tip.flatten());
        let tip = play.coach.as_deref().or(tip.map(Tip::text));
        if let (false, Some(tip)) = (notices::show(ui, &play.race, status, now), tip) {
            notices::boxed(ui, palette().gold, |ui| paragraph(ui, tip));
        }
        ui.add_space(6.0);
        (pointed, above_legend.with_min_y(ui.cursor().top()))
    });
    let rest = notices::chat(ui, rest, chat, status, now);
    within(ui, rest, |ui| log::show(ui, play, now)).or(pointed)
}
