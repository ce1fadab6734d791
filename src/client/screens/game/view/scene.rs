//! Paints the board of a game in progress, layer by layer, for the present sight.

use egui::Stroke;
use rules::{Maze, Pawn, SeatId, SwapRange};

use super::map;
use super::motion::{Motion, bow};
use super::narration::MAX_PATHS;
use crate::client::art::{self, Mark};
use crate::client::board::{Canvas, Figure, Stance};
use crate::client::theme::palette;
use crate::table::player::{
    OrderEditor, PastMove, Pencil, Phase, Play, Race, Seen, TableStatus, Tool, true_route,
};
use crate::table::protocol::Presence;
use ai::logic::Track;

/// Gives the number of paths that fit the studied move, if any were fanned out.
pub fn paint(
    canvas: &mut Canvas,
    play: &Play,
    status: &TableStatus,
    study: Option<PastMove>,
    now: f64,
) -> Option<usize> {
    let (race, known_map) = (&play.race, play.known_map());
    let seen = race.seen(play.sight());
    let motion = play
        .playback
        .and_then(|playback| Motion::new(&seen, playback, now));
    canvas.shake(motion.as_ref().map(Motion::shake).unwrap_or_default());
    let stances = motion
        .as_ref()
        .map_or_else(|| resting(canvas, race), |m| m.stances(canvas));
    let mapped = !play.screen_options.from_memory || seen.maze().is_some();
    let editor = play.visible_editor().filter(|_| motion.is_none());

    canvas.floor(|cell| mapped && known_map.visited[cell]);
    if let Some(editor) = editor {
        reach(canvas, race, editor);
    }
    if let Phase::Plan(seat) = play.phase {
        canvas.candle(stances[seat.index()].centre, race.look(seat));
    }
    if mapped {
        map::traces(canvas, race, known_map);
    }
    for (edge, pencil) in play.pencil_marks() {
        canvas.mark(
            edge,
            if pencil == Pencil::Wall {
                Mark::PencilWall
            } else {
                Mark::PencilOpen
            },
        );
    }
    match seen.maze() {
        Some(maze) => map::true_walls(canvas, race, known_map, maze),
        None if mapped => map::known_walls(canvas, known_map),
        None => {}
    }
    if let (Some(maze), Some(editor)) = (seen.maze(), editor) {
        route(canvas, maze, race.public.turn.pawn(editor.seat));
    }
    canvas.landmarks(race.board());

    let study = study.filter(|_| motion.is_none());
    let fitting = study.and_then(|study| fan(canvas, play, &seen, study));
    let walking = play
        .playback
        .is_some_and(|playback| playback.is_walking(now));
    if study.is_none() && !walking {
        latest_moves(canvas, race, &seen);
    }
    if let Some(editor) = editor {
        plan(canvas, race, editor, &stances);
    }
    let away = |seat| matches!(status.presence(seat), Presence::Away | Presence::StoodIn);
    pawns(canvas, race, &stances, away);
    beacons(canvas, race);
    if let Some(motion) = motion {
        motion.effects(canvas, &stances);
    }
    fitting
}

pub fn resting(canvas: &Canvas, race: &Race) -> Vec<Stance> {
    let pawns = race.public.turn.pawns.iter();
    canvas.stances(&pawns.map(|pawn| pawn.cell).collect::<Vec<_>>())
}

pub fn pawns(canvas: &Canvas, race: &Race, stances: &[Stance], away: impl Fn(SeatId) -> bool) {
    for (seat, (pawn, &stance)) in SeatId::zip(race.public.turn.pawns.iter().zip(stances)) {
        canvas.figure(&Figure {
            look: race.look(seat),
            stance,
            key: pawn.key,
            faded: pawn.resigned || away(seat),
        });
    }
}

/// On a zoomed board, shows at the frame which way the gate and the pawns lie.
fn beacons(canvas: &Canvas, race: &Race) {
    for at in race
        .board()
        .exits
        .iter()
        .filter_map(|&exit| canvas.beacon(exit))
    {
        art::gate(&canvas.painter, at, 17.0);
    }
    for (seat, pawn) in race.public.turn.racers() {
        if let Some(at) = canvas.beacon(pawn.cell) {
            race.look(seat).emblem(&canvas.painter, at, 7.0);
        }
    }
}

