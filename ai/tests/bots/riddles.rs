//! Riddles, checked by a SAT solver that shares no code with their generator.

use std::collections::HashMap;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use devils_labyrinth_ai::logic::Fact;
use devils_labyrinth_ai::riddle::{BadRiddle, Code, Grade, Riddle};
use rules::{Cell, Edge, EdgeKind, Seed, Size};

fn riddle(grade: Grade, size: &str, number: usize) -> Riddle {
    let seed = Seed::from("riddles").child(&number.to_string());
    Riddle::new(Code::new(grade, size.parse().unwrap(), &seed).unwrap())
}

fn crossed(riddle: &Riddle) -> Vec<Edge> {
    let (size, way) = (riddle.code().size(), riddle.way());
    let cells: Vec<_> = size.cells_along(riddle.maze().start(), &way).collect();
    assert_eq!(
        cells.last(),
        riddle.maze().exits().first(),
        "{}",
        riddle.code()
    );
    cells
        .iter()
        .zip(way)
        .map(|(&cell, step)| size.edge(cell, step).unwrap())
        .collect()
}

fn walks(size: Size, from: Cell, to: Cell, steps: u32) -> Vec<Vec<Edge>> {
    if from == to {
        return vec![Vec::new()];
    }
    let onward = size
        .crossings(from)
        .filter(|&(.., next)| next.manhattan(to) < steps);
    let extend = |(_, edge, next)| {
        let rest = walks(size, next, to, steps - 1).into_iter();
        rest.map(move |rest| [vec![edge], rest].concat())
    };
    onward.flat_map(extend).collect()
}

/// Every maze that fits the clues, with a literal for "this edge is a wall".
fn mazes(riddle: &Riddle) -> (BasicSolver, HashMap<Edge, Lit>) {
    let (mut sat, size) = (BasicSolver::default(), riddle.code().size());
    let wall: HashMap<_, _> = size
        .edges()
        .map(|edge| (edge, Lit::new(sat.new_var_default(), true)))
        .collect();
    for corner in size.corners() {
        sat.add_clause_reuse(&mut corner.map(|edge| wall[&edge]).into());
    }
    for &(cell, count) in riddle.runes() {
        let sides: Vec<_> = size
            .crossings(cell)
            .map(|(_, edge, _)| wall[&edge])
            .collect();
        for walls in (0..1_u32 << sides.len()).filter(|w| w.count_ones() != count.into()) {
            let differs = |(at, &side): (usize, &Lit)| side ^ (walls >> at & 1 == 1);
            sat.add_clause_reuse(&mut sides.iter().enumerate().map(differs).collect());
        }
    }
    for track in riddle.tracks() {
        let mut taken = Vec::new();
        for walk in walks(size, track.ends()[0], track.ends()[1], track.steps()) {
            let chosen = *taken.push_mut(Lit::new(sat.new_var_default(), true));
            for edge in &walk {
                sat.add_clause_reuse(&mut vec![!chosen, !wall[edge]]);
            }
        }
        sat.add_clause_reuse(&mut taken);
    }
    (sat, wall)
}

fn check(riddle: &Riddle) {
    let (code, way) = (riddle.code(), crossed(riddle));
    let (mut sat, wall) = mazes(riddle);
    let truth = riddle.maze().edges().iter();
    let truth: Vec<_> = truth
        .map(|(edge, &kind)| wall[&edge] ^ (kind != EdgeKind::Wall))
        .collect();
    assert!(
        sat.solve_limited(&truth) == lbool::TRUE,
        "the clues of {code} lie"
    );
    for edge in &way {
        assert!(
            sat.solve_limited(&[wall[edge]]) == lbool::FALSE,
            "{code} needs a guess at {edge}"
        );
    }

    if let Some(&below) = Grade::ALL.iter().rev().find(|&&grade| grade < code.grade()) {
        assert!(!riddle.yields_to(below), "{code}");
        let by_zero = |edge: &&Edge| {
            edge.cells()
                .iter()
                .any(|&c| riddle.runes().contains(&(c, 0)))
        };
        assert!(2 * way.iter().filter(by_zero).count() < way.len(), "{code}");
    }

    let mut marks = HashMap::new();
    for steps in riddle.deductions() {
        let first = &steps[0];
        let known = |fact: &Fact| {
            Some(*fact) == first.supposed || marks.get(&fact.edge) == Some(&fact.wall)
        };
        assert!(
            first.given.iter().all(known),
            "a hint of {code} rests on what is not marked"
        );
        marks.extend(
            steps
                .last()
                .unwrap()
                .settled
                .iter()
                .map(|fact| (fact.edge, fact.wall)),
        );
    }
    assert!(
        way.iter().all(|edge| marks.get(edge) == Some(&false)),
        "{code}"
    );
}

