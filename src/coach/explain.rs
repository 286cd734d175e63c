//! Finding the ideas in the best moves.

use super::{
    Coach, Idea, Pattern, Prospect,
    ending::read_ending,
    oracle::{Best, CoachResult},
    order::natural_order,
    spot::spot,
};
use crate::{
    engine::Score,
    rules::{Action, Disc, Game, MoveError},
};

/// Before this many discs the end of a long best line is too far off to teach, and slow to find.
const ENDING_IN_SIGHT: usize = 10;
/// How much of the best line to show when no pattern applies.
const PLAIN_LINE: usize = 4;

/// What can be said for the best moves of a position.
pub(super) struct Ideas {
    pub clearest: Idea,
    /// From the clearer to the more obscure.
    others: Vec<Idea>,
}

impl Ideas {
    /// What the board alone shows of `actions`, which are drops that are worth `prospect`.
    pub fn spot(game: &Game, actions: &[Action], prospect: Prospect) -> CoachResult<Self> {
        let mut ideas = Vec::new();
        for action in natural_order(game, actions.iter().copied()) {
            let play = disc_of(game, action)?;
            ideas.extend(spot(game.grid(), play));
            ideas.push(Idea::new(play, Pattern::Plain(prospect)));
        }
        Self::sorted(ideas)
    }

    /// The same for the `best` moves, and what shows at the end of the best line.
    pub fn find(coach: &mut Coach, game: &Game, best: &Best) -> CoachResult<Self> {
        let prospect = Prospect::new(best.score, game);
        let Self { clearest, mut others } = Self::spot(game, &best.actions, prospect)?;
        let is_in_sight = prospect.win_in_sight().is_some();
        let ending_teaches = prospect.win_in().is_some()
            && game.actions().len() >= ENDING_IN_SIGHT
            && !clearest.pattern.is_forced();
        // A best line is dear, so only the most promising move gets one.
        if !clearest.pattern.is_tactic() && (is_in_sight || ending_teaches) {
            let play = clearest.play;
            let line = best_line(coach, game, play, best.score, usize::MAX)?;
            let whole_line = Idea { play, pattern: Pattern::Plain(prospect), then: line };
            // A line that was not proved to its end says nothing of how the game is won.
            if whole_line.shows_a_win() {
                let ending = read_ending(game, play, &whole_line.then);
                others.extend(ending.or(is_in_sight.then_some(whole_line)));
            }
        }
        others.insert(0, clearest);
        Self::sorted(others)
    }

    fn sorted(mut ideas: Vec<Idea>) -> CoachResult<Self> {
        ideas.sort_by_key(Idea::obscurity);
        let mut ideas = ideas.into_iter();
        Ok(Self { clearest: ideas.next().ok_or(MoveError::GameOver)?, others: ideas.collect() })
    }

    /// The clearest idea that passes `test`.
    pub fn first(&self, test: impl Fn(&Idea) -> bool) -> Option<&Idea> {
        [&self.clearest].into_iter().chain(&self.others).find(|idea| test(idea))
    }
}

/// The plain truth about `play`, a best move of this `score`, with the start of the best line.
pub(super) fn plain_idea(
    coach: &mut Coach,
    game: &Game,
    play: Disc,
    score: Score,
) -> CoachResult<Idea> {
    let then = best_line(coach, game, play, score, PLAIN_LINE)?;
    Ok(Idea { play, pattern: Pattern::Plain(Prospect::new(score, game)), then })
}

/// Up to `discs` discs of best play after `play`, which has this `score`.
fn best_line(
    coach: &mut Coach,
    game: &Game,
    play: Disc,
    score: Score,
    discs: usize,
) -> CoachResult<Vec<Disc>> {
    let end = coach.play_out(&game.after(play.cell.column)?, -score, discs)?;
    Ok(dropped_discs(game, &end.actions()[game.actions().len()..]).split_off(1))
}

/// The discs that `line` drops, up to its first move of another kind.
pub(super) fn dropped_discs(game: &Game, line: &[Action]) -> Vec<Disc> {
    let mut game = game.clone();
    let drops = line.iter().take_while(|action| matches!(action, Action::Drop(_)));
    drops.map_while(|&action| game.play(action).ok().and(game.last_disc())).collect()
}

/// The disc that a drop would add.
pub(super) fn disc_of(game: &Game, drop: Action) -> Result<Disc, MoveError> {
    game.after(drop)?.last_disc().ok_or(MoveError::NoPopOut)
}

/// Whether every move from here on is a drop. The patterns hold only then: a pop can undo a threat.
pub(super) fn has_patterns(game: &Game) -> bool {
    let variant = game.variant();
    !variant.has_popout() && (!variant.has_swap() || game.actions().len() >= 2)
}
