//! All that is shown of a riddle, as plain data. The maze is in it only once it is solved.

use ai::riddle::{Code, Grade};
use rules::{Roll, SeatId};

use super::hint::Hint;
use super::{BUMP_SECONDS, CANDLES, LUNGE, RiddleTry, STEP_SECONDS, Solved, Stage, Walking};
use crate::language::Phrase;
use crate::player::scene::board::{
    BoardScene, EdgeMark, Flash, Footing, Mark, Occasion, PawnScene, Plan, PlanAction, ProofScene,
    RuneScene, Target, TrackScene,
};
use crate::player::scene::{Aim, Caption, Clicks, KeyNames, Tone};
use crate::player::{Control, KeyCommand, Look, Pencil};
use crate::{phrase, say};

const PLAYER: SeatId = SeatId::FIRST;
/// More than fit any track of four steps.
const MOST_PATHS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct RiddleScene {
    pub board: BoardScene,
    pub clicks: Clicks,
    pub caption: Caption,
    /// Those that still burn.
    pub candles: u32,
    /// Those that can still be won, or that were.
    pub stars: u8,
    pub seconds: u32,
    /// What a proof may use at this grade, a sentence each.
    pub rules: Vec<&'static str>,
    pub hint: Option<HintScene>,
    /// The pencil, the two undos and the hint.
    pub tools: [Control; 4],
    /// Whether the way reaches the gate.
    pub may_walk: bool,
    /// Whether the last candle is out.
    pub dark: bool,
    /// The result, once the pawn has arrived.
    pub solved: Option<Solved>,
    /// Whether it will change in a moment with nobody doing anything.
    pub moving: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintScene {
    pub title: String,
    pub words: String,
}

/// A grade's name, what it asks for, and the soul on its button.
pub fn grade(grade: Grade) -> (&'static str, &'static str, &'static str) {
    match grade {
        Grade::Easy => (say!("riddle-easy"), say!("riddle-easy-asks"), "pilgrim"),
        Grade::Tricky => (
            say!("riddle-tricky"),
            say!("riddle-tricky-asks"),
            "cartographer",
        ),
        Grade::Hard => (say!("riddle-hard"), say!("riddle-hard-asks"), "stargazer"),
    }
}

/// Such as "Tricky 7×7".
pub fn name(code: Code) -> String {
    let (grade, ..) = grade(code.grade());
    let (width, height) = (code.size().width(), code.size().height());
    say!("riddle-name", grade, width, height)
}

impl RiddleTry {
    pub fn scene(&self, keys: &KeyNames) -> RiddleScene {
        let resting = self.walking.is_none();
        let thinking = resting && self.stage == Stage::Thinking;
        let (solved, dark) = (
            self.solved().filter(|_| resting),
            resting && self.stage == Stage::Dark,
        );
        let bumps = self.bumps() - u32::from(self.bump_is_to_come());
        let bumping = self.stage == Stage::Dark && bumps == self.bumps();
        let aim = match self.pencil {
            Some(_) => Aim::Edge,
            None => Aim::Cell(self.way.cells()),
        };
        RiddleScene {
            board: self.board(bumps as usize),
            clicks: Clicks {
                skip: !resting,
                aim: thinking.then_some(aim),
                casts: false,
                pencils: thinking,
                snares: false,
                edge_notes: Vec::new(),
                pawns: Vec::new(),
            },
            caption: self.caption(keys),
            candles: if bumping {
                0
            } else {
                CANDLES - bumps % CANDLES
            },
            stars: solved.map_or(self.stars_left(bumps), |solved| solved.stars),
            seconds: self.seconds as u32,
            rules: self.rules(),
            hint: self.hint.as_ref().map(hint_scene),
            tools: self.tools(keys).map(|tool| {
                let enabled = tool.enabled && thinking;
                tool.enabled(enabled)
            }),
            may_walk: thinking && self.way_is_whole(),
            dark,
            solved,
            moving: !resting || solved.is_some() && self.unveiled < 1.0,
        }
    }

    fn bump_is_to_come(&self) -> bool {
        let to_come = |walking: &Walking| walking.bumps() && walking.shown < walking.arrival();
        self.walking.as_ref().is_some_and(to_come)
    }

    fn board(&self, bumps: usize) -> BoardScene {
        let maze = self.riddle.maze();
        let mut board = BoardScene::new(&maze.board(), Occasion::Maze);
        let rune = |&(cell, walls): &_| {
            let mut rune = RuneScene::new(cell, Some(walls));
            rune.compare(&self.sheet, &self.certain);
            rune
        };
        board.runes = self.riddle.runes().iter().map(rune).collect();
        board.paved = self.certain.open.iter().copied().collect();
        let struck = self.certain.struck[..bumps].iter();
        board.marks = struck
            .map(|&edge| EdgeMark::new(edge, Mark::Wall))
            .collect();
        board.pawns = vec![PawnScene::new(Look::Mortal(PLAYER), maze.start())];
        if self.solved().is_some() && self.walking.is_none() {
            self.unveil(&mut board);
            return board;
        }
        board.pencil = self
            .marks()
            .map(|(edge, mark)| (edge, mark.into()))
            .collect();
        board.tracks = self.tracks();
        let edge = self.pencil.and_then(|at| at.edge(board.size));
        board.cursor = edge.map(Target::Edge);
        match &self.walking {
            Some(walking) => show_walk(walking, &mut board),
            None => board.plan = Some(self.plan()),
        }
        if let Some(hint) = &self.hint {
            show_hint(hint, &mut board);
        }
        board
    }

    fn unveil(&self, board: &mut BoardScene) {
        board.occasion = Occasion::End {
            progress: self.unveiled as f32,
        };
        board.walls = self.riddle.maze().walls().collect();
        board.paved = self
            .way
            .edges()
            .filter(|&edge| self.proved.is_open(edge))
            .collect();
        let walker = [PLAYER].into_iter().collect();
        board.trails = self.way.edges().map(|edge| (edge, walker)).collect();
        (board.pawns[0].cell, board.pawns[0].won) = (self.way.tip(), true);
        board.proof = Some(ProofScene {
            given: self.gambles(),
            ..ProofScene::default()
        });
    }

    fn plan(&self) -> Plan {
        Plan {
            seat: PLAYER,
            action: PlanAction::Walk(self.way.cells()),
            steps: self.footings().collect(),
            illusion: None,
            snare: None,
        }
    }

    fn footings(&self) -> impl Iterator<Item = Footing> {
        let edges = self.way.edges();
        edges.map(|edge| self.sheet.footing(&self.certain, edge))
    }

    fn tracks(&self) -> Vec<TrackScene> {
        let passable = |edge| self.sheet.reads(&self.certain, edge) != Some(Pencil::Wall);
        let tracks = self.riddle.tracks().iter().enumerate();
        let scenes = tracks.map(|(index, track)| TrackScene {
            cells: track.ends(),
            steps: Roll::clamped(track.steps() as u8),
            paths: (self.track == Some(index)).then(|| track.paths(passable, MOST_PATHS)),
        });
        scenes.collect()
    }

    fn rules(&self) -> Vec<&'static str> {
        let rune = say!("riddle-rule-rune");
        let corner = say!("riddle-rule-corner");
        let track = say!("riddle-rule-track");
        let suppose = say!("riddle-rule-suppose");
        let grade = self.riddle.code().grade();
        let rules = [
            (rune, true),
            (corner, grade > Grade::Easy),
            (track, !self.riddle.tracks().is_empty()),
            (suppose, grade == Grade::Hard),
        ];
        rules
            .into_iter()
            .filter_map(|(rule, holds)| holds.then_some(rule))
            .collect()
    }

    fn tools(&self, keys: &KeyNames) -> [Control; 4] {
        let key = &keys.hint;
        let (hint, help) = match &self.hint {
            None => (say!("riddle-hint"), say!("riddle-hint-help", key)),
            Some(Hint::Deduction(proof)) if proof.can_turn(1) => {
                (say!("riddle-hint-next"), say!("riddle-hint-next-help", key))
            }
            Some(Hint::Deduction(..)) => (
                say!("riddle-hint-pencil"),
                say!("riddle-hint-pencil-help", key),
            ),
            Some(_) => (
                say!("riddle-hint-rub-out"),
                say!("riddle-hint-rub-out-help", key),
            ),
        };
        [
            Control::key(say!("riddle-pencil"), KeyCommand::Mark)
                .hint(say!("riddle-pencil-help", key = &keys.mark))
                .selected(self.pencil.is_some()),
            Control::key(say!("riddle-undo-mark"), KeyCommand::UndoMark)
                .hint(say!("riddle-undo-mark-help", key = &keys.undo_mark))
                .enabled(self.sheet.can_undo()),
            Control::key(say!("riddle-undo-step"), KeyCommand::Undo)
                .hint(say!("riddle-undo-step-help"))
                .enabled(self.pencil.is_none() && !self.way.steps().is_empty()),
            Control::key(hint, KeyCommand::Hint)
                .hint(help)
                .selected(self.hint.is_some()),
        ]
    }

    fn caption(&self, keys: &KeyNames) -> Caption {
        let (tone, text) = match (self.stage, &self.notice, self.track) {
            _ if self.walking.is_some() => (Tone::Quiet, String::new()),
            (Stage::Solved(solved), ..) => (Tone::Tip, self.verdict(solved)),
            (Stage::Dark, ..) => (Tone::Warning, say!("riddle-dark").into()),
            (_, Some(notice), _) => (Tone::Warning, notice.clone()),
            (_, _, Some(index)) => (Tone::News, fitting(&self.tracks()[index])),
            _ => (Tone::Plain, self.advice(keys)),
        };
        Caption { text, tone }
    }

    fn advice(&self, keys: &KeyNames) -> String {
        let unsure = |footing: &Footing| matches!(footing, Footing::Untried | Footing::Blocked);
        match self.footings().filter(unsure).count() {
            _ if self.touch && self.pencil.is_some() => say!("riddle-advice-pencil-touch").into(),
            _ if self.touch && !self.way_is_whole() => say!("riddle-advice-draw-touch").into(),
            _ if self.pencil.is_some() => say!("riddle-advice-pencil", key = &keys.mark),
            _ if !self.way_is_whole() => say!("riddle-advice-draw").into(),
            0 => say!("riddle-advice-walk").into(),
            steps => say!("riddle-advice-unsure", steps),
        }
    }

    fn verdict(&self, solved: Solved) -> String {
        let Solved {
            stars,
            bumps,
            hints,
            ..
        } = solved;
        let costs = [
            (bumps > 0).then(|| phrase!("riddle-bumps", count = bumps)),
            (hints > 0).then(|| phrase!("riddle-hints", count = hints)),
        ];
        let costs = Phrase::all(costs.into_iter().flatten());
        match (stars, bumps, hints) {
            (0, ..) => say!("riddle-lucky", steps = self.gambles().len()),
            (_, 0, 0) => say!("riddle-flawless", stars),
            _ => say!("riddle-proved", costs, stars),
        }
    }
}

