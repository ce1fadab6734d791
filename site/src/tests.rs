//! The site as its worker drives it, with a map for the browser's database.

use std::cell::RefCell;
use std::rc::Rc;

use ai::riddle::{Code, Riddle};
use rules::Seed;
use serde_json::{Value, json};
use table::daily::Day;
use table::player::{Command, KeyCommand};
use table::stored::Save;

use super::*;

#[derive(Default)]
struct Browser {
    files: BTreeMap<String, String>,
    failure: Option<Failure>,
    steps: u32,
    days: i64,
}

type Shared = Rc<RefCell<Browser>>;

struct Tab {
    site: Site,
    browser: Shared,
    seen: Option<BTreeMap<String, String>>,
    reply: Value,
}

const CODE: &str = "E4x4-7P4ES11";

fn key(key: KeyCommand) -> Wish {
    Wish::Play(Command::Key(key))
}

impl Tab {
    fn open(browser: &Shared, address: &str) -> Self {
        let mut tab = Self {
            site: Site::default(),
            browser: browser.clone(),
            seen: None,
            reply: Value::Null,
        };
        tab.wish(Wish::Go(address.into()));
        tab
    }

    fn fresh(address: &str) -> Self {
        Self::open(&Shared::default(), address)
    }

    fn reloaded(&self) -> Self {
        Self::open(&self.browser, self.reply["address"].as_str().unwrap())
    }

    fn wish(&mut self, wish: Wish) -> &mut Self {
        let shared = self.browser.clone();
        let browser = &mut *shared.borrow_mut();
        browser.steps += 1;
        let seconds = 86_400 * browser.days + i64::from(browser.steps);
        let writes = self.site.step(Call {
            stored: Some(browser.files.clone()).filter(|files| Some(files) != self.seen.as_ref()),
            now: browser.steps.into(),
            date: DateTime::from_timestamp(1_798_000_000 + seconds, 0)
                .unwrap()
                .into(),
            entropy: u128::from(browser.steps).to_le_bytes(),
            base: "https://games.example/".into(),
            wish,
            language: String::new(),
            source: None,
        });
        let failure = browser.failure.filter(|_| !writes.is_empty());
        for (name, text) in writes.into_iter().filter(|_| failure.is_none()) {
            match text {
                Some(text) => browser.files.insert(name, text),
                None => browser.files.remove(&name),
            };
        }
        (self.seen, self.reply) = (Some(browser.files.clone()), json!(self.site.show(failure)));
        self
    }

    fn command(&self, label: &str) -> Option<Wish> {
        fn find<'a>(value: &'a Value, label: &str) -> Option<&'a Value> {
            let is_it = value["label"]
                .as_str()
                .is_some_and(|own| own.starts_with(label))
                && value["enabled"] == true;
            match value {
                _ if is_it => Some(&value["command"]),
                Value::Array(items) => items.iter().find_map(|item| find(item, label)),
                Value::Object(fields) => fields.values().find_map(|field| find(field, label)),
                _ => None,
            }
        }
        Some(serde_json::from_value(find(&self.reply, label)?.clone()).unwrap())
    }

    fn press(&mut self, label: &str) -> &mut Self {
        self.wish(
            self.command(label)
                .unwrap_or_else(|| panic!("no {label} in {}", self.reply)),
        )
    }

    fn set(&mut self, name: &str, value: &str) -> &mut Self {
        self.wish(Wish::Set(name.into(), value.into()))
    }

    fn go(&mut self, address: &str) -> &mut Self {
        self.wish(Wish::Go(address.into()))
    }

    fn shows(&self, words: &str) -> bool {
        self.reply.to_string().contains(words)
    }

    fn rounds(&self) -> u64 {
        self.reply["frame"]["rounds"].as_u64().unwrap()
    }

    fn is_over(&self) -> bool {
        self.reply["frame"]["scene"]["stage"]["Over"].is_object()
    }

    fn stand(&mut self) -> &mut Self {
        self.wish(Wish::Play(Command::Seal))
            .wish(Wish::Play(Command::Seal))
    }

    fn finish(&mut self, round: fn(&mut Self) -> &mut Self) -> &mut Self {
        assert!((0..200).any(|_| round(self).is_over()));
        self
    }

    fn solve(&mut self, code: Code) -> &mut Self {
        for way in Riddle::new(code).way() {
            self.wish(key(KeyCommand::Step(way)));
        }
        self.press("Walk it")
    }

    /// What follows the `#` of the link that a button shares.
    fn link(&self, label: &str) -> String {
        let Some(Wish::Share(text)) = self.command(label) else {
            panic!("{label} shares nothing")
        };
        text.split_once("https://games.example/#").unwrap().1.into()
    }

    fn exported(&mut self) -> String {
        self.go("records").press("Export").reply["deed"]["Download"]["text"]
            .as_str()
            .unwrap()
            .into()
    }

    fn finished(&self) -> Vec<Save> {
        let files = &self.browser.borrow().files;
        let games = files.iter().filter(|(name, _)| name.starts_with("games/"));
        games
            .map(|(_, text)| Save::from_bytes(text.as_bytes()).unwrap())
            .collect()
    }
}

