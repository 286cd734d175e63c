//! `--language`, through the real binary.

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use connect4::internals::{
    session::Colour,
    words::{self, Language, Medium},
};
use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_connect4");
const A_WIN: &str = "1\n2\n1\n2\n1\n2\n1\n";

/// Runs it under a locale that the game has words for.
fn run(command: &mut Command, input: &str) -> Output {
    command.env_remove("LANGUAGE").env("LC_ALL", "en_XA.UTF-8").env("NO_COLOR", "1");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The game may rightly end before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

fn connect4(arguments: &str, input: &str) -> Output {
    run(Command::new(PROGRAM).args(arguments.split(' ')), input)
}

fn printed(arguments: &str, input: &str) -> String {
    let output = connect4(arguments, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn has_plain_letters(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_alphabetic())
}

#[test]
fn a_pipe_gets_english_whatever_the_locale() {
    assert!(printed("show 4453", "").ends_with("Player 1 is to move.\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_the_systems_language_unless_another_is_asked_for() {
    let in_a_terminal = |arguments: &str| {
        let line = format!("'{PROGRAM}' {arguments}");
        let output = run(Command::new("script").args(["-qec", &line, "/dev/null"]), "");
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(in_a_terminal("show 4453").contains('Þ'));
    assert!(in_a_terminal("show 4453 --language en").contains("Player 1 is to move."));
}

#[test]
fn no_command_has_english_left_in_its_code() {
    let game = format!("x\n9\nundo\nhint\nhint\nhelp\n{A_WIN}");
    for (arguments, input) in
        [("play --opponent human", game.as_str()), ("show 4453", ""), ("review 4455667", "")]
    {
        let text = printed(&format!("{arguments} --language en-XA"), input);
        assert!(text.len() > 100 && !has_plain_letters(&text), "{text}");
    }
    for arguments in ["play --colour1 red --colour2 red", "import no-such-file"] {
        let complaint = connect4(&format!("{arguments} --language en-XA"), "").stderr;
        let complaint = String::from_utf8(complaint).unwrap();
        assert!(!complaint.is_empty() && !has_plain_letters(&complaint), "{complaint}");
    }
}

#[test]
fn yes_in_the_language_starts_another_game_and_so_does_english() {
    words::keep_language_to_this_thread();
    for language in Language::all() {
        words::speak(language, Medium::Terminal);
        let header =
            language.text().unwrap().lines().find_map(|it| it.strip_prefix("language-yes = "));
        let yes = header.unwrap().split(',').next().unwrap();
        let input = format!("{A_WIN}{yes}\n{A_WIN}yes\n{A_WIN}y\n{A_WIN}no\n{A_WIN}");
        let text = printed(
            &format!("play --opponent human --colour1 red --language {}", language.tag()),
            &input,
        );
        assert_eq!(text.matches(&words::another_game()).count(), 4, "{language:?}");
        assert!(text.contains(&format!("1 |{}|", words::disc_initial(Colour::Red))), "{text}");
    }
}

#[test]
fn json_changes_only_in_its_sentences() {
    fn without_reasons(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.entry("reason").and_modify(|reason| *reason = reason.is_string().into());
                fields.values_mut().for_each(without_reasons);
            }
            Value::Array(items) => items.iter_mut().for_each(without_reasons),
            _ => {}
        }
    }
    for command in ["show 4455667", "review 4455667"] {
        let [english, other] = ["en", "en-XA"].map(|tag| {
            let text = printed(&format!("{command} --json --language {tag}"), "");
            let mut json = serde_json::from_str(&text).unwrap();
            without_reasons(&mut json);
            json
        });
        assert_eq!(english, other);
    }
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    let output = connect4("show 4 --language tlh", "");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("the languages are en"));
}

#[test]
fn a_translator_can_check_a_file_without_compiling() {
    let english = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/words/en/connect4.ftl");
    let check = |file: &str| {
        run(Command::new(PROGRAM).args(["check-words", file, "--english", english]), "")
    };
    assert!(check(english).status.success());
    let not_words = check(concat!(env!("CARGO_MANIFEST_DIR"), "/i18n.toml"));
    assert!(!not_words.status.success());
    assert!(String::from_utf8_lossy(&not_words.stdout).contains("fault: wins: is missing"));
}
