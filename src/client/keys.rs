//! What the keys mean during a game. Every command also has a button.

use std::cell::RefCell;
use std::collections::HashMap;

use egui::{Event, InputState, Key};
use rules::Direction;
use table::entry;
use table::player::scene::KeyNames;

use super::preferences;
use crate::store::settings::Shortcut;
pub use table::player::KeyCommand as Command;

/// What is printed on a key, by what a US keyboard has in its place.
pub type KeyLabels = HashMap<char, char>;

thread_local! {
    /// Kept up to date by the window.
    pub static LAYOUT: RefCell<KeyLabels> = RefCell::default();
}

/// What the player's keyboard calls the key that a US one calls `name`.
pub fn label(name: &str) -> String {
    if let Some(word) = entry!("widget-key-{}", name.to_ascii_lowercase()) {
        return word.into();
    }
    let printed = LAYOUT.with_borrow(|layout| layout.get(&name.parse().ok()?).copied());
    printed.map_or_else(|| name.to_owned(), String::from)
}

/// The key that is bound to a shortcut, for hints and help.
pub fn name(shortcut: Shortcut) -> String {
    preferences::in_force(|settings| label(settings.keys[&shortcut].as_str()))
}

pub fn names() -> KeyNames {
    KeyNames {
        swap: name(Shortcut::Swap),
        mark: name(Shortcut::Mark),
        rune: name(Shortcut::Rune),
        peek: name(Shortcut::Peek),
        hint: name(Shortcut::Hint),
        study: name(Shortcut::Study),
        undo_mark: name(Shortcut::UndoMark),
        assist: name(Shortcut::Assist),
    }
}

/// Whether the key that shows a player's map on the sofa is down.
pub fn peeking(input: &InputState) -> bool {
    let key =
        preferences::in_force(|settings| Key::from_name(settings.keys[&Shortcut::Peek].as_str()));
    key.is_some_and(|key| input.key_down(key))
}

/// The commands typed since the last frame, in order.
pub fn commands(input: &InputState) -> Vec<Command> {
    let command = |event: &Event| match event {
        Event::Key {
            key,
            pressed: true,
            modifiers,
            repeat,
            ..
        } if !modifiers.command && !modifiers.alt => {
            // A held key would run on past the end of a turn and show the next player's map.
            let once = |command: &Command| matches!(command, Command::Confirm | Command::Skip);
            command_of(*key).filter(|command| !(*repeat && once(command)))
        }
        Event::Text(text) if text == "+" || text == "=" => Some(Command::ZoomIn),
        Event::Text(text) if text == "-" => Some(Command::ZoomOut),
        _ => None,
    };
    input.events.iter().filter_map(command).collect()
}

/// The keys that are the same on every layout cannot be rebound.
fn command_of(key: Key) -> Option<Command> {
    let shortcut = match key {
        Key::ArrowUp => Shortcut::North,
        Key::ArrowRight => Shortcut::East,
        Key::ArrowDown => Shortcut::South,
        Key::ArrowLeft => Shortcut::West,
        Key::Backspace => Shortcut::Undo,
        Key::Enter => Shortcut::Seal,
        Key::Escape => return Some(Command::Back),
        _ => preferences::in_force(|settings| {
            let mut keys = settings.keys.iter();
            keys.find_map(|(&job, name)| (name.as_str() == key.name()).then_some(job))
        })?,
    };
    Some(match shortcut {
        Shortcut::North => Command::Step(Direction::North),
        Shortcut::East => Command::Step(Direction::East),
        Shortcut::South => Command::Step(Direction::South),
        Shortcut::West => Command::Step(Direction::West),
        Shortcut::Undo => Command::Undo,
        Shortcut::Seal => Command::Confirm,
        Shortcut::Swap => Command::Swap,
        Shortcut::Mark => Command::Mark,
        Shortcut::Rune => Command::Rune,
        Shortcut::UndoMark => Command::UndoMark,
        Shortcut::Assist => Command::Assist,
        Shortcut::Study => Command::Study,
        Shortcut::Hint => Command::Hint,
        Shortcut::Peek => Command::Skip,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::settings::KeyName;

    #[test]
    fn a_bindable_key_is_spelt_as_egui_spells_it() {
        let bindable = Key::ALL
            .iter()
            .filter_map(|&key| Some((key, KeyName::try_from(key.name().to_owned()).ok()?)));
        let spelt_alike = bindable.filter(|(key, name)| {
            Key::from_name(name.as_str()) == Some(*key) && key.name() == name.as_str()
        });
        assert_eq!(spelt_alike.count(), 26 + 10 + 8);
    }
}
