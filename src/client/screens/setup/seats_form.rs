//! The left half of the set-up: a card for each seat.

use ai::{Rung, Strength};
use egui::{Align, Align2, Layout, Sense, Ui, Vec2, vec2};
use rules::{Handicap, SeatId, Seats};

use crate::client::art::Look;
use crate::client::theme::{bold, palette, sans};
use crate::client::widgets::{
    Button, card, choice, heading, line, note, slider, stepper, text_field, toggle,
};
use crate::table::local::{ScreenOptions, Sharing};
use crate::table::protocol::{Name, Occupant, Player};
use crate::table::setup::Setup;

const USUAL_STRENGTH: u8 = 60;
const TEMPERS: [&str; 5] = ["Dawdling", "Careless", "Watchful", "Cunning", "Merciless"];

pub struct SeatsForm {
    /// As typed: a [`Name`] would lose the space between two words before the second is begun.
    names: Vec<String>,
    levelling: bool,
    /// Whether a seat may be a guest's.
    lan: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Person,
    Guest,
    Bot,
}

impl SeatsForm {
    pub fn new(setup: &Setup) -> Self {
        let players = setup.players().iter();
        Self {
            names: players.clone().map(|p| p.name.as_str().into()).collect(),
            levelling: players
                .clone()
                .any(|p| p.lantern || p.handicap != Handicap::NONE),
            lan: false,
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        setup: &mut Setup,
        screen_options: &mut ScreenOptions,
        lan: bool,
    ) {
        self.lan = lan;
        let mut players = setup.players().to_vec();
        let mut devil = setup.rules.seats.devil();
        let alone = players.len() == 1;
        let mut leaving = None;
        heading(ui, "The souls");
        for (seat, player) in SeatId::zip(&mut players) {
            if card(ui, |ui| self.seat(ui, seat, player, &mut devil, alone)) {
                leaving = Some(seat);
            }
        }
        if let Some(seat) = leaving {
            players.remove(seat.index());
            self.names.remove(seat.index());
            let stays = devil.filter(|&devil| devil != seat && players.len() > 1);
            devil = stays.map(|devil| SeatId(devil.0 - u8::from(devil > seat)));
        }
        ui.horizontal(|ui| {
            ui.add_space(4.0);
            if Button::new("Add a seat")
                .enabled(players.len() < Seats::MOST)
                .clicked(ui)
            {
                players.push(Player::new(
                    if lan { Kind::Guest } else { Kind::Bot }.into(),
                ));
                self.names.push(String::new());
            }
            let hint = "Level a mixed table with extra steps or a lantern";
            if toggle(ui, "Handicaps", hint, &mut self.levelling) && !self.levelling {
                for player in &mut players {
                    (player.handicap, player.lantern) = (Handicap::NONE, false);
                }
            }
        });
        let people = players.iter().filter(|p| p.occupant == Occupant::Person);
        if people.count() > 1 {
            ui.add_space(6.0);
            sharing(ui, &mut screen_options.sharing);
        }
        // The buttons above allow only tables that can be played.
        let _ = setup.reseat(players, devil);
    }

    /// Tells whether the seat is to be removed.
    fn seat(
        &mut self,
        ui: &mut Ui,
        seat: SeatId,
        player: &mut Player,
        devil: &mut Option<SeatId>,
        alone: bool,
    ) -> bool {
        let is_devil = *devil == Some(seat);
        let top = ui.horizontal(|ui| {
            let (icon, _) = ui.allocate_exact_size(vec2(36.0, 32.0), Sense::hover());
            Look::of(seat, *devil).paint(ui.painter(), icon.center(), 13.0);
            self.occupant(ui, seat, player);
            let hint = "The Devil sees the maze and casts illusions, but is slow";
            let button = Button::new("Devil").hint(hint).selected(is_devil);
            if button.enabled(!alone).clicked(ui) {
                *devil = (!is_devil).then_some(seat);
            }
            let remove = Button::new("×").hint("Remove this seat").enabled(!alone);
            remove.size(Vec2::splat(32.0)).clicked(ui)
        });
        if let Occupant::Bot(strength) = &mut player.occupant {
            ui.horizontal(|ui| strength_slider(ui, strength, is_devil));
        }
        if self.levelling && !is_devil {
            ui.horizontal(|ui| levelling(ui, player));
        }
        top.inner
    }

    fn occupant(&mut self, ui: &mut Ui, seat: SeatId, player: &mut Player) {
        let width = ui.available_width() - if self.lan { 313.0 } else { 246.0 };
        let (mut kind, label) = match &player.occupant {
            Occupant::Person => (Kind::Person, None),
            Occupant::Guest if player.name.as_str().is_empty() => {
                (Kind::Guest, Some("Anyone".into()))
            }
            Occupant::Guest => (Kind::Guest, Some(player.name.to_string())),
            Occupant::Bot(strength) if width < 110.0 => {
                (Kind::Bot, Some(format!("Bot {strength}")))
            }
            Occupant::Bot(strength) => (Kind::Bot, Some(format!("Strength {strength}"))),
            Occupant::Program(_) => (Kind::Bot, Some("Program".into())),
        };
        if let Some(label) = label {
            let (rect, _) = ui.allocate_exact_size(vec2(width, 32.0), Sense::hover());
            let (font, ink) = (bold(16.0), palette().bone);
            line(ui.painter(), rect, Align2::LEFT_CENTER, &label, font, ink);
        } else {
            let (typed, hint) = (
                &mut self.names[seat.index()],
                format!("Player {}", seat.0 + 1),
            );
            text_field(ui, typed, &hint, Name::MAX_CHARS, width);
            player.name = Name::new(typed);
        }
        let mut kinds = vec![
            (Kind::Person, "Person"),
            (Kind::Guest, "Guest"),
            (Kind::Bot, "Bot"),
        ];
        kinds.retain(|&(kind, _)| self.lan || kind != Kind::Guest);
        if choice(ui, &mut kind, &kinds) {
            (player.name, player.occupant) = (Name::default(), kind.into());
        }
    }
}

impl From<Kind> for Occupant {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Person => Self::Person,
            Kind::Guest => Self::Guest,
            Kind::Bot => Self::Bot(Strength::clamped(USUAL_STRENGTH)),
        }
    }
}

