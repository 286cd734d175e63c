//! The referee's rules, as a pure function. The client runs it too, to show a move at once.

use super::{Reacted, Room, Round, Seat, Wish};
use crate::{
    online::{Profile, Refusal, Request, Turn},
    rules::{Column, Outcome, Player},
};

impl Room {
    /// The room after a request from `seat`, or from a watcher. One that has already had its
    /// effect succeeds, and changes nothing.
    pub fn after(&self, seat: Option<Player>, request: &Request) -> Result<Self, Refusal> {
        let mut room = self.clone();
        match (seat, request) {
            (None, Request::Join(profile)) => room.join(profile)?,
            (None, _) => return Err(Refusal::NotSeated),
            (Some(_), Request::Join(_)) => {}
            (Some(_), _) if self.guest.is_none() => return Err(Refusal::NoOpponent),
            (Some(by), &Request::Move { at, column }) => room.play(by, at, column)?,
            (Some(by), &Request::Resign { game }) => room.resign(by, game)?,
            (Some(by), &Request::AskTakeBack { at }) => room.ask_take_back(by, at)?,
            (Some(by), &Request::AnswerTakeBack { at, accept }) => {
                room.answer_take_back(by.other(), at, accept)?;
            }
            (Some(by), &Request::Rematch { game, wanted }) => room.rematch(by, game, wanted)?,
            (Some(by), &Request::React { reaction }) => {
                let reacted = &mut room.seat_mut(by)?.reacted;
                let count = reacted.map_or(1, |last| last.count.wrapping_add(1));
                *reacted = Some(Reacted { reaction, count });
            }
        }
        Ok(room)
    }

    fn join(&mut self, profile: &Profile) -> Result<(), Refusal> {
        require(self.guest.is_none(), Refusal::SeatTaken)?;
        self.guest = Some(Seat::new(profile, Player::Two, Some(self.host.colour)));
        Ok(())
    }

    fn play(&mut self, by: Player, at: Turn, column: Column) -> Result<(), Refusal> {
        if self.has_played(by, at, column) {
            return Ok(());
        }
        self.still_at(at)?;
        require(self.round.game.to_move() == by, Refusal::NotYourTurn)?;
        self.round.game.play(column).map_err(|_| Refusal::ColumnFull)?;
        self.board_changed()
    }

    fn has_played(&self, by: Player, at: Turn, column: Column) -> bool {
        let mut rounds = [Some(&self.round), self.previous.as_ref()].into_iter().flatten();
        rounds
            .find(|round| (round.number, round.undone) == (at.game, at.undone))
            .and_then(|round| round.game.moves().get(at.number.checked_sub(1)?))
            .is_some_and(|played| (played.player, played.cell.column) == (by, column))
    }

    fn resign(&mut self, by: Player, game: u32) -> Result<(), Refusal> {
        require(game == self.round.number, Refusal::Late)?;
        if self.round.resigned == Some(by) {
            return Ok(());
        }
        require(self.round.outcome().is_none(), Refusal::GameOver)?;
        self.round.resigned = Some(by);
        self.board_changed()
    }

    fn ask_take_back(&mut self, by: Player, at: Turn) -> Result<(), Refusal> {
        self.still_at(at)?;
        let has_moved = self.round.game.moves().iter().any(|played| played.player == by);
        require(has_moved, Refusal::NothingToTakeBack)?;
        require(self.wish(by) != Some(Wish::TakeBackDeclined), Refusal::AlreadyDeclined)?;
        self.seat_mut(by)?.wish = Some(Wish::TakeBack);
        Ok(())
    }

    fn answer_take_back(&mut self, asker: Player, at: Turn, accept: bool) -> Result<(), Refusal> {
        self.still_at(at)?;
        match (self.wish(asker), accept) {
            (Some(Wish::TakeBack), true) => {
                while self.round.game.undo().is_some_and(|undone| undone.player != asker) {}
                self.round.undone += 1;
                self.board_changed()
            }
            (Some(Wish::TakeBack | Wish::TakeBackDeclined), false) => {
                self.seat_mut(asker)?.wish = Some(Wish::TakeBackDeclined);
                Ok(())
            }
            _ => Err(Refusal::NotAsked),
        }
    }

    fn rematch(&mut self, by: Player, game: u32, wanted: bool) -> Result<(), Refusal> {
        if wanted && game < self.round.number {
            return Ok(());
        }
        require(game == self.round.number, Refusal::Late)?;
        require(self.round.outcome().is_some(), Refusal::GameNotOver)?;
        if wanted && self.wish(by.other()) == Some(Wish::Rematch) {
            let next = Round::new(game + 1, self.round.game.first().other());
            self.previous = Some(std::mem::replace(&mut self.round, next));
            return self.board_changed();
        }
        self.seat_mut(by)?.wish = Some(if wanted { Wish::Rematch } else { Wish::NoRematch });
        Ok(())
    }

    fn still_at(&self, at: Turn) -> Result<(), Refusal> {
        require(at == self.turn(), Refusal::Late)?;
        require(self.round.outcome().is_none(), Refusal::GameOver)
    }

    /// A finished game never changes again, so its result is counted exactly once.
    fn board_changed(&mut self) -> Result<(), Refusal> {
        for player in Player::BOTH {
            self.seat_mut(player)?.wish = None;
        }
        match self.round.outcome() {
            Some(Outcome::Win(winner)) => self.seat_mut(winner)?.wins += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => {}
        }
        Ok(())
    }

    pub(in crate::online) fn seat_mut(&mut self, player: Player) -> Result<&mut Seat, Refusal> {
        match player {
            Player::One => Ok(&mut self.host),
            Player::Two => self.guest.as_mut().ok_or(Refusal::NoOpponent),
        }
    }
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    condition.then_some(()).ok_or(otherwise)
}
