//! Finds the words of a frame that the pseudo-language has not accented.

use ai::riddle::Code;
use devils_labyrinth::client::Harness;
use itertools::Itertools;
use table::language::Language;
use table::protocol::TableCode;

/// As long as a name can be. It alone may be cut short.
pub const LONG_NAME: &str = "Wilhelmina Marlo";
pub const SEED: &str = "ember";

/// What the tours type, and what the stored samples hold.
const TYPED: [&str; 7] = [
    LONG_NAME,
    SEED,
    "Zoë",
    "Otto",
    "Grandpa Barnaby",
    "Gran",
    "Mei",
];
/// The circles' numerals, the form of a colour's code, and a file's extension.
const SIGNS: [&str; 9] = [
    "VIII", "VII", "III", "II", "IV", "VI", "IX", "#rrggbb", ".txt",
];

/// Whether it holds a link or a path, which may be of any length.
pub fn is_a_place(text: &str) -> bool {
    text.contains("://") || text.contains(&*std::env::temp_dir().to_string_lossy())
}

fn is_code_or_place(word: &str) -> bool {
    let bare = word.trim_matches(|sign: char| !sign.is_alphanumeric());
    let is_spelt_out = bare
        .chars()
        .all(|c| c.is_ascii_uppercase() && !"AEIOU".contains(c));
    is_spelt_out && bare.parse::<TableCode>().is_ok()
        || Code::find(word).is_ok()
        || word.starts_with('#')
        || is_a_place(word)
}

fn has_plain_words(text: &str) -> bool {
    if text.starts_with("devils-labyrinth ") {
        return false;
    }
    let languages = Language::all().flat_map(|it| [it.name(), it.tag()]);
    let languages = Vec::from_iter(languages.chain([Language::PSEUDO.name()]));
    let is_language = |word: &str| languages.contains(&word.trim_end_matches([',', '.']));
    let words = text.split_whitespace();
    let mut rest = words
        .filter(|word| !is_code_or_place(word) && !is_language(word))
        .join(" ");
    for allowed in TYPED.iter().chain(&SIGNS) {
        rest = rest.replace(allowed, " ");
    }
    let mut pairs = rest.chars().tuple_windows();
    pairs.any(|(one, next)| one.is_ascii_alphabetic() && next.is_ascii_alphabetic())
}

pub fn faults(window: &Harness) -> Vec<String> {
    let names = window
        .widgets
        .iter()
        .filter_map(|it| it.info.label.as_ref());
    let all = window.text.iter().map(|(_, text)| text).chain(names);
    let plain = all.filter(|text| has_plain_words(text));
    plain
        .map(|text| format!("{text:?} is untranslated"))
        .collect()
}

#[test]
fn plain_words_are_found_among_accented_ones_and_names() {
    let mut window = Harness::default();
    let mut count = |text: &str| {
        window.paint(Vec::new(), |ui| _ = ui.label(text));
        faults(&window).len()
    };
    assert_eq!(["Zoë ŵíñš", "Çóðé BCFGH, A1"].map(&mut count), [0; 2]);
    assert_eq!(["Zoë wins", "Çóðé or", "RULES"].map(&mut count), [1; 3]);
}
