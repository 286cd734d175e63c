//! What is saved after every change.

use super::{Document, Settings};
use crate::session::{PlayedGame, Series};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    pub series: Series,
    pub settings: Settings,
}

impl Snapshot {
    /// As [`Series::catch_up`].
    pub fn catch_up(&mut self, base: &Self, theirs: &Self) -> Option<PlayedGame> {
        self.settings.catch_up(base.settings, theirs.settings);
        self.series.catch_up(&base.series, &theirs.series)
    }

    pub(super) fn to_text(&self) -> String {
        let (series, settings) = (Some(self.series.clone()), Some(self.settings));
        Document { series, settings, ..Document::default() }.to_readable_text()
    }
}
