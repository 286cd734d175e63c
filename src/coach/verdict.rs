//! Grading one move, or a whole game.

use serde::{Deserialize, Serialize};

use super::{
    Coach, CoachError, Grade, Proof, Prospect, Reason,
    explain::{Ideas, disc_of, has_patterns, plain_idea},
    oracle::{Best, CoachResult},
    order::{natural_order, off_centre},
    prospect::IN_SIGHT,
    slip::Slip,
    spot::OPENING_DISCS,
};
use crate::{
    engine::{Score, ScoreRange},
    rules::{Action, Game, Player},
};

/// All that the coach has to say of one move. Scores and prospects are the mover's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Which move of the game it is, counting from 1.
    pub number: usize,
    /// Whether it is one of the first moves of a classic game.
    pub is_in_opening: bool,
    pub player: Player,
    pub action: Action,
    pub score: ScoreRange,
    pub best_score: Option<Score>,
    pub prospect: Prospect,
    pub best_prospect: Prospect,
    /// Every move that is proved best, from left to right.
    pub best_actions: Vec<Action>,
    pub grade: Grade,
    /// There is one whenever there is a `better` move.
    pub reason: Option<Reason>,
    /// The move to recommend, which is proved to be better than the one played.
    pub better: Option<Action>,
    /// The other player's best answer, if the game goes on and that is proved.
    pub reply: Option<Action>,
}

impl Verdict {
    /// How far off the win that the move passed over was, or the loss that it allowed, whichever
    /// is nearer. `None` unless another move was better.
    pub fn distance(&self) -> Option<usize> {
        // A pop that completes the other player's line is no nearer than their next move would be.
        let distances = [self.best_prospect.win_in(), self.prospect.loss_in()];
        distances
            .into_iter()
            .flatten()
            .min()
            .map(|moves| moves.max(1))
            .filter(|_| self.grade.has_better())
    }

    /// Who has won after this move, or will with best play.
    pub fn leader(&self) -> Option<Player> {
        match self.prospect {
            Prospect::Win(_) => Some(self.player),
            Prospect::Draw | Prospect::Unknown => None,
            Prospect::Loss(_) => Some(self.player.other()),
        }
    }

    /// Whether a person could have seen what the move cost.
    pub fn is_in_sight(&self) -> bool {
        self.distance().is_some_and(|moves| moves <= IN_SIGHT)
    }
}