#[test]
fn a_lost_game_is_rated_reviewed_and_its_mistakes_wait_in_today() {
    let mut tab = Tab::fresh("");
    tab.press("Play against AI").press("Start").stand().stand();
    let mut tab = tab.reloaded();
    assert_eq!(tab.rounds(), 2);
    tab.finish(Tab::stand).press("Second chances");
    assert!(tab.shows("You stopped too soon"));
    tab.stand();
    assert!(tab.shows("Try again."));
    tab.press("Leave the table").press("Review");
    assert!(tab.shows("Round 1 of") && tab.shows("Advised"));
    assert!(tab.go("records").shows("A first guess") && tab.shows("Stopping too soon"));
    tab.browser.borrow_mut().days = 1;
    assert!(
        Tab::open(&tab.browser, "today")
            .press("Second chances (3)")
            .shows("Find a better order")
    );
}

#[test]
fn a_shared_race_deals_the_same_maze_and_a_changed_link_says_so() {
    let mut tab = Tab::fresh("ai");
    tab.set("preset", "quick")
        .press("Start")
        .finish(Tab::stand)
        .press("Review")
        .press("Share");
    let link = tab.link("Share this race");
    let mut friend = Tab::fresh(&format!("#{link}."));
    friend.press("Start").finish(Tab::stand);
    let record = |tab: &Tab| tab.finished()[0].table.game.as_ref().unwrap().record();
    assert_eq!(record(&tab), record(&friend));
    assert!(friend.go("records").shows("Finish a game against bots"));
    for cut in "race".len()..link.len() {
        assert!(
            friend.go(&link[..cut]).shows("cut short or changed"),
            "{}",
            &link[..cut]
        );
    }
    assert!(
        friend
            .go(&link.replace("p-65", "p-66"))
            .shows("cut short or changed")
    );
}

#[test]
fn any_seed_survives_a_link() {
    let mut tab = Tab::fresh("ai");
    tab.press("Start").finish(Tab::stand);
    let setup = &tab.finished()[0].table.setup;
    for seed in ["a/b#c%41 d.", "小明", "<b>"].map(Seed::from) {
        assert!(
            matches!(Address::of_race(setup, &seed), Some(Address::Race(_, read)) if read == seed)
        );
    }
}

#[test]
fn every_damaged_link_names_its_cause() {
    for (link, cause) in [
        ("riddle/E4x4-7P4ES12", "mistyped"),
        ("riddle/E4x4-7P4", "seven letters"),
        ("today/2026-13-01", "no date"),
        ("today/2099-01-01", "not begun here"),
        ("challenge/race%20of%202099-01-01", "not begun here"),
        ("challenge/race-99", "no such challenge"),
        ("game/17", "not stored in this browser"),
        ("result/2026-01-01/3-5/cce/0000", "cut short or changed"),
        ("%ff%00", "names nothing"),
    ] {
        assert!(Tab::fresh(link).shows(cause), "{link}");
    }
    assert!(Tab::fresh("challenge/race-9").shows("Not yet."));
}

#[test]
fn a_days_results_are_kept_once_and_shared() {
    let (mut tab, day) = (Tab::fresh("today"), Day("2026-12-23".parse().unwrap()));
    tab.press("The riddle")
        .solve(day.riddle())
        .press("Continue")
        .press("The race")
        .stand();
    assert_eq!(tab.go("today").press("The race").rounds(), 1);
    assert!(tab.command("Hint").is_none() && !tab.go("").shows("Continue"));
    assert!(
        tab.go("today")
            .press("The race")
            .finish(Tab::stand)
            .shows("Foresight got out in")
    );
    let link = tab.press("See the day").link("Share the result");
    assert!(tab.press("The race").shows("Round 1 of 40"));
    let friend = Tab::fresh(&link);
    assert!(friend.shows("★★★") && friend.shows("Lost in the dark after 40 rounds"));
}

