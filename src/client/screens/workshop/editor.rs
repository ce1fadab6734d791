//! The maze being worked on: its edits, their undoing, and whether it can be played.

use ai::MeanRounds;
use egui::Context;
use rules::{BadMaze, Cell, Edge, EdgeKind, Layout, Maze, Size};
use table::language::Phrase;
use table::words::fault;
use table::{phrase, say};

use crate::client::job::Job;

const MAX_UNDOS: usize = 500;

/// One change by hand. Each but the start's undoes itself when made twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Edge(Edge, EdgeKind),
    Start(Cell),
    Exit(Cell),
    Key(Cell),
}

/// Where there is work by hand that is in no file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unsaved {
    Nowhere,
    Here,
    OneUndoAway,
}

#[derive(Clone)]
struct Version {
    layout: Layout,
    unsaved: Unsaved,
}

pub struct MazeEditor {
    now: Version,
    undos: Vec<Version>,
    redos: Vec<Version>,
    checked: Result<Maze, BadMaze>,
    measured: Option<(Maze, MeanRounds)>,
    measuring: Job<(Maze, MeanRounds)>,
}

impl MazeEditor {
    pub fn new(size: Size) -> Self {
        let layout = Layout::open(size);
        Self {
            checked: layout.clone().try_into(),
            now: Version {
                layout,
                unsaved: Unsaved::Nowhere,
            },
            undos: Vec::new(),
            redos: Vec::new(),
            measured: None,
            measuring: Job::default(),
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.now.layout
    }

    pub fn maze(&self) -> Option<&Maze> {
        self.checked.as_ref().ok()
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.now.unsaved != Unsaved::Nowhere
    }

    /// Whether another maze has taken the place of unsaved work.
    pub fn covers_edits(&self) -> bool {
        self.now.unsaved == Unsaved::OneUndoAway
    }

    pub fn note_saved(&mut self) {
        self.now.unsaved = Unsaved::Nowhere;
    }

    /// Puts another maze in its place. Work by hand stays one undo away.
    pub fn replace(&mut self, layout: Layout) {
        let unsaved = match self.now.unsaved {
            Unsaved::Nowhere => Unsaved::Nowhere,
            Unsaved::Here | Unsaved::OneUndoAway => Unsaved::OneUndoAway,
        };
        let version = Version { layout, unsaved };
        if self.now.unsaved == Unsaved::Here {
            self.record(version);
        } else {
            self.set(version);
        }
    }

    pub fn clear(&mut self) {
        let layout = Layout::open(self.layout().edges.size());
        self.record(Version {
            layout,
            unsaved: Unsaved::Nowhere,
        });
    }

    pub fn edit(&mut self, edit: Edit) {
        let mut layout = self.layout().clone();
        match edit {
            Edit::Edge(edge, kind) if layout.edges[edge] == kind => {
                layout.edges[edge] = EdgeKind::Open
            }
            Edit::Edge(edge, kind) => layout.edges[edge] = kind,
            Edit::Start(cell) => layout.start = cell,
            Edit::Exit(cell) if layout.exits.contains(&cell) => {
                layout.exits.retain(|&exit| exit != cell)
            }
            Edit::Exit(cell) => layout.exits.push(cell),
            Edit::Key(cell) => layout.key = Some(cell).filter(|_| layout.key != Some(cell)),
        }
        if layout != self.now.layout {
            self.record(Version {
                layout,
                unsaved: Unsaved::Here,
            });
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undos.pop() {
            let undone = self.set(earlier);
            self.redos.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redos.pop() {
            let earlier = self.set(later);
            self.undos.push(earlier);
        }
    }

    fn record(&mut self, version: Version) {
        let earlier = self.set(version);
        if self.undos.len() == MAX_UNDOS {
            self.undos.remove(0);
        }
        self.undos.push(earlier);
        self.redos.clear();
    }

    fn set(&mut self, version: Version) -> Version {
        self.checked = version.layout.clone().try_into();
        std::mem::replace(&mut self.now, version)
    }

    /// A line on how hard the maze is, or on why it cannot be played.
    pub fn assessment(&mut self, ctx: &Context) -> Result<String, String> {
        let maze = self
            .checked
            .as_ref()
            .map_err(|flaw| say!("workshop-unplayable", cause = fault(flaw)))?;
        self.measured = self.measuring.take(ctx).or(self.measured.take());
        let measured = self
            .measured
            .as_ref()
            .filter(|(measured, _)| measured == maze);
        if measured.is_none() && !self.measuring.is_running() {
            let maze = maze.clone();
            self.measuring = Job::start(move || (maze.clone(), MeanRounds::of(&maze)));
        }
        let rounds = measured.map_or(phrase!("workshop-measuring"), |(_, mean)| {
            phrase!(
                "workshop-difficulty",
                rounds = Phrase::decimal(mean.get(), 1)
            )
        });
        let corners = if maze.keeps_corner_rule() {
            say!("workshop-corners-hold")
        } else {
            say!("workshop-corners-broken")
        };
        let steps = say!("workshop-shortest", steps = maze.shortest());
        Ok(format!("{steps} · {rounds} · {corners}"))
    }
}

#[cfg(test)]
mod tests {
    use rules::Direction::{East, South};

    use super::*;

    fn wall(way: rules::Direction) -> Edit {
        Edit::Edge(
            Size::default().edge(Cell::new(0, 0), way).unwrap(),
            EdgeKind::Wall,
        )
    }

    #[test]
    fn a_walled_in_start_is_named_and_can_be_undone_and_redone() {
        let mut editor = MazeEditor::new(Size::default());
        editor.edit(wall(East));
        editor.edit(wall(South));
        let flaw = editor.assessment(&Context::default()).unwrap_err();
        assert!(flaw.contains("the exit at I9 cannot be reached"), "{flaw}");
        editor.undo();
        assert_eq!(editor.maze().unwrap().walls().count(), 1);
        editor.redo();
        assert!(editor.maze().is_none());
    }

    #[test]
    fn work_by_hand_is_one_undo_away_however_many_mazes_follow() {
        let mut editor = MazeEditor::new(Size::default());
        editor.edit(wall(East));
        let drawn = editor.layout().clone();
        for side in 4..9 {
            editor.replace(Layout::open(Size::new(side, side).unwrap()));
            assert!(editor.has_unsaved_edits() && editor.covers_edits());
        }
        editor.undo();
        assert_eq!(*editor.layout(), drawn);
        assert!(editor.has_unsaved_edits() && !editor.covers_edits());
    }
}
