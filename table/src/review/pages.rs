//! What the pages of a review say under the seats.

use ai::{Judgement, Verdict};
use rules::{Action, Direction};
use serde::Serialize;

use super::command::ReviewCommand;
use super::study::{Claim, Study};
use super::words::luck;
use crate::player::Control;
use crate::say;
use crate::words::judgement::{account, accuracy, turning, verdict, worth};
use crate::words::{devil, explanation};

/// The most of the Devil's choices that the summary lists.
const MAX_CHOICES: usize = 12;

/// One piece of a page, from the top.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Block {
    Heading(String),
    Paragraph(String),
    Note(String),
    Verdict {
        title: String,
        praise: Praise,
        worth: String,
    },
    /// An order as its steps, or else in words.
    Order {
        label: String,
        advised: bool,
        steps: Vec<Direction>,
        words: String,
    },
    Button(Control<ReviewCommand>),
}

/// How good a verdict is, which chooses its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Praise {
    Good,
    Plain,
    /// Only the timing was off.
    Untimely,
    Bad,
}

impl From<Verdict> for Praise {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Best | Verdict::Clever => Self::Good,
            Verdict::Slip | Verdict::Mistake => Self::Bad,
            Verdict::MissedSwap | Verdict::EarlySwap => Self::Untimely,
            _ => Self::Plain,
        }
    }
}

fn note(words: &str) -> Block {
    Block::Note(words.into())
}

fn judged(found: Verdict, worth: String) -> Block {
    Block::Verdict {
        title: verdict(found).into(),
        praise: found.into(),
        worth,
    }
}

/// The followed seat's order, judged.
pub fn round(study: &Study, hint_key: &str) -> Vec<Block> {
    let seat = study.seat;
    let Some((round, moves)) = study.round() else {
        return vec![note(say!("review-at-end"))];
    };
    vec![note(match study.judgement(seat) {
        Some(judgement) => {
            return mortals_round(
                study,
                &round.orders[seat.index()].action,
                judgement,
                hint_key,
            );
        }
        None if study.timed_out(seat) => {
            say!("review-timed-out")
        }
        None if study.is_devil(seat) => return devils_round(study),
        None if moves[seat.index()].resigned => say!("review-out"),
        None => say!("review-judging"),
    })]
}

fn mortals_round(
    study: &Study,
    ordered: &Action,
    judgement: &Judgement,
    hint_key: &str,
) -> Vec<Block> {
    let offer = |claim, label: String| {
        let open = study.proving.iter().any(|&(shown, _)| shown == claim);
        let command = ReviewCommand::Prove((!open).then_some(claim));
        let button = Control::new(label, command).selected(open);
        (!study.proof_of(claim).is_empty()).then_some(Block::Button(button))
    };
    let why = study.fresh_insight().and_then(|mind| mind.judged.as_ref());
    let blocks = [
        Some(judged(judgement.verdict, worth(judgement))),
        Some(order(study, ordered, false)),
        study
            .second_chance()
            .map(|_| Block::Button(Control::new(say!("review-retry"), ReviewCommand::Retry))),
        luck(study, judgement).map(Block::Paragraph),
        offer(Claim::Wall, say!("review-prove-wall", key = hint_key)),
        Some(order(study, &judgement.advised.action, true)),
        why.map(|&(_, why)| Block::Paragraph(explanation(why, &study.names))),
        offer(Claim::Advice, say!("review-prove-advice", key = hint_key)),
    ];
    blocks.into_iter().flatten().collect()
}

fn order(study: &Study, action: &Action, advised: bool) -> Block {
    Block::Order {
        label: if advised {
            say!("review-advised")
        } else {
            say!("review-ordered")
        }
        .into(),
        advised,
        steps: action.steps().to_vec(),
        words: match action {
            Action::Swap(target) => say!("review-order-swap", who = study.name(*target)),
            _ if action.steps().is_empty() => say!("review-order-stand").into(),
            _ => String::new(),
        },
    }
}

