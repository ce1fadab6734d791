//! All that is kept of a table.

use std::net::SocketAddr;
use std::time::{SystemTime, UNIX_EPOCH};

use table::host::Snapshot;
use table::local::Notes;
use table::protocol::Identity;

/// When a table was opened, in microseconds since 1970. It names the table's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableId(pub u64);

impl TableId {
    pub fn now() -> Self {
        let age = SystemTime::now().duration_since(UNIX_EPOCH);
        Self(age.unwrap_or_default().as_micros() as u64)
    }
}

/// A table between two rounds, with what its host and its window need to carry on.
#[derive(Clone)]
pub struct Save {
    pub id: TableId,
    pub table: Snapshot,
    pub notes: Notes,
    /// There exactly when the table has LAN options.
    pub station: Option<Station>,
}

/// Where a LAN table is found, and as whom.
#[derive(Clone)]
pub struct Station {
    pub bind: SocketAddr,
    pub announce: bool,
    /// Where the phones' page is served, if it is.
    pub web: Option<SocketAddr>,
    pub identity: Identity,
}

impl Save {
    pub fn new(table: Snapshot, station: Option<Station>) -> Self {
        Self {
            id: TableId::now(),
            table,
            notes: Notes::default(),
            station,
        }
    }
}
