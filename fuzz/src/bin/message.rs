//! What a host sends. The first byte chooses the moment of a real game at which the rest arrives.
#![no_main]

use std::sync::LazyLock;

use devils_labyrinth_fuzz::{sow, specimen};
use rules::View;
use table::codec;
use table::player::Session;
use table::protocol::Message;

/// Every beginning of what two guests heard.
static MOMENTS: LazyLock<Vec<Vec<Message>>> = LazyLock::new(|| {
    let beginnings = |heard: Vec<Message>| (1..=heard.len()).map(move |n| heard[..n].to_vec());
    let all = specimen::sample().1.into_iter().flat_map(beginnings);
    all.filter(|heard| !matches!(heard.last(), Some(Message::Sealed(_))))
        .collect()
});

fn valid() -> impl Iterator<Item = Vec<u8>> {
    let moments = (0..=u8::MAX).zip(&*MOMENTS);
    moments.map(|(moment, heard)| [vec![moment], codec::encode(&heard[heard.len() - 1])].concat())
}

libfuzzer_sys::fuzz_target!(init: sow("message", valid()), |input: &[u8]| check(input));

fn check(input: &[u8]) {
    let [moment, bytes @ ..] = input else { return };
    let Ok(message) = codec::decode_large(bytes) else {
        return;
    };
    let heard = &MOMENTS[usize::from(*moment) % MOMENTS.len()];
    let mut session = Session::default();
    for message in &heard[..heard.len() - 1] {
        session.hear(message.clone()).unwrap();
    }
    let changes_views = matches!(message, Message::Begin(_) | Message::Round { .. });
    if session.hear(message).is_ok()
        && changes_views
        && let Some(opening) = session.start()
    {
        for private in &opening.private {
            specimen::exercise(&View::new(opening.public.clone(), private.clone()));
        }
    }
}