fn devils_round(study: &Study) -> Vec<Block> {
    let Some(round) = study.devils.get(study.moment) else {
        return vec![note(say!("review-judging"))];
    };
    let last_step = say!("review-devil-last-step");
    let findings = [
        round
            .is_last_step
            .then(|| (Verdict::Best, last_step.into())),
        round.swap.map(|swap| {
            (
                swap.verdict,
                devil::judged_swap(&swap, round.chance, &study.names),
            )
        }),
        round
            .illusion
            .map(|cast| (cast.verdict, devil::judged_illusion(&cast))),
        round
            .snare
            .map(|snare| (snare.verdict, devil::judged_snare(&snare))),
    ];
    let blocks = findings
        .into_iter()
        .flatten()
        .flat_map(|(found, why)| [judged(found, String::new()), Block::Paragraph(why)]);
    match Vec::from_iter(blocks) {
        none if none.is_empty() => vec![note(say!("review-devil-no-choice"))],
        blocks => blocks,
    }
}

/// The followed seat's game.
pub fn summary(study: &Study) -> Vec<Block> {
    let (own, is_devil) = (study.account(), study.is_devil(study.seat));
    let (who, mut blocks) = (study.name(study.seat), Vec::new());
    if let Some(accuracy) = accuracy(who, own) {
        blocks.extend([
            Block::Paragraph(accuracy.into()),
            Block::Note(account(who, own)),
        ]);
    }
    blocks.push(Block::Heading(say!("review-turning-points").into()));
    if own.turning_points.is_empty() {
        blocks.push(note(
            study
                .progress()
                .map_or(say!("review-no-turning-points"), |_| say!("review-judging")),
        ));
    }
    let button = |moment: usize, note: String| {
        Control::new(
            say!("review-round-note", round = moment + 1, note),
            ReviewCommand::OpenRound(moment),
        )
    };
    for point in &own.turning_points {
        let button = button(point.moment, turning(point.turning, who, is_devil));
        blocks.push(Block::Button(button.selected(point.moment == study.moment)));
    }
    if is_devil {
        blocks.push(Block::Heading(say!("review-choices").into()));
        for (moment, token, found) in choices(study).take(MAX_CHOICES) {
            let words = match found {
                Verdict::Best | Verdict::Sound | Verdict::Slip | Verdict::Mistake => {
                    say!("review-choice", token, verdict = verdict(found))
                }
                _ => verdict(found).into(),
            };
            blocks.push(Block::Button(button(moment, words)));
        }
    }
    blocks
}

/// Each of the Devil's findings: its moment, its token as a message's variant, and its verdict.
fn choices(study: &Study) -> impl Iterator<Item = (usize, &'static str, Verdict)> {
    study.devils.iter().enumerate().flat_map(|(moment, round)| {
        let swap = round.swap.map(|found| (moment, "swap", found.verdict));
        let illusion = round
            .illusion
            .map(|found| (moment, "illusion", found.verdict));
        let snare = round.snare.map(|found| (moment, "snare", found.verdict));
        swap.into_iter().chain(illusion).chain(snare)
    })
}

/// How many of the Devil's choices were good.
pub fn devils_tally(study: &Study) -> String {
    let good = |(_, _, verdict): &_| matches!(verdict, Verdict::Best | Verdict::Sound);
    match choices(study).count() {
        0 => say!("review-choices-none").into(),
        count => say!(
            "review-choices-good",
            good = choices(study).filter(good).count(),
            count
        ),
    }
}

/// One of the summary's figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Measure {
    pub title: &'static str,
    pub unit: &'static str,
    pub meaning: &'static str,
}

pub fn columns() -> [Measure; 3] {
    [
        Measure {
            title: say!("review-dice"),
            unit: say!("review-dice-unit"),
            meaning: say!("review-dice-help"),
        },
        Measure {
            title: say!("review-walls"),
            unit: say!("review-walls-unit"),
            meaning: say!("review-walls-help"),
        },
        Measure {
            title: say!("review-orders"),
            unit: say!("review-orders-unit"),
            meaning: say!("review-orders-help"),
        },
    ]
}
