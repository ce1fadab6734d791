//! The review of a finished game.

use itertools::Itertools;
use rules::{Direction, SeatId};
use table::player::scene::{Caption, Tone};
use table::player::{Command, Control};
use table::profile::Exercise;
use table::review::{Block, Praise, ReviewCommand, ReviewPage, ReviewScene, SeatTally, Study};
use table::say;
use table::words::sentence;

use super::{Opened, Screen, keys, saves};
use crate::address::Address;
use crate::page::{Button, Desk, Item, SiteFrame, Wish, share};
use crate::world::World;

struct ReviewScreen {
    study: Study,
    table: u64,
    game: u32,
    /// What opens the same maze and dice, if anything does.
    race: Option<Address>,
}

pub fn open(table: u64, game: u32, world: &mut World) -> Result<Opened, String> {
    let save = saves::read(&saves::finished_file(table, game), world).map_err(saves::refusal)?;
    let mut study = Study::of_table(&save.table)?;
    study.think();
    let race = save
        .table
        .game
        .as_ref()
        .and_then(|played| Address::of_race(&save.table.setup, played.seed()));
    Ok(Opened::Screen(Box::new(ReviewScreen {
        study,
        table,
        game,
        race,
    })))
}

fn button(control: &Control<ReviewCommand>) -> Button {
    control.clone().map(Wish::Review)
}

fn block(block: &Block) -> Item {
    match block {
        Block::Heading(words) => Item::Heading(words.clone()),
        Block::Paragraph(words) => Item::text(words),
        Block::Note(words) => Item::note(words),
        Block::Verdict {
            title,
            praise,
            worth,
        } => {
            let tone = match praise {
                Praise::Good => Tone::Tip,
                Praise::Bad => Tone::Warning,
                Praise::Plain | Praise::Untimely => Tone::Plain,
            };
            let words = match title.is_empty() || worth.is_empty() {
                true => format!("{title}{worth}"),
                false => say!("site-labelled", label = title, words = worth),
            };
            Item::Text(words, tone)
        }
        Block::Order {
            label,
            steps,
            words,
            ..
        } => {
            let arrow = |way: &Direction| match way {
                Direction::North => "↑",
                Direction::East => "→",
                Direction::South => "↓",
                Direction::West => "←",
            };
            let words = steps.iter().map(arrow).join(" ") + words;
            Item::text(say!("site-labelled", label, words))
        }
        Block::Button(control) => Item::row([button(control)]),
    }
}

fn seats(scene: &ReviewScene) -> impl Iterator<Item = Item> {
    SeatId::zip(&scene.seats).map(|(seat, row)| {
        let (detail, mark) = match (scene.page, &row.tally) {
            (ReviewPage::Round, _) => (
                sentence(&row.deed),
                row.tag.as_ref().map(|tag| tag.0.to_string()),
            ),
            (_, SeatTally::Words(words)) => (words.clone(), None),
            (_, SeatTally::Figures(figures)) => {
                let figures = scene.columns.iter().zip(figures);
                (
                    figures
                        .map(|(column, (figure, _))| format!("{} {figure}", column.title))
                        .join(" · "),
                    None,
                )
            }
        };
        let button = Control::new(&row.name, Wish::Review(ReviewCommand::Follow(seat)));
        Item::Card {
            button: button.hint(detail).selected(seat == scene.followed),
            drawing: Some(row.look.sprite()),
            mark: mark.unwrap_or_default(),
        }
    })
}

fn chart(scene: &ReviewScene) -> Item {
    let (chart, end) = (&scene.chart, scene.chart.end.max(1) as f32);
    let point = |&(moment, steps): &(usize, u32)| {
        (moment as f32 / end, steps as f32 / chart.farthest as f32)
    };
    let lines = scene
        .seats
        .iter()
        .zip(&chart.lines)
        .map(|(row, line)| (row.look, line.iter().map(point).collect()));
    Item::Chart {
        label: say!("site-review-chart").into(),
        lines: lines.collect(),
        now: chart.moment as f32 / end,
    }
}

impl ReviewScreen {
    fn items(&self, scene: &ReviewScene, world: &World) -> Vec<Item> {
        let mut items = vec![Item::row(scene.tabs.iter().map(button))];
        items.extend(scene.blocks.iter().map(block));
        if scene.page == ReviewPage::Share {
            items.extend(match &self.race {
                Some(race) => vec![
                    Item::text(say!("site-share-race-note")),
                    Item::row([share(say!("site-share-race"), world.link(race)).main()]),
                ],
                None => vec![Item::note(say!("site-share-race-refused"))],
            });
            return items;
        }
        items.extend(seats(scene));
        items.extend([
            chart(scene),
            Item::row(scene.views.iter().chain([&scene.jump]).map(button)),
        ]);
        items
    }
}

impl Screen for ReviewScreen {
    fn address(&self) -> Address {
        Address::Review(self.table, self.game)
    }

    fn back(&self) -> Option<Address> {
        Some(Address::Game(self.table))
    }

    fn wish(&mut self, wish: Wish, world: &mut World) -> Option<Address> {
        match wish {
            Wish::Review(ReviewCommand::Retry) => {
                return Some(world.practise(
                    Exercise::Retry(vec![self.study.second_chance()?]),
                    self.address(),
                ));
            }
            Wish::Review(command) => self.study.command(command),
            Wish::Play(Command::Key(key)) => self.study.command(ReviewCommand::Key(key)),
            _ => return None,
        };
        self.study.think();
        None
    }

    fn frame(&mut self, world: &World) -> SiteFrame {
        let scene = self.study.scene(&keys());
        let step = |(name, step): &(_, Control<ReviewCommand>)| button(step).hint(*name);
        let (text, actions) = match &scene.proof {
            Some(proof) => (
                say!(
                    "site-proof-step",
                    title = &proof.title,
                    sentence = &proof.sentence
                ),
                proof.buttons.iter().map(button).collect(),
            ),
            None => (
                scene.caption.clone(),
                scene.steps.iter().map(step).collect(),
            ),
        };
        SiteFrame::Desk(Box::new(Desk {
            items: self.items(&scene, world),
            subtitle: say!("site-review").into(),
            names: scene.seats.iter().map(|row| row.name.clone()).collect(),
            clicks: None,
            sight: Some(scene.sight),
            caption: Caption {
                text,
                tone: Tone::Plain,
            },
            notice: None,
            pad: None,
            actions,
            rules: Vec::new(),
            title: scene.title,
            board: scene.board,
        }))
    }

    fn wake(&self) -> Option<u32> {
        None
    }
}
