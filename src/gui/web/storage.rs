//! The store in the browser's local storage.

use std::io;

use bevy::prelude::*;
use wasm_bindgen::JsValue;

use super::page;
use crate::{
    gui::idle::Waker,
    store::{Job, News, Storage, Store},
};

pub struct LocalStorage;

/// The page throws the name of the browser's own exception.
fn refused(name: JsValue) -> io::Error {
    match name.as_string().as_deref() {
        Some("QuotaExceededError") => io::ErrorKind::QuotaExceeded.into(),
        _ => io::ErrorKind::PermissionDenied.into(),
    }
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        page::read_stored(name).map_err(refused)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        page::write_stored(name, text).map_err(refused)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.ok_or(io::ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        page::remove_stored(name).map_err(refused)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        page::list_stored(folder).map_err(refused)
    }
}

/// Does each job at once: local storage is memory, which the browser writes out in its own time.
#[derive(Resource)]
pub struct StoreWorker {
    store: Store,
    waker: Waker,
}

impl StoreWorker {
    pub fn new(store: Store, waker: Waker) -> Self {
        Self { store, waker }
    }

    pub fn send(&mut self, job: Job) {
        self.store.work(job);
        self.waker.wake();
    }

    pub fn take_news(&mut self) -> Vec<News> {
        self.store.take_news()
    }
}
