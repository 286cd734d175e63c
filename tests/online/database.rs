//! The server's database: its files, its failures, and the way to PostgreSQL.

use std::{
    fs,
    io::Read,
    net::{Ipv4Addr, TcpListener},
    path::Path,
};

use serde_json::json;

use crate::support::{
    directory,
    postgres::{Postgres, run, tool},
    raw::{Bot, play},
    server::{POSTGRES, Server, complaint, connect4, files_in, sql},
};

#[test]
fn the_released_database_opens_with_its_game_and_both_seats() {
    let file = directory().join("server.sqlite");
    fs::write(&file, include_bytes!("../data/saves-v2/server.sqlite")).unwrap();
    // Or the room would expire a month after it was stored.
    let server = Server::on(file.to_str().unwrap(), "--keep-rooms 36500d");
    let secrets = ["55a6c6206a0c6186d89054d524806e58", "b172036354a111f72fcfa53cf4ca2d71"];
    let mut pair = secrets.map(|secret| {
        let mut bot = Bot { secret: secret.to_owned(), ..Bot::connect(server.address) };
        bot.try_hello("KFVXDJTG");
        bot
    });
    for (bot, you) in pair.iter().zip(1..) {
        let (seen, room) = (&bot.seen, &bot.seen["room"]);
        let found =
            [&seen["you"], &seen["version"], &room["host"]["colour"], &room["guest"]["colour"]];
        assert_eq!((json!(found), bot.moves()), (json!([you, 5, "blue", "red"]), "445"));
    }
    play(&mut pair, "5667");
    assert_eq!(pair[1].seen["outcome"], "player1");
}

#[cfg(unix)]
#[test]
fn a_stop_leaves_one_whole_file_that_can_be_moved() {
    let mut folder = directory();
    let mut hosts: Vec<Bot> = Vec::new();
    for _ in 0..20 {
        let mut server = Server::on_file(&folder.join("server.sqlite"));
        hosts.iter().for_each(|host| assert_eq!(host.again(server.address).moves(), "44"));
        let mut pair = Bot::pair(server.address);
        play(&mut pair, "44");
        hosts.extend(pair.into_iter().take(1));
        assert!(server.terminate(), "{}", server.log());
        assert_eq!(files_in(&folder), ["server.sqlite", "server.sqlite.lock"]);
        let next = directory();
        fs::rename(folder.join("server.sqlite"), next.join("server.sqlite")).unwrap();
        folder = next;
    }
}

#[test]
fn a_second_server_on_a_file_is_refused_by_any_name_until_the_first_has_gone() {
    let folder = directory();
    let mut first = Server::on_file(&folder.join("games.sqlite"));
    let mut pair = Bot::pair(first.address);
    #[cfg(unix)]
    std::os::unix::fs::symlink("games.sqlite", folder.join("link")).unwrap();
    for name in
        ["games.sqlite", "sqlite:./games.sqlite"].iter().chain(cfg!(unix).then_some(&"link"))
    {
        let said =
            complaint(connect4("serve --listen 0 --database").arg(name).current_dir(&folder));
        assert!(
            said.contains("another server is using") && said.contains("games.sqlite"),
            "{said}"
        );
    }
    play(&mut pair, "44");
    first.kill();
    let second = Server::on_file(&folder.join("games.sqlite"));
    assert_eq!(pair[0].again(second.address).moves(), "44");
}

#[cfg(unix)]
#[test]
fn the_files_are_the_owners_alone_whether_new_or_old() {
    use std::os::unix::fs::PermissionsExt;
    let folder = directory();
    let mut server = Server::on_file(&folder.join("s"));
    Bot::invite(server.address);
    let files = ["s", "s-shm", "s-wal", "s.lock"].map(|name| folder.join(name));
    let modes = || files.each_ref().map(|it| it.metadata().unwrap().permissions().mode() & 0o777);
    assert_eq!(modes(), [0o600; 4]);
    server.kill();
    for file in &files[..3] {
        fs::set_permissions(file, PermissionsExt::from_mode(0o644)).unwrap();
    }
    server.restart();
    assert_eq!(modes(), [0o600; 4]);
}

