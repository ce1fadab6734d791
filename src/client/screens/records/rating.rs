//! The rating on each side, drawn over time, and the opponent who makes an even game.

use std::collections::HashSet;

use ai::{Rung, Strength};
use egui::{Align2, Rangef, Rect, Shape, Ui, pos2, remap, vec2};
use skillratings::glicko2::Glicko2Rating;
use table::profile::People;
use table::rating::{self, Ladder, Side};
use table::setup::Setup;
use table::words::strategy;
use table::{key, say};

use crate::client::ledger::Ledger;
use crate::client::screen::Route;
use crate::client::theme::{bold, palette, sans, serif};
use crate::client::widgets::{Button, Pen, Plate, choice, full_row, is_low, note, section};
use crate::store::{Finished, Records};

/// The most games that the chart goes back.
const DRAWN: usize = 100;

pub struct RatingCard {
    title: String,
    side: Side,
    /// As a mortal, and as the Devil.
    careers: [Career; 2],
    trouble: Option<String>,
    /// Whether there is no game to review, so that playing one is the main thing to do.
    empty: bool,
}

struct Career {
    history: Vec<Glicko2Rating>,
    even: Option<(Strength, Setup)>,
    /// Bots to measure oneself by, rated for the latest table's rules.
    marks: Vec<(String, f32)>,
}

impl RatingCard {
    pub fn new(records: &Records, ledger: &Ledger) -> Self {
        let (profile, name) = (ledger.profile(), &ledger.profile().name);
        let counted: HashSet<_> = profile.rated.iter().map(|(seed, _)| seed).collect();
        let own = Vec::from_iter(
            records
                .games()
                .filter(|game| counted.contains(&game.seed.to_string())),
        );
        let career = |side| Career::new(side, rating::history(profile.bouts(side)), &own);
        let latest = profile.rated.last().map(|&(_, bout)| bout);
        Self {
            side: latest.map_or(Side::Mortal, |bout| bout.side),
            careers: [Side::Mortal, Side::Devil].map(career),
            trouble: ledger.refusal().map(str::to_owned),
            title: match ledger.people().profiles.len() {
                1 => say!("rating-title").into(),
                _ => say!("rating-title-of", who = People::shown(name)),
            },
            empty: records.0.is_empty(),
        }
    }

    /// Gives the set-up, once the even game is asked for.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Route> {
        let wanted = section(ui, &self.title.clone(), |ui| {
            let sides = [
                (Side::Mortal, say!("rating-as-mortal")),
                (Side::Devil, say!("rating-as-devil")),
            ];
            choice(ui, &mut self.side, &sides);
            let career = &self.careers[self.side as usize];
            career.show(ui, self.side);
            if let Some(trouble) = &self.trouble {
                note(ui, trouble);
            }
            let label = match &career.even {
                Some((strength, _)) => say!("rating-even", strength = strength.get()),
                None => say!("rating-play").into(),
            };
            let button = Button::new(label).size(vec2(ui.available_width(), 40.0));
            let wanted = if self.empty { button.main() } else { button }.clicked(ui);
            wanted.then(|| match &career.even {
                Some((_, setup)) => Route::Setup(key!("setup-against-ai"), setup.clone().into()),
                None => Route::AgainstAi,
            })
        });
        ui.add_space(4.0);
        wanted
    }
}

impl Career {
    fn new(side: Side, history: Vec<Glicko2Rating>, games: &[&Finished]) -> Self {
        let mut games = games.iter();
        let latest = games.find(|game| game.bout().is_some_and(|bout| bout.side == side));
        let now = history[history.len() - 1].rating;
        let bots: Vec<_> = match side {
            Side::Mortal => Rung::ALL
                .map(|rung| (strategy(rung).into(), rung.spot()))
                .into(),
            Side::Devil => [0, 50, 100]
                .map(|at| (say!("rating-devil", strength = at), Strength::clamped(at)))
                .into(),
        };
        let mark = |(name, strength): (String, _)| {
            let rating = Ladder::of(&latest?.setup.rules).rating(side, strength);
            Some((format!("{rating:.0} {name}"), rating as f32))
        };
        Self {
            even: latest.and_then(|game| rating::even_game(&game.setup, game.person()?, now)),
            marks: bots.into_iter().filter_map(mark).collect(),
            history,
        }
    }

    fn show(&self, ui: &mut Ui, side: Side) {
        let [.., before, now] = self.history[..] else {
            let how = match side {
                Side::Mortal => say!("rating-none-mortal"),
                Side::Devil => say!("rating-none-devil"),
            };
            return note(ui, how);
        };
        let (row, colours) = (full_row(ui, 36.0), palette());
        let (painter, left) = (ui.painter(), Align2::LEFT_CENTER);
        let figure = format!("{:.0}", now.rating);
        let figure = painter.text(row.left_center(), left, figure, serif(36.0), colours.bone);
        let change = now.rating.round() - before.rating.round();
        let ink = if change < 0.0 {
            colours.ash
        } else {
            colours.gold
        };
        let change = format!("{change:+}").replace('-', "−");
        let change = painter.text(
            figure.right_center() + vec2(8.0, 0.0),
            left,
            change,
            bold(15.0),
            ink,
        );
        let doubt = say!("rating-games", games = self.history.len() - 1);
        let rest = row.with_min_x(change.right() + 8.0);
        Pen::new(painter, sans(13.0), colours.ash).fitted(rest, Align2::RIGHT_CENTER, &doubt);
        let room = full_row(ui, if is_low(ui) { 76.0 } else { 140.0 });
        self.chart(ui, room);
    }

    fn chart(&self, ui: &Ui, room: Rect) {
        let (painter, colours) = (ui.painter(), palette());
        Plate::socket().paint(painter, room);
        let drawn = &self.history[self.history.len().saturating_sub(DRAWN + 1)..];
        let ratings = || drawn.iter().map(|after| after.rating as f32);
        let span = Rangef::new(
            ratings().fold(f32::MAX, f32::min),
            ratings().fold(f32::MIN, f32::max),
        );
        let (span, plot) = (span.expand(150.0), room.shrink2(vec2(10.0, 9.0)));
        let height = |rating| remap(rating, span, plot.bottom()..=plot.top());
        let names = 132.0;
        let mut last = f32::MAX;
        for (name, rating) in self.marks.iter().filter(|mark| span.contains(mark.1)) {
            let y = height(*rating);
            if last - y < 13.0 {
                continue;
            }
            last = y;
            painter.hline(
                plot.left()..=plot.right() - names + 8.0,
                y,
                (1.0, colours.ash.gamma_multiply(0.35)),
            );
            let label = Rect::from_x_y_ranges(plot.right() - names + 12.0..=plot.right(), y..=y);
            Pen::new(painter, sans(12.0), colours.ash).fitted(label, Align2::LEFT_CENTER, name);
        }
        let pitch = (plot.width() - names) / (drawn.len() - 1) as f32;
        let point = |(game, rating)| pos2(plot.left() + pitch * game as f32, height(rating));
        let points: Vec<_> = ratings().enumerate().map(point).collect();
        let end = points[points.len() - 1];
        painter.add(Shape::line(points, (2.2, colours.ember)));
        painter.circle_filled(end, 4.0, colours.gold);
    }
}
