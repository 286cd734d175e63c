//! News from outside the game, waiting its turn to be read.

use super::UnknownExercise;
use crate::rules::NotationError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(NotationError),
    BadExerciseLink(UnknownExercise),
    /// With the sentence that says what is wrong with it.
    BadInvitation(String),
    Imported {
        new_games: usize,
        also: Vec<ImportedPart>,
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
    NotCounted {
        file: String,
        fault: FileFault,
    },
    Damaged {
        kept_as: String,
    },
    CannotRead(FileFault),
    CannotSave(FileFault),
    /// The browser will not promise to keep what the page has stored.
    StorageNotKept {
        can_install: bool,
    },
    Copied,
    /// There is no clipboard, so the player must copy this.
    CopyByHand(String),
    EngineUnavailable,
    /// The browser will not show notifications.
    AlertsRefused,
}

/// What an import changed, besides adding games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ImportedPart {
    /// Games that were here already, in an earlier state.
    History,
    Board,
    Scores,
    Progress,
    Players,
    Settings,
}

/// Something that a person can try again, which makes the news of the last try stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Link,
    Import,
    Export,
    Copy,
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
    fn topic(&self) -> Option<Topic> {
        Some(match self {
            Self::BadLink(_) | Self::BadExerciseLink(_) | Self::BadInvitation(_) => Topic::Link,
            Self::Imported { .. } | Self::ImportRefused(_) | Self::NoFileChosen => Topic::Import,
            Self::Exported { .. } | Self::ExportFailed(_) | Self::LeftOutOfExport { .. } => {
                Topic::Export
            }
            Self::Copied | Self::CopyByHand(_) => Topic::Copy,
            _ => return None,
        })
    }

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

/// The latest is in front, and an earlier problem shows again when it has gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// Nobody would dismiss more, one by one.
    const MOST: usize = 20;

    /// It takes the place of the same news, and of other news on its topic. One export can have
    /// several things to say.
    pub fn push(&mut self, notice: Notice) {
        match notice.topic() {
            Some(Topic::Export) | None => self.withdraw(&notice),
            Some(topic) => self.try_again(topic),
        }
        self.0.push(notice);
        self.0.drain(..self.0.len().saturating_sub(Self::MOST));
    }

    pub fn current(&self) -> Option<&Notice> {
        self.0.last()
    }

    pub fn dismiss(&mut self) {
        self.0.pop();
    }

    /// Takes back news that is no longer true.
    pub fn withdraw(&mut self, notice: &Notice) {
        self.0.retain(|waiting| waiting != notice);
    }

    /// Takes back the news of the last try.
    pub fn try_again(&mut self, topic: Topic) {
        self.0.retain(|waiting| waiting.topic() != Some(topic));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_order_of_reading(pushed: &[&Notice]) -> Vec<Notice> {
        let mut notices = Notices::default();
        pushed.iter().for_each(|&notice| notices.push(notice.clone()));
        notices.0.into_iter().rev().collect()
    }

    #[test]
    fn an_error_waits_behind_later_news_and_comes_once() {
        let error = Notice::CannotSave(FileFault::Full);
        assert!(!error.is_fleeting() && Notice::Copied.is_fleeting());
        let read = in_order_of_reading(&[&error, &error, &Notice::Copied]);
        assert_eq!(read, [Notice::Copied, error]);
    }

    #[test]
    fn a_good_import_takes_the_place_of_a_refused_one() {
        let good = Notice::Imported { new_games: 1, also: Vec::new() };
        let read = in_order_of_reading(&[&Notice::ImportRefused(FileFault::Newer), &good]);
        assert_eq!(read, [good]);
    }
}
