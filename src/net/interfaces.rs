//! This computer's addresses: which one its network is likeliest to reach, and who is on that network.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket};
use std::time::{Duration, Instant};

use if_addrs::{IfAddr, Interface};
use table::protocol::{Device, Source};

/// How the names of bridges and virtual machines' adapters begin.
const VIRTUAL: [&str; 9] = [
    "docker",
    "br-",
    "bridge",
    "virbr",
    "veth",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
];
/// Parts of the names of VPNs' adapters, which not every system marks as point-to-point.
const TUNNELS: [&str; 6] = ["tun", "tap", "wg", "vpn", "wireguard", "tailscale"];

/// As they are now, likeliest first.
pub(super) fn own_addresses(with_ipv6: bool) -> Vec<IpAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|i| !i.is_loopback());
    interfaces.retain(|i| i.ip().is_ipv4() || (with_ipv6 && !i.is_link_local()));
    let routed = default_source();
    interfaces.sort_by_key(|interface| {
        let name = interface.name.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|kind| name.starts_with(kind));
        // A VPN may take the default route, but leads to nobody in the room.
        let is_tunnel = interface.is_p2p() || TUNNELS.iter().any(|kind| name.contains(kind));
        (
            !interface.is_oper_up(),
            is_tunnel,
            Some(interface.ip()) != routed,
            is_virtual,
            unlikeliness(interface.ip()),
        )
    });
    interfaces.iter().map(Interface::ip).collect()
}

/// The address from which this computer would reach the internet. Connecting a UDP socket only
/// asks the routing table, and sends nothing.
fn default_source() -> Option<IpAddr> {
    const FOR_DOCUMENTATION: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((FOR_DOCUMENTATION, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Tells where peers come from. Asking the system for its subnets is slow, so they are kept a while.
#[derive(Default)]
pub(super) struct Subnets(Option<(Instant, Vec<(IpAddr, u8)>)>);

impl Subnets {
    const FRESH: Duration = Duration::from_secs(3);

    pub fn source(&mut self, peer: IpAddr, browser: bool) -> Source {
        let peer = peer.to_canonical();
        let local = is_private(peer) || self.own().iter().any(|&net| is_within(peer, net));
        let device = match peer {
            // Whoever has one address of such a network has them all.
            IpAddr::V6(ip) if !local => ip.to_bits() >> 64 << 64,
            _ => as_ipv6(peer).to_bits(),
        };
        Source {
            device: Device(device),
            local,
            browser,
        }
    }

    fn own(&mut self) -> &[(IpAddr, u8)] {
        self.0.take_if(|(read, _)| read.elapsed() > Self::FRESH);
        let subnet = |interface: Interface| match interface.addr {
            IfAddr::V4(own) => (own.ip.into(), own.prefixlen),
            IfAddr::V6(own) => (own.ip.into(), own.prefixlen),
        };
        let (_, subnets) = self.0.get_or_insert_with(|| {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            (Instant::now(), interfaces.into_iter().map(subnet).collect())
        });
        subnets
    }
}

fn as_ipv6(ip: IpAddr) -> Ipv6Addr {
    match ip {
        IpAddr::V4(ip) => ip.to_ipv6_mapped(),
        IpAddr::V6(ip) => ip,
    }
}

fn is_private(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
    }
}

fn is_within(ip: IpAddr, (own, prefix): (IpAddr, u8)) -> bool {
    let shared = (as_ipv6(ip).to_bits() ^ as_ipv6(own).to_bits()).leading_zeros();
    let mapping = if own.is_ipv4() { 96 } else { 0 };
    // An interface that names no subnet must not make the whole internet local.
    prefix > 0 && shared >= mapping + u32::from(prefix)
}

/// Sorts the addresses that home networks use before those of VPNs and containers.
pub(super) fn unlikeliness(ip: IpAddr) -> u8 {
    match ip {
        _ if ip.is_loopback() => 5,
        IpAddr::V4(ip) => match ip.octets() {
            // VirtualBox takes this one on every system.
            [192, 168, 56, _] => 2,
            [192, 168, ..] => 0,
            [10, ..] => 1,
            [169, 254, ..] => 4,
            _ => 2,
        },
        IpAddr::V6(_) => 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(peer: &str) -> Source {
        let own = [
            ("198.51.100.7", 24),
            ("2001:db8:1::7", 64),
            ("192.0.2.1", 0),
        ];
        let own = own.map(|(ip, prefix)| (ip.parse().unwrap(), prefix));
        // Read in the future, they never go stale.
        let read = Instant::now() + Duration::from_secs(3600);
        Subnets(Some((read, own.into()))).source(peer.parse().unwrap(), false)
    }

    #[test]
    fn private_addresses_and_this_computers_subnets_are_local() {
        let local = "127.0.0.1 ::1 10.1.2.3 ::ffff:192.168.0.9 169.254.0.1 fe80::1 fd00::1 \
            198.51.100.200 ::ffff:198.51.100.200 2001:db8:1::ffff";
        for peer in local.split(' ') {
            assert!(source(peer).local, "{peer}");
        }
        for peer in "198.51.101.7 ::ffff:203.0.113.5 100.64.0.1 2001:db8:2::7".split(' ') {
            assert!(!source(peer).local, "{peer}");
        }
    }

    #[test]
    fn a_distant_ipv6_network_is_one_device() {
        let same = |one, other| source(one).device == source(other).device;
        assert!(same("2001:db8:2::1", "2001:db8:2::2") && same("10.0.0.1", "::ffff:10.0.0.1"));
        assert!(!same("2001:db8:2::1", "2001:db8:3::1"));
        assert!(!same("2001:db8:1::1", "2001:db8:1::2"));
        assert!(!same("::ffff:203.0.113.5", "::ffff:203.0.113.6"));
    }
}
