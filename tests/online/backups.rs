//! `connect4 serve backup` and `restore`, and the manual's steps for PostgreSQL.

use std::{
    fs,
    path::Path,
    process::Command,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    thread,
};

use serde_json::json;

use crate::support::{
    directory, eventually,
    postgres::{run, tool},
    raw::{Bot, play},
    server::{POSTGRES, Server, complaint, connect4, files_in, sql},
};

/// `connect4 serve …`, with the folder as its data directory.
fn serve(folder: &Path, arguments: &str) -> Command {
    let mut command = connect4(&format!("serve {arguments}"));
    command.env("CONNECT4_DATA_DIR", folder).current_dir(folder);
    command
}

#[track_caller]
fn report(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Copies of the one room that is there, under codes that no player can type.
fn add_rooms(server: &Server, count: u32) {
    sql(
        &server.database,
        &format!(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
             INSERT INTO rooms SELECT 'x' || i, version, room, host, guest, active, private, due FROM n, rooms"
        ),
    );
}

#[test]
fn a_backup_of_a_busy_server_holds_all_that_was_acknowledged_and_can_be_played_on() {
    let folder = directory();
    let server = Server::on_file(&folder.join("server.sqlite"));
    let mut pair = Bot::pair(server.address);
    play(&mut pair, "445");
    add_rooms(&server, 19_999);
    let (acknowledged, stop) = (AtomicU64::new(0), AtomicBool::new(false));
    let (before, backed_up) = thread::scope(|scope| {
        scope.spawn(|| {
            while !stop.load(SeqCst) {
                assert_eq!(pair[0].ask(json!({"type": "react", "reaction": "wow"})), "done");
                acknowledged.store(pair[0].seen["version"].as_u64().unwrap(), SeqCst);
            }
        });
        eventually(|| acknowledged.load(SeqCst) > 10);
        let result = (acknowledged.load(SeqCst), serve(&folder, "backup copy").output());
        stop.store(true, SeqCst);
        result
    });
    assert_eq!(backed_up.unwrap().stdout, b"Rooms copied to copy: 20000\n");

    let elsewhere = directory();
    fs::rename(folder.join("copy"), elsewhere.join("copy")).unwrap();
    assert_eq!(report(serve(&elsewhere, "restore copy")), "Rooms restored: 20000\n");
    assert_eq!(files_in(&elsewhere), ["copy", "server.sqlite", "server.sqlite.lock"]);
    let restored = Server::on_file(&elsewhere.join("server.sqlite"));
    let mut pair = pair.map(|bot| bot.again(restored.address));
    assert!(pair[0].seen["version"].as_u64().unwrap() >= before);
    play(&mut pair, "5");
    assert_eq!(pair[0].moves(), "4455");
}

#[test]
fn a_restore_waits_for_the_server_to_stop_and_can_be_undone() {
    let folder = directory();
    let mut server = Server::on_file(&folder.join("server.sqlite"));
    let mut pair = Bot::pair(server.address);
    play(&mut pair, "4");
    report(serve(&folder, "backup copy"));
    play(&mut pair, "56");
    assert!(complaint(&mut serve(&folder, "restore copy")).contains("another server is using"));

    // Killed, so the later moves are only in its write-ahead log.
    server.kill();
    let said = report(serve(&folder, "restore copy"));
    let kept = said.trim_end().split_once("The old database is kept as ").unwrap().1;
    server.restart();
    assert_eq!(pair[0].again(server.address).moves(), "4");
    server.kill();
    let mut undo = serve(&folder, "restore");
    undo.arg(kept);
    report(undo);
    server.restart();
    assert_eq!(pair[0].again(server.address).moves(), "456");
}

#[test]
fn a_backup_or_a_restore_that_fails_changes_nothing() {
    let folder = directory();
    let mut server = Server::on_file(&folder.join("server.sqlite"));
    let host = Bot::invite(server.address);
    add_rooms(&server, 100);
    server.kill();
    for name in ["good", "newer"] {
        report(serve(&folder, &format!("backup {name}")));
    }
    let url = |name| format!("sqlite:{}?mode=rwc", folder.join(name).display());
    sql(&url("newer"), "UPDATE _sqlx_migrations SET version = 99 WHERE version = 2");
    sql(&url("other"), "CREATE TABLE recipes (name)");
    let good = fs::read(folder.join("good")).unwrap();
    fs::write(folder.join("cut"), &good[..good.len() / 2]).unwrap();
    fs::write(folder.join("empty"), "").unwrap();
    fs::write(folder.join("text"), "Not a database. ".repeat(100)).unwrap();
    let files = files_in(&folder);
    for (arguments, cause) in [
        ("backup good", "good exists already"),
        ("backup server.sqlite", "exists already"),
        ("backup new --database mistyped", "mistyped"),
        ("backup new --database text", "not a database"),
        ("backup nowhere/new", "nowhere"),
        ("--database postgres://127.0.0.1/games backup new", "pg_dump"),
        ("restore good --database postgres://127.0.0.1/games", "pg_restore"),
        ("restore missing", "missing"),
        ("restore cut", "malformed"),
        ("restore empty", "no such table: rooms"),
        ("restore other", "no such table: rooms"),
        ("restore text", "not a database"),
        ("restore newer", "newer version"),
    ] {
        let said = complaint(&mut serve(&folder, arguments));
        assert!(said.contains(cause), "{arguments}: {said}");
        assert_eq!(files_in(&folder), files, "{arguments}");
    }
    assert_eq!(fs::read(folder.join("good")).unwrap(), good);
    server.restart();
    assert_eq!(host.again(server.address).seen["you"], 1);
}

#[test]
fn a_backup_that_is_killed_leaves_none_that_looks_whole_and_the_next_one_works() {
    let folder = directory();
    let server = Server::on_file(&folder.join("server.sqlite"));
    Bot::invite(server.address);
    add_rooms(&server, 19_999);
    let mut backup = serve(&folder, "backup copy").spawn().unwrap();
    let has_begun = |name| folder.join(name).metadata().is_ok_and(|file| file.len() > 0);
    eventually(|| has_begun("copy.partial") || has_begun("copy"));
    backup.kill().unwrap();
    backup.wait().unwrap();
    if !folder.join("copy").exists() {
        report(serve(&folder, "backup copy"));
    }
    assert_eq!(report(serve(&folder, "restore copy --database new")), "Rooms restored: 20000\n");
    assert!(!files_in(&folder).iter().any(|name| name.contains("partial")));
}

#[cfg(unix)]
#[test]
fn a_restored_file_is_private_and_belongs_to_the_service_even_if_root_restored_it() {
    use std::os::unix::fs::{MetadataExt, chown};
    let (folder, service) = (directory(), directory());
    let _server = Server::on_file(&folder.join("server.sqlite"));
    report(serve(&folder, "backup copy"));
    if service.metadata().unwrap().uid() == 0 {
        chown(&service, Some(61234), Some(61234)).unwrap();
    }
    let mut restore = serve(&folder, "restore copy");
    restore.env("CONNECT4_DATA_DIR", &service);
    report(restore);
    assert_eq!(folder.join("copy").metadata().unwrap().mode() & 0o777, 0o600);
    for name in ["server.sqlite", "server.sqlite.lock"] {
        let file = service.join(name).metadata().unwrap();
        assert_eq!((file.uid(), file.mode() & 0o777), (service.metadata().unwrap().uid(), 0o600));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_manuals_steps_back_up_and_restore_postgresql() {
    let mut server = Server::on(&POSTGRES.new_database(), "");
    let mut pair = Bot::pair(server.address);
    play(&mut pair, "4");
    let (dump, database) = (POSTGRES.folder.join("backup.dump"), server.database.clone());
    run(tool("pg_dump").args(["--format=custom", &database, "--file"]).arg(&dump));
    play(&mut pair, "56");
    server.kill();
    let flags = ["--clean", "--if-exists", "--single-transaction", "--dbname", &database];
    run(tool("pg_restore").args(flags).arg(&dump));
    server.restart();
    let mut pair = pair.map(|bot| bot.again(server.address));
    play(&mut pair, "1");
    assert_eq!(pair[0].moves(), "41");
}
