//! One socket, from its greeting on: requests come in, and rooms go out.

use std::{convert::Infallible, net::IpAddr, sync::Arc};

use axum::extract::ws::WebSocket;
use tokio::time;

use super::{
    open_rooms::Subscription,
    push,
    queue::Operation,
    state::ServerState,
    stored_room::{self, Content, SecretHash, StoredRoom, Subscriber},
    websocket::{Closing, LimitedSocket},
};
use crate::network::{
    Code, Refusal, Request, Room, Secret,
    protocol::{Greeting, Message, Reply, Signal, TournamentUpdate, Update, check_version},
};
use crate::session::online::{PushSubscription, Tournament, TournamentRequest, TournamentView};

/// `client` is the address that its limits are counted by, or why it may not connect at all.
/// `site` is where its page came from.
pub async fn handle(
    state: Arc<ServerState>,
    socket: WebSocket,
    client: Result<IpAddr, Refusal>,
    site: Option<String>,
) {
    let mut socket = LimitedSocket::new(socket, &state.settings.limits);
    state.metrics.sockets.inc();
    let Err(closing) = serve(&state, &mut socket, client, site).await;
    state.metrics.sockets.dec();
    if let Closing::Bye(close) = &closing {
        state.metrics.refused(close.reason);
    }
    // Boxed, like the greeting, so that thousands of idle sockets do not each keep room for it.
    Box::pin(socket.close(closing)).await;
}

async fn serve(
    state: &ServerState,
    socket: &mut LimitedSocket,
    client: Result<IpAddr, Refusal>,
    site: Option<String>,
) -> Result<Infallible, Closing> {
    let client = client?;
    let _counted = state.quotas.open_socket(client)?;
    let (mut participant, protocol) = Box::pin(read_greeting(state, socket, client, site)).await?;
    let has_alerts = protocol > 1 && participant.secret.is_some();
    let first = participant.news(state)?;
    let key = matches!(first, Some(Reply::Room(_)) if has_alerts)
        .then(|| Reply::PushKey { key: state.push.public_key.clone() });
    socket.send(first.into_iter().chain(key)).await?;
    loop {
        let ping_due = time::sleep_until(socket.next_ping);
        let replies = tokio::select! {
            // A pong that is waiting to be read has not been missed.
            biased;
            text = socket.receive() => participant.answer(state, Message::parse(&text?)?).await?,
            () = ping_due => {
                socket.ping().await?;
                continue;
            }
            Ok(()) = participant.subscription.latest.changed() => Vec::from_iter(participant.news(state)?),
        };
        socket.send(replies).await?;
    }
}

/// A player or a watcher, on one socket.
struct Participant<'a> {
    subscription: Subscription<'a>,
    secret: Option<SecretHash>,
    site: Option<String>,
    /// The room as this socket last had it.
    sent: Option<Arc<StoredRoom>>,
}

async fn read_greeting<'a>(
    state: &'a ServerState,
    socket: &mut LimitedSocket,
    client: IpAddr,
    site: Option<String>,
) -> Result<(Participant<'a>, u64), Closing> {
    let limits = &state.settings.limits;
    let text = time::timeout(limits.hello_within, socket.receive()).await;
    let (protocol, code, secret, away) =
        match Greeting::parse(&text.map_err(|_| Refusal::TooSlow)??)? {
            Greeting::Hello { protocol, code, secret, away } => (protocol, code, secret, away),
            Greeting::Invite { protocol, secret, profile, setup } => {
                let room = Room::new(&profile, setup);
                check_version(protocol, room.is_plain_classic())?;
                state.quotas.new_room(client)?;
                (protocol, create(state, secret, room.into()).await?, Some(secret), false)
            }
            Greeting::Organise { protocol, secret, setup } => {
                check_version(protocol, false)?;
                state.quotas.new_tournament(client)?;
                (
                    protocol,
                    create(state, secret, Tournament::new(setup).into()).await?,
                    Some(secret),
                    false,
                )
            }
        };
    let (subscription, secret) = (state.open_rooms.subscribe(code), secret.map(SecretHash::of));
    let found = state.queue.run(code, Operation::Read).await;
    if found == Err(Refusal::NoSuchRoom) {
        state.quotas.try_code(client, Some(code))?;
    }
    found?;
    let (stored, _) = subscription.latest.borrow().clone().ok_or(Refusal::NoSuchRoom)?;
    // A classmate's guesses never keep a player from their own seat.
    if stored.is_watcher(secret.as_ref()) {
        state.quotas.try_code(client, None)?;
    }
    check_version(protocol, stored.room().is_some_and(Room::is_plain_classic))?;
    subscription.admit(secret.clone(), away, limits.watchers)?;
    Ok((Participant { subscription, secret, site, sent: None }, protocol))
}

