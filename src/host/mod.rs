//! The host: it holds the game, collects secret orders and tells each client only what its seats
//! may know. It does no I/O; requests go in and [`Output`]s come out.

#[cfg(test)]
mod tests;

use rules::{Game, Maze, Order, Round, SeatId, Seed};

use crate::protocol::{Epilogue, GameNumber, Message, Opening, Refusal, Request, Score, Setup};

/// One of a host's clients.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClientId(pub usize);

/// What the host wants done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Send(ClientId, Message),
    /// Draw a seed and a maze for [`Host::setup`], and call [`Host::begin`].
    Deal,
}

pub struct Host {
    setup: Setup,
    /// The seats that each client holds.
    clients: Vec<Vec<SeatId>>,
    number: GameNumber,
    score: Score,
    /// `None` while a deal is awaited.
    game: Option<Game>,
    orders: Vec<Option<Order>>,
    outputs: Vec<Output>,
}

impl Host {
    pub fn new(setup: Setup) -> Self {
        Self {
            clients: Vec::new(),
            number: GameNumber(0),
            score: Score(vec![0; setup.players().len()]),
            game: None,
            orders: vec![None; setup.players().len()],
            outputs: vec![Output::Deal],
            setup,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Adds a client that holds these seats, from the next game on.
    pub fn admit(&mut self, seats: Vec<SeatId>) -> ClientId {
        self.clients.push(seats);
        ClientId(self.clients.len() - 1)
    }

    /// What has to be done since the last call, in order.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// Starts the next game.
    pub fn begin(&mut self, maze: Maze, seed: Seed) {
        let game = Game::new(self.setup.rules.clone(), maze, seed);
        self.number.0 += 1;
        for (client, seats) in self.clients.iter().enumerate() {
            let opening = Opening {
                game: self.number,
                players: self.setup.players().to_vec(),
                score: self.score.clone(),
                public: game.public().clone(),
                private: seats.iter().map(|&seat| game.private_view(seat)).collect(),
            };
            let begin = Message::Begin(Box::new(opening));
            self.outputs.push(Output::Send(ClientId(client), begin));
        }
        self.game = Some(game);
    }

    pub fn handle(&mut self, client: ClientId, request: Request) {
        let outcome = match request {
            Request::Order {
                game,
                round,
                seat,
                order,
            } => self.take_order(client, (game, round), seat, order),
            Request::Rematch { after, pass_devil } => self.rematch(after, pass_devil),
        };
        if let Err(refusal) = outcome {
            let refused = Message::Refused(refusal);
            self.outputs.push(Output::Send(client, refused));
        }
    }

    fn take_order(
        &mut self,
        client: ClientId,
        meant_for: (GameNumber, Round),
        seat: SeatId,
        order: Order,
    ) -> Result<(), Refusal> {
        let held = self.clients.get(client.0);
        if !held.is_some_and(|seats| seats.contains(&seat)) {
            return Err(Refusal::NotYourSeat);
        }
        let running = self.game.as_ref().filter(|game| game.ending().is_none());
        let public = running.ok_or(Refusal::Stale)?.public();
        if meant_for != (self.number, public.turn.round) {
            return Err(Refusal::Stale);
        }
        public.check(seat, &order)?;
        if self.orders[seat.index()].replace(order).is_none() {
            self.broadcast(&Message::Sealed(seat));
        }
        self.resolve_if_ready();
        Ok(())
    }

    fn resolve_if_ready(&mut self) {
        let Some(game) = &mut self.game else { return };
        let awaited = |(seat, _): (SeatId, _)| self.orders[seat.index()].is_none();
        if game.public().turn.racers().any(awaited) {
            return;
        }
        let orders = self.orders.iter_mut();
        let orders = orders.map(|order| order.take().unwrap_or_else(Order::stand));
        game.resolve(orders.collect())
            .expect("each order was checked when it came");

        for (client, seats) in self.clients.iter().enumerate() {
            let private = seats.iter().filter_map(|&seat| game.private_update(seat));
            let round = game.public_update().map(|public| Message::Round {
                public,
                private: private.collect(),
            });
            let send = round.map(|round| Output::Send(ClientId(client), round));
            self.outputs.extend(send);
        }
        if let Some(ending) = game.ending() {
            for winner in &ending.winners {
                self.score.0[winner.index()] += 1;
            }
            let epilogue = Epilogue {
                ending: ending.clone(),
                maze: game.maze().clone(),
                rounds: game.rounds().to_vec(),
                seed: game.seed().clone(),
                score: self.score.clone(),
            };
            self.broadcast(&Message::End(Box::new(epilogue)));
        }
    }

    fn rematch(&mut self, after: GameNumber, pass_devil: bool) -> Result<(), Refusal> {
        let game = self.game.as_ref().filter(|_| after == self.number);
        game.ok_or(Refusal::Stale)?
            .ending()
            .ok_or(Refusal::NotOver)?;
        if pass_devil {
            self.setup.pass_devil();
        }
        self.game = None;
        self.outputs.push(Output::Deal);
        Ok(())
    }

    fn broadcast(&mut self, message: &Message) {
        let send = |client| Output::Send(ClientId(client), message.clone());
        self.outputs.extend((0..self.clients.len()).map(send));
    }
}
