//! Continue, and two real windows on a network of their own.

use crate::desktop::{Network, Window};
use rules::{MazeSource, Seed};
use table::setup::presets::Preset;

const SEED: &str = "candle";

fn say(window: &Window, words: &str) {
    window.click("Say something (T)");
    window.wait_for("Enter sends");
    window.type_text(words);
    window.keys(&["Return"]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a network namespace"]
fn two_windows_find_each_other_play_to_the_end_and_start_a_rematch() {
    let network = Network::new();
    let (mut host, mut guest) = (network.open(&[]), network.open(&[]));
    host.click("Host");
    host.click("Player 1");
    host.type_text("Zoe");
    host.click_at(host.find("×", 2));
    host.click("More");
    host.click("random");
    host.type_text(SEED);
    host.find(SEED, 0);
    host.click("Open the table");
    host.wait_for("Waiting for a guest");

    guest.click("Join");
    guest.wait_for("Zoe’s table");
    guest.click("Guest");
    guest.type_text("Dima");
    guest.click("Take a seat");
    say(&guest, "good luck");
    host.wait_for("Dima: good luck");
    guest.click("Ready");
    host.wait_for("Everyone is ready");
    host.click("Begin the race");

    let source = MazeSource::Generated(Preset::all()[0].recipe());
    let maze = ai::choose_maze(&source, &Seed::from(SEED)).maze;
    let passable = |edge| maze.edges()[edge].is_passable();
    let mut left = maze.distances_to_exit().route(maze.start(), passable);
    let mut round = 0;
    while !left.is_empty() {
        round += 1;
        if round == 2 {
            guest.roll(round, "");
            guest.restart(&[]);
            host.wait_for("Dima is away, and the game waits");
            guest.click("Continue");
            host.wait_for("Dima is back");
        } else if round == 3 {
            host.roll(round, "");
            host.restart(&[]);
            guest.wait_for("Trying again");
            host.click("Continue");
            guest.wait_for("The connection is back");
        }
        let steps = guest.roll(round, "").min(left.len());
        guest.walk(&left.drain(..steps).collect::<Vec<_>>());
        guest.keys(&["Return"]);
        guest.wait_for("Waiting for Zoe");
        host.roll(round, "");
        host.keys(&["Return", "Return"]);
    }
    assert!(round >= 3, "too short a game to restart both");
    for window in [&host, &guest] {
        window.wait_for(&format!("Dima reached the gate in round {round}."));
    }

    guest.click("Ready for a rematch");
    host.find("ready", 0);
    host.xdotool(&["sleep", "2"]);
    host.click("Rematch");
    for window in [&host, &guest] {
        window.roll(1, "");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_local_game_is_continued_after_a_crash() {
    let mut window = Window::open(&["play", "--seats", "human,60"]);
    window.roll(1, "");
    window.keys(&["Right", "Return"]);
    let roll = window.roll(2, "");
    window.restart(&[]);
    window.click("Continue");
    assert_eq!(window.roll(2, ""), roll);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a network namespace"]
fn a_link_to_a_table_with_a_password_asks_for_it() {
    let network = Network::new();
    let host = network.open(&["host", "--password", "ember"]);
    host.wait_for("Copy");
    let guest = network.open(&["join", "--screen", "--", "127.0.0.1"]);
    guest.wait_for("needs a password");
}

#[test]
#[ignore = "needs Xvfb, xdotool, xwd, ImageMagick, zbarimg, curl and a network namespace"]
fn the_code_on_the_screen_leads_to_the_page_even_if_the_usual_port_is_taken() {
    let network = Network::new();
    let first = network.open(&["host", "--web"]);
    first.wait_for("Scan, or open");
    let code = |window: &Window| window.wait_for("Code ").replace("Code ", "");
    assert_eq!(
        first.scan(),
        format!("http://192.168.1.20:26660/#{}", code(&first))
    );

    let party = network.open(&[]);
    party.click("Party");
    let (address, url) = (party.wait_for("192.168.1.20:"), party.scan());
    assert_eq!(url, format!("http://{address}/#{}", code(&party)));
    assert_ne!(url, first.scan());
    for url in [&url, &first.scan()] {
        assert_eq!(
            network.fetch(url),
            include_str!("../../assets/web/index.html")
        );
    }
    party.keys(&["F2"]);
    party.wait_for("Join by phone");
    assert_eq!(party.scan(), url);
}
