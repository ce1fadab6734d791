//! What a browser sends, a message a line, played at a real host.
#![no_main]

use devils_labyrinth_fuzz::sow;

#[path = "../../../tests/web/specimen.rs"]
mod specimen;

libfuzzer_sys::fuzz_target!(init: sow("browser", specimen::valid()), |input: &[u8]| {
    specimen::check(input);
});
