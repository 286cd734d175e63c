//! The rest of the crate, for its own binaries, tests and benchmarks. None of it is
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

open!(coach, network, session, store, words);
#[cfg(not(target_family = "wasm"))]
open!(cli);

#[cfg(feature = "gui")]
pub mod gui {
    pub use crate::gui::{GamePlugin, GameSystems};

    open!(art, board, companion, input, language, layout, links, persistence, navigation, notices, online, platform, preferences, requests, rules, sound, tween, ui in gui);
}