#[test]
fn a_newcomer_begins_with_a_deduction() {
    let mut tab = Tab::fresh("");
    assert!(
        tab.press("The Descent")
            .press("Begin")
            .shows("every side of a 0 is open")
    );
    tab.wish(Wish::Play(Command::Cell("D2".parse().unwrap())))
        .press("Seal")
        .press("Next lesson");
    assert!(tab.reloaded().shows("The zeros alone will not do"));
    assert!(tab.go("").shows("with 3 stars"));
}

#[test]
fn two_tabs_lose_nothing() {
    let mut one = Tab::fresh("ai");
    one.press("Start");
    let mut other = one.reloaded();
    one.stand();
    assert_eq!(
        other
            .wish(key(KeyCommand::Step(rules::Direction::East)))
            .rounds(),
        1
    );
    assert_eq!(
        (other.stand().rounds(), one.wish(Wish::Tick).rounds()),
        (2, 2)
    );

    let second: Code = "E4x4-35WVYYN".parse().unwrap();
    one.go(&format!("riddle/{CODE}"));
    other.go(&format!("riddle/{second}"));
    one.solve(CODE.parse().unwrap());
    other.solve(second);
    let profile = one.exported();
    assert!(profile.contains(CODE) && profile.contains(&second.to_string()));
}

#[test]
fn results_outlive_storage_that_is_full_or_cleared() {
    let mut tab = Tab::fresh(&format!("riddle/{CODE}"));
    tab.browser.borrow_mut().failure = Some(Failure::Full);
    assert!(tab.solve(CODE.parse().unwrap()).shows("storage is full"));
    tab.browser.borrow_mut().failure = None;
    Tab::open(&tab.browser, "records").set("name", "Zoë");
    assert!(!tab.wish(Wish::Tick).shows("storage is full"));
    tab.browser.borrow_mut().files.clear();
    assert!(tab.wish(Wish::Tick).shows("written it all back"));
    let profile = tab.reloaded().exported();
    assert!(profile.contains(CODE) && profile.contains("Zoë"));
}

#[test]
fn a_hidden_tab_writes_back_into_a_store_that_another_has_begun() {
    let mut old = Tab::fresh("ai");
    old.press("Start").finish(Tab::stand);
    old.go("records").set("name", "Zoë");
    old.go(&format!("riddle/{CODE}"))
        .solve(CODE.parse().unwrap());
    old.go("ai")
        .set("bots", "2")
        .press("Start")
        .stand()
        .wish(Wish::Away);
    old.browser.borrow_mut().files.clear();

    let second: Code = "E4x4-35WVYYN".parse().unwrap();
    let mut new = Tab::open(&old.browser, &format!("riddle/{second}"));
    new.solve(second)
        .go("ai")
        .set("bots", "3")
        .press("Start")
        .stand()
        .stand();
    let theirs = old.browser.borrow().files.clone();

    // The first try finds no room, and the other tab writes again before the second.
    old.browser.borrow_mut().failure = Some(Failure::Full);
    assert!(old.wish(Wish::Tick).shows("storage is full"));
    old.browser.borrow_mut().failure = None;
    new.stand();
    assert!(old.wish(Wish::Tick).shows("written it all back"));
    assert!(!new.wish(Wish::Tick).shows("written it all back"));

    assert_eq!((old.reloaded().rounds(), new.reloaded().rounds()), (1, 3));
    assert_eq!(old.finished().len(), 1);
    assert_eq!(old.browser.borrow().files["forms/ai"], theirs["forms/ai"]);
    let profile = new.reloaded().exported();
    for kept in ["Zoë", CODE, &second.to_string(), r#""result":"lost""#] {
        assert!(profile.contains(kept), "{kept}");
    }
}

#[test]
fn of_two_tabs_that_write_back_the_one_that_knew_more_prevails() {
    for is_first in [true, false] {
        let mut ahead = Tab::fresh("ai");
        ahead.press("Start").stand();
        let mut behind = ahead.reloaded();
        ahead.stand().stand();
        ahead.browser.borrow_mut().files.clear();
        if is_first {
            ahead.wish(Wish::Tick);
        }
        behind.wish(Wish::Tick);
        assert_eq!(ahead.wish(Wish::Tick).rounds(), 3);
        assert_eq!(behind.wish(Wish::Tick).rounds(), 3);
        assert_eq!(ahead.reloaded().rounds(), 3);
    }
}

