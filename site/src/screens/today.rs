//! A day's riddle and race, the streak, and the days before.

use table::daily::{Day, Diary, Entry};
use table::say;
use table::stored::TableId;
use table::words::{clock, stars};

use super::saves;
use crate::address::Address;
use crate::page::{self, Item, Sheet, go, share};
use crate::world::World;

pub fn sheet(day: Day, world: &World) -> Sheet {
    let (profile, today, race) = (world.shelf.profile(), world.today(), day.race());
    let entry = profile.diary.on(day);
    let riddle = match entry.riddle_result() {
        Some(result) => say!(
            "site-solved-in",
            stars = stars(result.stars),
            time = clock(result.seconds)
        ),
        None => say!(
            "site-day-riddle-hint",
            riddle = table::riddle::name(day.riddle())
        ),
    };
    let table = TableId::of_day(&world.shelf.playing(), day).0;
    let is_elsewhere = entry.race_result().is_some()
        && world.shelf.text(&saves::finished_file(table, 1)).is_none();
    let run = match entry.race_result() {
        Some(result) => result.verdict(race.par),
        None => say!("site-day-race-hint", par = race.par),
    };
    let mut riddle = go(say!("site-day-riddle"), Address::DayRiddle(day)).hint(riddle);
    let mut run = go(say!("site-day-race"), Address::Challenge(day.race_id()))
        .hint(run)
        .enabled(!is_elsewhere);
    riddle.main = entry.riddle_result().is_none();
    run.main = !riddle.main && entry.race_result().is_none();
    let mut items = vec![Item::card(riddle, "stargazer"), Item::card(run, "gate")];
    let chances = profile.todays_chances().len();
    if chances > 0 {
        let button = page::set(say!("site-chances", count = chances), "again", "");
        items.push(Item::card(
            button.hint(say!("site-chances-hint")),
            "glyph-hourglass",
        ));
    }
    items.push(Item::Speech(
        if entry.is_lit() {
            "candle"
        } else {
            "candle-out"
        },
        entry.advice(day, today).into(),
    ));
    items.extend(profile.diary.nudge(today).map(Item::text));
    let turn = |label, date: Option<_>| {
        let other = date.map(Day).filter(|&other| other <= today.day);
        go(label, Address::Today(other)).enabled(other.is_some())
    };
    items.push(Item::row([
        turn(say!("site-day-before"), day.0.pred_opt()),
        turn(say!("site-day-after"), day.0.succ_opt()),
    ]));
    let link = world.link(&Address::Result(day, entry));
    let result = profile
        .diary
        .share(day, today)
        .map(|result| share(say!("site-share-result"), format!("{result}\n{link}")));
    Sheet {
        title: day.heading(today),
        items,
        actions: Vec::from_iter(result),
    }
}

/// What a link to somebody's result opens.
pub fn shared(day: Day, entry: &Entry, world: &World) -> Sheet {
    let mut diary = Diary::default();
    *diary.edit(day) = entry.clone();
    Sheet {
        title: say!("site-friends-day").into(),
        items: vec![
            Item::text(diary.share(day, world.today()).unwrap_or_default()),
            Item::Speech("devil-scheming", say!("site-friends-day-devil").into()),
        ],
        actions: vec![go(say!("site-play-day"), Address::Today(Some(day))).main()],
    }
}
