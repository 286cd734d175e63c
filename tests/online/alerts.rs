//! Web Push, to a stand-in on the loopback address that decrypts what it gets. Nothing here goes to a
//! real service.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, TcpListener},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use connect4::internals::network::server::is_push_service;
use serde_json::{Value, json};
use web_push_native::p256::{
    SecretKey,
    ecdsa::{Signature, VerifyingKey, signature::Verifier},
    elliptic_curve::sec1::ToEncodedPoint,
};

use crate::support::{
    PATIENCE, eventually,
    raw::{Bot, play},
    server::{Server, sql},
};

const AUTH: [u8; 16] = [7; 16];

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[3; 32]).unwrap()
}

struct Alert {
    headers: Vec<String>,
    message: Value,
    at: Instant,
}

/// Ada has subscribed and made a move, and is not looking.
struct Scene {
    server: Server,
    pair: [Bot; 2],
    alerts: Receiver<Alert>,
}

fn subscription(endpoint: &str) -> Value {
    let key = BASE64.encode(browser_key().public_key().to_encoded_point(false));
    json!({"type": "alerts", "subscription": {"endpoint": endpoint, "keys": {"p256dh": key, "auth": BASE64.encode(AUTH)}}})
}

impl Scene {
    /// The stand-in gives these answers in turn, and then 201.
    fn new(answers: &'static [&'static str]) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let (address, (sender, alerts)) = (listener.local_addr().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let answers = answers.iter().chain(std::iter::repeat(&"201 Created"));
            for (stream, answer) in listener.incoming().flatten().zip(answers) {
                let mut reader = BufReader::new(&stream);
                let headers = Vec::from_iter(
                    reader.by_ref().lines().map(Result::unwrap).take_while(|it| !it.is_empty()),
                );
                let mut body = vec![0; header(&headers, "content-length").parse().unwrap()];
                reader.read_exact(&mut body).unwrap();
                let plain = web_push_native::decrypt(body, &browser_key(), &AUTH.into()).unwrap();
                let _ = sender.send(Alert {
                    headers,
                    message: serde_json::from_slice(&plain).unwrap(),
                    at: Instant::now(),
                });
                write!(
                    &stream,
                    "HTTP/1.1 {answer}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
                )
                .unwrap();
            }
        });
        let server = Server::start(&format!("--push-service {address}"));
        let mut pair = Bot::pair_with(server.address, Value::Null);
        pair[0].send(subscription(&format!("http://{address}/ada")));
        play(&mut pair, "1");
        let mut scene = Self { server, pair, alerts };
        scene.set_away(true);
        scene
    }

    fn set_away(&mut self, away: bool) {
        self.pair[0].send(json!({"type": "presence", "away": away}));
        self.pair[1].until(|seen| seen["here"][0] == !away);
    }

    fn next(&self) -> Alert {
        self.alerts.recv_timeout(PATIENCE).unwrap()
    }

    fn stays_quiet(&self) -> bool {
        self.alerts.recv_timeout(Duration::from_millis(1500)).is_err()
    }
}

fn header<'a>(headers: &'a [String], name: &str) -> &'a str {
    headers
        .iter()
        .find_map(|line| line.split_once(": ").filter(|(key, _)| key.eq_ignore_ascii_case(name)))
        .unwrap()
        .1
}

#[test]
fn only_the_browsers_own_services_are_sent_to_unless_others_are_listed() {
    for good in [
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://web.push.apple.com/Q",
        "https://wns2-par02p.notify.windows.com/w/?token=x%2b",
        "https://updates.push.services.mozilla.com/wpush/v2/g",
    ] {
        assert!(is_push_service(good, &[]), "{good}");
        assert!(!is_push_service(good, &["push.example.org".into()]), "{good}");
    }
    for bad in [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org@web.push.apple.com/a",
        "https://example.org\\.push.apple.com/a",
        "https://notpush.apple.com/a",
        "http://127.0.0.1:4444/a",
        "",
    ] {
        assert!(!is_push_service(bad, &[]), "{bad}");
    }
    assert!(is_push_service("https://push.example.org/a", &["push.example.org".into()]));
    assert!(!is_push_service("http://push.example.org/a", &["push.example.org".into()]));
}

#[test]
fn an_alert_is_encrypted_for_the_browser_and_signed_with_a_key_that_lasts() {
    let mut scene = Scene::new(&[]);
    play(&mut scene.pair, "2");
    let Alert { headers, message, .. } = scene.next();
    assert_eq!(message, json!({"code": scene.pair[0].code(), "friend": "Grace"}));
    let (token, key) = header(&headers, "authorization")
        .strip_prefix("vapid t=")
        .unwrap()
        .split_once(", k=")
        .unwrap();
    let (signed, signature) = token.rsplit_once('.').unwrap();
    let verifier = VerifyingKey::from_sec1_bytes(&BASE64.decode(key).unwrap()).unwrap();
    verifier
        .verify(
            signed.as_bytes(),
            &Signature::from_slice(&BASE64.decode(signature).unwrap()).unwrap(),
        )
        .unwrap();

    scene.server.restart();
    let mut back = scene.pair[0].enter(scene.server.address, &scene.pair[0].code());
    assert_eq!(
        (back.ask(json!({"type": "probe"})).as_str(), &back.push_key),
        ("alive", &json!(key))
    );
    assert!(!back.seen.to_string().contains("endpoint"));
}

#[test]
fn none_comes_for_a_move_that_was_seen_or_that_ended_the_game() {
    let mut scene = Scene::new(&[]);
    scene.set_away(false);
    play(&mut scene.pair, "2123");
    assert!(scene.stays_quiet());
    play(&mut scene.pair, "23");
    assert!(scene.stays_quiet());
    scene.set_away(true);
    play(&mut scene.pair, "2");
    assert_eq!(scene.pair[1].seen["outcome"], "player2");
    assert!(scene.stays_quiet());
}

#[test]
fn a_busy_service_is_tried_again_when_it_says_unless_the_player_has_looked() {
    let mut scene = Scene::new(&["429 Too Many Requests\r\nRetry-After: 1"; 2]);
    play(&mut scene.pair, "2");
    let (first, second) = (scene.next(), scene.next());
    assert!(second.at - first.at >= Duration::from_secs(1));
    scene.set_away(false);
    assert!(scene.stays_quiet());
}

#[test]
fn a_redirect_is_not_followed_and_a_subscription_that_is_gone_is_dropped() {
    let mut scene = Scene::new(&["307 Temporary Redirect\r\nLocation: /elsewhere", "410 Gone"]);
    play(&mut scene.pair, "2");
    scene.next();
    assert!(scene.stays_quiet());
    play(&mut scene.pair, "12");
    scene.next();
    eventually(|| {
        sql(&scene.server.database, "SELECT code FROM rooms WHERE private IS NOT NULL").is_empty()
    });
}

#[test]
fn a_subscription_to_anything_else_is_refused_and_the_game_goes_on() {
    let mut scene = Scene::new(&[]);
    let elsewhere = format!("http://{}/health", scene.server.address);
    assert_eq!(scene.pair[1].ask(subscription(&elsewhere)), "unknown-push-service");
    play(&mut scene.pair, "2");
}
