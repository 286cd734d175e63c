//! Line icons, on a grid of 24 by 24.

use bevy::prelude::*;

use super::{
    Drawn, Picture, Setting, Tint,
    canvas::{Canvas, Shape, Shape::*},
};

const SIDE: f32 = 24.0;
const LINE_WIDTH: f32 = 1.9;

const RING: Shape = Circle(12.0, 12.0, 9.0);
const TRAY: Shape = Path("M4 15 V20 H20 V15");
const SPEAKER: Shape = Path("M3 9 H6.5 L11.5 5 V19 L6.5 15 H3 Z");
const WAVES: Shape = Path("M2.5 9 Q12 1 21.5 9 M5.7 12.5 Q12 7 18.3 12.5 M9 15.8 Q12 13.3 15 15.8");

/// Gives each icon its name and its lines in one place.
macro_rules! icons {
    ($($name:ident: $lines:expr,)*) => {
        /// An icon in its node's [`Tint`].
        #[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[require(Drawn, Tint)]
        pub enum Icon {
            $($name,)*
        }

        impl Icon {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            fn lines(self) -> &'static [Shape<'static>] {
                match self {
                    $(Self::$name => const { &$lines },)*
                }
            }
        }
    };
}

impl Picture for Icon {
    fn draw(&self, canvas: &mut Canvas, _: Setting) {
        canvas.frame(Rect::new(0.0, 0.0, SIDE, SIDE));
        for &line in self.lines() {
            canvas.stroke(line, LINE_WIDTH, Color::WHITE);
            // A circle narrower than the pen is a dot, in which the stroker would leave a hole.
            if matches!(line, Circle(.., radius) if radius < LINE_WIDTH / 2.0) {
                canvas.fill(line, Color::WHITE);
            }
        }
    }
}

