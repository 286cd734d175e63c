//! What can be done to the game that is being played, and when.

use super::Play;
use crate::{
    rules::{Player, Position, Variant},
    session::{
        Aids, Colour, Controller, GameInPlay, PlayerName, Series, Starter, TimeControl,
        scores::{Matchup, Tally},
    },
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
    /// For two people. A game that has begun keeps the clock that it has.
    SetClock(Option<TimeControl>),
    /// Starts a game on another board, or under other rules. An unfinished one goes to the history.
    SetVariant(Variant),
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

/// What a reset, a cleared score or another game's arrival replaced.
#[derive(Clone, Debug)]
pub(super) struct Undoable {
    board: Option<GameInPlay>,
    cleared: Option<(Matchup, Option<Tally>)>,
}

impl PlayCommand {
    /// Whether it puts a game on the board, in front of whatever else was there.
    pub fn takes_the_board(&self) -> bool {
        matches!(self, Self::SetUp { .. } | Self::Resume(_) | Self::SetVariant(_))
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
            PlayCommand::Undo => {
                !self.undoable.is_empty() || played.is_begun() && played.ruling.is_none()
            }
            PlayCommand::Redo => series.can_redo() && played.ruling.is_none(),
            PlayCommand::Reset => played.is_begun() || played.given > 0 || series.can_redo(),
            PlayCommand::AnotherGame => played.result().is_some(),
            PlayCommand::SetOpponent(opponent) => *opponent != Controller::Remote,
            PlayCommand::ClearScore => series.score(Player::One).games() > 0,
            PlayCommand::Resume(other) => {
                other.played.result().is_none() && other.played.is_local()
            }
            _ => true,
        }
    }

    /// Carries out `command`, if it is allowed.
    pub fn apply(&mut self, command: PlayCommand) {
        if !self.allows(&command) {
            return;
        }
        self.stop_clock();
        let Series { board, cleared, scoreboard, .. } = self.series.clone();
        let matchup = Some(self.series.matchup()).filter(|_| command == PlayCommand::ClearScore);
        let can_be_undone = matches!(command, PlayCommand::Reset | PlayCommand::ClearScore)
            || command.takes_the_board() && board.played.is_unfinished();
        // A name, a colour or a setting leaves Undo as it was.
        let is_apart = matches!(
            command,
            PlayCommand::Undo
                | PlayCommand::Rename(..)
                | PlayCommand::Recolour(..)
                | PlayCommand::SetStarter(_)
                | PlayCommand::SetAids(_)
                | PlayCommand::SetClock(_)
        );
        self.carry_out(command);

        let board = Some(board).filter(|board| *board != self.series.board);
        let cleared = matchup.map(|matchup| (matchup.clone(), cleared.get(&matchup).copied()));
        if can_be_undone && (board.is_some() || cleared.is_some()) {
            self.undoable.push(Undoable { board, cleared });
        } else if !is_apart && (board.is_some() || scoreboard != self.series.scoreboard) {
            self.undoable.clear();
        }
    }

    fn carry_out(&mut self, command: PlayCommand) {
        let (owner, opponent) = (self.series.seats().owner(), self.series.seats().opponent());
        match command {
            PlayCommand::Undo => match self.undoable.pop() {
                Some(undoable) => self.bring_back(undoable),
                None => self.take_back(),
            },
            PlayCommand::Redo => self.redo(),
            PlayCommand::Reset | PlayCommand::AnotherGame => self.start_afresh(),
            PlayCommand::Rename(player, name) => {
                self.series.board.played.seats.rename(player, name.clone());
                if player == owner {
                    self.series.own_name = name;
                } else {
                    self.series.name_opponent(opponent, name);
                }
            }
            PlayCommand::Recolour(player, colour) => {
                self.series.board.played.seats.recolour(player, colour);
                self.series.colours =
                    Some([owner, owner.other()].map(|side| self.series.seats().colour(side)));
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
            PlayCommand::SetClock(control) => {
                self.series.time_control = control;
                self.series.board.clock.take_if(|_| !self.series.board.played.is_begun());
            }
            PlayCommand::ClearScore => {
                let matchup = self.series.matchup();
                self.series.cleared.insert(matchup.clone(), self.series.totals(&matchup).tally);
                // A result that has been cleared must not be taken back as well.
                if self.series.current().earned_outcome().is_some() {
                    self.start_afresh();
                }
            }
            PlayCommand::SetVariant(chosen) if chosen == self.series.game().variant() => {}
            PlayCommand::SetVariant(chosen) => self.set_variant(chosen),
            PlayCommand::SetUp { position, side } => self.set_up(position, side),
            // A game from a link has no id, so its moves are nobody's here.
            PlayCommand::Resume(other) if other.played.id.is_none() => {
                self.set_up(other.played.position(), Player::One)
            }
            PlayCommand::Resume(other) if self.series.current().follows(&other.played) => {}
            PlayCommand::Resume(other) => {
                self.start_afresh();
                self.series.board = other;
            }
            PlayCommand::CatchUp { base, theirs } => {
                let displaced = self.series.catch_up(&base, &theirs);
                self.record(displaced);
            }
        }
    }

    fn bring_back(&mut self, Undoable { board, cleared }: Undoable) {
        if let Some((matchup, earlier)) = cleared {
            self.series.cleared.remove(&matchup);
            self.series.cleared.extend(earlier.map(|tally| (matchup, tally)));
        }
        if let Some(board) = board {
            self.record(self.series.current().left_over().cloned());
            self.series.board = board;
        }
    }
}
