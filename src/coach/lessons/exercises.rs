//! What each lesson asks the learner to do.

use super::{Lesson, columns, game};
use crate::coach::Four;
use crate::rules::{Cell, Column, Game, Player};

/// What an exercise asks for. Only a win is played out; the others take one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Make four with this many discs, against the best defence.
    Win(u8),
    Block,
    /// Keep out from under the other player's threats.
    StaySafe,
    StopOpenThree,
    /// Take the cell that lies in the most open fours.
    MostFours,
    /// Make a waiting threat in the learner's own rows: odd if they opened, and otherwise even.
    OwnRow,
    /// Find the one opening move that keeps the upper hand.
    Open,
}

/// A position with player 1 to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub game: Game,
    pub task: Task,
    /// The first moves that are right.
    pub accepted: Vec<Column>,
}

impl Exercise {
    /// How many fours through `cell` the learner could still make.
    pub fn fours_through(&self, cell: Cell) -> usize {
        Four::open_through(self.game.grid(), Player::One, cell).count()
    }
}

impl Lesson {
    /// From the easiest to the hardest.
    pub fn exercises(self) -> impl ExactSizeIterator<Item = Exercise> {
        written(self).iter().map(|&(moves, task, accepted)| Exercise {
            game: game(moves, Player::BOTH[moves.len() % 2]),
            task,
            accepted: columns(accepted),
        })
    }
}

/// The moves so far, the task, and the accepted columns.
fn written(lesson: Lesson) -> &'static [(&'static str, Task, &'static str)] {
    use Task::*;
    match lesson {
        Lesson::MakeFour => &[
            ("414247", Win(1), "4"),
            ("364154", Win(1), "2"),
            ("437754", Win(1), "6"),
            ("4445336351", Win(1), "3"),
            ("53444376441563", Win(1), "5"),
            ("51531517642752511447", Win(1), "3"),
        ],
        Lesson::Block => &[
            ("14141", Block, "1"),
            ("36415", Block, "2"),
            ("44735", Block, "6"),
            ("444533635", Block, "3"),
            ("434445113633", Block, "5"),
        ],
        Lesson::UnderThreat => &[
            ("3554443", StaySafe, "13457"),
            ("42455464644", StaySafe, "1256"),
            ("34423424472255645525652", StaySafe, "37"),
            ("454154717477711545515422271", StaySafe, "2"),
            ("454414323333522447351557725", StaySafe, "7"),
        ],
        Lesson::OpenThree => &[
            ("4454", Win(2), "36"),
            ("3341", Win(2), "5"),
            ("445", StopOpenThree, "36"),
            ("4454455", StopOpenThree, "6"),
            ("4243357244555", Win(2), "3"),
            ("34555344452422", Win(2), "3"),
        ],
        Lesson::Fork => &[
            ("215277", Win(2), "4"),
            ("535455433", Win(2), "2"),
            ("5547432556", Win(2), "4"),
            ("2354441322", Win(2), "3"),
            ("632534542315", Win(2), "4"),
        ],
        Lesson::Stack => &[
            ("545155444", Win(2), "2"),
            ("355445443", Win(2), "7"),
            ("563667655775", Win(2), "2"),
            ("325755144326363", Win(2), "5"),
            ("34434523367445321", Win(2), "5"),
        ],
        Lesson::Centre => &[
            ("17", MostFours, "4"),
            ("44", MostFours, "4"),
            ("434", MostFours, "4"),
            ("5235", MostFours, "5"),
            ("63342", MostFours, "3"),
        ],
        Lesson::Chain => &[
            ("73335255", Win(3), "4"),
            ("4343545242", Win(3), "7"),
            ("14534456", Win(4), "6"),
            ("42354437", Win(4), "2"),
            ("23654435273", Win(5), "7"),
        ],
        Lesson::Seven => &[
            ("33425627617154554334", Win(2), "6"),
            ("453345446254", Win(3), "3"),
            ("64544461376656", Win(3), "5"),
            ("6564665447", Win(4), "5"),
            ("543145313355", Win(5), "4"),
        ],
        Lesson::Squeeze => &[
            ("54431433552225734227355147324777", Win(2), "1"),
            ("44454466256452616655252211211", Win(2), "1"),
            ("544555412113652522676644226116413377", Win(3), "7"),
            ("14453573455113444337775267753", Win(3), "1"),
            ("435334764564154345522732222357", Win(4), "7"),
        ],
        Lesson::OddAndEven => &[
            ("542565315226", OwnRow, "3"),
            ("1364536663337", OwnRow, "5"),
            ("425317422154", OwnRow, "2"),
            ("261455272244", OwnRow, "4"),
            ("2455435313352", OwnRow, "2"),
        ],
        Lesson::Opening => &[
            ("", Open, "4"),
            ("4444", Open, "4"),
            ("443", StopOpenThree, "25"),
            ("332", StopOpenThree, "145"),
            ("4433", Win(2), "25"),
        ],
    }
}
