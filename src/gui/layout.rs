//! Where everything goes, as a pure function of the window's size.
//!
//! Three kinds of coordinates meet here. *Window* pixels are what pointers report. *UI* pixels are
//! window pixels divided by [`Layout::scale`]; both run down from the top left. *Board units* are
//! the world: a cell is 1 across, `y` runs up, and cell d1 is at the origin.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    GameSystems,
    preferences::{Preferences, change_settings},
    rules::{Rules, apply_commands},
};
use crate::{
    rules::{Cell, Column},
    session::Activity,
    store::TextSize,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(DEFAULT_WINDOW, default())).add_systems(
        Update,
        follow_window.in_set(GameSystems::Rules).after(apply_commands).after(change_settings),
    );
}

pub const DEFAULT_WINDOW: Vec2 = Vec2::new(1280.0, 800.0);
/// The board's face, in board units.
pub const BOARD: Rect = Rect { min: Vec2::new(-3.63, -0.63), max: Vec2::new(3.63, 5.63) };
/// The least size of anything to be touched, in UI pixels.
pub const TOUCH_TARGET: f32 = 44.0;
pub const GAP: f32 = 8.0;

/// Above the board, in board units: the row of truths, if it is up, then the waiting disc's lane.
const TRUTHS_HEIGHT: f32 = 0.74;
const LANE_HEIGHT: f32 = 1.04;

pub fn column_x(column: Column) -> f32 {
    column.index() as f32 - Column::CENTRE.index() as f32
}

pub fn cell_centre(cell: Cell) -> Vec2 {
    Vec2::new(column_x(cell.column), cell.row.height() as f32)
}

/// What must fit in, besides the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub text_size: TextSize,
    pub truths: bool,
    pub scene: Scene,
}

/// A review and a drill have more to say than a game, and other things in the header.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scene {
    #[default]
    Game,
    Review,
    Drill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Board on the left, a roomy column on the right.
    Wide,
    /// The same on a phone held sideways.
    Low,
    /// Header, board and body, one above the other.
    Upright,
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub shape: Shape,
    /// Window pixels to a UI pixel.
    pub scale: f32,
    /// How much larger than usual the player wants text.
    pub text_scale: f32,
    /// The rest is in UI pixels.
    pub size: Vec2,
    pub cell: f32,
    /// The player cards, or what stands in their place.
    pub header: Rect,
    /// The messages and the buttons.
    pub body: Rect,
    /// The most room that a panel may take.
    pub sheet: Rect,
    origin: Vec2,
    truths_height: f32,
}

impl Layout {
    pub fn new(window: Vec2, contents: Contents) -> Self {
        let window = window.max(Vec2::ONE);
        let is_wide = window.x >= window.y * 1.15;
        let (least, comfortable) = if is_wide {
            (Vec2::new(560.0, 300.0), Vec2::new(1100.0, 700.0))
        } else {
            (Vec2::new(320.0, 500.0), Vec2::new(440.0, 760.0))
        };
        let fit = (window / comfortable).min_element().max(1.0).min((window / least).min_element());
        // In steps, because each size of text costs an atlas of glyphs.
        let scale = ((fit * 8.0).floor() / 8.0).max(0.125);
        let size = (window / scale).max(least);
        let mut layout = Self {
            shape: match (is_wide, size.y >= 560.0) {
                (true, true) => Shape::Wide,
                (true, false) => Shape::Low,
                (false, _) => Shape::Upright,
            },
            scale,
            text_scale: match contents.text_size {
                TextSize::Normal => 1.0,
                TextSize::Large => 1.15,
                TextSize::Largest => 1.3,
            },
            size,
            cell: 0.0,
            header: Rect::EMPTY,
            body: Rect::EMPTY,
            sheet: Rect::EMPTY,
            origin: Vec2::ZERO,
            truths_height: if contents.truths { TRUTHS_HEIGHT } else { 0.0 },
        };
        if is_wide {
            layout.arrange_side_by_side(contents)
        } else {
            layout.arrange_upright(contents)
        }
        layout
    }

    fn arrange_side_by_side(&mut self, contents: Contents) {
        let (margin, column_width, header_height) = match self.shape {
            Shape::Wide if contents.scene == Scene::Drill => (26.0, 330.0, self.card_height()),
            Shape::Wide => (26.0, 330.0, 2.0 * (self.card_height() + GAP) - GAP),
            _ => (10.0, (self.size.x * 0.48).min(380.0), self.card_height()),
        };
        let room = self.size - Vec2::new(column_width + 3.0 * margin, 2.0 * margin);
        let board = self.fit_board(room);
        let whole = Vec2::new(board.x + margin + column_width, board.y.max(room.y.min(600.0)));
        let corner = (self.size - whole) / 2.0;
        self.place_board(Vec2::new(corner.x, (self.size.y - board.y) / 2.0));

        let column = Rect::from_corners(corner + Vec2::X * (board.x + margin), corner + whole);
        self.header = Rect { max: column.max.with_y(column.min.y + header_height), ..column };
        self.body = Rect { min: column.min.with_y(self.header.max.y + margin.min(22.0)), ..column };
        self.sheet = match self.shape {
            Shape::Wide => column.inflate(16.0),
            _ => self.centred(560.0, GAP),
        };
    }

