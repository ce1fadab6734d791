//! Picks the colours of the pawns and the board.

use egui::ecolor::HsvaGamma;
use egui::{Color32, Mesh, Rect, Ui, Vec2, vec2};
use rules::SeatId;
use table::say;

use super::switch;
use crate::client::art::{Look, Mark, MarkArt, PawnArt};
use crate::client::theme::palette;
use crate::client::widgets::{Button, row, slider, text_field};
use crate::store::settings::{Colours, Rgb, Settings};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Pawn(Look),
    Floor,
    Wall,
}

#[derive(Default)]
pub struct ColourForm {
    open: Option<Mixing>,
}

/// The part being coloured. The mix is kept, since grey and black forget their hue.
struct Mixing {
    part: Part,
    mix: HsvaGamma,
    typed: String,
}

impl Part {
    fn colour(self, colours: &mut Colours) -> &mut Rgb {
        match self {
            Self::Pawn(Look::Mortal(seat)) => &mut colours.pawns[seat.index()],
            Self::Pawn(Look::Devil) => &mut colours.devil,
            Self::Floor => &mut colours.floor,
            Self::Wall => &mut colours.wall,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Pawn(look) => look.name().into(),
            Self::Floor => say!("options-floor").into(),
            Self::Wall => say!("options-walls").into(),
        }
    }

    fn paint(self, ui: &Ui, rect: Rect) {
        let (painter, inner) = (ui.painter(), rect.shrink(8.0));
        match self {
            Self::Pawn(look) => look.paint(painter, rect.center(), rect.width() * 0.26),
            Self::Floor => drop(painter.rect(
                inner,
                4,
                palette().floor,
                (1.0, palette().ash),
                egui::StrokeKind::Inside,
            )),
            Self::Wall => {
                Mark::Wall.paint_sized(painter, [inner.center_top(), inner.center_bottom()], 54.0)
            }
        }
    }
}

impl ColourForm {
    pub fn show(&mut self, ui: &mut Ui, colours: &mut Colours) {
        let pawns = (0..6)
            .map(|seat| Look::Mortal(SeatId(seat)))
            .chain([Look::Devil]);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let side = ((ui.available_width() - 32.0) / 9.0).min(50.0);
            for part in pawns.map(Part::Pawn).chain([Part::Floor, Part::Wall]) {
                let chosen = self.open.as_ref().is_some_and(|open| open.part == part);
                let swatch = Button::new("")
                    .named(part.name())
                    .size(Vec2::splat(side))
                    .hint(part.name());
                let response = ui.add(swatch.selected(chosen));
                part.paint(ui, response.rect);
                if response.clicked() {
                    self.open = (!chosen).then(|| Mixing::new(part, *part.colour(colours)));
                }
            }
        });
        if let Some(mixing) = &mut self.open {
            mixing.show(ui, mixing.part.colour(colours));
        }
        let hint = say!("options-contrast-hint");
        row(ui, say!("options-contrast"), hint, |ui| {
            switch(ui, &mut colours.high_contrast);
        });
    }
}

impl Mixing {
    fn new(part: Part, colour: Rgb) -> Self {
        let [red, green, blue] = colour.0;
        Self {
            part,
            mix: Color32::from_rgb(red, green, blue).into(),
            typed: colour.to_string(),
        }
    }

    fn show(&mut self, ui: &mut Ui, colour: &mut Rgb) {
        type Channel = fn(&mut HsvaGamma) -> &mut f32;
        let channels: [(&str, Channel); 3] = [
            (say!("options-hue"), |mix| &mut mix.h),
            (say!("options-richness"), |mix| &mut mix.s),
            (say!("options-brightness"), |mix| &mut mix.v),
        ];
        for (name, channel) in channels {
            row(ui, name, say!("options-channel-hint"), |ui| {
                let response = slider(ui, channel(&mut self.mix), 0.0..=1.0, ui.available_width());
                shades(ui, response.rect, |share| {
                    let mut shade = self.mix;
                    *channel(&mut shade) = share;
                    shade.into()
                });
                if response.changed() {
                    let mixed = Color32::from(self.mix);
                    *colour = Rgb([mixed.r(), mixed.g(), mixed.b()]);
                    self.typed = colour.to_string();
                }
            });
        }
        row(ui, say!("options-code"), say!("options-code-hint"), |ui| {
            if text_field(ui, &mut self.typed, "#rrggbb", 7, 100.0).changed()
                && let Ok(typed) = self.typed.parse()
            {
                (*colour, self.mix) = (typed, Self::new(self.part, typed).mix);
            }
            if Button::new(say!("options-usual-colour")).clicked(ui) {
                *colour = *self.part.colour(&mut Settings::default().colours);
                *self = Self::new(self.part, *colour);
            }
        });
    }
}

/// A strip under a slider, showing the colour that each place on it gives.
fn shades(ui: &Ui, slider: Rect, shade: impl Fn(f32) -> Color32) {
    const BANDS: u8 = 48;
    let strip = slider
        .shrink2(vec2(9.0, 0.0))
        .with_min_y(slider.bottom())
        .with_max_y(slider.bottom() + 7.0);
    let mut mesh = Mesh::default();
    for band in 0..BANDS {
        let [from, to] = [band, band + 1].map(|edge| f32::from(edge) / f32::from(BANDS));
        let corners = [vec2(from, 0.0), vec2(to, 1.0)].map(|corner| strip.lerp_inside(corner));
        mesh.add_colored_rect(corners.into(), shade(from.midpoint(to)));
    }
    ui.painter().add(mesh);
}
