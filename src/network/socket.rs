//! The wire of the window and the terminal: tungstenite, on a thread of its own.

use std::{io, sync::Arc, thread, time::Duration};

use futures_util::{SinkExt, StreamExt};
use tokio::{
    runtime,
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    time,
};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Error, Message, protocol::WebSocketConfig},
};

use super::{Wire, WireEvent};

/// A room is under 3 KiB with the longest names.
const MAX_MESSAGE_BYTES: usize = 64 << 10;

type Wake = Arc<dyn Fn() + Send + Sync>;

/// Dropping it closes the socket and ends the thread.
pub struct Socket {
    orders: UnboundedSender<Order>,
    /// Each socket has channels of its own, so nothing of an old one can reach the client.
    current: Option<(UnboundedSender<String>, UnboundedReceiver<WireEvent>)>,
}

enum Order {
    Open { url: String, texts: UnboundedReceiver<String>, events: UnboundedSender<WireEvent> },
    WakeAfter(Duration),
}

impl Socket {
    /// `wake` is called on the socket's thread whenever there is an event or the alarm rings.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let (orders, inbox) = unbounded_channel();
        thread::Builder::new().name("socket".to_owned()).spawn(move || {
            runtime.block_on(obey(inbox, Arc::new(wake)));
            runtime.shutdown_background();
        })?;
        Ok(Self { orders, current: None })
    }
}

impl Wire for Socket {
    fn open(&mut self, url: &str) {
        let ((send, texts), (events, receive)) = (unbounded_channel(), unbounded_channel());
        self.current = Some((send, receive));
        let _ = self.orders.send(Order::Open { url: url.to_owned(), texts, events });
    }

    fn send(&mut self, text: String) {
        // A socket that has failed has an event on its way to say so.
        if let Some((texts, _)) = &self.current {
            let _ = texts.send(text);
        }
    }

    fn close(&mut self) {
        self.current = None;
    }

    fn next_event(&mut self) -> Option<WireEvent> {
        self.current.as_mut()?.1.try_recv().ok()
    }

    fn wake_after(&mut self, delay: Duration) {
        let _ = self.orders.send(Order::WakeAfter(delay));
    }
}

async fn obey(mut orders: UnboundedReceiver<Order>, wake: Wake) {
    let mut alarm = None;
    loop {
        let order = match alarm {
            Some(at) => time::timeout_at(at, orders.recv()).await,
            None => Ok(orders.recv().await),
        };
        match order {
            Ok(Some(Order::Open { url, texts, events })) => {
                tokio::spawn(carry(url, texts, events, wake.clone()));
            }
            Ok(Some(Order::WakeAfter(delay))) => alarm = Some(time::Instant::now() + delay),
            Ok(None) => return,
            Err(_) => {
                alarm = None;
                wake();
            }
        }
    }
}

async fn carry(
    url: String,
    texts: UnboundedReceiver<String>,
    events: UnboundedSender<WireEvent>,
    wake: Wake,
) {
    let report = |event| {
        if events.send(event).is_ok() {
            wake();
        }
    };
    tokio::select! {
        () = events.closed() => {}
        ended = converse(&url, texts, &report) => {
            report(ended.map_or_else(failure, |()| WireEvent::Closed(String::new())));
        }
    }
}

fn failure(error: Error) -> WireEvent {
    let cause = if let Error::Io(error) = &error { error.get_ref() } else { None };
    match cause.and_then(|cause| cause.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(_)) => WireEvent::BadCertificate,
        _ => WireEvent::Closed(error.to_string()),
    }
}

async fn converse(
    url: &str,
    mut texts: UnboundedReceiver<String>,
    report: &impl Fn(WireEvent),
) -> Result<(), Error> {
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    let (mut socket, _) = connect_async_with_config(url, Some(config), true).await?;
    report(WireEvent::Opened);
    loop {
        tokio::select! {
            Some(text) = texts.recv() => socket.send(Message::text(text)).await?,
            message = socket.next() => match message.transpose()? {
                Some(Message::Text(text)) => report(WireEvent::Text(text.as_str().to_owned())),
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
        }
    }
}
