//! Damaged messages from a browser.

use crate::harm::{for_any_damage, harm};

use crate::specimen;

#[test]
fn a_damaged_message_is_refused_or_harmless() {
    let valid = specimen::valid();
    assert!(valid.iter().all(|lines| specimen::check(lines.as_bytes())));
    for_any_damage(1500, |victim, damage| {
        specimen::check(&harm(victim.get(&valid).as_bytes(), damage))
    });
}
