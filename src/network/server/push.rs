//! Web Push: telling a player with the page closed that it is their turn.

use std::{io, sync::Arc, time::Duration};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde_json::json;
use tokio::{sync::Semaphore, task, time};
use ureq::{Agent, http, tls::TlsConfig};
use url::{Host, Url};
use web_push_native::{
    WebPushBuilder,
    p256::{
        PublicKey,
        ecdsa::{Signature, SigningKey, signature::Signer},
        elliptic_curve::rand_core::OsRng,
    },
};

use super::{
    open_rooms::LatestRoom,
    queue::Operation,
    state::ServerState,
    stored_room::{Content, Subscriber},
};
use crate::{
    network::{Code, Refusal},
    rules::Player,
    session::online::{PushSubscription, Turn},
};

const BROWSERS_OWN: [&str; 4] = [
    "fcm.googleapis.com",
    "*.notify.windows.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
];
const MOST_AT_ONCE: usize = 32;
const MOST_TRIES: usize = 3;
/// When the service names no time of its own, and the longest that is worth waiting for.
const USUAL_RETRY: Duration = Duration::from_secs(30);
const LONGEST_RETRY: Duration = Duration::from_hours(1);
/// How long the service keeps an alert for a device that is off.
const KEEP_FOR: Duration = Duration::from_hours(24);

/// Whether alerts may go to `endpoint`. It comes from a client, who must not be able to aim the
/// server at anything else. With no `services`, the browsers' own are meant.
pub fn is_push_service(endpoint: &str, services: &[String]) -> bool {
    // Only an address that every parser reads alike.
    let Some(url) = Url::parse(endpoint).ok().filter(|url| url.as_str() == endpoint) else {
        return false;
    };
    let is_listed = |service: &str| match (service.strip_prefix("*."), url.authority()) {
        (Some(parent), host) => host.strip_suffix(parent).is_some_and(|child| child.ends_with('.')),
        (None, host) => host == service,
    };
    // A stand-in on this machine has no certificate, and is reached only if it is listed.
    let is_stand_in =
        url.scheme() == "http" && matches!(url.host(), Some(Host::Ipv4(ip)) if ip.is_loopback());
    let mut listed = services
        .iter()
        .map(String::as_str)
        .chain(BROWSERS_OWN.into_iter().filter(|_| services.is_empty()));
    (url.scheme() == "https" || is_stand_in)
        && !url.authority().contains('@')
        && listed.any(is_listed)
}

pub fn check(subscription: &PushSubscription, services: &[String]) -> Result<(), Refusal> {
    is_push_service(&subscription.endpoint, services)
        .then_some(())
        .ok_or(Refusal::UnknownPushService)?;
    encrypter(subscription).map(drop).ok_or(Refusal::BadMessage)
}

fn encrypter(PushSubscription { endpoint, keys }: &PushSubscription) -> Option<WebPushBuilder> {
    let decode = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
    let key = PublicKey::from_sec1_bytes(&decode(&keys.p256dh)?).ok()?;
    let auth: [u8; 16] = decode(&keys.auth)?.try_into().ok()?;
    Some(
        WebPushBuilder::new(endpoint.parse().ok()?, key, auth.into()).with_valid_duration(KEEP_FOR),
    )
}

pub struct PushSender {
    key: SigningKey,
    /// As a browser's `subscribe` takes it.
    pub public_key: String,
    agent: Agent,
    slots: Semaphore,
}

enum Delivery {
    Done,
    Gone,
    RetryAfter(Duration),
}

impl PushSender {
    pub fn new_key() -> String {
        BASE64.encode(SigningKey::random(&mut OsRng).to_bytes())
    }

