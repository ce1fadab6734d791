//! The aids of a rune game: paving, the pencil, the assist, warnings and proofs.

use egui::Key::{ArrowDown as Down, ArrowRight as Right, Backspace, E, Enter, G, H, R, Space, Z};
use egui::PointerButton::{Primary, Secondary};
use rules::Direction::{East, South};
use table::player::scene::board::{Footing, Mark, RuneScene};
use table::player::scene::{Bar, Stage};

use super::*;
use crate::client::harness::key;

/// A1 and B2 are zeros, so B1's one wall is east. Only then does the 1 on C1 open its other sides.
fn walls() -> [Edge; 3] {
    [edge(1, 0, East), edge(2, 1, East), edge(3, 0, East)]
}

fn table(people: usize, devil: Option<u8>, sharing: Sharing, walls: &[Edge]) -> Room {
    Room::ruled(people, devil, sharing, walls, |rules| {
        rules.runes = "1".parse().unwrap();
    })
}

fn alone() -> Room {
    table(1, None, Sharing::Pass, &walls())
}

impl Room {
    fn rune(&self, x: u8, y: u8) -> RuneScene {
        let mut runes = self.scene().board.runes.into_iter();
        runes.find(|rune| rune.cell == Cell::new(x, y)).unwrap()
    }

    fn pencil(&self) -> Vec<(Edge, Mark)> {
        self.scene().board.pencil
    }

    /// The middle of an edge.
    fn middle(&self, edge: Edge) -> Pos2 {
        let [one, other] = edge.cells().map(|cell| self.centre(cell.x, cell.y));
        one.lerp(other, 0.48)
    }

    fn drag(&mut self, from: Pos2, to: Pos2, button: PointerButton) {
        self.frame(vec![Event::PointerMoved(from)]);
        self.frame(vec![press(from, button, true)]);
        self.frame(vec![Event::PointerMoved(to)]);
        self.frame(vec![press(to, button, false)]);
    }
}

#[test]
fn zeros_are_paved_and_nothing_further_is_worked_out() {
    let room = alone();
    let board = room.scene().board;
    assert!(board.paved.contains(&edge(0, 0, East)) && board.paved.contains(&edge(1, 0, South)));
    assert!(board.marks.is_empty() && board.pencil.is_empty());
    assert!(room.rune(0, 0).settled && !room.rune(1, 0).settled);
    assert_eq!(
        [room.rune(1, 0).walls, room.rune(4, 0).walls],
        [Some(1), None]
    );
    assert!(room.harness.shows("A rune counts the hidden walls"));
}

#[test]
fn choosing_a_rune_pencils_only_what_it_forces() {
    let mut room = alone();
    room.click(room.centre(2, 0), Secondary);
    assert!(
        room.harness
            .shows("The 1 on C1 still hides 1 wall among 3 sides.")
    );
    room.click(room.centre(1, 0), Secondary);
    assert_eq!(room.pencil(), [(edge(1, 0, East), Mark::PencilWall)]);
    assert!(room.rune(1, 0).settled);
    room.keys(&[Z]);
    assert_eq!(room.pencil(), []);
    for keys in [&[Right, R][..], &[Z, Backspace, E, R]] {
        room.keys(keys);
        assert_eq!(room.pencil(), [(edge(1, 0, East), Mark::PencilWall)]);
    }
    room.keys(&[Backspace]);
    assert_eq!(room.pencil(), []);
}

#[test]
fn a_rune_is_flagged_while_the_marks_contradict_it() {
    let mut room = alone();
    for flagged in [false, true, false] {
        room.click(room.middle(edge(1, 0, East)), Primary);
        assert_eq!(room.rune(1, 0).contradicted, flagged);
        assert_eq!(room.harness.shows("does not fit the marks"), flagged);
    }
    room.click(room.middle(edge(0, 0, East)), Secondary);
    assert!(room.harness.shows("already certain") && room.pencil().is_empty());
}

#[test]
fn a_drag_pencils_walls_along_a_line_and_a_way_through_cells() {
    let mut room = alone();
    let [top, bottom] = [4, 6].map(|y| room.middle(edge(5, y, East)));
    room.drag(top, bottom, Secondary);
    assert_eq!(
        room.pencil(),
        [4, 5, 6].map(|y| (edge(5, y, East), Mark::PencilWall))
    );
    room.keys(&[Z, E]);
    room.drag(room.centre(3, 7), room.centre(5, 7), Primary);
    assert_eq!(
        room.pencil(),
        [3, 4].map(|x| (edge(x, 7, East), Mark::PencilOpen))
    );
}

