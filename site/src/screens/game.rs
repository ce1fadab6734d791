//! A game: the ordinary host, its bots and one client, saved after every change.

use std::collections::{HashMap, VecDeque};

use ai::Bot;
use table::host::{BotKind, BotSeat, ClientId, Host, Output};
use table::local::{Event, LocalEvent};
use table::player::{Client, Leave, Play, TableStatus, Tips};
use table::profile::{Change, Exercise, Outcome, PersonId};
use table::protocol::Message;
use table::say;
use table::stored::{Save, SaveV2};

use super::presenter::{BEAT, Presenter};
use super::{Opened, Screen, home, saves};
use crate::address::Address;
use crate::page::{SiteFrame, Wish};
use crate::world::World;

struct GameScreen {
    host: Host,
    save: Save,
    /// The table's latest file, as it was last read or written here.
    known: Option<String>,
    client: Client,
    presenter: Presenter,
    bots: HashMap<ClientId, (BotSeat, Bot)>,
    /// The bots think at the next step, so that a reveal does not wait for them.
    mail: VecDeque<(ClientId, Message)>,
}

pub fn open(table: u64, world: &mut World) -> Result<Opened, String> {
    let save = saves::read(&saves::latest_file(table, world), world).map_err(saves::refusal)?;
    let mut client = Client::new(TableStatus::default(), save.notes.screen_options);
    client.hear(
        Event::Local(LocalEvent::Notes(save.notes.clone())),
        world.now,
    );
    let mut screen = GameScreen {
        host: Host::new(save.table.clone()),
        save,
        known: None,
        client,
        presenter: Presenter::default(),
        bots: HashMap::new(),
        mail: VecDeque::new(),
    };
    screen.exchange(world);
    Ok(Opened::Screen(Box::new(screen)))
}

impl GameScreen {
    fn let_bots_think(&mut self) {
        while let Some((id, message)) = self.mail.pop_front() {
            if let Some((seat, bot)) = self.bots.get_mut(&id)
                && let Some(order) = seat.hear(message).map(|view| bot.order(view))
                && let Some(request) = seat.request(Some(order))
            {
                self.host.handle(id, request);
            }
        }
    }

    /// Passes on all that the host and the client have for each other, and stores the result.
    fn exchange(&mut self, world: &mut World) {
        for request in self.client.take_requests() {
            self.host.handle(ClientId::Window, request);
        }
        while let Some(output) = self.host.next_output() {
            self.carry_out(output, world);
        }
        self.presenter.catch_up(&mut self.client, world.now);
        let is_new = world.tips.is_none() && saves::is_newcomer(world);
        let usual = if is_new { Tips::default } else { Tips::none };
        self.client.choose_tip(world.tips.get_or_insert_with(usual));
        if let Some(notes) = self.client.take_notes(|| world.shelf.playing()) {
            self.save.notes = notes;
            self.store(world);
        }
        if let Some((person, judged)) = self.client.take_judged(world.date.timestamp()) {
            record(person, judged, world);
        }
        self.known = self.stored(world).map(str::to_owned);
    }

    fn carry_out(&mut self, output: Output, world: &mut World) {
        match output {
            Output::Send(ClientId::Window, message) => {
                if let Message::End(_) = message
                    && let Some(outcome) = Outcome::of_game(&self.host.snapshot(), &self.save.notes)
                {
                    record(self.save.notes.person(), outcome, world);
                }
                self.client.hear(Event::Host(message), world.now);
            }
            Output::Send(bot, message) => self.mail.push_back((bot, message)),
            Output::Save => self.store(world),
            Output::Deal => {
                let table = self.host.snapshot();
                let seed = table.seed.unwrap_or(world.fresh_seed());
                self.save.notes.marks.clear();
                self.host
                    .begin(ai::choose_maze(&table.setup.maze, &seed).maze, seed);
            }
            Output::StartBot(id, kind, seed) => {
                let bot = match kind {
                    BotKind::Bot(strength) => Bot::new(strength, seed),
                    BotKind::StandIn | BotKind::Program(_) => Bot::stand_in(seed),
                };
                self.bots.insert(id, (BotSeat::default(), bot));
            }
            Output::Dismiss(id) => drop(self.bots.remove(&id)),
            Output::Close => {}
        }
    }

    fn store(&mut self, world: &mut World) {
        self.save.table = self.host.snapshot();
        let (table, mut name) = (&self.save.table, saves::file(self.save.id.0));
        if table.game.is_some() && !table.is_under_way() {
            world.shelf.remove(&name);
            name = saves::finished_file(self.save.id.0, table.number.0);
        }
        world.shelf.write(&name, &SaveV2::from(&self.save));
    }

    fn stored<'a>(&self, world: &'a World) -> Option<&'a str> {
        world.shelf.text(&saves::latest_file(self.save.id.0, world))
    }
}

fn record(person: Option<PersonId>, outcome: Outcome, world: &mut World) {
    world.shelf.change(Change::Record(
        person.unwrap_or(world.shelf.playing()),
        outcome,
    ));
}

impl Screen for GameScreen {
    fn address(&self) -> Address {
        Address::Game(self.save.id.0)
    }

    fn back(&self) -> Option<Address> {
        let play = self.client.play.as_ref()?;
        let depth = play
            .challenge
            .as_ref()
            .and_then(|it| it.depth_after(play.played()));
        Some(match (play.day(), depth) {
            (Some(day), _) => Address::Today(Some(day)),
            (_, Some(_)) => Address::Descent(depth),
            _ => Address::Home,
        })
    }

    fn wish(&mut self, wish: Wish, world: &mut World) -> Option<Address> {
        self.let_bots_think();
        let leave = match wish {
            Wish::Play(command) => self.client.command(command, world.now),
            Wish::Away => {
                self.client.play.iter_mut().for_each(Play::hide);
                None
            }
            _ => None,
        };
        self.exchange(world);
        match leave? {
            Leave::Pause => None,
            Leave::Table => self.back(),
            Leave::Review => Some(Address::Review(self.save.id.0, self.save.table.number.0)),
            Leave::Retry => {
                let chances = self.client.play.as_ref()?.second_chances().into();
                Some(world.practise(Exercise::Retry(chances), self.address()))
            }
        }
    }

    fn frame(&mut self, world: &World) -> SiteFrame {
        if let Some(play) = &mut self.client.play {
            play.drop_solved_chances(world.shelf.profile());
        }
        match self.presenter.frame(&self.client, world.now) {
            Some(frame) => SiteFrame::Game(frame.into()),
            None => SiteFrame::Sheet(home::damaged(say!("site-not-at-one-screen"))),
        }
    }

    fn wake(&self) -> Option<u32> {
        let is_watched = self
            .client
            .play
            .as_ref()
            .is_some_and(|play| play.only_watching() && !play.is_hurried());
        match self.mail.is_empty() {
            false if is_watched => Some(2 * BEAT),
            false => Some(0),
            true => self.presenter.is_moving.then_some(BEAT),
        }
    }

    fn is_outdated(&self, world: &World) -> bool {
        self.stored(world) != self.known.as_deref()
    }
}
