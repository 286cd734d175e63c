//! Whose turn it is, what has just happened, and the hint: the words that any screen can show.

use bevy::prelude::*;

use super::{
    UiStage,
    frame::Announcement,
    game_changed,
    paint::Look,
    portrait::has_portrait,
    readout::{Caption, Role},
    typography::Type,
    widgets::*,
};
use crate::{
    gui::{
        art::Icon,
        companion::Companion,
        layout::{GAP, Layout, Shape, Space},
        rules::Rules,
        theme::Paint,
        tween::Shown,
    },
    rules::Action,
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
    ('1'..='9').fold(text.to_owned(), |text, digit| {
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
    /// The move that has no place on the board to be tapped, if the person can make one.
    offer: Option<Action>,
    shape: Shape,
    space: Space,
}

fn show_messages(
    rules: Res<Rules>,
    shown: Res<Shown>,
    layout: Res<Layout>,
    companion: Res<Companion>,
    mut slot: Showing<Messages>,
) {
    let Status { headline, prompt, detail, .. } = Status::of(&rules, &shown);
    // The card at the end of a game says it all.
    let is_over = rules.is_playing() && rules.outcome_at(&shown).is_some();
    // The start tiles stay up after the computer's first disc, and on a small phone need that line.
    let is_opening =
        rules.is_playing() && shown.moves().len() == 1 && !rules.series().current().is_begun();
    let detail = if is_opening && layout.space() == Space::Tight { String::new() } else { detail };
    // The animal says the headline.
    let headline =
        if has_portrait(&companion, &rules, &shown, &layout) { String::new() } else { headline };
    let messages = Messages {
        lines: if is_over { default() } else { [headline, prompt, detail] },
        offer: [Action::Swap, Action::Draw].into_iter().find(|&action| {
            rules.person_to_move().is_some()
                && **shown == *rules.game()
                && shown.check(action).is_ok()
        }),
        is_refusal: rules.refusal().is_some(),
        shape: layout.shape,
        space: layout.space(),
    };
    slot.show(messages, spawn_messages);
}

fn spawn_messages(parent: &mut ChildSpawnerCommands, messages: &Messages) {
    let Messages { lines: [headline, prompt, detail], is_refusal, offer, shape, space } = messages;
    if messages.lines.iter().all(String::is_empty) {
        return;
    }
    let (justify, along) = match shape {
        Shape::Wide => (Justify::Start, JustifyContent::Start),
        Shape::Low | Shape::Upright => (Justify::Center, JustifyContent::Center),
    };
    let (large, small, gap, top) = match (space, shape) {
        (Space::Tight, _) => (Type::Title, Type::Small, 1.0, 0.0),
        (Space::Ample, Shape::Wide) => (Type::Display, Type::Body, 6.0, 16.0),
        (Space::Ample, _) => (Type::Display, Type::Body, 4.0, 4.0),
    };
    let node = Node { padding: UiRect::new(px(2), px(2), px(top), px(0)), ..column(gap) };
    parent.spawn((node, Revealed)).with_children(|lines| {
        if !headline.is_empty() {
            lines.spawn((
                Name::new("Headline"),
                Role::Text,
                line(along, large, Paint::Ink, headline),
            ));
        }
        if let &Some(action) = offer {
            let words = if action == Action::Swap {
                say!("variant-take-first")
            } else {
                say!("variant-take-draw")
            };
            let take = (word_button(Look::Accent, words), does(SessionCommand::Move(action)));
            lines.spawn((button_row(), children![take]));
        }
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
    space: Space,
}

fn show_hint(rules: Res<Rules>, layout: Res<Layout>, mut slot: Showing<Option<Hint>>) {
    let has_more = rules.hint_stage() == HintStage::Nudge && rules.hint().is_some();
    let hint = words::hint(&rules).map(|words| Hint { words, has_more, space: layout.space() });
    slot.show(hint, |parent, hint| {
        let Some(Hint { words, has_more, space }) = hint else { return };
        let kind = if *space == Space::Ample { Type::Label } else { Type::SmallLabel };
        let advice = children![
            icon(Icon::Hint, Paint::Highlight, 24.0),
            (rest(), children![(Name::new("Advice"), prose(kind, Paint::Ink, unbroken(words)))]),
        ];
        let mut card =
            parent.spawn((callout(Paint::Highlight), Revealed, children![(row(GAP), advice)]));
        if *space == Space::Tight {
            card.entry::<Node>().and_modify(|mut node| node.padding = UiRect::axes(px(GAP), px(2)));
        }
        // Where there is no room for this, the toolbar's Hint does the same.
        if *has_more && *space == Space::Ample {
            let show =
                (word_button(Look::Plain, say!("play-show-me-where")), does(SessionCommand::Hint));
            card.with_child((button_row(), children![show]));
        }
    });
}
