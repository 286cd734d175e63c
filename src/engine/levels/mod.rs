//! Six opponents. The weak ones err as people do: they look less far, and overlook lines.

mod choose;
mod deep_search;
mod foresight;
mod level;
mod lookahead;
mod opening;
mod perfect;
mod seen_lines;
mod strength;
mod style;

pub use choose::{choose_action, choose_move};
pub use level::{Level, UnknownLevel};
pub use strength::{NoSuchStrength, Strength};
