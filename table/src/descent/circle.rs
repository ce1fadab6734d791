//! The circles, their challenges, and which of them are open.

use std::sync::LazyLock;

use ai::riddle::Code;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::WORDED;
use super::lesson::Lesson;
use super::stars::Stars;
use super::trial::Trial;
use crate::language::{Key, Phrase};
use crate::{entry, phrase, say};

/// One stop on the way down. The first is the threshold, which has only lessons.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circle {
    /// 0 for the threshold.
    #[serde(skip)]
    pub depth: usize,
    id: String,
    #[serde(default)]
    lessons: Vec<String>,
    #[serde(default)]
    riddles: Vec<ChosenRiddle>,
    pub race: Option<Trial>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChosenRiddle {
    #[serde(deserialize_with = "code")]
    pub code: Code,
    pub needs: Idea,
}

/// A kind of reasoning that a riddle's proof uses.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Idea {
    Zeros,
    Chain,
    Corner,
    Track,
    Supposition,
}

#[derive(Clone, Copy)]
pub enum Stop {
    Lesson(&'static Lesson),
    Riddle(&'static ChosenRiddle),
    Race(&'static Trial),
}

fn code<'de, D: Deserializer<'de>>(from: D) -> Result<Code, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

const CHECKED: &str = "the tests play the whole Descent";

static CIRCLES: LazyLock<Vec<Circle>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        circle: Vec<Circle>,
    }
    let file = serde_json::from_str::<File>(asset!("descent"));
    let placed = |(depth, circle)| Circle { depth, ..circle };
    let circles = file.expect(CHECKED).circle.into_iter();
    circles.enumerate().map(placed).collect()
});

impl Circle {
    pub fn all() -> &'static [Self] {
        &CIRCLES
    }

    /// The circle that has the challenge with this id, and that challenge.
    pub fn find(id: &str) -> Option<(&'static Self, Stop)> {
        let within = |circle: &'static Self| {
            let found = circle.challenges().find(|challenge| challenge.id() == id);
            Some((circle, found?))
        };
        Self::all().iter().find_map(within)
    }

    /// Where someone has got to. The threshold holds nobody who has begun the first circle.
    pub fn reached(stars: &Stars) -> &'static Self {
        let (threshold, first) = (&Self::all()[0], &Self::all()[1]);
        if !threshold.is_passed(stars) && first.earned(stars) == 0 {
            return threshold;
        }
        let deepest = Self::all().iter().rfind(|circle| circle.is_open(stars));
        deepest.unwrap_or(first)
    }

    pub fn challenges(&'static self) -> impl Iterator<Item = Stop> {
        let lesson = |id: &String| Stop::Lesson(Lesson::named(id).expect(CHECKED));
        (self.lessons.iter().map(lesson))
            .chain(self.riddles.iter().map(Stop::Riddle))
            .chain(self.race.iter().map(Stop::Race))
    }

    pub fn name(&self) -> Key {
        entry!("circle-{}-name", self.id).expect(WORDED)
    }

    pub fn teaches(&self) -> Key {
        entry!("circle-{}-teaches", self.id).expect(WORDED)
    }

    pub(super) fn greeting(&self) -> Key {
        entry!("circle-{}-greeting", self.id).expect(WORDED)
    }

    pub(super) fn farewell(&self) -> Key {
        entry!("circle-{}-farewell", self.id).expect(WORDED)
    }

    /// Such as "IV · The Procession".
    pub fn title(&self) -> String {
        const NUMERALS: [&str; 9] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
        match self.depth {
            0 => self.name().into(),
            depth => format!("{} · {}", NUMERALS[depth - 1], self.name()),
        }
    }

    /// Winning a circle's race opens the next.
    pub fn is_open(&self, stars: &Stars) -> bool {
        let above = Self::all()[..self.depth].last();
        let race = above.and_then(|above| above.race.as_ref());
        race.is_none_or(|race| stars.of(&race.id) > 0)
    }

    /// The race waits until each challenge before it has a star.
    pub fn offers(&'static self, challenge: Stop, stars: &Stars) -> bool {
        let is_race = |challenge| matches!(challenge, Stop::Race(_));
        let waits = is_race(challenge) && challenge.earned(stars) == 0;
        self.is_open(stars) && (!waits || self.next(stars).is_some_and(is_race))
    }

    /// Its first challenge that has no star.
    pub fn next(&'static self, stars: &Stars) -> Option<Stop> {
        self.challenges().find(|next| next.earned(stars) == 0)
    }

    /// The challenge that the main button leads to: the next in this circle or on the way down, or
    /// else one that has stars left to give.
    pub fn onward(&'static self, stars: &Stars) -> Option<Stop> {
        let here = self.next(stars).filter(|_| self.is_open(stars));
        let mut all = Self::all().iter().flat_map(Self::challenges);
        here.or_else(|| Self::reached(stars).next(stars))
            .or_else(|| all.find(|challenge| challenge.earned(stars) < Stars::FULL))
    }

    /// How far someone has got, once they have begun.
    pub fn progress(stars: &Stars) -> Option<String> {
        let (circle, earned) = (Self::reached(stars), Self::all_earned(stars));
        (earned > 0).then(|| say!("descent-progress", circle = circle.title(), stars = earned))
    }

    pub fn is_passed(&'static self, stars: &Stars) -> bool {
        self.next(stars).is_none()
    }

    pub fn earned(&'static self, stars: &Stars) -> u32 {
        self.challenges().map(|c| u32::from(c.earned(stars))).sum()
    }

    /// In the whole Descent.
    pub fn all_earned(stars: &Stars) -> u32 {
        Self::all().iter().map(|circle| circle.earned(stars)).sum()
    }

    /// The stars that there are to earn.
    pub fn worth(&'static self) -> u32 {
        self.challenges().map(|_| u32::from(Stars::FULL)).sum()
    }

    /// What the Devil says of it on the map.
    pub fn words(&'static self, stars: &Stars) -> &'static str {
        match self.is_open(stars) {
            false => say!("descent-locked"),
            true if self.is_passed(stars) => self.farewell().text(),
            true => self.greeting().text(),
        }
    }
}

