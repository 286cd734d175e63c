//! One WebSocket, held to the limits on its messages.

use std::time::Duration;

use axum::{
    body::Bytes,
    extract::ws::{CloseFrame, Message, WebSocket, close_code},
};
use futures_util::SinkExt;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::time::{self, Instant};
use tokio_tungstenite::tungstenite;

use super::settings::Limits;
use crate::network::{
    Refusal,
    protocol::{self, CloseReason, Reply},
};

/// How long a client has to read why it is being dropped.
const LINGER: Duration = Duration::from_millis(500);

/// Why a socket is closing.
pub enum Closing {
    ByClient,
    Bye(CloseReason),
}

impl<T: Into<CloseReason>> From<T> for Closing {
    fn from(close: T) -> Self {
        Self::Bye(close.into())
    }
}

pub struct LimitedSocket {
    socket: WebSocket,
    rate: DefaultDirectRateLimiter,
    ping_every: Duration,
    pub next_ping: Instant,
    unanswered_pings: u32,
}

impl LimitedSocket {
    pub fn new(socket: WebSocket, limits: &Limits) -> Self {
        let quota = Quota::per_second(limits.message_rate).allow_burst(limits.message_burst);
        Self {
            socket,
            rate: RateLimiter::direct(quota),
            ping_every: limits.ping_every,
            next_ping: Instant::now() + limits.ping_every,
            unanswered_pings: 0,
        }
    }

    /// The next text. Nothing is lost if the wait is given up.
    pub async fn receive(&mut self) -> Result<String, Closing> {
        loop {
            match self.socket.recv().await.ok_or(Closing::ByClient)?.map_err(closing_for)? {
                Message::Pong(_) if self.unanswered_pings > 0 => self.unanswered_pings = 0,
                Message::Close(_) => return Err(Closing::ByClient),
                _ if self.rate.check().is_err() => return Err(Refusal::TooFast.into()),
                Message::Text(text) => return Ok(text.as_str().to_owned()),
                Message::Binary(_) => return Err(Refusal::BadMessage.into()),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    /// Sends them in one packet.
    pub async fn send(&mut self, replies: impl IntoIterator<Item = Reply>) -> Result<(), Closing> {
        let texts = replies.into_iter().map(|reply| Message::text(protocol::to_text(&reply)));
        self.write(texts.collect()).await
    }

    pub async fn ping(&mut self) -> Result<(), Closing> {
        if self.unanswered_pings == 2 {
            return Err(Refusal::NotReading.into());
        }
        self.unanswered_pings += 1;
        self.next_ping = Instant::now() + self.ping_every;
        self.write(vec![Message::Ping(Bytes::new())]).await
    }

    async fn write(&mut self, messages: Vec<Message>) -> Result<(), Closing> {
        let writing = async {
            for message in messages {
                self.socket.feed(message).await?;
            }
            self.socket.flush().await
        };
        let written = time::timeout(2 * self.ping_every, writing).await;
        written.map_err(|_| Refusal::NotReading)?.map_err(|_| Closing::ByClient)
    }

    pub async fn close(mut self, closing: Closing) {
        let Closing::Bye(close) = closing else {
            let _ = time::timeout(LINGER, self.socket.flush()).await;
            return;
        };
        let code = match close.reason {
            Refusal::TooLarge => close_code::SIZE,
            reason if reason.should_retry() => close_code::AGAIN,
            _ => close_code::POLICY,
        };
        let bye = Message::text(protocol::to_text(&Reply::from(close)));
        let close = Message::Close(Some(CloseFrame { code, reason: "".into() }));
        let until = Instant::now() + LINGER;
        let _ = time::timeout_at(until, self.write(vec![bye, close])).await;
        // Closing on unread input resets the connection, which can overtake the goodbye.
        time::sleep_until(until).await;
    }
}

fn closing_for(error: axum::Error) -> Closing {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Refusal::TooLarge.into(),
        Some(tungstenite::Error::Utf8(_)) => Refusal::BadMessage.into(),
        _ => Closing::ByClient,
    }
}