icons! {
    Undo: [Path("M8.5 5 L4 9.5 L8.5 14 M4 9.5 H15 A5 5 0 0 1 15 19.5 H11")],
    Redo: [Path("M15.5 5 L20 9.5 L15.5 14 M20 9.5 H9 A5 5 0 0 0 9 19.5 H13")],
    Hint: [
        Path("M9 15 C9 13 6 12.5 6 8.7 A6 6 0 0 1 18 8.7 C18 12.5 15 13 15 15 Z"),
        Path("M9.3 18.2 H14.7 M10.7 21.3 H13.3"),
    ],
    Reset: [Path("M20 13 A8 8 0 1 1 17.2 6.4 L19.5 8.5 M19.5 3.5 V8.5 H14.5")],
    More: [Path("M4 6.5 H20 M4 12 H20 M4 17.5 H20")],
    Close: [Path("M6 6 L18 18 M18 6 L6 18")],
    Back: [Path("M15 5 L8 12 L15 19")],
    Next: [Path("M9 5 L16 12 L9 19")],
    First: [Path("M18 5.5 L11.5 12 L18 18.5 M6.5 5.5 V18.5")],
    Last: [Path("M6 5.5 L12.5 12 L6 18.5 M17.5 5.5 V18.5")],
    Up: [Path("M5 15 L12 8 L19 15")],
    Down: [Path("M5 9 L12 16 L19 9")],
    Share: [Path("M12 15 V3 M8 7 L12 3 L16 7 M7.5 11 H5 V21 H19 V11 H16.5")],
    Eye: [Path("M2 12 C7 3.3 17 3.3 22 12 C17 20.7 7 20.7 2 12 Z"), Circle(12.0, 12.0, 3.0)],
    Flame: [
        Path("M12 2.5 C13 7 18.5 9.5 18.5 15 A6.5 6.5 0 0 1 5.5 15 C5.5 12.5 6.5 10.8 8 9.3 \
            C8.3 11 9 12 10.3 12.5 C9.8 9 10 5.5 12 2.5 Z"),
    ],
    People: [
        Circle(9.0, 8.0, 3.5),
        Path("M2.5 20 C2.5 13.3 15.5 13.3 15.5 20"),
        Path("M16 4.7 C19.5 5.7 19.5 10.3 16 11.3 M18 15 Q21.5 16.3 21.5 20"),
    ],
    Person: [Circle(12.0, 7.5, 4.0), Path("M4.5 20.5 C4.5 13 19.5 13 19.5 20.5")],
    Link: [
        Path("M11.3 6.7 L13.5 4.5 A4.25 4.25 0 0 1 19.5 10.5 L16.5 13.5 A4.25 4.25 0 0 1 \
            10.3 13.3"),
        Path("M12.7 17.3 L10.5 19.5 A4.25 4.25 0 0 1 4.5 13.5 L7.5 10.5 A4.25 4.25 0 0 1 \
            13.7 10.7"),
    ],
    Learn: [Path("M12 4 L22 9 L12 14 L2 9 Z M6 11.3 V16.5 Q12 22 18 16.5 V11.3 M22 9 V15")],
    Target: [RING, Circle(12.0, 12.0, 4.6), Circle(12.0, 12.0, 0.5)],
    Shield: [Path("M12 3 L19.5 5.8 V12 Q19.5 18 12 21.3 Q4.5 18 4.5 12 V5.8 Z")],
    Tick: [Path("M5 12.5 L10 17.5 L19 7")],
    Play: [Path("M7 4.5 L19.5 12 L7 19.5 Z")],
    Pause: [Path("M8.5 5 V19 M15.5 5 V19")],
    Eraser: [Path("M14 4 L21 11 L12 20 H8 L3 15 Z M8 10 L15 17 M12 20 H20.5")],
    Paste: [Slab(8.5, 3.0, 7.0, 4.0, 1.2), Path("M8.5 5 H5 V21 H19 V5 H15.5 M9 12 H15 M9 16 H13")],
    Copy: [Slab(8.5, 8.5, 12.0, 12.0, 2.2), Path("M5 15.5 H3.5 V3.5 H15.5 V5")],
    Flag: [Path("M5.5 21 V4 H19 L16 8.5 L19 13 H5.5")],
    Smile: [
        RING,
        Circle(9.0, 10.0, 0.4),
        Circle(15.0, 10.0, 0.4),
        Path("M8.3 14.3 Q12 18.3 15.7 14.3"),
    ],
    History: [
        Path("M3.7 14 A8.6 8.6 0 1 0 5.6 6.4 L3.5 8.5 M3.5 4 V8.5 H8"),
        Path("M12.2 7.8 V12.3 L15.3 14.2"),
    ],
    Statistics: [Path("M3.5 20 V13 H9 M9 20 V4.5 H15 V20 M15 9.5 H20.5 V20 H3.5")],
    Progress: [Path("M3 17.5 L9 11 L13 15 L21 6.5 M15.5 6.5 H21 V12")],
    Settings: [
        Circle(9.0, 7.0, 2.6),
        Circle(15.0, 17.0, 2.6),
        Path("M3.5 7 H6.4 M11.6 7 H20.5 M3.5 17 H12.4 M17.6 17 H20.5"),
    ],
    Help: [
        RING,
        Path("M9.3 9.5 C9.5 6.3 14.7 6.3 14.7 9.6 C14.7 11.6 12 11.6 12 13.4"),
        Circle(12.0, 16.7, 0.3),
    ],
    Export: [TRAY, Path("M12 15 V4 M7.5 8.5 L12 4 L16.5 8.5")],
    Import: [TRAY, Path("M12 4 V15 M7.5 10.5 L12 15 L16.5 10.5")],
    Board: [
        Slab(2.5, 4.0, 19.0, 16.0, 3.0),
        Circle(7.3, 9.5, 0.7),
        Circle(12.0, 9.5, 0.7),
        Circle(16.7, 9.5, 0.7),
        Circle(7.3, 14.5, 0.7),
        Circle(12.0, 14.5, 0.7),
        Circle(16.7, 14.5, 0.7),
    ],
    Edit: [Path("M4 20 L5 15 L16.5 3.5 L20.5 7.5 L9 19 Z M13.8 6.2 L17.8 10.2")],
    Warning: [Path("M12 3.5 L21.5 20 H2.5 Z M12 10 V13.7"), Circle(12.0, 16.9, 0.3)],
    Info: [RING, Path("M12 11.5 V16.5"), Circle(12.0, 8.0, 0.3)],
    Star: [
        Path("M12 3 L14.9 8.8 L21.3 9.8 L16.7 14.3 L17.8 20.7 L12 17.7 L6.2 20.7 L7.3 14.3 \
            L2.7 9.8 L9.1 8.8 Z"),
    ],
    Trophy: [
        Path("M7 3.5 H17 V10 A5 5 0 0 1 7 10 Z M12 15 V20.5 M8 20.5 H16"),
        Path("M7 5.5 H3 Q3 11 7 11.3 M17 5.5 H21 Q21 11 17 11.3"),
    ],
    Sound: [SPEAKER, Path("M15.3 9 Q17.3 12 15.3 15 M18.3 6 Q23 12 18.3 18")],
    Mute: [SPEAKER, Path("M16 9.5 L21 14.5 M21 9.5 L16 14.5")],
    Puzzle: [
        Path("M4 7.5 H8.3 A2.7 2.7 0 1 1 12.2 7.5 H16.5 V11.8 A2.7 2.7 0 1 1 16.5 15.7 V20 \
            H4 V15.7 A2.5 2.5 0 1 0 4 11.8 Z"),
    ],
    Offline: [WAVES, Circle(12.0, 19.0, 0.5), Path("M4.5 3.5 L20 20")],
    Online: [WAVES, Circle(12.0, 19.0, 0.5)],
    Globe: [RING, Oval(12.0, 12.0, 4.0, 9.0), Path("M3 12 H21")],
    Calendar: [Slab(4.0, 5.0, 16.0, 15.5, 2.5), Path("M4 10 H20 M8.5 3 V6.5 M15.5 3 V6.5")],
    Keyboard: [
        Slab(2.5, 5.5, 19.0, 13.0, 2.5),
        Path("M8 14.7 H16 M6.5 10 H7 M10 10 H10.5 M13.5 10 H14 M17 10 H17.5"),
    ],
    Robot: [
        Slab(4.5, 8.0, 15.0, 12.0, 3.0),
        Circle(12.0, 3.7, 0.6),
        Path("M12 4 V8 M9.3 12.7 V14.7 M14.7 12.7 V14.7 M2 12.7 V15.3 M22 12.7 V15.3"),
    ],
    Swap: [Path("M4 7.5 H20 M16 3.5 L20 7.5 L16 11.5 M20 16.5 H4 M8 12.5 L4 16.5 L8 20.5")],
    Trash: [
        Path("M4 6.5 H20 M9 6.5 V3.5 H15 V6.5 M6 6.5 L7 20.5 H17 L18 6.5"),
        Path("M10.2 10.5 V16.5 M13.8 10.5 V16.5"),
    ],
    Pull: [Path("M12 4 V20 M6 14 L12 20 L18 14")],
    List: [
        Path("M9 6 H20 M9 12 H20 M9 18 H20"),
        Circle(4.5, 6.0, 0.6),
        Circle(4.5, 12.0, 0.6),
        Circle(4.5, 18.0, 0.6),
    ],
    Clock: [RING, Path("M12 7 V12 L15.5 14")],
    Bell: [Path("M4.5 17.5 H19.5 L17.5 14.5 V10 A5.5 5.5 0 0 0 6.5 10 V14.5 Z M10 20.8 H14")],
    Minus: [Path("M5 12 H19")],
    Plus: [Path("M12 5 V19 M5 12 H19")],
    Lock: [Slab(5.0, 10.5, 14.0, 10.0, 2.2), Path("M8 10.5 V7.5 A4 4 0 0 1 16 7.5 V10.5")],
}
