//! The players. One task plays both sides of a game, so one clock times a move from end to end.

use std::{
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{
    net::{TcpSocket, TcpStream},
    time::{self, Instant},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, Utf8Bytes, protocol::WebSocketConfig},
};

use crate::target::Kind;

pub const PACE: Duration = Duration::from_secs(4);
const PATIENCE: Duration = Duration::from_secs(60);
/// A drawn game, which lasts as long as any can.
const MOVES: &str = "671435264733666176331224574513711272425545";

pub type Socket = WebSocketStream<TcpStream>;

pub struct Game {
    number: u32,
    code: String,
    secrets: [String; 2],
    discs: usize,
}

pub struct Table {
    game: Game,
    kind: Kind,
    sockets: [Socket; 2],
}

impl Game {
    /// From many loopback addresses, as from many homes.
    async fn greet(&self, server: SocketAddr, greeting: Value) -> Socket {
        greet(server, self.number / 20, greeting).await
    }

    fn hello(&self, seat: usize) -> Value {
        json!({"type": "hello", "protocol": 2, "code": self.code, "secret": self.secrets[seat]})
    }

    /// Returns when both players have their seats and the board that they left.
    pub async fn come_back(self, server: SocketAddr, kind: Kind) -> [Socket; 2] {
        let game = &self;
        let sit = |seat| async move {
            let mut socket = game.greet(server, game.hello(seat)).await;
            let room = until(&mut socket, "").await;
            let seated = room.contains(&format!(r#""you":{}"#, seat + 1));
            assert!(kind == Kind::Relay || (seated && room.contains(&game.board())), "{room}");
            socket
        };
        tokio::join!(sit(0), sit(1)).into()
    }

    fn board(&self) -> String {
        format!(r#""moves":"{}""#, if self.discs == 0 { "-" } else { &MOVES[..self.discs] })
    }
}

impl Table {
    pub async fn set_up(server: SocketAddr, kind: Kind, number: u32, clock: &str) -> Self {
        let secrets = [(); 2].map(|()| format!("{:032x}", rand::random::<u128>()));
        let mut game = Game { number, code: number.to_string(), secrets, discs: 0 };
        let invite = json!({"type": "invite", "protocol": 2, "secret": game.secrets[0], "name": "Ada", "clock": clock});
        let mut host =
            game.greet(server, if kind == Kind::Relay { game.hello(0) } else { invite }).await;
        let room: Value = serde_json::from_str(&until(&mut host, "code").await).unwrap();
        room["code"].as_str().unwrap().clone_into(&mut game.code);
        let mut guest = game.greet(server, game.hello(1)).await;
        until(&mut guest, "code").await;
        send(&mut guest, json!({"type": "join", "name": "Grace"})).await;
        until(&mut host, "Grace").await;
        Self { game, kind, sockets: [host, guest] }
    }

    /// Gives the time from each move being sent until the opponent had it.
    pub async fn play(mut self, first: Instant, end: Instant) -> (Self, Vec<Duration>) {
        let mut delays = Vec::new();
        for due in (0..).map(|turn| first + PACE * turn).take_while(|&due| due < end) {
            self.listen_until(due).await;
            let (mover, column) = (self.game.discs % 2, MOVES.as_bytes()[self.game.discs] - b'0');
            self.game.discs += 1;
            let at = json!({"game": 1, "number": self.game.discs, "undone": 0});
            let news = if self.kind == Kind::Relay { "move".to_owned() } else { self.game.board() };
            let sent = Instant::now();
            send(&mut self.sockets[mover], json!({"type": "move", "at": at, "column": column}))
                .await;
            until(&mut self.sockets[1 - mover], &news).await;
            delays.push(sent.elapsed());
        }
        self.listen_until(end).await;
        (self, delays)
    }

    /// Makes one move on a clock that has `allowed` on it, and gives how long after that ran out the
    /// mover heard so.
    pub async fn run_out(mut self, first: Instant, allowed: Duration) -> Duration {
        self.listen_until(first).await;
        let (sent, at) = (Instant::now(), json!({"game": 1, "number": 1}));
        send(&mut self.sockets[0], json!({"type": "move", "at": at, "column": 4})).await;
        until(&mut self.sockets[0], "out-of-time").await;
        sent.elapsed().saturating_sub(allowed)
    }

    /// Reading is what answers the server's pings.
    async fn listen_until(&mut self, due: Instant) {
        let [host, guest] = &mut self.sockets;
        let listening = async {
            loop {
                tokio::select! { _ = receive(host) => {}, _ = receive(guest) => {} }
            }
        };
        let _ = time::timeout_at(due, listening).await;
    }

    pub fn hang_up(self) -> Game {
        self.game
    }
}

pub async fn send(socket: &mut Socket, message: Value) {
    socket.send(Message::text(message.to_string())).await.unwrap();
}

async fn receive(socket: &mut Socket) -> Utf8Bytes {
    loop {
        if let Message::Text(text) = socket.next().await.expect("an open socket").unwrap() {
            assert!(!text.contains(r#""reason""#), "{text}");
            return text;
        }
    }
}

pub async fn until(socket: &mut Socket, part: &str) -> Utf8Bytes {
    loop {
        let text = time::timeout(PATIENCE, receive(socket)).await.expect("an answer");
        if text.contains(part) {
            return text;
        }
    }
}

pub async fn greet(server: SocketAddr, home: u32, greeting: Value) -> Socket {
    let home = Ipv4Addr::from_bits(Ipv4Addr::new(127, 1, 0, 1).to_bits() + home);
    let tcp = TcpSocket::new_v4().unwrap();
    tcp.bind((home, 0).into()).unwrap();
    let tcp = tcp.connect(server).await.unwrap();
    tcp.set_nodelay(true).unwrap();
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let opening = client_async_with_config(format!("ws://{server}/ws"), tcp, Some(config));
    let (mut socket, _) = opening.await.unwrap();
    send(&mut socket, greeting).await;
    socket
}