/// A trigger runs on the server's own connection, so it sees that connection's settings.
#[test]
fn a_commit_asks_the_drive_to_empty_its_cache() {
    let server = Server::on_file(&directory().join("games.sqlite"));
    sql(
        &server.database,
        "CREATE TABLE seen (settings TEXT);
         CREATE TRIGGER look AFTER INSERT ON rooms BEGIN
             INSERT INTO seen SELECT fullfsync || ' ' || synchronous FROM pragma_fullfsync, pragma_synchronous;
         END",
    );
    Bot::invite(server.address);
    assert_eq!(sql(&server.database, "SELECT settings FROM seen"), ["1 2"]);
}

/// The health check, the players and the log must all say so, and only until it is mended.
fn tells_the_truth_while_it_cannot_store(server: &Server, spoil: impl Fn(), mend: impl Fn()) {
    let [host, _guest] = Bot::pair(server.address);
    for spell in 1..=2 {
        assert_eq!(server.health(), (200, "ok".to_owned()));
        spoil();
        assert_eq!(server.health(), (503, "cannot-store".to_owned()));
        for _ in 0..2 {
            let mut host = host.again(server.address);
            host.send(host.move_in(4));
            let bye =
                std::iter::repeat_with(|| host.next()).find(|it| it["type"] != "room").unwrap();
            assert_eq!((&bye["reason"], &bye["retry"]), (&json!("cannot-store"), &json!(true)));
        }
        assert_eq!(Bot::connect(server.address).try_invite()["reason"], "cannot-store");
        assert_eq!(host.again(server.address).moves(), "-");
        let count = |words| server.log().matches(words).count();
        let lines = || (count("failed (storing games)"), count("is back (storing games)"));
        assert_eq!(lines(), (spell, spell - 1), "{}", server.log());
        mend();
        // With no move to show it, since a balancer has sent the players elsewhere.
        assert_eq!(server.health(), (200, "ok".to_owned()));
        assert_eq!(lines(), (spell, spell));
    }
    let mut host = host.again(server.address);
    assert_eq!((host.ask(host.move_in(4)).as_str(), host.moves()), ("done", "4"));
    assert_eq!(sql(&server.database, "SELECT code FROM rooms"), [host.code()]);
}

/// A limit on the size of its files stands in for the end of the disk.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_to_the_health_check_the_players_and_the_log() {
    use std::process::{Command, Stdio};
    let file = directory().join("games.sqlite");
    let mut command = Command::new("sh");
    let script = r#"trap '' XFSZ; exec "$0" serve --listen 0 --database "$1""#;
    command.args(["-c", script, env!("CARGO_BIN_EXE_connect4")]).arg(&file).stdout(Stdio::piped());
    let mut server = Server::from_command(command);
    server.database = format!("sqlite:{}", file.display());
    let limit = |bytes: String| {
        let flags = [format!("--pid={}", server.process_id()), format!("--fsize={bytes}:")];
        run(Command::new("prlimit").args(flags));
    };
    let fill = || limit(file.with_extension("sqlite-wal").metadata().unwrap().len().to_string());
    tells_the_truth_while_it_cannot_store(&server, fill, || limit("unlimited".to_owned()));
}

