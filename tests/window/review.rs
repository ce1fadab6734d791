//! The review and the records in the real window. They need Xvfb and xdotool: run them with `--ignored`.

use crate::desktop::{Network, Window};
use devils_labyrinth::store::Home;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_is_reviewed_at_its_end_from_the_records_and_from_its_file() {
    let play = "play --seats human,60 --round-limit 1 --seed ember";
    let mut window = Window::open(&Vec::from_iter(play.split(' ')));
    window.wait_for("Round 1");
    window.keys(&["Right", "Return"]);
    window.click("Review");
    window.wait_for("Round 1 of 1");
    window.wait_for("Advised");
    window.click("Share");
    window.wait_for(play);
    window.keys(&["Escape"]);
    window.wait_for("Rematch");

    window.restart(&[]);
    window.click("Records");
    window.wait_for("practice: known seed");
    window.keys(&["Return"]);
    window.wait_for("Round 1 of 1");

    let (file, _) = Home::at(window.home()).finished_games().remove(0);
    window.restart(&["replay", file.path().to_str().unwrap()]);
    window.click("Summary");
    window.wait_for("You rolled");
}

#[test]
#[ignore = "needs Xvfb, xdotool and a network namespace"]
fn a_rematch_waits_for_a_guest_in_the_review() {
    let network = Network::new();
    let table = "host --seats human,guest --round-limit 1 --no-announce --bind 127.0.0.1:26660";
    let host = network.open(&Vec::from_iter(table.split(' ')));
    host.wait_for("Waiting for a guest");
    let guest = network.open(&["join", "127.0.0.1"]);
    guest.click("Ready");
    host.wait_for("Everyone is ready");
    host.click("Begin the race");
    for window in [&host, &guest] {
        window.wait_for("Seal order");
        window.keys(&["Right", "Return"]);
    }
    guest.click("Ready for a rematch");
    guest.wait_for("Waiting for the host");
    guest.click("Review");
    guest.wait_for("True maze");
    host.click("Rematch");
    guest.wait_for("The host wants a rematch");
    guest.keys(&["Escape"]);
    guest.click("Ready for a rematch");
    guest.wait_for("Seal order");
}
