//! All that is kept of a table.

use std::net::{IpAddr, SocketAddr};

use chrono::NaiveTime;

use crate::daily::Day;
use crate::host::Snapshot;
use crate::local::Notes;
use crate::profile::PersonId;
use crate::protocol::Identity;

/// When a table was opened, in microseconds since 1970. It names the table's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableId(pub u64);

impl TableId {
    /// A moment of that day which is the person's own, so that their race is always the same table.
    pub fn of_day(person: &PersonId, day: Day) -> Self {
        let midnight = day.0.and_time(NaiveTime::MIN).and_utc().timestamp_micros();
        Self((midnight + i64::from(crc32fast::hash(person.0.as_bytes()))) as u64)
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
    /// The address at which a proxy offers that page, if one does.
    pub public_url: Option<String>,
    /// That proxy, unless it runs on this computer.
    pub proxy: Option<IpAddr>,
    pub identity: Identity,
}

impl Save {
    pub fn new(id: TableId, table: Snapshot, station: Option<Station>) -> Self {
        Self {
            id,
            table,
            notes: Notes::default(),
            station,
        }
    }
}
