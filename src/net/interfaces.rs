//! Which of this computer's addresses the others on its network are likeliest to reach.

use std::fs;
use std::net::{IpAddr, Ipv4Addr};

use if_addrs::{IfAddr, Interface};

/// How the names of bridges, tunnels and virtual machines' adapters begin.
const VIRTUAL: [&str; 11] = [
    "docker",
    "br-",
    "virbr",
    "veth",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "wg",
];

/// As they are now, likeliest first.
pub(super) fn own_addresses(with_ipv6: bool) -> Vec<IpAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|i| !i.is_loopback());
    interfaces.retain(|i| i.ip().is_ipv4() || (with_ipv6 && !i.is_link_local()));
    // Only Linux has this file. Elsewhere, the names and the addresses decide.
    let table = fs::read_to_string("/proc/net/route").unwrap_or_default();
    let routes: Vec<_> = table.lines().filter_map(DefaultRoute::read).collect();
    interfaces.sort_by_key(|interface| {
        let name = interface.name.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|kind| name.starts_with(kind));
        let own_routes = routes.iter().filter(|route| route.leaves_by(interface));
        let metric = own_routes.map(|route| route.metric).min();
        let route = (metric.is_none(), metric);
        // A VPN may take the default route, but leads to nobody in the room.
        let is_tunnel = interface.is_p2p();
        (
            !interface.is_oper_up(),
            is_tunnel,
            route,
            is_virtual,
            unlikeliness(interface.ip()),
        )
    });
    interfaces.iter().map(Interface::ip).collect()
}

struct DefaultRoute<'a> {
    interface: &'a str,
    gateway: Ipv4Addr,
    metric: u32,
}

impl<'a> DefaultRoute<'a> {
    /// `None` for a line of the routing table that is any other route.
    fn read(line: &'a str) -> Option<Self> {
        let fields: Vec<_> = line.split_whitespace().collect();
        let [interface, _, gateway, _, _, _, metric, "00000000", ..] = fields[..] else {
            return None;
        };
        Some(Self {
            interface,
            gateway: u32::from_str_radix(gateway, 16).ok()?.to_ne_bytes().into(),
            metric: metric.parse().ok()?,
        })
    }

    fn leaves_by(&self, interface: &Interface) -> bool {
        let IfAddr::V4(own) = &interface.addr else {
            return false;
        };
        let is_near = own.ip & own.netmask == self.gateway & own.netmask;
        interface.name == self.interface && (is_near || self.gateway.is_unspecified())
    }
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
