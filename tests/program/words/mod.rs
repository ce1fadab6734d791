//! The sentences that are made of the bots' findings.

mod devil;
mod proofs;
mod reasons;
#[path = "../../../ai/tests/bots/tables.rs"]
#[allow(dead_code, reason = "the bots' own tests use the rest")]
mod tables;
