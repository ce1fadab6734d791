use ai::riddle::Riddle;
use chrono::Days;

use super::*;

fn day(date: &str) -> Day {
    Day(date.parse().unwrap())
}

fn clock(time: &str) -> Today {
    Today::at(time.parse().unwrap())
}

fn solve(diary: &mut Diary, day: Day, today: Today, stars: u8) {
    let first = Try::begin(&mut diary.edit(day).riddle, today.is_late_for(day));
    first.finish(RiddleResult { stars, seconds: 67 });
}

/// Solves the riddle that the clock offers at each of these times.
fn solved_at(times: &[&str]) -> Diary {
    let mut diary = Diary::default();
    for today in times.iter().map(|time| clock(time)) {
        solve(&mut diary, today.day, today, 3);
    }
    diary
}

/// The riddle's code, the par, and checksums of the riddle's and the race's every part.
fn fingerprint(day: Day) -> String {
    let (riddle, DayRace { mut game, par, .. }) = (Riddle::new(day.riddle()), day.race());
    let walls = |maze: &rules::Maze| {
        let size = maze.size();
        let is_wall = |edge| u8::from(maze.walls().any(|wall| wall == edge));
        let ends = [maze.start(), maze.exits()[0]].map(|cell| [cell.x, cell.y]);
        size.edges()
            .map(is_wall)
            .chain(ends.concat())
            .collect::<Vec<_>>()
    };
    let (mut riddled, mut raced) = (walls(riddle.maze()), walls(game.maze()));
    riddled.extend(
        riddle
            .runes()
            .iter()
            .flat_map(|&(at, walls)| [at.x, at.y, walls]),
    );
    let briefing = &game.public().briefing;
    raced.extend(briefing.rune_cells.iter().flat_map(|at| [at.x, at.y]));
    raced.extend(briefing.rules.rune_sight.get());
    while game.ending().is_none() {
        raced.push(game.public().turn.pawn(SeatId::FIRST).steps.0);
        game.resolve(vec![Order::stand()]).unwrap();
    }
    let [riddled, raced] = [riddled, raced].map(|bytes| crc32fast::hash(&bytes));
    format!("{} {riddled:08x}, par {par} {raced:08x}", riddle.code())
}

/// Players compare these across releases. If this fails, mend the code and not the test.
#[test]
fn a_date_names_the_same_challenges_for_ever() {
    let pinned = [
        ("2026-12-25", "T8x8-W4R1YQ7 96d80686, par 8 f4665f34"),
        ("2026-12-26", "H6x6-XDARY9K e16f30ac, par 10 5909d545"),
        ("2026-12-27", "H8x8-Q6K5GE9 f477a1fc, par 9 a567aa30"),
        ("2027-01-04", "E5x5-BAEXX4S 7f2f77cf, par 7 6a73d198"),
        ("2028-02-29", "E7x7-6WHSWJM 4f7ce504, par 9 301f645b"),
        ("2031-07-16", "T6x6-4BF9NGN 9c768b13, par 9 cfe8f916"),
        ("2040-03-01", "T7x7-TKAPVA5 5b93d69f, par 10 7b8954e1"),
    ];
    let dealt = pinned.map(|(date, _)| fingerprint(day(date)));
    assert_eq!(dealt, pinned.map(|(_, print)| print));
}

#[test]
fn every_par_of_a_year_is_within_reach_of_the_dice_and_the_round_limit() {
    for date in day("2027-01-01").0.iter_days().take(365) {
        let DayRace { mut game, par, .. } = Day(date).race();
        assert_eq!(Day::of_race(game.seed()), Some(Day(date)));
        let mut way = game.maze().shortest_route().into_iter();
        while game.ending().is_none() {
            let steps = game.public().turn.pawn(SeatId::FIRST).steps.0;
            let walk = Order::walk(way.by_ref().take(steps.into()));
            game.resolve(vec![walk]).unwrap();
        }
        let perfect = RaceResult::of(&game.record().unwrap());
        assert!(perfect.escaped && (perfect.rounds.len() as u32) < par && par < Day::LAST_ROUND);
    }
}

#[test]
fn every_date_of_a_year_has_its_words() {
    for date in day("2028-01-01").0.iter_days().take(366) {
        let (day, column) = (Day(date), date.weekday().num_days_from_monday() as usize);
        let said = [day.name(), day.with_weekday(), day.with_year()].map(String::from);
        let written = |pattern| date.format(pattern).to_string();
        assert_eq!(said, ["%-d %B", "%A %-d %B", "%-d %B %Y"].map(written));
        assert_eq!(day.month_and_year(), written("%B %Y"));
        assert_eq!(Day::columns()[column].text(), written("%a"));
    }
}

