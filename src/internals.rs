//! The one door to the rest of the crate, for its own binaries, tests and benchmarks. None of it is
//! a promise to other programs.

pub use crate::{engine, rules};

macro_rules! open {
    ($($module:ident),+ in $parent:ident) => {
        $(pub mod $module { pub use crate::$parent::$module::*; })+
    };
    ($($module:ident),+) => {
        $(pub mod $module { pub use crate::$module::*; })+
    };
}

open!(coach, online, session, store, words);
#[cfg(not(target_family = "wasm"))]
open!(cli);

#[cfg(feature = "gui")]
pub mod gui {
    pub use crate::gui::{GamePlugin, GameSystems};

    open!(art, board, friends, input, language, layout, links, memory, navigation, notices, platform, preferences, requests, rules, sound, tween, ui in gui);
}
