//! All that a review shows, as plain data.

use ai::Account;
use rules::{Cell, Direction, Roll, SeatId};
use serde::Serialize;

use super::command::ReviewCommand;
use super::pages::{self, Block, Measure, Praise};
use super::replay::Replay;
use super::study::{Claim, ReviewPage, Study};
use super::{board, words};
use crate::player::scene::KeyNames;
use crate::player::scene::board::BoardScene;
use crate::player::{Control, KeyCommand, Look};
use crate::say;
use crate::words::judgement::verdict;
use crate::words::signed;

/// A longer game's lines are drawn through this many of its moments.
const MAX_POINTS: usize = 240;

type Button = Control<ReviewCommand>;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ReviewScene {
    pub title: String,
    pub board: BoardScene,
    /// The cell that should be in sight.
    pub sight: Cell,
    pub caption: String,
    /// While there is one, it takes the place of the caption and the chart.
    pub proof: Option<ProofPanel>,
    pub chart: Chart,
    /// To the first round, the one before, the next and the end. Each has a name for its sign.
    pub steps: [(&'static str, Button); 4],
    pub jump: Button,
    pub views: [Button; 2],
    pub tabs: [Button; 3],
    pub page: ReviewPage,
    pub followed: SeatId,
    pub seats: Vec<SeatRow>,
    pub columns: [Measure; 3],
    pub blocks: Vec<Block>,
    pub replay: Replay,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatRow {
    pub name: String,
    /// What its card is called, as a control.
    pub follow: String,
    pub look: Look,
    /// What became of it in this round.
    pub deed: String,
    pub roll: Option<Roll>,
    pub tag: Option<(&'static str, Praise)>,
    pub tally: SeatTally,
}

/// A seat's whole game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatTally {
    /// For each column, a figure and the length of its bar, from -1 for bad to 1 for good.
    Figures([(String, f32); 3]),
    Words(String),
}

/// Each seat's true distance from the gate, round by round.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chart {
    pub moment: usize,
    pub end: usize,
    pub farthest: u32,
    /// For each seat, moments with its steps then.
    pub lines: Vec<Vec<(usize, u32)>>,
    /// Each seat's steps at this moment.
    pub now: Vec<u32>,
    /// The moments of the followed seat's turning points.
    pub flags: Vec<usize>,
    /// How far the judging has got, until it is done.
    pub progress: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ProofPanel {
    pub title: String,
    pub sentence: String,
    pub buttons: [Button; 3],
}

impl Study {
    pub fn scene(&self, keys: &KeyNames) -> ReviewScene {
        let (moment, end) = (self.moment, self.review.end());
        let step =
            |sign, name, hint, to| (name, Control::new(sign, ReviewCommand::GoTo(to)).hint(hint));
        let view = |label, blind, hint: String| {
            let button = Control::new(label, ReviewCommand::Blind(blind));
            button.hint(hint).selected(self.is_blind() == blind)
        };
        let tab = |label, page| {
            let button = Control::new(label, ReviewCommand::Page(page));
            button
                .hint(say!("review-tab-help", key = &keys.study))
                .selected(self.page == page)
        };
        let proved = self.proving.as_ref().and_then(|(_, proof)| proof.cell());
        ReviewScene {
            title: match self.is_at_end() {
                true => say!("review-title-end").into(),
                false => say!("review-title-round", round = moment + 1, rounds = end),
            },
            board: board::scene(self),
            sight: proved.unwrap_or(self.review.turn(moment).pawn(self.seat).cell),
            caption: words::caption(self),
            proof: self.proof_panel(),
            chart: self.chart(),
            steps: [
                step("«", say!("review-start"), say!("review-start-help"), 0),
                step(
                    "‹",
                    say!("review-previous"),
                    say!("review-previous-help"),
                    moment.saturating_sub(1),
                ),
                step(
                    "›",
                    say!("review-next"),
                    say!("review-next-help"),
                    moment + 1,
                ),
                step("»", say!("review-end"), say!("review-end-help"), end),
            ],
            jump: Control::new(say!("review-jump"), ReviewCommand::Jump)
                .hint(say!("review-jump-help"))
                .enabled(!self.account().turning_points.is_empty()),
            views: [
                view(
                    say!("review-true-maze"),
                    false,
                    say!("review-true-maze-help", key = &keys.peek),
                ),
                view(
                    say!("review-as-known"),
                    true,
                    say!("review-as-known-help", key = &keys.peek),
                ),
            ],
            tabs: [
                tab(say!("review-tab-round"), ReviewPage::Round),
                tab(say!("review-tab-summary"), ReviewPage::Summary),
                tab(say!("review-tab-share"), ReviewPage::Share),
            ],
            page: self.page,
            followed: self.seat,
            seats: self.seats().map(|seat| self.row(seat)).collect(),
            columns: pages::columns(),
            blocks: match self.page {
                ReviewPage::Round => pages::round(self, &keys.hint),
                ReviewPage::Summary => pages::summary(self),
                ReviewPage::Share => Vec::new(),
            },
            replay: self.replay.clone(),
        }
    }

    fn row(&self, seat: SeatId) -> SeatRow {
        let moved = self.round().map(|(_, moves)| &moves[seat.index()]);
        let won = self.is_at_end() && self.review.ending().winners.contains(&seat);
        let judged = self
            .judgement(seat)
            .map(|judged| (verdict(judged.verdict), judged.verdict.into()));
        SeatRow {
            name: self.name(seat).into(),
            follow: say!("review-follow", who = self.name(seat)),
            look: self.look(seat),
            deed: words::deed(self, seat).into(),
            roll: moved
                .filter(|moved| !moved.resigned)
                .map(|moved| moved.roll),
            tag: judged.or(won.then_some((say!("review-won"), Praise::Good))),
            tally: match self.is_devil(seat) {
                true => SeatTally::Words(pages::devils_tally(self)),
                false => {
                    SeatTally::Figures(std::array::from_fn(|column| self.figure(seat, column)))
                }
            },
        }
    }

    fn figure(&self, seat: SeatId, column: usize) -> (String, f32) {
        let of = |account: &Account| {
            let dice = (f64::from(account.rolled) - account.usual) as f32;
            [dice, account.luck, -account.loss][column]
        };
        let greatest = self
            .accounts
            .iter()
            .map(|account| of(account).abs())
            .fold(3.0, f32::max);
        let figure = of(&self.accounts[seat.index()]);
        let mut text = signed(figure);
        if figure.abs() >= 100.0 {
            // There is no room for the decimal.
            text.truncate(
                text.rfind(|sign: char| !sign.is_ascii_digit())
                    .unwrap_or(text.len()),
            );
        }
        (text, figure / greatest)
    }

    fn chart(&self) -> Chart {
        let end = self.review.end();
        // A seat that is shut in is as far as can be.
        let steps = |seat, moment| self.review.distance(seat, moment).unwrap_or(self.farthest);
        let moments = (0..end).step_by(end.div_ceil(MAX_POINTS)).chain([end]);
        let line = |seat| moments.clone().map(|at| (at, steps(seat, at))).collect();
        Chart {
            moment: self.moment,
            end,
            farthest: self.farthest,
            lines: self.seats().map(line).collect(),
            now: self.seats().map(|seat| steps(seat, self.moment)).collect(),
            flags: self
                .account()
                .turning_points
                .iter()
                .map(|point| point.moment)
                .collect(),
            progress: self
                .progress()
                .map(|judged| say!("review-chart-progress", round = judged + 1, rounds = end)),
        }
    }

    fn proof_panel(&self) -> Option<ProofPanel> {
        let (claim, proof) = self.proving.as_ref()?;
        let (number, count) = proof.place();
        let turn = |label, hint, way, by| {
            let button = Control::new(label, ReviewCommand::Key(KeyCommand::Step(way)));
            button.hint(hint).enabled(proof.can_turn(by))
        };
        Some(ProofPanel {
            title: match claim {
                Claim::Wall => say!("review-proof-wall", number, count),
                Claim::Advice => say!("review-proof-advice", number, count),
            },
            sentence: proof.sentence(),
            buttons: [
                turn(
                    say!("review-proof-onward"),
                    say!("review-key-right"),
                    Direction::East,
                    1,
                ),
                turn(
                    say!("review-proof-earlier"),
                    say!("review-key-left"),
                    Direction::West,
                    -1,
                ),
                Control::new(say!("review-proof-close"), ReviewCommand::Prove(None))
                    .hint(say!("review-key-escape")),
            ],
        })
    }
}
