//! A built-in bot or a program, as a client of a host.

use ai::Bot;
use rules::{Order, Seed};
use table::host::{BotKind, BotSeat};
use table::local::LocalEvent;
use table::phrase;
use table::protocol::{Message, Request};
use table::words::Why;

use super::program::{BotFault, Program};

/// Plays one seat, game after game.
pub struct BotClient {
    kind: BotKind,
    seed: Seed,
    bot: Option<Bot>,
    program: Option<Program>,
    seat: BotSeat,
    /// The latest fault, and whether it has been reported.
    fault: Option<(BotFault, bool)>,
}

impl BotClient {
    pub fn new(kind: BotKind, seed: Seed) -> Self {
        Self {
            kind,
            seed,
            bot: None,
            program: None,
            seat: BotSeat::default(),
            fault: None,
        }
    }

    /// Starts its program, if it is one and is not running.
    pub fn warm_up(&mut self) -> Result<(), BotFault> {
        if let (BotKind::Program(command), None) = (&self.kind, &self.program) {
            let command = command.parse().map_err(|why| BotFault::NotStarted {
                program: command.clone(),
                cause: Why::of(why),
            })?;
            self.program = Some(Program::start(&command)?);
        }
        Ok(())
    }

    /// Its answer to a message, which may take as long as the bot thinks.
    pub fn hear(&mut self, message: Message) -> Option<Request> {
        match message {
            Message::Lobby(lobby) => {
                let ready = Request::Ready(true);
                (lobby.own_readiness() == Some(false) && lobby.allows(&ready).is_ok())
                    .then_some(ready)
            }
            Message::Begin(_) => {
                self.bot = match self.kind {
                    BotKind::Bot(strength) => Some(Bot::new(strength, self.seed.clone())),
                    BotKind::StandIn => Some(Bot::stand_in(self.seed.clone())),
                    BotKind::Program(_) => None,
                };
                self.plan(message)
            }
            Message::Round { .. } => self.plan(message),
            Message::End(result) => {
                let seat = std::mem::take(&mut self.seat);
                let view = seat.view()?;
                if let Some(program) = &mut self.program {
                    program.finish(view, &result.record.ending);
                }
                self.seed = self.seed.child("next game");
                None
            }
            _ => None,
        }
    }

    /// What its program has done wrong, once for each run of the same fault.
    pub fn take_fault(&mut self) -> Option<LocalEvent> {
        let (fault, reported) = self.fault.as_mut()?;
        (!std::mem::replace(reported, true)).then(|| LocalEvent::Fault {
            whole: fault.to_string(),
            discreet: match fault {
                BotFault::Malformed { cause, .. } => {
                    phrase!("driver-bot-malformed", why = *cause).into()
                }
                BotFault::Illegal { .. } => phrase!("driver-bot-illegal").into(),
                other => Why::of(other.clone()),
            },
        })
    }

    fn plan(&mut self, message: Message) -> Option<Request> {
        self.seat.hear(message)?;
        let order = self.order()?.map_err(|fault| {
            if self.fault.as_ref().is_none_or(|(last, _)| *last != fault) {
                self.fault = Some((fault, false));
            }
        });
        self.seat.request(order.ok())
    }

    fn order(&mut self) -> Option<Result<Order, BotFault>> {
        if let Err(fault) = self.warm_up() {
            return Some(Err(fault));
        }
        let view = self.seat.view()?;
        let Some(program) = &mut self.program else {
            return Some(Ok(self.bot.as_mut()?.order(view)));
        };
        Some(program.order(view))
    }
}
