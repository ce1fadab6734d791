//! Runs a host and its bots on threads of their own, so that the window never waits.

mod bot;
pub mod program;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use rules::{SeatId, Seed};

use crate::host::{ClientId, Host, Output};
use crate::protocol::{Message, Occupant, Player, Request, Setup};
use bot::BotThread;

/// The window's end of a table. Dropping it ends the table.
pub struct Table {
    inputs: Sender<Input>,
    messages: Receiver<Message>,
}

enum Input {
    Request(ClientId, Request),
    Close,
}

/// The people at this computer are the host's first client.
const WINDOW: ClientId = ClientId(0);

impl Table {
    /// Starts a game with no socket. Only the first game uses `seed`.
    pub fn local(setup: Setup, seed: Option<Seed>) -> Self {
        let (inputs, input_receiver) = mpsc::channel();
        let (window, messages) = mpsc::channel();
        let for_bots = inputs.clone();
        thread::spawn(move || Driver::new(setup, seed, window, &for_bots).run(&input_receiver));
        Self { inputs, messages }
    }

    pub fn send(&self, request: Request) {
        // The driver outlives this handle, so the send cannot fail.
        let _ = self.inputs.send(Input::Request(WINDOW, request));
    }

    /// The next message, if one has come.
    pub fn poll(&self) -> Option<Message> {
        self.messages.try_recv().ok()
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let _ = self.inputs.send(Input::Close);
    }
}

/// A seed from the operating system.
pub fn fresh_seed() -> Seed {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("every supported system has a source of randomness");
    Seed::from_entropy(bytes)
}

struct Driver {
    host: Host,
    first_seed: Option<Seed>,
    window: Sender<Message>,
    bots: Vec<BotThread>,
}

impl Driver {
    fn new(
        setup: Setup,
        first_seed: Option<Seed>,
        window: Sender<Message>,
        inputs: &Sender<Input>,
    ) -> Self {
        let players: Vec<_> = SeatId::zip(setup.players().to_vec()).collect();
        let people = players
            .iter()
            .filter(|(_, p)| p.occupant == Occupant::Person);
        let mut host = Host::new(setup);
        host.admit(people.map(|&(seat, _)| seat).collect());
        let bot = |(seat, player): &(SeatId, Player)| match player.occupant {
            Occupant::Bot(strength) => {
                let client = host.admit(vec![*seat]);
                Some(BotThread::spawn(client, *seat, strength, inputs.clone()))
            }
            Occupant::Person => None,
        };
        let bots = players.iter().filter_map(bot).collect();
        Self {
            host,
            first_seed,
            window,
            bots,
        }
    }

    fn run(mut self, inputs: &Receiver<Input>) {
        self.flush();
        while let Ok(Input::Request(client, request)) = inputs.recv() {
            self.host.handle(client, request);
            self.flush();
        }
    }

    fn flush(&mut self) {
        for output in self.host.take_outputs() {
            match output {
                Output::Send(WINDOW, message) => drop(self.window.send(message)),
                Output::Send(client, message) => {
                    if let Some(bot) = self.bots.iter().find(|bot| bot.client == client) {
                        bot.tell(message);
                    }
                }
                Output::Deal => self.deal(),
            }
        }
    }

    fn deal(&mut self) {
        let seed = self.first_seed.take().unwrap_or_else(fresh_seed);
        for bot in &self.bots {
            bot.reseed(&seed);
        }
        let maze = ai::choose_maze(&self.host.setup().maze, &seed).maze;
        self.host.begin(maze, seed);
        self.flush();
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use ai::Strength;

    use super::*;
    use crate::protocol::Epilogue;

    fn watch(strengths: [u8; 3]) -> Epilogue {
        let bot = |strength| Player::new(Occupant::Bot(Strength::clamped(strength)));
        let setup = Setup::new(strengths.map(bot).into(), Some(SeatId(2))).unwrap();
        let table = Table::local(setup, Some(Seed::from("driver")));
        loop {
            match table
                .messages
                .recv_timeout(Duration::from_secs(60))
                .unwrap()
            {
                Message::End(epilogue) => return *epilogue,
                Message::Refused(refusal) => panic!("{refusal}"),
                _ => {}
            }
        }
    }

    #[test]
    fn the_same_seed_gives_the_same_game_however_the_threads_run() {
        assert_eq!(watch([60, 30, 40]), watch([60, 30, 40]));
    }

    #[test]
    fn changing_a_strength_changes_no_roll() {
        let (weak, strong) = (watch([0, 8, 0]), watch([65, 60, 100]));
        assert_ne!(weak.rounds[0].orders, strong.rounds[0].orders);
        for (one, other) in weak.rounds.iter().zip(&strong.rounds) {
            assert_eq!(one.draw, other.draw);
        }
    }
}
