//! All that one viewer is shown of a game, as plain data. It is made from what the present sight
//! may know, and it is all that a painter is given.

mod announcement;
pub mod board;
mod controls;
mod counsel;
mod game_board;
mod narration;
mod news;
mod outcome;
mod outlook;
mod pacemaker;
mod panel;
mod quarry;
mod runes;
mod scoreboard;
mod stakes;
mod story;
mod table;
mod waiting;

use serde::Serialize;

pub use super::log::{LogMove, LogRound};
pub use super::tips::Tip;
pub use super::voices::Speech;
pub use controls::{Aim, Bar, BarPlan, Clicks, Cover, KeyNames, OrderBar, Pip};
pub use narration::{Caption, Tone};
pub use outcome::EndScene;
pub use panel::{Badge, Card, Log, NoticeScene, Sign};
pub use scoreboard::{PodiumStep, Scoreboard};
pub use table::{SeatScene, SpectatorScene, TableScene};

use super::chat::ChatLine;
use super::command::Control;
use super::play::Play;
use super::status::TableStatus;
use board::{BoardScene, Occasion};
use game_board::game_board;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scene {
    pub title: String,
    /// What kind of race it is.
    pub subtitle: &'static str,
    pub board: BoardScene,
    /// The line under the board.
    pub caption: Caption,
    /// By seat during the race, and by place after it.
    pub cards: Vec<Card>,
    /// The Devil's face and words. There are none if he neither races nor speaks.
    pub devil: Option<Speech>,
    pub notice: Option<NoticeScene>,
    /// Only a LAN table has one.
    pub chat: Option<Vec<ChatLine>>,
    pub legend: Vec<(Sign, &'static str)>,
    pub stage: Stage,
    /// Whether it will change in a moment with nobody doing anything.
    pub moving: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Stage {
    Race(Box<RaceScene>),
    Over(Box<EndScene>),
}

/// The parts that only a game in progress has.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RaceScene {
    pub seconds_left: Option<u32>,
    /// Whether a LAN game is paused for all.
    pub paused: bool,
    /// How a LAN table's match stands.
    pub standing: Option<String>,
    /// The buttons beside the title.
    pub tools: Vec<Control>,
    /// Who could swap with the player this round, as a sentence.
    pub threat: Option<String>,
    /// For a screen that has no pause menu.
    pub give_up: Option<Control>,
    pub tips: Vec<Tip>,
    pub bar: Bar,
    /// The order that has been given here, while the round waits for others.
    pub sealed: Option<OrderBar>,
    pub cover: Option<Cover>,
    pub clicks: Clicks,
    pub log: Log,
}

impl Scene {
    /// The play must have been ticked since it last changed.
    pub(super) fn new(play: &Play, status: &TableStatus, keys: &KeyNames, now: f64) -> Self {
        let mut board = game_board(play, status, now);
        let notice = waiting::notice(play, status, now);
        let chat = status.is_lan().then(|| status.chat.lines.clone().into());
        let devil = panel::devil(play);
        if let Some(finale) = &play.finale {
            let (title, mut caption) = outcome::verdict(&play.race, &finale.result.record.ending);
            let replayed = pacemaker::add(&mut board, play, now);
            caption.text = replayed.clone().unwrap_or(caption.text);
            return Self {
                title: play.award().map_or(title.into(), |award| award.name),
                subtitle: "",
                devil,
                moving: matches!(board.occasion, Occasion::End { progress: ..1.0 })
                    || outcome::flourish(play, now) < 1.0
                    || replayed.is_some(),
                board,
                caption,
                cards: outcome::places(play, status, &finale.result),
                notice,
                chat,
                legend: pacemaker::legend(play).unwrap_or_else(|| outcome::legend(&play.race)),
                stage: Stage::Over(
                    EndScene::new(play, status, finale, now)
                        .against(play, &finale.result.record.ending)
                        .into(),
                ),
            };
        }
        let fitting = board.fan.as_ref().map(|fan| fan.paths.len());
        let lobby = status.lobby.as_ref();
        let race = RaceScene {
            paused: lobby.is_some_and(|lobby| lobby.paused),
            standing: lobby.and_then(|lobby| Scoreboard::of_lobby(lobby)?.during_game()),
            seconds_left: status.countdown.seconds_left(now),
            tools: controls::tools(play, keys),
            threat: controls::threat(play),
            give_up: controls::give_up(play),
            bar: Bar::new(play, status, keys, now),
            tips: panel::tips(play),
            sealed: controls::sealed(play, keys),
            cover: Cover::new(play, keys),
            clicks: Clicks::new(play),
            log: Log::new(play, now),
        };
        Self {
            title: narration::title(play),
            subtitle: narration::subtitle(play),
            devil,
            board,
            caption: announcement::caption(play, now).unwrap_or_else(|| {
                narration::caption(play, play.studied().zip(fitting), &keys.peek, now)
            }),
            cards: panel::cards(play, status, now),
            notice: notice.or_else(|| panel::advice(play)),
            chat,
            legend: panel::legend(play),
            stage: Stage::Race(race.into()),
            moving: play.playback.is_some_and(|playback| !playback.is_waiting())
                || (play.only_watching() && !status.is_lan()),
        }
    }
}