#[test]
fn a_save_that_found_no_room_gives_way_to_another_tabs() {
    let mut one = Tab::fresh("ai");
    one.press("Start");
    let mut other = one.reloaded();
    one.browser.borrow_mut().failure = Some(Failure::Full);
    assert!(one.stand().shows("storage is full"));
    one.browser.borrow_mut().failure = None;
    other.stand().stand();
    assert_eq!(one.wish(Wish::Tick).rounds(), 2);
    assert_eq!(one.reloaded().rounds(), 2);
}

#[test]
fn the_news_of_cleared_storage_lasts_for_one_screen() {
    let mut tab = Tab::fresh("records");
    tab.set("name", "Zoë").browser.borrow_mut().files.clear();
    assert!(tab.go("riddles").shows("written it all back"));
    assert!(tab.wish(Wish::Tick).shows("written it all back"));
    assert!(!tab.go("").shows("written it all back"));
}

#[test]
fn nobody_gives_up_under_a_cover() {
    let mut tab = Tab::fresh("hot-seat");
    tab.set("people", "3").press("Start").press("Show my map");
    tab.press("Give up").press("Are you sure?");
    assert!(tab.shows("Take the screen") && tab.command("Give up").is_none());
    let cover = tab.reply["frame"]["scene"].clone();
    for _ in 0..2 {
        tab.wish(Wish::Play(Command::GiveUp));
        assert_eq!(tab.reply["frame"]["scene"], cover);
    }
    assert!(tab.press("Show my map").command("Give up").is_some());
}

#[test]
fn a_reload_brings_tips_back_only_in_the_first_rounds() {
    let has_tips = |tab: &Tab| tab.reloaded().shows("Race to the gate: tap");
    let mut tab = Tab::fresh("ai");
    assert!(has_tips(tab.press("Start").stand()));
    assert!(!has_tips(tab.stand().stand()));
    assert!(!has_tips(tab.finish(Tab::stand).go("ai").press("Start")));
}

#[test]
fn stored_people_that_cannot_be_read_are_never_written_over() {
    for (stored, words) in [
        ("devils-labyrinth people 9 0\n{}", "newer version"),
        ("devils-labyrinth people 1 0\n{", "damaged"),
    ] {
        let browser = Shared::default();
        browser
            .borrow_mut()
            .files
            .insert("people".into(), stored.into());
        assert!(
            Tab::open(&browser, "records")
                .set("name", "Zoë")
                .shows(words)
        );
        assert!(browser.borrow().files.values().any(|text| text == stored));
    }
}

#[test]
fn a_desktops_profile_comes_back_as_it_went() {
    let (sample, mut tab) = (
        include_str!("../../tests/samples/0.3.0/zoe.profile"),
        Tab::fresh("records"),
    );
    assert!(
        tab.set("import", &sample[..sample.len() - 9])
            .shows("cut short or damaged")
    );
    assert!(
        tab.set("import", &sample.replace('\n', "\r\n"))
            .shows("are imported")
    );
    assert!(tab.set("import", sample).shows("already has all"));
    let open = |text: &str| {
        table::stored::unpack::<table::stored::ProfileV1>(text.as_bytes())
            .unwrap()
            .open()
    };
    assert_eq!(open(&tab.reloaded().exported()), open(sample));
}

#[test]
fn discarding_a_rated_game_asks_first_and_counts() {
    let mut tab = Tab::fresh("ai");
    tab.press("Start")
        .stand()
        .stand()
        .go("")
        .press("Continue")
        .press("Discard");
    assert!(tab.shows("would count as a loss"));
    assert!(tab.press("Yes, discard").shows("No game is unfinished"));
    assert!(tab.exported().contains(r#""result":"lost""#));
}

#[test]
fn a_shared_screen_shows_nothing_of_a_sealed_walk() {
    let shown = |walk: &str| {
        let mut tab = Tab::fresh("hot-seat");
        tab.press("Start").press("Show my map");
        for way in walk.chars().filter_map(rules::Direction::from_letter) {
            tab.wish(key(KeyCommand::Step(way)));
        }
        let frame = |tab: &mut Tab| {
            json!([
                tab.reply["frame"]["scene"],
                tab.reply["frame"]["table"],
                tab.reply["frame"]["reveal"]
            ])
        };
        let own = frame(&mut tab);
        let cover = frame(tab.press("Seal"));
        assert!(tab.shows("Take the screen"));
        let next = frame(tab.press("Show my map"));
        assert!(tab.wish(Wish::Away).shows("Take the screen"));
        (own, [cover, next])
    };
    let (east, south) = (shown("E"), shown("S"));
    assert!(east.0 != south.0 && east.1 == south.1);
}
