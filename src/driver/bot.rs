//! A bot as a client of the host. It hears what any client in its seat would, and nothing else.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use ai::{Bot, Strength};
use rules::{SeatId, Seed, View};

use super::Input;
use crate::host::ClientId;
use crate::protocol::{GameNumber, Message, Request};

/// The driver's end of a bot. Dropping it ends the thread.
pub(super) struct BotThread {
    pub client: ClientId,
    seat: SeatId,
    strength: Strength,
    mail: Sender<Mail>,
}

enum Mail {
    Fresh(Box<Bot>),
    Message(Message),
}

impl BotThread {
    pub fn spawn(client: ClientId, seat: SeatId, strength: Strength, host: Sender<Input>) -> Self {
        let (mail, mailbox) = mpsc::channel();
        thread::spawn(move || play(client, &mailbox, &host));
        Self {
            client,
            seat,
            strength,
            mail,
        }
    }

    /// Readies it for a new game. Its seed is hashed from the game's, which it never sees.
    pub fn reseed(&self, game: &Seed) {
        let bot = Bot::new(self.strength, game.child(&format!("bot {}", self.seat)));
        let _ = self.mail.send(Mail::Fresh(Box::new(bot)));
    }

    pub fn tell(&self, message: Message) {
        let _ = self.mail.send(Mail::Message(message));
    }
}

fn play(client: ClientId, mailbox: &Receiver<Mail>, host: &Sender<Input>) {
    let mut bot = None;
    let mut seated: Option<(GameNumber, View)> = None;
    for mail in mailbox {
        match (mail, &mut seated) {
            (Mail::Fresh(fresh), _) => {
                bot = Some(fresh);
                continue;
            }
            (Mail::Message(Message::Begin(mut opening)), _) => {
                let private = opening.private.pop();
                seated = private.map(|private| (opening.game, View::new(opening.public, private)));
            }
            (
                Mail::Message(Message::Round {
                    public,
                    mut private,
                }),
                Some((_, view)),
            ) => {
                let Some(private) = private.pop() else {
                    continue;
                };
                view.apply(public, private);
            }
            _ => continue,
        }
        let (Some(bot), Some((game, view))) = (&mut bot, &seated) else {
            continue;
        };
        if view.pawn().resigned || view.public.is_over() {
            continue;
        }
        let request = Request::Order {
            game: *game,
            round: view.public.turn.round,
            seat: view.seat(),
            order: bot.order(view),
        };
        let _ = host.send(Input::Request(client, request));
    }
}
