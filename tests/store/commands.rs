//! `connect4 export`, `import` and `stats`, as the real program.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Child, Command, Output, Stdio},
};

use serde_json::{Value, json};

use crate::{
    scratch,
    window::{LOSS, VERSION_1, WIN, old_export, old_game},
};

fn start(data: &Path, arguments: &[&str], input: &str) -> Child {
    let mut child = Command::new(env!("CARGO_BIN_EXE_connect4"))
        .args(arguments)
        .env("CONNECT4_DATA_DIR", data.join("data"))
        .current_dir(data)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

fn run(data: &Path, arguments: &[&str], input: &str) -> Output {
    start(data, arguments, input).wait_with_output().unwrap()
}

fn exported(data: &Path) -> Value {
    serde_json::from_slice(&run(data, &["export", "-"], "").stdout).unwrap()
}

#[test]
fn a_dash_is_standard_input_and_output() {
    let data = scratch::directory("dash");
    let imported = run(&data, &["import", "-"], VERSION_1);
    assert!(imported.stdout.starts_with(b"Imported, with 3 new games for the history. Also"));
    assert_eq!(exported(&data)["series"]["game"]["moves"], "44536");
    assert!(!data.join("-").exists());
}

#[test]
fn a_script_leaves_the_board_unless_a_flag_says_so() {
    let data = scratch::directory("scripted");
    let other = VERSION_1.replace("44536", "11331");
    run(&data, &["import", "-"], VERSION_1);
    let asked = run(&data, &["import", "-"], &other);
    assert!(asked.status.success());
    assert!(String::from_utf8(asked.stderr).unwrap().contains("--take-board"));
    let games = |export: &Value| {
        assert_eq!(export["games"].as_array().unwrap().len(), 4);
        json!([export["series"]["game"]["moves"], export["games"][0]["game"]["moves"]])
    };
    assert_eq!(games(&exported(&data)), json!(["44536", "11331"]));

    for _ in 0..2 {
        assert!(run(&data, &["import", "--take-board", "-"], &other).status.success());
        assert_eq!(games(&exported(&data)), json!(["11331", "44536"]));
        assert_eq!(exported(&data)["series"]["undone"], json!([2, 7]));
    }
}

#[test]
fn an_export_that_lacks_games_goes_beside_the_backup() {
    fn damage(data: &Path) {
        let file = fs::read_dir(data.join("data/history")).unwrap().next().unwrap().unwrap();
        fs::write(file.path(), "{").unwrap();
    }
    let mishaps: [fn(&Path); 4] = [
        |data| fs::rename(data.join("data"), data.join("the right folder")).unwrap(),
        damage,
        |data| {
            fs::write(data.join("data/puzzles.json"), "{").unwrap();
            run(data, &["import", "-"], r#"{"connect4_format": 3}"#);
        },
        // By then the game has set the damaged file aside, and has more games.
        |data| {
            damage(data);
            let game = old_game(0, WIN, "easy", ["", ""]);
            run(
                data,
                &["import", "-"],
                &json!({ "connect4_format": 2, "games": [game] }).to_string(),
            );
        },
    ];
    for mishap in mishaps {
        let data = scratch::directory("backup");
        run(&data, &["import", "-"], VERSION_1);
        assert!((0..2).all(|_| run(&data, &["export", "backup.json"], "").status.success()));
        let backup = fs::read_to_string(data.join("backup.json")).unwrap();
        mishap(&data);
        for beside in ["backup.partial.json", "backup.partial-2.json"] {
            let output = run(&data, &["export", "backup.json"], "");
            assert!(!output.status.success());
            assert!(String::from_utf8(output.stderr).unwrap().contains(beside));
            assert_eq!(fs::read_to_string(data.join("backup.json")).unwrap(), backup);
            assert_eq!(fs::read(data.join(beside)).unwrap(), run(&data, &["export"], "").stdout);
        }
        // The backup mends it, and can then be replaced again.
        run(&data, &["import", "backup.json"], "");
        assert!(run(&data, &["export", "backup.json"], "").status.success());
    }
}

#[test]
fn stats_counts_every_kind_of_game_and_changes_nothing() {
    let data = scratch::directory("stats");
    let stats =
        || serde_json::from_slice::<Value>(&run(&data, &["stats", "--json"], "").stdout).unwrap();
    let counts = |it: &Value| json!([it["wins"], it["losses"], it["draws"]]);
    assert_eq!(counts(&stats()["opponents"]["perfect"]), json!([0, 0, 0]));
    assert!(!data.join("data").exists());

    let mut set_up = old_game(5, WIN, "perfect", ["", ""]);
    set_up["given"] = json!(6);
    let games = [
        old_game(0, WIN, "medium", ["", ""]),
        old_game(1, LOSS, "match", ["", ""]),
        old_game(2, WIN, "human", ["Zoe", "Mum"]),
        old_game(3, LOSS, "remote", ["Zoe", "Joe"]),
        old_game(4, "4453", "easy", ["", ""]),
        set_up,
    ];
    run(&data, &["import", "-"], &old_export("medium", ["", ""], [3, 2], &games));
    let stats = stats();
    for (pointer, expected) in [
        ("/opponents/medium", [3, 2, 0]),
        ("/opponents/match", [0, 1, 0]),
        ("/opponents/easy", [0, 0, 0]),
        ("/opponents/perfect", [0, 0, 0]),
        ("/people/0", [0, 1, 0]),
        ("/people/1", [0, 1, 0]),
        ("/other_games", [1, 0, 0]),
    ] {
        assert_eq!(counts(stats.pointer(pointer).unwrap()), json!(expected), "{pointer}");
    }
    assert_eq!(stats["people"][0]["names"], json!(["Mum", "Zoe"]));
    let table = String::from_utf8(run(&data, &["stats"], "").stdout).unwrap();
    assert!(table.contains("Mum against Zoe  0    0      1\n"), "{table}");

    fs::write(data.join("data/history/bad.json"), "{").unwrap();
    let output = run(&data, &["stats"], "");
    assert!(
        !output.status.success() && String::from_utf8(output.stderr).unwrap().contains("bad.json")
    );
}

#[test]
fn imports_at_once_keep_all_the_progress() {
    for _ in 0..5 {
        let data = scratch::directory("at-once");
        let solved = ["1", "2", "3", "4", "5", "6", "7", "77"];
        let file =
            |moves| json!({"connect4_format": 1, "puzzles": {"solved": [moves], "missed": []}});
        let children = solved.map(|moves| start(&data, &["import", "-"], &file(moves).to_string()));
        assert!(children.into_iter().all(|mut child| child.wait().unwrap().success()));
        let attempts = solved.map(|moves| json!({ "moves": moves, "solved": true }));
        assert_eq!(exported(&data)["puzzles"]["attempts"], json!(attempts));
    }
}

#[test]
fn an_export_has_all_that_can_be_read_and_names_each_file_left_out() {
    let data = scratch::directory("left-out");
    run(&data, &["import", "-"], VERSION_1);
    let bad = [("a.json", "{"), ("b.json", "[]"), ("c.json", r#"{"connect4_format": 4}"#)];
    bad.iter()
        .for_each(|(name, text)| fs::write(data.join("data/history").join(name), text).unwrap());
    for _ in 0..2 {
        let output = run(&data, &["export"], "");
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && bad.iter().all(|(name, _)| errors.contains(name)),
            "{errors}"
        );
        assert_eq!(exported(&data)["games"].as_array().unwrap().len(), 3);
    }
}

#[cfg(unix)]
#[test]
fn an_export_writes_through_a_link_and_a_pipe() {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

    let data = scratch::directory("through");
    run(&data, &["import", "-"], VERSION_1);
    let expected = run(&data, &["export"], "").stdout;
    fs::write(data.join("real"), "old").unwrap();
    fs::set_permissions(data.join("real"), fs::Permissions::from_mode(0o600)).unwrap();
    for (link, target) in [("link", "real"), ("dangling", "new")] {
        symlink(target, data.join(link)).unwrap();
        assert!(run(&data, &["export", link], "").status.success());
        assert!(data.join(link).is_symlink());
        assert_eq!(fs::read(data.join(target)).unwrap(), expected);
    }
    assert_eq!(fs::metadata(data.join("real")).unwrap().permissions().mode() & 0o777, 0o600);

    assert!(Command::new("mkfifo").arg(data.join("pipe")).status().unwrap().success());
    let mut writer = start(&data, &["export", "pipe"], "");
    assert_eq!(fs::read(data.join("pipe")).unwrap(), expected);
    assert!(writer.wait().unwrap().success());
    assert!(fs::metadata(data.join("pipe")).unwrap().file_type().is_fifo());
}
