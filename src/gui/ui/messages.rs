//! Whose turn it is, what has just happened, and the hint: the words that any screen can show.

use bevy::prelude::*;

use super::{
    UiStage,
    frame::Announcement,
    game_changed,
    paint::Look,
    readout::{Caption, Role},
    typography::Type,
    widgets::*,
};
use crate::{
    gui::{
        art::Icon,
        layout::{GAP, Layout, Room, Shape},
        rules::Rules,
        theme::Paint,
        tween::Shown,
    },
    session::{HintStage, SessionCommand},
    words::{self, Status, say},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (announce, show_messages, show_hint).run_if(game_changed).in_set(UiStage::Show),
    );
}

/// The headline, the prompt, and the message about the last disc.
pub fn messages() -> impl Bundle {
    (Name::new("Messages"), column(0.0), Slot::<Messages>::default())
}

/// The coach's card, which is there once a hint has been asked for.
pub fn hint_card() -> impl Bundle {
    (column(0.0), Slot::<Option<Hint>>::default())
}

/// So that no line ends in "column" and leaves its "4." alone on the next.
pub fn unbroken(text: &str) -> String {
    ('1'..='7').fold(text.to_owned(), |text, digit| {
        text.replace(&format!(" {digit}"), &format!("\u{a0}{digit}"))
    })
}

fn announce(
    rules: Res<Rules>,
    shown: Res<Shown>,
    mut caption: Single<&mut Caption, With<Announcement>>,
) {
    caption.set_if_neq(Caption(Status::of(&rules, &shown).spoken));
}

#[derive(PartialEq)]
struct Messages {
    lines: [String; 3],
    is_refusal: bool,
    shape: Shape,
    room: Room,
}

fn show_messages(
    rules: Res<Rules>,
    shown: Res<Shown>,
    layout: Res<Layout>,
    mut slot: Showing<Messages>,
) {
    let Status { headline, prompt, detail, .. } = Status::of(&rules, &shown);
    // The card at the end of a game says it all.
    let is_over = rules.is_playing() && shown.outcome().is_some();
    let messages = Messages {
        lines: if is_over { default() } else { [headline, prompt, detail] },
        is_refusal: rules.refusal().is_some(),
        shape: layout.shape,
        room: layout.room(),
    };
    slot.show(messages, spawn_messages);
}

fn spawn_messages(parent: &mut ChildSpawnerCommands, messages: &Messages) {
    let Messages { lines: [headline, prompt, detail], is_refusal, shape, room } = messages;
    if headline.is_empty() {
        return;
    }
    let (justify, along) = match shape {
        Shape::Wide => (Justify::Start, JustifyContent::Start),
        Shape::Low | Shape::Upright => (Justify::Center, JustifyContent::Center),
    };
    let (large, small, gap, top) = match (room, shape) {
        (Room::Tight, _) => (Type::Title, Type::Small, 1.0, 0.0),
        (Room::Ample, Shape::Wide) => (Type::Display, Type::Body, 6.0, 16.0),
        (Room::Ample, _) => (Type::Display, Type::Body, 4.0, 4.0),
    };
    let node = Node { padding: UiRect::new(px(2), px(2), px(top), px(0)), ..column(gap) };
    parent.spawn((node, Revealed)).with_children(|lines| {
        lines.spawn((Name::new("Headline"), Role::Text, line(along, large, Paint::Ink, headline)));
        let prompt_ink = if *is_refusal { Paint::Danger } else { Paint::Soft };
        let detail_type = if prompt.is_empty() { small } else { Type::Small };
        for (name, kind, ink, words) in
            [("Prompt", small, prompt_ink, prompt), ("Detail", detail_type, Paint::Soft, detail)]
        {
            if !words.is_empty() {
                lines.spawn((
                    Name::new(name),
                    Role::Text,
                    aligned(justify, kind, ink, unbroken(words)),
                ));
            }
        }
    });
}

#[derive(PartialEq)]
struct Hint {
    words: String,
    has_more: bool,
    room: Room,
}

fn show_hint(rules: Res<Rules>, layout: Res<Layout>, mut slot: Showing<Option<Hint>>) {
    let has_more = rules.hint_stage() == HintStage::Nudge && rules.hint().is_some();
    let hint = words::hint(&rules).map(|words| Hint { words, has_more, room: layout.room() });
    slot.show(hint, |parent, hint| {
        let Some(Hint { words, has_more, room }) = hint else { return };
        let kind = if *room == Room::Ample { Type::Label } else { Type::SmallLabel };
        let advice = children![
            icon(Icon::Hint, Paint::Highlight, 24.0),
            (rest(), children![(Name::new("Advice"), prose(kind, Paint::Ink, unbroken(words)))]),
        ];
        let mut card =
            parent.spawn((callout(Paint::Highlight), Revealed, children![(row(GAP), advice)]));
        // Where there is no room for this, the toolbar's Hint does the same.
        if *has_more && *room == Room::Ample {
            let show =
                (word_button(Look::Plain, say!("play-show-me-where")), does(SessionCommand::Hint));
            card.with_child((button_row(), children![show]));
        }
    });
}
