//! Where everything goes, as a pure function of the window's size and the board's. Nothing that
//! happens in a game comes into it, so the board never moves.
//!
//! Three kinds of coordinates meet here. *Window* pixels are what pointers report. *UI* pixels are
//! window pixels divided by [`Layout::scale`]; both run down from the top left. *Board units* are
//! the world: a cell is 1 across, `y` runs up, and cell d1 is at the origin.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    GameSystems,
    preferences::Preferences,
    rules::{Rules, apply_commands},
};
use crate::{
    rules::{Cell, Column, Variant},
    store::TextSize,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(DEFAULT_WINDOW, default(), default()))
        .add_systems(Update, follow_window.in_set(GameSystems::Rules).after(apply_commands));
}

pub const DEFAULT_WINDOW: Vec2 = Vec2::new(1280.0, 800.0);
/// In board units: from the middle of an outer cell to the board's edge, and the lane's height.
const RIM: f32 = 0.63;
const LANE_HEIGHT: f32 = 1.08;

/// The least size of anything to be touched, in UI pixels.
pub const TOUCH_TARGET: f32 = 44.0;
pub const GAP: f32 = 8.0;
/// The smallest phone, upright. In anything less the whole picture shrinks.
const SMALLEST: Vec2 = Vec2::new(320.0, 568.0);
/// What the row numbers take left of the board, and the column numbers under it.
const NUMBERS: Vec2 = Vec2::new(16.0, 20.0);
/// Upright, the words under a large board give up room to keep its cells this wide.
const FINGER: f32 = 36.0;
const LEAST_BODY: f32 = 104.0;

pub fn column_x(column: Column) -> f32 {
    column.index() as f32 - Column::CENTRE.index() as f32
}

pub fn cell_centre(cell: Cell) -> Vec2 {
    Vec2::new(column_x(cell.column), cell.row.height() as f32)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The board on the left, and a roomy column on the right.
    Wide,
    /// The same on a phone held sideways.
    Low,
    /// Header, board, body and toolbar, one above the other.
    Upright,
}

/// How much a screen's body can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// Two lines of words and two rows of buttons.
    Tight,
    Ample,
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub variant: Variant,
    pub shape: Shape,
    /// Window pixels to a UI pixel.
    pub scale: f32,
    /// How much larger than usual the player wants text.
    pub text_scale: f32,
    /// The rest is in UI pixels.
    pub size: Vec2,
    pub cell: f32,
    /// Holds a screen's header, body and toolbar. Upright, the board lies between the first two.
    pub column: Rect,
    origin: Vec2,
}

impl Layout {
    pub fn new(window: Vec2, text_size: TextSize, variant: Variant) -> Self {
        let window = window.max(Vec2::ONE);
        let (least, comfortable) = if window.x > window.y {
            (SMALLEST.yx(), Vec2::new(1100.0, 700.0))
        } else {
            (SMALLEST, Vec2::new(440.0, 800.0))
        };
        let fit = (window / comfortable).min_element().max(1.0).min((window / least).min_element());
        // In steps, because each size of text costs an atlas of glyphs.
        let scale = ((fit * 8.0).floor() / 8.0).max(0.125);
        let blank = Self {
            variant,
            shape: Shape::Upright,
            scale,
            text_scale: match text_size {
                TextSize::Normal => 1.0,
                TextSize::Large => 1.15,
                TextSize::Largest => 1.3,
            },
            size: (window / scale).max(least),
            cell: 0.0,
            column: Rect::EMPTY,
            origin: Vec2::ZERO,
        };
        let (upright, beside) = (blank.clone().upright(), blank.side_by_side());
        if upright.cell >= beside.cell { upright } else { beside }
    }

    fn upright(mut self) -> Self {
        let margin = if self.size.x < 360.0 { 6.0 } else { 10.0 };
        let room = self.size - 2.0 * margin;
        self.column = Rect::from_center_size(self.size / 2.0, room.with_x(room.x.min(520.0)));
        let frame = self.header_height() + self.toolbar_height() + GAP + self.foot_height();
        let wanted_board =
            self.play_area().height() * FINGER.min(room.x / self.play_area().width());
        let usual_body = (0.24 * self.size.y).clamp(160.0, 220.0);
        let others = frame + (room.y - frame - wanted_board).clamp(LEAST_BODY, usual_body);
        self.cell = (room.with_y(room.y - others) / self.play_area().size()).min_element();
        let left = (self.size.x - self.board().width() * self.cell) / 2.0;
        // A tall phone has some height to spare.
        let spare = room.y - others - self.play_area().height() * self.cell;
        let top = margin + self.header_height() + (spare / 8.0).min(10.0);
        self.with_board_at(Vec2::new(left, top))
    }

