//! A program that uses all that `rules` and `ai` have released. It is never run: the check is that
//! it compiles. A release adds a file for what it adds, and never changes an earlier one.
//!
//! Each function is called through its released signature, each field is read at its type, and
//! each closed enum is matched with no wildcard.

#![allow(dead_code, clippy::type_complexity, reason = "it only has to compile")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::ops::{Index, IndexMut, RangeInclusive};
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use devils_labyrinth_ai::{self as ai, *};
use rand::Rng;
use rules::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn holds<T: $($bounds)+>() {}
            holds::<$type>();
        };
    };
}

fn is<T>(_: T) {}

implements!(Stream: Rng + rand::SeedableRng + Send);
implements!(Excuse: From<Box<dyn Error + Send + Sync>>);

// One line an item reads best here.
#[rustfmt::skip]
mod ai_0_1_0;
#[rustfmt::skip]
mod rules_0_1_0;
