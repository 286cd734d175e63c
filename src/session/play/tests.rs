use super::*;
use crate::session::activity::Activity;
use crate::{
    engine::Level,
    rules::Outcome,
    session::{
        Aids, Colour, Starter,
        scores::{Streak, SuggestionCause},
    },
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
        play.make_move(digit.to_string().parse().unwrap()).unwrap();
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
    assert_eq!(play.series().score(Player::One).wins, 2);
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
    assert_eq!(play.series().board, before.board);
}

#[test]
fn undo_brings_back_a_cleared_score_before_it_takes_back_a_move() {
    let mut play = against(Controller::Person);
    drop_all(&mut play, "1212121");
    play.apply(PlayCommand::AnotherGame);
    drop_all(&mut play, "44");
    play.apply(PlayCommand::ClearScore);
    assert_eq!(play.series().score(Player::One).games(), 0);
    play.apply(PlayCommand::Undo);
    assert_eq!((play.series().score(Player::One).games(), moves(&play)), (1, "44".into()));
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
        (names, play.series().score(Player::One).games())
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
    assert_eq!(series.seats().lone_person(), Some(Player::Two));
    assert_eq!(series.seats().colour(Player::Two), Colour::Green);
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
    assert_eq!(wins, [true, false, false].map(|is_first| (is_first, Some(Level::Hard))));
    assert_eq!(play.series().against(MEDIUM).streak, Streak::Wins(3));
}

#[test]
fn match_me_changes_its_strength_only_between_games() {
    let mut play = against(Controller::Matching);
    let start = play.series().strength().unwrap();
    drop_all(&mut play, "1212121");
    assert_eq!(play.series().strength().unwrap(), start);
    play.apply(PlayCommand::AnotherGame);
    assert_eq!(
        play.series().strength().unwrap(),
        start.after(Outcome::Win(Player::One), Player::Two)
    );
    assert!(play.series().strength().unwrap() > start);
}

#[test]
fn either_aid_makes_a_game_assisted() {
    for aids in
        [Aids { column_scores: true, threats: false }, Aids { column_scores: false, threats: true }]
    {
        let mut play = against(MEDIUM);
        drop_all(&mut play, "44");
        assert!(!play.series().current().assisted);
        play.apply(PlayCommand::SetAids(aids));
        play.apply(PlayCommand::SetAids(Aids::default()));
        assert!(play.series().current().assisted);
    }
}

const PERFECT: Controller = Controller::Computer(Level::Perfect);

fn score(play: &Play) -> [u32; 2] {
    Player::BOTH.map(|player| play.series().score(player).wins)
}

fn rename(play: &mut Play, names: [&str; 2]) {
    for (player, name) in Player::BOTH.into_iter().zip(names) {
        play.apply(PlayCommand::Rename(player, name.parse().unwrap()));
    }
}

#[test]
fn a_win_counts_against_a_level_only_if_it_played_the_whole_game() {
    let mut play = against(Controller::Computer(Level::Beginner));
    drop_all(&mut play, "121212");
    play.apply(PlayCommand::SetOpponent(PERFECT));
    drop_all(&mut play, "1");
    assert!(!play.series().is_first_win());

    // Redo plays the earlier opponent's discs again.
    (0..4).for_each(|_| play.apply(PlayCommand::Undo));
    (0..4).for_each(|_| play.apply(PlayCommand::Redo));
    assert_eq!((moves(&play), play.series().is_first_win()), ("1212121".into(), false));

    play.apply(PlayCommand::SetUp { position: "121212".parse().unwrap(), side: Player::One });
    drop_all(&mut play, "1");
    play.apply(PlayCommand::AnotherGame);
    for level in Level::ALL {
        assert_eq!(play.series().against(Controller::Computer(level)), Default::default());
    }
}

#[test]
fn a_level_that_takes_over_before_its_first_disc_plays_the_whole_game() {
    for (before, undos) in [("1", 0), ("4343", 2)] {
        let mut play = against(MEDIUM);
        drop_all(&mut play, before);
        play.apply(PlayCommand::SetOpponent(PERFECT));
        (0..undos).for_each(|_| play.apply(PlayCommand::Undo));
        let rest = &"1212121"[play.series().game().moves().len()..];
        drop_all(&mut play, rest);
        assert!(play.series().is_first_win(), "{before}");
    }
}

