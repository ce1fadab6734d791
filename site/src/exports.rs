//! What the worker calls. JSON passes both ways through one buffer.
#![allow(unsafe_code, reason = "an exported name is all that is unsafe here")]

use std::cell::RefCell;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Site;

thread_local! {
    static SITE: RefCell<Site> = RefCell::default();
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Gives the buffer this length, and tells where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn step() -> usize {
    answer(Site::step)
}

#[unsafe(no_mangle)]
extern "C" fn show() -> usize {
    answer(Site::show)
}

/// Puts the answer in the question's place, and gives its length. It is `null` if the question
/// means nothing.
fn answer<Q: DeserializeOwned, A: Serialize>(ask: fn(&mut Site, Q) -> A) -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let question = serde_json::from_slice(buffer).ok();
        let answer = question.map(|question| SITE.with_borrow_mut(|site| ask(site, question)));
        *buffer = serde_json::to_vec(&answer).expect("every key is text");
        buffer.len()
    })
}
