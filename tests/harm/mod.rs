//! Seeded damage to valid bytes.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

#[derive(Clone, Debug)]
pub enum Harm {
    Set(u8),
    Nudge(u8),
    Insert(u8),
    Remove,
    Cut,
}

pub type Damage = Vec<(Index, Harm)>;

pub fn harm(bytes: &[u8], damage: &Damage) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for (place, harm) in damage {
        let Some(at) = (!bytes.is_empty()).then(|| place.index(bytes.len())) else {
            break;
        };
        match *harm {
            Harm::Set(byte) => bytes[at] = byte,
            Harm::Nudge(bits) => bytes[at] ^= bits,
            Harm::Insert(byte) => bytes.insert(at, byte),
            Harm::Remove => drop(bytes.remove(at)),
            Harm::Cut => bytes.truncate(at),
        }
    }
    bytes
}

/// `check` picks its victim by the index, and says whether the damage went unnoticed.
pub fn for_any_damage(cases: u32, check: impl Fn(Index, &Damage) -> bool) {
    let harm = prop_oneof![
        3 => any::<u8>().prop_map(Harm::Set),
        6 => (1..8_u8).prop_map(Harm::Nudge),
        1 => any::<u8>().prop_map(Harm::Insert),
        1 => Just(Harm::Remove),
        1 => Just(Harm::Cut),
    ];
    let damage = prop::collection::vec((any::<Index>(), harm), 1..3);
    let mut runner = TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(26660),
        failure_persistence: None,
        ..Config::default()
    });
    let unnoticed = std::cell::Cell::new(0);
    let outcome = runner.run(&(any::<Index>(), damage), |(victim, damage)| {
        unnoticed.update(|count| count + u32::from(check(victim, &damage)));
        Ok(())
    });
    outcome.unwrap();
    // Otherwise only one side of the decoder was tried.
    assert!((1..cases).contains(&unnoticed.get()));
}
