//! What the game's keys and clicks do to a riddle.

use rules::{Cell, Direction, Edge};

use super::{Attempt, CANDLES, Solved, Stage, Walking, route};
use crate::player::scene::board::Footing;
use crate::player::{Command, Cue, Cursor, Facts, KeyCommand};

impl Attempt {
    /// Gives false for a Back or a Confirm that has nothing left to do here.
    pub fn command(&mut self, command: Command) -> bool {
        use KeyCommand::{Back, Confirm, Skip};
        match (self.stage, command) {
            (_, Command::Key(Back | Confirm | Skip)) if self.walking.is_some() => {
                self.show_walk(f64::INFINITY);
            }
            _ if self.walking.is_some() => {}
            (Stage::Thinking, Command::Key(Back)) => return self.put_away(),
            (Stage::Thinking, command) => self.think(command),
            (Stage::Dark, Command::Key(Confirm)) => self.stage = Stage::Thinking,
            (_, Command::Key(Back | Confirm)) => return false,
            _ => {}
        }
        true
    }

    /// Shows the paths that fit a track, or hides them if they are shown.
    pub fn choose_track(&mut self, index: usize) {
        let chosen = Some(index).filter(|&index| index < self.riddle.tracks().len());
        self.track = chosen.filter(|_| self.track != chosen);
        self.notice = None;
    }

    /// Puts away the hint, the track or the pencil, and tells whether one was out.
    fn put_away(&mut self) -> bool {
        self.hint.take().is_some() || self.track.take().is_some() || self.pencil.take().is_some()
    }

    fn think(&mut self, command: Command) {
        self.notice = None;
        match command {
            Command::Key(key) => self.press(key),
            Command::Cell(cell) => self.lead_to(cell),
            Command::Edge(edge) => self.cycle(edge),
            Command::Stroke(stroke) => self.sheet.stroke(&self.certain, stroke),
            Command::Rune(cell) => self.read(&[cell]),
            _ => {}
        }
        self.drop_spent_hint();
    }

    fn press(&mut self, key: KeyCommand) {
        let (size, tip) = (self.certain.size, self.way.tip());
        match (key, self.pencil) {
            (KeyCommand::Step(way), None) => self.step(way),
            (KeyCommand::Step(way), Some(at)) => self.pencil = Some(at.moved(size, way)),
            (KeyCommand::Mark, None) => self.pencil = Some(Cursor::beside(size, tip)),
            (KeyCommand::Mark, Some(_)) => self.pencil = None,
            (KeyCommand::Confirm, None) => self.walk(),
            (KeyCommand::Confirm, Some(at)) => {
                at.edge(size).into_iter().for_each(|e| self.cycle(e))
            }
            (KeyCommand::Undo, None) => self.way.undo(),
            (KeyCommand::Undo | KeyCommand::UndoMark, _) => self.sheet.undo(),
            (KeyCommand::Rune, None) => self.read(&[tip]),
            (KeyCommand::Rune, Some(at)) => {
                self.read(&[at.cell, size.neighbour(at.cell, at.side).unwrap_or(at.cell)]);
            }
            (KeyCommand::Study, _) => self.choose_track(self.track.map_or(0, |index| index + 1)),
            (KeyCommand::Hint, _) => self.press_hint(),
            _ => {}
        }
    }

    fn cycle(&mut self, edge: Edge) {
        if !self.sheet.cycle(&self.certain, edge) {
            self.notice = Some("That edge is already certain.".into());
        }
    }

    /// Settles the first rune on these cells that forces anything. Failing that it chooses a track
    /// that ends there, or says why the rune forces nothing.
    fn read(&mut self, cells: &[Cell]) {
        let mut why_not = None;
        for &cell in cells {
            if let Some(count) = self.proved.rune(cell) {
                let state = self.sheet.settle(&self.certain, cell, count);
                let Some(trouble) = state.trouble(cell, count) else {
                    return;
                };
                why_not.get_or_insert(trouble);
            }
        }
        let mut tracks = self.riddle.tracks().iter();
        match tracks.position(|track| track.ends().contains(&cells[0])) {
            Some(index) => self.choose_track(index),
            None => self.notice = why_not,
        }
    }

    fn step(&mut self, way: Direction) {
        let Some(edge) = self.certain.size.edge(self.way.tip(), way) else {
            return;
        };
        if self.certain.is_wall(edge) == Some(true) {
            self.notice = Some("You have struck that wall already.".into());
        } else if let Some(cell) = self.certain.size.neighbour(self.way.tip(), way) {
            self.lead_to(cell);
        }
    }

    /// A far cell is reached over as few unpencilled edges as can be, however far round.
    fn lead_to(&mut self, cell: Cell) {
        const FAR_ROUND: u32 = 200;
        let (sheet, certain, before) = (&self.sheet, &self.certain, self.way.tip());
        let guess = match before.manhattan(cell) {
            0..=2 => 3,
            _ => FAR_ROUND,
        };
        let price = |edge| match sheet.footing(certain, edge) {
            Footing::Known | Footing::Pencilled => Some(1),
            Footing::Untried => Some(guess),
            Footing::Blocked if certain.is_wall(edge).is_none() => Some(FAR_ROUND * FAR_ROUND),
            Footing::Blocked => None,
        };
        // A step to a neighbour is taken at its word: the player may mean to try that edge.
        let mut sides = certain.size.crossings(before);
        let is_a_step = sides.any(|(_, edge, beyond)| beyond == cell && price(edge).is_some());
        let cells = match is_a_step || self.way.cells().contains(&cell) {
            true => vec![cell],
            false => route::cheapest(certain.size, [before, cell], price),
        };
        // Coming back to a cell cuts the way there, so it keeps no dead end to count as a gamble.
        for cell in cells {
            self.way.step_to(cell);
        }
        self.cues
            .extend((self.way.tip() != before).then_some(Cue::Step));
    }

    /// Only a whole way may be walked, so that nobody feels a way forward step by step.
    pub fn walk(&mut self) {
        if self.stage != Stage::Thinking || self.walking.is_some() {
            return;
        } else if !self.way_is_whole() {
            self.notice = Some("Draw your way to the gate first.".into());
            return;
        }
        let maze = self.riddle.maze();
        let is_wall = |&(_, edge): &(usize, Edge)| !maze.edges()[edge].is_passable();
        let wall = self.way.edges().enumerate().find(is_wall);
        let mut steps = self.way.steps().to_vec();
        match wall {
            Some((taken, edge)) => {
                steps.truncate(taken + 1);
                self.bump(taken, edge);
            }
            None => self.arrive(),
        }
        (self.hint, self.track, self.pencil) = (None, None, None);
        self.walking = Some(Walking {
            cells: self.way.cells(),
            steps,
            shown: 0.0,
        });
        self.cues.push(Cue::Steps);
    }

    fn bump(&mut self, taken: usize, wall: Edge) {
        self.certain.struck.push(wall);
        while self.way.steps().len() > taken {
            self.way.undo();
        }
        let wall = ai::words::fact(ai::logic::Fact {
            edge: wall,
            wall: true,
        });
        self.notice = Some(format!("A candle goes out: {wall}."));
        if self.bumps().is_multiple_of(CANDLES) {
            self.stage = Stage::Dark;
        }
    }

    fn arrive(&mut self) {
        let (lucky, bumps) = (!self.gambles().is_empty(), self.bumps());
        self.stage = Stage::Solved(Solved {
            code: self.riddle.code(),
            stars: if lucky { 0 } else { self.stars_left(bumps) },
            bumps,
            hints: self.hints,
            seconds: self.seconds as u32,
        });
    }
}
