//! A bot as a client of a host. It hears what any client in its seat would, and nothing else.

use ai::Bot;
use rules::{Order, Seed, View};
use table::host::BotKind;
use table::local::LocalEvent;
use table::protocol::{GameNumber, Message, Request};

use super::program::{BotFault, Program};

/// Plays one seat, game after game.
pub struct BotClient {
    kind: BotKind,
    seed: Seed,
    bot: Option<Bot>,
    program: Option<Program>,
    seated: Option<(GameNumber, View)>,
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
            seated: None,
            fault: None,
        }
    }

    /// Starts its program, if it is one and is not running.
    pub fn warm_up(&mut self) -> Result<(), BotFault> {
        if let (BotKind::Program(command), None) = (&self.kind, &self.program) {
            let command = command.parse().map_err(|why| BotFault::NotStarted {
                program: command.clone(),
                cause: format!("{why}"),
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
            Message::Begin(mut start) => {
                let private = start.private.pop();
                self.seated = private.map(|own| (start.game, View::new(start.public, own)));
                self.bot = match self.kind {
                    BotKind::Bot(strength) => Some(Bot::new(strength, self.seed.clone())),
                    BotKind::StandIn => Some(Bot::stand_in(self.seed.clone())),
                    BotKind::Program(_) => None,
                };
                self.plan()
            }
            Message::Round {
                public,
                mut private,
            } => {
                self.seated.as_mut()?.1.apply(public, private.pop()?);
                self.plan()
            }
            Message::End(result) => {
                let (_, view) = self.seated.take()?;
                if let Some(program) = &mut self.program {
                    program.finish(&view, &result.record.ending);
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
                BotFault::Malformed { cause, .. } => format!("the bot answered, but {cause}"),
                BotFault::Illegal { .. } => "the bot gave an illegal order".to_owned(),
                other => other.to_string(),
            },
        })
    }

    fn plan(&mut self) -> Option<Request> {
        let (game, view) = self.seated.as_ref()?;
        if view.pawn().resigned || view.public.is_over() {
            return None;
        }
        let (game, round, seat) = (*game, view.public.turn.round, view.seat());
        Some(match self.order()? {
            Ok(order) => Request::Order {
                game,
                round,
                seat,
                order,
            },
            Err(fault) => {
                if self.fault.as_ref().is_none_or(|(last, _)| *last != fault) {
                    self.fault = Some((fault, false));
                }
                Request::Forfeit { game, round, seat }
            }
        })
    }

    fn order(&mut self) -> Option<Result<Order, BotFault>> {
        if let Err(fault) = self.warm_up() {
            return Some(Err(fault));
        }
        let (_, view) = self.seated.as_ref()?;
        let Some(program) = &mut self.program else {
            return Some(Ok(self.bot.as_mut()?.order(view)));
        };
        Some(program.order(view))
    }
}
