//! What the game itself prints round a board, so that it can be read back.

// `build.rs` takes these from `assets/words`, since a page loads only the language that it speaks.
include!(concat!(env!("OUT_DIR"), "/captions.rs"));

/// What `show` and `play` print in one language, in lower case. Braces stand for what varies.
pub struct Captions {
    /// The letters of those discs.
    pub red_blue_green: [char; 3],
    pub default_name: &'static str,
    pub captions: [&'static str; 4],
}
