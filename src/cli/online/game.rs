//! The terminal game against a friend online: which question is due, and what an answer means.

use super::{client::Client, narrator::Narrator};
use crate::{
    cli::{
        Error, stderr,
        terminal::{self, tell},
    },
    rules::Action,
    session::{
        SessionCommand,
        online::{
            OnlineCommand, OnlineGame, OnlineId, OnlineNews, OnlineStage, Profile, Proposal,
            Reaction, Refusal, RoomCommand,
        },
    },
    text,
    words::{self, say},
};

pub struct TextGame<'a> {
    client: &'a mut Client,
    id: OnlineId,
    narrator: Narrator,
    profile: &'a Profile,
}

enum Next {
    Wait,
    GoOn,
    Leave,
    /// The code is a tournament's, or this game of one is over.
    Tournament,
}

#[derive(PartialEq)]
pub enum Left {
    ForGood,
    ForTournament,
}

impl<'a> TextGame<'a> {
    pub fn new(client: &'a mut Client, id: OnlineId, profile: &'a Profile) -> Self {
        Self { client, id, narrator: Narrator::default(), profile }
    }

    pub fn run(mut self) -> Result<Left, Error> {
        match self.play() {
            Ok(Left::ForTournament) => Ok(Left::ForTournament),
            played => self.leave().and(played),
        }
    }

    fn game(&self) -> OnlineGame {
        self.client.session.online_games()[&self.id].clone()
    }

    fn play(&mut self) -> Result<Left, Error> {
        if self.profile.name.chosen().is_some() {
            self.client.apply(RoomCommand::Rename(self.profile.name.clone()))?;
        }
        loop {
            self.client.exchange(&self.id)?;
            // The next round has taken the board.
            if self.client.session.online_id() != Some(&self.id) {
                return Ok(Left::ForTournament);
            }
            let (game, news) = (self.game(), std::mem::take(&mut self.client.news));
            // A column that was typed ahead was meant for a board that has gone.
            if terminal::is_attended() && (game.is_over() || news.contains(&OnlineNews::TakenBack))
            {
                self.client.keyboard.lines.retain(|line| read_move(&game, line).is_none());
            }
            if self.narrator.catch_up(&game, &news, self.client.now())? {
                self.client.keyboard.forget_question();
            }
            match self.step(&game)? {
                Next::Wait => self.client.wait()?,
                Next::GoOn => {}
                Next::Leave => return self.client.send_the_rest(&self.id).map(|()| Left::ForGood),
                Next::Tournament => return Ok(Left::ForTournament),
            }
        }
    }

    fn entry(&self) -> Option<&OnlineGame> {
        let games = self.client.session.online_games();
        games.get(games.tournament_of(&self.id)?)
    }

    fn leave(&mut self) -> Result<(), Error> {
        let Some(game) = self.client.session.online_games().get(&self.id).cloned() else {
            return Ok(());
        };
        let link = self.entry().unwrap_or(&game).link(None, None).filter(|_| game.seat().is_some());
        match link {
            Some(link)
                if game.is_by_links()
                    && (game.has_unsent() || game.is_under_way() && !game.is_my_turn()) =>
            {
                tell(say!("online-terminal-send-link"))?;
                tell(&link)?;
                self.client.apply(OnlineCommand::LinkSent(link))?;
            }
            Some(link) if !game.is_by_links() && (!game.is_over() || game.has_unsent()) => {
                stderr::tell(format_args!("{}", say!("online-terminal-come-back", link = link)));
            }
            _ => {}
        }
        self.client.apply(SessionCommand::Leave)?;
        // An invitation that no server answered is nobody's to wait for.
        if game.saved().code().is_none() {
            self.client.apply(OnlineCommand::Discard(self.id.clone()))?;
        }
        Ok(())
    }

    fn step(&mut self, game: &OnlineGame) -> Result<Next, Error> {
        let is_settled = game.saved().confirmed_room().map(|room| &room.round)
            == game.room().map(|room| &room.round);
        match game.stage() {
            OnlineStage::Unreachable(refusal) => Err(Error::Message(refusal.to_string())),
            OnlineStage::Tournament => Ok(Next::Tournament),
            OnlineStage::Playing if game.is_over() && is_settled && self.entry().is_some() => {
                Ok(Next::Tournament)
            }
            OnlineStage::Invited if !game.has_unsent() => {
                self.narrator.from_the_start = true;
                self.command(RoomCommand::Join(self.profile.clone()))
            }
            OnlineStage::Connecting | OnlineStage::Invited => Ok(Next::Wait),
            OnlineStage::Watching if game.is_over() => Ok(Next::Leave),
            OnlineStage::Playing if game.is_over() && is_settled => self.after_the_game(game),
            OnlineStage::Playing if game.is_my_turn() => self.own_turn(game),
            OnlineStage::Playing if game.is_by_links() => Ok(Next::Leave),
            OnlineStage::Inviting | OnlineStage::Watching | OnlineStage::Playing => {
                self.meanwhile(game)
            }
        }
    }

    /// Asks, and takes the next line if there is one yet.
    fn answer_to(&mut self, question: String) -> Result<Option<String>, Error> {
        let keyboard = &mut self.client.keyboard;
        keyboard.ask(question)?;
        let line = keyboard.lines.pop_front();
        match line {
            Some(_) => keyboard.forget_question(),
            None => keyboard.listen()?,
        }
        Ok(line)
    }

