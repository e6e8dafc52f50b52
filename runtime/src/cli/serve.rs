//! `brickconsole serve`

use super::catalog::Catalog;
use super::options::{Outcome, Places};
use super::portable;
use crate::export::{carried, page};
use crate::messages;
use crate::server::{self, Limits};
use anyhow::{Result, anyhow};
use std::io::Write;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, ToSocketAddrs};

#[derive(clap::Args)]
pub struct Args {
    /// Listen here: 0.0.0.0:8420 lets other machines in, and port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8420", value_parser = address)]
    listen: SocketAddr,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    found.ok_or_else(|| "give an address and a port, such as 127.0.0.1:8420".into())
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let page = page::assemble(carried::web()?, &portable::shelf(&Catalog::open(places)?)?)?;
    let listener = TcpListener::bind(args.listen).map_err(|error| {
        anyhow!("can't listen on {}: {error}; choose another with --listen", args.listen)
    })?;
    let address = listener.local_addr()?;
    writeln!(std::io::stdout(), "{}", url(address))?;
    if !address.ip().is_loopback() {
        let port = address.port();
        messages::warn(format!(
            "anyone who can reach this machine can open the page, on port {port}"
        ));
    }
    match server::serve(listener, page, Limits::default())? {}
}

fn url(mut address: SocketAddr) -> String {
    // A browser can't open the address that stands for all of this machine's.
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    format!("http://{address}/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_url_is_one_that_a_browser_here_can_open() {
        let url = |text| url(address(text).unwrap());
        assert_eq!(url("0.0.0.0:80"), "http://127.0.0.1:80/");
        assert_eq!(url("[::]:81"), "http://[::1]:81/");
        assert_eq!(url("192.0.2.7:82"), "http://192.0.2.7:82/");
    }
}
