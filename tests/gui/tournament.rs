//! A tournament between real windows, from the link to the podium.

#![cfg(feature = "online")]

use std::panic::{AssertUnwindSafe, catch_unwind};

use bevy::prelude::*;
use connect4::internals::gui::links::OpenLink;

use crate::{
    headless::Headless,
    online::{free_address, window},
    scratch,
    tidy::assert_tidy,
};

#[test]
fn every_moment_of_a_tournament_is_tidy() {
    let folder = scratch::directory("tournament-tidy");
    let [mut teacher, mut ada, mut wide] =
        ["teacher", "ada", "wide"].map(|it| window(folder.join(it)));
    let mut untidy = Vec::new();
    let mut check = |game: &mut Headless, name: &'static str| {
        // Caught, so that one run names them all.
        let checked = catch_unwind(AssertUnwindSafe(|| assert_tidy(game.slide(), name)));
        untidy.extend(checked.err().map(|_| name));
        game.prefer(|settings| settings.text_size = default());
        game.resize(390.0, 844.0).frames(3);
    };
    teacher.host_on(free_address(), &folder).press("Invite").press("Hold a tournament");
    let link = teacher.press("10 + 5").press("Make the tournament").link();
    check(ada.send(OpenLink(link.clone())).sees("Players: 0"), "joining");
    ada.fill("Your name", "Ada").press("Join").sees("You are in!");
    wide.send(OpenLink(link)).sees("Ada").fill("Your name", &"W".repeat(24)).press("Join").sent();
    check(teacher.sees("Players: 2"), "the lobby");
    check(teacher.press("Ada"), "a player");
    teacher.press("Close").press("Start the first round").sent();

    // Their game comes to them.
    for player in [&mut ada, &mut wide] {
        player.until(|game| game.shows("Resign"));
    }
    let opener = if ada.rules().person_to_move().is_some() { &mut ada } else { &mut wide };
    check(opener.play(4).sent(), "a game");
    check(teacher.sees("Round 1 of 5"), "the boards");
    let board =
        teacher.labels().into_iter().find(|it| it.contains(" against ")).unwrap().to_owned();
    check(teacher.press(&board), "settling");
    teacher.press("A win for Ada").sent();
    ada.sees("Ada wins!");

    teacher.press("Stop early").press("End the tournament").sent();
    check(teacher.sees("Place 1: Ada"), "the podium");
    ada.until(|game| game.shows("Standings") || game.shows("Final standings"));
    assert_eq!(untidy, [""; 0]);
}
