mod sample;

use std::collections::HashSet;

use egui::{Rect, Vec2, vec2};
use rules::Direction::{East, South};
use rules::{Cell, Roll, SeatId, Style};
use table::player::scene::board::{BoardScene, TrackScene};

use super::{Camera, Canvas, paint, pawns, stone};
use crate::client::harness::Harness;
use sample::edge;

fn show(scene: &BoardScene, size: Vec2, check: impl Fn(&Canvas)) -> Vec<String> {
    let mut harness = Harness::default();
    harness.paint(Vec::new(), |ui| {
        let area = Rect::from_min_size(ui.max_rect().min, size);
        let (mut canvas, _) = Camera::default().view(ui, area, scene.size);
        paint(&mut canvas, scene);
        check(&canvas);
    });
    harness.picture.drawings()
}

#[test]
fn no_pawn_hides_a_digit_or_a_mark() {
    let drawings = show(&sample::race(), vec2(500.0, 450.0), |_| ());
    let last = |name: &str| {
        drawings
            .iter()
            .rposition(|it| it.contains(name))
            .expect(name)
    };
    for above in ["rune-aside", "chalk-open", "wall-level", "step-known"] {
        assert!(last(above) > last("pilgrim"), "{above} is under the pawn");
    }
}

#[test]
fn a_tracks_ring_is_over_the_pawn_that_stands_on_it() {
    let pawn = sample::race().pawns[0];
    for (from, over) in [(pawn.cell, true), (Cell::new(8, 8), false)] {
        let track = TrackScene {
            cells: [from, Cell::new(7, 7)],
            steps: Roll::clamped(4),
            paths: None,
        };
        let scene = BoardScene {
            pawns: vec![pawn],
            tracks: vec![track],
            ..BoardScene::default()
        };
        let drawings = show(&scene, vec2(500.0, 450.0), |_| ());
        let place = |name| {
            drawings
                .iter()
                .position(|it| it.contains(name))
                .expect(name)
        };
        assert_eq!(place("ring-dotted") > place("pilgrim"), over);
    }
}

#[test]
fn each_pawn_of_a_crowd_can_be_picked_on_its_own_cell() {
    for crowd in 1..=6 {
        let mut scene = sample::crowded();
        scene.pawns.truncate(crowd);
        let cells = || scene.pawns.iter().map(|pawn| pawn.cell);
        let bare = BoardScene {
            size: scene.size,
            ..BoardScene::default()
        };
        show(&bare, vec2(400.0, 400.0), |canvas| {
            for (seat, stance) in SeatId::zip(pawns::resting(canvas, &scene, cells())) {
                assert_eq!(canvas.pawn_at(cells(), stance.centre), Some(seat));
                assert_eq!(canvas.cell_at(stance.centre), Some(Cell::new(4, 3)));
            }
        });
    }
}

#[test]
fn only_a_cell_that_is_seen_to_be_walled_in_is_rock() {
    let mut scene = BoardScene {
        size: sample::race().size,
        ..BoardScene::default()
    };
    scene.walls = vec![edge(1, 1, East), edge(1, 1, South), edge(0, 1, East)];
    assert!(stone::rock(&scene).iter().all(|(_, &rock)| !rock));
    scene.walls.push(edge(1, 0, South));
    let rock = stone::rock(&scene);
    let solid: Vec<_> = rock.iter().filter(|it| *it.1).map(|it| it.0).collect();
    assert_eq!(solid, [Cell::new(1, 1)]);
}

#[test]
fn detail_thins_out_on_small_cells_down_to_no_room_at_all() {
    let has = |side, name| {
        let drawings = show(&sample::studied(), Vec2::splat(side), |_| ());
        drawings.iter().any(|it| it.contains(name))
    };
    assert!(has(400.0, "rune-awake") && has(400.0, "footprints"));
    for side in [150.0, 20.0, 0.0] {
        assert!(!has(side, "rune-awake") && !has(side, "footprints"));
    }
    assert!(has(150.0, "rune-small"));
}

#[test]
fn each_style_has_its_own_stone() {
    let stone = |style| {
        let scene = BoardScene {
            style: Some(style),
            ..BoardScene::default()
        };
        let mut drawings = show(&scene, Vec2::splat(200.0), |_| ()).into_iter();
        drawings
            .find(|it| it.contains("slabs"))
            .expect("it has a floor")
    };
    let stones = [Style::Scatter, Style::Corridors, Style::Caves].map(stone);
    assert_eq!(HashSet::from(stones).len(), 3);
}
