//! The key to the marks on the board.

use egui::{Painter, Pos2, Rect, Ui, vec2};
use rules::SeatId;

use crate::client::art::{self, Look, Mark};
use crate::client::widgets::legend;
use crate::table::player::{Play, Sight};

#[derive(Clone, Copy)]
pub enum Sign {
    Mark(Mark),
    Proven,
    Short,
    Footprints,
    Path,
}

/// Paints it at the foot of the panel, and gives the room above.
pub fn show(ui: &Ui, room: Rect, play: &Play) -> Rect {
    let evidence = [
        (Sign::Proven, "proved open"),
        (Sign::Short, "stopped short"),
    ];
    let sight = play.sight();
    let entries = if play.race.seen(sight).maze().is_some() {
        vec![
            (Sign::Mark(Mark::Hidden), "unfound wall"),
            (Sign::Mark(Mark::Wall), "found wall"),
            (Sign::Mark(Mark::Doubtful), "false belief"),
            (Sign::Footprints, "walked"),
        ]
    } else if play.screen_options.from_memory {
        vec![
            (Sign::Mark(Mark::PencilWall), "pencil: wall"),
            (Sign::Mark(Mark::PencilOpen), "pencil: open"),
        ]
    } else if sight == Sight::Public {
        evidence.into()
    } else {
        let own = [
            (Sign::Mark(Mark::Wall), "wall you hit"),
            (Sign::Mark(Mark::Deduced), "must be a wall"),
            (Sign::Mark(Mark::Doubtful), "doubtful wall"),
            (Sign::Mark(Mark::PencilWall), "pencil mark"),
        ];
        own.into_iter().chain(evidence).collect()
    };
    paint(ui.painter(), room, &entries)
}

pub fn paint(painter: &Painter, room: Rect, entries: &[(Sign, &str)]) -> Rect {
    legend(painter, room, entries, |sign, at| sign.paint(painter, at))
}

impl Sign {
    fn paint(self, painter: &Painter, centre: Pos2) {
        let across = |half: f32| [centre - vec2(half, 0.0), centre + vec2(half, 0.0)];
        let colour = Look::Mortal(SeatId(1)).colour();
        match self {
            Self::Mark(mark) => mark.paint_sized(painter, across(16.0), 54.0),
            Self::Proven => art::proven_open(painter, across(32.0)),
            Self::Short => art::stopped_short(painter, centre, 4.0, colour),
            Self::Footprints => art::footprints(painter, across(26.0), colour),
            Self::Path => drop(painter.line_segment(across(15.0), (3.0, colour))),
        }
    }
}