#[test]
fn each_planned_step_is_known_pencilled_or_untried() {
    let mut room = table(1, None, Sharing::Pass, &[edge(0, 3, East)]);
    room.command(Command::Edge(edge(0, 3, South)));
    room.command(Command::Edge(edge(0, 3, South)));
    room.keys(&[Down, Down, Enter]);
    let flares = |room: &Room| room.rune(0, 5).flare.is_some() && room.rune(0, 0).flare.is_none();
    assert_eq!(
        room.rune(0, 5).walls,
        None,
        "it woke before the pawn arrived"
    );
    assert!((0..30).any(|_| (room.frame(Vec::new()), flares(&room)).1));
    room.watch();
    room.keys(&[Down, Right, Backspace, Down]);
    let steps = |room: &Room| room.scene().board.plan.unwrap().steps;
    assert_eq!(steps(&room), [Footing::Known; 2], "a fact replaces a mark");
    room.keys(&[Backspace, Right]);
    assert_eq!(steps(&room), [Footing::Known, Footing::Untried]);
    let Stage::Race(race) = room.scene().stage else {
        panic!("the game is over");
    };
    assert!(matches!(race.bar, Bar::Order(bar) if bar.summary == "2 of 4 steps · 1 unproved"));
    for footing in [Footing::Blocked, Footing::Pencilled] {
        room.command(Command::Edge(edge(0, 3, East)));
        assert_eq!(steps(&room)[1], footing);
    }
}

#[test]
fn the_assist_takes_one_step_a_round_for_its_own_seat_and_is_saved() {
    let mut room = table(2, None, Sharing::Pass, &walls());
    let (first, second) = (edge(1, 0, East), edge(2, 0, East));
    room.keys(&[Enter, G, G, G]);
    let has = |room: &Room, wanted| room.pencil().iter().any(|&(edge, _)| edge == wanted);
    assert!(has(&room, first) && !has(&room, second));
    let mut room = resuming::continued(&room);
    assert_eq!(room.pencil(), []);
    room.keys(&[Enter]);
    assert!(has(&room, first));
    room.keys(&[Right, Enter, Enter]);
    assert_eq!(room.pencil(), []);
    room.keys(&[Down, Enter, Enter, Enter]);
    room.watch();
    assert!(has(&room, second));
}

#[test]
fn marks_and_the_assist_leave_no_trace_on_a_shared_screen() {
    for sharing in [Sharing::Pass, Sharing::Sofa] {
        let shared = |keys: &[Key]| {
            let mut room = table(2, None, sharing, &walls());
            room.watch();
            let open = if sharing == Sharing::Pass {
                Enter
            } else {
                Space
            };
            room.frame(vec![key(open, true)]);
            room.keys(keys);
            let marks = room.pencil().len();
            room.frame(vec![key(open, false)]);
            room.frame(Vec::new());
            let blind = (sharing == Sharing::Sofa).then(|| room.scene().board);
            room.keys(&[Enter]);
            (marks, blind, room.scene())
        };
        let (plain, marked) = (shared(&[Right, Z, Z]), shared(&[Right, R, G]));
        assert!(plain.0 == 0 && marked.0 > 0);
        assert_eq!((plain.1, plain.2), (marked.1, marked.2));
    }
}

#[test]
fn an_open_table_shares_its_marks_but_not_with_the_devil() {
    let mut room = table(3, Some(2), Sharing::Open, &walls());
    room.keys(&[Right, R, Enter]);
    assert_eq!(room.pencil().len(), 1);
    room.keys(&[Down, Enter, E]);
    assert_eq!(
        (room.phase, room.pencil()),
        (Phase::Plan(SeatId(2)), vec![])
    );
}

#[test]
fn a_bump_on_an_edge_that_runes_prove_open_is_shown_as_an_illusion() {
    let mut room = table(
        2,
        Some(1),
        Sharing::Pass,
        &[edge(1, 0, East), edge(1, 1, South)],
    );
    let illusion = edge(1, 0, South);
    room.keys(&[Enter, Right, Down, Enter, E]);
    room.command(Command::Edge(illusion));
    room.keys(&[Enter, Enter, Enter]);
    room.watch();
    let marks = room.scene().board.marks;
    assert!(
        marks
            .iter()
            .map(|mark| (mark.edge, mark.mark))
            .eq([(illusion, Mark::Exposed)])
    );
}

#[test]
fn a_rival_who_could_swap_is_warned_of() {
    let mut room = table(2, None, Sharing::Open, &[]);
    assert_eq!(room.scene().board.threats, [SeatId(1)]);
    room.keys(&[Right, Right, Right, Right, Enter, Down, Enter]);
    room.watch();
    assert_eq!(room.scene().board.threats, []);
}

#[test]
fn a_hint_shows_its_proof_a_step_at_a_time() {
    // The only ways out of the corner pass between runes that are not zeros.
    let walls = [
        edge(0, 1, South),
        edge(1, 0, East),
        edge(2, 0, East),
        edge(1, 1, South),
    ];
    let mut room = table(1, None, Sharing::Pass, &walls);
    room.hints_allowed = true;
    room.keys(&[H]);
    room.frame(Vec::new());
    assert!(room.harness.has("Why?") && room.scene().board.proof.is_none());
    room.keys(&[H]);
    let steps = room.shown_proof().unwrap().steps().len();
    for step in 1..=steps {
        let proof = room.scene().board.proof.unwrap();
        assert!(room.harness.shows(&format!("{step} of {steps}: ")));
        assert!(!proof.runes.is_empty() && !proof.settled.is_empty());
        assert!(
            proof
                .settled
                .iter()
                .all(|(edge, wall)| walls.contains(edge) == *wall)
        );
        room.keys(&[H]);
    }
    assert_eq!((room.scene().board.proof, room.pencil()), (None, vec![]));
    room.keys(&[H, Down]);
    assert!(room.harness.has("Hint") && room.scene().board.proof.is_none());
}
