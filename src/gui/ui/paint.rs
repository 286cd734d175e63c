//! Colours. An entity says what its colours are for, and these systems look them up in the theme.

use bevy::{
    input_focus::{IsFocused, IsFocusedHelper, tab_navigation::TabIndex},
    picking::hover::Hovered,
    prelude::*,
    ui::{Checked, InteractionDisabled, Pressed},
};

use super::UiStage;
use crate::gui::{art::Tint, preferences::Preferences, theme::Paint};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (paint_grounds, paint_controls, paint_inks, ring_the_focus).chain().in_set(UiStage::Style),
    );
}

/// The colour of a text or an icon. On a button, the button's state can overrule it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ink(pub Paint);

/// The colour of a node that is not a control.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fill(pub Paint);

/// The colour of a node's border, which otherwise matches its ground.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge(pub Paint);

/// How a control stands out from what is behind it. Any of them can be `Checked`.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Hovered)]
pub enum Look {
    /// On a card or a sheet.
    #[default]
    Plain,
    /// The obvious next step.
    Accent,
    /// Straight on the backdrop.
    Card,
    /// No ground until it is pointed at.
    Flat,
    /// A card that glows.
    Lit(Paint),
}

fn paint_grounds(
    preferences: Res<Preferences>,
    mut grounds: Query<(&Fill, Option<&Edge>, &mut BackgroundColor, &mut BorderColor)>,
) {
    let palette = preferences.palette();
    for (&Fill(paint), edge, mut background, mut border) in &mut grounds {
        let fill = palette.get(paint);
        let edge = edge.map(|&Edge(paint)| palette.get(paint)).or(palette.edge);
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(edge.unwrap_or(fill)));
    }
}

type Condition<'a> = (&'a Hovered, Has<Pressed>, Has<Checked>, Has<InteractionDisabled>);

fn paint_controls(
    preferences: Res<Preferences>,
    mut controls: Query<(
        &Look,
        Condition,
        &mut BackgroundColor,
        &mut BorderColor,
        &mut UiTransform,
    )>,
) {
    let palette = preferences.palette();
    for (&look, condition, mut background, mut border, mut transform) in &mut controls {
        let (hovered, is_pressed, is_checked, is_disabled) = condition;
        let is_raised = (hovered.get() || is_pressed) && !is_disabled;
        let (ground, edge) = match look {
            Look::Flat if is_checked => (palette.button, Some(palette.get(Paint::Highlight))),
            Look::Flat if is_raised => (palette.button.with_alpha(0.35), None),
            Look::Flat => (Color::NONE, None),
            _ if is_disabled => (palette.button.with_alpha(0.45), palette.edge),
            Look::Accent => (palette.accent, None),
            Look::Plain if is_checked => (palette.button, Some(palette.get(Paint::Highlight))),
            Look::Card if is_checked => (palette.surface, Some(palette.get(Paint::Highlight))),
            Look::Plain => (palette.button, palette.edge),
            Look::Card => (palette.surface, palette.edge),
            Look::Lit(paint) => {
                let glow = palette.get(paint);
                (
                    palette.surface.mix(&glow, 0.12),
                    Some(palette.edge.map_or(glow, |_| palette.accent)),
                )
            }
        };
        let fill = if is_raised && look != Look::Flat { palette.raised(ground) } else { ground };
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(edge.unwrap_or(fill)));
        // It gives under the finger.
        let sunk = Val2::px(0.0, if is_pressed { 1.0 } else { 0.0 });
        transform.set_if_neq(UiTransform { translation: sunk, ..*transform });
    }
}

fn paint_inks(
    preferences: Res<Preferences>,
    mut inked: Query<(Entity, &Ink, AnyOf<(&mut TextColor, &mut Tint)>)>,
    parents: Query<&ChildOf>,
    controls: Query<(&Look, Has<InteractionDisabled>)>,
) {
    for (entity, &Ink(paint), (text, tint)) in &mut inked {
        let control = parents.iter_ancestors(entity).find_map(|parent| controls.get(parent).ok());
        let colour = preferences.palette().get(match control {
            Some((_, true)) => Paint::Faint,
            Some((Look::Accent, _)) => Paint::OnAccent,
            _ => paint,
        });
        if let Some(mut text) = text {
            text.set_if_neq(TextColor(colour));
        }
        if let Some(mut tint) = tint {
            tint.set_if_neq(Tint(colour));
        }
    }
}

fn ring_the_focus(
    preferences: Res<Preferences>,
    focus: IsFocusedHelper,
    mut rings: Query<(Entity, &mut Outline), With<TabIndex>>,
) {
    for (entity, mut ring) in &mut rings {
        let is_seen = focus.is_focus_visible(entity);
        let color = if is_seen { preferences.palette().focus } else { Color::NONE };
        ring.set_if_neq(Outline { color, ..*ring });
    }
}
