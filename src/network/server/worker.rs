//! The one task that reads and writes rooms.
//!
//! It takes all the operations that are waiting, reads their rooms in one query, applies the rules,
//! and writes the changes in one commit. So the busier it is, the more each commit carries. A write
//! stands only if the row still has the version that was read; if not, the operation is done again.

use std::{
    collections::{BTreeMap, VecDeque},
    iter,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{sync::mpsc::UnboundedReceiver, time};

use super::{
    database::{DatabaseConnection, MAX_BATCH},
    log::{Outage, log},
    push,
    queue::{Operation, Queued},
    room_edit::RoomEdit,
    state::ServerState,
    stored_room::{Content, StoredRoom},
    tournament, uptime,
};
use crate::network::{Code, Refusal};

const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);

struct Worker {
    state: Arc<ServerState>,
    connection: DatabaseConnection,
    reading: Outage,
    /// Apart from `reading`, because a full disk can still be read.
    storing: Outage,
}

pub async fn run(
    state: Arc<ServerState>,
    connection: DatabaseConnection,
    mut inbox: UnboundedReceiver<Queued>,
) {
    let [reading, storing] = ["reading games", "storing games"].map(Outage::of);
    let mut worker = Worker { state: state.clone(), connection, reading, storing };
    let mut waiting = VecDeque::new();
    loop {
        if waiting.is_empty() {
            let Some(first) = inbox.recv().await else { return };
            waiting.push_back(first);
        }
        waiting.extend(iter::from_fn(|| inbox.try_recv().ok()));
        let mut batch: Vec<Queued> = waiting.drain(..waiting.len().min(MAX_BATCH)).collect();
        batch.retain(|queued| match queued.operation {
            Operation::Refresh(version) => state.open_rooms.is_behind(queued.code, version),
            _ => true,
        });
        if batch.is_empty() {
            continue;
        }
        let done = worker.run_batch(&batch).await;
        for (index, queued) in batch.into_iter().enumerate() {
            let result = match &done {
                Ok(results) => results[index],
                Err(refusal) => queued.failed_before.then_some(Err(*refusal)),
            };
            let failed_before = queued.failed_before || done.is_err();
            match result {
                Some(result) => drop(queued.reply.map(|reply| reply.send(result))),
                None => waiting.push_back(Queued { failed_before, ..queued }),
            }
        }
        if done.is_ok() {
            continue;
        }
        state.metrics.database_errors.inc();
        waiting.retain(|queued| queued.reply.is_some());
        worker.connection = loop {
            time::sleep(PAUSE_AFTER_FAILURE).await;
            if let Ok(connection) = state.database.connect().await {
                break connection;
            }
            // What is dropped is answered as unavailable, and its client sends it again.
            waiting.clear();
            while inbox.try_recv().is_ok() {}
        };
        // A write that seemed to fail may have been committed.
        state.open_rooms.codes().into_iter().for_each(|code| state.queue.refresh(code, None));
    }
}

impl Worker {
    /// Each operation's result, or `None` where another server changed the room first.
    async fn run_batch(
        &mut self,
        batch: &[Queued],
    ) -> Result<Vec<Option<Result<(), Refusal>>>, Refusal> {
        let mut edits = BTreeMap::new();
        let tournaments = self.read_with_games(batch, &mut edits).await.map_err(|error| {
            self.reading.begin(&error);
            Refusal::Unavailable
        })?;
        self.reading.end();
        let stored = self.apply_and_write(batch, &tournaments, &mut edits).await;
        let results = stored.map_err(|error| {
            self.storing.begin(&error);
            // A database that says no was reached.
            error.as_database_error().map_or(Refusal::Unavailable, |_| Refusal::CannotStore)
        })?;

        let stands = |(queued, result): (&Queued, _)| edits.get(&queued.code).map(|_| result);
        let results = batch.iter().zip(results).map(stands).collect();
        for code in tournaments {
            let tournament = edits.get(&code).and_then(|edit| edit.stored.as_ref()?.tournament());
            let live = tournament.map(|tournament| tournament::boards(tournament, &edits));
            if let Some(Content::Tournament { boards, .. }) =
                edits.get_mut(&code).and_then(|it| it.stored.as_mut()).map(|it| &mut it.content)
            {
                *boards = live.unwrap_or_default();
            }
        }
        edits.into_iter().for_each(|(code, edit)| self.publish(code, edit));
        Ok(results)
    }

