//! The real client on the real socket.

use std::{
    net::SocketAddr,
    time::{Duration, Instant},
};

use connect4::internals::{
    online::{Client, Command, Link, Patience, Profile, Socket, Status, Ticket},
    rules::Player,
};

use super::eventually;

const BRISK: Patience = Patience {
    connecting: Duration::from_secs(2),
    answer: Duration::from_millis(700),
    silence: Duration::from_millis(300),
    first_retry: Duration::from_millis(20),
    longest_retry: Duration::from_millis(100),
};

pub struct Person {
    pub client: Client,
    socket: Socket,
    started: Instant,
}

impl Person {
    pub fn new(ticket: Ticket) -> Self {
        let client = Client::new(ticket, rand::random()).with_patience(BRISK);
        Self { client, socket: Socket::new(|| {}).unwrap(), started: Instant::now() }
    }

    /// The host comes by the first address, and the guest by the second.
    pub fn pair([first, second]: [SocketAddr; 2]) -> [Self; 2] {
        let mut host = Self::new(Ticket::invite(first.into(), Profile::default(), Player::One));
        host.until(|client| client.ticket().link().is_some());
        let link = Link { server: second.into(), ..host.client.ticket().link().unwrap() };
        let mut guest = Self::new(Ticket::visit(link));
        guest.until(|client| *client.status() == Status::Online);
        guest.command(Command::Join(Profile::default()));
        guest.until(|client| client.ticket().seat() == Some(Player::Two));
        host.until(|client| client.ticket().is_my_turn());
        [host, guest]
    }

    pub fn run(&mut self) {
        self.client.run(&mut self.socket, self.started.elapsed());
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Client) -> bool) {
        eventually(|| {
            self.run();
            holds(&self.client)
        });
    }

    #[track_caller]
    pub fn until_moves(&mut self, moves: &str) {
        self.until(|client| {
            let ticket = client.ticket();
            ticket.pending().is_empty() && ticket.room().unwrap().round.game.to_string() == moves
        });
    }

    #[track_caller]
    pub fn command(&mut self, command: Command) {
        self.client.command(command).unwrap();
        self.run();
    }

    #[track_caller]
    pub fn play(&mut self, column: &str) {
        self.until(|client| client.ticket().is_my_turn());
        self.command(Command::Play(column.parse().unwrap()));
    }

    /// Starts again from what it had saved.
    pub fn reload(&mut self) {
        let saved = serde_json::to_string(self.client.ticket()).unwrap();
        *self = Self::new(serde_json::from_str(&saved).unwrap());
    }
}
