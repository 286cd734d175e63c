//! Lines are read on a thread, so that the connection is kept up while a person thinks. One is read
//! only when a question is asked, which is what lets a script pipe in a whole game.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use crate::cli::terminal::{self, tell};

/// A line, or `None` at the end of input.
type Typed = io::Result<Option<String>>;

pub struct Keyboard {
    /// `None` is news from the socket.
    wake: Sender<Option<Typed>>,
    wakes: Receiver<Option<Typed>>,
    reading: bool,
    typed: Option<Option<String>>,
    asked: Option<String>,
}

impl Keyboard {
    pub fn new() -> Self {
        let (wake, wakes) = mpsc::channel();
        Self { wake, wakes, reading: false, typed: None, asked: None }
    }

    /// Cuts a [`wait`](Self::wait) short.
    pub fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        let wake = self.wake.clone();
        move || drop(wake.send(None))
    }

    pub fn forget_question(&mut self) {
        self.asked = None;
    }

    pub fn peek(&self) -> Option<Option<String>> {
        self.typed.clone()
    }

    /// Asks once, however often it is called while the answer is awaited.
    pub fn ask(&mut self, question: String) -> io::Result<()> {
        if self.asked.replace(question.clone()).as_ref() == Some(&question) {
            return Ok(());
        }
        if self.reading || self.typed.is_some() {
            return tell(question);
        }
        self.reading = true;
        let wake = self.wake.clone();
        thread::Builder::new().spawn(move || drop(wake.send(Some(terminal::ask(question)))))?;
        Ok(())
    }

    pub fn take(&mut self) -> Option<Option<String>> {
        self.typed.take().inspect(|_| self.asked = None)
    }

    pub fn wait(&mut self, longest: Duration) -> io::Result<()> {
        if let Ok(Some(typed)) = self.wakes.recv_timeout(longest) {
            self.reading = false;
            self.typed = Some(typed?.map(|line| line.to_lowercase()));
        }
        Ok(())
    }
}
