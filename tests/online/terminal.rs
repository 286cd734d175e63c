//! `connect4 play --invite` and `--join`, through the real binary and pipes.

use std::{
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, Stdio},
};

use serde_json::json;

use crate::support::{
    directory,
    postgres::lasting_port,
    raw::{Bot, play},
    server::{Server, connect4, new_database},
};

const PROMPT: &str = "Which column do you put a disc into?";
const AGAIN: &str = "Do you want to play another game?";

struct Terminal {
    process: Child,
    input: Option<Box<dyn Write>>,
    out: BufReader<Box<dyn Read>>,
    printed: String,
}

impl Terminal {
    fn start(data: &Path, flags: &str, input: &str) -> Self {
        let mut command = connect4(&format!("play {flags}"));
        let mut process =
            command.env("CONNECT4_DATA_DIR", data).stdin(Stdio::piped()).spawn().unwrap();
        let (keys, out) = (process.stdin.take().unwrap(), process.stdout.take().unwrap());
        let mut terminal = Self::of(process, keys, out);
        terminal.type_in(input);
        terminal
    }

    fn of(process: Child, input: impl Write + 'static, out: impl Read + 'static) -> Self {
        let (input, out) = (Box::new(input), BufReader::new(Box::new(out) as Box<dyn Read>));
        Self { process, input: Some(input), out, printed: String::new() }
    }

    /// On a pseudo-terminal, where the program takes it that a person is typing.
    #[cfg(unix)]
    #[expect(unsafe_code)]
    fn attended(flags: &str) -> Self {
        use std::{fs::File, os::fd::FromRawFd, ptr::null_mut};

        let (mut master, mut slave) = (0, 0);
        // SAFETY: it fills in two open descriptors, which nothing else owns.
        let [master, slave] = unsafe {
            assert_eq!(
                libc::openpty(&mut master, &mut slave, null_mut(), null_mut(), null_mut()),
                0
            );
            [master, slave].map(|descriptor| File::from_raw_fd(descriptor))
        };
        let mut command = connect4(&format!("play {flags}"));
        command.stdin(slave.try_clone().unwrap()).stdout(slave).env("NO_COLOR", "1");
        Self::of(command.spawn().unwrap(), master.try_clone().unwrap(), master)
    }

    fn invite(data: &Path, server: &Server, flags: &str, input: &str) -> (Self, String) {
        let flags = format!("--invite --server http://{} {flags}", server.address);
        let mut host = Self::start(data, &flags, input);
        let link = host.until("");
        (host, link)
    }

    /// Each word is a line.
    fn type_in(&mut self, words: &str) {
        let input = self.input.as_mut().unwrap();
        words.split_whitespace().for_each(|word| writeln!(input, "{word}").unwrap());
    }

    fn until(&mut self, text: &str) -> String {
        loop {
            let mut line = String::new();
            assert_ne!(
                self.out.read_line(&mut line).unwrap(),
                0,
                "no {text:?} in {}",
                self.printed
            );
            self.printed += &line;
            if line.contains(text) {
                return line.trim_end().to_owned();
            }
        }
    }

    fn end_input(&mut self) {
        self.input = None;
    }

