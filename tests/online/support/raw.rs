//! A bot that knows only what docs/protocol.md says: JSON over a WebSocket.

use std::{
    io::{self, Read, Write},
    net::{SocketAddr, TcpStream},
    sync::Barrier,
    thread,
};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

/// A read with a timeout is cut short whenever one of the tests' processes ends. This one goes on.
pub struct Stream(TcpStream);

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => return read,
            }
        }
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub struct Bot {
    pub socket: WebSocket<Stream>,
    pub secret: String,
    /// The latest `room` or `tournament` message.
    pub seen: Value,
    pub push_key: Value,
}

impl Bot {
    pub fn connect(server: SocketAddr) -> Self {
        Self::connect_with(server, &[]).unwrap()
    }

    pub fn connect_with(
        server: SocketAddr,
        headers: &[(&'static str, &str)],
    ) -> Result<Self, String> {
        let stream = TcpStream::connect(server).unwrap();
        stream.set_read_timeout(Some(super::PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let mut request = format!("ws://{server}/ws").into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let (socket, _) =
            tungstenite::client(request, Stream(stream)).map_err(|error| error.to_string())?;
        Ok(Self {
            socket,
            secret: format!("{:032x}", rand::random::<u128>()),
            seen: Value::Null,
            push_key: Value::Null,
        })
    }

    /// Sends an invitation, and gives the server's first message.
    pub fn try_invite(&mut self) -> Value {
        self.send(json!({"type": "invite", "protocol": 1, "secret": self.secret, "name": "Ada"}));
        self.next()
    }

    pub fn try_hello(&mut self, code: &str) -> Value {
        self.send(json!({"type": "hello", "protocol": 1, "code": code, "secret": self.secret}));
        self.next()
    }

    /// Sends a first message in version 2, with the bot's secret, and gives the server's.
    pub fn greet(&mut self, mut greeting: Value) -> Value {
        (greeting["protocol"], greeting["secret"]) = (json!(2), json!(self.secret));
        self.send(greeting);
        self.next()
    }

    /// The same person on another socket, in version 2.
    pub fn enter(&self, server: SocketAddr, code: &str) -> Self {
        let mut bot = Self { secret: self.secret.clone(), ..Self::connect(server) };
        assert!(is_state(&bot.greet(json!({"type": "hello", "code": code}))));
        bot
    }

    /// A host and a guest in version 2, with no clock if `clock` is null.
    pub fn pair_with(server: SocketAddr, clock: Value) -> [Self; 2] {
        let mut host = Self::connect(server);
        host.greet(json!({"type": "invite", "name": "Ada", "clock": clock}));
        let mut guest = Self::connect(server).enter(server, &host.code());
        assert_eq!(guest.ask(json!({"type": "join", "name": "Grace"})), "done");
        host.until(|seen| seen["here"] == json!([true, true]));
        [host, guest]
    }

    pub fn invite(server: SocketAddr) -> Self {
        let mut host = Self::connect(server);
        assert_eq!(host.try_invite()["you"], 1);
        host
    }

    pub fn watch(server: SocketAddr, code: &str) -> Self {
        let mut watcher = Self::connect(server);
        assert_eq!(watcher.try_hello(code)["type"], "room");
        watcher
    }

    /// The same person, on another socket.
    pub fn again(&self, server: SocketAddr) -> Self {
        let mut bot = Self { secret: self.secret.clone(), ..Self::connect(server) };
        assert_eq!(bot.try_hello(&self.code())["type"], "room");
        bot
    }

    pub fn pair(server: SocketAddr) -> [Self; 2] {
        Self::pair_across([server; 2])
    }

    pub fn pair_across(servers: [SocketAddr; 2]) -> [Self; 2] {
        let mut host = Self::invite(servers[0]);
        let mut guest = Self::watch(servers[1], &host.code());
        assert_eq!(guest.ask(json!({"type": "join", "name": "Grace"})), "done");
        host.until(|seen| seen["here"] == json!([true, true]));
        guest.until(|seen| seen["here"] == json!([true, true]));
        [host, guest]
    }

    pub fn code(&self) -> String {
        self.seen["code"].as_str().unwrap().to_owned()
    }

    pub fn moves(&self) -> &str {
        self.seen["room"]["game"]["moves"].as_str().unwrap()
    }

    pub fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub fn next(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                let message: Value = serde_json::from_str(&text).unwrap();
                if is_state(&message) {
                    self.seen = message.clone();
                }
                match message["type"] == "push-key" {
                    true => self.push_key = message["key"].clone(),
                    false => return message,
                }
            }
        }
    }

    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        while !holds(&self.seen) {
            let message = self.next();
            assert!(is_state(&message), "{message}");
        }
    }

    /// The next message that is not a room: `done`, `alive`, the reason of a refusal, or `bye: `
    /// and its reason.
    pub fn answer(&mut self) -> String {
        let mut messages = std::iter::repeat_with(|| self.next());
        let answer = messages.find(|message| !is_state(message)).unwrap();
        match (answer["type"].as_str().unwrap(), answer["reason"].as_str()) {
            ("bye", Some(reason)) => format!("bye: {reason}"),
            (kind, reason) => reason.unwrap_or(kind).to_owned(),
        }
    }

    pub fn ask(&mut self, request: Value) -> String {
        self.send(request);
        self.answer()
    }

    pub fn move_in(&self, column: u32) -> Value {
        json!({"type": "move", "at": self.seen["at"], "column": column})
    }
}

fn is_state(message: &Value) -> bool {
    message["type"] == "room" || message["type"] == "tournament"
}

/// Plays the columns in turn, each once both players have seen the one before.
pub fn play(pair: &mut [Bot; 2], columns: &str) {
    for column in columns.chars() {
        let mover = pair[0].seen["to_move"].as_u64().unwrap() as usize - 1;
        let request = pair[mover].move_in(column.to_digit(10).unwrap());
        assert_eq!(pair[mover].ask(request), "done");
        let at = pair[mover].seen["at"].clone();
        pair[1 - mover].until(|seen| seen["at"] == at);
    }
}

/// Each bot sends the request at the same moment.
pub fn together(bots: &mut [Bot], request: &Value) -> Vec<String> {
    let start = Barrier::new(bots.len());
    let ask = |bot: &mut Bot| {
        start.wait();
        bot.ask(request.clone())
    };
    thread::scope(|scope| {
        let asking: Vec<_> = bots.iter_mut().map(|bot| scope.spawn(|| ask(bot))).collect();
        asking.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
