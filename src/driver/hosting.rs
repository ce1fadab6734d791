//! Gives a host its clock, its bots, its disk and its guests.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use rules::NotedMaze;
use table::host::{ClientId, Host, Output};
use table::local::{Event, LocalEvent};
use table::profile::Outcome;
use table::protocol::Message;
use table::stored::Save;

use super::autosave::Autosave;
use super::lan_socket::LanSocket;
use super::phones::Phones;
use super::{BotClient, Connection, Hosted, Input, fresh_seed, next_input};
use crate::net::Heard;

pub(super) struct Hosting {
    host: Host,
    /// What the host counts its time from.
    opened: Instant,
    /// As of the last [`Output::Save`].
    save: Save,
    autosave: Option<Autosave>,
    lan_socket: Option<LanSocket>,
    /// Dropping a bot's mailbox ends its thread.
    bots: HashMap<ClientId, Sender<Message>>,
    bot_threads: Vec<JoinHandle<()>>,
    inputs: Sender<Input>,
    window: Sender<Event>,
    finished: bool,
}

impl Hosting {
    pub fn spawn(
        save: Save,
        autosave: Option<Autosave>,
        lan_socket: Option<LanSocket>,
        (inputs, received): (Sender<Input>, Receiver<Input>),
    ) -> Connection {
        let (window, messages) = mpsc::channel();
        let mut table = Connection::new(inputs.clone(), messages);
        let lan = lan_socket.as_ref().zip(save.table.lan_options.clone());
        table.hosted = lan.map(|(lan_socket, lan_options)| Hosted {
            invite: lan_socket.invite.clone(),
            bound: lan_socket.address(),
            web: lan_socket.phones.as_ref().map(Phones::address),
            public: lan_socket.public.clone(),
            setup: save.table.setup.clone(),
            lan_options,
        });
        let hosting = Self {
            host: Host::new(save.table.clone()),
            opened: Instant::now(),
            save,
            autosave,
            lan_socket,
            bots: HashMap::new(),
            bot_threads: Vec::new(),
            inputs,
            window,
            finished: false,
        };
        thread::spawn(move || hosting.run(received));
        table
    }

    fn run(mut self, inputs: Receiver<Input>) {
        if self.save.table.game.is_some() || self.save.station.is_none() {
            self.tell(LocalEvent::Notes(self.save.notes.clone()));
        }
        if self.save.table.game.is_some() && !self.save.table.is_under_way() {
            // A kill may have come before it was kept among the finished games.
            self.store();
        }
        self.flush();
        while !self.finished {
            let mut phones = self.lan_socket.as_mut().and_then(|s| s.phones.as_mut());
            let due = phones.as_deref().and_then(Phones::next_tick);
            let wake = due
                .into_iter()
                .chain(self.host.next_tick().map(|after| self.opened + after))
                .min();
            let input = next_input(&inputs, wake);
            if let Some(phones) = &mut phones {
                phones.answer_last_calls(&mut self.host, self.opened);
            }
            self.host.tick(self.opened.elapsed());
            match input {
                Some(Input::Close) => break,
                Some(input) => self.handle(input),
                None => {}
            }
            self.flush();
        }
        self.host.quit();
        self.flush();
        if let Some(autosave) = self.autosave.take() {
            autosave.close(&self.save);
        }
        // Hellos that were never handled hold links, which the socket would wait for.
        drop(inputs);
        self.lan_socket = None;
        if self.finished {
            // A program is told of its last game's end before this process exits.
            self.bot_threads.drain(..).for_each(|bot| drop(bot.join()));
        }
        self.tell(LocalEvent::Finished);
    }