fn strength_slider(ui: &mut Ui, strength: &mut Strength, is_devil: bool) {
    ui.add_space(44.0);
    let mut value = strength.get();
    let rail = slider(
        ui,
        &mut value,
        Strength::RANGE,
        ui.available_width() - 236.0,
    )
    .rect;
    *strength = Strength::clamped(value);
    let travel = rail.x_range().shrink(rail.height() / 2.5);
    for rung in Rung::ALL.into_iter().filter(|_| !is_devil) {
        let x = egui::lerp(travel, f32::from(rung.spot().get()) / 100.0);
        let notch = rail.bottom() - 2.0..=rail.bottom() + 3.0;
        ui.painter().vline(x, notch, (1.0, palette().ash));
    }
    let blend = match strength.between() {
        // He sees the maze, so the mortals' strategies are nothing to him.
        _ if is_devil => TEMPERS[usize::from(value) * TEMPERS.len() / 101].to_owned(),
        (lower, upper) if lower == upper => lower.title().to_owned(),
        (lower, upper) => format!("{} to {}", lower.title(), upper.title()),
    };
    let (rect, _) = ui.allocate_exact_size(ui.available_size_before_wrap(), Sense::hover());
    line(
        ui.painter(),
        rect,
        Align2::LEFT_CENTER,
        &blend,
        sans(12.0),
        palette().ash,
    );
}

fn levelling(ui: &mut Ui, player: &mut Player) {
    ui.add_space(44.0);
    let steps = player.handicap.get();
    let label = format!("{steps:+} steps a roll");
    player.handicap = Handicap::clamped(stepper(ui, steps, Handicap::RANGE, label));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let hint = "Shows this player the sides of their cell each round";
        toggle(ui, "Lantern", hint, &mut player.lantern);
    });
}

pub fn sharing(ui: &mut Ui, sharing: &mut Sharing) {
    heading(ui, "Sharing the screen");
    card(ui, |ui| {
        let ways = [
            (Sharing::Pass, "Pass the screen"),
            (Sharing::Sofa, "Sofa"),
            (Sharing::Open, "Open table"),
        ];
        choice(ui, sharing, &ways);
        note(
            ui,
            match sharing {
                Sharing::Pass => "A cover names who is next, and each sees only their own map.",
                Sharing::Sofa => {
                    "All watch one board and type their steps blind. Peek shows your map while the others look away."
                }
                Sharing::Open => {
                    "For small children: the people’s paths and bumps go on one map for all. Only the Devil gets a cover."
                }
            },
        );
    });
}
