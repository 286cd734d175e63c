//! What ought to be on the board.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    gui::rules::Rules,
    rules::{Action, Disc, Game, Grid},
    session::editor::Editor,
};

/// More new discs than this are a position being shown, not moves being made: they do not fall.
pub const MOST_THAT_FALL: usize = 7;

/// The game as far as its discs have landed. Whatever announces a move reads this, not the rules,
/// so that a result is never told before it is seen.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct Shown(pub(super) Game);

/// The game that the discs are on their way to. It is the rules' own, unless several moves have
/// come at once: a pop or a swap is then shown by itself, after the drops before it have landed.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct Heading(Game);

pub fn choose_heading(rules: Res<Rules>, shown: Res<Shown>, mut heading: ResMut<Heading>) {
    if !(rules.is_changed() || shown.is_changed()) {
        return;
    }
    let (game, made) = (rules.game(), shown.actions().len());
    let to_come = game.actions().get(made..).filter(|_| game.prefix(made) == **shown);
    heading.set_if_neq(Heading(match to_come {
        Some(moves) if moves.len() <= MOST_THAT_FALL => {
            game.prefix(made + moves.iter().take_while(|it| it.is_drop()).count().max(1))
        }
        _ => game.clone(),
    }));
}

#[derive(SystemParam)]
pub struct TargetBoard<'w> {
    pub rules: Res<'w, Rules>,
    pub game: Res<'w, Heading>,
}

impl TargetBoard<'_> {
    pub fn is_changed(&self) -> bool {
        self.rules.is_changed() || self.game.is_changed()
    }

    /// The editor's discs, which no order of moves need reach.
    fn edited_grid(&self) -> Option<&Grid> {
        self.rules.editor().map(Editor::grid)
    }

    pub fn is_edited(&self) -> bool {
        self.edited_grid().is_some()
    }

    pub fn grid(&self) -> &Grid {
        self.edited_grid().unwrap_or(self.game.grid())
    }

    /// The one move from `shown` to here, if that is all that lies between them.
    pub fn move_from(&self, shown: &Game) -> Option<Action> {
        let &last = self.game.actions().last().filter(|_| !self.is_edited())?;
        (shown.after(last).ok()? == **self.game).then_some(last)
    }

    /// The discs that have been dropped since the last move of another kind, the latest first.
    pub fn latest_drops(&self) -> Vec<Disc> {
        let mut game = self.game.clone();
        let mut drops = Vec::new();
        while !self.is_edited() && game.actions().last().is_some_and(|last| last.is_drop()) {
            drops.extend(game.last_disc());
            game.undo();
        }
        drops
    }

    /// In the order in which they fall: row by row, and then the latest drops as they were made.
    pub fn discs(&self) -> Vec<Disc> {
        let drops = self.latest_drops();
        let mut discs: Vec<_> = self.grid().discs().filter(|disc| !drops.contains(disc)).collect();
        discs.sort_by_key(|disc| disc.cell.row);
        discs.into_iter().chain(drops.into_iter().rev()).collect()
    }
}
