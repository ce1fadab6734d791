//! The connections that have not been admitted, over TCP or QUIC. Each device has its share of
//! them, so that a rude one can only crowd out its own.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use itertools::Itertools;
use table::protocol::{Device, Source};
use tokio::sync::{Notify, Semaphore};

use super::interfaces::Subnets;
use super::permit::Permit;

/// Several browsers may share an address, and each opens about six connections to load the page.
pub const MAX_WAITING_A_DEVICE: usize = 48;
/// macOS gives a process 256 descriptors.
const MAX_WAITING: usize = 128;

#[derive(Clone, Default)]
pub(super) struct Door(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    /// The oldest first.
    waiting: Vec<Weak<Caller>>,
    /// It lasts for as long as the device has a connection, or a hello that is not yet handled.
    turns: HashMap<Device, Weak<Semaphore>>,
    subnets: Subnets,
}

/// One connection. Dropping it gives up its place.
pub(super) struct Caller {
    pub source: Source,
    door: Door,
    turn: Arc<Semaphore>,
    evicted: Notify,
}

/// While it is held, its connection is a guest's, and does not count at the door.
pub(super) struct Admitted(Door, Weak<Caller>);

impl Door {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().expect("nothing panics while it is held")
    }

    /// Always finds a place, if need be at the cost of the device that has the most.
    pub fn enter(&self, peer: IpAddr, browser: bool) -> Arc<Caller> {
        let mut queue = self.queue();
        let source = queue.subnets.source(peer, browser);
        queue.turns.retain(|_, turn| turn.strong_count() > 0);
        let turn = queue.turns.get(&source.device).and_then(Weak::upgrade);
        let turn = turn.unwrap_or_else(|| Arc::new(Semaphore::new(1)));
        queue.turns.insert(source.device, Arc::downgrade(&turn));
        let caller = Arc::new(Caller {
            source,
            door: self.clone(),
            turn,
            evicted: Notify::new(),
        });
        queue.add(Arc::downgrade(&caller));
        caller
    }

    /// Whether someone may soon have to make way.
    pub fn is_crowded(&self) -> bool {
        let queue = self.queue();
        let waiting = queue.waiting.iter().filter(|c| c.strong_count() > 0);
        waiting.count() >= MAX_WAITING_A_DEVICE / 2
    }
}

impl Queue {
    fn add(&mut self, caller: Weak<Caller>) {
        let waiting = self.waiting.iter().chain([&caller]);
        let mut waiting: Vec<_> = waiting.filter_map(Weak::upgrade).collect();
        let held = waiting.iter().counts_by(|caller| caller.source.device);
        let most = held.values().copied().max().unwrap_or(0);
        if (most > MAX_WAITING_A_DEVICE || waiting.len() > MAX_WAITING)
            && let Some(oldest) = waiting.iter().position(|c| held[&c.source.device] == most)
        {
            waiting.remove(oldest).evicted.notify_one();
        }
        self.waiting = waiting.iter().map(Arc::downgrade).collect();
    }
}

impl Caller {
    /// Resolves once the connection must make way for another.
    pub async fn evicted(&self) {
        self.evicted.notified().await;
    }

    /// Waits until the host has handled this device's last hello, so that however fast one device
    /// knocks, the others wait for one of its hellos at most.
    pub async fn turn(&self) -> Permit {
        let turn = self.turn.clone().acquire_owned().await;
        turn.expect("it is never closed").into()
    }

    /// A browser whose request this connection carries.
    pub fn bring(&self, guest: IpAddr) -> Arc<Self> {
        self.door.enter(guest, true)
    }

    pub fn admit(self: &Arc<Self>) -> Admitted {
        let own = Arc::downgrade(self);
        self.door.queue().waiting.retain(|c| !c.ptr_eq(&own));
        Admitted(self.door.clone(), own)
    }
}

impl Drop for Admitted {
    fn drop(&mut self) {
        self.0.queue().add(self.1.clone());
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn enter(door: &Door, device: u8) -> Arc<Caller> {
        door.enter([10, 0, 0, device].into(), true)
    }

    fn is_evicted(caller: &Arc<Caller>) -> bool {
        caller.evicted().now_or_never().is_some()
    }

    #[test]
    fn rude_devices_crowd_out_only_their_own_connections() {
        let door = Door::default();
        let polite = [(); 6].map(|()| enter(&door, 0));
        for rude in [1, 9] {
            let crowd: Vec<_> = (0..250).map(|n| enter(&door, 1 + n % rude)).collect();
            let left = crowd.iter().filter(|caller| !is_evicted(caller)).count();
            let share = usize::from(rude) * MAX_WAITING_A_DEVICE;
            assert_eq!(left, share.min(MAX_WAITING - polite.len()));
            assert!(!polite.iter().any(is_evicted));
        }
    }

    #[test]
    fn a_guests_connection_is_safe_for_as_long_as_it_is_one() {
        let (door, crowd) = (Door::default(), 0..MAX_WAITING_A_DEVICE);
        let guest = enter(&door, 0);
        let admitted = guest.admit();
        let _first: Vec<_> = crowd.clone().map(|_| enter(&door, 0)).collect();
        assert!(!is_evicted(&guest));
        drop(admitted);
        let _second: Vec<_> = crowd.map(|_| enter(&door, 0)).collect();
        assert!(is_evicted(&guest));
    }

    #[test]
    fn a_device_has_one_hello_before_the_host_at_a_time() {
        let door = Door::default();
        let has_turn = |device| enter(&door, device).turn().now_or_never();
        let unhandled = has_turn(1).unwrap();
        assert!(has_turn(1).is_none() && has_turn(2).is_some());
        drop(unhandled);
        assert!(has_turn(1).is_some());
    }
}