#[test]
fn par_takes_reading_the_runes() {
    let share_at_par = |strength: u8| {
        let makes_par = |date: &NaiveDate| {
            let DayRace { mut game, par, .. } = Day(*date).race();
            let mut bot = ai::Bot::new(ai::Strength::clamped(strength), "par".into());
            while game.ending().is_none() {
                let order = bot.order(&game.view(SeatId::FIRST));
                game.resolve(vec![order]).unwrap();
            }
            game.rounds().len() as u32 <= par
        };
        let year = day("2027-01-01").0.iter_days().take(365);
        year.filter(makes_par).count() * 100 / 365
    };
    let shares @ [blind, _, reader] = [60, 65, 85].map(share_at_par);
    println!("At par or better, % of days: {shares:?}");
    assert!(blind < 20 && (60..95).contains(&reader));
}

const THREE_DAYS: [&str; 3] = [
    "2027-03-01T20:00:00+01:00",
    "2027-03-02T20:00:00+01:00",
    "2027-03-03T20:00:00+01:00",
];

#[test]
fn a_streak_waits_a_day_and_a_late_try_does_not_mend_it() {
    let mut diary = solved_at(&THREE_DAYS);
    assert_eq!(diary.streak(clock("2027-03-04T23:00:00+01:00")), 3);
    let today = clock("2027-03-05T20:00:00+01:00");
    assert_eq!(diary.streak(today), 0);
    for date in ["2027-03-04", "2027-03-05"] {
        solve(&mut diary, day(date), today, 3);
    }
    assert_eq!((diary.streak(today), diary.best_streak()), (1, 3));
    let shared = diary.share(day("2027-03-04"), today).unwrap();
    assert!(shared.contains("Riddle (late)"));
}

#[test]
fn a_clock_set_back_or_forward_loses_nothing_and_gives_nothing_twice() {
    let (mut diary, right) = (solved_at(&THREE_DAYS), clock(THREE_DAYS[2]));
    let (before, back) = (diary.clone(), clock(THREE_DAYS[0]));
    solve(&mut diary, back.day, back, 1);
    assert_eq!((diary.streak(back), &diary), (3, &before));

    let ahead = clock("2031-01-01T20:00:00+01:00");
    solve(&mut diary, ahead.day, ahead, 2);
    assert_eq!((diary.streak(right), diary.best_streak()), (3, 3));
    let next = clock("2027-03-04T20:00:00+01:00");
    solve(&mut diary, next.day, next, 3);
    assert_eq!(diary.streak(next), 4);
}

#[test]
fn no_change_of_time_zone_breaks_a_streak_or_skips_a_day() {
    let zone = |hours| chrono::FixedOffset::east_opt(hours * 3600).unwrap();
    let midnight: chrono::DateTime<chrono::Utc> = "2027-03-02T00:00:00Z".parse().unwrap();
    for (hour, from, to) in (0..24).flat_map(|h| [(h, -11, 14), (h, 14, -11), (h, 1, -8)]) {
        let now = midnight + chrono::TimeDelta::hours(hour);
        let [left, landed] = [from, to].map(|hours| Today::at(now.with_timezone(&zone(hours))));
        let mut diary = Diary::default();
        for back in 0..3 {
            let then = (now - Days::new(back)).with_timezone(&zone(from));
            solve(&mut diary, Day(then.date_naive()), Today::at(then), 3);
        }
        assert_eq!(diary.streak(landed), 3, "{now} from {from} to {to}");
        assert!(!landed.is_late_for(Day(left.day.0 + Days::new(1))));
    }
}

#[test]
fn the_result_to_copy_holds_only_how_it_went() {
    let (mut diary, today) = (solved_at(&THREE_DAYS[..2]), clock(THREE_DAYS[2]));
    assert_eq!(diary.share(today.day, today), None);
    solve(&mut diary, today.day, today, 2);
    Try::begin(&mut diary.edit(today.day).race, false).finish(RaceResult {
        rounds: vec![Stride::Clear, Stride::Bump, Stride::Clear],
        escaped: true,
    });
    let under = today.day.race().par - 3;
    let text = format!(
        "Devil’s Labyrinth, 3 March 2027\nRiddle: ★★☆ in 1:07\n\
         Race: 3 rounds, {under} under par\n🟨🟥🟨\n🔥 3 days in a row"
    );
    assert_eq!(diary.share(today.day, today), Some(text));
}
