//! Lines are read on a thread, so that the connection is kept up while a person thinks.

use std::{
    collections::VecDeque,
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use crate::{
    cli::terminal::{self, tell},
    text,
};

enum Wake {
    /// A line, or `None` at the end of input.
    Typed(io::Result<Option<String>>),
    Network,
}

pub struct Keyboard {
    wake: Sender<Wake>,
    wakes: Receiver<Wake>,
    is_reading: bool,
    has_ended: bool,
    /// What has been read and not yet used, the oldest first.
    pub lines: VecDeque<String>,
    /// The latest line with its capitals, for a name.
    latest: String,
    asked: Option<String>,
}

impl Keyboard {
    pub fn new() -> Self {
        let (wake, wakes) = mpsc::channel();
        Self {
            wake,
            wakes,
            is_reading: false,
            has_ended: false,
            lines: VecDeque::new(),
            latest: String::new(),
            asked: None,
        }
    }

    /// Cuts a [`wait`](Self::wait) short.
    pub fn waker(&self) -> impl Fn() + Clone + Send + Sync + use<> {
        let wake = self.wake.clone();
        move || drop(wake.send(Wake::Network))
    }

    /// Whether the input has ended, and every line of it has been used.
    pub fn is_used_up(&self) -> bool {
        self.has_ended && self.lines.is_empty()
    }

    /// For someone who uses each line as it comes.
    pub fn take_as_typed(&mut self) -> Option<String> {
        self.lines.pop_front().map(|_| self.latest.trim().to_owned())
    }

    /// Asks once, however often it is called while the answer is awaited.
    pub fn ask(&mut self, question: String) -> io::Result<()> {
        let is_new = self.asked.as_ref() != Some(&question);
        if is_new { tell(self.asked.insert(question)) } else { Ok(()) }
    }

    pub fn forget_question(&mut self) {
        self.asked = None;
    }

    /// Reads one more line, which a later [`wait`](Self::wait) adds to `lines`.
    pub fn listen(&mut self) -> io::Result<()> {
        if !self.is_reading && !self.has_ended {
            self.is_reading = true;
            let wake = self.wake.clone();
            thread::Builder::new()
                .spawn(move || drop(wake.send(Wake::Typed(terminal::read_line()))))?;
        }
        Ok(())
    }

    pub fn wait(&mut self, longest: Duration) -> io::Result<()> {
        if let Ok(Wake::Typed(typed)) = self.wakes.recv_timeout(longest) {
            let typed = typed?;
            (self.is_reading, self.has_ended) = (false, typed.is_none());
            self.lines.extend(typed.as_ref().map(|line| text::plain(line).to_lowercase()));
            self.latest = typed.unwrap_or_default();
        }
        Ok(())
    }
}
