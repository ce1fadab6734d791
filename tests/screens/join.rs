//! The Join screen, with hosts on loopback.

use devils_labyrinth::client::{Harness, Jobs, Route};
use devils_labyrinth::net::{Destination, Listing, Poster};
use table::protocol::{Name, VERSION};

use crate::{Computer, address_of, ask_for_a_seat, type_into};

/// The table as discovery would list it, under this host's name.
pub fn listing(host: &Harness, name: &str) -> Listing {
    let mut links = host.text.iter().filter(|(_, text)| text.contains("://"));
    let Ok(Destination::Invite(invite)) = links.next().unwrap().1.parse() else {
        panic!("the lobby shows no invite");
    };
    let poster = Poster {
        host: Name::new(name),
        seats: 3,
        vacant: 1,
        under_way: false,
        password: false,
    };
    Listing {
        invite,
        poster,
        version: VERSION,
    }
}

#[test]
fn the_table_that_is_picked_from_the_list_is_joined() {
    let computers = [(); 3].map(|()| Computer::new());
    let (first, mut second) = (computers[0].host(), computers[1].host());
    let mut guest = computers[2].open_with(Route::Join, Jobs::Threaded);
    assert!(guest.has("Looking for tables…"));
    assert!(!guest.click("Take a seat").shows("That will not do"));
    guest.list_tables(vec![listing(&first, "Ada"), listing(&second, "Bo")]);
    guest.wait_for("1 of 3 seats free");
    type_into(&mut guest, "Guest", "Zoë");
    guest.click("Bo’s table").click("Take a seat");
    guest.wait_for("Ready");
    second.wait_for("Not ready yet: Zoë.");
}

#[test]
fn an_address_that_cannot_be_read_is_refused_with_the_cause() {
    let computer = Computer::new();
    let mut guest = computer.open(Route::Join);
    ask_for_a_seat(&mut guest, "127.0.0.1:99999");
    assert!(guest.shows("a port is a whole number from 1 to 65535"));
}

#[test]
fn a_password_is_asked_for_and_then_lets_the_guest_in() {
    let computers = [Computer::new(), Computer::new()];
    let mut host = computers[0].open_with(Route::Host, Jobs::Threaded);
    type_into(&mut host, "none", "ember");
    host.click("Open the table")
        .wait_for("They need your password.");
    let mut guest = computers[1].open_with(Route::Join, Jobs::Threaded);
    ask_for_a_seat(&mut guest, &address_of(&host));
    guest.wait_for("The table needs a password");
    type_into(&mut guest, "none", "ember");
    guest.click("Take a seat").wait_for("Ready");
}

#[test]
fn a_party_too_large_for_the_table_may_watch() {
    let computers = [Computer::new(), Computer::new()];
    let mut host = computers[0].host();
    let mut guest = computers[1].open_with(Route::Join, Jobs::Threaded);
    guest.click("Add a player");
    ask_for_a_seat(&mut guest, &address_of(&host));
    guest.wait_for("The table is full").click("Watch");
    assert!(!guest.wait_for("WATCHING").has("Ready"));
    assert!(host.wait_for("WATCHING").has("An empty seat"));
}

#[test]
fn the_lobby_copies_the_whole_invite() {
    let computer = Computer::new();
    let mut host = computer.host();
    host.click("Copy the invite").wait_for("Copied");
    assert_eq!(host.clipboard, listing(&host, "").invite.to_string());
}

#[test]
fn an_invite_joins_with_no_press() {
    let computers = [Computer::new(), Computer::new()];
    let host = computers[0].host();
    let route = Route::Invited(listing(&host, "").invite.to_string());
    let mut guest = computers[1].open_with(route, Jobs::Threaded);
    guest.wait_for("Ready");
}

#[test]
fn a_damaged_link_opens_the_screen_with_the_cause() {
    let link = "devils-labyrinth://127.0.0.1:1/00112233";
    let guest = Computer::new().open(Route::Invited(link.into()));
    assert!(guest.shows("incomplete or damaged") && guest.shows(link));
}