    fn handle(&mut self, input: Input) {
        match input {
            Input::Request(client, request) => self.host.handle(client, request),
            Input::Arrange(setup, seed, lan_options) => {
                self.host.arrange(*setup, seed, lan_options)
            }
            Input::Keep(notes) => {
                self.save.notes = notes;
                self.store();
            }
            Input::Fault(fault, client, forfeit) => {
                self.tell(fault);
                self.host.handle(client, forfeit);
            }
            Input::Heard(Heard::Hello(id, hello, source, link, _turn)) => {
                if let Some(lan_socket) = &mut self.lan_socket {
                    lan_socket.links.insert(id, link);
                }
                self.host.hello(id, &hello, source);
            }
            Input::Heard(Heard::Request(id, request, _permit)) => {
                self.host.handle(ClientId::Guest(id), request);
            }
            Input::Heard(Heard::Closed(id)) => {
                self.dismiss(ClientId::Guest(id));
                self.host.disconnected(id);
            }
            Input::Browser(news) => {
                if let Some(phones) = self.lan_socket.as_mut().and_then(|s| s.phones.as_mut()) {
                    phones.handle(news, &mut self.host);
                }
            }
            Input::Dialed(_) | Input::Close => {}
        }
    }

    fn flush(&mut self) {
        while let Some(output) = self.host.next_output() {
            match output {
                Output::Send(client, message) => self.send(client, message),
                Output::Save => self.store(),
                Output::Deal => self.deal(),
                Output::StartBot(client, kind, seed) => {
                    self.start_bot(client, BotClient::new(kind, seed))
                }
                Output::Dismiss(client) => self.dismiss(client),
                Output::Close => self.finished = true,
            }
        }
        let phones = self.lan_socket.iter_mut().flat_map(|s| &mut s.phones);
        phones.for_each(Phones::show);
    }

    fn send(&mut self, client: ClientId, message: Message) {
        if let (ClientId::Window, Message::End(_)) = (client, &message)
            && let Some(outcome) = Outcome::of_game(&self.host.snapshot(), &self.save.notes)
        {
            self.tell(LocalEvent::Earned(self.save.notes.person(), outcome));
        }
        match (client, &mut self.lan_socket) {
            (ClientId::Guest(id), Some(lan_socket)) => {
                for request in lan_socket.send(id, message) {
                    self.host.handle(client, request);
                }
            }
            (ClientId::Window, lan_socket) => {
                // Seats can be taken after a game too, so its beginning and end are news.
                if let Message::Lobby(_) | Message::Begin(_) | Message::End(_) = message
                    && let Some((lan_socket, lobby)) = lan_socket.as_mut().zip(self.host.lobby())
                {
                    lan_socket.announce(&lobby, self.save.table.is_under_way());
                }
                let _ = self.window.send(Event::Host(message));
            }
            (bot, _) => drop(self.bots.get(&bot).map(|mailbox| mailbox.send(message))),
        }
    }

    fn tell(&self, event: LocalEvent) {
        let _ = self.window.send(Event::Local(event));
    }

    fn store(&mut self) {
        if let Some(autosave) = &mut self.autosave
            && let Some(news) = autosave.store(&self.host, &mut self.save)
        {
            self.tell(news);
        }
    }

    fn deal(&mut self) {
        let table = self.host.snapshot();
        let seed = table.seed.unwrap_or_else(fresh_seed);
        let NotedMaze { maze, notices, .. } = ai::choose_maze(&table.setup.maze, &seed);
        for notice in notices {
            self.tell(LocalEvent::Maze(notice));
        }
        self.save.notes.marks.clear();
        self.host.tick(self.opened.elapsed());
        self.host.begin(maze, seed);
    }

    fn start_bot(&mut self, client: ClientId, mut bot_client: BotClient) {
        let (mailbox, mail) = mpsc::channel();
        self.bots.insert(client, mailbox);
        let host = self.inputs.clone();
        self.bot_threads.retain(|thread| !thread.is_finished());
        self.bot_threads.push(thread::spawn(move || {
            for message in mail {
                let answer = bot_client.hear(message);
                let fault = bot_client.take_fault();
                let input = answer.map(|request| match fault {
                    Some(fault) => Input::Fault(fault, client, request),
                    None => Input::Request(client, request),
                });
                if input.is_some_and(|input| host.send(input).is_err()) {
                    return;
                }
            }
        }));
    }

    fn dismiss(&mut self, client: ClientId) {
        match (client, &mut self.lan_socket) {
            (ClientId::Guest(id), Some(lan_socket)) => lan_socket.dismiss(id),
            (bot, _) => drop(self.bots.remove(&bot)),
        }
    }
}
