//! The program with no window and no network: its commands, its bots and its files.

mod arena;
mod cli;
mod damaged_disk;
mod damaged_replies;
#[cfg(unix)]
mod exec_bots;
#[path = "../harm/mod.rs"]
mod harm;
mod killed;
mod languages;
mod maze_commands;
#[path = "../replies/mod.rs"]
mod replies;
mod scene;
mod settings;
mod stored_formats;
mod words;

extern crate ai as devils_labyrinth_ai;
