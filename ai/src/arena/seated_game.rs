//! One game of an arena, played a round at a time.

use std::time::Instant;

use rules::{Game, Maze, Rules, SeatId, Seed, View};

use super::contestant::{Contestant, Foul};
use super::tally::Tally;

pub(super) struct SeatedGame {
    game: Game,
    /// Who sits in each chair, and what they see. A handicap or a lantern moves with its owner,
    /// while the dice stay with the chair.
    chairs: Vec<(SeatId, View)>,
}

impl SeatedGame {
    /// A game in which the mortals have moved round by `turn` places.
    pub fn new(
        rules: &Rules,
        maze: Maze,
        seed: &Seed,
        turn: u32,
        contestants: &mut [Box<dyn Contestant>],
    ) -> Self {
        let devil = rules.seats.devil();
        let mut seating: Vec<_> = rules.seats.ids().filter(|&s| Some(s) != devil).collect();
        seating.rotate_left(turn as usize);
        if let Some(devil) = devil {
            seating.insert(devil.index(), devil);
        }
        let roles: Vec<_> = seating.iter().map(|&seat| rules.seats[seat]).collect();
        let mut rules = rules.clone();
        rules.seats = roles.try_into().expect("the same roles in another order");
        let game = Game::new(rules, maze, seed.clone());
        let bots_seed = seed.child("bots");
        for contestant in contestants {
            contestant.begin(bots_seed.clone());
        }
        let chairs = SeatId::zip(seating).map(|(chair, seat)| (seat, game.view(chair)));
        let chairs = chairs.collect();
        Self { game, chairs }
    }

    /// Plays a round, and says whether it was the last.
    pub fn play_round(
        &mut self,
        contestants: &mut [Box<dyn Contestant>],
        tally: &mut Tally,
    ) -> Result<bool, Foul> {
        let mut orders = Vec::with_capacity(self.chairs.len());
        for &(seat, ref view) in &self.chairs {
            let began = Instant::now();
            let order = contestants[seat.index()].order(view);
            tally.note_move(seat, began.elapsed());
            let legal = order.and_then(|order| {
                view.public.check(view.seat(), &order)?;
                Ok(order)
            });
            orders.push(legal.map_err(|excuse| Foul { seat, excuse })?);
        }
        self.game.resolve(orders).expect("every order was checked");
        for (_, view) in &mut self.chairs {
            self.game.refresh(view);
        }

        let Some(ending) = self.game.ending() else {
            return Ok(false);
        };
        for (seat, view) in &self.chairs {
            contestants[seat.index()].finish(view, ending);
        }
        tally.note_game(self.game.rounds(), ending, |chair| {
            self.chairs[chair.index()].0
        });
        Ok(true)
    }
}
