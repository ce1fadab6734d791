//! Makes the board of a game from what the present sight may know.

use ai::logic::Track;
use rules::{CellMap, Edge, EdgeKind, Maze, SeatId, SwapRange};

use super::board::{
    BoardScene, EdgeMark, Fan, Floor, Mark, MoveArc, Occasion, PawnScene, Plan, PlanAction,
    RoundMotion, RuneScene, SeenWalk, Target,
};
use super::{counsel, quarry};
use crate::player::catch::Catch;
use crate::player::command::PastMove;
use crate::player::draft::true_route;
use crate::player::known_map::{KnownMap, SeatSet};
use crate::player::play::{Finale, OrderEditor, Phase, Play, Playback, Tool};
use crate::player::race::{Race, Seen};
use crate::player::status::TableStatus;

/// The most paths that are fanned out for one move.
pub const MAX_PATHS: usize = 20;

/// How long a finished game's secrets take to come out.
const END_SECONDS: f32 = 1.8;

/// The board as the present sight knows it. The caller adds what the pointer is on.
pub fn game_board(play: &Play, status: &TableStatus, now: f64) -> BoardScene {
    if let Some(finale) = &play.finale {
        return end_board(play, finale, now);
    }
    let race = &play.race;
    let mut scene = public_board(race, Occasion::Race);
    for (seat, pawn) in SeatId::zip(&mut scene.pawns) {
        pawn.away = status.presence(seat).is_away();
    }
    if let Phase::Plan(seat) = play.phase {
        scene.focus = Some(seat);
    }
    add_runes_and_pencil(&mut scene, play, now);
    if let Some(proof) = play.shown_proof() {
        scene.add_proof(proof);
    }
    scene.threats = play.threats().collect();

    let seen = play.seen();
    let mapped = !play.screen_options.from_memory || seen.maze().is_some();
    if mapped {
        add_map(&mut scene, play.known_map(), seen.maze());
    }
    if let Some((quarry, maze)) = play.quarry().zip(seen.maze()) {
        quarry::add(&mut scene, play, quarry, maze);
    }
    scene.snares.extend(Catch::latest(&race.public));
    scene.motion = play.playback.and_then(|shown| motion(&seen, shown, now));
    if let Some(editor) = play.visible_editor().filter(|_| scene.motion.is_none()) {
        add_order(&mut scene, play, editor);
        if let Some(prediction) = play.prediction() {
            counsel::add_prediction(&mut scene, prediction);
        }
    }
    if let Some(studied) = play.studied().filter(|_| scene.motion.is_none()) {
        let PastMove { round, seat } = studied;
        if let Some(walk) = seen.walk(round, seat).filter(|_| mapped).cloned() {
            let swap = None;
            scene.walks.push(SeenWalk { seat, walk, swap });
        } else {
            scene.fan = fan(play, studied);
            scene.arcs.extend(arcs(race, studied));
        }
    } else if !play.is_walking(now) {
        let latest = seen.rivals().filter_map(|seat| race.latest_move(seat));
        scene.arcs.extend(latest.flat_map(|past| arcs(race, past)));
    }
    scene
}

fn public_board(race: &Race, occasion: Occasion) -> BoardScene {
    BoardScene {
        pawns: PawnScene::all(&race.public.turn.pawns, &race.looks()),
        runes: RuneScene::in_round(&race.public, race.public.turn.round),
        style: race.style,
        ..BoardScene::new(race.board(), occasion)
    }
}

fn add_runes_and_pencil(scene: &mut BoardScene, play: &Play, now: f64) {
    let (map, seen) = (play.player_map(), play.seen());
    let mark = |(edge, pencil)| (edge, Mark::from(pencil));
    scene.pencil = map.pencil_marks().map(mark).collect();
    let round = play.known_map().round(&seen);
    scene.runes = RuneScene::in_round(seen.public, round);
    let flare = play.playback.and_then(|playback| playback.flare(now));
    for rune in &mut scene.runes {
        // The Devil knows every side, and reads the runes to learn what the mortals can.
        if seen.maze().is_none() {
            rune.compare(map.sheet, &map);
        }
        rune.flare = flare.filter(|_| seen.public.woken().iter().any(|r| r.cell == rune.cell));
    }
}

fn add_map(scene: &mut BoardScene, map: &KnownMap, maze: Option<&Maze>) {
    let (size, evidence) = (scene.size, &map.evidence);
    let proven = |&edge: &Edge| map.is_only_proven(edge);
    scene.proven = size.edges().filter(proven).collect();
    let open = |&edge: &Edge| map.edge(edge) == ai::Known::Open;
    scene.paved = size.edges().filter(open).collect();
    scene.visited = size.cells().filter(|&cell| map.visited[cell]).collect();
    scene.trails = occupied(map.trodden.iter());
    let mut short_stops = CellMap::new(size, SeatSet::default());
    for (cell, seat) in evidence.short_stops() {
        short_stops[cell].set(seat, true);
    }
    scene.short_stops = occupied(short_stops.iter());
    scene.marks = match maze {
        Some(maze) => devils_marks(map, maze),
        None => {
            let exposed = evidence.exposed.iter();
            let exposed = exposed.map(|&edge| EdgeMark::new(edge, Mark::Exposed));
            let known = EdgeMark::known(size, &evidence.knowledge);
            known.into_iter().chain(exposed).collect()
        }
    };
}

