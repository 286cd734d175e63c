//! Whatever a friend may have sent.

use super::{Address, Letter, LetterError, Link, LinkError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitation {
    Link(Link),
    Letter(Box<Letter>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Letter(#[from] LetterError),
}

impl Invitation {
    /// Reads a move that came by post, a link to a room, or a bare code for one on `usual_server`.
    pub fn from_typed(text: &str, usual_server: Option<&Address>) -> Result<Self, InvitationError> {
        match text.parse() {
            Err(LetterError::NoLetter) => Ok(Self::Link(Link::from_typed(text, usual_server)?)),
            letter => Ok(Self::Letter(Box::new(letter?))),
        }
    }

    /// Whether a page's address is meant as one, rightly or not, and not as a position.
    pub fn is_meant_by(link: &str) -> bool {
        link.split_once('#').is_some_and(|(page, end)| {
            end.starts_with("post=")
                || !(end.is_empty() || end.contains('=') || page.contains("pos="))
        })
    }
}
