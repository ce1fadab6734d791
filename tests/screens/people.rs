//! People and their profiles: editing them, carrying them elsewhere, and never losing a result.

use std::fs;
use std::path::Path;

use devils_labyrinth::client::{Harness, Route};
use devils_labyrinth::store::export_profile;
use egui::{Event, Key, Modifiers, WidgetType};
use table::profile::{Change, Outcome, PersonId, Profile};
use table::protocol::Name;

use crate::{Computer, confirm, type_into};

fn starred(name: &str, challenge: &str) -> Profile {
    let mut profile = Profile {
        name: Name::new(name),
        ..Profile::default()
    };
    profile.record(Outcome::Stars {
        challenge: challenge.into(),
        stars: 2,
    });
    profile
}

impl Computer {
    fn with(profiles: &[Profile]) -> Self {
        let (computer, id) = (Self::new(), |own: &Profile| PersonId(own.name.to_string()));
        let added = profiles
            .iter()
            .map(|own| Change::Add(id(own), own.clone().into()));
        let changes = Vec::from_iter(added.chain([Change::Choose(id(&profiles[0]))]));
        computer.home().change_people(&changes, None).unwrap();
        computer
    }

    fn names(&self) -> Vec<String> {
        let profiles = self.home().people().unwrap().people.profiles;
        profiles.values().map(|own| own.name.to_string()).collect()
    }
}

/// Replaces what a field holds.
fn retype(window: &mut Harness, old: &str, new: &str) {
    let mut fields = window.text.iter().filter(|(_, text)| text == old);
    window.click_at(fields.next_back().unwrap().0);
    let (key, modifiers, physical_key) = (Key::A, Modifiers::COMMAND, None);
    window.frame(vec![Event::Key {
        key,
        physical_key,
        pressed: true,
        repeat: false,
        modifiers,
    }]);
    window.frame(vec![Event::Text(new.into())]);
    window.tap(Key::Enter).frame(Vec::new());
}

fn import(computer: &Computer, path: &Path) -> Harness {
    let exports = computer.home().exports();
    fs::create_dir_all(&exports).unwrap();
    let mut window = computer.open(Route::Settings);
    window.click("Import").wait_for("Import a profile");
    retype(
        &mut window,
        &exports.display().to_string(),
        &path.display().to_string(),
    );
    window
}

#[test]
fn a_person_is_renamed_merged_and_removed() {
    let computer = Computer::with(&[
        starred("Zoë", "a"),
        starred("Zeo", "b"),
        starred("Bbo", "c"),
    ]);
    let mut window = computer.open(Route::People);
    retype(
        window
            .operate(WidgetType::Button, "Bbo: Edit")
            .wait_for("Remove"),
        "Bbo",
        "Bob",
    );
    window
        .wait_for("Who is playing?")
        .operate(WidgetType::Button, "Zeo: Edit");
    window.wait_for("Remove").click("Merge into Zoë");
    assert_eq!(computer.names(), ["Bob", "You", "Zeo", "Zoë"]);
    confirm(&mut window).wait_for("Who is playing?");
    window
        .operate(WidgetType::Button, "You: Edit")
        .wait_for("Remove");
    confirm(window.click("Remove")).wait_for("Who is playing?");
    assert_eq!(computer.names(), ["Bob", "Zoë"]);
    assert_eq!(
        ["a", "b", "c"].map(|id| computer.profile().stars.of(id)),
        [2, 2, 0]
    );
}

#[test]
fn a_profile_travels_in_one_file_and_importing_it_twice_changes_nothing() {
    let (here, there) = (
        Computer::with(&[starred("Zoë", "a")]),
        Computer::with(&[starred("ZOË", "b")]),
    );
    here.open(Route::Settings)
        .click("Export")
        .wait_for("Exported as");
    let path = here.home().exports().join("Zoë.profile");
    import(&there, &path).wait_for("The results of Zoë are imported.");
    assert_eq!(["a", "b"].map(|id| there.profile().stars.of(id)), [2, 2]);
    let stored = fs::read(there.0.path().join("people")).unwrap();
    import(&there, &path).wait_for("Zoë already has all that is in that file.");
    assert_eq!(fs::read(there.0.path().join("people")).unwrap(), stored);
}

