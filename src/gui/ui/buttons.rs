//! How a button is pressed, and how it looks meanwhile.

use bevy::{
    input_focus::InputFocus,
    picking::{
        hover::{HoverMap, Hovered},
        pointer::{PointerAction, PointerId, PointerInput},
    },
    prelude::*,
};

use crate::{
    gui::{action::Action, input::InputSource, preferences::Preferences, theme::DiscPaint},
    session::Colour,
    store::Theme,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Held>().add_systems(Update, press_buttons.in_set(InputSource::Controls));
}

/// What pressing the entity does. With `None` it is disabled.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Does(pub Option<Action>);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Hovered, BackgroundColor, BorderColor, Outline = Outline::new(px(2), px(1), Color::NONE))]
pub enum Look {
    #[default]
    Plain,
    /// The obvious next step, or the option that is chosen.
    Accent,
    Card,
    /// A card lit up in a player's colour.
    Lit(Colour),
}

/// A finger that moves further than this, in window pixels, is scrolling and not pressing.
const SLOP: f32 = 12.0;

/// The button that a pointer went down on, and where.
#[derive(Resource, Default)]
pub struct Held(Option<(Entity, PointerId, Vec2)>);

/// Bevy's own `Click` needs the pointer to have been over the button a frame earlier, and so
/// misses a tap that begins and ends within one slow frame. This does not.
fn press_buttons(
    mut inputs: MessageReader<PointerInput>,
    hovered: Res<HoverMap>,
    parents: Query<&ChildOf>,
    buttons: Query<&Does>,
    mut held: ResMut<Held>,
    mut actions: MessageWriter<Action>,
) {
    for &PointerInput { pointer_id, ref location, action } in inputs.read() {
        let hit = hovered.get(&pointer_id).into_iter().flat_map(|hits| hits.keys());
        let button = hit
            .flat_map(|&entity| [entity].into_iter().chain(parents.iter_ancestors(entity)))
            .find(|&entity| buttons.contains(entity));
        let held_by_this = held.0.filter(|&(_, pointer, _)| pointer == pointer_id);
        match (action, held_by_this) {
            (PointerAction::Press(PointerButton::Primary), _) => {
                held.0 = button.map(|button| (button, pointer_id, location.position));
            }
            (PointerAction::Release(PointerButton::Primary), Some((pressed, _, start))) => {
                let has_scrolled =
                    pointer_id.is_touch() && start.distance(location.position) > SLOP;
                if let Ok(Does(action)) = buttons.get(pressed)
                    && button == Some(pressed)
                    && !has_scrolled
                {
                    actions.write_batch(action.clone());
                }
                held.0 = None;
            }
            (PointerAction::Cancel, Some(_)) => held.0 = None,
            _ => {}
        }
    }
}

type Paintwork<'a> = (&'a mut BackgroundColor, &'a mut BorderColor, &'a mut Outline);

pub fn paint_buttons(
    preferences: Res<Preferences>,
    focus: Res<InputFocus>,
    held: Res<Held>,
    mut buttons: Query<(Entity, &Does, &Look, &Hovered, Paintwork)>,
) {
    let palette = preferences.palette();
    let is_outlined = preferences.settings.theme == Theme::HighContrast;
    for (entity, Does(action), look, hovered, (mut background, mut border, mut outline)) in
        &mut buttons
    {
        let is_held = held.0.is_some_and(|(button, ..)| button == entity);
        let is_raised = hovered.get() && !is_held;
        let raised = |usual, hovered| if is_raised { hovered } else { usual };
        let (fill, edge) = match (action, look) {
            (None, _) => {
                (palette.button.with_alpha(0.35), is_outlined.then_some(palette.disabled_ink))
            }
            (_, Look::Plain) => (
                raised(palette.button, palette.hovered_button),
                is_outlined.then_some(palette.edge),
            ),
            (_, Look::Accent) => (raised(palette.accent, palette.hovered_accent), None),
            (_, Look::Card) if is_outlined => {
                (raised(palette.surface, palette.hovered_button), Some(palette.disabled_ink))
            }
            (_, Look::Card) => (raised(palette.surface, palette.button), Some(palette.edge)),
            (_, &Look::Lit(colour)) => {
                let glow = DiscPaint::of(colour).middle();
                // White would not show on a white card.
                let edge =
                    if colour == Colour::White || is_outlined { palette.focus } else { glow };
                (raised(palette.surface, palette.button).mix(&glow, 0.12), Some(edge))
            }
        };
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(edge.unwrap_or(fill)));
        let ring = if focus.get() == Some(entity) { palette.focus } else { Color::NONE };
        outline.set_if_neq(Outline { color: ring, ..*outline });
    }
}
