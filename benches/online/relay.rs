//! The least that a server could do, on the same libraries: pass each message to the other socket
//! of its room, unread and unstored.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    routing::get,
    serve::ListenerExt,
};
use tokio::{
    net::TcpSocket,
    runtime::Runtime,
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
};

/// The ends that each room's second socket will take.
type Waiting = Arc<Mutex<HashMap<String, (UnboundedSender<Message>, UnboundedReceiver<Message>)>>>;

pub fn run(address: &str) {
    let upgrade = async |State(waiting): State<Waiting>, upgrade: WebSocketUpgrade| {
        upgrade.read_buffer_size(512).on_upgrade(async |socket| {
            relay(socket, waiting).await;
        })
    };
    let routes = Router::new().route("/ws", get(upgrade)).with_state(Waiting::default());
    Runtime::new().unwrap().block_on(async {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_reuseaddr(true).unwrap();
        socket.bind(address.parse().unwrap()).unwrap();
        let listener = socket.listen(16_384).unwrap().tap_io(|tcp| drop(tcp.set_nodelay(true)));
        println!("Listening on http://{address}");
        axum::serve(listener, routes.into_make_service()).await.unwrap();
    });
}

async fn relay(mut socket: WebSocket, waiting: Waiting) -> Option<()> {
    let hello = socket.recv().await?.ok()?;
    let code =
        serde_json::from_str::<serde_json::Value>(hello.to_text().ok()?).ok()?["code"].to_string();
    let (other, mut inbox) = {
        let mut waiting = waiting.lock().unwrap();
        waiting.remove(&code).unwrap_or_else(|| {
            let ((to_first, first), (to_second, second)) =
                (unbounded_channel(), unbounded_channel());
            waiting.insert(code, (to_first, second));
            (to_second, first)
        })
    };
    socket.send(hello).await.ok()?;
    loop {
        tokio::select! {
            message = socket.recv() => other.send(message?.ok()?).ok()?,
            message = inbox.recv() => socket.send(message?).await.ok()?,
        }
    }
}
