//! Reads what a friend has sent, as a chat delivers it or as somebody types it.

use unicode_normalization::UnicodeNormalization;

use super::{Address, Code, InvitationError, LinkGame, RoomLink};

/// A game by links starts its part after the `#` with this.
pub(super) const LINK_GAME_KEY: &str = "post=";

const MAX_BYTES: usize = 8192;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitation {
    Room(RoomLink),
    Move(Box<LinkGame>),
}

impl Invitation {
    /// Reads a link to a room, a move that was sent as a link, or a bare code for `usual_server`.
    /// A link may stand in a sentence, have a tracker's query after it, or be in full-width letters.
    pub fn read(text: &str, usual_server: Option<&Address>) -> Result<Self, InvitationError> {
        if text.len() > MAX_BYTES {
            return Err(InvitationError::DamagedLink);
        }
        let text: String = text.nfkc().collect();
        if text.contains('#') {
            // A sentence may have a `#` of its own.
            let read_at = |(at, _)| read_link(&text[..at], &text[at + 1..], usual_server);
            let mut readings = Vec::from_iter(text.match_indices('#').map(read_at));
            return readings.swap_remove(readings.iter().position(Result::is_ok).unwrap_or(0));
        }
        if text.contains(['/', ':']) {
            return Err(InvitationError::NoCode);
        }
        let code = text.trim_matches(|c: char| !c.is_alphanumeric()).parse()?;
        let server = usual_server.cloned().ok_or(InvitationError::NoServer)?;
        Ok(Self::Room(RoomLink { server, code }))
    }

    /// Whether a page's address is meant as one, rightly or not, and not as a position.
    pub fn is_meant_by(link: &str) -> bool {
        let Some((page, fragment)) = link.split_once('#') else { return false };
        let start = fragment.split(['?', '&']).next().unwrap_or_default();
        let is_position = page.contains("pos=") || page.contains("board=");
        start.starts_with(LINK_GAME_KEY)
            || !(start.is_empty() || start.contains('=') || is_position)
    }
}

/// Reads the link whose `#` stands between these two texts.
fn read_link(
    before: &str,
    after: &str,
    usual_server: Option<&Address>,
) -> Result<Invitation, InvitationError> {
    if after.starts_with(LINK_GAME_KEY) {
        let game = LinkGame::from_fragment(after).ok_or(InvitationError::DamagedLink)?;
        return Ok(Invitation::Move(game.into()));
    }
    let code = read_code(after)?;
    let ends_address = |c: char| !c.is_ascii_graphic() || "<(\"'".contains(c);
    let word = before.rsplit(ends_address).next().unwrap_or_default();
    let address = &word[word.find("https://").or(word.find("http://")).unwrap_or(0)..];
    let server = match address {
        "" => usual_server.cloned().ok_or(InvitationError::NoServer)?,
        _ => address.parse()?,
    };
    Ok(Invitation::Room(RoomLink { server, code }))
}

/// The code at the start of `text`, which may be in two halves.
fn read_code(text: &str) -> Result<Code, InvitationError> {
    // A browser escapes whatever is not ASCII.
    let decoded = form_urlencoded::parse(text.as_bytes()).next().unwrap_or_default().0;
    let text: String = decoded.nfkc().collect();
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let first = words.next().unwrap_or_default();
    let second = words.next().filter(|_| first.len() == Code::LENGTH / 2).unwrap_or_default();
    format!("{first}{second}").parse()
}
