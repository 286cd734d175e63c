//! `connect4 export` and `connect4 import`, as the real program.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Child, Command, Output, Stdio},
};

use serde_json::{Value, json};

use crate::{scratch, window::VERSION_1};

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
    assert_eq!(imported.stdout, b"Imported, with 3 new games for the history.\n");
    assert_eq!(exported(&data)["series"]["game"]["moves"], "44536");
    assert!(!data.join("-").exists());
}

#[test]
fn a_script_is_given_the_files_game_and_the_other_waits_in_the_history() {
    let data = scratch::directory("scripted");
    run(&data, &["import", "-"], VERSION_1);
    assert!(run(&data, &["import", "-"], &VERSION_1.replace("44536", "11331")).status.success());
    let export = exported(&data);
    assert_eq!(export["series"]["game"]["moves"], "11331");
    assert_eq!(export["series"]["undone"], json!([2, 7]));
    assert_eq!(export["games"][0]["game"]["moves"], "44536");
    assert_eq!(export["games"].as_array().unwrap().len(), 4);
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
        assert_eq!(exported(&data)["puzzles"]["solved"], json!(solved));
    }
}

#[test]
fn an_export_has_all_that_can_be_read_and_names_each_file_left_out() {
    let data = scratch::directory("left-out");
    run(&data, &["import", "-"], VERSION_1);
    let bad = [("a.json", "{"), ("b.json", "[]"), ("c.json", r#"{"connect4_format": 3}"#)];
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