#[test]
fn a_read_only_file_shows_its_games_and_says_that_it_cannot_store() {
    let mut writer = Server::on_file(&directory().join("games.sqlite"));
    let [host, _guest] = Bot::pair(writer.address);
    writer.kill();
    let server = Server::on(&format!("{}?mode=ro", writer.database), "");
    assert_eq!(server.health(), (503, "cannot-store".to_owned()));
    let mut host = host.again(server.address);
    assert_eq!(host.ask(host.move_in(4)), "bye: cannot-store");
    assert!(server.log().contains("readonly") && !server.log().contains("is back"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_read_only_postgresql_is_reported_to_the_health_check_the_players_and_the_log() {
    let server = Server::on(&POSTGRES.new_database(), "");
    let (cluster, name) = server.database.rsplit_once('/').unwrap();
    let set_read_only = |value| {
        let admin = format!("{cluster}/postgres");
        sql(&admin, &format!("ALTER DATABASE {name} SET default_transaction_read_only = {value}"));
        let sessions = format!("pg_stat_activity WHERE datname = '{name}'");
        sql(&admin, &format!("SELECT pg_terminate_backend(pid, 5000)::text FROM {sessions}"));
    };
    tells_the_truth_while_it_cannot_store(&server, || set_read_only("on"), || set_read_only("off"));
}

#[test]
fn a_login_that_is_no_url_is_refused_and_becomes_no_file() {
    let folder = directory();
    for login in [
        "host=localhost password=hunter2",
        " host = localhost password = hunter2",
        "Server=localhost;Password=hunter2",
        "ada:hunter2@localhost/games",
        "jdbc:postgresql://localhost/games?password=hunter2",
    ] {
        let said =
            complaint(connect4("serve --listen 0 --database").arg(login).current_dir(&folder));
        assert!(said.contains("postgres://user@host/name") && !said.contains("hunter2"), "{said}");
    }
    for database in ["sqlite::memory:", "./year=2.sqlite"] {
        let mut command = connect4("serve --listen 0 --database");
        command.arg(database).current_dir(&folder);
        Bot::pair(Server::from_command(command).address);
    }
    assert!(files_in(&folder).iter().all(|name| name.starts_with("year=2.sqlite")));
}

#[test]
fn the_first_message_to_postgresql_has_nothing_that_pgbouncer_refuses() {
    let pooler = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let url = format!("postgres://ada@{}/games?sslmode=disable", pooler.local_addr().unwrap());
    let mut server = connect4("serve --listen 0 --database").arg(url).spawn().unwrap();
    let (mut stream, mut length) = (pooler.accept().unwrap().0, [0; 4]);
    stream.read_exact(&mut length).unwrap();
    let mut startup = vec![0; u32::from_be_bytes(length) as usize - 4];
    stream.read_exact(&mut startup).unwrap();
    drop(stream);
    server.wait().unwrap();
    let names =
        str::from_utf8(&startup[4..]).unwrap().trim_end_matches('\0').split('\0').step_by(2);
    assert_eq!(
        Vec::from_iter(names),
        ["user", "database", "DateStyle", "client_encoding", "TimeZone"]
    );
}

/// `hostaddr` leads a remote name to the loopback address, and no name is looked up.
#[test]
#[ignore = "needs PostgreSQL"]
fn a_remote_postgresql_must_show_a_trusted_certificate_for_its_name() {
    let postgres = Postgres::start();
    let local = postgres.new_database();
    let remote =
        |name, more: &str| format!("{}?hostaddr=127.0.0.1{more}", local.replace("127.0.0.1", name));
    let refusal = |url: String| {
        let said = complaint(connect4("serve --listen 0 --database").arg(url));
        assert!(said.contains("cannot connect securely") && said.contains("sslrootcert"), "{said}");
        said
    };
    assert!(refusal(remote("db.test", "")).contains("does not support TLS"));
    Bot::pair(Server::on(&remote("db.test", "&sslmode=disable"), "").address);

    make_certificate(&postgres.folder);
    sql(&local, "ALTER SYSTEM SET ssl = on");
    postgres.crash();
    postgres.resume();
    let trusted = format!("&sslrootcert={}", postgres.folder.join("server.crt").display());
    assert!(refusal(remote("db.test", "")).contains("UnknownIssuer"));
    assert!(refusal(remote("other.test", &trusted)).contains("not valid for name"));
    for url in [remote("db.test", &trusted), remote("db.test", "&sslmode=prefer"), local.clone()] {
        Bot::pair(Server::on(&url, "").address);
    }
}

fn make_certificate(folder: &Path) {
    let request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=db.test \
        -addext subjectAltName=DNS:db.test -addext basicConstraints=CA:FALSE \
        -keyout server.key -out server.crt";
    run(tool("openssl").args(request.split_whitespace()).current_dir(folder));
}