    fn publish(&self, code: Code, edit: RoomEdit) {
        let (state, alerted) = (&self.state, edit.seat_to_alert());
        state.metrics.moves.inc_by(edit.discs_played() as u64);
        let [was_due, due] = [&edit.read, &edit.stored].map(|room| room.as_ref()?.due());
        if let Some(due) = due.filter(|&due| Some(due) != was_due && due < state.uptime.horizon()) {
            uptime::look_at(state, code, due);
        }
        state.open_rooms.publish(code, edit.stored, edit.elsewhere);
        if let Some(seat) = alerted {
            tokio::spawn(push::alert(state.clone(), code, seat));
        }
    }

    /// Reads the batch's rooms, and the games of any that are tournaments. Gives those tournaments.
    async fn read_with_games(
        &mut self,
        batch: &[Queued],
        edits: &mut BTreeMap<Code, RoomEdit>,
    ) -> sqlx::Result<Vec<Code>> {
        let has_room = |queued: &&Queued| !matches!(queued.operation, Operation::KeepTime);
        edits.extend(self.read(batch.iter().filter(has_room).map(|queued| queued.code)).await?);
        let tournaments = edits
            .iter()
            .filter_map(|(&code, edit)| Some((code, edit.read.as_ref()?.tournament()?)));
        let games = tournaments.clone().flat_map(|(_, it)| it.games()).map(|game| game.code);
        let (codes, games) = (tournaments.map(|(code, _)| code).collect(), Vec::from_iter(games));
        edits.extend(self.read(games.into_iter()).await?);
        Ok(codes)
    }

    async fn apply_and_write(
        &mut self,
        batch: &[Queued],
        tournaments: &[Code],
        edits: &mut BTreeMap<Code, RoomEdit>,
    ) -> sqlx::Result<Vec<Result<(), Refusal>>> {
        let is_timed =
            edits.values().filter_map(|edit| edit.read.as_ref()).any(StoredRoom::is_timed);
        let is_tick = batch.iter().any(|queued| matches!(queued.operation, Operation::KeepTime));
        if is_timed && self.state.uptime.is_stale()
            || is_tick && self.connection.is_anything_due().await?
        {
            self.keep_time().await?;
        }
        let now = self.state.uptime.now();
        for edit in
            edits.values_mut().filter(|edit| edit.read.as_ref().is_some_and(StoredRoom::is_timed))
        {
            edit.change_room(|room| room.at(now));
        }
        let results = batch
            .iter()
            .map(|queued| edits.entry(queued.code).or_default().apply(&queued.operation, now))
            .collect();
        tournaments.iter().for_each(|&code| tournament::advance(code, edits, now));
        self.write(batch, edits).await?;
        Ok(results)
    }

    async fn keep_time(&mut self) -> sqlx::Result<()> {
        self.state.uptime.set(self.connection.add_uptime(uptime::LONGEST_GAP).await?);
        for (code, due) in self.connection.due_before(self.state.uptime.horizon()).await? {
            code.parse()
                .into_iter()
                .for_each(|code| uptime::look_at(&self.state, code, due.cast_unsigned()));
        }
        Ok(())
    }

    async fn read(
        &mut self,
        codes: impl Iterator<Item = Code>,
    ) -> sqlx::Result<Vec<(Code, RoomEdit)>> {
        let codes = Vec::from_iter(codes);
        if codes.is_empty() {
            return Ok(Vec::new());
        }
        let rows = self.connection.read(&Vec::from_iter(codes.iter().map(Code::as_str))).await?;
        let edits = rows.into_iter().filter_map(|(row, elsewhere)| {
            let code: Code = row.code.parse().ok()?;
            // Half a code finds the row, and lets nobody in.
            let half = &code.as_str()[..Code::LENGTH / 2];
            let stored = StoredRoom::try_from(row)
                .inspect_err(|error| log(format_args!("error: room {half}… is damaged: {error}")))
                .ok();
            Some((code, RoomEdit::new(stored, elsewhere)))
        });
        Ok(edits.collect())
    }

    /// Commits the changed rooms, and drops the edits of those that another server changed first.
    async fn write(
        &mut self,
        batch: &[Queued],
        edits: &mut BTreeMap<Code, RoomEdit>,
    ) -> sqlx::Result<()> {
        let date = jiff::Timestamp::now().as_second();
        // In the order of their codes, so that two servers cannot deadlock.
        let rows =
            Vec::from_iter(edits.iter_mut().filter_map(|(&code, edit)| edit.next_row(code, date)));
        if !rows.is_empty() {
            let started = Instant::now();
            let written = self.connection.write(&rows).await?;
            self.state.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
            edits.retain(|code, edit| !edit.is_changed() || written.contains(code.as_str()));
        } else if batch.iter().any(|queued| matches!(queued.operation, Operation::TestWrite)) {
            self.connection.test_write().await?;
        } else {
            return Ok(());
        }
        self.storing.end();
        Ok(())
    }
}