async fn create(state: &ServerState, secret: Secret, content: Content) -> Result<Code, Refusal> {
    state.metrics.invitations.inc();
    for code in stored_room::codes_for(secret) {
        let operation = Operation::Create(SecretHash::of(secret), Box::new(content.clone()));
        match state.queue.run(code, operation).await {
            Err(Refusal::SeatTaken | Refusal::Damaged) => {}
            result => return result.map(|()| code),
        }
    }
    Err(Refusal::Unavailable)
}

impl Participant<'_> {
    /// The room or the tournament, unless nothing has changed that this socket is sent.
    fn news(&mut self, state: &ServerState) -> Result<Option<Reply>, Refusal> {
        let latest = self.subscription.latest.borrow_and_update().clone();
        let (stored, presence) = latest.ok_or(Refusal::NoSuchRoom)?;
        let (sent, version) = (self.sent.replace(stored.clone()), stored.version);
        // The database has gone back to a backup, which a client believes only on a new socket.
        if sent.as_ref().is_some_and(|sent| version < sent.version) {
            return Err(Refusal::Unavailable);
        }
        let (code, secret, now) =
            (self.subscription.code, self.secret.as_ref(), state.uptime.now());
        Ok(match &stored.content {
            Content::Game { room, .. } => {
                let update =
                    Update::new(code, version, stored.seat_of(secret), presence, room.clone(), now);
                Some(Reply::Room(update.into()))
            }
            Content::Tournament { tournament, boards, .. } => {
                let you = stored.role_of(secret);
                // Every move of every game, to every player, would be most of the server's work.
                let sees_boards = you.organiser || you.player.is_none();
                let is_news =
                    sent.is_none_or(|sent| sent.version < version || sees_boards && sent != stored);
                is_news.then(|| {
                    let boards = if sees_boards { boards.clone() } else { Vec::new() };
                    let view = TournamentView { code, you, tournament: tournament.clone(), boards };
                    let your_game = view.own_game().map(|game| game.code);
                    Reply::Tournament(TournamentUpdate { view, version, now, your_game }.into())
                })
            }
        })
    }

    async fn answer(
        &mut self,
        state: &ServerState,
        message: Message,
    ) -> Result<Vec<Reply>, Refusal> {
        let answer = match message {
            Message::Signal(Signal::Probe) => Some(Reply::Alive),
            Message::Signal(Signal::Presence { away }) => {
                self.subscription.set_away(away);
                None
            }
            Message::Signal(Signal::Alerts { subscription }) => {
                self.set_alerts(state, subscription).await?
            }
            Message::Request(request) => Some(self.apply(state, request).await?),
        };
        let changed = self.subscription.latest.has_changed().unwrap_or(false);
        let room = if changed { self.news(state)? } else { None };
        Ok(room.into_iter().chain(answer).collect())
    }

    /// Each seat has one subscription, the latest.
    async fn set_alerts(
        &self,
        state: &ServerState,
        subscription: Option<PushSubscription>,
    ) -> Result<Option<Reply>, Refusal> {
        let seat = self
            .sent
            .as_ref()
            .filter(|it| it.room().is_some())
            .and_then(|it| it.seat_of(self.secret.as_ref()));
        let checked =
            subscription.iter().try_for_each(|it| push::check(it, &state.settings.push_services));
        let seat = match checked.and(seat.ok_or(Refusal::NotSeated)) {
            Ok(seat) => seat,
            Err(reason) => {
                return Ok(Some(Reply::AlertsRefused { reason, text: reason.to_string() }));
            }
        };
        let subscriber = subscription
            .map(|subscription| Subscriber { subscription, site: self.site.clone() }.into());
        state
            .queue
            .run(self.subscription.code, Operation::SetAlerts(seat, subscriber))
            .await
            .map(|()| None)
    }

    async fn apply(&self, state: &ServerState, request: Request) -> Result<Reply, Refusal> {
        use Refusal::{CannotStore, Damaged, NoSuchRoom, Unavailable};
        let operation = Operation::Apply(self.secret.clone(), request.clone());
        let mut result = state.queue.run(self.subscription.code, operation).await;
        // The tournament has checked who asks, and that the game is one of its own.
        if let (Ok(()), Request::Tournament(TournamentRequest::Settle { game, winner })) =
            (result, request)
        {
            result = state.queue.run(game, Operation::Settle(winner)).await;
        }
        match result {
            Ok(()) => Ok(Reply::Done),
            // None of these is a verdict on the request, so the client must keep it.
            Err(reason @ (Unavailable | CannotStore | NoSuchRoom | Damaged)) => Err(reason),
            Err(reason) => {
                state.metrics.refused(reason);
                Ok(Reply::Refused { reason, text: reason.to_string() })
            }
        }
    }
}
