//! The real window. Most of these need Xvfb, xdotool, unshare and ip, so `cargo test` leaves them
//! out: run `cargo test --test window -- --ignored`.

mod desktop;
mod games;
mod keyboards;
mod lan;
mod mazes;
mod review;
mod troubles;
