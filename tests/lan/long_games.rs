//! A long game's save, which gains a line each round.

use std::fs;

use devils_labyrinth::driver::Connection;
use devils_labyrinth::store::{Home, SaveFile};
use rules::{Game, Order, SeatId, Seed};
use table::local::Notes;
use table::stored::{Flaw, Save};

use crate::quic::until_begun;
use crate::saves::{local, play};

fn endless() -> Save {
    let mut save = local("p");
    save.table.setup.rules.round_limit = "999".parse().ok();
    save
}

fn rounds(save: Save) -> usize {
    save.table.game.unwrap().rounds().len()
}

#[test]
fn each_round_is_on_disk_when_it_is_revealed_and_only_a_long_game_is_added_to() {
    let folder = tempfile::tempdir().unwrap();
    let (home, save) = (Home::at(folder.path()), endless());
    let file = home.save_file(save.id);
    let table = Connection::open(save, file.clone(), home).unwrap();
    until_begun(&table);
    let text = || fs::read_to_string(file.path()).unwrap();
    for round in 1..=110 {
        let before = text();
        if round == 105 {
            let hinted = true;
            table.keep(Notes {
                hinted,
                ..Notes::default()
            });
        }
        play(&table, round, Order::stand());
        let saved = file.load().unwrap().save;
        assert_eq!(saved.notes.hinted, round >= 105);
        assert_eq!(rounds(saved), round as usize);
        assert_eq!(text().starts_with(&before), round > 100 && round != 105);
    }
    table.close();
    assert_eq!(rounds(file.load().unwrap().save), 110);
}

#[test]
fn added_rounds_outlast_a_torn_line_an_editor_damage_and_a_lost_file() {
    let folder = tempfile::tempdir().unwrap();
    let (mut file, mut save) = (SaveFile::at(folder.path().join("game")), endless());
    let (setup, seed) = (&save.table.setup, Seed::from("long"));
    let maze = ai::choose_maze(&setup.maze, &seed).maze;
    save.table.game = Some(Game::new(setup.rules.clone(), maze, seed));
    for round in 1..=106 {
        let game = save.table.game.as_mut().unwrap();
        let late = game.resolve(vec![Order::stand()]).unwrap().round;
        (save.table.timed_out).extend((round % 2 == 0).then_some((late, SeatId(0))));
        if round == 103 {
            fs::remove_file(file.path()).unwrap();
        }
        file.add_round(&save).unwrap();
    }
    let text = fs::read_to_string(file.path()).unwrap();
    let open = |text: &str| Save::from_bytes(text.as_bytes());
    let edited = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for whole in [&text, text.trim_end(), &edited] {
        assert_eq!(open(whole).unwrap().to_bytes(), save.to_bytes());
    }
    for cut in text.rfind('+').unwrap()..text.len() - 1 {
        assert_eq!(open(&text[..cut]).map(rounds), Ok(105));
    }

    let line = text.lines().nth(3).unwrap();
    let changed = text.replace("\"number\":106", "\"number\":107");
    for damaged in [text.replace(line, ""), text.clone() + line, changed] {
        fs::write(file.path(), damaged).unwrap();
        let loaded = file.load().unwrap();
        assert_eq!(loaded.instead_of.unwrap().flaw, Flaw::Damaged);
        assert_eq!(loaded.save.to_bytes(), save.to_bytes());
    }
}
