//! The real window on a private Xvfb screen, worked with xdotool and read pixel by pixel.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use bevy::math::Vec2;
use connect4::internals::{
    gui::layout::{DEFAULT_WINDOW, Layout, column_x},
    rules::Column,
};

/// Ends the process when the test does, even by a panic.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Dark,
    Yellow,
    Blue,
    Green,
    Red,
    White,
    Dim,
}

pub struct Desktop {
    pub layout: Layout,
    directory: PathBuf,
    display: String,
    _server: Process,
}

impl Desktop {
    pub fn new(directory: PathBuf) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24", "-fbdir"])
            .arg(&directory);
        let mut server = Process(
            xvfb.stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is not installed"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let layout = Layout::new(DEFAULT_WINDOW, Default::default(), Default::default());
        Self { layout, directory, display: format!(":{number}"), _server: server }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_connect4"));
        command.args(arguments).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
            .env("CONNECT4_DATA_DIR", self.directory.join("data"))
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Starts the game, and waits until the board's face is on the screen.
    pub fn open(&self, command: &mut Command) -> Process {
        let face = self.point(4, 0.5);
        self.wait_for("an empty screen", |screen| screen.at(face) == Seen::Dark);
        let game = Process(command.spawn().unwrap());
        self.wait_for("the board", |screen| screen.at(face) == Seen::Yellow);
        game
    }

    /// In column `number`, `height` cells above the bottom row.
    pub fn point(&self, number: usize, height: f32) -> Vec2 {
        let x = column_x(Column::from_number(number).unwrap());
        self.layout.board_to_ui(Vec2::new(x, height)) * self.layout.scale
    }

    /// Where a disc shows its colour: between its emblem and its rim.
    pub fn spot(&self, column: usize, row: usize) -> Vec2 {
        self.point(column, row as f32 - 1.0) + Vec2::X * 0.27 * self.layout.cell * self.layout.scale
    }

    pub fn xdotool(&self, words: &str) {
        let status =
            Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is not installed").success());
    }

    /// There is no window manager to give the game the keyboard.
    pub fn focus(&self) {
        self.xdotool("search --name ^Connect windowfocus --sync");
    }

    pub fn click(&self, at: Vec2) {
        self.xdotool(&format!("mousemove {:.0} {:.0} click 1", at.x, at.y));
    }

    #[track_caller]
    pub fn wait_for(&self, what: &str, condition: impl Fn(&Screen) -> bool) -> Screen {
        let start = Instant::now();
        loop {
            let screen = Screen(fs::read(self.directory.join("Xvfb_screen0")).unwrap());
            if condition(&screen) {
                return screen;
            }
            assert!(start.elapsed() < Duration::from_secs(90), "never saw {what}");
            thread::sleep(Duration::from_millis(20));
        }
    }
}

/// A copy of the screen, in the X window dump format.
pub struct Screen(Vec<u8>);

impl Screen {
    pub fn at(&self, point: Vec2) -> Seen {
        let field = |index: usize| {
            u32::from_be_bytes(self.0[4 * index..][..4].try_into().unwrap()) as usize
        };
        let (header_bytes, line_bytes, palette_entries) = (field(0), field(12), field(19));
        let start = header_bytes
            + 12 * palette_entries
            + point.y as usize * line_bytes
            + 4 * point.x as usize;
        match (self.0[start + 2], self.0[start + 1], self.0[start]) {
            (..70, ..70, ..70) => Seen::Dark,
            (230.., 230.., 230..) => Seen::White,
            (200.., 140.., ..120) => Seen::Yellow,
            (..110, _, 170..) => Seen::Blue,
            (..120, 150.., _) => Seen::Green,
            (170.., ..110, _) => Seen::Red,
            _ => Seen::Dim,
        }
    }
}