    fn arrange_upright(&mut self, contents: Contents) {
        let margin = 10.0;
        let column = self.centred(560.0, margin);
        let least_body = if contents.scene != Scene::Game {
            104.0 + 108.0 * self.text_scale
        } else {
            52.0 + 100.0 * self.text_scale
        };
        let room = Vec2::new(
            self.size.x - margin,
            column.height() - self.card_height() - 4.0 - least_body,
        );
        let board = self.fit_board(room.max(Vec2::new(0.0, 230.0)));
        // A tall phone's spare height goes to the review's graph, or else brings the board down
        // towards the thumb.
        let spare = (room.y - board.y - 70.0).max(0.0);
        let (taller, lower) = if contents.scene == Scene::Review {
            (spare.min(56.0), 0.0)
        } else {
            (0.0, (spare / 3.0).min(60.0))
        };
        self.header =
            Rect { max: column.max.with_y(margin + self.card_height() + taller), ..column };
        let top = self.header.max.y + 4.0 + lower;
        self.place_board(Vec2::new((self.size.x - margin / 2.0 - board.x) / 2.0, top));
        self.body = Rect { min: column.min.with_y(top + board.y + 4.0), ..column };
        self.sheet = self.centred(460.0, GAP);
    }

    /// Chooses the largest cell for which the board, its lane and its numbers fit in `room`, and
    /// returns their size.
    fn fit_board(&mut self, room: Vec2) -> Vec2 {
        let units = self.play_area().size();
        self.cell = ((room - self.number_margins()) / units).min_element();
        units * self.cell + self.number_margins()
    }

    fn place_board(&mut self, top_left: Vec2) {
        let area = self.play_area();
        self.origin = top_left
            + Vec2::new(self.number_margins().x - area.min.x * self.cell, area.max.y * self.cell);
    }

    fn centred(&self, widest: f32, margin: f32) -> Rect {
        let room = self.size - 2.0 * margin;
        Rect::from_center_size(self.size / 2.0, room.with_x(room.x.min(widest)))
    }

    pub fn card_height(&self) -> f32 {
        let padding = if self.shape == Shape::Wide { 30.0 } else { 18.0 };
        padding + 38.0 * self.text_scale
    }

    /// The room for row numbers left of the board, and for column numbers under it.
    pub fn number_margins(&self) -> Vec2 {
        self.text_scale
            * if self.shape == Shape::Wide { Vec2::new(24.0, 28.0) } else { Vec2::new(13.0, 19.0) }
    }

    /// Whether the body is tall enough for two rows of buttons as well as its words.
    pub fn is_roomy(&self) -> bool {
        self.body.height() >= 170.0 + 110.0 * self.text_scale
    }

    /// The board and everything above it, in board units.
    pub fn play_area(&self) -> Rect {
        Rect { max: BOARD.max + Vec2::Y * (self.truths_height + LANE_HEIGHT), ..BOARD }
    }

    /// The height at which a disc waits, in board units.
    pub fn lane_y(&self) -> f32 {
        self.play_area().max.y - LANE_HEIGHT / 2.0
    }

    /// Where `column`'s truth is written, in board units.
    pub fn truth_area(&self, column: Column) -> Rect {
        let centre = Vec2::new(column_x(column), BOARD.max.y + self.truths_height / 2.0);
        Rect::from_center_size(centre, Vec2::new(0.94, TRUTHS_HEIGHT - 0.08))
    }

    pub fn window_to_board(&self, point: Vec2) -> Vec2 {
        (point / self.scale - self.origin) / self.cell * Vec2::new(1.0, -1.0)
    }

    pub fn board_to_ui(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.cell * Vec2::new(1.0, -1.0)
    }

    /// The column under a point in the window: anywhere from the waiting disc down to the number.
    pub fn column_at(&self, point: Vec2) -> Option<Column> {
        let point = self.window_to_board(point);
        let mut area = self.play_area();
        area.min.y -= self.number_margins().y / self.cell;
        let distance = |column: &Column| (column_x(*column) - point.x).abs();
        Column::ALL
            .into_iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|_| area.contains(point))
    }
}

fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    rules: Res<Rules>,
    preferences: Res<Preferences>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let contents = Contents {
        text_size: preferences.settings.text_size,
        truths: rules.shows_truths(),
        scene: match rules.activity() {
            Activity::Playing => Scene::Game,
            Activity::Reviewing(_) => Scene::Review,
            Activity::Retrying(..) | Activity::Solving(..) => Scene::Drill,
        },
    };
    if layout.set_if_neq(Layout::new(window.size(), contents)) || layout.is_added() {
        ui_scale.0 = layout.scale;
    }
}
