//! The start of a round: 200 players behind one address, with a projector watching.

use std::{net::SocketAddr, time::Duration};

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::{
    load::{Socket, greet, send, until},
    target::Kind,
};

const PLAYERS: usize = 200;
const SCHOOL: u32 = 60_000;

fn secret() -> String {
    format!("{:032x}", rand::random::<u128>())
}

fn hello(code: &Value, secret: &str) -> Value {
    json!({"type": "hello", "protocol": 2, "code": code, "secret": secret})
}

async fn read(socket: &mut Socket, part: &str) -> Value {
    serde_json::from_str(&until(socket, part).await).unwrap()
}

/// From Start until the last player has their board. On the relay, that is only opening the sockets.
pub async fn time_to_start(server: SocketAddr, kind: Kind) -> Duration {
    let enter = async |code: Value, secret: String| {
        let mut game = greet(server, SCHOOL, hello(&code, &secret)).await;
        until(&mut game, "code").await;
        game
    };
    if kind == Kind::Relay {
        let start = Instant::now();
        join_all(
            (0..PLAYERS).map(|player| enter(json!(format!("round-{}", player / 2)), secret())),
        )
        .await;
        return start.elapsed();
    }
    let mut projector =
        greet(server, SCHOOL, json!({"type": "organise", "protocol": 2, "secret": secret()})).await;
    let code = &read(&mut projector, "code").await["code"];
    let players = join_all((0..PLAYERS).map(async |player| {
        let secret = secret();
        let mut lobby = enter(code.clone(), secret.clone()).await;
        send(&mut lobby, json!({"type": "join", "name": format!("Pupil {player}")})).await;
        until(&mut lobby, "done").await;
        (lobby, secret)
    }))
    .await;

    let start = Instant::now();
    send(&mut projector, json!({"type": "tournament", "action": "start"})).await;
    let games = join_all(players.into_iter().map(async |(mut lobby, secret)| {
        let code = read(&mut lobby, r#""your_game":""#).await["your_game"].take();
        (enter(code, secret).await, lobby)
    }));
    let _open = tokio::join!(games, until(&mut projector, r#""moves""#));
    start.elapsed()
}
