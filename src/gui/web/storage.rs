//! The store in the browser's local storage.

use std::io;

use bevy::prelude::*;
use wasm_bindgen::JsValue;

use super::page;
use crate::{
    gui::idle::Waker,
    store::{Job, Keeper, News, Storage},
    words::storage::BROWSER_REFUSES,
};

pub struct LocalStorage;

fn refused(_: JsValue) -> io::Error {
    io::Error::other(BROWSER_REFUSES)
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
        page::remove_stored(from).map_err(refused)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        page::list_stored(folder).map_err(refused)
    }
}

/// Does each job at once: local storage is memory, which the browser writes out in its own time.
#[derive(Resource)]
pub struct Scribe {
    keeper: Keeper,
    waker: Waker,
}

impl Scribe {
    pub fn new(keeper: Keeper, waker: Waker) -> Self {
        Self { keeper, waker }
    }

    pub fn send(&mut self, job: Job) {
        self.keeper.work(job);
        self.waker.wake();
    }

    pub fn take_news(&mut self) -> Vec<News> {
        self.keeper.take_news()
    }
}
