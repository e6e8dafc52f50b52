//! `brickconsole host` and `brickconsole join`

use super::catalog::Catalog;
use super::game_options::{GameOptions, record};
use super::live::{LiveSetup, ScreenOptions};
use super::options::{Outcome, Places, WrongCall};
use super::serve;
use crate::store::last_played;
use anyhow::{Result, bail};
use brick_core::net::link::{self, Link};
use std::net::SocketAddr;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct HostArgs {
    /// A cartridge's name, or the path of a library or a .wasm file
    cart: Option<String>,
    /// Listen here, not on every interface at a free port
    #[arg(long, value_name = "ADDR", value_parser = serve::address)]
    listen: Option<SocketAddr>,
    /// Play through a server that `brickconsole serve` runs, and listen nowhere
    #[arg(long, value_name = "URL", conflicts_with = "listen", value_parser = link::server_address)]
    via: Option<String>,
    #[command(flatten)]
    screen: ScreenOptions,
    #[command(flatten)]
    game: GameOptions,
}

#[derive(clap::Args)]
pub struct JoinArgs {
    /// The link that the host shows
    #[arg(value_parser = Link::parse)]
    link: Link,
    #[command(flatten)]
    screen: ScreenOptions,
    /// Write the games that are played as a tape
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn host(args: &HostArgs, places: &Places) -> Result<Outcome> {
    if args.game.players == Some(1) {
        bail!(WrongCall("a game online has two players; leave out --players".into()));
    }
    let mut catalog = Catalog::open(places)?;
    let chosen = args.cart.as_deref().map(|cart| catalog.find(cart)).transpose()?;
    if let Some(rom) = &chosen
        && !catalog.load(rom)?.info().repeatable
    {
        bail!("{} doesn't play the same way twice, so it can't be played online", rom.name);
    }
    let mut live = LiveSetup::open(&mut catalog, &args.screen)?;
    if let Some(address) = args.listen {
        live.services.network.hosting.address = address;
    }
    let mut app = live.player(&catalog, chosen.as_ref(), &args.game)?;
    if let Some(last) = last_played::read(&catalog.home).filter(|_| chosen.is_none()) {
        app.choose_cartridge(&last.cartridge);
    }
    if args.game.leave_the_variant_open() {
        app.choose_variant_for_two();
    }
    args.game.apply(&mut app, &mut live.services, &catalog, chosen.as_ref())?;
    app.host(args.via.clone());
    live.run(app)
}

pub fn join(args: &JoinArgs, places: &Places) -> Result<Outcome> {
    let mut catalog = Catalog::open(places)?;
    let mut live = LiveSetup::open(&mut catalog, &args.screen)?;
    let mut app = live.player(&catalog, None, &GameOptions::default())?;
    if let Some(path) = &args.record {
        record(path, &mut app, &mut live.services, &catalog.inputs(None))?;
    }
    app.join(args.link.clone());
    live.run(app)
}
