//! What is worked out once a game has ended: how well the people here played, what they may try
//! again, and how Foresight would have run a race that was run alone.

use std::sync::Arc;

use ai::{Account, Bot, Review, Rung};
use rules::{Game, GameRecord, Round, SeatId};

use super::Play;
use crate::language::Phrase;
use crate::profile::{JudgedGame, PastGame, Profile, SecondChance};
use crate::words::judgement::accuracy;

/// Judging every order takes a while, so whoever drives the play does it away from the frame.
pub struct AppraisalRequest {
    game: Arc<PastGame>,
    timed_out: Vec<(Round, SeatId)>,
    people: Vec<(SeatId, Phrase)>,
}

#[derive(Default)]
pub struct Appraisal {
    /// The game's id.
    game: String,
    /// One for each person who had an order to judge.
    pub sentences: Vec<Phrase>,
    pub chances: Vec<SecondChance>,
    /// The game's id and what is to be recorded, if one mortal played here, until it is taken.
    pub judged: Option<(String, JudgedGame)>,
    /// Foresight's game in the same maze with the same dice.
    pub pacemaker: Option<Game>,
}

impl AppraisalRequest {
    pub fn answer(self) -> Appraisal {
        let mut appraisal = Appraisal {
            game: self.game.id(),
            ..Appraisal::default()
        };
        let Some(review) = Review::of_record(self.game.record.clone()) else {
            return appraisal;
        };
        let review = review.with_timeouts(self.timed_out);
        let rounds = Vec::from_iter(review.judgements());
        for &(seat, ref name) in &self.people {
            let orders = rounds.iter().enumerate();
            let orders = orders
                .filter_map(|(moment, round)| Some((moment, round.get(seat.index())?.as_ref()?)));
            let (orders, mut account) = (Vec::from_iter(orders), Account::default());
            orders
                .iter()
                .for_each(|&(moment, order)| account.note(&review, seat, moment, Some(order)));
            let Some(sentence) = accuracy(name, &account) else {
                continue;
            };
            appraisal.sentences.push(sentence);
            let judged = JudgedGame::new(&self.game, seat, orders);
            appraisal.chances.extend(judged.waiting.iter().cloned());
            appraisal.judged = (self.people.len() == 1).then(|| (appraisal.game.clone(), judged));
        }
        appraisal.pacemaker = pacemaker(&self.game.record);
        appraisal
    }
}

fn pacemaker(record: &GameRecord) -> Option<Game> {
    let alone = Some(record.rules.clone()).filter(|rules| rules.seats.count() == 1)?;
    let mut game = Game::with_runes(
        alone,
        record.maze.clone(),
        record.seed.clone(),
        &record.rune_cells,
    )?;
    let mut foresight = Bot::new(Rung::Foresight.spot(), record.seed.child("pacemaker"));
    let mut view = game.view(SeatId::FIRST);
    while game.ending().is_none() {
        game.resolve(vec![foresight.order(&view)]).ok()?;
        game.refresh(&mut view);
    }
    Some(game)
}

impl Play {
    /// Once, when the game has ended.
    pub fn take_appraisal_request(&mut self) -> Option<AppraisalRequest> {
        let finale = self
            .finale
            .as_mut()
            .filter(|finale| finale.appraisal.is_none() && self.appraises)?;
        finale.appraisal = Some(Appraisal::default());
        let named = |seat| (seat, self.race.name(seat).clone());
        let people: Vec<_> = self.race.people().map(named).collect();
        let game =
            PastGame::new(&self.race.players, &finale.result).filter(|_| !people.is_empty())?;
        Some(AppraisalRequest {
            game: game.into(),
            timed_out: finale.result.timed_out.clone(),
            people,
        })
    }

    pub fn receive_appraisal(&mut self, mut appraisal: Appraisal) {
        // Orders that were hinted say nothing of a person's accuracy.
        if let Some((_, judged)) = appraisal.judged.as_mut().filter(|_| self.hinted) {
            (judged.orders, judged.good) = (0, 0);
        }
        if let Some(finale) = &mut self.finale {
            finale.appraisal = Some(appraisal);
        }
    }

    pub fn appraisal(&self) -> Option<&Appraisal> {
        self.finale.as_ref()?.appraisal.as_ref()
    }

    /// Forgets the mistakes that have been put right, if the profile keeps this game's.
    pub fn drop_solved_chances(&mut self, profile: &Profile) {
        if let Some(appraisal) = self.finale.as_mut().and_then(|it| it.appraisal.as_mut())
            && let Some(kept) = profile.judged.get(&appraisal.game)
        {
            let waits = |own: &SecondChance| kept.waiting.iter().any(|it| it.moment == own.moment);
            appraisal.chances.retain(waits);
        }
    }

    /// The mistakes of the people here, once the game has been judged.
    pub fn second_chances(&self) -> &[SecondChance] {
        self.appraisal().map_or(&[], |appraisal| &appraisal.chances)
    }
}
