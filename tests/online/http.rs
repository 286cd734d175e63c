//! `connect4 serve` as a command, and as a web server.

use std::{
    fs,
    process::{Command, Stdio},
};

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
fn a_page_connects_only_from_the_servers_own_origin_or_a_listed_one() {
    let server = Server::start("--origin https://games.example/connect4/");
    let from = |origin: &str| Bot::connect_with(server.address, &[("origin", origin)]).err();
    assert_eq!(from(&format!("http://{}", server.address)), None);
    assert_eq!(from("https://games.example"), None);
    for origin in ["http://games.example", "https://games.example.test", "http://127.0.0.1", "null"]
    {
        assert!(from(origin).unwrap().contains("403"), "{origin}");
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
