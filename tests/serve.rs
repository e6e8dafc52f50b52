//! `serve`, on loopback.

use crate::rig::Rig;
use crate::rig::portable::{games_in, has_wasm_rust};
use crate::rig::proxy::Proxy;
use crate::rig::running::Running;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;
use std::time::{Duration, Instant};
use tokio_tungstenite::tungstenite::{self, Message};

/// The server, and the address in the URL that it prints.
pub fn start(rig: &Rig) -> (Running, String) {
    let mut serve = rig.command("serve --listen 127.0.0.1:0");
    let mut server = Running(serve.stdout(Stdio::piped()).spawn().unwrap());
    let url = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = url.strip_prefix("http://").unwrap().strip_suffix('/').unwrap();
    (server, address.into())
}

fn ask(address: &str, request: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.write_all(format!("{request}\r\n\r\n").as_bytes()).unwrap();
    let mut answer = Vec::new();
    // Closing on a request that it has not read to the end resets the connection.
    let _ = stream.read_to_end(&mut answer);
    String::from_utf8(answer).unwrap()
}

#[test]
fn it_serves_the_page_of_all_games_and_nothing_else() {
    if !has_wasm_rust() {
        return;
    }
    let rig = Rig::new();
    rig.write("notes.txt", "private");
    let (_server, address) = start(&rig);
    let _silent = TcpStream::connect(&address).unwrap();
    let too_long = format!("GET / HTTP/1.1\r\nCookie: {}", "x".repeat(20_000));
    for (request, status) in [
        ("GET /notes.txt HTTP/1.1", "404"),
        ("GET /../notes.txt HTTP/1.1", "404"),
        ("POST / HTTP/1.1", "405"),
        ("hello there", "400"),
        (&too_long, "431"),
    ] {
        let answer = ask(&address, request);
        assert!(answer.starts_with(&format!("HTTP/1.1 {status}")), "{answer}");
    }
    let answer = ask(&address, "GET /?from=a-link HTTP/1.1");
    let (head, page) = answer.split_once("\r\n\r\n").unwrap();
    assert!(head.contains("content-type: text/html; charset=utf-8"), "{head}");
    rig.run("export --html all.html", "").passed();
    let exported = rig.read("all.html");
    assert!(games_in(page) == games_in(&exported));
    assert!(page.contains("connect-src 'self'\"") && exported.contains("connect-src 'none'\""));
    let listed = rig.run("list --json", "").passed().json();
    assert_eq!(games_in(page).len(), listed.as_array().unwrap().len());
    assert!(ask(&address, "HEAD / HTTP/1.1").ends_with("\r\n\r\n"));

    let taken = rig.run(&format!("serve --listen {address}"), "").ended_with(1);
    taken.said(&["can't listen on", "--listen"]);
}

#[test]
fn it_relays_with_or_without_the_page_and_keeps_a_seat_across_a_cut() {
    let rig = Rig::new();
    let (_server, address) = start(&rig);
    let delay = Duration::from_millis(50);
    let proxy = Proxy::start(address.parse().unwrap(), delay);
    let enter = |base: &str, seat: &str| {
        let base = base.replace("http:", "ws:");
        let url = format!("{base}room/0123456789abcdef?seat=0123456789abcdef{seat}");
        tungstenite::connect(url).ok().map(|(socket, _)| socket)
    };
    let mut host = enter(&format!("http://{address}/"), "host&host").unwrap();
    let mut host_gets = |wanted: Message| {
        let mut messages = std::iter::repeat_with(|| host.read().unwrap());
        assert_eq!(messages.find(|message| !message.is_ping()), Some(wanted));
    };
    let mut guest = enter(&proxy.url(), "guest").unwrap();
    host_gets("paired".into());
    let sent = Instant::now();
    guest.send(Message::binary("late")).unwrap();
    host_gets(Message::binary("late"));
    assert!(sent.elapsed() >= delay);

    proxy.cut(Duration::from_secs(3600));
    host_gets("alone".into());
    assert!(enter(&proxy.url(), "guest").is_none());
    proxy.cut(Duration::ZERO);
    let _guest = enter(&proxy.url(), "guest").unwrap();
    host_gets("paired".into());
    assert_eq!(proxy.accepted(), 2);
}

#[test]
fn it_is_on_loopback_unless_told_otherwise() {
    let rig = Rig::new();
    assert!(rig.run("serve --help", "").passed().out.contains("[default: 127.0.0.1:8420]"));
    rig.run("serve --listen 8420", "").ended_with(2).said(&["an address and a port"]);
}
