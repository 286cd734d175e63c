//! What can be done to the game that is being played, and when.

use super::Play;
use crate::{
    rules::{Player, Position},
    session::{Aids, Colour, Controller, GameInPlay, PlayerName, Report, Series, Starter, Tally},
};

#[derive(Clone, Debug, PartialEq)]
pub enum PlayCommand {
    /// Takes back a move; or a reset, a cleared score or another game's arrival, if that came last.
    Undo,
    Redo,
    /// Starts over. An unfinished game goes to the history.
    Reset,
    /// "Yes" at the end of a game.
    AnotherGame,
    Rename(Player, PlayerName),
    Recolour(Player, Colour),
    SetOpponent(Controller),
    /// Takes effect at once if no person has moved yet, and otherwise in the next game.
    SetStarter(Starter),
    SetAids(Aids),
    ClearScore,
    /// Starts a game from a position, in which the person takes `side`.
    SetUp {
        position: Position,
        side: Player,
    },
    /// Takes up an unfinished game again, with its own players.
    Resume(GameInPlay),
    /// Takes in what has been done elsewhere since this window had `base`.
    CatchUp {
        base: Box<Series>,
        theirs: Box<Series>,
    },
}

impl PlayCommand {
    /// Whether it puts a game on the board, in front of whatever else was there.
    pub fn takes_the_board(&self) -> bool {
        matches!(self, Self::SetUp { .. } | Self::Resume(_))
    }

    /// Whether it acts on the discs, and so needs them in view.
    pub fn needs_the_board(&self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Reset | Self::AnotherGame)
    }
}

impl Play {
    /// Whether `command` would do anything.
    pub fn allows(&self, command: &PlayCommand) -> bool {
        let (series, played) = (&self.series, self.series.current());
        match command {
            PlayCommand::Undo => self.before.is_some() || played.is_begun(),
            PlayCommand::Redo => series.can_redo(),
            PlayCommand::Reset => played.is_begun() || played.given > 0 || series.can_redo(),
            PlayCommand::AnotherGame => series.game().outcome().is_some(),
            PlayCommand::SetOpponent(opponent) => *opponent != Controller::Remote,
            PlayCommand::ClearScore => series.tally() != Tally::default(),
            PlayCommand::Resume(other) => {
                other.played.game.outcome().is_none() && other.played.is_local()
            }
            _ => true,
        }
    }

    /// Carries out `command`, if it is allowed.
    pub fn apply(&mut self, command: PlayCommand) {
        if !self.allows(&command) {
            return;
        }
        let earlier = self.series.clone();
        let can_be_undone = matches!(command, PlayCommand::Reset | PlayCommand::ClearScore)
            || command.takes_the_board() && earlier.unfinished().is_some();
        self.carry_out(command);
        if self.series != earlier {
            self.before = can_be_undone.then(|| earlier.into());
        }
    }

    fn carry_out(&mut self, command: PlayCommand) {
        let opponent = self.series.seats().opponent;
        match command {
            PlayCommand::Undo => match self.before.take() {
                Some(before) => self.bring_back(*before),
                None => self.take_back(),
            },
            PlayCommand::Redo => self.redo(),
            PlayCommand::Reset | PlayCommand::AnotherGame => self.start_afresh(),
            PlayCommand::Rename(player, name) => {
                self.series.board.played.seats.rename(player, name.clone());
                match player {
                    Player::One => self.series.own_name = name,
                    Player::Two => self.series.change_rivalry(opponent, |rival| rival.name = name),
                }
            }
            PlayCommand::Recolour(player, colour) => {
                self.series.board.played.seats.recolour(player, colour);
                self.series.colours = self.series.seats().colours;
            }
            PlayCommand::SetOpponent(chosen) if chosen == opponent => {}
            PlayCommand::SetOpponent(chosen) => self.set_opponent(chosen),
            PlayCommand::SetStarter(starter) => {
                self.series.starter = starter;
                let played = self.series.current();
                let is_fresh = played.given == 0 && !played.is_begun();
                if is_fresh && played.game.first() != self.series.next_opener() {
                    self.start_afresh();
                }
            }
            PlayCommand::SetAids(aids) => {
                // Showing one and hiding it again before moving is still a look.
                if self.series.aids.any() && self.series.unfinished().is_some() {
                    self.note_coaching(&self.series.game().clone());
                }
                self.series.aids = aids;
            }
            PlayCommand::ClearScore => {
                if self.series.earned_outcome().is_some() {
                    self.start_afresh();
                }
                self.series.change_rivalry(opponent, |rival| rival.tally = Tally::default());
            }
            PlayCommand::SetUp { position, side } => self.set_up(position, side),
            PlayCommand::Resume(other) if self.series.current().follows(&other.played) => {}
            PlayCommand::Resume(other) => {
                self.start_afresh();
                self.series.board = other;
            }
            PlayCommand::CatchUp { base, theirs } => {
                self.reports.extend(self.series.catch_up(&base, &theirs).map(Report::Played));
            }
        }
    }

    /// What the coach has said meanwhile is not unsaid.
    fn bring_back(&mut self, before: Series) {
        let is_same_game = self.series.current().id == before.current().id;
        let was_assisted = is_same_game && self.series.current().assisted;
        if !is_same_game {
            self.reports.extend(self.series.unfinished().cloned().map(Report::Played));
        }
        self.series = Series { coached: self.series.coached.clone(), ..before };
        self.series.board.played.assisted |= was_assisted;
    }
}
