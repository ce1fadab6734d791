//! The board that is drawn on, and its tools.

use egui::{
    Color32, EventFilter, Key, Modifiers, PointerButton, Rect, Response, Sense, Stroke, StrokeKind,
    Ui,
};
use rules::{Cell, Direction, Edge, EdgeKind, Maze, Size};

use super::bench::{Bench, Edit};
use crate::client::board::{Camera, Canvas, Cursor};
use crate::client::keys::{self, Command};
use crate::client::theme::palette;
use crate::client::widgets::{Button, choice};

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
pub struct Draughting {
    tool: Tool,
    camera: Camera,
    /// Where the keyboard points, on a board of this size.
    cursor: Option<(Size, Cursor)>,
}

impl Draughting {
    pub fn tools(&mut self, ui: &mut Ui) {
        let tools = [
            (Tool::Wall, "Wall"),
            (Tool::Door, "Door"),
            (Tool::Lock, "Lock"),
            (Tool::Start, "Start"),
            (Tool::Exit, "Exit"),
            (Tool::Key, "Key"),
        ];
        ui.horizontal(|ui| {
            ui.add_space((ui.available_width() - 344.0) / 2.0);
            choice(ui, &mut self.tool, &tools);
        });
    }

    pub fn history(ui: &mut Ui, bench: &mut Bench) {
        ui.horizontal(|ui| {
            ui.add_space(ui.available_width() - 150.0);
            let shortcut =
                |ui: &Ui, key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
            if Button::new("Undo").hint("Ctrl+Z").clicked(ui) || shortcut(ui, Key::Z) {
                bench.undo();
            }
            if Button::new("Redo").hint("Ctrl+Y").clicked(ui) || shortcut(ui, Key::Y) {
                bench.redo();
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, area: Rect, bench: &mut Bench) {
        let (canvas, response) = self.camera.view(ui, area, bench.layout().edges.size());
        paint(&canvas, bench);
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
        let typed = self.keyboard(ui, &focus, canvas.size);
        for (edit, made) in pointed
            .map(|edit| (edit, response.clicked()))
            .into_iter()
            .chain(typed)
        {
            match edit {
                Edit::Edge(edge, _) => canvas.outline(edge, palette().gold),
                Edit::Start(cell) | Edit::Exit(cell) | Edit::Key(cell) => {
                    let frame = Stroke::new(2.0, palette().gold);
                    canvas
                        .painter
                        .rect_stroke(canvas.tile(cell), 4, frame, StrokeKind::Inside);
                }
            }
            if made {
                bench.edit(edit);
            }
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

fn paint(canvas: &Canvas, bench: &Bench) {
    let layout = bench.layout();
    canvas.floor(|_| false);
    let reach = layout.distances_from(&[layout.start]);
    for cell in canvas
        .cells_in_sight()
        .filter(|&cell| reach.of(cell).is_none())
    {
        canvas.tint(cell, Color32::from_black_alpha(150));
    }
    let route = bench.maze().map(Maze::shortest_route).unwrap_or_default();
    let ink = Stroke::new((canvas.side * 0.06).max(2.0), palette().mortals[0]);
    canvas.path(canvas.size.cells_along(layout.start, &route), 0.0, ink);
    canvas.masonry(&layout.edges);
    canvas.places(Some(layout.start), &layout.exits, layout.key);
}
