//! End to end in the real window: real pointer events in, pixels out. These need Xvfb and xdotool,
//! so they run only with `cargo test --test window -- --ignored`.

#![cfg(all(feature = "gui", target_os = "linux"))]

#[path = "support/desktop.rs"]
mod desktop;
#[path = "support/scratch.rs"]
mod scratch;

use std::{thread, time::Duration};

use bevy::math::Vec2;
use connect4::gui::layout::{Contents, DEFAULT_WINDOW, Layout, Scene};
use desktop::{Desktop, Screen, Seen};

impl Desktop {
    #[track_caller]
    fn sees(&self, colour: Seen, column: usize, row: usize) {
        self.wait_for(&format!("{colour:?} in column {column}, row {row}"), |screen| {
            screen.at(self.spot(column, row)) == colour
        });
    }

    /// Waits for the yellow button beside the board, and returns the three thirds of its row.
    #[track_caller]
    fn prompt(&self) -> [Vec2; 3] {
        let body = self.layout.body;
        let across = |share: f32, y: f32| {
            Vec2::new(body.min.x + share * body.width(), y) * self.layout.scale
        };
        let find = |screen: &Screen| {
            (body.min.y as u16..body.max.y as u16)
                .map(f32::from)
                .find(|&y| screen.at(across(0.05, y)) == Seen::Yellow)
        };
        let top = find(&self.wait_for("a yellow button", |screen| find(screen).is_some())).unwrap();
        [0.17, 0.5, 0.83].map(|share| across(share, top + 20.0))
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
        thread::sleep(Duration::from_millis(250));
    }
    let [from, to] =
        [desktop.point(5, desktop.layout.lane_y()), desktop.point(1, 5.0)].map(Vec2::as_uvec2);
    desktop.xdotool(&format!(
        "mousemove {} {} mousedown 1 sleep 0.2 mousemove {} {} sleep 0.2 mouseup 1",
        from.x, from.y, to.x, to.y
    ));
    desktop.wait_for("the winning line", |screen| screen.at(desktop.point(1, 1.5)) == Seen::White);
    desktop.sees(Seen::Dim, 2, 1);

    let [yes, no, _] = desktop.prompt();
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
    let game = desktop.open(&mut desktop.command(&["--position", "1717"]));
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
    let mut desktop = Desktop::new(scratch::directory("review"));
    let _game = desktop.open(&mut desktop.command(&["--position", "121212"]));
    desktop.click(desktop.point(7, 4.0));
    desktop.sees(Seen::Green, 2, 4);
    let [.., review] = desktop.prompt();
    desktop.click(review);

    desktop.layout = Layout::new(
        DEFAULT_WINDOW,
        Contents { scene: Scene::Review, truths: true, ..Contents::default() },
    );
    desktop.sees(Seen::Blue, 1, 3);
    let [_, try_again, _] = desktop.prompt();
    desktop.click(try_again);

    desktop.layout =
        Layout::new(DEFAULT_WINDOW, Contents { scene: Scene::Drill, ..Contents::default() });
    desktop.wait_for("the retry", |screen| screen.at(desktop.point(4, 5.5)) == Seen::Yellow);
    desktop.click(desktop.point(1, 4.0));
    desktop.wait_for("the winning line", |screen| screen.at(desktop.point(1, 1.5)) == Seen::White);
}
