use super::*;
use crate::{
    engine::Level,
    rules::Outcome,
    session::{Aids, Colour, Run, Starter, SuggestionCause},
};

const MEDIUM: Controller = Controller::Computer(Level::Medium);

fn against(opponent: Controller) -> Play {
    let mut play = Play::default();
    play.apply(PlayCommand::SetOpponent(opponent));
    play
}

/// Drops discs for both sides, the computer's too.
fn drop_all(play: &mut Play, moves: &str) {
    for digit in moves.chars() {
        play.drop_disc(digit.to_string().parse().unwrap()).unwrap();
    }
}

fn moves(play: &Play) -> String {
    play.series().game().to_string()
}

fn recorded(play: &mut Play) -> Vec<PlayedGame> {
    let played = |report| if let Report::Played(played) = report { Some(played) } else { None };
    play.take_reports().into_iter().filter_map(played).collect()
}

#[test]
fn a_game_has_one_id_from_its_first_move_and_the_next_has_another() {
    let mut play = against(Controller::Person);
    assert_eq!(play.series().current().id, None);
    drop_all(&mut play, "1212121");
    play.apply(PlayCommand::Undo);
    play.apply(PlayCommand::Undo);
    drop_all(&mut play, "21");
    play.apply(PlayCommand::AnotherGame);
    drop_all(&mut play, "1212121");
    let [first, replayed, rematch] = &recorded(&mut play)[..] else { panic!() };
    assert!(first.id.is_some() && replayed.follows(first) && rematch.id != first.id);
    assert_eq!(play.series().tally().wins(Player::One), 2);
}

#[test]
fn undo_brings_back_a_reset_game_even_after_the_computer_has_opened() {
    let mut play = against(MEDIUM);
    play.apply(PlayCommand::SetStarter(Starter::Always(Player::Two)));
    drop_all(&mut play, "4453");
    let before = play.series().clone();
    play.apply(PlayCommand::Reset);
    assert_eq!(recorded(&mut play), [before.current().clone()]);
    drop_all(&mut play, "4");
    play.apply(PlayCommand::Reset);
    play.apply(PlayCommand::Undo);
    assert_eq!(*play.series(), before);
}

#[test]
fn undo_brings_back_a_cleared_score_before_it_takes_back_a_move() {
    let mut play = against(Controller::Person);
    drop_all(&mut play, "1212121");
    play.apply(PlayCommand::AnotherGame);
    drop_all(&mut play, "44");
    play.apply(PlayCommand::ClearScore);
    assert_eq!(play.series().tally().games(), 0);
    play.apply(PlayCommand::Undo);
    assert_eq!((play.series().tally().games(), moves(&play)), (1, "44".into()));
    play.apply(PlayCommand::Undo);
    assert_eq!(moves(&play), "4");
}

#[test]
fn each_opponent_has_their_own_name_and_score() {
    let mut play = against(Controller::Person);
    play.apply(PlayCommand::Rename(Player::One, "Ada".parse().unwrap()));
    play.apply(PlayCommand::Rename(Player::Two, "Bo".parse().unwrap()));
    drop_all(&mut play, "1212121");
    let standing = |play: &Play| {
        let names =
            Player::BOTH.map(|player| play.series().seats().chosen_name(player).map(String::from));
        (names, play.series().tally().games())
    };
    for opponent in [MEDIUM, Controller::Computer(Level::Hard)] {
        play.apply(PlayCommand::SetOpponent(opponent));
        assert_eq!(standing(&play), ([Some("Ada".into()), None], 0));
        drop_all(&mut play, "1212121");
    }
    play.apply(PlayCommand::SetOpponent(Controller::Person));
    assert_eq!(standing(&play), ([Some("Ada".into()), Some("Bo".into())], 1));
}

#[test]
fn a_resumed_game_has_its_own_players_and_the_next_has_todays() {
    let mut play = against(Controller::Person);
    drop_all(&mut play, "121212");
    play.apply(PlayCommand::Reset);
    play.apply(PlayCommand::Rename(Player::One, "Ada".parse().unwrap()));
    let put_aside = recorded(&mut play).remove(0);
    play.apply(PlayCommand::Resume(put_aside.clone().into()));
    assert_eq!(play.series().seats().chosen_name(Player::One), None);
    drop_all(&mut play, "1");
    assert!(recorded(&mut play)[0].follows(&put_aside));
    play.apply(PlayCommand::AnotherGame);
    assert_eq!(play.series().seats().chosen_name(Player::One), Some("Ada"));
}

#[test]
fn in_turn_changes_the_opener_after_a_result_and_not_after_a_reset() {
    let mut play = against(Controller::Person);
    play.apply(PlayCommand::SetStarter(Starter::InTurn));
    let mut openers = Vec::new();
    for (moves, then) in [
        ("1212121", PlayCommand::AnotherGame),
        ("4", PlayCommand::Reset),
        ("1212121", PlayCommand::AnotherGame),
    ] {
        drop_all(&mut play, moves);
        play.apply(then);
        openers.push(play.series().game().first());
    }
    assert_eq!(openers, [Player::Two, Player::Two, Player::One]);
}

#[test]
fn taking_the_second_side_of_a_position_keeps_every_disc_its_colour() {
    let mut play = against(MEDIUM);
    play.apply(PlayCommand::SetUp { position: "445".parse().unwrap(), side: Player::Two });
    let series = play.series();
    assert!(!series.computer_to_move());
    assert_eq!(series.seats().colour(series.game().first()), Colour::Blue);
    assert_eq!(series.seats().colour(Player::One), Colour::Green);
    play.apply(PlayCommand::Reset);
    assert_eq!(play.series().seats().colour(Player::One), Colour::Blue);
}

#[test]
fn a_first_loss_offers_an_easier_level_and_a_first_win_comes_once() {
    let mut play = against(MEDIUM);
    drop_all(&mut play, "12121272");
    let suggestion = play.series().suggestion().unwrap();
    assert_eq!((suggestion.level, suggestion.cause), (Level::Easy, SuggestionCause::FirstLoss));
    let mut wins = Vec::new();
    for _ in 0..3 {
        play.apply(PlayCommand::AnotherGame);
        drop_all(&mut play, "1212121");
        wins.push((play.series().is_first_win(), play.series().suggestion().map(|s| s.level)));
    }
    assert_eq!(wins, [(true, None), (false, None), (false, Some(Level::Hard))]);
    assert_eq!(play.series().run(), Run::Wins(3));
}

#[test]
fn match_me_changes_its_strength_only_between_games() {
    let mut play = against(Controller::Matching);
    let start = play.series().strength;
    drop_all(&mut play, "1212121");
    assert_eq!(play.series().strength, start);
    play.apply(PlayCommand::AnotherGame);
    assert_eq!(play.series().strength, start.after(Outcome::Win(Player::One), Player::Two));
    assert!(play.series().strength > start);
}

#[test]
fn either_aid_makes_a_game_assisted() {
    for aids in [Aids { truths: true, threats: false }, Aids { truths: false, threats: true }] {
        let mut play = against(MEDIUM);
        drop_all(&mut play, "44");
        assert!(!play.series().current().assisted);
        play.apply(PlayCommand::SetAids(aids));
        play.apply(PlayCommand::SetAids(Aids::default()));
        assert!(play.series().current().assisted);
    }
}
