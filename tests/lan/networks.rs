//! Addresses and the list of tables, while the network changes.

use std::env;
use std::process::Command;
use std::thread::{self, sleep};
use std::time::Duration;

use devils_labyrinth::net::{Announcer, Browser, Page, Poster};
use table::host::LanOptions;
use table::protocol::{Farewell, Fingerprint, Name};

use crate::quic::Computer;

/// Runs the calling test again in a network namespace of its own, where this is true.
fn is_in_namespace() -> bool {
    const MARK: &str = "LAN_TEST_INSIDE";
    if env::var_os(MARK).is_some() {
        shell("ip link set lo up; ip link add wifi type veth peer name cable");
        shell("ip address add 10.0.0.20/24 dev wifi; ip link set wifi up; ip link set cable up");
        // A link takes up to a second to count as running.
        sleep(Duration::from_millis(1500));
        return true;
    }
    let inside = Command::new("unshare")
        .args(["--map-root-user", "--net"])
        .arg(env::current_exe().unwrap())
        .args(["--ignored", "--exact", thread::current().name().unwrap()])
        .env(MARK, "1")
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&inside.stdout);
    assert!(report.contains("1 passed"), "{report}");
    false
}

fn shell(script: &str) {
    let status = Command::new("sh").args(["-ec", script]).status();
    assert!(status.unwrap().success(), "{script}");
}

fn page_url(bound: std::net::SocketAddr, code: table::protocol::TableCode) -> String {
    Page {
        bound,
        public: None,
        code,
    }
    .url()
}

#[test]
#[ignore = "needs a network namespace and ip"]
fn the_default_routes_address_comes_first_and_follows_the_network() {
    if !is_in_namespace() {
        return;
    }
    shell("ip link add off type veth peer name also; ip address add 192.168.0.1/24 dev off");
    shell("ip address add 192.168.1.1/24 dev cable; ip route add default via 10.0.0.1 metric 9");
    let computer = Computer::new();
    let mut save = computer.plan("pg", LanOptions::default());
    let everywhere = "0.0.0.0:26660".parse().unwrap();
    save.station.as_mut().unwrap().bind = everywhere;
    let (mut host, invite) = computer.open(save);
    let ips = invite.addresses().iter().map(|a| a.ip().to_string());
    assert_eq!(
        Vec::from_iter(ips),
        ["10.0.0.20", "192.168.1.1", "192.168.0.1"]
    );
    assert_eq!(
        page_url(everywhere, "BCFGH".parse().unwrap()),
        "http://10.0.0.20:26660/#BCFGH"
    );

    shell("ip address add 172.20.0.5/24 dev wifi; ip route add default via 172.20.0.1 metric 5");
    host.follow_network();
    assert_eq!(host.invite().unwrap().typed_address(), "172.20.0.5");
    assert_eq!(
        page_url(everywhere, "BCFGH".parse().unwrap()),
        "http://172.20.0.5:26660/#BCFGH"
    );
}

#[test]
#[ignore = "needs a network namespace and ip"]
fn neither_a_hotspot_nor_a_vpn_is_taken_for_the_room() {
    if !is_in_namespace() {
        return;
    }
    let url = || page_url("0.0.0.0:80".parse().unwrap(), "BCFGH".parse().unwrap());
    shell(
        "ip link add wg0 type veth peer name hotspot; ip link set wg0 up; ip link set hotspot up",
    );
    shell(
        "ip address add 192.168.137.1/24 dev hotspot; ip route add default via 10.0.0.1 metric 9",
    );
    sleep(Duration::from_millis(1500));
    assert_eq!(url(), "http://10.0.0.20:80/#BCFGH");
    shell("ip address flush dev hotspot; ip address add 192.168.9.2/24 dev wg0");
    shell("ip route add default dev wg0 metric 1");
    assert_eq!(url(), "http://10.0.0.20:80/#BCFGH");
}

#[test]
#[ignore = "needs a network namespace and ip"]
fn a_peer_is_local_only_on_one_of_this_computers_subnets() {
    if !is_in_namespace() {
        return;
    }
    // Both ranges are for documentation. The second is reached here, but belongs to no interface.
    shell("ip address add 198.51.100.7/24 dev wifi; ip route add local 203.0.113.0/24 dev lo");
    for (address, is_local) in [("198.51.100.7:0", true), ("203.0.113.7:0", false)] {
        let computer = Computer::new();
        let mut save = computer.plan("pg", LanOptions::default());
        save.station.as_mut().unwrap().bind = address.parse().unwrap();
        let (_host, invite) = computer.open(save);
        let admission = computer.join(&invite).admission(Duration::from_secs(30));
        let refusal = (!is_local).then(|| Farewell::NotLocal.to_string());
        assert_eq!(admission.unwrap().err(), refusal);
    }
}

#[test]
#[ignore = "needs a network namespace, ip and nft"]
fn a_table_is_listed_again_soon_after_multicast_returns() {
    if !is_in_namespace() {
        return;
    }
    let bound = "10.0.0.20:26660".parse().unwrap();
    let mut announcer = Announcer::start(bound, Fingerprint::of(b"host")).unwrap();
    announcer.post(Poster {
        host: Name::new("Zoë"),
        seats: 2,
        vacant: 1,
        under_way: false,
        password: false,
    });
    let mut browser = Browser::start().unwrap();
    let mut lists_within = |tables, seconds| {
        (0..10 * seconds).any(|_| {
            sleep(Duration::from_millis(100));
            browser.listings().len() == tables
        })
    };
    assert!(lists_within(1, 10));
    shell(
        "nft 'table inet t { chain in { type filter hook input priority 0; udp dport 5353 drop; }; }'",
    );
    // By then, a search that only backed off would be silent for another 14 seconds.
    assert!(!lists_within(2, 17) && lists_within(0, 1));
    shell("nft flush ruleset");
    assert!(lists_within(1, 10));
}
