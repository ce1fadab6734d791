//! The set-up's card for each seat.

use ai::{Rung, Strength};
use egui::{Align, Align2, Layout, Sense, Ui, Vec2, WidgetType, vec2};
use rules::{Handicap, SeatId, Seats};
use table::language::Key;
use table::local::ScreenOptions;
use table::protocol::{Name, Occupant, Player};
use table::setup::{Setup, USUAL_STRENGTH};
use table::words::strategy;
use table::{key, phrase, say};

use crate::client::art::Look;
use crate::client::screens::options_form::sharing;
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{
    Button, Pen, about, card, choice, heading, note, portrait, slider, stepper, text_field, toggle,
};

const GAP: f32 = 6.0;
const TEMPERS: [Key; 5] = [
    key!("setup-temper-dawdling"),
    key!("setup-temper-careless"),
    key!("setup-temper-watchful"),
    key!("setup-temper-cunning"),
    key!("setup-temper-merciless"),
];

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
        heading(ui, say!("setup-souls"));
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
            if Button::new(say!("setup-add-seat"))
                .enabled(players.len() < Seats::MOST_SEATS)
                .clicked(ui)
            {
                players.push(Player::new(
                    if lan { Kind::Guest } else { Kind::Bot }.into(),
                ));
                self.names.push(String::new());
            }
            let hint = say!("setup-handicaps-hint");
            if toggle(ui, say!("setup-handicaps"), hint, &mut self.levelling) && !self.levelling {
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
        let look = Look::of(seat, *devil);
        let shown = ui.horizontal_top(|ui| {
            let (niche, _) = ui.allocate_exact_size(vec2(58.0, 64.0), Sense::hover());
            portrait(ui.painter(), niche, look);
            let rows = ui.vertical(|ui| {
                ui.spacing_mut().item_spacing = vec2(GAP, 4.0);
                let subject = say!("setup-seat", number = seat.0 + 1);
                let leaving = about(ui, &subject, |ui| {
                    self.occupant(ui, seat, look, player);
                    part_and_removal(ui, seat, devil, alone)
                });
                about(ui, &subject, |ui| match &mut player.occupant {
                    Occupant::Bot(strength) => strength_slider(ui, strength, is_devil),
                    _ => note(ui, say!("setup-plays", soul = look.name())),
                });
                if self.levelling && !is_devil {
                    about(
                        ui,
                        &say!("setup-seat-handicap", number = seat.0 + 1),
                        |ui| levelling(ui, player),
                    );
                }
                leaving
            });
            rows.inner
        });
        shown.inner
    }

    fn occupant(&mut self, ui: &mut Ui, seat: SeatId, look: Look, player: &mut Player) {
        let mut kinds = vec![
            (Kind::Person, say!("setup-person")),
            (Kind::Guest, say!("setup-guest")),
            (Kind::Bot, say!("setup-bot")),
        ];
        kinds.retain(|&(kind, _)| self.lan || kind != Kind::Guest);
        let labels = kinds
            .iter()
            .map(|&(_, label)| label)
            .chain([say!("setup-be-devil")]);
        let buttons = labels.map(|label| Button::new(label).natural_size(ui).x + GAP);
        let width = ui.available_width() - buttons.sum::<f32>() - (32.0 + GAP);
        let (mut kind, label) = match &player.occupant {
            Occupant::Person => (Kind::Person, None),
            Occupant::Guest if player.name.as_str().is_empty() => {
                (Kind::Guest, Some(say!("setup-anyone").into()))
            }
            Occupant::Guest => (Kind::Guest, Some(player.name.to_string())),
            Occupant::Bot(_) if width < 160.0 => (Kind::Bot, Some(look.title())),
            Occupant::Bot(_) => (Kind::Bot, Some(look.name().into())),
            Occupant::Program(_) => (Kind::Bot, Some(say!("name-program").into())),
        };
        if let Some(label) = label {
            let (rect, _) = ui.allocate_exact_size(vec2(width, 32.0), Sense::hover());
            let (font, ink) = (serif(20.0), palette().bone);
            Pen::new(ui.painter(), font, ink).fitted(rect, Align2::LEFT_CENTER, &label);
        } else {
            let typed = &mut self.names[seat.index()];
            text_field(
                ui,
                typed,
                &say!("name-player", number = seat.0 + 1),
                Name::MAX_CHARS,
                width,
            );
            player.name = Name::new(typed);
        }
        if choice(ui, &mut kind, &kinds) {
            (player.name, player.occupant) = (Name::default(), kind.into());
        }
    }
}

/// The buttons that make a seat the Devil's, and remove it. Tells whether it is to be removed.
fn part_and_removal(ui: &mut Ui, seat: SeatId, devil: &mut Option<SeatId>, alone: bool) -> bool {
    let is_devil = *devil == Some(seat);
    let hint = say!("setup-be-devil-hint");
    let button = Button::new(say!("setup-be-devil"))
        .role(WidgetType::Checkbox)
        .hint(hint);
    if button.selected(is_devil).enabled(!alone).clicked(ui) {
        *devil = (!is_devil).then_some(seat);
    }
    let remove = Button::new("×")
        .named(say!("setup-remove"))
        .hint(say!("setup-remove-hint"));
    remove.enabled(!alone).size(Vec2::splat(32.0)).clicked(ui)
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
    let mut value = strength.get();
    let rail = slider(ui, &mut value, Strength::RANGE, ui.available_width() * 0.42).rect;
    *strength = Strength::clamped(value);
    let travel = rail.x_range().shrink(rail.height() / 2.5);
    for rung in Rung::ALL.into_iter().filter(|_| !is_devil) {
        let x = egui::lerp(travel, f32::from(rung.spot().get()) / 100.0);
        let notch = rail.bottom() - 2.0..=rail.bottom() + 3.0;
        ui.painter().vline(x, notch, (1.0, palette().ash));
    }
    let blend = match strength.between() {
        // He sees the maze, so the mortals' strategies are nothing to him.
        _ if is_devil => TEMPERS[usize::from(value) * TEMPERS.len() / 101].into(),
        (lower, upper) if lower == upper => strategy(lower),
        (lower, upper) => phrase!(
            "setup-blend",
            lower = strategy(lower),
            upper = strategy(upper)
        ),
    };
    let (rect, _) = ui.allocate_exact_size(ui.available_size_before_wrap(), Sense::hover());
    let words = say!("setup-strength", strength = value, blend);
    Pen::new(ui.painter(), sans(13.0), palette().ash).fitted(rect, Align2::LEFT_CENTER, &words);
}

fn levelling(ui: &mut Ui, player: &mut Player) {
    let steps = player.handicap.get();
    let label = say!(
        "setup-handicap",
        signed = format!("{steps:+}"),
        steps = steps.unsigned_abs()
    );
    player.handicap = Handicap::clamped(stepper(ui, steps, Handicap::RANGE, label));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let hint = say!("setup-lantern-hint");
        toggle(ui, say!("setup-lantern"), hint, &mut player.lantern);
    });
}
