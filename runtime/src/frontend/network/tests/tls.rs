//! `wss://`, through nginx as `docs/online.md` sets it up.

use super::*;
use std::path::Path;
use std::process::{Child, Command};

const NGINX: &str = "/usr/sbin/nginx";

/// The proxy's port, for the copy of this program that trusts its certificate.
const PORT: &str = "BRICK_TEST_TLS_PORT";

struct Proxy(Child);

impl Drop for Proxy {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The manual's configuration, with only its addresses and paths changed.
fn start_proxy(folder: &Path, relay: SocketAddr) -> (Proxy, u16) {
    let certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
        -keyout privkey.pem -out fullchain.pem";
    let made = Command::new("openssl").args(certify.split(' ')).current_dir(folder).output();
    assert!(made.unwrap().status.success());

    let (_, address) = listener();
    let manual = include_str!("../../../../../docs/online.md");
    let site = manual.split_once("```nginx").unwrap().1.split_once("```").unwrap().0;
    assert_eq!(site.matches("listen ").count(), site.matches("listen 443").count());
    let site = site
        .replace("listen 443", &format!("listen {address}"))
        .replace("127.0.0.1:8420", &relay.to_string())
        .replace("/etc/letsencrypt/live/example.org/", "");
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let temporary = temporary.map(|kind| format!("{kind}_temp_path .;")).concat();
    let settings = format!(
        "daemon off; master_process off; pid pid; events {{}} \
         http {{ access_log off; {temporary} {site} }}"
    );
    std::fs::write(folder.join("nginx.conf"), settings).unwrap();
    let mut nginx = Command::new(NGINX);
    nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder);
    let mut proxy = Proxy(nginx.spawn().unwrap());
    while TcpStream::connect(address).is_err() {
        assert_eq!(proxy.0.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
    (proxy, address.port())
}

fn secure_url(port: &str, player: &str) -> String {
    let plain = url(format!("127.0.0.1:{port}").parse().unwrap(), "a", player);
    plain.replace("ws:", "wss:").replace("/room/", "/brick/room/")
}

fn play_through(port: &str) {
    let (mut host, mut guest) = (Console::new(), Console::new());
    host.open(secure_url(port, "host"));
    guest.open(secure_url(port, "guest"));
    assert_eq!(host.next(), SocketEvent::Text("paired".into()));
    host.ask(SocketRequest::Send(vec![7; MAX_MESSAGE]));
    host.ask(SocketRequest::Leave);
    host.network.finish();
    assert_eq!(guest.next(), SocketEvent::Text("paired".into()));
    assert_eq!(guest.next(), SocketEvent::Binary(vec![7; MAX_MESSAGE]));
    assert_eq!(guest.next(), SocketEvent::Text("left".into()));
    assert!(matches!(guest.next(), SocketEvent::Closed { code: Some(4000), .. }));
}

#[test]
fn it_plays_through_a_tls_proxy_whose_certificate_it_trusts() {
    if let Ok(port) = std::env::var(PORT) {
        return play_through(&port);
    }
    if !Path::new(NGINX).exists() {
        assert!(std::env::var_os("BRICK_NO_SKIP").is_none(), "this test needs nginx");
        return io::stderr().write_all(b"SKIPPED the test of wss: it needs nginx\n").unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let (_proxy, port) = start_proxy(folder.path(), relay(Limits::default()));
    let untrusted = Console::new().fails(secure_url(&port.to_string(), "host"));
    assert!(untrusted.starts_with("the secure connection failed"), "{untrusted}");

    // The roots are named in the environment, which only a new process can safely have changed.
    let mut trusting = Command::new(std::env::current_exe().unwrap());
    trusting.args(["--exact", std::thread::current().name().unwrap()]);
    trusting.env(PORT, port.to_string()).env("SSL_CERT_FILE", folder.path().join("fullchain.pem"));
    let printed = String::from_utf8(trusting.output().unwrap().stdout).unwrap();
    assert!(printed.contains("ok. 1 passed"), "{printed}");
}
