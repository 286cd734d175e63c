//! End to end in the real window: real pointer events in, pixels out. These need Xvfb and xdotool,
//! so they run only with `cargo test --test window -- --ignored`.

#![cfg(all(feature = "gui", target_os = "linux"))]

#[path = "support/desktop.rs"]
mod desktop;
#[path = "support/scratch.rs"]
mod scratch;

use std::{thread, time::Duration};

use bevy::math::Vec2;
use desktop::{Desktop, Screen, Seen};

impl Desktop {
    #[track_caller]
    fn sees(&self, colour: Seen, column: usize, row: usize) {
        self.wait_for(&format!("{colour:?} in column {column}, row {row}"), |screen| {
            screen.at(self.spot(column, row)) == colour
        });
    }

    /// Waits for the yellow button beside the board, and returns a point in it and one at the far
    /// end of its row.
    #[track_caller]
    fn prompt(&self) -> [Vec2; 2] {
        let column = self.layout.column;
        let across = |share: f32, y: f32| {
            Vec2::new(column.min.x + share * column.width(), y) * self.layout.scale
        };
        let find = |screen: &Screen| {
            let is_yellow = |y: f32| screen.at(across(0.1, y)) == Seen::Yellow;
            let mut heights = (column.min.y as u16..column.max.y as u16 - 30).map(f32::from);
            heights.find(|&y| (0..30).all(|below| is_yellow(y + below as f32)))
        };
        let top = find(&self.wait_for("a yellow button", |screen| find(screen).is_some())).unwrap();
        [0.1, 0.9].map(|share| across(share, top + 22.0))
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn two_people_play_by_click_key_and_drag_then_replay_and_quit() {
    let desktop = Desktop::new(scratch::directory("whole-game"));
    let mut game = desktop.open(&mut desktop.command(&["--opponent", "human"]));
    desktop.focus();
    for row in 1..=3 {
        desktop.click(desktop.point(1, 4.0));
        desktop.sees(Seen::Red, 1, row);
        desktop.xdotool("key 2");
        desktop.sees(Seen::Blue, 2, row);
        // Or the next click would be a double one.
        thread::sleep(Duration::from_millis(400));
    }
    let [from, to] =
        [desktop.point(5, desktop.layout.lane_y()), desktop.point(1, 5.0)].map(Vec2::as_uvec2);
    desktop.xdotool(&format!(
        "mousemove {} {} mousedown 1 sleep 0.2 mousemove {} {} sleep 0.2 mouseup 1",
        from.x, from.y, to.x, to.y
    ));
    desktop.wait_for("the winning line", |screen| screen.at(desktop.point(1, 1.5)) == Seen::White);
    desktop.sees(Seen::Dim, 2, 1);

    let [yes, no] = desktop.prompt();
    desktop.click(yes);
    desktop.sees(Seen::Dark, 1, 1);
    desktop.xdotool("type 6767676");
    desktop.prompt();
    desktop.click(no);
    desktop.wait_for("the window close", |screen| screen.at(desktop.point(4, 0.5)) == Seen::Dark);
    assert!(game.0.wait().unwrap().success());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_is_killed_carries_on_and_opengl_stands_in_for_vulkan() {
    let desktop = Desktop::new(scratch::directory("killed"));
    let game = desktop.open(&mut desktop.command(&["--opponent", "medium", "--position", "1717"]));
    desktop.click(desktop.point(1, 4.0));
    desktop.sees(Seen::Green, 1, 4);
    drop(game);

    let _game = desktop.open(desktop.command(&[]).env("VK_ICD_FILENAMES", "/nowhere"));
    desktop.sees(Seen::Blue, 1, 3);
    desktop.sees(Seen::Green, 1, 4);
    desktop.click(desktop.point(1, 4.0));
    desktop.sees(Seen::Blue, 1, 5);
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_graphics_a_sentence_points_to_the_terminal_game() {
    let desktop = Desktop::new(scratch::directory("no-graphics"));
    let mut command = desktop.command(&[]);
    let output = command
        .env("VK_ICD_FILENAMES", "/nowhere")
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nowhere")
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(
        complaint.contains("no usable graphics") && complaint.contains("`connect4 play`"),
        "{complaint}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_lost_game_is_reviewed_retried_and_won() {
    let desktop = Desktop::new(scratch::directory("review"));
    let _game =
        desktop.open(&mut desktop.command(&["--opponent", "medium", "--position", "121212"]));
    desktop.click(desktop.point(7, 4.0));
    desktop.sees(Seen::Green, 2, 4);
    let [yes, _] = desktop.prompt();
    // Review is above the question, which is above Yes.
    desktop.click(yes - Vec2::Y * 90.0 * desktop.layout.scale);

    desktop.sees(Seen::Dark, 2, 4);
    desktop.sees(Seen::Blue, 1, 3);
    let [try_again, _] = desktop.prompt();
    desktop.click(try_again);

    let waiting_disc = desktop.point(7, desktop.layout.lane_y())
        + Vec2::X * 0.27 * desktop.layout.cell * desktop.layout.scale;
    desktop.wait_for("the retry", |screen| screen.at(waiting_disc) == Seen::Blue);
    desktop.click(desktop.point(1, 4.0));
    desktop.wait_for("the winning line", |screen| screen.at(desktop.point(1, 1.5)) == Seen::White);
}