impl Coach<'_> {
    /// The verdict on every move of `game`, in order.
    pub fn review(&mut self, game: &Game) -> Result<Vec<Verdict>, CoachError> {
        // Last move first: what the solver proves of later positions shortens the earlier searches.
        let moves = game.actions().iter().enumerate().rev();
        let judged = moves.map(|(made, &action)| self.judge(&game.prefix(made), action));
        let mut verdicts = judged.collect::<Result<Vec<_>, _>>()?;
        verdicts.reverse();
        Ok(verdicts)
    }

    /// The verdict on making `action` in `before`.
    pub fn judge(
        &mut self,
        before: &Game,
        action: impl Into<Action>,
    ) -> Result<Verdict, CoachError> {
        let action = action.into();
        let after = before.after(action)?;
        let best = self.best(before)?;
        let score = match &best {
            Some(best) if best.actions.contains(&action) => {
                ScoreRange { lower: best.score, upper: best.score }
            }
            _ => -self.score(&after)?,
        };
        let best_score = best.as_ref().map(|best| best.score);
        let prospect =
            |score: Option<Score>| score.map_or(Prospect::Unknown, |it| Prospect::new(it, before));
        let mut verdict = Verdict {
            number: after.actions().len(),
            is_in_opening: before.variant().is_classic() && before.actions().len() < OPENING_DISCS,
            player: before.to_move(),
            action,
            score,
            best_score,
            prospect: prospect(score.exact()),
            best_prospect: prospect(best_score),
            best_actions: best.as_ref().map_or_else(Vec::new, |best| best.actions.clone()),
            grade: Grade::Unknown,
            reason: None,
            better: None,
            reply: None,
        };
        let better = self.grade(&mut verdict, before)?;
        let reason = match verdict.grade {
            Grade::Unknown => None,
            Grade::Best => self.praise(&verdict, before)?,
            _ => Some(self.blame(&mut verdict, before, better)?),
        };
        verdict.better = reason.as_ref().and_then(Reason::better);
        if let Some(score) = score.exact().filter(|_| verdict.reply.is_none()) {
            verdict.reply = match &reason {
                Some(Reason::Plays(idea)) if !idea.then.is_empty() => {
                    Some(idea.then[0].cell.column.into())
                }
                _ => self.best_action(&after, -score)?,
            };
        }
        Ok(Verdict { reason, ..verdict })
    }

    /// Fills in the grade, and returns the moves to choose a better one from.
    ///
    /// Where a score is missing, a move is called worse only for a win or a loss that is in sight.
    fn grade(&mut self, verdict: &mut Verdict, before: &Game) -> CoachResult<Vec<Action>> {
        let &mut Verdict { action, score, .. } = verdict;
        verdict.grade = match (score.exact(), verdict.best_score) {
            (Some(score), Some(best)) => Grade::new(score, best),
            (None, Some(best)) => {
                let is_in_sight = verdict.best_prospect.win_in_sight().is_some();
                if is_in_sight && score.upper < best { Grade::Worse } else { Grade::Unknown }
            }
            (_, None) if self.no_other_beats(before, action, score.lower)? => Grade::Best,
            (Some(score), None) if verdict.prospect.loss_in_sight().is_some() => {
                let guess = self.guess(before)?;
                for other in
                    [guess].into_iter().chain(natural_order(before, before.legal_actions()))
                {
                    if self.beats(before, other, score)? == Some(true) {
                        verdict.grade = Grade::Worse;
                        return Ok(vec![other]);
                    }
                }
                Grade::Unknown
            }
            (_, None) => Grade::Unknown,
        };
        if verdict.grade == Grade::Best && !verdict.best_actions.contains(&action) {
            verdict.best_actions.push(action);
            verdict.best_actions.sort();
            (verdict.best_score, verdict.best_prospect) = (score.exact(), verdict.prospect);
        }
        Ok(verdict.best_actions.clone())
    }

    /// The point of a best move, if it has one.
    fn praise(&mut self, verdict: &Verdict, before: &Game) -> CoachResult<Option<Reason>> {
        let reason = match verdict.score.exact() {
            None => self.unproved_reason(before, verdict.action)?,
            Some(score) if has_patterns(before) => {
                let best = Best { score, actions: vec![verdict.action] };
                Reason::for_best(Ideas::find(self, before, &best)?.clearest, verdict.prospect)
            }
            score => Reason::Proved {
                proof: Proof::new(self, before, verdict.action, score)?,
                better: None,
            },
        };
        Ok((reason.is_specific() || matches!(reason, Reason::Delays { .. })).then_some(reason))
    }

    /// Why one of the `better` moves should have been played. It may settle the verdict's reply.
    fn blame(
        &mut self,
        verdict: &mut Verdict,
        before: &Game,
        better: Vec<Action>,
    ) -> CoachResult<Reason> {
        if has_patterns(before)
            && let Some(reason) = self.blame_by_pattern(verdict, before, &better)?
        {
            return Ok(reason);
        }
        let better = natural_order(before, better.into_iter())[0];
        let missed_a_win =
            verdict.best_prospect.win_in_sight().is_some_and(|win| verdict.distance() == Some(win));
        let proof = match missed_a_win {
            true => Proof::new(self, before, better, verdict.best_score)?,
            false => Proof::new(self, before, verdict.action, verdict.score.exact())?,
        };
        Ok(Reason::Proved { proof, better: Some(better) })
    }

    /// Whether every column as far out as the one played, or further, fails as it does.
    fn is_centre_the_cause(&mut self, verdict: &Verdict, before: &Game) -> CoachResult<bool> {
        let is_early = before.actions().len() < OPENING_DISCS;
        let Some(score) = verdict.score.exact().filter(|_| is_early) else { return Ok(false) };
        let distance = |action: Action| action.column().map(|it| off_centre(before.variant(), it));
        for wide in before.legal_actions().filter(|&it| distance(it) >= distance(verdict.action)) {
            let holds = match verdict.prospect {
                Prospect::Loss(_) if verdict.grade.is_error() => {
                    self.reaches(before, wide, Score::DRAW)?
                }
                _ => self.beats(before, wide, score)?,
            };
            if holds != Some(false) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn blame_by_pattern(
        &mut self,
        verdict: &mut Verdict,
        before: &Game,
        better: &[Action],
    ) -> CoachResult<Option<Reason>> {
        let after = before.after(verdict.action)?;
        let best_replies = self.best(&after)?;
        let slip = Slip {
            before: before.grid(),
            played: disc_of(before, verdict.action)?,
            grade: verdict.grade,
            prospect: verdict.prospect,
            best_prospect: verdict.best_prospect,
            is_in_opening: verdict.is_in_opening,
            is_centre_the_cause: self.is_centre_the_cause(verdict, before)?,
            replies: best_replies.map(|best| Ideas::find(self, &after, &best)).transpose()?,
            better: match verdict.best_score {
                Some(score) => {
                    Ideas::find(self, before, &Best { score, actions: better.to_vec() })?
                }
                None => Ideas::spot(before, better, Prospect::Unknown)?,
            },
        };
        let reason = match (slip.reason(), verdict.best_score) {
            (Some(reason), _) => reason,
            (None, Some(score)) if verdict.grade != Grade::Worse => {
                slip.misses(plain_idea(self, before, slip.better.clearest.play, score)?)
            }
            (None, _) => return Ok(None),
        };
        verdict.reply = slip.reply(&reason).map(Action::Drop);
        Ok(Some(reason))
    }
}
