//! The coach's questions to the solver. Most are yes or no, which costs far less than a score.
//!
//! On the classic board and on small ones every question has an answer. Elsewhere each has a budget
//! of nodes, and what is not proved within it is not known.

use rand::{SeedableRng, rngs::ChaCha12Rng};

use super::order::natural_order;
use crate::{
    engine::{Cancel, Cancelled, Level, Score, ScoreRange, Solver, choose_action},
    rules::{Action, Game, MoveError},
};

/// The nodes that one question may take.
const BUDGET: u64 = 50_000;

/// Why the coach has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CoachError {
    /// The move is not legal, or there is none to make.
    #[error(transparent)]
    Refused(#[from] MoveError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

pub(super) type CoachResult<T> = Result<T, CoachError>;

/// The best score of a position, and the moves that are proved to have it, from left to right.
pub(super) struct Best {
    pub score: Score,
    pub actions: Vec<Action>,
}

/// A solver at the coach's service. Its methods give [verdicts](Self::judge) and [hints](Self::hint).
pub struct Coach<'a> {
    solver: &'a mut Solver,
    cancel: &'a Cancel,
    budget: u64,
}

impl<'a> Coach<'a> {
    pub fn new(solver: &'a mut Solver, cancel: &'a Cancel) -> Self {
        Self { solver, cancel, budget: BUDGET }
    }

    /// With fewer nodes it knows less, and is never wrong.
    pub fn with_budget(self, nodes: u64) -> Self {
        Self { budget: nodes, ..self }
    }

    /// What can be proved of the score of `game`.
    pub fn score(&mut self, game: &Game) -> CoachResult<ScoreRange> {
        Ok(self.solver.prove(game, self.budget, self.cancel)?)
    }

    /// Whether `action` scores `score` or better, if that can be proved.
    pub(super) fn reaches(
        &mut self,
        game: &Game,
        action: Action,
        score: Score,
    ) -> CoachResult<Option<bool>> {
        Ok(self.solver.prove_at_most(&game.after(action)?, -score, self.budget, self.cancel)?)
    }

    /// Whether `action` scores better than `score`, if that can be proved.
    pub(super) fn beats(
        &mut self,
        game: &Game,
        action: Action,
        score: Score,
    ) -> CoachResult<Option<bool>> {
        let after = game.after(action)?;
        Ok(self.solver.prove_at_least(&after, -score, self.budget, self.cancel)?.map(|is| !is))
    }

    /// Whether it is proved that no move but `action` scores better than `score`.
    pub(super) fn no_other_beats(
        &mut self,
        game: &Game,
        action: Action,
        score: Score,
    ) -> CoachResult<bool> {
        for other in natural_order(game, game.legal_actions().filter(|&other| other != action)) {
            if self.beats(game, other, score)? != Some(false) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether `action` is proved to force a win, however slow.
    pub(super) fn wins(&mut self, game: &Game, action: Action) -> CoachResult<bool> {
        Ok(self.beats(game, action, Score::DRAW)? == Some(true))
    }

    /// Whether the player to move is proved to win with `moves` more of their own, or fewer.
    pub(super) fn wins_within(&mut self, game: &Game, moves: usize) -> CoachResult<bool> {
        let score = Score::win_in(game, moves);
        Ok(self.solver.prove_at_least(game, score, self.budget, self.cancel)? == Some(true))
    }

    /// `None` if the score is not proved, and in a finished game.
    pub(super) fn best(&mut self, game: &Game) -> CoachResult<Option<Best>> {
        let Some(score) = self.score(game)?.exact() else { return Ok(None) };
        let mut actions = Vec::new();
        for action in game.legal_actions() {
            if self.reaches(game, action, score)? == Some(true) {
                actions.push(action);
            }
        }
        Ok((!actions.is_empty()).then_some(Best { score, actions }))
    }

    /// The most natural of the moves that are proved best, given that `score` is the game's.
    pub(super) fn best_action(&mut self, game: &Game, score: Score) -> CoachResult<Option<Action>> {
        let actions = natural_order(game, game.legal_actions());
        let mut ruled_out = 0;
        for &action in &actions {
            // Some move has the game's score, so the last one that is left needs no search.
            let is_left = ruled_out + 1 == actions.len();
            match if is_left { Some(true) } else { self.reaches(game, action, score)? } {
                Some(true) => return Ok(Some(action)),
                Some(false) => ruled_out += 1,
                None => {}
            }
        }
        Ok(None)
    }

    /// Up to `moves` moves of best play by both sides, as far as they are proved, given that `score`
    /// is the game's. Returns the game after them.
    pub(super) fn play_out(
        &mut self,
        game: &Game,
        mut score: Score,
        moves: usize,
    ) -> CoachResult<Game> {
        let mut end = game.clone();
        while end.actions().len() - game.actions().len() < moves
            && let Some(action) = self.best_action(&end, score)?
        {
            end.play(action)?;
            score = -score;
        }
        Ok(end)
    }

    /// What the strongest level would play. It is a guess, and is always told as one.
    pub(super) fn guess(&mut self, game: &Game) -> CoachResult<Action> {
        game.legal_actions().next().ok_or(MoveError::GameOver)?;
        let rng = &mut ChaCha12Rng::seed_from_u64(0);
        Ok(choose_action(self.solver, game, Level::Perfect, rng, self.cancel).ok_or(Cancelled)?)
    }
}
