//! What every screen is made of. A widget is a small function that returns a bundle.

mod appear;
mod buttons;
mod choices;
mod effects;
mod field;
mod nodes;
mod scrolling;
mod slot;
mod switch;
mod text;

pub use appear::*;
use bevy::prelude::*;
pub use buttons::*;
pub use choices::*;
pub use effects::*;
pub use field::*;
pub use nodes::*;
pub use scrolling::*;
pub use slot::*;
pub use switch::*;
pub use text::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        appear::plugin,
        buttons::plugin,
        nodes::plugin,
        effects::plugin,
        field::plugin,
        scrolling::plugin,
        slot::plugin,
        switch::plugin,
        text::plugin,
    ));
}
