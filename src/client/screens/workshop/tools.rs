//! The board that is drawn on, and its tools.

use egui::{
    EventFilter, Key, Modifiers, PointerButton, Rect, Response, Sense, Ui, WidgetInfo, WidgetType,
};
use rules::{Cell, Direction, Edge, EdgeKind, Maze, Size};
use table::player::Cursor;
use table::player::scene::board::{BoardScene, Floor, RuneScene, Target};
use table::say;

use super::editor::{Edit, MazeEditor};
use crate::client::board::{self, Camera};
use crate::client::keys::{self, Command};
use crate::client::widgets::{Button, choice, describe, toggle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Wall,
    Door,
    Lock,
    Start,
    Exit,
    Key,
}

impl Tool {
    fn edit(self, cell: Cell, edge: Edge) -> Edit {
        match self {
            Self::Wall => Edit::Edge(edge, EdgeKind::Wall),
            Self::Door => Edit::Edge(edge, EdgeKind::Door),
            Self::Lock => Edit::Edge(edge, EdgeKind::LockedDoor),
            Self::Start => Edit::Start(cell),
            Self::Exit => Edit::Exit(cell),
            Self::Key => Edit::Key(cell),
        }
    }

    fn draws_edges(self) -> bool {
        matches!(self, Self::Wall | Self::Door | Self::Lock)
    }
}

#[derive(Default)]
pub struct Tools {
    tool: Tool,
    /// Whether the maze is shown, and played, with runes.
    pub runes: bool,
    camera: Camera,
    /// Where the keyboard points, on a board of this size.
    cursor: Option<(Size, Cursor)>,
}

impl Tools {
    /// The row of tools to choose from.
    pub fn chooser(&mut self, ui: &mut Ui) {
        let tools = [
            (Tool::Wall, say!("workshop-tool-wall")),
            (Tool::Door, say!("workshop-tool-door")),
            (Tool::Lock, say!("workshop-tool-lock")),
            (Tool::Start, say!("workshop-tool-start")),
            (Tool::Exit, say!("workshop-tool-exit")),
            (Tool::Key, say!("workshop-tool-key")),
        ];
        ui.horizontal(|ui| {
            let widths = tools.map(|(_, label)| Button::new(label).natural_size(ui).x + 4.0);
            ui.add_space((ui.available_width() - widths.iter().sum::<f32>()).max(0.0) / 2.0);
            choice(ui, &mut self.tool, &tools);
        });
    }

    /// Redo, Undo and Runes, for a row that fills from the right.
    pub fn switches(&mut self, ui: &mut Ui, editor: &mut MazeEditor) {
        let shortcut =
            |ui: &Ui, key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        if Button::new(say!("workshop-redo"))
            .hint(say!("workshop-redo-keys"))
            .clicked(ui)
            || shortcut(ui, Key::Y)
        {
            editor.redo();
        }
        if Button::new(say!("workshop-undo"))
            .hint(say!("workshop-undo-keys"))
            .clicked(ui)
            || shortcut(ui, Key::Z)
        {
            editor.undo();
        }
        ui.add_space(12.0);
        let hint = say!("workshop-runes-hint");
        toggle(ui, say!("workshop-runes"), hint, &mut self.runes);
    }

    /// Paints the maze, and makes the edits that are clicked or typed on it.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, editor: &mut MazeEditor) {
        let (mut canvas, response) = self.camera.view(ui, area, editor.layout().edges.size());
        if response.dragged_by(PointerButton::Primary) {
            self.camera.pan(response.drag_delta());
        }
        let pointed = response.hover_pos().and_then(|point| {
            Some(
                self.tool
                    .edit(canvas.cell_at(point)?, canvas.edge_near(point, 1.0)?),
            )
        });
        let focus = ui.interact(
            canvas.window,
            ui.id().with("drawing"),
            Sense::focusable_noninteractive(),
        );
        describe(
            ui,
            &focus,
            WidgetInfo::labeled(WidgetType::Other, true, say!("workshop-board")),
        );
        let typed = self.keyboard(ui, &focus, canvas.size);
        let scene = BoardScene {
            pointed: pointed.map(target),
            cursor: typed.map(|(edit, _)| target(edit)),
            ..scene(editor, self.runes)
        };
        board::paint(&mut canvas, &scene);
        let clicked = pointed.filter(|_| response.clicked());
        let confirmed = typed.and_then(|(edit, made)| made.then_some(edit));
        for edit in clicked.into_iter().chain(confirmed) {
            editor.edit(edit);
        }
    }

    /// While the board has the focus: the edit under the cursor, and whether to make it.
    fn keyboard(&mut self, ui: &Ui, focus: &Response, size: Size) -> Option<(Edit, bool)> {
        if !focus.has_focus() {
            return None;
        }
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(focus.id, arrows));
        let kept = self.cursor.filter(|&(made_for, _)| made_for == size);
        let mut cursor = kept.map_or(Cursor::beside(size, Cell::new(0, 0)), |(_, cursor)| cursor);
        let mut made = false;
        for command in ui.input(keys::commands) {
            match command {
                Command::Step(way) => cursor = self.moved(cursor, size, way),
                Command::Confirm | Command::Skip => made = true,
                Command::ZoomIn => self.camera.zoom(Camera::ZOOM_STEP),
                Command::ZoomOut => self.camera.zoom(1.0 / Camera::ZOOM_STEP),
                _ => continue,
            }
            self.camera.keep_in_sight(cursor.cell);
        }
        self.cursor = Some((size, cursor));
        Some((self.tool.edit(cursor.cell, cursor.edge(size)?), made))
    }

    fn moved(&self, cursor: Cursor, size: Size, way: Direction) -> Cursor {
        if self.tool.draws_edges() {
            return cursor.moved(size, way);
        }
        size.neighbour(cursor.cell, way)
            .map_or(cursor, |cell| Cursor::beside(size, cell))
    }
}

fn target(edit: Edit) -> Target {
    match edit {
        Edit::Edge(edge, _) => Target::Edge(edge),
        Edit::Start(cell) | Edit::Exit(cell) | Edit::Key(cell) => Target::Cell(cell),
    }
}

fn scene(editor: &MazeEditor, runes: bool) -> BoardScene {
    let (layout, size) = (editor.layout(), editor.layout().edges.size());
    let reach = layout.distances_from(&[layout.start]);
    let cut_off = size.cells().filter(|&cell| reach.of(cell).is_none());
    let route = editor.maze().map(Maze::shortest_route).unwrap_or_default();
    let reached = size
        .cells()
        .filter(|&cell| runes && reach.of(cell).is_some());
    BoardScene {
        runes: editor
            .maze()
            .map_or(Vec::new(), |maze| RuneScene::of_maze(maze, reached)),
        start: Some(layout.start),
        exits: layout.exits.clone(),
        key: layout.key,
        floor: cut_off.map(|cell| (cell, Floor::Unreachable)).collect(),
        route: size.cells_along(layout.start, &route).collect(),
        ..BoardScene::of_edges(&layout.edges)
    }
}
