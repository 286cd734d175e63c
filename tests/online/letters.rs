//! Play by links, with no server.

use connect4::internals::{
    online::{Command, Letter, LetterError, Profile, Refusal},
    rules::{Outcome, Player},
};

use crate::support::WIN;

fn named(name: &str) -> Profile {
    Profile { name: name.parse().unwrap(), colour: None }
}

fn link(letter: &Letter) -> String {
    letter.link(Some(&"example.org/c4".parse().unwrap()))
}

fn posted(letter: &Letter) -> Letter {
    link(letter).parse().unwrap()
}

fn play(letter: &mut Letter, column: char) {
    letter.command(Command::Play(column.to_string().parse().unwrap())).unwrap();
}

/// Both sides, with every move sent and opened.
fn after(columns: &str) -> [Letter; 2] {
    let host = Letter::begin(&named("Ada & #1."), Player::One);
    let mut sides = [host.clone(), posted(&host)];
    sides[1].command(Command::Join(named("Grace"))).unwrap();
    for (turn, column) in columns.chars().enumerate() {
        play(&mut sides[turn % 2], column);
        let letter = posted(&sides[turn % 2]);
        sides[1 - turn % 2].receive(letter).unwrap();
    }
    sides
}

#[test]
fn a_game_and_its_rematch_are_played_by_links() {
    let [mut host, mut guest] = after(WIN);
    assert_eq!(guest.room().round.outcome(), Some(Outcome::Win(Player::One)));
    guest.command(Command::Rematch { wanted: true }).unwrap();
    play(&mut guest, '4');
    assert_eq!(guest.command(Command::Play("4".parse().unwrap())), Err(Refusal::NotYourTurn));
    host.receive(posted(&guest)).unwrap();
    host.command(Command::Resign).unwrap();
    guest.receive(posted(&host)).unwrap();
    assert_eq!(host.room(), guest.room());
    let fields = "game=2&first=2&pos=4&resigned=1&name1=Ada+%26+%231.&colour1=red&wins1=1\
                  &name2=Grace&colour2=blue&wins2=1&to=2";
    assert_eq!(link(&host), format!("https://example.org/c4/#post={}&{fields}", host.id()));
}

#[test]
fn an_old_link_ones_own_link_and_a_changed_game_leave_the_board_alone() {
    let [mut host, mut guest] = after("44");
    let (old, mut cheat) = (posted(&guest), host.clone());
    play(&mut host, '5');
    guest.receive(posted(&host)).unwrap();
    play(&mut cheat, '6');
    let before = [host.clone(), guest.clone()];
    assert_eq!(host.receive(old), Err(LetterError::Old));
    assert_eq!(host.receive(posted(&host)), Err(LetterError::Own));
    assert_eq!(guest.receive(posted(&cheat)), Err(LetterError::Differs));
    assert_eq!(guest.receive(posted(&host)), Ok(()));
    assert_eq!([host, guest], before);
}

#[test]
fn a_link_that_was_cut_short_is_refused() {
    let whole = link(&after("4453")[1]);
    for length in whole.find('=').unwrap() + 1..whole.len() {
        assert_eq!(whole[..length].parse::<Letter>(), Err(LetterError::Damaged), "{length}");
    }
    assert_eq!("https://example.org/#K7QM2XPD".parse::<Letter>(), Err(LetterError::NoLetter));
}
