//! An invite or an address. It is only read, never dialled.
#![no_main]

use devils_labyrinth::net::Destination;
use devils_labyrinth_fuzz::sow;

const VALID: [&str; 5] = [
    "devils-labyrinth://10.0.0.7:26660,[fd00::7]:26660/00112233445566778899aabbccddeeff",
    "Join: <DEVILS-LABYRINTH://127.0.0.1:1/\n00112233445566778899aabbccddeeff>.",
    "devils-labyrinth://10.0.0.7:26660/00112233445566778899aabbccddeeff/fd00::7:26660/",
    "[::1]:4000",
    "küche.local:26660",
];

libfuzzer_sys::fuzz_target!(init: sow("invite", VALID), |input: &[u8]| check(input));

fn check(input: &[u8]) {
    if let Ok(Destination::Invite(invite)) = String::from_utf8_lossy(input).parse() {
        assert_eq!(invite.to_string().parse().as_ref(), Ok(&invite));
        assert!(invite.typed_address().parse::<Destination>().is_ok());
    }
}
