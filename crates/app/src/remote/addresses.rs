//! Which of this machine's addresses a friend on another may reach.

use std::net::IpAddr;

use if_addrs::{IfAddr, Interface};

/// How the names of the interfaces of containers and virtual machines begin.
const VIRTUAL: [&str; 8] = ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "cni", "lxc"];

/// What matters of an interface's address.
struct Candidate {
    name: String,
    ip: IpAddr,
    prefix_length: u8,
    is_up: bool,
    is_tunnel: bool,
}

impl From<Interface> for Candidate {
    fn from(one: Interface) -> Self {
        let prefix_length = match &one.addr {
            IfAddr::V4(address) => address.prefixlen,
            IfAddr::V6(address) => address.prefixlen,
        };
        let (ip, is_up, is_tunnel) = (one.ip(), one.is_oper_up(), one.is_p2p());
        Self { name: one.name.to_lowercase(), ip, prefix_length, is_up, is_tunnel }
    }
}

/// The addresses of a port that is `bound` so, the likeliest to be the LAN's first.
pub(super) fn reachable(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|one| one.ip().is_ipv4() == bound.is_ipv4());
    interfaces.sort_by_key(|one| one.index);
    ranked(interfaces.into_iter().map(Candidate::from).collect())
}

fn ranked(mut candidates: Vec<Candidate>) -> Vec<IpAddr> {
    // A /32 is a network of its own, as WSL's resolver is. A link-local IPv6 address needs a zone.
    candidates.retain(|one| match one.ip {
        IpAddr::V4(ip) => !ip.is_loopback() && one.prefix_length < 32,
        IpAddr::V6(ip) => !ip.is_loopback() && !ip.is_unicast_link_local(),
    });
    candidates.sort_by_key(|one| {
        let is_virtual = VIRTUAL.iter().any(|start| one.name.starts_with(start));
        let is_link_local = matches!(one.ip, IpAddr::V4(ip) if ip.is_link_local());
        (is_virtual, is_link_local, !one.is_up, one.is_tunnel)
    });
    candidates.into_iter().map(|one| one.ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rank(interfaces: &[(&str, &str, u8)]) -> String {
        let candidate = |&(name, ip, prefix_length): &(&str, &str, u8)| {
            let (name, ip) = (name.into(), ip.parse().unwrap());
            Candidate { name, ip, prefix_length, is_up: true, is_tunnel: false }
        };
        format!("{:?}", ranked(interfaces.iter().map(candidate).collect()))
    }

    #[test]
    fn the_lan_comes_first_and_an_address_without_a_network_is_left_out() {
        let (lo, lan) = (("lo", "127.0.0.1", 8), ("wlan0", "192.168.1.7", 24));
        let (cable, docker) = (("eth0", "169.254.3.4", 16), ("docker0", "172.17.0.1", 16));
        assert_eq!(rank(&[lo, ("lo", "10.255.255.254", 32), lan]), "[192.168.1.7]");
        assert_eq!(rank(&[lo, docker, cable, lan]), "[192.168.1.7, 169.254.3.4, 172.17.0.1]");
        assert_eq!(rank(&[lo, cable]), "[169.254.3.4]");
        assert_eq!(rank(&[lo, ("eth0", "fe80::1", 64)]), "[]");
    }
}
