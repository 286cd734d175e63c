//! What each lesson asks the learner to do.

use super::{Lesson, columns, game};
use crate::coach::Segment;
use crate::rules::{Cell, Column, Game, Player};

/// What an exercise asks for. The first three are played out, and the others take one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseTask {
    /// Make four with this many discs, against the best defence.
    Win(u8),
    /// Keep the win to the end, however long that takes.
    KeepWin,
    HoldDraw,
    Block,
    /// Keep out from under the other player's threats.
    StaySafe,
    StopOpenThree,
    /// Take the cell that lies in the most open fours.
    MostFours,
    /// Find an opening move that keeps the win.
    Open,
}

/// A position with player 1 to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub game: Game,
    pub task: ExerciseTask,
    /// The first moves that are right.
    pub accepted: Vec<Column>,
}

impl Exercise {
    /// How many fours through `cell` the learner could still make.
    pub fn fours_through(&self, cell: Cell) -> usize {
        Segment::open_through(self.game.grid(), Player::One, cell).count()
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
fn written(lesson: Lesson) -> &'static [(&'static str, ExerciseTask, &'static str)] {
    use ExerciseTask::*;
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
        Lesson::FollowUp => &[
            ("523475363326755224443346666452251", KeepWin, "1"),
            ("3464344446666622221133773311221", KeepWin, "17"),
            ("24443142413433223366111212777", KeepWin, "67"),
            ("3643444452456222755766221", KeepWin, "1567"),
            ("46444443367722555566775", KeepWin, "13567"),
        ],
        Lesson::OddAndEven => &[
            ("4253763232241343365664554467", KeepWin, "5"),
            ("554444563237655643154233322", KeepWin, "6"),
            ("46434443533421257253356116", KeepWin, "6"),
            ("32554653642244435423367", KeepWin, "5"),
            ("3452644444257555536733", KeepWin, "2"),
        ],
        Lesson::OddAgainstEven => &[
            ("122535244675554314314322346536", KeepWin, "6"),
            ("3544627542334673443556355177", KeepWin, "7"),
            ("33452156544455253273413342", KeepWin, "27"),
            ("516473265534344723434322", KeepWin, "7"),
            ("3742357331343547542454", KeepWin, "5"),
        ],
        Lesson::SameColumn => &[
            ("3735231462242344445331225557", KeepWin, "7"),
            ("377344653346533456555744617", KeepWin, "1"),
            ("7343566443365145654453366", KeepWin, "1"),
            ("4473346543445733362155", KeepWin, "1"),
            ("54447244631214112332", KeepWin, "6"),
        ],
        Lesson::SpoilTheCount => &[
            ("15344764534467435771256665561", HoldDraw, "1"),
            ("453333215644453352144521562", HoldDraw, "6"),
            ("4452533333342666555441646", HoldDraw, "2"),
            ("567434445342246526335", HoldDraw, "6"),
            ("4345644463342557665", HoldDraw, "5"),
        ],

        Lesson::Finish => &[
            ("444445215555777777222633211456333263", KeepWin, "6"),
            ("4444473222242717777666621166553311", KeepWin, "15"),
            ("44444432655551122113333766537115", KeepWin, "67"),
            ("444441366666252223216111777551", KeepWin, "4"),
            ("4444475666626433315121157115", KeepWin, "35"),
            ("444446666154232226236233", KeepWin, "3"),
            ("44444432655232265666", KeepWin, "2"),
            ("4444466664112333", KeepWin, "1356"),
            ("444446666412", KeepWin, "26"),
            ("44444222", KeepWin, "2"),
            ("4444", KeepWin, "4"),
            ("", KeepWin, "4"),
        ],
        Lesson::Opening => &[
            ("", Open, "4"),
            ("44", Open, "4"),
            ("43", Open, "67"),
            ("42", Open, "26"),
            ("443", StopOpenThree, "25"),
            ("332", StopOpenThree, "145"),
            ("4433", Win(2), "25"),
        ],
    }
}
