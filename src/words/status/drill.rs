//! What is said during a puzzle, an exercise or a retry.

use super::{Status, last_placed, lesson, retry};
use crate::{
    coach::{Prospect, Verdict, puzzles::Kind},
    rules::{Game, Player},
    session::{
        Activity, DrillState, LONGEST_SHOWN_LOSS, Session,
        progress::{Shelf, ShelvedPuzzle},
    },
    words::{coach::Voice, say},
};

pub(super) fn drilling(session: &Session, shown: &Game) -> Status {
    let state = session.drill().map_or(DrillState::Checking, |drill| drill.state_as_shown(shown));
    match (state, session.activity()) {
        (DrillState::Checking, _) => Status::new(say!("drill-checking"), ""),
        (DrillState::RightSoFar, _) => {
            Status::new(say!("drill-right-so-far"), last_placed(session, shown))
        }
        (state, Activity::Learning(course)) => lesson::exercise(session, course, state),
        (DrillState::Wrong(verdict), _) => wrong(session, verdict),
        (DrillState::FirstTry, Activity::Solving(shelved, _)) => puzzle_task(session, shelved),
        (DrillState::FirstTry, _) => retry::task(session),
        (DrillState::Done(_), Activity::Solving(shelved, _)) => {
            let detail = match shelved.puzzle.theme.kind() {
                Kind::Win => won(shelved.puzzle.win_in),
                Kind::Defend => say!("drill-held"),
            };
            Status::new(say!("drill-solved"), detail)
        }
        (DrillState::Done(_), _) => retry::done(session),
    }
}

fn colour(session: &Session, player: Player) -> &'static str {
    Voice::from(session).colour_key(player)
}

fn puzzle_task(session: &Session, ShelvedPuzzle { puzzle, shelf }: &ShelvedPuzzle) -> Status {
    let you = colour(session, session.game().to_move());
    let (headline, detail) = match puzzle.theme.kind() {
        Kind::Win => (win_in(puzzle.win_in), say!("drill-play-win", mover = you)),
        Kind::Defend => (say!("drill-defend"), say!("drill-play-defend", mover = you)),
    };
    Status::new(
        headline,
        if *shelf == Shelf::Own { say!("drill-play-own", mover = you) } else { detail },
    )
}

pub(super) fn win_in(moves: u8) -> String {
    say!("drill-win-in", moves = moves)
}

pub(super) fn won(moves: u8) -> String {
    if moves == 1 { say!("drill-made-four") } else { say!("drill-beat-defence") }
}

/// What the wrong move leads to. It keeps the right one secret, for the next try.
pub(super) fn wrong(session: &Session, verdict: &Verdict) -> Status {
    let missed_four = verdict.best_prospect == Prospect::Win(1);
    let headline = if missed_four { say!("drill-not-four") } else { say!("drill-wrong") };
    let rival = colour(session, verdict.played.player.other());
    let Some(column) = verdict.reply else {
        return Status::new(headline, say!("drill-fills-board"));
    };
    let reply = column.number();
    let detail = match verdict.prospect {
        Prospect::Loss(1) if column == verdict.played.cell.column => {
            say!("drill-wins-on-top", rival = rival)
        }
        Prospect::Loss(1) => say!("drill-wins-now", rival = rival, reply = reply),
        Prospect::Loss(moves @ ..=LONGEST_SHOWN_LOSS) => {
            say!("drill-wins-soon", rival = rival, reply = reply, moves = moves)
        }
        Prospect::Loss(_) => say!("drill-wins-later", rival = rival, reply = reply),
        Prospect::Draw => say!("drill-draws", rival = rival, reply = reply),
        Prospect::Win(_) => say!("drill-lasts-longer", rival = rival, reply = reply),
    };
    Status::new(headline, detail)
}
