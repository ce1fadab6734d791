//! The game screen against a real host, with no window and no threads.

mod devil;
mod endings;
mod layout;
mod one_screen;
mod planning;
mod resuming;
mod runes;
mod secrets;

use std::ops::{Deref, DerefMut};

use egui::{Event, Key, PointerButton, Pos2, pos2};
use rules::{Cell, Direction, Edge, EdgeKind, Layout, Rules, SeatId, Seed, Size};
use table::host::{ClientId, Host, Output, Snapshot};
use table::local::{self, ScreenOptions, Sharing};
use table::player::scene::{KeyNames, Scene};
use table::player::{Client, Command, Phase, Play, Tips};
use table::protocol::{Message, Occupant, Player};
use table::setup::Setup;

use super::game_view::GameView;
use crate::client::harness::{Harness, Picture, press, tap};

fn edge(x: u8, y: u8, way: Direction) -> Edge {
    Size::default().edge(Cell::new(x, y), way).unwrap()
}

/// People round one screen, with a die that always shows 4.
struct Room {
    host: Host,
    client: Client,
    tips: Tips,
    view: GameView,
    harness: Harness,
}

impl Deref for Room {
    type Target = Play;

    fn deref(&self) -> &Play {
        self.client.play.as_ref().unwrap()
    }
}

impl DerefMut for Room {
    fn deref_mut(&mut self) -> &mut Play {
        self.client.play.as_mut().unwrap()
    }
}

impl Room {
    fn new(people: usize, devil: Option<u8>, sharing: Sharing, walls: &[Edge]) -> Self {
        Self::ruled(people, devil, sharing, walls, |_| {})
    }

    fn ruled(
        people: usize,
        devil: Option<u8>,
        sharing: Sharing,
        walls: &[Edge],
        change: fn(&mut Rules),
    ) -> Self {
        let players = vec![Player::new(Occupant::Person); people];
        let mut setup = Setup::new(players, devil.map(SeatId)).unwrap();
        setup.rules.die = "4".parse().unwrap();
        change(&mut setup.rules);
        let mut layout = Layout::open(Size::default());
        for &wall in walls {
            layout.edges[wall] = EdgeKind::Wall;
        }
        let mut host = Host::new(Snapshot::new(setup, None, None));
        host.begin(layout.try_into().unwrap(), Seed::from("room"));
        let screen_options = ScreenOptions {
            sharing,
            ..ScreenOptions::default()
        };
        Self::at(host, screen_options)
    }

    fn at(mut host: Host, screen_options: ScreenOptions) -> Self {
        let last = std::iter::from_fn(|| host.next_output()).last();
        let Some(Output::Send(_, Message::Begin(opening))) = last else {
            panic!("the game did not begin");
        };
        Self::with(host, Client::at(*opening, screen_options, 0.0))
    }

    fn with(host: Host, client: Client) -> Self {
        let mut room = Self {
            host,
            client,
            tips: Tips::default(),
            view: GameView::default(),
            harness: Harness::default(),
        };
        room.frame(Vec::new());
        room
    }

    fn frame(&mut self, events: Vec<Event>) -> Picture {
        self.harness.paint(events, |ui| {
            self.view.show(ui, &mut self.client, &mut self.tips);
        });
        for request in self.client.take_requests() {
            self.host.handle(ClientId::Window, request);
        }
        while let Some(output) = self.host.next_output() {
            if let Output::Send(_, message) = output {
                self.client
                    .hear(local::Event::Host(message), self.harness.now);
            }
        }
        self.client.tick(self.harness.now);
        self.harness.picture.clone()
    }

    /// Taps each key, taking a moment at a cover, and gives the frame after the last.
    fn keys(&mut self, keys: &[Key]) -> Picture {
        for &key in keys {
            self.go_on();
            if matches!((key, self.phase), (Key::Enter | Key::E, Phase::Cover(_))) {
                self.watch();
            }
            self.frame(tap(key));
        }
        self.go_on();
        self.frame(Vec::new())
    }

    /// Answers for the room, if the screen waits for it.
    fn go_on(&mut self) {
        if self.interlude().is_some() {
            self.watch();
            self.frame(tap(Key::Enter));
        }
    }

    fn scene(&self) -> Scene {
        (self.client.scene(&KeyNames::default(), self.harness.now)).unwrap()
    }

    fn command(&mut self, command: Command) {
        self.client.command(command, self.harness.now);
    }

    /// Every frame of a playback, and a few after it.
    fn watch(&mut self) -> Vec<Picture> {
        (0..30).map(|_| self.frame(Vec::new())).collect()
    }

    fn centre(&self, x: u8, y: u8) -> Pos2 {
        let column = self.harness.find(&Cell::new(x, y).column_name());
        pos2(column.x, self.harness.find(&(y + 1).to_string()).y)
    }

    fn click(&mut self, at: Pos2, button: PointerButton) {
        self.frame(vec![Event::PointerMoved(at)]);
        self.frame(vec![press(at, button, true), press(at, button, false)]);
        self.frame(Vec::new());
    }

    fn cell_of(&self, seat: u8) -> Cell {
        self.race.public.turn.pawn(SeatId(seat)).cell
    }
}