fn occupied<'a, T>(places: impl Iterator<Item = (T, &'a SeatSet)>) -> Vec<(T, SeatSet)> {
    let places = places.filter(|(_, seats)| !seats.is_empty());
    places.map(|(place, &seats)| (place, seats)).collect()
}

/// Every wall and every false belief in one, with the mortals who believe in it.
fn devils_marks(map: &KnownMap, maze: &Maze) -> Vec<EdgeMark> {
    let marks = maze.edges().iter().filter_map(|(edge, kind)| {
        let believers = map.believers(edge);
        let mark = match (kind, believers.is_empty()) {
            (EdgeKind::Wall, true) => Mark::Hidden,
            (EdgeKind::Wall, false) => Mark::Wall,
            (_, false) => Mark::Doubtful,
            (_, true) => return None,
        };
        Some(EdgeMark {
            edge,
            mark,
            believers,
        })
    });
    marks.collect()
}

/// The plan, the cells that the tool in hand concerns, and for the Devil his way out.
fn add_order(scene: &mut BoardScene, play: &Play, editor: &OrderEditor) {
    let (race, seat, size, draft) = (&play.race, editor.seat, scene.size, &editor.draft);
    let pawn = race.public.turn.pawn(seat);
    let anywhere = race.rules().swap_range == SwapRange::Any;
    let floor = size.cells().filter_map(|cell| match editor.tool {
        Tool::Swap if anywhere || cell.manhattan(pawn.cell) <= pawn.roll.get().into() => {
            Some((cell, Floor::InSwapRange))
        }
        Tool::Edge(..) if race.is_devil(seat) && race.board().is_sanctuary(cell) => {
            Some((cell, Floor::Sanctuary))
        }
        _ => None,
    });
    let floor: Vec<_> = floor.collect();
    scene
        .floor
        .retain(|(cell, _)| floor.iter().all(|(other, _)| other != cell));
    scene.floor.extend(floor);
    if let Some(maze) = play.seen().maze() {
        let route = true_route(maze, pawn);
        scene.route = size.cells_along(pawn.cell, &route).collect();
    }
    scene.cursor = match editor.tool {
        Tool::Edge(cursor) => cursor.edge(size).map(Target::Edge),
        Tool::Snare(cell) => Some(Target::Cell(cell)),
        Tool::Walk | Tool::Swap => None,
    };
    let action = match draft.swap {
        Some(target) => PlanAction::Swap {
            target,
            allowed: race.public.swap_targets(seat).collect(),
        },
        None => PlanAction::Walk(draft.cells()),
    };
    scene.plan = Some(Plan {
        seat,
        action,
        steps: play.footings(),
        illusion: draft.illusion,
        snare: draft.snare,
    });
}

/// What everyone saw of a move.
fn arcs(race: &Race, PastMove { round, seat }: PastMove) -> impl Iterator<Item = MoveArc> {
    let moved = &race.public.reveals[round].moves[seat.index()];
    let swap = (moved.cell != moved.to).then(|| MoveArc::swap(seat, moved));
    let walk = MoveArc::walk(seat, moved, race.is_devil(seat));
    walk.into_iter().chain(swap)
}

fn fan(play: &Play, PastMove { round, seat }: PastMove) -> Option<Fan> {
    let public = &play.race.public;
    let moved = &public.reveals[round].moves[seat.index()];
    let track = Track::of(&public.briefing, moved)?;
    let known = &play.known_map().evidence.knowledge;
    // A walk ends at the first gate that it comes to.
    let ends_early = |cell| cell != moved.to && play.race.board().is_exit(cell);
    let passable = |edge: Edge| {
        (play.screen_options.from_memory || !known.is_wall(edge))
            && !edge.cells().into_iter().any(ends_early)
    };
    let paths = track.paths(passable, MAX_PATHS);
    (!paths.is_empty()).then_some(Fan { seat, paths })
}

fn motion(seen: &Seen, playback: Playback, now: f64) -> Option<RoundMotion> {
    let round = seen.public.reveals.len().checked_sub(1)?;
    let moves = SeatId::zip(&seen.public.reveals[round].moves);
    let moves = moves.map(|(seat, moved)| (*moved, seen.walk(round, seat).cloned()));
    Some(RoundMotion {
        moves: moves.collect(),
        illusion: seen.illusion(round),
        own_bump: seen.own_bump(round),
        walk: playback.walk(now),
        bump: playback.bump(now),
        swap: playback.swap(now),
    })
}

/// A finished game, with every secret out. While one seat is studied, only its trail is shown.
fn end_board(play: &Play, finale: &Finale, now: f64) -> BoardScene {
    let progress = (play.finale_age(now) / END_SECONDS).min(1.0);
    let mut scene = public_board(&play.race, Occasion::End { progress });
    let shown = |seat: &SeatId| play.studied().is_none_or(|chosen| chosen.seat == *seat);
    scene.trails = occupied(finale.trodden.iter());
    scene.trails.retain_mut(|(_, seats)| {
        *seats = seats.iter().filter(shown).collect();
        !seats.is_empty()
    });
    let swaps = finale.swaps.iter().filter(|(seat, _)| shown(seat));
    let swaps = swaps.map(|(seat, moved)| MoveArc::swap(*seat, moved));
    scene.arcs = swaps.collect();
    scene.walls = finale.result.record.maze.walls().collect();
    scene.illusions = finale.illusions.clone();
    scene.snares = Catch::all_sprung(&play.race.public);
    for winner in &finale.result.record.ending.winners {
        scene.pawns[winner.index()].won = true;
    }
    scene
}
