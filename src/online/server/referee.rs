//! The one task that reads and writes rooms.
//!
//! It takes all the jobs that are waiting, reads their rooms in one query, applies the rules, and
//! writes the changes in one commit. So the busier it is, the more each commit carries. A write
//! stands only if the row still has the version that was read; if not, the job is done again.

use std::{
    collections::{BTreeSet, HashMap, VecDeque},
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{
    sync::{mpsc, oneshot},
    time,
};

use super::{
    Shared,
    database::{Connection, MAX_BATCH, Outage},
    record::{Key, Record},
};
use crate::online::{Code, Refusal, Request, Room, protocol::Presence};

const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);

pub enum Task {
    /// Bring the room's sockets up to date.
    Read,
    /// The same, unless they have this version already.
    Heard(Option<u64>),
    Create(Key, Box<Room>),
    Apply(Option<Key>, Request),
}

pub struct Job {
    code: Code,
    task: Task,
    reply: Option<oneshot::Sender<Result<(), Refusal>>>,
    /// A connection that died while idle costs a job its first try.
    failed_before: bool,
}

impl Job {
    fn heard(code: Code, version: Option<u64>) -> Self {
        Self { code, task: Task::Heard(version), reply: None, failed_before: false }
    }

    fn answer(self, result: Result<(), Refusal>) {
        if let Some(reply) = self.reply {
            let _ = reply.send(result);
        }
    }
}

/// A socket waits for one job at a time, which bounds the queue and keeps it fair.
pub struct Referee(pub mpsc::UnboundedSender<Job>);

impl Referee {
    /// Returns once any change is committed, and the room has been published.
    pub async fn ask(&self, code: Code, task: Task) -> Result<(), Refusal> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send(Job { code, task, reply: Some(reply), failed_before: false });
        answer.await.unwrap_or(Err(Refusal::Unavailable))
    }

    pub fn tell(&self, code: Code, version: Option<u64>) {
        let _ = self.0.send(Job::heard(code, version));
    }
}

pub async fn run(shared: Arc<Shared>, first: Connection, mut inbox: mpsc::UnboundedReceiver<Job>) {
    let (mut connection, mut queue) = (first, VecDeque::new());
    let mut outage = Outage::of("games");
    loop {
        if queue.is_empty() {
            let Some(job) = inbox.recv().await else { return };
            queue.push_back(job);
        }
        queue.extend(std::iter::from_fn(|| inbox.try_recv().ok()));
        let mut batch: Vec<Job> = queue.drain(..queue.len().min(MAX_BATCH)).collect();
        batch.retain(|job| match job.task {
            Task::Heard(version) => shared.hub.wants(job.code, version),
            _ => true,
        });
        if batch.is_empty() {
            continue;
        }
        let error = match decide(&shared, &mut connection, &batch).await {
            Ok(results) => {
                outage.end();
                for (job, result) in batch.into_iter().zip(results) {
                    match result {
                        Some(result) => job.answer(result),
                        None => queue.push_back(job),
                    }
                }
                continue;
            }
            Err(error) => error,
        };
        shared.metrics.database_errors.inc();
        outage.begin(&error);
        // A job that is dropped is answered as unavailable, and its client sends it again.
        let second_tries = batch.into_iter().filter(|job| !job.failed_before);
        queue.extend(second_tries.map(|job| Job { failed_before: true, ..job }));
        queue.retain(|job| job.reply.is_some());
        connection = loop {
            time::sleep(PAUSE_AFTER_FAILURE).await;
            if let Ok(connection) = shared.database.connect().await {
                break connection;
            }
            queue.clear();
            while inbox.try_recv().is_ok() {}
        };
        // A write that seemed to fail may have been committed.
        queue.extend(shared.hub.codes().into_iter().map(|code| Job::heard(code, None)));
    }
}

/// A room in the course of one batch.
#[derive(Default)]
struct Draft {
    record: Option<Record>,
    damaged: bool,
    elsewhere: Presence,
    changed: bool,
    discs_played: u64,
}

/// Each job's result, or `None` where another server changed the room first.
async fn decide(
    shared: &Shared,
    connection: &mut Connection,
    batch: &[Job],
) -> sqlx::Result<Vec<Option<Result<(), Refusal>>>> {
    let codes: BTreeSet<Code> = batch.iter().map(|job| job.code).collect();
    let mut drafts = read(connection, &codes).await?;
    let now = jiff::Timestamp::now().as_second();
    let results: Vec<_> =
        batch.iter().map(|job| drafts.entry(job.code).or_default().take(&job.task, now)).collect();

    // In the order of their codes, so that two servers cannot deadlock.
    let changes: Vec<_> = (codes.iter())
        .filter_map(|code| {
            let record = drafts.get_mut(code).filter(|draft| draft.changed)?.record.as_mut()?;
            record.version += 1;
            Some(record.to_row(*code))
        })
        .collect();
    if !changes.is_empty() {
        let started = Instant::now();
        let written = connection.write(&changes).await?;
        shared.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        drafts.retain(|code, draft| !draft.changed || written.contains(code.as_str()));
    }

    let stands = |(job, result): (&Job, _)| drafts.contains_key(&job.code).then_some(result);
    let results = batch.iter().zip(results).map(stands).collect();
    for (code, draft) in drafts {
        shared.metrics.moves.inc_by(draft.discs_played);
        shared.hub.publish(code, draft.record, draft.elsewhere);
    }
    Ok(results)
}

async fn read(
    connection: &mut Connection,
    codes: &BTreeSet<Code>,
) -> sqlx::Result<HashMap<Code, Draft>> {
    let codes: Vec<&str> = codes.iter().map(Code::as_str).collect();
    let drafts = connection.read(&codes).await?.into_iter().filter_map(|(row, elsewhere)| {
        let code: Code = row.code.parse().ok()?;
        // Half a code finds the row, and lets nobody in.
        let half = &code.as_str()[..Code::LENGTH / 2];
        let record = Record::try_from(row)
            .inspect_err(|error| {
                super::log(format_args!("error: room {half}… is damaged: {error}"))
            })
            .ok();
        Some((code, Draft { damaged: record.is_none(), record, elsewhere, ..Draft::default() }))
    });
    Ok(drafts.collect())
}

impl Draft {
    fn take(&mut self, task: &Task, now: i64) -> Result<(), Refusal> {
        match (task, &mut self.record) {
            _ if self.damaged => return Err(Refusal::Damaged),
            (Task::Create(host, room), None) => {
                self.record = Some(Record::new(Room::clone(room), host.clone(), now));
                self.changed = true;
            }
            (_, None) => return Err(Refusal::NoSuchRoom),
            (Task::Create(host, _), Some(record)) => {
                record.seat_of(Some(host)).ok_or(Refusal::SeatTaken)?;
            }
            (Task::Apply(key, request), Some(record)) => {
                let changed = record.apply(key.as_ref(), request, now)?;
                self.changed |= changed;
                self.discs_played += u64::from(changed && matches!(request, Request::Move { .. }));
            }
            (Task::Read | Task::Heard(_), Some(_)) => {}
        }
        Ok(())
    }
}
