//! A second chance: the position as it was known, an order, and its verdict with the proof.

use ai::{Advice, Review, Verdict};
use rules::{Order, View};

use super::Teacher;
use crate::language::Phrase;
use crate::local::ScreenOptions;
use crate::player::scene::{Bar, Scene, Stage};
use crate::player::{Client, Command, Control, Leave, Play};
use crate::profile::{Exercise, Outcome, SecondChance};
use crate::protocol::{GameNumber, GameStart, Request, Score};
use crate::say;
use crate::words::{explanation, judgement};

pub struct Retry {
    /// This one, and then those that follow.
    chances: Vec<SecondChance>,
    view: View,
}

impl Retry {
    pub fn begin(chances: Vec<SecondChance>, now: f64) -> Option<(Self, Client)> {
        let SecondChance {
            game,
            seat,
            moment,
            blunder,
        } = chances.first()?;
        let view = Review::of_record(game.record.clone())?.view(*seat, *moment);
        let players = game.setup.players().to_vec();
        let start = GameStart {
            game: GameNumber(1),
            score: Score(vec![0; players.len()]),
            sealed: game
                .setup
                .rules
                .seats
                .ids()
                .filter(|other| other != seat)
                .collect(),
            players,
            style: game.setup.style(),
            public: view.public.clone(),
            private: vec![view.private.clone()],
        };
        let mut client = Client::at(start, ScreenOptions::default(), now);
        client.retouch = (chances.len() > 1).then_some(offer_skip);
        let play = client.play.as_mut()?;
        play.heading = Some(say!("drill-second-chance").into());

        play.coach = Some(judgement::second_chance(moment + 1, *blunder));
        Some((Self { chances, view }, client))
    }

    fn judge(&self, play: &mut Play, order: &Order) -> Option<Outcome> {
        let (judged, why, proof) = Advice::new(&self.view)?.judge(order, play.drawn_facts());
        let why = why.map(|why| explanation(why, &play.race.names));
        let is_right = judged.blunder.is_none();
        let closing = match (is_right, play.hinted) {
            (false, _) => say!("drill-wrong"),
            (true, false) => say!("drill-solved"),
            (true, true) => say!("drill-hinted"),
        };
        let (verdict, worth) = (
            judgement::verdict(judged.verdict),
            judgement::worth(&judged),
        );
        // A walk into a wall fails however little it loses, and a kinder verdict might tell the answer.
        let fits = is_right || matches!(judged.verdict, Verdict::Slip | Verdict::Mistake);
        let verdict = fits.then(|| say!("drill-verdict", verdict, worth));
        let words = [Some(closing.into()), verdict, why].into_iter().flatten();
        play.hand_back(Phrase::sentences(words).into(), proof);
        play.onward = is_right.then(|| match self.chances.len() {
            1 => Control::new(say!("drill-done"), Command::Leave(Leave::Table)).main(),
            count => Control::new(say!("drill-next", count = count - 1), Command::Rematch).main(),
        });
        let SecondChance { game, moment, .. } = &self.chances[0];
        (is_right && !play.hinted).then(|| Outcome::Retried {
            game: game.id(),
            moment: *moment,
        })
    }
}

fn offer_skip(scene: &mut Scene) {
    if let Stage::Race(race) = &mut scene.stage
        && matches!(race.bar, Bar::Order(_))
    {
        let skip = Control::new(say!("drill-skip"), Command::Rematch);
        race.tools.push(skip.hint(say!("drill-skip-help")));
    }
}

impl Teacher for Retry {
    fn answer(&mut self, client: &mut Client, requests: Vec<Request>, now: f64) -> Option<Outcome> {
        client.tick(now);
        let play = client.play.as_mut()?;
        requests.into_iter().find_map(|request| match request {
            Request::Order { order, .. } => self.judge(play, &order),
            _ => None,
        })
    }

    fn next(&self) -> Option<Exercise> {
        Some(Exercise::Retry(self.chances[1..].to_vec()))
    }
}
