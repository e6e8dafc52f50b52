//! The URL of a server. Nobody can open the address that stands for all of this machine's, so one
//! of them takes its place.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// How the interfaces of containers, virtual machines and tunnels begin their names.
const VIRTUAL: &[&str] = &[
    "br-",
    "bridge",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "tun",
    "utun",
    "vbox",
    "vEthernet",
    "veth",
    "virbr",
    "vmnet",
    "wg",
];

/// For a browser on this machine.
pub fn local_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    format!("http://{address}/")
}

/// For a guest on the local network, if this machine is on one.
pub fn guest_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        let all = if_addrs::get_if_addrs().unwrap_or_default();
        let usable =
            all.iter().filter(|one| one.is_oper_up() && one.ip().is_ipv4() == address.is_ipv4());
        if let Some(ip) = likeliest(usable.map(|one| (one.name.as_str(), one.ip()))) {
            address.set_ip(ip);
        }
    }
    local_url(address)
}

/// Of these interfaces' addresses, the one that a guest is most likely to reach.
fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<IpAddr> {
    let unlikeliness = |&(name, ip): &(&str, IpAddr)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
        let (is_link_local, is_private) = match ip {
            IpAddr::V4(ip) => (ip.is_link_local(), ip.is_private()),
            IpAddr::V6(ip) => (ip.is_unicast_link_local(), ip.is_unique_local()),
        };
        (is_link_local, is_virtual, !is_private)
    };
    let (_, ip) = interfaces.filter(|(_, ip)| !ip.is_loopback()).min_by_key(unlikeliness)?;
    Some(ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_url_is_one_that_a_browser_here_can_open() {
        let url = |text: &str| local_url(text.parse().unwrap());
        assert_eq!(url("0.0.0.0:80"), "http://127.0.0.1:80/");
        assert_eq!(url("[::]:81"), "http://[::1]:81/");
        assert_eq!(url("192.0.2.7:82"), "http://192.0.2.7:82/");
    }

    #[test]
    fn a_guest_is_sent_to_the_real_network_before_a_virtual_one() {
        let worst_first = [
            ("lo", "127.0.0.1"),
            ("eth1", "169.254.3.4"),
            ("virbr0", "192.168.122.1"),
            ("eth0", "192.0.2.7"),
            ("wlan0", "10.0.0.5"),
        ];
        let all = worst_first.map(|(name, ip)| (name, ip.parse().unwrap()));
        assert_eq!(likeliest(all[..1].iter().copied()), None);
        for last in 1..all.len() {
            assert_eq!(likeliest(all[..=last].iter().copied()), Some(all[last].1));
        }
    }
}
