//! `connect4 serve` as a command, and as a web server.

use std::{
    fs,
    process::{Command, Stdio},
    time::{Duration, UNIX_EPOCH},
};

use connect4::internals::network::server::local_network_address;
use if_addrs::{IfAddr, IfOperStatus, Ifv4Addr, Interface};
use serde_json::json;

use crate::support::{
    directory,
    postgres::lasting_port,
    raw::{Bot, play},
    server::{Server, connect4},
};

#[test]
fn it_needs_no_setting_up() {
    let (data, mut command) = (directory().join("new"), connect4("serve --listen 127.0.0.1:0"));
    command.env("CONNECT4_DATA_DIR", &data);
    let mut server = Server::from_command(command);
    assert!(server.address.ip().is_loopback() && server.address.port() != 0);
    let health = server.get("/health", "");
    assert!(health.starts_with("HTTP/1.1 200") && health.contains(r#""status":"ok""#), "{health}");
    assert!(server.get("/", "").contains("connect4 play --join"));
    assert!(data.join("server.sqlite").is_file());
    assert!(server.terminate());
    assert_eq!(server.log(), "");
}

#[test]
fn the_site_is_served_with_its_compressed_copies_and_nothing_beside_it() {
    let folder = directory();
    fs::create_dir_all(folder.join("site/release-1")).unwrap();
    for (name, text) in [
        ("private", "private"),
        ("site/index.html", "the page"),
        ("site/release-1/game.wasm", "plain"),
        ("site/release-1/game.wasm.gz", "gzipped"),
        ("site/release-1/game.wasm.br", "brotli"),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    let mut command = connect4("serve --listen 0 --site");
    command.arg(folder.join("site"));
    let server = Server::from_command(command);
    let page = server.get("/", "");
    assert!(page.ends_with("the page") && page.contains("cache-control: no-cache"), "{page}");
    for (accepted, body) in [("gzip, br", "brotli"), ("gzip", "gzipped"), ("identity", "plain")] {
        let game = server.get("/release-1/game.wasm", &format!("Accept-Encoding: {accepted}\r\n"));
        assert!(game.ends_with(body) && game.contains("application/wasm"), "{game}");
        assert!(game.contains("immutable") && game.contains("vary: accept-encoding"), "{game}");
        assert_eq!(game.contains("content-encoding"), body != "plain");
    }
    for path in ["/../private", "/%2e%2e/private", "/release-2/game.wasm"] {
        let missing = server.get(path, "");
        assert!(missing.starts_with("HTTP/1.1 404") && !missing.contains("immutable"), "{missing}");
    }
}

#[test]
fn the_site_that_came_with_the_program_is_served_and_no_other_folder_beside_it() {
    for (site, is_served) in
        [("bin/connect4-site", true), ("share/connect4/site", true), ("bin/site", false)]
    {
        let root = directory();
        ["bin", site].iter().for_each(|folder| fs::create_dir_all(root.join(folder)).unwrap());
        fs::write(root.join(site).join("index.html"), "the page").unwrap();
        fs::hard_link(env!("CARGO_BIN_EXE_connect4"), root.join("bin/connect4")).unwrap();
        let mut command = Command::new(root.join("bin/connect4"));
        command.args(["serve", "--listen", "0"]).env("CONNECT4_DATA_DIR", &root);
        command.stdout(Stdio::piped());
        let page = Server::from_command(command).get("/", "");
        assert_eq!(page.ends_with("the page"), is_served, "{site}: {page}");
    }
}

#[test]
fn a_site_that_is_rolled_back_is_sent_again() {
    let site = directory();
    let publish = |text: &str, days: u64| {
        fs::write(site.join("index.html"), text).unwrap();
        let page = fs::File::options().write(true).open(site.join("index.html")).unwrap();
        page.set_modified(UNIX_EPOCH + Duration::from_hours(24 * days)).unwrap();
    };
    publish("new", 2);
    let mut command = connect4("serve --listen 0 --site");
    command.arg(&site);
    let server = Server::from_command(command);
    assert!(!server.get("/", "").contains("last-modified"));
    publish("old", 1);
    let page = server.get("/", "If-Modified-Since: Sat, 03 Jan 1970 00:00:00 GMT\r\n");
    assert!(page.starts_with("HTTP/1.1 200") && page.ends_with("old"), "{page}");
}

/// Whether a page with these headers is let into a room. One that is not must be told why.
fn is_let_in(server: &Server, headers: &[(&'static str, &str)]) -> bool {
    let host = Bot::invite(server.address);
    let mut page = Bot::connect_with(server.address, headers).unwrap();
    page.secret.clone_from(&host.secret);
    let first = page.try_hello(&host.code());
    if first["type"] != "room" {
        assert_eq!((&first["reason"], &first["retry"]), (&json!("wrong-origin"), &json!(false)));
        assert!(first["text"].as_str().unwrap().contains("--origin"));
        assert!(page.socket.read().unwrap().is_close());
    }
    first["type"] == "room"
}

#[test]
fn a_page_from_another_site_is_told_so_and_reaches_no_room() {
    let server = Server::start("--origin https://games.example/connect4/");
    let from = |origin: &str| is_let_in(&server, &[("origin", origin)]);
    assert!(from(&format!("http://{}", server.address)) && from("https://games.example"));
    for origin in ["http://games.example", "https://games.example.test", "http://127.0.0.1", "null"]
    {
        assert!(!from(origin), "{origin}");
    }
    let mut page = Bot::connect_with(server.address, &[("origin", "null")]).unwrap();
    let invitations = server.metric("invitations_total");
    assert_eq!(page.try_invite()["reason"], "wrong-origin");
    assert_eq!(server.metric("invitations_total"), invitations);
    let log = server.log();
    assert!(log.contains(r#""http://games.example""#) && log.contains("Host header"), "{log}");
}

#[test]
fn a_page_is_known_as_the_servers_own_however_a_proxy_passes_its_host_on() {
    let (proxied, direct) = (Server::start("--trusted-proxy 127.0.0.1"), Server::start(""));
    for (server, origin, header, expected) in [
        (&proxied, "https://games.example", ("host", "games.example"), true),
        (&proxied, "https://games.example", ("host", "Games.Example:443"), true),
        (&proxied, "https://games.example", ("x-forwarded-host", "games.example"), true),
        (&proxied, "https://games.example:8443", ("host", "games.example"), true),
        (&proxied, "https://games.example:8443", ("host", "games.example:443"), false),
        (&proxied, "https://other.example", ("x-forwarded-host", "games.example"), false),
        (&direct, "https://games.example:8443", ("host", "games.example"), false),
    ] {
        assert_eq!(
            is_let_in(server, &[("origin", origin), header]),
            expected,
            "{origin} {header:?}"
        );
    }
}

#[test]
fn a_hosting_window_offers_the_address_that_a_phone_can_reach() {
    let interface = |name: &str, range: &str, broadcasts: bool| {
        let range: ipnet::Ipv4Net = range.parse().unwrap();
        Interface {
            name: name.to_owned(),
            addr: IfAddr::V4(Ifv4Addr {
                ip: range.addr(),
                netmask: range.netmask(),
                prefixlen: range.prefix_len(),
                broadcast: broadcasts.then(|| range.broadcast()),
            }),
            index: None,
            oper_status: IfOperStatus::Up,
            #[cfg(windows)]
            adapter_name: String::new(),
        }
    };
    let mut interfaces = vec![
        interface("lo", "127.0.0.1/8", false),
        interface("wg0", "192.168.9.2/24", false),
        interface("utun3", "10.8.0.2/24", false),
        interface("docker0", "172.17.0.1/16", true),
        interface("virbr0", "192.168.122.1/24", true),
        interface("vEthernet (WSL)", "192.168.80.1/20", true),
        interface("Ethernet 3", "192.168.7.7/32", true),
        Interface {
            oper_status: IfOperStatus::Unknown,
            ..interface("eth1", "192.168.5.5/24", true)
        },
    ];
    assert_eq!(local_network_address(&interfaces), None);
    // Each is better than those before it.
    for (name, ip) in [
        ("en5", "169.254.3.4"),
        ("eth0", "198.51.100.7"),
        ("Wi-Fi", "10.1.2.3"),
        ("wlan0", "192.168.1.20"),
    ] {
        interfaces.push(interface(name, &format!("{ip}/16"), true));
        assert_eq!(local_network_address(&interfaces), ip.parse().ok());
    }
}

#[test]
fn the_metrics_count_what_happened() {
    let server = Server::start("");
    let mut pair = Bot::pair(server.address);
    play(&mut pair, "445");
    let names =
        ["sockets", "open_rooms", "invitations_total", "moves_total", "commit_seconds_count"];
    assert_eq!(names.map(|name| server.metric(name)), [2, 1, 1, 3, 5]);
}

#[test]
fn a_bad_start_names_its_cause_and_never_the_password() {
    let (server, folder) = (Server::start(""), directory());
    fs::write(folder.join("notes.txt"), "This is not a database. ".repeat(100)).unwrap();
    let nobody = format!("--database postgres://ada:hunter2@127.0.0.1:{}/games", lasting_port());
    for (flags, cause) in [
        (format!("--listen {}", server.address).as_str(), "cannot listen on"),
        ("--listen 0 --site nowhere", "no index.html in nowhere"),
        ("--listen 0 --database mysql://ada:hunter2@127.0.0.1/games", "postgres://"),
        ("--listen 0 --database postgres://ada:hunter2@127.0.0.1:x/games", "cannot open"),
        (&format!("--listen 0 {nobody}"), "cannot open the database"),
        ("--listen 0 --database notes.txt", "not a database"),
        ("--listen 127.0.0.1", "an address and a port"),
        ("--ping-every 0s", "such as 15s"),
        ("--trusted-proxy 10.0.0.0/33", "a range such as"),
    ] {
        let output = connect4(&format!("serve {flags}")).current_dir(&folder).output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{flags}");
        assert!(complaint.contains(cause) && !complaint.contains("hunter2"), "{complaint}");
    }
}
