//! News from outside the game, waiting its turn to be read.

use std::collections::VecDeque;

use crate::rules::NotationError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(NotationError),
    /// With the sentence that says what is wrong with it.
    BadInvitation(String),
    Imported {
        new_games: usize,
    },
    ImportRefused(FileFault),
    NoFileChosen,
    Exported {
        place: String,
    },
    ExportFailed(FileFault),
    LeftOutOfExport {
        file: String,
        fault: FileFault,
    },
    Damaged {
        kept_as: String,
    },
    CannotRead(FileFault),
    CannotSave(FileFault),
    Copied,
    /// There is no clipboard, so the player must copy this.
    CopyByHand(String),
    EngineUnavailable,
}

/// What is wrong with a file, or with the place where it should go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    Missing,
    Forbidden,
    Full,
    /// The system refused, for a reason that a player can do nothing about.
    Unavailable,
    TooLarge {
        most_megabytes: usize,
    },
    Folder,
    NotASave,
    Damaged {
        line: usize,
    },
    /// The file reads, but no game could have put this value in this field.
    Impossible {
        field: String,
    },
    Newer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Success,
    Problem,
}

impl Notice {
    pub fn tone(&self) -> Tone {
        match self {
            Self::Imported { .. } | Self::Exported { .. } | Self::Copied | Self::CopyByHand(_) => {
                Tone::Success
            }
            _ => Tone::Problem,
        }
    }

    pub fn text_to_copy(&self) -> Option<&str> {
        match self {
            Self::CopyByHand(text) => Some(text),
            _ => None,
        }
    }

    /// Whether it may go by itself. The rest stay until they are dismissed.
    pub fn is_fleeting(&self) -> bool {
        self.tone() == Tone::Success && self.text_to_copy().is_none()
    }
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notices(VecDeque<Notice>);

impl Notices {
    /// Nobody would dismiss more, one by one.
    const MOST: usize = 20;

    /// News that is already waiting is not queued twice.
    pub fn push(&mut self, notice: Notice) {
        if self.0.len() < Self::MOST && !self.0.contains(&notice) {
            self.0.push_back(notice);
        }
    }

    pub fn current(&self) -> Option<&Notice> {
        self.0.front()
    }

    pub fn dismiss(&mut self) {
        self.0.pop_front();
    }

    /// Takes back news that is no longer true.
    pub fn withdraw(&mut self, notice: &Notice) {
        self.0.retain(|waiting| waiting != notice);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_news_waits_behind_an_error_and_comes_once() {
        let error = Notice::CannotSave(FileFault::Full);
        let mut notices = Notices::default();
        [error.clone(), Notice::Copied, error.clone()].into_iter().for_each(|n| notices.push(n));
        assert_eq!(notices.current(), Some(&error));
        assert!(!error.is_fleeting() && Notice::Copied.is_fleeting());
        notices.dismiss();
        assert_eq!(notices.current(), Some(&Notice::Copied));
        notices.dismiss();
        assert_eq!(notices.current(), None);
    }
}
