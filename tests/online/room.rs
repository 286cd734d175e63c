//! The referee's rules, with no I/O.

use connect4::internals::{
    rules::{Column, Outcome, Player, Player::*},
    session::{
        Colour, GameResult,
        online::{Profile, Proposal, Reaction, Refusal, Request, Room, RoomSetup},
    },
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::support::WIN;

const DRAW: &str = "671435264733666176331224574513711272425545";

fn waiting() -> Room {
    Room::new(&Profile::default(), RoomSetup::default())
}

fn drop_disc(room: &Room, column: &str) -> Request {
    Request::Move { at: room.turn(), column: column.parse().unwrap() }
}

fn play(room: Room, columns: &str) -> Room {
    columns.chars().fold(room, |room, column| {
        room.after(room.to_move(), &drop_disc(&room, &column.to_string())).unwrap()
    })
}

fn after(columns: &str) -> Room {
    play(waiting().after(None, &Request::Join(Profile::default())).unwrap(), columns)
}

fn all(room: &Room, requests: &[(Player, Request)]) -> Result<Room, Refusal> {
    requests.iter().try_fold(room.clone(), |room, (by, request)| room.after(Some(*by), request))
}

fn rematch(room: &Room) -> Room {
    let again = Request::Rematch { game: room.round.number, wanted: true };
    all(room, &[(One, again.clone()), (Two, again)]).unwrap()
}

fn take_back(room: &Room, asker: Player, accept: bool) -> Result<Room, Refusal> {
    let at = room.turn();
    let answer = Request::AnswerTakeBack { at, accept };
    all(room, &[(asker, Request::AskTakeBack { at }), (asker.other(), answer)])
}

fn score(room: &Room) -> [u32; 3] {
    [room.host.wins, room.seat(Two).map_or(0, |guest| guest.wins), room.draws]
}

#[test]
fn only_the_player_to_move_can_drop_a_disc_that_fits() {
    let refusal = |room: &Room, by| room.after(by, &drop_disc(room, "1")).unwrap_err();
    let opened = waiting().after(Some(One), &drop_disc(&waiting(), "4")).unwrap();
    assert_eq!(refusal(&opened, Some(One)), Refusal::NotYourTurn);
    assert_eq!(refusal(&after(""), Some(Two)), Refusal::NotYourTurn);
    assert_eq!(refusal(&after(""), None), Refusal::NotSeated);
    assert_eq!(refusal(&after("111111"), Some(One)), Refusal::ColumnFull);
    assert_eq!(refusal(&after(WIN), Some(Two)), Refusal::GameOver);
}

#[test]
fn the_two_colours_always_differ() {
    let choices = || Colour::ALL.map(Some).into_iter().chain([None]);
    for (first, second) in choices().flat_map(|first| choices().map(move |second| (first, second)))
    {
        let profile = |colour| Profile { colour, ..Profile::default() };
        let room = Room::new(&profile(first), RoomSetup::default())
            .after(None, &Request::Join(profile(second)));
        let seats = room.unwrap().seats(None);
        let (host, guest) = (seats.colour(One), seats.colour(Two));
        assert_eq!(host, first.unwrap_or(Colour::Red));
        assert_ne!(host, guest);
        assert!(second.is_none_or(|wanted| wanted == guest || wanted == host));
    }
}

#[test]
fn a_rematch_keeps_the_score_and_the_other_player_starts() {
    let second = rematch(&after(WIN));
    assert_eq!((second.round.number, second.to_move(), score(&second)), (2, Some(Two), [1, 0, 0]));
    assert_eq!(second.previous.as_ref().unwrap().game.to_string(), WIN);
    let third = rematch(&play(second, DRAW));
    assert_eq!((third.to_move(), score(&third)), (Some(One), [1, 0, 1]));
    let resigned = third.after(Some(One), &Request::Resign { game: 3 }).unwrap();
    assert_eq!(
        (resigned.round.result().map(GameResult::outcome), score(&resigned)),
        (Some(Outcome::Win(Two)), [1, 1, 1])
    );
}

#[test]
fn a_rematch_needs_a_result_and_two_who_want_it() {
    let wish = |wanted| Request::Rematch { game: 1, wanted };
    assert_eq!(after("4").after(Some(One), &wish(true)), Err(Refusal::GameNotOver));
    let withdrawn = all(&after(WIN), &[(One, wish(true)), (One, wish(false)), (Two, wish(true))]);
    let withdrawn = withdrawn.unwrap();
    assert_eq!((withdrawn.round.number, withdrawn.proposal(One)), (1, Some(Proposal::NoRematch)));
    assert_eq!(withdrawn.after(Some(One), &wish(true)).unwrap().round.number, 2);
}

#[test]
fn nothing_meant_for_one_game_lands_in_the_next() {
    let third = rematch(&play(rematch(&after(WIN)), WIN));
    assert_eq!(third.after(Some(One), &drop_disc(&after(""), "1")), Err(Refusal::Late));
    assert_eq!(third.after(Some(One), &Request::Resign { game: 2 }), Err(Refusal::Late));
}

#[test]
fn a_take_back_removes_the_askers_last_disc_and_any_reply() {
    let moves = |asker| take_back(&after("4453"), asker, true).unwrap().round.game.to_string();
    assert_eq!((moves(Two), moves(One)), ("445".to_owned(), "44".to_owned()));
    assert_eq!(take_back(&after("4"), Two, true), Err(Refusal::NothingToTakeBack));
    assert_eq!(take_back(&after(WIN), Two, true), Err(Refusal::GameOver));
}

#[test]
fn nobody_grants_their_own_take_back_or_asks_twice() {
    let (room, at) = (after("44"), after("44").turn());
    let (ask, accept) = (Request::AskTakeBack { at }, Request::AnswerTakeBack { at, accept: true });
    assert_eq!(all(&room, &[(One, ask.clone()), (One, accept)]), Err(Refusal::NotAsked));
    let declined = take_back(&room, One, false).unwrap();
    assert_eq!(declined.round, room.round);
    assert_eq!(declined.after(Some(One), &ask), Err(Refusal::AlreadyDeclined));
    assert_eq!(play(declined, "4").proposal(One), None);
}

#[test]
fn an_old_copy_of_a_move_does_not_play_it_again_after_a_take_back() {
    let undone = take_back(&after("4"), One, true).unwrap();
    assert_eq!(undone.after(Some(One), &drop_disc(&after(""), "4")), Err(Refusal::Late));
}

#[test]
fn no_request_moves_a_disc_twice_however_late_its_copy_comes() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let (mut room, mut done) = (after(""), Vec::new());
    for _ in 0..6000 {
        let (by, at) = (Player::BOTH[rng.random_range(0..2)], room.turn());
        let request = match rng.random_range(0..100) {
            0 => Request::Resign { game: at.game },
            1..10 => Request::AskTakeBack { at },
            10..25 => Request::AnswerTakeBack { at, accept: rng.random() },
            25..35 => Request::Rematch { game: at.game, wanted: true },
            35..38 => Request::React { reaction: Reaction::Wow },
            _ => Request::Move { at, column: (*Column::ALL.choose(&mut rng).unwrap()).into() },
        };
        if let Ok(next) = room.after(Some(by), &request) {
            room = next;
            done.push((by, request));
        }
        for (by, copy) in done.iter().rev().take(12) {
            let again = room.after(Some(*by), copy).unwrap_or(room.clone());
            assert_eq!((&again.round, score(&again)), (&room.round, score(&room)), "{copy:?}");
        }
        let finished =
            room.round.number - u32::from(room.round.result().map(GameResult::outcome).is_none());
        assert_eq!(score(&room).iter().sum::<u32>(), finished);
    }
    assert!(room.round.number > 30);
}
