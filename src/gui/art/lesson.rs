//! Each lesson's idea, in four cells by four.

use bevy::prelude::*;

use super::{
    Drawn, Picture, Setting,
    canvas::{Canvas, Shape::*, hex, placed},
    disc,
};
use crate::{coach::lessons::Lesson, session::Colour};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Drawn)]
pub struct LessonPicture(pub Lesson);

/// Its rows from the top. `b` is the learner's disc and `g` the other's, `o` is a cell to aim for,
/// and `x` one to keep out of.
fn cells(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::MakeFour => "...b ..b. .b.. b...",
        Lesson::Block => "..b. ..g. ..g. ..g.",
        Lesson::UnderThreat => ".... .... gggo ...x",
        Lesson::OpenThree => ".... .... .... obbo",
        Lesson::Fork => "o..o b.b. bb.. b...",
        Lesson::Stack => "...o bbbo .b.. b...",
        Lesson::Centre => ".... .bb. .bb. ....",
        Lesson::Chain => "...o ..bg .bg. bg..",
        Lesson::Seven => "bbb. .b.. b... ....",
        Lesson::Squeeze => "gbog bgxb gbgg bgbb",
        Lesson::FollowUp => "..o. ..g. .bb. .gg.",
        Lesson::OddAgainstEven => "ggg. obbb .... ....",
        Lesson::SameColumn => "gggx bbbo .... ....",
        Lesson::SpoilTheCount => "gggx .... obbb ....",
        Lesson::Finish => "bgob gbbg gbgb bggb",
        Lesson::OddAndEven => "gggg bbbb gggg bbbb",
        Lesson::Opening => ".... .... .... .ob.",
    }
}

impl Picture for LessonPicture {
    fn draw(&self, canvas: &mut Canvas, Setting { palette, .. }: Setting) {
        canvas.frame(Rect::new(-0.7, -0.7, 3.7, 3.7));
        let hue = 47.0 + 137.5 * self.0 as usize as f32;
        let ground = [0.8, 0.7].map(|light| Color::hsl(hue % 360.0, 0.8, light));
        canvas.fill(Slab(-0.7, -0.7, 4.4, 4.4, 0.7), ground);
        for (index, cell) in cells(self.0).replace(' ', "").chars().enumerate() {
            let centre = Vec2::new((index % 4) as f32, (index / 4) as f32);
            canvas.within(placed(centre, 0.01), |canvas| {
                let hole = palette.hole.with_alpha(if cell == '.' { 0.16 } else { 1.0 });
                canvas.fill(Circle(0.0, 0.0, if cell == '.' { 36.0 } else { 49.0 }), hole);
                match cell {
                    'b' => disc::draw(canvas, Colour::Blue),
                    'g' => disc::draw(canvas, Colour::Green),
                    'o' => canvas.stroke(Circle(0.0, 0.0, 31.0), 13.0, hex(0x6df3ff)),
                    'x' => {
                        canvas.stroke(Path("M-19 -19 L19 19 M19 -19 L-19 19"), 14.0, hex(0xff6b7a))
                    }
                    _ => {}
                }
            });
        }
    }
}
