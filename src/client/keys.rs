//! What the keys mean during a game. Every command also has a button.

use egui::{Event, InputState, Key};
use rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    Undo,
    Confirm,
    Swap,
    /// Picks an edge: for a pencil mark, or for the Devil's illusion.
    Mark,
    /// Shows the paths that fit the next rival's move.
    Study,
    ZoomIn,
    ZoomOut,
    Skip,
    Back,
}

/// Held down, it shows a player's map on the sofa.
pub const PEEK: Key = Key::Space;

/// The commands typed since the last frame, in order.
pub fn commands(input: &InputState) -> Vec<Command> {
    let command = |event: &Event| match event {
        // A peek that is held on past the end of a turn must not show the next player's map.
        Event::Key {
            key: PEEK,
            repeat: true,
            ..
        } => None,
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } if !modifiers.command && !modifiers.alt => command_of(*key),
        Event::Text(text) if text == "+" || text == "=" => Some(Command::ZoomIn),
        Event::Text(text) if text == "-" => Some(Command::ZoomOut),
        _ => None,
    };
    input.events.iter().filter_map(command).collect()
}

fn command_of(key: Key) -> Option<Command> {
    Some(match key {
        Key::ArrowUp | Key::W => Command::Step(Direction::North),
        Key::ArrowRight | Key::D => Command::Step(Direction::East),
        Key::ArrowDown | Key::S => Command::Step(Direction::South),
        Key::ArrowLeft | Key::A => Command::Step(Direction::West),
        Key::Backspace => Command::Undo,
        Key::Enter => Command::Confirm,
        Key::X => Command::Swap,
        Key::E => Command::Mark,
        Key::Tab => Command::Study,
        Key::Space => Command::Skip,
        Key::Escape => Command::Back,
        _ => return None,
    })
}
