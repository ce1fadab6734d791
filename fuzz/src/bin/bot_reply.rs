//! A program's answer, as a mortal and as the Devil. One that is accepted must be playable.
#![no_main]

use devils_labyrinth_fuzz::sow;

#[path = "../../../tests/replies/mod.rs"]
mod replies;

libfuzzer_sys::fuzz_target!(init: sow("bot_reply", replies::VALID), |input: &[u8]| {
    replies::check(input);
});