    fn own_turn(&mut self, game: &OnlineGame) -> Result<Next, Error> {
        let (board, variant) = (&game.played().game, game.played().game.variant());
        let Some(line) = self.answer_to(words::ask_in_terminal(board))? else {
            return Ok(if self.client.keyboard.is_used_up() { Next::Leave } else { Next::Wait });
        };
        if let Some(next) = self.obey(&line, game)? {
            return Ok(next);
        }
        match text::action(&line, variant).map(|action| (action, board.check(action))) {
            Ok((_, Err(error))) if let Some(why) = crate::session::BadMove::of(error, variant) => {
                tell(words::refusal(why, variant))?
            }
            Ok((action, _)) => return self.command(RoomCommand::Play(action)),
            Err(error) => tell(words::bad_column(error, variant))?,
        }
        Ok(Next::GoOn)
    }

    fn after_the_game(&mut self, game: &OnlineGame) -> Result<Next, Error> {
        let friend = words::online::friend(game);
        match game.proposals() {
            [Some(Proposal::Rematch), Some(Proposal::NoRematch)] => {
                tell(say!("online-rematch-declined", name = friend))?;
                self.command(RoomCommand::Rematch { wanted: false })?;
                return Ok(Next::Leave);
            }
            [Some(Proposal::Rematch), _] => return self.meanwhile(game),
            _ if game.check(&RoomCommand::Rematch { wanted: true }).is_err() => {
                return Ok(Next::Leave);
            }
            _ => {}
        }
        let line = match self.answer_to(words::another_game())? {
            None if !self.client.keyboard.is_used_up() => return Ok(Next::Wait),
            line => line.unwrap_or_default(),
        };
        // A column was meant for the game that has just ended, and a reaction is no answer.
        if read_move(game, &line).is_some() {
            return Ok(Next::GoOn);
        }
        if let Some(reaction) = reaction(&line) {
            return self.command(RoomCommand::React(reaction));
        }
        let wanted = words::is_yes(&line);
        self.command(RoomCommand::Rematch { wanted })?;
        if wanted && !game.is_by_links() && game.proposals()[1].is_none() {
            tell(say!("online-rematch-sent", name = friend))?;
        }
        Ok(if wanted { Next::GoOn } else { Next::Leave })
    }

    /// While there is nothing to answer. A person can use the words, and a column that they type
    /// waits for their turn. A script's lines all wait, but for a `quit` outside a game.
    fn meanwhile(&mut self, game: &OnlineGame) -> Result<Next, Error> {
        let keyboard = &mut self.client.keyboard;
        if !terminal::is_attended() {
            if game.proposals()[1] == Some(Proposal::TakeBack) {
                return self.command(RoomCommand::AnswerTakeBack { accept: false });
            }
            match keyboard.lines.front() {
                Some(line) if line == "quit" && !game.is_under_way() => return Ok(Next::Leave),
                Some(_) if game.seat().is_none() => {
                    return Ok(keyboard.lines.pop_front().map_or(Next::Wait, |_| Next::GoOn));
                }
                Some(_) => {}
                None => keyboard.listen()?,
            }
            return Ok(Next::Wait);
        }
        if game.is_under_way() {
            keyboard.ask(words::to_move(&game.played().seats, game.friend()))?;
        }
        keyboard.listen()?;
        let word = keyboard.lines.iter().position(|line| read_move(game, line).is_none());
        let Some(line) = word.and_then(|at| keyboard.lines.remove(at)) else {
            return Ok(if keyboard.is_used_up() { Next::Leave } else { Next::Wait });
        };
        Ok(self.obey(&line, game)?.unwrap_or(Next::GoOn))
    }

    /// `None` if the line is none of the words.
    fn obey(&mut self, line: &str, game: &OnlineGame) -> Result<Option<Next>, Error> {
        let is_asked = game.proposals()[1] == Some(Proposal::TakeBack);
        let say = |text: String| Ok(tell(text).map(|()| Some(Next::GoOn))?);
        let command = match line {
            "quit" => return Ok(Some(Next::Leave)),
            "help" => return say(say!("online-terminal-help")),
            "hint" => return say(say!("online-no-coach")),
            "resign" => RoomCommand::Resign,
            "undo" => RoomCommand::AskTakeBack,
            _ if is_asked && words::is_yes(line) => RoomCommand::AnswerTakeBack { accept: true },
            _ if is_asked && words::is_no(line) => RoomCommand::AnswerTakeBack { accept: false },
            _ if let Some(reaction) = reaction(line) => RoomCommand::React(reaction),
            _ => return Ok(None),
        };
        self.command(command).map(Some)
    }

    fn command(&mut self, command: RoomCommand) -> Result<Next, Error> {
        match self.game().check(&command) {
            Ok(_) => self.client.apply(command)?,
            // Nothing would change before the next try.
            Err(refusal @ Refusal::TooFast) => return Ok(tell(refusal).map(|()| Next::Wait)?),
            Err(refusal) => tell(refusal)?,
        }
        Ok(Next::GoOn)
    }
}

fn read_move(game: &OnlineGame, line: &str) -> Option<Action> {
    text::action(line, game.played().game.variant()).ok()
}

fn reaction(word: &str) -> Option<Reaction> {
    let words = ["hello", "nice", "wow", "oops", "hmm", "gg"];
    words.into_iter().zip(Reaction::ALL).find_map(|(known, it)| (known == word).then_some(it))
}
