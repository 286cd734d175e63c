//! Finding the ideas in the best moves.

use super::{
    Idea, Pattern, Prospect,
    ending::read_ending,
    oracle::{Answer, Best, Oracle, natural_order},
    spot::spot,
};
use crate::rules::{Column, Game, Move, MoveError};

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
    pub fn find(oracle: &mut Oracle, game: &Game, best: &Best) -> Answer<Self> {
        let prospect = Prospect::new(best.score, game);
        let mut ideas = Vec::new();
        for column in natural_order(game, best.columns.iter().copied()) {
            let play = move_in(game, column)?;
            ideas.extend(spot(game.grid(), play));
            ideas.push(Idea::new(play, Pattern::Plain(prospect)));
        }
        let seen = ideas.iter().min_by_key(|idea| idea.obscurity()).ok_or(MoveError::GameOver)?;
        let is_in_sight = prospect.win_in_sight().is_some();
        let ending_teaches = prospect.win_in().is_some()
            && game.moves().len() >= ENDING_IN_SIGHT
            && !seen.pattern.is_forced();
        // A best line is dear, so only the most promising move gets one.
        if !seen.pattern.is_tactic() && (is_in_sight || ending_teaches) {
            let play = seen.play;
            let line = oracle.best_line(&game.after(play.cell.column)?, -best.score, usize::MAX)?;
            let ending = read_ending(game, play, &line);
            let whole_line = Idea { play, pattern: Pattern::Plain(prospect), then: line };
            ideas.extend(ending.or(is_in_sight.then_some(whole_line)));
        }
        ideas.sort_by_key(Idea::obscurity);
        Ok(Self { clearest: ideas.remove(0), others: ideas })
    }

    /// The clearest idea that passes `test`.
    pub fn first(&self, test: impl Fn(&Idea) -> bool) -> Option<&Idea> {
        [&self.clearest].into_iter().chain(&self.others).find(|idea| test(idea))
    }
}

/// The plain truth about `play`, one of the `best` moves, with the start of the best line.
pub(super) fn plain_idea(
    oracle: &mut Oracle,
    game: &Game,
    best: &Best,
    play: Move,
) -> Answer<Idea> {
    let then = oracle.best_line(&game.after(play.cell.column)?, -best.score, PLAIN_LINE)?;
    Ok(Idea { play, pattern: Pattern::Plain(Prospect::new(best.score, game)), then })
}

pub(super) fn move_in(game: &Game, column: Column) -> Result<Move, MoveError> {
    Ok(Move { player: game.to_move(), cell: game.landing_cell(column)? })
}
