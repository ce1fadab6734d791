//! What keeps a peer from saying more than its driver can handle.

use tokio::sync::OwnedSemaphorePermit;

/// Hold it until its event has been handled: a peer is not read from while too many are held.
#[derive(derive_more::From)]
pub struct Permit(#[allow(dead_code, reason = "it acts by being dropped")] OwnedSemaphorePermit);