impl ChosenRiddle {
    pub fn name(&self) -> Key {
        entry!("circle-riddle-{}-name", self.id()).expect(WORDED)
    }

    /// What the Devil says beside the board.
    pub fn words(&self) -> Key {
        entry!("circle-riddle-{}-words", self.id()).expect(WORDED)
    }

    fn id(&self) -> String {
        self.code.to_string().to_ascii_lowercase()
    }
}

impl Stop {
    /// What its stars are stored by.
    pub fn id(self) -> String {
        match self {
            Self::Lesson(lesson) => lesson.id.clone(),
            Self::Riddle(riddle) => riddle.code.to_string(),
            Self::Race(race) => race.id.clone(),
        }
    }

    pub fn earned(self, stars: &Stars) -> u8 {
        stars.of(&self.id())
    }

    pub fn name(self) -> String {
        match self {
            Self::Lesson(lesson) => lesson.title().into(),
            Self::Riddle(riddle) => riddle.name().into(),
            Self::Race(race) => say!("descent-race-name", who = race.rival_name()),
        }
    }

    /// What the button that leads on to it says.
    pub fn invitation(self, stars: &Stars) -> &'static str {
        match self {
            _ if *stars == Stars::default() => say!("descent-begin"),
            Self::Lesson(_) => say!("descent-next-lesson"),
            Self::Riddle(_) => say!("descent-next-riddle"),
            Self::Race(_) => say!("descent-next-race"),
        }
    }

    /// What kind of thing it is, in a line.
    pub fn blurb(self) -> String {
        match self {
            Self::Lesson(lesson) => say!("descent-lesson-about", blurb = lesson.blurb()),
            Self::Riddle(ChosenRiddle { code, .. }) => {
                let (width, height) = (code.size().width(), code.size().height());
                say!(
                    "descent-riddle-about",
                    grade = code.grade().to_string(),
                    width,
                    height
                )
            }
            Self::Race(race) => race.aims().map(String::from).join(" · "),
        }
    }

    /// How its stars are earned.
    pub fn rule(self) -> String {
        match self {
            Self::Lesson(_) => say!("descent-lesson-rule").into(),
            Self::Riddle(_) => say!("descent-riddle-rule").into(),
            Self::Race(race) => {
                Phrase::sentences([race.terms(), phrase!("descent-race-hints")]).into()
            }
        }
    }
}
