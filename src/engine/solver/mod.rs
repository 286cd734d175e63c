//! The questions that the rest of the program can ask the solver.

mod narrow;
mod state;
mod threads;

pub use state::Solver;

use super::{
    bitboard::Bitboard,
    cancel::{Cancel, Cancelled},
    geometry::Classic,
    score::{Bounds, Score, ScoreRange},
};
use crate::rules::{Game, Variant};

/// Any position on a board of this many cells is solved in a moment: for lines of 3, 4 and 5.
const QUICK_CELLS: [usize; 3] = [30, 30, 25];

impl Solver {
    /// Whether every position of `variant` is solved without a wait: on 7×6 thanks to the book, and
    /// on small boards. PopOut never is. Elsewhere a score can take hours, so use [`Self::prove`].
    pub fn is_quick(variant: Variant) -> bool {
        variant.with_swap(false).is_classic()
            || !variant.has_popout() && variant.cell_count() <= QUICK_CELLS[variant.connect() - 3]
    }

    /// The score for the player to move. In a finished game it is the score of how it ended.
    pub fn score(&mut self, game: &Game, cancel: &Cancel) -> Result<Score, Cancelled> {
        self.score_within(game, Bounds::ANY, cancel).map(Score::from_search)
    }

    /// The score of a drop into each column, for the player to move: `None` where they cannot.
    pub fn column_scores(
        &mut self,
        game: &Game,
        cancel: &Cancel,
    ) -> Result<Vec<Option<Score>>, Cancelled> {
        by_column(game, |child| Ok(-self.score(child, cancel)?))
    }

    /// The sign of [`Self::score`], which takes less work: 1 for a win, 0 or -1.
    pub fn sign(&mut self, game: &Game, cancel: &Cancel) -> Result<i32, Cancelled> {
        self.score_within(game, Bounds::SIGN, cancel)
    }

    /// The signs of [`Self::column_scores`].
    pub fn column_signs(
        &mut self,
        game: &Game,
        cancel: &Cancel,
    ) -> Result<Vec<Option<i32>>, Cancelled> {
        by_column(game, |child| Ok(-self.sign(child, cancel)?))
    }

    /// What can be proved of the score by visiting `max_nodes` positions. The answer depends on
    /// nothing else. Where the solver [is quick](Self::is_quick), it is always the exact score.
    pub fn prove(
        &mut self,
        game: &Game,
        max_nodes: u64,
        cancel: &Cancel,
    ) -> Result<ScoreRange, Cancelled> {
        self.prove_within(game, Bounds::ANY, max_nodes, cancel).map(ScoreRange::from)
    }

    /// Whether the game's score is `score` or more, if that can be [proved](Self::prove).
    pub fn prove_at_least(
        &mut self,
        game: &Game,
        score: Score,
        max_nodes: u64,
        cancel: &Cancel,
    ) -> Result<Option<bool>, Cancelled> {
        let found = self.prove_within(game, Bounds::reaching(score.value()), max_nodes, cancel)?;
        Ok(found.exact().map(|found| found == score.value()))
    }

    /// Whether the game's score is `score` or less, if that can be [proved](Self::prove).
    pub fn prove_at_most(
        &mut self,
        game: &Game,
        score: Score,
        max_nodes: u64,
        cancel: &Cancel,
    ) -> Result<Option<bool>, Cancelled> {
        let more = Score::from_search(score.value() + 1);
        Ok(self.prove_at_least(game, more, max_nodes, cancel)?.map(|is_more| !is_more))
    }

    /// The score, or if `is_weak` its sign, as far as the solver's depth allows. `watcher` is told
    /// what is known on the way.
    pub(crate) fn solve(
        &mut self,
        game: &Game,
        is_weak: bool,
        mut watcher: impl FnMut(ScoreRange),
        cancel: &Cancel,
    ) -> Result<ScoreRange, Cancelled> {
        let window = if is_weak { Bounds::SIGN } else { Bounds::ANY };
        self.narrow(game, window, &mut |known| watcher(known.into()), cancel).map(ScoreRange::from)
    }

    /// Whether the game's score is `value` or more: one search, where the score takes several.
    pub(crate) fn is_at_least(
        &mut self,
        game: &Game,
        value: i32,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        Ok(self.score_within(game, Bounds::reaching(value), cancel)? == value)
    }

    /// The score, clamped to `window`.
    pub(super) fn score_within(
        &mut self,
        game: &Game,
        window: Bounds,
        cancel: &Cancel,
    ) -> Result<i32, Cancelled> {
        self.narrow(game, window, &mut |_| {}, cancel)?.exact().ok_or(Cancelled)
    }

    pub(super) fn classic_score(
        &mut self,
        position: Bitboard<Classic>,
        cancel: &Cancel,
    ) -> Result<i32, Cancelled> {
        self.prepare(Classic, Variant::CLASSIC, Vec::new());
        self.narrow_drops(position, Bounds::ANY, &mut |_| {}, cancel)?.exact().ok_or(Cancelled)
    }

    fn prove_within(
        &mut self,
        game: &Game,
        window: Bounds,
        max_nodes: u64,
        cancel: &Cancel,
    ) -> Result<Bounds, Cancelled> {
        let narrow = |solver: &mut Self| solver.narrow(game, window, &mut |_| {}, cancel);
        if Self::is_quick(game.variant()) {
            narrow(self)
        } else {
            self.with_budget(max_nodes, narrow)
        }
    }
}

/// What `ask` says of the game after each drop.
fn by_column<T>(
    game: &Game,
    mut ask: impl FnMut(&Game) -> Result<T, Cancelled>,
) -> Result<Vec<Option<T>>, Cancelled> {
    let columns = game.variant().columns();
    columns.map(|column| game.after(column).ok().map(|child| ask(&child)).transpose()).collect()
}
