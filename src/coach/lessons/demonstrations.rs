//! How each lesson shows its idea.

use super::{Lesson, columns, game};
use crate::rules::{
    Cell, Column, Game,
    Player::{self, One as You, Two as Rival},
    Variant,
};

/// A few discs that fall by themselves, under one caption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonScene {
    pub start: Game,
    pub moves: Vec<Column>,
    /// The cells to light once the discs have fallen.
    pub lit: Vec<Cell>,
}

impl LessonScene {
    pub fn end(&self) -> Game {
        let play = |game: Game, &column| game.after(column).expect("a test plays every lesson");
        self.moves.iter().fold(self.start.clone(), play)
    }
}

impl Lesson {
    pub fn scenes(self) -> impl ExactSizeIterator<Item = LessonScene> {
        written(self).iter().map(|&(first, start, moves, lit)| LessonScene {
            start: game(start, first),
            moves: columns(moves),
            lit: Variant::CLASSIC.cells().filter(|cell| lit.contains(&cell.to_string())).collect(),
        })
    }
}

/// Who opened, the moves already made, the moves to show, and the cells to light.
fn written(lesson: Lesson) -> &'static [(Player, &'static str, &'static str, &'static str)] {
    match lesson {
        Lesson::MakeFour => {
            &[(You, "", "1122334", ""), (You, "", "4342464", ""), (You, "25435534", "435", "")]
        }
        Lesson::Block => &[
            (Rival, "", "25453", "a1 b1 c1 d1"),
            (Rival, "25453", "1", "a1"),
            (Rival, "33635454", "43", "c4 d3 e2 f1"),
        ],
        Lesson::UnderThreat => &[
            (You, "353633", "45", "c4 d3 e2 f1"),
            (You, "3536334521", "44", ""),
            (You, "3536334521", "5", "d2"),
        ],
        Lesson::OpenThree => {
            &[(You, "", "4455", "d1 e1"), (You, "4455", "3", "b1 f1"), (You, "44553", "26", "")]
        }
        Lesson::Fork => &[
            (Rival, "6547454", "42", "e3"),
            (Rival, "654745442", "5", "e4 f2"),
            (Rival, "6547454425", "56", ""),
        ],
        Lesson::Stack => &[
            (You, "334443", "32", "f1"),
            (You, "33444332", "6", "e1 e2"),
            (You, "334443326", "55", ""),
        ],
        Lesson::Centre => &[
            (You, "", "1", "a1 a2 a3 a4 b1 c1 d1 b2 c3 d4"),
            (You, "", "4", "a1 b1 c1 d1 e1 f1 g1 d2 d3 d4 c2 b3 a4 e2 f3 g4"),
            (You, "4", "44", "d3"),
        ],
        Lesson::Chain => &[
            (You, "34444234", "3", "c1 c2 c3 c4"),
            (You, "344442343", "3", "c4"),
            (You, "3444423433", "2", "a2 e2"),
            (You, "34444234332", "11", ""),
        ],
        Lesson::Seven => &[
            (Rival, "34355425744", "3", "c3 d3 e3 d2 e1"),
            (Rival, "343554257443", "", "b3 b4"),
            (Rival, "343554257443", "4222", ""),
        ],
        Lesson::Squeeze => &[
            (Rival, "435334764564154345522732222357771", "17", "f3 f4"),
            (Rival, "43533476456415434552273222235777117", "111", "f3"),
            (Rival, "43533476456415434552273222235777117111", "66", ""),
        ],
        Lesson::FollowUp => &[
            (Rival, "74444634463755661155227766", "55", ""),
            (Rival, "7444463446375566115522776655", "22221111", "a4 a6 b4 b6"),
            (Rival, "744446344637556611552277665522221111", "7733", ""),
        ],
        Lesson::OddAndEven => &[
            (You, "164144663254", "6", "e3"),
            (You, "1641446632546", "4432333321222661117755", ""),
            (Rival, "3553144471474", "2", "e4"),
            (Rival, "35531444714742", "32433327212267771116666655", ""),
        ],
        Lesson::OddAgainstEven => &[
            (You, "65353462431556442151", "", "f5 g4"),
            (You, "65353462431556442151", "1114343352222", "f5 g4"),
            (You, "653534624315564421511114343352222", "77777766", ""),
        ],
        Lesson::SameColumn => &[
            (You, "13336545543165264347534466", "", "b4"),
            (You, "13336545543165264347534466", "5", "b3 b4"),
            (You, "133365455431652643475344665", "611117777722", ""),
        ],
        Lesson::SpoilTheCount => &[
            (Rival, "55465445632522474431362", "", "c5"),
            (Rival, "55465445632522474431362", "6", "c5 g3"),
            (Rival, "554654456325224744313626", "6652211111333", "g3"),
        ],
        Lesson::Finish => &[(You, "444445215555777777222633211456333263", "", "")],
        Lesson::Opening => &[
            (You, "", "4", "d1"),
            (You, "4", "4444", "d1 d3 d5"),
            (You, "4", "36", "f1"),
            (Rival, "", "445", "d1 e1"),
            (Rival, "445", "3", "c1"),
        ],
    }
}
