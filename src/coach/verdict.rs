//! Grading one move, or a whole game.

use serde::{Deserialize, Serialize};

use super::{
    CoachError, Prospect, Reason,
    explain::{Ideas, move_in, plain_idea},
    oracle::{Best, Oracle},
    prospect::IN_SIGHT,
    slip::Slip,
};
use crate::{
    engine::{Cancel, Score, Solver},
    rules::{Column, Game, Move, Player},
};

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// The best score.
    Best,
    /// The same outcome, but a slower win or a quicker loss.
    Good,
    /// A win becomes a draw, or a draw a loss.
    Mistake,
    /// A win becomes a loss.
    Blunder,
}

impl Grade {
    pub fn new(score: Score, best_score: Score) -> Self {
        match best_score.value().signum() - score.value().signum() {
            _ if score == best_score => Self::Best,
            0 => Self::Good,
            1 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// Whether the move changed the outcome.
    pub fn is_error(self) -> bool {
        self >= Self::Mistake
    }
}

/// All that the coach has to say of one move. Scores and prospects are the mover's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Which move of the game it is, counting from 1.
    pub number: usize,
    pub played: Move,
    pub score: Score,
    pub best_score: Score,
    pub prospect: Prospect,
    pub best_prospect: Prospect,
    /// Every column of the best score, from left to right.
    pub best_columns: Vec<Column>,
    pub grade: Grade,
    /// Only a best move can lack one.
    pub reason: Option<Reason>,
    /// The column to recommend, unless the move is best.
    pub better: Option<Column>,
    /// The other player's best answer, unless the move ends the game.
    pub reply: Option<Column>,
}

impl Verdict {
    /// How far off the win that the move passed over was, or the loss that it allowed, whichever
    /// is nearer. `None` for a best move.
    pub fn distance(&self) -> Option<usize> {
        let distances = [self.best_prospect.win_in(), self.prospect.loss_in()];
        distances.into_iter().flatten().min().filter(|_| self.grade != Grade::Best)
    }

    /// Who has won after this move, or will with best play.
    pub fn leader(&self) -> Option<Player> {
        match self.prospect {
            Prospect::Win(_) => Some(self.played.player),
            Prospect::Draw => None,
            Prospect::Loss(_) => Some(self.played.player.other()),
        }
    }

    /// Whether a person could have seen what the move cost.
    pub fn is_in_sight(&self) -> bool {
        self.distance().is_some_and(|moves| moves <= IN_SIGHT)
    }
}

/// The verdict on playing `column` in `before`.
pub fn judge(
    solver: &mut Solver,
    before: &Game,
    column: Column,
    cancel: &Cancel,
) -> Result<Verdict, CoachError> {
    let oracle = &mut Oracle { solver, cancel };
    let played = move_in(before, column)?;
    let after = before.after(column)?;
    let score = -oracle.score(&after)?;
    let best = oracle.best(before)?;
    let mut verdict = Verdict {
        number: after.moves().len(),
        played,
        score,
        best_score: best.score,
        prospect: Prospect::new(score, before),
        best_prospect: Prospect::new(best.score, before),
        best_columns: best.columns.clone(),
        grade: Grade::new(score, best.score),
        reason: None,
        better: None,
        reply: None,
    };
    if verdict.grade == Grade::Best {
        let idea = Ideas::find(oracle, before, &Best { score, columns: vec![column] })?.clearest;
        verdict.reply = match idea.then.first() {
            Some(reply) => Some(reply.cell.column),
            None => oracle.best_column(&after, -score)?,
        };
        verdict.reason = Some(Reason::for_best(idea, verdict.prospect))
            .filter(|reason| reason.is_specific() || matches!(reason, Reason::Delays { .. }));
        return Ok(verdict);
    }

    // A move that ends the game is always best, so this one has a reply.
    let best_replies = oracle.best(&after)?;
    let slip = Slip {
        before: before.grid(),
        played,
        grade: verdict.grade,
        prospect: verdict.prospect,
        best_prospect: verdict.best_prospect,
        replies: Ideas::find(oracle, &after, &best_replies)?,
        better: Ideas::find(oracle, before, &best)?,
    };
    let reason = match slip.reason() {
        Some(reason) => reason,
        None => slip.misses(plain_idea(oracle, before, &best, slip.better.clearest.play)?),
    };
    verdict.better = reason.better();
    verdict.reply = Some(slip.reply(&reason));
    verdict.reason = Some(reason);
    Ok(verdict)
}

/// The verdict on every move of `game`, in order.
pub fn review(
    solver: &mut Solver,
    game: &Game,
    cancel: &Cancel,
) -> Result<Vec<Verdict>, CoachError> {
    // Last move first: what the solver proves of later positions shortens the earlier searches.
    let moves = game.moves().iter().enumerate().rev();
    let judged =
        moves.map(|(discs, played)| judge(solver, &game.prefix(discs), played.cell.column, cancel));
    let mut verdicts = judged.collect::<Result<Vec<_>, _>>()?;
    verdicts.reverse();
    Ok(verdicts)
}
