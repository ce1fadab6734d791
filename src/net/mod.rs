//! QUIC, framing, invites, discovery and the phones' web server. Each socket runs on a thread of its own and reports
//! through a callback, so nothing outside this module is asynchronous.

mod address;
mod dialer;
mod discovery;
mod door;
pub mod frame;
mod interfaces;
mod link;
mod listener;
mod permit;
pub mod quic;
mod web;
mod worker;

pub use address::{BadAddress, DEFAULT_PORT, Destination, Invite, Page};
pub use dialer::{Dialed, Dialer, Trouble};
pub use discovery::{Announcer, Browser, Listing, Poster};
pub use door::MAX_WAITING_A_DEVICE;
pub use link::Link;
pub use listener::{Heard, Listener};
pub use permit::Permit;
pub use web::{BadPublicUrl, BrowserLink, FromBrowser, Proxy, PublicUrl, Tab, WebServer};