    fn side_by_side(mut self) -> Self {
        self.shape = if self.size.min_element() >= 560.0 { Shape::Wide } else { Shape::Low };
        let (margin, width) = match self.shape {
            Shape::Wide => (24.0, (0.34 * self.size.x).clamp(300.0, 360.0)),
            _ => (GAP, (0.45 * self.size.x).clamp(270.0, 380.0)),
        };
        let room = self.size - Vec2::new(width + 3.0 * margin, 2.0 * margin);
        let numbers = Vec2::new(if room.x < 320.0 { 0.0 } else { NUMBERS.x }, self.foot_height());
        self.cell = ((room - numbers) / self.play_area().size()).min_element();
        let board = self.play_area().size() * self.cell + numbers;
        let corner = (self.size - board - Vec2::X * (margin + width)) / 2.0;
        self = self.with_board_at(corner + Vec2::X * numbers.x);

        // Level with the board's face, unless that is too short to hold everything.
        let face = self.rect_to_ui(self.board());
        let (top, bottom) = if face.height() >= 500.0 {
            (face.min.y, face.max.y)
        } else {
            let half = room.y.min(580.0) / 2.0;
            (self.size.y / 2.0 - half, self.size.y / 2.0 + half)
        };
        self.column = Rect::new(face.max.x + margin, top, face.max.x + margin + width, bottom);
        self
    }

    /// Puts the top left of the lane at `corner`.
    fn with_board_at(mut self, corner: Vec2) -> Self {
        let lane = self.lane();
        self.origin = corner + Vec2::new(-lane.min.x, lane.max.y) * self.cell;
        self
    }

    /// The board's face, in board units.
    pub fn board(&self) -> Rect {
        let size = Vec2::new(self.variant.width() as f32, self.variant.height() as f32);
        let first_cell = Vec2::new(-(Column::CENTRE.index() as f32), 0.0);
        Rect::from_corners(first_cell, first_cell + size - 1.0).inflate(RIM)
    }

    /// Above the board, in board units: where the disc waits, or the coach marks the columns.
    pub fn lane(&self) -> Rect {
        let board = self.board();
        Rect::new(board.min.x, board.max.y, board.max.x, board.max.y + LANE_HEIGHT)
    }

    fn play_area(&self) -> Rect {
        self.board().union(self.lane())
    }

    /// What lies under the board: the columns' numbers, and in PopOut the buttons that pull.
    pub fn foot_height(&self) -> f32 {
        if self.variant.has_popout() { TOUCH_TARGET + 4.0 } else { NUMBERS.y }
    }

    /// The height of a player's card, or of a title bar.
    pub fn header_height(&self) -> f32 {
        if self.size.min_element() < 360.0 || self.size.max_element() < 720.0 { 54.0 } else { 62.0 }
    }

    pub fn toolbar_height(&self) -> f32 {
        self.header_height()
    }

    /// From the foot of the header to the top of the body.
    pub fn header_gap(&self) -> f32 {
        match self.shape {
            Shape::Upright => {
                self.rect_to_ui(self.board()).max.y + self.foot_height()
                    - self.column.min.y
                    - self.header_height()
            }
            Shape::Low | Shape::Wide => GAP,
        }
    }

    pub fn space(&self) -> Space {
        let others = self.header_height() + self.header_gap() + GAP + self.toolbar_height();
        let body = self.column.height() - others;
        if body >= 150.0 + 130.0 * self.text_scale { Space::Ample } else { Space::Tight }
    }

    /// Whether the rows' numbers fit to the left of the board.
    pub fn has_left_margin(&self) -> bool {
        self.rect_to_ui(self.board()).min.x >= NUMBERS.x
    }

    /// The most that a sheet may cover. It rises from the foot of this.
    pub fn sheet(&self) -> Rect {
        let (width, top) = match self.shape {
            Shape::Wide => {
                let beside = self.column.inflate(12.0);
                return Rect::new(beside.min.x, 20.0, beside.max.x, beside.max.y);
            }
            Shape::Low => ((self.size.x - 64.0).min(640.0), GAP),
            Shape::Upright => (self.size.x.min(540.0), 32.0),
        };
        Rect::new((self.size.x - width) / 2.0, top, (self.size.x + width) / 2.0, self.size.y)
    }

    /// What a page of pictures fills. Only a wide window has more room for one than for a sheet.
    pub fn page(&self) -> Rect {
        match self.shape {
            Shape::Wide => {
                Rect::from_center_size(self.size / 2.0, self.size.min(Vec2::new(1240.0, f32::MAX)))
            }
            Shape::Low | Shape::Upright => self.sheet(),
        }
    }

    /// The height at which a disc waits, in board units.
    pub fn lane_y(&self) -> f32 {
        self.lane().center().y
    }

    pub fn window_to_board(&self, point: Vec2) -> Vec2 {
        (point / self.scale - self.origin) / self.cell * Vec2::new(1.0, -1.0)
    }

    pub fn board_to_ui(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.cell * Vec2::new(1.0, -1.0)
    }

    pub fn rect_to_ui(&self, area: Rect) -> Rect {
        Rect::from_corners(self.board_to_ui(area.min), self.board_to_ui(area.max))
    }

    /// The column under a point in the window: anywhere from the waiting disc down to the number.
    pub fn column_at(&self, point: Vec2) -> Option<Column> {
        let point = self.window_to_board(point);
        let mut area = self.play_area();
        area.min.y -= self.foot_height() / self.cell;
        let distance = |column: &Column| (column_x(*column) - point.x).abs();
        (self.variant.columns())
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|_| area.contains(point))
    }
}

fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    rules: Res<Rules>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let wanted = Layout::new(window.size(), preferences.settings.text_size, rules.game().variant());
    if layout.set_if_neq(wanted) || layout.is_added() {
        ui_scale.0 = layout.scale;
    }
}
