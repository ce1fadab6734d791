//! Which language the window speaks: the one that is wanted, once its letters can be drawn.

use std::collections::{BTreeSet, HashMap};

use egui::Context;
use table::language::Language;

use super::job::Job;
use super::system_fonts::{self, Found};
use super::theme;

pub struct Languages {
    system: Language,
    spoken: Language,
    /// Of each language that has been asked about.
    letters: HashMap<Language, Letters>,
}

enum Letters {
    Drawn,
    Sought(Job<Option<Vec<Found>>>),
    Missing,
}

impl Languages {
    /// Takes the system's preferred tags in order, and the setting.
    pub fn new(preferred: impl IntoIterator<Item = String>, setting: &str) -> Self {
        // `LC_ALL=C` asks for no translation, whatever `LANG` says.
        let mut preferred =
            (preferred.into_iter()).take_while(|tag| !matches!(&**tag, "C" | "POSIX"));
        let mut languages = Self {
            system: preferred
                .find_map(|tag| Language::find(&tag))
                .unwrap_or_default(),
            spoken: Language::ENGLISH,
            letters: HashMap::from([(Language::ENGLISH, Letters::Drawn)]),
        };
        languages.obey(setting);
        languages
    }

    pub fn spoken(&self) -> Language {
        self.spoken
    }

    /// The language that a setting names, or `None` if it follows the system.
    pub fn named_by(setting: &str) -> Option<Language> {
        (!setting.trim().is_empty()).then(|| Language::find(setting).unwrap_or_default())
    }

    /// Whether its letters can be drawn, or `None` while a font is being looked for.
    pub fn can_draw(&mut self, language: Language) -> Option<bool> {
        match self
            .letters
            .entry(language)
            .or_insert_with(|| Letters::of(language.source()))
        {
            Letters::Drawn => Some(true),
            Letters::Sought(_) => None,
            Letters::Missing => Some(false),
        }
    }

    /// Follows the setting and takes in any font that has been found. Call it between one frame's
    /// painting and the next, which is the first to have that font.
    pub fn update(&mut self, ctx: &Context, setting: &str) {
        let before = self.spoken;
        self.obey(setting);
        for letters in self.letters.values_mut() {
            if let Letters::Sought(search) = letters {
                match search.take(ctx) {
                    Some(Some(fonts)) => {
                        system_fonts::adopt(ctx, fonts);
                        *letters = Letters::Drawn;
                        // `adopt` builds on the last frame's fonts, so it is once a frame.
                        break;
                    }
                    None if search.is_running() => {}
                    _ => *letters = Letters::Missing,
                }
            }
        }
        self.obey(setting);
        if self.spoken != before {
            ctx.request_repaint();
        }
    }

    fn obey(&mut self, setting: &str) {
        let wanted = Self::named_by(setting).unwrap_or(self.system);
        self.spoken = match self.can_draw(wanted) {
            Some(true) => wanted,
            _ => Language::ENGLISH,
        };
    }
}

impl Letters {
    /// An odd sign costs nobody their language: the window's stand-ins see to those.
    fn of(catalogue: &str) -> Self {
        let mut signs = BTreeSet::new();
        signs.extend(catalogue.chars().filter(|sign| !sign.is_ascii()));
        match theme::lacking(signs.into_iter().filter(|sign| sign.is_alphabetic())) {
            lacking if lacking.is_empty() => Self::Drawn,
            lacking => Self::Sought(Job::start(|| system_fonts::for_language(lacking))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spoken(preferred: &[&str], setting: &str) -> Language {
        Languages::new(preferred.iter().map(|&tag| tag.into()), setting).spoken()
    }

    #[test]
    fn the_first_known_language_of_the_system_is_spoken_unless_the_setting_names_one() {
        assert_eq!(spoken(&["tlh", "en-XA", "en"], ""), Language::PSEUDO);
        assert_eq!(spoken(&["en-GB", "en-XA"], ""), Language::ENGLISH);
        assert_eq!(spoken(&["C", "en-XA"], ""), Language::ENGLISH);
        assert_eq!(spoken(&["tlh"], ""), Language::ENGLISH);
        assert_eq!(spoken(&["en"], "en-XA"), Language::PSEUDO);
        assert_eq!(spoken(&["en-XA"], "tlh"), Language::ENGLISH);
    }

    #[test]
    fn only_letters_that_the_games_fonts_lack_are_looked_for() {
        assert!(matches!(Letters::of("a = Größe, ¿ж? 😈"), Letters::Drawn));
        assert!(matches!(Letters::of("a = 魔鬼"), Letters::Sought(_)));
    }

    #[test]
    fn a_language_waits_for_its_font_and_without_one_gives_english() {
        for (found, then) in [
            (Some(Vec::new()), Language::PSEUDO),
            (None, Language::ENGLISH),
        ] {
            let (ctx, mut languages) = (Context::default(), Languages::new([], ""));
            let (finish, finished) = std::sync::mpsc::channel();
            let search = Job::start(move || finished.recv().unwrap());
            languages
                .letters
                .insert(Language::PSEUDO, Letters::Sought(search));
            languages.update(&ctx, "en-XA");
            assert_eq!(languages.spoken(), Language::ENGLISH);
            finish.send(found).unwrap();
            while languages.can_draw(Language::PSEUDO).is_none() {
                languages.update(&ctx, "en-XA");
            }
            assert_eq!(languages.spoken(), then);
        }
    }
}
