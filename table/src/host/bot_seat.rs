//! A bot's place at a host: it hears what any client in its seat would, and nothing else.

use rules::{Order, View};

use crate::protocol::{GameNumber, Message, Request};

#[derive(Default)]
pub struct BotSeat(Option<(GameNumber, View)>);

impl BotSeat {
    /// Gives the view, if the message calls for an order.
    pub fn hear(&mut self, message: Message) -> Option<&View> {
        match message {
            Message::Begin(mut start) => {
                let private = start.private.pop();
                self.0 = private.map(|own| (start.game, View::new(start.public, own)));
            }
            Message::Round {
                public,
                mut private,
            } => self.0.as_mut()?.1.apply(public, private.pop()?),
            _ => return None,
        }
        self.view()
            .filter(|view| !view.pawn().resigned && !view.public.is_over())
    }

    pub fn view(&self) -> Option<&View> {
        self.0.as_ref().map(|(_, view)| view)
    }

    /// Hands in this round's order, or owns up to having none.
    pub fn request(&self, order: Option<Order>) -> Option<Request> {
        let (game, view) = self.0.as_ref()?;
        let (game, round, seat) = (*game, view.public.turn.round, view.seat());
        Some(match order {
            Some(order) => Request::Order {
                game,
                round,
                seat,
                order,
            },
            None => Request::Forfeit { game, round, seat },
        })
    }
}
