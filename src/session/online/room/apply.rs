//! The referee's rules, as a pure function. The client runs it too, to show a move at once.

use super::{Proposal, Reacted, Room, RoomSeat, Round};
use crate::{
    rules::{Action, MoveError, Player},
    session::{
        GameResult,
        online::{Profile, Refusal, Request, Turn},
    },
};

impl Room {
    /// The room after a request from `seat`, or from a watcher. One that has already had its
    /// effect succeeds, and changes nothing.
    pub fn after(&self, seat: Option<Player>, request: &Request) -> Result<Self, Refusal> {
        let mut room = self.clone();
        match (seat, request) {
            (_, Request::Tournament(_)) => return Err(Refusal::NotOrganiser),
            (_, Request::Rename { .. } | Request::AskTakeBack { .. } | Request::Rematch { .. })
                if self.tournament.is_some() =>
            {
                return Err(Refusal::NotInTournament);
            }
            (None, Request::Join(profile)) => room.join(profile)?,
            (None, _) => return Err(Refusal::NotSeated),
            (Some(_), Request::Join(_)) => {}
            (Some(_), Request::Withdraw) => room.withdraw()?,
            (Some(_), _) if self.withdrawn => return Err(Refusal::Withdrawn),
            (Some(by), Request::Rename { name }) => room.seat_mut(by)?.name = name.clone(),
            // The host need not wait for the friend to make the first move.
            (Some(by), &Request::Move { at, column }) => room.play(by, at, column)?,
            (Some(_), _) if self.guest.is_none() => return Err(Refusal::NoOpponent),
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
        require(!self.withdrawn, Refusal::Withdrawn)?;
        self.guest = Some(RoomSeat::new(profile, Player::Two, Some(self.host.colour)));
        Ok(())
    }

    fn withdraw(&mut self) -> Result<(), Refusal> {
        require(self.guest.is_none(), Refusal::SeatTaken)?;
        self.withdrawn = true;
        Ok(())
    }

    fn play(&mut self, by: Player, at: Turn, action: Action) -> Result<(), Refusal> {
        if self.has_played(by, at, action) {
            return Ok(());
        }
        self.still_at(at)?;
        require(self.round.game.to_move() == by, Refusal::NotYourTurn)?;
        self.round.game.play(action).map_err(|error| match error {
            MoveError::ColumnFull(_) => Refusal::ColumnFull,
            _ => Refusal::IllegalMove,
        })?;
        self.board_changed();
        Ok(())
    }

    fn has_played(&self, by: Player, at: Turn, action: Action) -> bool {
        let round = self.rounds().find(|it| (it.number, it.undone) == (at.game, at.undone));
        round.zip(at.number.checked_sub(1)).is_some_and(|(Round { game, .. }, index)| {
            game.actions().get(index) == Some(&action) && game.moves()[index].player == by
        })
    }

    fn resign(&mut self, by: Player, game: u32) -> Result<(), Refusal> {
        require(game == self.round.number, Refusal::Late)?;
        if self.round.resigned == Some(by) {
            return Ok(());
        }
        require(self.round.result().is_none(), Refusal::GameOver)?;
        self.round.resigned = Some(by);
        self.board_changed();
        Ok(())
    }

    fn ask_take_back(&mut self, by: Player, at: Turn) -> Result<(), Refusal> {
        self.still_at(at)?;
        let has_moved = self.round.game.moves().iter().any(|played| played.player == by);
        require(has_moved, Refusal::NothingToTakeBack)?;
        require(self.proposal(by) != Some(Proposal::TakeBackDeclined), Refusal::AlreadyDeclined)?;
        self.seat_mut(by)?.proposal = Some(Proposal::TakeBack);
        Ok(())
    }

    fn answer_take_back(&mut self, asker: Player, at: Turn, accept: bool) -> Result<(), Refusal> {
        self.still_at(at)?;
        match (self.proposal(asker), accept) {
            (Some(Proposal::TakeBack), true) => {
                while self.round.game.undo().is_some_and(|undone| undone.player != asker) {}
                self.round.undone += 1;
                self.board_changed();
                Ok(())
            }
            (Some(Proposal::TakeBack | Proposal::TakeBackDeclined), false) => {
                self.seat_mut(asker)?.proposal = Some(Proposal::TakeBackDeclined);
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
        require(self.round.result().is_some(), Refusal::GameNotOver)?;
        if wanted && self.proposal(by.other()) == Some(Proposal::Rematch) {
            let next =
                Round::new(game + 1, self.round.game.restarted(self.round.game.first().other()));
            self.previous = Some(std::mem::replace(&mut self.round, next));
            self.board_changed();
            return Ok(());
        }
        self.seat_mut(by)?.proposal =
            Some(if wanted { Proposal::Rematch } else { Proposal::NoRematch });
        Ok(())
    }

    fn still_at(&self, at: Turn) -> Result<(), Refusal> {
        require(at == self.turn(), Refusal::Late)?;
        require(self.round.result().is_none(), Refusal::GameOver)
    }

    /// A finished game never changes again, so its result is counted exactly once.
    pub(super) fn board_changed(&mut self) {
        self.host.proposal = None;
        self.guest.iter_mut().for_each(|guest| guest.proposal = None);
        self.count(self.round.result(), 1);
    }

    /// Puts another copy of one of its games in that game's place.
    pub(in crate::session::online) fn replace_round(&mut self, round: Round) {
        let (number, result) = (round.number, round.result());
        let previous = self.previous.as_mut().filter(|previous| previous.number == number);
        let place = previous.unwrap_or(&mut self.round);
        let replaced = std::mem::replace(place, round);
        self.count(replaced.result(), -1);
        self.count(result, 1);
    }

    fn count(&mut self, result: Option<GameResult>, games: i32) {
        let total = match result.map(GameResult::winner) {
            Some(Some(winner)) => self.seat_mut(winner).ok().map(|seat| &mut seat.wins),
            Some(None) => Some(&mut self.draws),
            None => None,
        };
        total.into_iter().for_each(|total| *total = total.saturating_add_signed(games));
    }

    pub(in crate::session::online) fn seat_mut(
        &mut self,
        player: Player,
    ) -> Result<&mut RoomSeat, Refusal> {
        match player {
            Player::One => Ok(&mut self.host),
            Player::Two => self.guest.as_mut().ok_or(Refusal::NoOpponent),
        }
    }
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    condition.then_some(()).ok_or(otherwise)
}