fn fitting(track: &TrackScene) -> String {
    let ([from, to], steps) = (track.cells, track.steps.get());
    let paths = track.paths.as_ref().map_or(0, Vec::len);
    say!("riddle-track", from, to, steps, paths)
}

fn hint_scene(hint: &Hint) -> HintScene {
    let (title, words) = match hint {
        Hint::Wrong(edges) => (
            say!("riddle-wrong-title").into(),
            say!("riddle-wrong", marks = edges.len()),
        ),
        Hint::Guessed(edges) => (
            say!("riddle-guessed-title").into(),
            say!("riddle-guessed", marks = edges.len()),
        ),
        Hint::Deduction(proof) => {
            let title = match proof.place() {
                (_, 1) => say!("riddle-deduction-title").into(),
                (number, count) => say!("riddle-deduction-step", number, count),
            };
            (title, proof.sentence())
        }
    };
    HintScene { title, words }
}

fn show_walk(walking: &Walking, board: &mut BoardScene) {
    let recoil = ((walking.shown - walking.arrival()) / BUMP_SECONDS).max(0.0);
    let steps = walking.shown.min(walking.arrival()) / STEP_SECONDS - recoil * LUNGE;
    let taken = (steps as usize).min(walking.cells.len() - 1);
    board.route = walking.cells[..=taken].to_vec();
    board.pawns[0].cell = walking.cells[taken];
    board.stride = (walking.steps.get(taken)).map(|&way| (way, steps.fract() as f32));
    board.flash = (recoil > 0.0).then_some(Flash::Bump(recoil as f32));
}

fn show_hint(hint: &Hint, board: &mut BoardScene) {
    match hint {
        Hint::Wrong(edges) | Hint::Guessed(edges) => {
            board.proof = Some(ProofScene {
                given: edges.clone(),
                ..ProofScene::default()
            });
        }
        Hint::Deduction(proof) => board.add_proof(proof),
    }
}
