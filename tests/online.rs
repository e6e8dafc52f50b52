//! `host` and `join` in terminals, on loopback. `page/online.test.js` has a window and a browser.

use crate::rig::Rig;
use crate::rig::proxy::Proxy;
use crate::rig::terminal::Terminal;
use crate::serve;
use crate::two_players::{export_tug, rig_with_tug};
use std::time::Duration;

fn open(rig: &Rig, arguments: &str) -> Terminal {
    Terminal::run(&rig.command(&format!("{arguments} --terminal")))
}

/// The host's terminal, and the link on it.
fn host(rig: &Rig, arguments: &str) -> (Terminal, String) {
    let terminal = open(rig, &format!("host {arguments}"));
    let link_in = |text: &str| {
        let line = text.lines().find(|line| line.starts_with("http://"))?;
        (line.split_once("#join=")?.1.trim().len() == 20).then(|| line.trim().to_owned())
    };
    let link = link_in(&terminal.until("a link", |text| link_in(text).is_some())).unwrap();
    (terminal, link)
}

fn join(rig: &Rig, link: &str) -> Terminal {
    open(rig, &format!("join {link} --record guest.tape"))
}

/// Waits until the countdown has come and gone.
fn begin(terminals: [&Terminal; 2]) {
    for terminal in terminals {
        terminal.shows("1 has pulled 0");
    }
    for terminal in terminals {
        terminal.until("the countdown is over", |text| !text.contains("()"));
    }
}

#[test]
fn two_terminals_play_through_a_cut_have_a_rematch_and_end_with_the_same_tape() {
    let (hosts, guests) = (rig_with_tug(), rig_with_tug());
    for rig in [&hosts, &guests] {
        rig.write("home/roms.toml", "[[rom]]\nname = 'tug'\npath = '../libtug.so'");
    }
    let (mut first, link) = host(&hosts, "tug --listen 127.0.0.1:0 --record host.tape");
    let (server, code) = link.split_once("/#").unwrap();
    let proxy = Proxy::start(server["http://".len()..].parse().unwrap(), Duration::from_millis(75));
    let mut second = join(&guests, &format!("{}#{code}", proxy.url()));
    begin([&first, &second]);
    second.send(" ");
    first.shows("2 has pulled 1");

    join(&Rig::new(), &link).shows("This game is full");
    proxy.cut(Duration::from_secs(3600));
    second.shows("Reconnecting");
    second.send("  ");
    proxy.cut(Duration::ZERO);
    for (terminal, words) in [(&first, "YOU LOSE"), (&second, "YOU WIN")] {
        terminal.shows("Rematch");
        terminal.shows(words);
        terminal.send("\r");
    }
    begin([&first, &second]);
    first.send(" ");
    second.shows("1 has pulled 1");
    second.quit();
    first.shows("Your friend has left");
    first.quit();
    assert_eq!(hosts.read("host.tape"), guests.read("guest.tape"));
    hosts.run("replay host.tape --verify", "").passed();
    assert_eq!(hosts.read("host.tape").matches("players 2").count(), 2);
}

#[test]
fn a_guest_is_sent_a_wasm_file_but_never_a_library() {
    let (hosts, guests) = (rig_with_tug(), Rig::new());
    let (_server, address) = serve::start(&hosts);
    let (mut first, link) = host(&hosts, &format!("./libtug.so --via http://{address}"));
    let mut second = join(&guests, &link);
    second.shows("You don't have tug");
    first.shows("Your friend lacks tug");
    first.quit();
    second.shows("Your friend has left");
    second.quit();
    assert!(!guests.path("home/received").exists());
    join(&guests, &link).shows("There is no game at this link");

    if !export_tug(&hosts) {
        return;
    }
    let (first, link) = host(&hosts, &format!("tug.wasm --via http://{address}"));
    let mut second = join(&guests, &link);
    begin([&first, &second]);
    second.send("   ");
    first.shows("YOU LOSE");
    second.shows("YOU WIN");
    second.quit();
    assert_eq!(guests.list("home/received").len(), 1);
    guests.run("replay guest.tape --verify", "").passed();
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_host_that_is_killed_or_a_port_that_is_taken_gets_a_message() {
    let rig = Rig::new();
    let (mut first, link) = host(&rig, "pong --listen 127.0.0.1:0");
    let address = &link["http://".len()..link.find("/#").unwrap()];
    open(&rig, &format!("host --listen {address}")).shows("Can't listen");
    let second = join(&rig, &link);
    second.shows("FRIEND");
    first.program.0.kill().unwrap();
    second.shows("Reconnecting");
    second.shows("lost.");
}

#[test]
fn a_bad_link_or_server_is_a_wrong_call() {
    let rig = Rig::new();
    rig.run("join http://127.0.0.1:1/", "").ended_with(2).said(&["is not a link to a game"]);
    rig.run("host --players 1", "").ended_with(2).said(&["has two players"]);
    rig.run("host --via 127.0.0.1:1", "").ended_with(2).said(&["begin it with http://"]);
    rig.run("host --via http://127.0.0.1:1 --listen 127.0.0.1:0", "").ended_with(2);
}
