//! The names of the bots' strategies.

use ai::Rung;

use crate::entry;
use crate::language::Phrase;

pub fn strategy(rung: Rung) -> Phrase {
    let name = entry!("strategy-{}", rung.name());
    name.expect("the tests look for each").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_names_each_as_the_command_line_does() {
        for rung in Rung::ALL {
            assert_eq!(strategy(rung).to_string(), rung.title());
        }
    }
}
