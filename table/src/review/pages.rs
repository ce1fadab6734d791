//! What the pages of a review say under the seats.

use ai::{Judgement, Verdict};
use rules::{Action, Direction};
use serde::Serialize;

use super::command::ReviewCommand;
use super::study::{Claim, Study};
use super::words::luck;
use crate::player::Control;
use crate::words::judgement::{account, accuracy, turning, verdict, worth};
use crate::words::{devil, explanation, within};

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
        return vec![note(
            "Every true path and illusion is drawn. The Summary tells luck from skill.",
        )];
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
            "Time ran out, so the pawn stood still. That is not judged."
        }
        None if study.is_devil(seat) => return devils_round(study),
        None if moves[seat.index()].resigned => "Out of the race.",
        None => "Judging…",
    })]
}

fn mortals_round(
    study: &Study,
    ordered: &Action,
    judgement: &Judgement,
    hint_key: &str,
) -> Vec<Block> {
    let offer = |claim, label| {
        let open = study.proving.iter().any(|&(shown, _)| shown == claim);
        let command = ReviewCommand::Prove((!open).then_some(claim));
        let button = Control::new(format!("{label} ({hint_key})"), command).selected(open);
        (!study.proof_of(claim).is_empty()).then_some(Block::Button(button))
    };
    let why = study.fresh_insight().and_then(|mind| mind.judged.as_ref());
    let blocks = [
        Some(judged(judgement.verdict, worth(judgement))),
        Some(order(study, ordered, false)),
        study
            .second_chance()
            .map(|_| Block::Button(Control::new("Try this round again", ReviewCommand::Retry))),
        luck(study, judgement).map(Block::Paragraph),
        offer(Claim::Wall, "Prove that wall"),
        Some(order(study, &judgement.advised.action, true)),
        why.map(|&(_, why)| Block::Paragraph(explanation(why, &study.names))),
        offer(Claim::Advice, "Prove the advice"),
    ];
    blocks.into_iter().flatten().collect()
}

fn order(study: &Study, action: &Action, advised: bool) -> Block {
    Block::Order {
        label: if advised { "Advised" } else { "Ordered" }.into(),
        advised,
        steps: action.steps().to_vec(),
        words: match action {
            Action::Swap(target) => format!("swap with {}", within(study.name(*target))),
            _ if action.steps().is_empty() => "stand still".into(),
            _ => String::new(),
        },
    }
}

fn devils_round(study: &Study) -> Vec<Block> {
    let Some(round) = study.devils.get(study.moment) else {
        return vec![note("Judging…")];
    };
    let last_step = "He steps into the gate, and nobody can get there first.";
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
        none if none.is_empty() => vec![note("No swap or illusion was called for in this round.")],
        blocks => blocks,
    }
}

/// The followed seat's game.
pub fn summary(study: &Study) -> Vec<Block> {
    let (own, is_devil) = (study.account(), study.is_devil(study.seat));
    let mut blocks = Vec::new();
    if let Some(accuracy) = accuracy(own) {
        blocks.extend([
            Block::Paragraph(accuracy),
            Block::Note(account(&study.name(study.seat).to_string(), own)),
        ]);
    }
    blocks.push(Block::Heading("Turning points".into()));
    if own.turning_points.is_empty() {
        blocks.push(note(
            study
                .progress()
                .map_or("No round stood out.", |_| "Judging…"),
        ));
    }
    let button = |moment: usize, words: String| {
        Control::new(
            format!("Round {} · {words}", moment + 1),
            ReviewCommand::OpenRound(moment),
        )
    };
    for point in &own.turning_points {
        let button = button(point.moment, turning(point.turning, is_devil));
        blocks.push(Block::Button(button.selected(point.moment == study.moment)));
    }
    if is_devil {
        blocks.push(Block::Heading("Choices".into()));
        for (moment, token, found) in choices(study).take(MAX_CHOICES) {
            let words = match found {
                Verdict::Best | Verdict::Sound | Verdict::Slip | Verdict::Mistake => {
                    format!("{token}: {}", verdict(found))
                }
                _ => verdict(found).into(),
            };
            blocks.push(Block::Button(button(moment, words)));
        }
    }
    blocks
}

/// Each of the Devil's findings: its moment, its token and its verdict.
fn choices(study: &Study) -> impl Iterator<Item = (usize, &'static str, Verdict)> {
    study.devils.iter().enumerate().flat_map(|(moment, round)| {
        let swap = round.swap.map(|found| (moment, "Swap", found.verdict));
        let illusion = round
            .illusion
            .map(|found| (moment, "Illusion", found.verdict));
        let snare = round.snare.map(|found| (moment, "Snare", found.verdict));
        swap.into_iter().chain(illusion).chain(snare)
    })
}

/// How many of the Devil's choices were good.
pub fn devils_tally(study: &Study) -> String {
    let good = |(_, _, verdict): &_| matches!(verdict, Verdict::Best | Verdict::Sound);
    match choices(study).count() {
        0 => "no choice to judge".into(),
        all => format!(
            "{} of {all} choices good",
            choices(study).filter(good).count()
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

pub const COLUMNS: [Measure; 3] = [
    Measure {
        title: "Dice",
        unit: "pips",
        meaning: "What was rolled, against what the die gives on average",
    },
    Measure {
        title: "Walls",
        unit: "steps",
        meaning: "Luck: the steps walked, against what the odds of a wall promised",
    },
    Measure {
        title: "Orders",
        unit: "rounds",
        meaning: "Skill: the rounds given away, against Foresight with the same knowledge",
    },
];