    pub fn new(key: &str) -> io::Result<Self> {
        let key = BASE64.decode(key).ok().and_then(|bytes| SigningKey::from_slice(&bytes).ok());
        let key = key.ok_or_else(|| io::Error::other("the push key in the database is damaged"))?;
        #[expect(deprecated, reason = "sockets use ring too, and a second one slows the build")]
        let provider = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider.into());
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false);
        Ok(Self {
            public_key: BASE64.encode(key.verifying_key().to_encoded_point(false)),
            key,
            agent: config.timeout_global(Some(Duration::from_secs(10))).build().into(),
            slots: Semaphore::new(MOST_AT_ONCE),
        })
    }

    /// Signed as RFC 8292 asks. A later alert for the same `topic` replaces one that still waits.
    fn request(
        &self,
        subscriber: &Subscriber,
        topic: &str,
        message: String,
    ) -> Option<http::Request<Vec<u8>>> {
        let claims = json!({
            "aud": Url::parse(&subscriber.subscription.endpoint).ok()?.origin().ascii_serialization(),
            "exp": jiff::Timestamp::now().as_second() + 3600,
            "sub": subscriber.site.as_deref().unwrap_or("mailto:postmaster@localhost"),
        });
        let signed = [json!({ "typ": "JWT", "alg": "ES256" }), claims]
            .map(|part| BASE64.encode(part.to_string()))
            .join(".");
        let signature: Signature = self.key.sign(signed.as_bytes());
        let token = format!(
            "vapid t={signed}.{}, k={}",
            BASE64.encode(signature.to_bytes()),
            self.public_key
        );
        let mut request = encrypter(&subscriber.subscription)?.build(message).ok()?;
        request.headers_mut().insert(http::header::AUTHORIZATION, token.parse().ok()?);
        request.headers_mut().insert("topic", topic.parse().ok()?);
        Some(request)
    }

    fn deliver(&self, subscriber: &Subscriber, topic: &str, message: String) -> Delivery {
        let Some(request) = self.request(subscriber, topic, message) else { return Delivery::Gone };
        let Ok(response) = self.agent.run(request) else {
            return Delivery::RetryAfter(USUAL_RETRY);
        };
        let asked = response
            .headers()
            .get(http::header::RETRY_AFTER)
            .and_then(|value| delay(value.to_str().ok()?));
        match response.status().as_u16() {
            404 | 410 => Delivery::Gone,
            429 | 500.. => Delivery::RetryAfter(asked.unwrap_or(USUAL_RETRY)),
            _ => Delivery::Done,
        }
    }
}

/// `Retry-After` is a number of seconds, or a date.
fn delay(header: &str) -> Option<Duration> {
    let until = || {
        jiff::fmt::rfc2822::parse(header)
            .ok()?
            .timestamp()
            .duration_since(jiff::Timestamp::now())
            .try_into()
            .ok()
    };
    header.parse().ok().map(Duration::from_secs).or_else(until)
}

/// What to send where, while it is `seat`'s turn and they are not looking.
fn wanted(latest: &LatestRoom, code: Code, seat: Player) -> Option<(Turn, Subscriber, String)> {
    let (stored, presence) = latest.as_ref()?;
    let Content::Game { room, alerts } = &stored.content else { return None };
    let is_due = room.to_move() == Some(seat) && !presence.here[seat.index()];
    let message = json!({ "code": code, "friend": room.seat(seat.other())?.name });
    Some((room.turn(), alerts[seat.index()].clone().filter(|_| is_due)?, message.to_string()))
}

/// It runs as a task of its own, so no move waits for it. It gives up as soon as the player looks.
pub async fn alert(state: Arc<ServerState>, code: Code, seat: Player) -> Option<()> {
    let mut room = state.open_rooms.subscribe(code);
    state.queue.run(code, Operation::Read).await.ok()?;
    let first = wanted(&room.latest.borrow(), code, seat)?;
    let is_outdated = |latest: &LatestRoom| wanted(latest, code, seat).as_ref() != Some(&first);
    for _ in 0..MOST_TRIES {
        let slot = state.push.slots.acquire().await.ok()?;
        let (sender, (_, subscriber, message)) = (state.clone(), first.clone());
        // The list may have changed since the subscription was stored.
        if is_outdated(&room.latest.borrow())
            || check(&subscriber.subscription, &state.settings.push_services).is_err()
        {
            break;
        }
        // The service can read the topic, and half a code lets nobody in.
        let deliver =
            move || sender.push.deliver(&subscriber, &code.as_str()[..Code::LENGTH / 2], message);
        let delivery = task::spawn_blocking(deliver).await.ok()?;
        drop(slot);
        match delivery {
            Delivery::Gone => {
                return state.queue.run(code, Operation::SetAlerts(seat, None)).await.ok();
            }
            Delivery::RetryAfter(wait) if wait <= LONGEST_RETRY => {
                time::timeout(wait, room.latest.wait_for(is_outdated)).await.err()?;
            }
            Delivery::Done | Delivery::RetryAfter(_) => break,
        }
    }
    Some(())
}
