//! What the game's keys and clicks do to a riddle.

use rules::{Cell, Direction, Edge};

use super::{CANDLES, RiddleTry, Solved, Stage, Walking};
use crate::player::{Command, Cue, Cursor, Detour, Facts, KeyCommand, Marking};
use crate::say;

impl RiddleTry {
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
        let (size, tip) = (self.certain.size, self.way.tip());
        match (Marking::of(&command, size, self.pencil, Some(tip)), command) {
            (Some(marking), _) => self.mark(marking),
            (None, Command::Key(key)) => self.press(key),
            (None, Command::Cell(cell)) if size.contains(cell) => self.lead_to(cell),
            (None, _) => {}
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
            (KeyCommand::Undo, None) => self.way.undo(),
            (KeyCommand::Study, _) => self.choose_track(self.track.map_or(0, |index| index + 1)),
            (KeyCommand::Hint, _) => self.press_hint(),
            _ => {}
        }
    }

    /// Where no rune forces anything, a track that ends there is chosen.
    fn mark(&mut self, marking: Marking) {
        let Err(why) = marking.make(&mut self.sheet, &self.certain) else {
            return;
        };
        let mut tracks = self.riddle.tracks().iter();
        match marking {
            Marking::Settle([cell, _])
                if let Some(index) = tracks.position(|track| track.ends().contains(&cell)) =>
            {
                self.choose_track(index);
            }
            _ => self.notice = why.notice(),
        }
    }

    fn step(&mut self, way: Direction) {
        let Some(edge) = self.certain.size.edge(self.way.tip(), way) else {
            return;
        };
        if self.certain.is_wall(edge) == Some(true) {
            self.notice = Some(say!("riddle-already-struck").into());
        } else if let Some(cell) = self.certain.size.neighbour(self.way.tip(), way) {
            self.lead_to(cell);
        }
    }

    /// A far cell is reached over as few unpencilled edges as can be, however far round.
    fn lead_to(&mut self, cell: Cell) {
        let (sheet, certain, before) = (&self.sheet, &self.certain, self.way.tip());
        let detour = match before.manhattan(cell) {
            0..=2 => Detour::Short,
            _ => Detour::Any,
        };
        self.way.lead_to(cell, detour, |edge| {
            (certain.is_wall(edge) != Some(true)).then(|| sheet.footing(certain, edge))
        });
        self.cues
            .extend((self.way.tip() != before).then_some(Cue::Step));
    }

    /// Only a whole way may be walked, so that nobody feels a way forward step by step.
    pub fn walk(&mut self) {
        if self.stage != Stage::Thinking || self.walking.is_some() {
            return;
        } else if !self.way_is_whole() {
            self.notice = Some(say!("riddle-draw-first").into());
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
        let fact = crate::words::fact(ai::logic::Fact {
            edge: wall,
            wall: true,
        });
        self.notice = Some(say!("riddle-candle-out", fact));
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
