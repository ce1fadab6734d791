//! Seeded damage to what a bot's program answers.

use crate::harm::{for_any_damage, harm};
use crate::replies;

#[test]
fn a_damaged_reply_is_refused_plainly_or_is_playable() {
    for_any_damage(4000, |victim, damage| {
        replies::check(&harm(victim.get(&replies::VALID).as_bytes(), damage))
    });
}

#[test]
fn the_replies_are_valid_before_they_are_damaged() {
    for reply in replies::VALID {
        assert!(replies::check(reply.as_bytes()), "{reply}");
    }
}
