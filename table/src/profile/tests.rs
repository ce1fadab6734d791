use super::*;
use crate::rating::Standing;

fn day() -> Day {
    Day("2027-03-01".parse().unwrap())
}

fn solved(stars: u8, seconds: u32) -> Outcome {
    let (code, result) = (day().riddle(), RiddleResult { stars, seconds });
    Outcome::Riddle { code, result }
}

fn won(seed: &str) -> Outcome {
    let (side, table, result) = (Side::Mortal, 1800, Standing::Won);
    let (seed, bout) = (
        seed.into(),
        Bout {
            side,
            table,
            result,
        },
    );
    Outcome::Rated { seed, bout }
}

fn stars(stars: u8) -> Outcome {
    let challenge = "race-1".into();
    Outcome::Stars { challenge, stars }
}

fn id(text: &str) -> PersonId {
    PersonId(text.into())
}

fn add(own: &str, name: &str, outcomes: &[Outcome]) -> Change {
    let name = Name::new(name);
    let mut profile = Profile {
        name,
        ..Profile::default()
    };
    outcomes.iter().for_each(|one| profile.record(one.clone()));
    Change::Add(id(own), profile.into())
}

fn after(changes: impl IntoIterator<Item = Change>) -> People {
    let mut people = People::default();
    changes.into_iter().for_each(|change| people.apply(change));
    people
}

#[test]
fn a_days_riddle_has_its_first_result_wherever_it_was_played() {
    let begun = Outcome::DayRiddleBegun {
        day: day(),
        late: false,
    };
    for place in 0..=3 {
        let (mut profile, mut outcomes) = (
            Profile::default(),
            vec![solved(1, 90), solved(3, 40), solved(0, 5)],
        );
        outcomes.insert(place, begun.clone());
        outcomes.into_iter().for_each(|one| profile.record(one));
        let first = profile.diary.on(day()).riddle_result().unwrap();
        let best = profile.riddles[&day().riddle().to_string()].best_seconds;
        assert_eq!((first.stars, first.seconds, best), (1, 90, Some(40)));
    }
}

#[test]
fn a_name_in_other_letters_or_code_points_is_the_same_person() {
    let people = after([
        add("a", "Zoë", &[stars(3)]),
        add("b", "ZOE\u{308}", &[stars(1)]),
        Change::Record(id("b"), won("seed")),
    ]);
    let zoe = &people.profiles[&id("a")];
    assert_eq!(
        (
            people.profiles.len(),
            zoe.stars.of("race-1"),
            zoe.rated.len()
        ),
        (2, 3, 1)
    );
}

#[test]
fn a_mistyped_person_is_renamed_or_merged_and_nothing_of_theirs_is_lost() {
    let mut people = after([
        add("a", "Zoë", &[stars(1), won("one")]),
        add("b", "Zeo", &[stars(2), won("two")]),
        Change::Choose(id("b")),
        Change::Rename(id("b"), Name::new("zoë")),
    ]);
    assert_eq!(people.profiles[&id("b")].name, Name::new("Zeo"));
    people.apply(Change::Merge {
        from: id("b"),
        into: id("a"),
    });
    people.apply(Change::Merge {
        from: id("a"),
        into: PersonId::first(),
    });
    people.apply(Change::Rename(id("b"), Name::new("Zoë")));
    people.apply(Change::Record(id("b"), won("three")));
    let [only] = Vec::from_iter(people.profiles.values())[..] else {
        panic!("{people:?}");
    };
    assert_eq!(
        (
            only.name.as_str(),
            only.stars.of("race-1"),
            only.rated.len()
        ),
        ("Zoë", 2, 3)
    );
    assert_eq!(people.playing, PersonId::first());
}

#[test]
fn a_game_counts_for_one_person_even_after_they_are_removed() {
    let people = after([
        add("a", "Zoë", &[won("one")]),
        Change::Choose(id("a")),
        Change::Record(PersonId::first(), won("one")),
        Change::Remove(id("a")),
        Change::Record(PersonId::first(), won("one")),
        Change::Record(id("a"), stars(3)),
        Change::Remove(PersonId::first()),
    ]);
    assert_eq!(people.profiles, People::default().profiles);
    assert_eq!(people.playing, PersonId::first());
}

#[test]
fn merging_takes_a_finished_try_whole_in_place_of_an_unfinished_one() {
    let tried = |late, outcomes: &[Outcome]| {
        let mut profile = Profile::default();
        profile.record(Outcome::DayRiddleBegun { day: day(), late });
        outcomes.iter().for_each(|one| profile.record(one.clone()));
        profile
    };
    for late in [false, true] {
        let mut opened = tried(!late, &[]);
        opened.absorb(tried(late, &[solved(3, 40)]));
        assert_eq!(opened.diary.on(day()).is_lit(), !late);
    }
}
