//! The store on a thread of its own, so that no frame waits for a disk.

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, JoinHandle},
};

use bevy::{platform::cell::SyncCell, prelude::*};

use crate::{
    gui::idle::Waker,
    store::{Job, News, Store},
};

#[derive(Resource)]
pub struct StoreWorker {
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    news: SyncCell<Receiver<News>>,
}

impl StoreWorker {
    pub fn new(mut store: Store, waker: Waker) -> Self {
        let (jobs, inbox) = channel();
        let (outbox, news) = channel();
        let report = move |store: &mut Store| {
            for news in store.take_news() {
                if outbox.send(news).is_ok() {
                    waker.wake();
                }
            }
        };
        report(&mut store);
        let thread = thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                let mut backlog =
                    [first].into_iter().chain(inbox.try_iter().collect::<Vec<_>>()).peekable();
                while let Some(job) = backlog.next() {
                    // A slow disk skips to the latest save instead of falling further behind.
                    if !matches!((&job, backlog.peek()), (Job::Save(_), Some(Job::Save(_)))) {
                        store.work(job);
                        report(&mut store);
                    }
                }
            }
        });
        Self { worker: Some((jobs, thread)), news: SyncCell::new(news) }
    }

    pub fn send(&mut self, job: Job) {
        // The thread ends only when this resource is dropped.
        if let Some((jobs, _)) = &self.worker {
            let _ = jobs.send(job);
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        self.news.get().try_iter().collect()
    }
}

/// Closing the window waits for the last write.
impl Drop for StoreWorker {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}
