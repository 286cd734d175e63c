//! The file of an online game: version 2, and the two forms that version 1 had.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::session::{
    FileFault, PlayedGame,
    online::{SavedGame, Transport},
};

const VERSION: u64 = 2;

pub fn to_text(game: &SavedGame) -> String {
    let mut file = json!(game);
    file["version"] = VERSION.into();
    file.to_string()
}

/// The game, and any of its results that version 1 had yet to put in the history.
pub fn parse(text: &str) -> Result<(SavedGame, Vec<PlayedGame>), FileFault> {
    let file: Value =
        serde_json::from_str(text).map_err(|error| FileFault::Damaged { line: error.line() })?;
    let (file, recorded) = match file["version"].as_u64() {
        Some(VERSION) => (file, u64::MAX),
        Some(3..) => return Err(FileFault::Newer),
        _ => from_version_1(&file).ok_or(FileFault::NotASave)?,
    };
    let game = SavedGame::deserialize(file).map_err(|_| FileFault::NotASave)?;
    if matches!(&game.transport, Transport::Links(links) if links.room.round.number == 0) {
        return Err(FileFault::NotASave);
    }
    let room = game.confirmed_room().filter(|_| game.seat().is_some());
    let rounds = game.finished_rounds().filter(|round| u64::from(round.number) > recorded);
    let unrecorded = rounds.filter_map(|round| Some(game.played(room?, round))).collect();
    Ok((game, unrecorded))
}

/// A window wrapped a `ticket` or a `post` in a `way`, and a terminal wrote the bare ticket. The
/// number is that of the last game that went into the history.
fn from_version_1(file: &Value) -> Option<(Value, u64)> {
    if let Some(post) = file["way"].get("post") {
        let (mut links, recorded) =
            (post["letter"].as_object()?.clone(), file["recorded"].as_u64()?);
        let agreed = post["letter"]["room"]["game"]["number"].as_u64()?.saturating_sub(1);
        links.insert("unsent".into(), post["unsent"].clone());
        links.insert("agreed".into(), agreed.into());
        links.insert("corrections".into(), 0.into());
        return Some((json!({ "links": links, "result_seen": recorded }), recorded));
    }
    let mut seat = file["way"].get("ticket").unwrap_or(file).as_object()?.clone();
    let (join, result_seen) = (seat.remove("door")?, seat.remove("result_seen")?);
    let recorded = file["recorded"].as_u64().or(result_seen.as_u64())?;
    seat.insert("join".into(), join);
    seat.insert("hosted".into(), file["hosted"].as_bool().unwrap_or(false).into());
    Some((json!({ "server": seat, "result_seen": result_seen }), recorded))
}