/// Washes the cells that a swap reaches, or those that an illusion may not touch.
fn reach(canvas: &Canvas, race: &Race, editor: &OrderEditor) {
    let pawn = race.public.turn.pawn(editor.seat);
    let anywhere = race.rules().swap_range == SwapRange::Any;
    for cell in canvas.cells_in_sight() {
        match editor.tool {
            Tool::Swap if anywhere || cell.manhattan(pawn.cell) <= pawn.roll.get().into() => {
                canvas.tint(cell, palette().smoke.gamma_multiply(0.16));
            }
            Tool::Edge(..) if race.is_devil(editor.seat) && race.board().is_sanctuary(cell) => {
                canvas.tint(cell, palette().gold.gamma_multiply(0.2));
            }
            _ => {}
        }
    }
}

fn latest_moves(canvas: &Canvas, race: &Race, seen: &Seen) {
    let Some(round) = race.public.reveals.len().checked_sub(1) else {
        return;
    };
    for seat in race.rules().seats.ids().filter(|&seat| !seen.holds(seat)) {
        public_move(canvas, race, PastMove { round, seat });
    }
}

fn public_move(canvas: &Canvas, race: &Race, PastMove { round, seat }: PastMove) {
    let moved = &race.public.reveals[round].moves[seat.index()];
    if moved.walked() {
        // The Devil's roll says nothing of his steps.
        let roll = Some(moved.roll).filter(|_| !race.is_devil(seat));
        canvas.arc(
            [moved.from, moved.to],
            bow(seat),
            roll,
            race.look(seat).colour(),
        );
    }
    if moved.cell != moved.to {
        canvas.arc([moved.to, moved.cell], 0.5, None, palette().smoke);
    }
}

/// The true path of a move if it was seen, or else the paths that fit it.
fn fan(canvas: &Canvas, play: &Play, seen: &Seen, study: PastMove) -> Option<usize> {
    let (race, colour) = (&play.race, play.race.look(study.seat).colour());
    let known = seen.walk(study.round, study.seat);
    if let Some(walk) = known.filter(|_| !play.screen_options.from_memory || seen.maze().is_some())
    {
        let cells = canvas.size.cells_along(walk.from, &walk.plan);
        canvas.path(
            cells.take(walk.taken + 1),
            0.0,
            Stroke::new(canvas.side * 0.06, colour),
        );
        return None;
    }
    let moved = &race.public.reveals[study.round].moves[study.seat.index()];
    let passable = |edge| play.screen_options.from_memory || !play.known_map().is_wall(edge);
    let paths =
        Track::of(&race.public.briefing, moved).map(|track| track.paths(passable, MAX_PATHS));
    let paths = paths.unwrap_or_default();
    let count = paths.len() as f32;
    for (index, path) in paths.iter().enumerate() {
        let lane = (index as f32 - (count - 1.0) / 2.0) * (0.56 / count).min(0.09);
        let strength = if path.len() == paths[0].len() {
            0.9
        } else {
            0.4
        };
        let width = canvas.side * (0.3 / count).clamp(0.018, 0.05);
        canvas.path(
            path.iter().copied(),
            lane,
            Stroke::new(width, colour.gamma_multiply(strength)),
        );
    }
    public_move(canvas, race, study);
    (!paths.is_empty()).then_some(paths.len())
}

/// The Devil's whole way out, faintly.
fn route(canvas: &Canvas, maze: &Maze, pawn: &Pawn) {
    let route = true_route(maze, pawn);
    let cells = canvas.size.cells_along(pawn.cell, &route);
    let faint = palette().devil.lerp_to_gamma(palette().stone, 0.55);
    canvas.path(cells, 0.0, Stroke::new(canvas.side * 0.035, faint));
}

fn plan(canvas: &Canvas, race: &Race, editor: &OrderEditor, stances: &[Stance]) {
    let (colours, colour) = (palette(), race.look(editor.seat).colour());

    if let Some(target) = editor.draft.swap {
        for seat in race.public.swap_targets(editor.seat) {
            let Stance { centre, radius } = stances[seat.index()];
            let ring = if seat == target {
                (3.0, colours.gold)
            } else {
                (1.5, colours.smoke)
            };
            canvas.painter.circle_stroke(centre, radius * 1.5, ring);
        }
    } else {
        canvas.plan(&editor.draft.cells(), colour);
    }
    if let Some(edge) = editor.draft.illusion {
        canvas.mark(edge, Mark::Illusion);
    }
    if let Tool::Edge(cursor) = editor.tool
        && let Some(edge) = cursor.edge(canvas.size)
    {
        canvas.outline(edge, colours.gold);
    }
}
