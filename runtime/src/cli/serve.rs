//! `brickconsole serve`

use super::catalog::Catalog;
use super::options::{Outcome, Places};
use super::portable;
use crate::backends::Rom;
use crate::export::carried;
use crate::export::page::{self, Delivery};
use crate::messages;
use crate::server::{self, Limits, Page};
use anyhow::{Result, anyhow};
use std::io::Write;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};

#[derive(clap::Args)]
pub struct Args {
    /// Listen here: 0.0.0.0:8420 lets other machines in, and port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8420", value_parser = address)]
    listen: SocketAddr,
}

pub fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    found.ok_or_else(|| "give an address and a port, such as 127.0.0.1:8420".into())
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let menu = Catalog::open(places)?.shelf.menu();
    let listener = TcpListener::bind(args.listen).map_err(|error| {
        anyhow!("can't listen on {}: {error}; choose another with --listen", args.listen)
    })?;
    let address = listener.local_addr()?;
    writeln!(std::io::stdout(), "{}", server::local_url(address))?;
    if !address.ip().is_loopback() {
        let port = address.port();
        messages::warn(format!(
            "anyone who can reach this machine can open the page and play through it, on port {port}"
        ));
    }
    let page = Page::building(move || {
        let warn = |error: &_| {
            messages::warn(format!(
                "consoles can play through this server, but no browser: {error:#}"
            ))
        };
        page(menu, messages::warn).inspect_err(warn).ok()
    });
    match server::serve(listener, page, Limits::default())? {}
}

/// The page with these games, for a server of ours to give out.
pub fn page(menu: Vec<Rom>, warn: fn(String)) -> Result<String> {
    page::assemble(carried::web()?, &portable::shelf(menu, warn)?, Delivery::Served)
}