    /// All that it printed, less the grids.
    fn finish(mut self) -> Vec<String> {
        self.end_input();
        self.out.read_to_string(&mut self.printed).unwrap();
        assert!(self.process.wait().unwrap().success(), "{}", self.printed);
        let is_grid = |line: &&str| line.starts_with("   ") || line.get(1..3) == Some(" |");
        self.printed.lines().filter(|line| !is_grid(line)).map(str::to_owned).collect()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn count(lines: &[String], text: &str) -> usize {
    lines.iter().filter(|line| line.contains(text)).count()
}

#[test]
fn two_terminals_on_one_machine_play_a_piped_game_in_the_usual_words() {
    let (server, data) = (Server::start(""), directory());
    let (host, link) = Terminal::invite(&data, &server, "--name1 Ada", "1 x 9 hint 1 1 1 no");
    let (base, code) = link.split_once('#').unwrap();
    assert_eq!(base, format!("http://{}/", server.address));
    let guest = Terminal::start(&data, &format!("--join {link} --colour2 orange"), "2 2 2");
    let (guest, host) = (guest.finish(), host.finish());
    let mut expected = vec!["You are playing Ada. Your discs are orange.".to_owned()];
    for row in 1..=3 {
        expected.push(format!("Ada has placed a red disc in row {row}, column 1."));
        expected.push(PROMPT.to_owned());
        expected.push(format!("Player 2 has placed an orange disc in row {row}, column 2."));
    }
    expected.extend(
        ["Ada has placed a red disc in row 4, column 1.", "Ada wins!", AGAIN].map(String::from),
    );
    assert_eq!(guest, expected);
    assert!(host[1].contains(&format!("{} {}", &code[..4], &code[4..])));
    for said in ["Please enter a number.", "from 1 to 7.", "The coach is off", "Ada wins!"] {
        assert_eq!(count(&host, said), 1, "{said} in {host:#?}");
    }
    let export = connect4("export").env("CONNECT4_DATA_DIR", &data).output().unwrap().stdout;
    let export = String::from_utf8(export).unwrap();
    assert_eq!((export.matches("1212121").count(), export.contains(code)), (2, false), "{export}");
}

#[test]
fn in_a_rematch_the_other_player_starts_and_a_no_ends_it() {
    let server = Server::start("");
    let (host, link) = Terminal::invite(&directory(), &server, "", "1 1 1 1 yes 4 4 4 y");
    let code = link.split_once('#').unwrap().1.to_lowercase();
    let flags = format!("--join {code} --server {}", server.address);
    let guest = Terminal::start(&directory(), &flags, "2 2 2 Y 3 3 3 3 no").finish();
    let host = host.finish();
    for lines in [&host, &guest] {
        let counts =
            ["has placed", "Player 1 wins!", "Player 2 wins!", AGAIN].map(|t| count(lines, t));
        assert_eq!(counts, [14, 1, 1, 2], "{lines:#?}");
    }
    assert_eq!(host.last().unwrap(), "Player 2 does not want another game.");
}

#[test]
fn a_game_goes_on_through_a_killed_server_and_a_killed_terminal() {
    let (mut server, data) = (Server::start(""), directory());
    let (mut host, link) = Terminal::invite(&directory(), &server, "", "1");
    let join = format!("--join {link}");
    let mut guest = Terminal::start(&data, &join, "");
    guest.until(PROMPT);
    server.kill();
    guest.type_in("2");
    guest.until("row 1, column 2");
    crate::support::eventually(|| {
        let files = std::fs::read_dir(data.join("online")).unwrap().flatten();
        files
            .flat_map(|file| std::fs::read_to_string(file.path()))
            .any(|text| text.contains(r#""column":2"#))
    });
    drop(guest);
    server.restart();
    let guest = Terminal::start(&data, &join, "2 2");
    host.type_in("1 1 1");
    assert_eq!(count(&guest.finish(), "Player 1 wins!"), 1);
    assert_eq!(count(&host.finish(), "has placed"), 7);

    let watcher = Terminal::start(&directory(), &join, "").finish();
    assert_eq!((count(&watcher, "you are watching"), count(&watcher, "Player 1 wins!")), (1, 1));
}

#[test]
fn take_backs_reactions_and_resigning_work_by_words() {
    let server = Server::start("");
    let (mut host, link) = Terminal::invite(&directory(), &server, "", "4");
    let mut guest = Bot::watch(server.address, link.split_once('#').unwrap().1);
    guest.ask(json!({"type": "join", "name": "Grace"}));
    guest.until(|seen| seen["to_move"] == 2);
    guest.ask(guest.move_in(5));
    guest.ask(json!({"type": "ask-take-back", "at": guest.seen["at"]}));
    host.until("Grace asks to take a move back.");
    host.type_in("yes");
    guest.until(|seen| seen["at"]["undone"] == 1);
    guest.ask(guest.move_in(6));
    guest.ask(json!({"type": "react", "reaction": "oops"}));
    host.until("Grace: Oops!");
    host.type_in("wow undo");
    guest.until(|seen| seen["room"]["host"]["wish"] == "take-back");
    assert_eq!(guest.seen["room"]["host"]["reacted"]["reaction"], "wow");
    guest.ask(json!({"type": "answer-take-back", "at": guest.seen["at"], "accept": false}));
    host.until("Grace would rather play on.");
    host.type_in("resign");
    assert!(
        host.finish()
            .ends_with(&["Player 1 has resigned.", "Grace wins!", AGAIN].map(String::from))
    );
    guest.until(|seen| seen["room"]["host"]["wish"] == "no-rematch");
    assert_eq!(guest.moves(), "46");
}

#[test]
fn a_bad_link_or_server_is_named() {
    let server = Server::start("");
    let nobody = format!("--invite --server 127.0.0.1:{}", lasting_port());
    let running = [
        ("--invite", "--server"),
        ("--join K7QM2XPD", "which server"),
        (&format!("--join {}/#K7QM", server.address), "8 letters"),
        (&format!("--join {}/#K7QM2XPD", server.address), "no game with that code"),
        (&format!("--invite --server {} --opponent easy", server.address), "cannot be used with"),
        (&format!("--invite --server https://{}", server.address), "cannot play at https://"),
        (&nobody, "cannot play at http://127.0.0.1:"),
    ]
    .map(|(flags, cause)| (connect4(&format!("play {flags}")).spawn().unwrap(), cause));
    for (process, cause) in running {
        let output = process.wait_with_output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && complaint.contains(cause), "{cause}: {complaint}");
    }
}

/// A bot in the second seat of the game that `host` has printed the link of.
fn guest_of(host: &mut Terminal, server: &Server) -> Bot {
    let link = host.until("#");
    let mut guest = Bot::watch(server.address, link.split_once('#').unwrap().1);
    guest.ask(json!({"type": "join", "name": "Grace"}));
    guest
}

fn games(data: &Path, flags: &str) -> (bool, String) {
    let output =
        connect4(&format!("games {flags}")).env("CONNECT4_DATA_DIR", data).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_seat_outlasts_the_wrong_folder_and_is_found_by_another_name_of_the_server() {
    let (mut server, data) = (Server::start(""), directory());
    let (mut host, link) = Terminal::invite(&data, &server, "", "");
    host.type_in("quit");
    host.finish();
    server.kill();
    let mut wrong = connect4(&format!("serve --listen {}", server.address));
    wrong.args(["--database", &new_database()]);
    let wrong = Server::from_command(wrong);
    let join = format!("--join {}", link.replace("127.0.0.1", "localhost"));
    assert!(!Terminal::start(&data, &join, "").process.wait().unwrap().success());
    drop(wrong);
    server.restart();

    let mut host = Terminal::start(&data, &join, "4");
    let mut guest = guest_of(&mut host, &server);
    guest.until(|seen| seen["to_move"] == 2);
    assert_eq!((guest.moves(), &guest.seen["you"]), ("4", &json!(2)));
}

#[test]
fn a_damaged_seat_is_reported() {
    let data = directory();
    std::fs::create_dir(data.join("online")).unwrap();
    std::fs::write(data.join("online/1.json"), "{\"ver").unwrap();
    assert!(games(&data, "").1.contains("1.json.damaged-"));
}

#[test]
fn the_list_shows_an_invitation_and_removing_it_withdraws_it() {
    let (server, data) = (Server::start(""), directory());
    let (host, link) = Terminal::invite(&data, &server, "", "quit");
    let code = link.split_once('#').unwrap().1;
    host.finish();
    assert_eq!(games(&data, ""), (true, format!("{code}\tPlayer 2\tWaiting for your friend…\n")));
    assert_eq!(
        [games(&data, &format!("--remove {code}")), games(&data, "")],
        [0; 2].map(|_| (true, String::new()))
    );
    assert_eq!(Bot::watch(server.address, code).ask(json!({"type": "join"})), "withdrawn");
    assert!(games(&data, &format!("--remove {code}")).1.contains("no game on your list"));
}

#[test]
fn two_terminals_play_by_links() {
    let folders = [directory(), directory()];
    let mut flags = "--invite --by-links --name1 Ada".to_owned();
    for (turn, column) in crate::support::WIN.chars().enumerate() {
        let lines = Terminal::start(&folders[turn % 2], &flags, &column.to_string()).finish();
        flags = format!("--join {}", lines.last().unwrap());
    }
    assert_eq!(count(&Terminal::start(&folders[1], &flags, "").finish(), "Ada wins!"), 1);
}

#[test]
fn a_take_back_is_answered_in_the_players_language() {
    let server = Server::start("");
    let mut host = Terminal::start(
        &directory(),
        &format!("--invite --server {} --language de", server.address),
        "4",
    );
    let mut guest = guest_of(&mut host, &server);
    guest.until(|seen| seen["to_move"] == 2);
    guest.ask(guest.move_in(5));
    guest.ask(json!({"type": "ask-take-back", "at": guest.seen["at"]}));
    host.until(" ja ");
    host.type_in("ja");
    guest.until(|seen| seen["at"]["undone"] == 1);
}

#[test]
fn a_watcher_can_quit() {
    let server = Server::start("");
    let mut pair = Bot::pair(server.address);
    play(&mut pair, "44");
    let watcher = Terminal::start(
        &directory(),
        &format!("--join {}/#{}", server.address, pair[0].code()),
        "quit",
    );
    assert_eq!(count(&watcher.finish(), "you are watching"), 1);
}

#[cfg(unix)]
#[test]
fn a_column_that_a_person_typed_ahead_is_dropped_when_its_board_has_gone() {
    let server = Server::start("");
    let mut host =
        Terminal::attended(&format!("--invite --server {} --language en", server.address));
    let mut guest = guest_of(&mut host, &server);
    // A reaction that has arrived shows that the column before it has been read.
    let type_ahead = |host: &mut Terminal, guest: &mut Bot, words: &str, reaction: &str| {
        host.type_in(words);
        guest.until(|seen| seen["room"]["host"]["reacted"]["reaction"] == reaction);
    };
    host.until(PROMPT);
    type_ahead(&mut host, &mut guest, "4 7 undo wow", "wow");
    guest.ask(json!({"type": "answer-take-back", "at": guest.seen["at"], "accept": true}));
    host.until("taken back");
    type_ahead(&mut host, &mut guest, "1 2 oops", "oops");
    assert_eq!(guest.moves(), "1");
    guest.ask(guest.move_in(1));
    guest.until(|seen| seen["room"]["game"]["moves"] == "112");

    type_ahead(&mut host, &mut guest, "3 hmm", "thinking");
    guest.ask(json!({"type": "resign", "game": 1}));
    host.until(AGAIN);
    type_ahead(&mut host, &mut guest, "gg", "good-game");
    assert_eq!(guest.seen["room"]["host"]["wish"], json!(null));
    host.type_in("yes quit");
    guest.until(|seen| seen["room"]["host"]["wish"] == "rematch");
    assert!(host.process.wait().unwrap().success());
}