#[test]
fn the_computers_opening_disc_goes_with_it() {
    for opponent in [PERFECT, Controller::Person] {
        let mut play = against(MEDIUM);
        play.apply(PlayCommand::SetStarter(Starter::Always(Player::Two)));
        drop_all(&mut play, "4");
        play.apply(PlayCommand::SetOpponent(opponent));
        assert_eq!((moves(&play), recorded(&mut play)), ("-".into(), vec![]));

        play.apply(PlayCommand::SetOpponent(MEDIUM));
        play.apply(PlayCommand::SetUp { position: "445".parse().unwrap(), side: Player::One });
        drop_all(&mut play, "3");
        play.apply(PlayCommand::SetOpponent(opponent));
        assert_eq!((moves(&play), play.series().current().given), ("445".into(), 3));
    }
}

#[test]
fn a_score_between_people_belongs_to_their_names_wherever_they_sit() {
    let mut play = against(Controller::Person);
    rename(&mut play, ["Zoe", "Mum"]);
    drop_all(&mut play, "1212121");
    // The next player gives their name before the board is cleared.
    rename(&mut play, ["Zoe", "Joe"]);
    assert_eq!(score(&play), [0, 0]);
    play.apply(PlayCommand::AnotherGame);
    assert_eq!(score(&play), [0, 0]);
    rename(&mut play, ["Zoe", "Mum"]);
    assert_eq!(score(&play), [1, 0]);
    rename(&mut play, ["Mum", "Zoe"]);
    assert_eq!(score(&play), [0, 1]);
}

#[test]
fn a_name_or_a_colour_leaves_undo_as_it_was() {
    let mut play = against(MEDIUM);
    drop_all(&mut play, "1212121");
    play.apply(PlayCommand::AnotherGame);
    drop_all(&mut play, "44");
    play.apply(PlayCommand::ClearScore);
    play.apply(PlayCommand::Recolour(Player::One, Colour::Purple));
    rename(&mut play, ["Ada", ""]);
    play.apply(PlayCommand::Reset);
    assert!(play.series().against(MEDIUM).beaten);
    play.apply(PlayCommand::Undo);
    assert_eq!((moves(&play), score(&play)), ("44".into(), [0, 0]));
    play.apply(PlayCommand::Undo);
    assert_eq!((moves(&play), score(&play)), ("44".into(), [1, 0]));
    assert_eq!(play.series().seats().colour(Player::One), Colour::Purple);
}

#[test]
fn the_person_keeps_their_name_and_choices_on_the_second_side() {
    let mut play = against(MEDIUM);
    play.apply(PlayCommand::SetUp { position: "445".parse().unwrap(), side: Player::Two });
    play.apply(PlayCommand::Rename(Player::Two, "Ada".parse().unwrap()));
    play.apply(PlayCommand::Recolour(Player::Two, Colour::White));
    play.apply(PlayCommand::SetOpponent(PERFECT));
    assert_eq!(play.series().seats().controller(Player::One), PERFECT);
    play.apply(PlayCommand::Reset);
    let seats = play.series().seats();
    assert_eq!(
        (seats.chosen_name(Player::One), seats.colour(Player::One)),
        (Some("Ada"), Colour::White)
    );
}

#[test]
fn each_board_has_its_own_score() {
    let mut play = against(MEDIUM);
    drop_all(&mut play, "1212121");
    let wide = Game::on("9x7".parse().unwrap(), Player::One);
    play.apply(PlayCommand::SetUp { position: Position::new(wide, 0), side: Player::One });
    assert_eq!(score(&play), [0, 0]);
    drop_all(&mut play, "12121272");
    play.apply(PlayCommand::AnotherGame);
    assert_eq!((score(&play), play.series().game().variant().width()), ([0, 1], 9));
}

#[test]
fn a_game_from_a_link_is_played_on_as_one_that_was_set_up() {
    let mut play = against(Controller::Person);
    let linked = PlayedGame::of("4453".parse().unwrap(), play.series().seats().clone());
    play.apply(PlayCommand::Resume(linked.into()));
    assert_eq!((moves(&play).as_str(), play.series().current().given), ("4453", 4));
    play.apply(PlayCommand::Reset);
    assert_eq!(recorded(&mut play), []);
}

#[test]
fn another_board_puts_the_game_aside_and_stays_for_the_games_after_it() {
    let (mut play, wide) = (against(Controller::Person), "9x7".parse().unwrap());
    drop_all(&mut play, "44");
    play.apply(PlayCommand::SetVariant(wide));
    assert_eq!(recorded(&mut play)[0].game.to_query(), "pos=44");
    drop_all(&mut play, "9");
    play.apply(PlayCommand::SetVariant(wide));
    assert_eq!(moves(&play), "9", "the same board again is no new game");
    play.apply(PlayCommand::Reset);
    assert_eq!(play.series().game().to_query(), "board=9x7&moves=-");
}
