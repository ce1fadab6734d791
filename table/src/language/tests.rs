use super::*;
use crate::{phrase, say};

fn catalogue(tag: &'static str, source: &'static str) -> Catalogue {
    Catalogue::new((tag, tag, Some(source)))
}

#[test]
fn a_language_is_spoken_only_while_it_is_held() {
    {
        let _held = Language::PSEUDO.speak();
        assert_eq!(say!("name-you"), "Ýóóúú");
        assert_eq!(
            std::thread::spawn(|| say!("name-you")).join().unwrap(),
            "You"
        );
    }
    assert_eq!(say!("name-you"), "You");
}

#[test]
fn a_typed_name_is_only_text() {
    for typed in ["{ $next }", "you", "-term\n  .gender = you"] {
        let list = Phrase::all([typed, typed]);
        assert_eq!(list.form("within"), format!("{typed} and {typed}"));
        assert_eq!(Phrase::from(typed).gender(), None);
    }
}

#[test]
fn a_list_takes_its_form_item_by_item() {
    let names = [phrase!("soul-devil"), "Zoë".into(), phrase!("name-you")];
    assert_eq!(Phrase::all(&names).to_string(), "The Devil, Zoë and you");
    assert_eq!(Phrase::any(&names).form("within"), "the Devil, Zoë or you");
    assert_eq!(Phrase::all(&names).gender().unwrap(), "plural");
    assert_eq!(Phrase::all(&names[2..]).gender().unwrap(), "you");
    assert_eq!(Phrase::all(&names[..0]).to_string(), "");
}

#[test]
fn plurals_follow_the_language_and_decimals_count() {
    let source = "n = { $n ->\n [one] one\n [few] few\n [many] many\n *[other] other\n}";
    let russian = catalogue("ru", source);
    let numbers = [21.into(), 3.into(), 11.into(), Phrase::decimal(1.04, 1)];
    let said = numbers.map(|n| russian.format("n", None, &[("n", n)]).unwrap());
    assert_eq!(said, ["one", "few", "many", "other"]);
    assert_eq!(Phrase::decimal(1.04, 1).to_string(), "1.0");
    let exact = [2.0, 0.1, 1.05_f32].map(|number| Phrase::exact(number).to_string());
    assert_eq!(exact, ["2", "0.1", "1.05"]);
}

#[test]
fn a_broken_message_gives_nothing_and_spares_the_rest() {
    let broken = catalogue("de", "a = { $wrong }\nb = { open\nc = gut");
    assert_eq!(
        ["a", "b", "c", "d"].map(|id| broken.text(id)),
        [None, None, Some("gut"), None]
    );
}

#[test]
fn the_pseudo_language_is_two_fifths_longer_and_has_no_plain_letter() {
    let stretched = pseudo::stretch("The quick brown fox jumps over a lazy Dog, twice: ");
    assert_eq!(stretched.chars().count(), 70);
    assert!(!stretched.contains(|c: char| c.is_ascii_alphabetic()));
}

#[test]
fn a_tag_is_found_as_systems_and_browsers_write_it() {
    for language in Language::all() {
        let main = language.tag().split('-').next().unwrap();
        for tag in [
            language.tag().to_uppercase(),
            format!("{main}_ZZ.UTF-8"),
            main.into(),
        ] {
            assert_eq!(Language::find(&tag), Some(language), "{tag}");
        }
    }
    assert_eq!(Language::find("en-XA"), Some(Language::PSEUDO));
    assert_eq!(["", "C", "tlh", "../en"].map(Language::find), [None; 4]);
}