#[test]
fn a_damaged_or_newer_profile_is_refused_with_its_cause() {
    let computer = Computer::with(&[starred("Zoë", "a")]);
    let (path, people) = (
        computer.0.path().join("in"),
        computer.0.path().join("people"),
    );
    export_profile(&starred("Zoë", "b"), &path).unwrap();
    let (whole, stored) = (
        fs::read_to_string(&path).unwrap(),
        fs::read(&people).unwrap(),
    );
    let body = whole.lines().nth(1).unwrap();
    let absurd = r#""rated":[{"seed":"s","side":"devil","table":2000000000,"result":"won"}]"#;
    let absurd = body.replace(r#""rated":[]"#, absurd);
    for (bytes, cause) in [
        (
            whole.as_bytes()[..whole.len() - 9].to_vec(),
            "is cut short or damaged",
        ),
        (
            table::stored::seal("profile", 2, body.as_bytes()),
            "comes from a newer version",
        ),
        (
            table::stored::seal("profile", 1, absurd.as_bytes()),
            "a rating that no table has",
        ),
        (stored.clone(), "is not a profile"),
    ] {
        fs::write(&path, bytes).unwrap();
        import(&computer, &path).wait_for(cause);
        assert_eq!(fs::read(&people).unwrap(), stored);
    }
}

#[test]
fn two_windows_undo_nothing_of_each_other_and_each_keeps_its_own_person() {
    let computer = Computer::new();
    let mut windows = [(); 2].map(|()| computer.open(Route::Descent(None)));
    for (window, name) in windows.iter_mut().zip(["Ann", "Bob"]) {
        type_into(
            window.click("Playing: You"),
            "Somebody new? Type a name",
            name,
        );
        window.tap(Key::Enter);
    }
    let mut names = computer.names();
    names.sort();
    assert_eq!(names, ["Ann", "Bob", "You"]);
    windows[0]
        .tap(Key::Escape)
        .click("The Descent")
        .wait_for("Playing: Ann");
}

#[test]
fn a_newer_file_of_people_is_left_alone_and_a_damaged_one_is_set_aside() {
    for (bytes, cause, kept_as) in [
        (
            table::stored::seal("people", 2, b"{}"),
            "newer version",
            "people",
        ),
        (
            b"devils-labyrinth people 1 0".to_vec(),
            "damaged",
            "people.kept1",
        ),
    ] {
        let computer = Computer::new();
        fs::write(computer.0.path().join("people"), &bytes).unwrap();
        computer
            .open(Route::Daily)
            .wait_for(cause)
            .click("Solve the riddle");
        assert_eq!(fs::read(computer.0.path().join(kept_as)).unwrap(), bytes);
    }
}

#[test]
fn a_question_about_one_person_is_not_left_standing_for_the_next() {
    let computer = Computer::with(&[starred("Ann", "a"), starred("Bob", "b")]);
    let mut window = computer.open(Route::People);
    window
        .operate(WidgetType::Button, "Ann: Edit")
        .wait_for("Remove")
        .click("Remove");
    window
        .wait_for("Are you sure?")
        .tap(Key::Escape)
        .wait_for("Who is playing?");
    window.operate(WidgetType::Button, "Bob: Edit");
    assert!(!window.wait_for("Merge into Ann").shows("Are you sure?"));
}

#[test]
fn an_open_window_restores_the_people_whose_file_is_damaged() {
    let computer = Computer::with(&[starred("Zoë", "a")]);
    let mut window = computer.open(Route::Title);
    fs::write(computer.0.path().join("people"), "").unwrap();
    window.click("Today").click("Solve the riddle");
    let zoe = computer.profile();
    assert_eq!((zoe.stars.of("a"), zoe.diary.entries().count()), (2, 1));
}
