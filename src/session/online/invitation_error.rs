//! Why some text is not a code, an address or an invitation.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationError {
    CodeLength,
    CodeCharacter(char),
    Address,
    NoCode,
    NoServer,
    DamagedLink,
}