fn check_many(grade: Grade) {
    for (size, count) in [
        ("4x4", 250),
        ("5x5", 250),
        ("4x7", 100),
        ("7x7", 80),
        ("9x9", 16),
        ("12x12", 4),
    ] {
        (0..count).for_each(|number| check(&riddle(grade, size, number)));
    }
}

#[test]
fn easy_riddles_need_no_guess() {
    check_many(Grade::Easy);
}

#[test]
fn tricky_riddles_need_no_guess_but_more_than_easy_ones() {
    check_many(Grade::Tricky);
}

#[test]
fn hard_riddles_need_no_guess_but_more_than_tricky_ones() {
    check_many(Grade::Hard);
}

#[test]
fn a_hint_is_the_next_deduction_and_comes_again_if_its_mark_is_wrong() {
    let riddle = riddle(Grade::Hard, "6x6", 0);
    let mut marks = HashMap::new();
    for steps in riddle.deductions() {
        assert_eq!(
            riddle.hint(|edge| marks.get(&edge).copied()),
            Some(steps.clone())
        );
        marks.extend(
            steps
                .last()
                .unwrap()
                .settled
                .iter()
                .map(|fact| (fact.edge, fact.wall)),
        );
    }
    assert_eq!(riddle.hint(|edge| marks.get(&edge).copied()), None);
    let first = riddle.deductions().remove(0);
    assert_eq!(
        riddle.hint(|edge| marks.get(&edge).map(|wall| !wall)),
        Some(first)
    );
}

#[test]
fn a_code_reads_as_people_type_it_and_no_single_slip_passes() {
    let code = Code::new(Grade::Hard, "7x9".parse().unwrap(), &"code".into()).unwrap();
    let text = code.to_string();
    for typed in [
        text.to_lowercase(),
        format!(" {text}\n"),
        text.replace('-', " – "),
    ] {
        assert_eq!(typed.parse(), Ok(code), "{typed}");
    }
    for (at, right) in text.char_indices() {
        for wrong in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
            .chars()
            .filter(|&c| !c.eq_ignore_ascii_case(&right))
        {
            let typed = format!("{}{wrong}{}", &text[..at], &text[at + 1..]);
            assert!(typed.parse::<Code>().is_err(), "{typed}");
        }
    }
    for (typed, cause) in [
        ("", BadRiddle::Shape),
        ("H7x7-小明", BadRiddle::Shape),
        ("H3x3-0000000", BadRiddle::Size),
        ("H13x7-0000000", BadRiddle::Size),
        ("H7x7-0000000", BadRiddle::Mistyped),
    ] {
        assert_eq!(typed.parse::<Code>(), Err(cause), "{typed}");
    }
}

#[test]
fn a_code_is_found_in_any_text_and_a_damaged_one_gets_its_cause() {
    let code: Code = "H6x6-XDARY9K".parse().unwrap();
    let surroundings = [
        "Try @",
        "Well-made, this 6x6 - try “@”. I took 3:07!",
        "Hard 6×6 · @ · just now",
        "Devil’s Labyrinth, 2026-12-24\nRiddle @ is\n★★☆",
        "devils-labyrinth riddle @ a good one",
        "试试@吧",
    ];
    for text in surroundings {
        for (typed, found) in [
            ("H6x6-XDARY9K", Ok(code)),
            ("h6×6 ‑ xda\nry\u{200b}9k", Ok(code)),
            ("H6x6-XDARY9J, no: H6x6-XDARY9K", Ok(code)),
            ("H6x6-XDARY9J", Err(BadRiddle::Mistyped)),
            ("H6x6-XDARU9K", Err(BadRiddle::Mistyped)),
            ("H16x6-XDARY9K", Err(BadRiddle::Size)),
            ("H6x6-XDARY9", Err(BadRiddle::Shape)),
            ("H6x6-XDARY9KK", Err(BadRiddle::Shape)),
            ("", Err(BadRiddle::Shape)),
        ] {
            let text = text.replace('@', typed);
            assert_eq!(Code::find(&text), found, "{text}");
            assert!(text.parse::<Code>().is_err(), "{text}");
        }
    }
}

/// People keep and share codes. If this fails, mend the generator and not the test.
#[test]
fn a_code_names_the_same_riddle_for_ever() {
    let print = |code: &str| {
        let riddle = Riddle::new(code.parse().unwrap());
        let runes = riddle.runes().iter().map(|(cell, n)| format!("{cell}={n}"));
        let tracks = riddle.tracks().iter().map(|track| {
            let [from, to] = track.ends();
            format!("{from}>{to}/{}", track.steps())
        });
        let clues: Vec<_> = runes.chain(tracks).collect();
        let walls: Vec<_> = riddle.maze().walls().map(|wall| wall.to_string()).collect();
        format!("{code} {} | {}", clues.join(" "), walls.join(" "))
    };
    let pinned: Vec<_> = include_str!("riddles.txt").lines().collect();
    assert_eq!(pinned.len(), 12);
    for line in pinned {
        assert_eq!(print(line.split(' ').next().unwrap()), line);
    }
}
