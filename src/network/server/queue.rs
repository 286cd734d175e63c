//! How the other tasks ask the worker to read or change a room.

use tokio::sync::{mpsc, oneshot};

use super::stored_room::{Content, SecretHash, Subscriber};
use crate::{
    network::{Code, Refusal, Request},
    rules::Player,
};

pub enum Operation {
    /// Bring the room up to the present, and its sockets with it.
    Read,
    /// The same, unless they have this version already.
    Refresh(Option<u64>),
    Create(SecretHash, Box<Content>),
    Apply(Option<SecretHash>, Request),
    /// The organiser's ruling on a tournament's game, with no winner for a draw.
    Settle(Option<Player>),
    SetAlerts(Player, Option<Box<Subscriber>>),
    /// Note that the server is running, and see to whatever will be due before the next time.
    KeepTime,
    /// Make sure that a commit would succeed.
    TestWrite,
}

pub struct Queued {
    pub code: Code,
    pub operation: Operation,
    pub reply: Option<oneshot::Sender<Result<(), Refusal>>>,
    /// A connection that died while idle costs an operation its first try.
    pub failed_before: bool,
}

/// A socket waits for one operation at a time, which bounds the queue and keeps it fair.
pub struct RoomQueue(pub mpsc::UnboundedSender<Queued>);

impl RoomQueue {
    /// Returns once any change is committed, and the room has been published.
    pub async fn run(&self, code: Code, operation: Operation) -> Result<(), Refusal> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send(Queued { code, operation, reply: Some(reply), failed_before: false });
        answer.await.unwrap_or(Err(Refusal::Unavailable))
    }

    pub fn refresh(&self, code: Code, version: Option<u64>) {
        let operation = Operation::Refresh(version);
        let _ = self.0.send(Queued { code, operation, reply: None, failed_before: false });
    }
}
