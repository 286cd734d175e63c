//! The review's card: what the move is called, why, and what to do about it.

use bevy::prelude::*;

use super::{ink_for, moments};
use crate::{
    coach::{Finale, Label},
    gui::{
        art::Icon,
        layout::{Layout, Space},
        persistence::Archive,
        rules::Rules,
        theme::Paint,
        tween::Shown,
        ui::{
            UiStage, game_changed,
            messages::unbroken,
            paint::{Fill, Look},
            readout::Role,
            typography::Type,
            widgets::*,
        },
    },
    session::{
        PlayCommand, PlayedGame, Review, ReviewCommand, SessionCommand, Step, progress::Progress,
    },
    words::{Status, review as words, say},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (fit_card, show_heading, show_words, show_choices);
    app.add_systems(Update, systems.run_if(game_changed).in_set(UiStage::Show));
}

#[derive(Component)]
struct Card;

/// Each part is made again only when it changes, so a button that stays keeps the focus.
pub fn card() -> impl Bundle {
    let heading = Node {
        justify_content: JustifyContent::SpaceBetween,
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(spacing(Space::Ample).0),
        ..row(6.0)
    };
    (
        (Name::new("Verdict"), Card, rounded(column(0.0)), Fill(Paint::Surface)),
        children![
            (heading, Slot::<Heading>::default()),
            (column(2.0), Slot::<Words>::default()),
            (button_row(), Slot::<Vec<Choice>>::default()),
        ],
    )
}

/// The card's padding, and the gap between its parts.
fn spacing(space: Space) -> (f32, f32) {
    if space == Space::Ample { (10.0, 8.0) } else { (5.0, 3.0) }
}

fn fit_card(layout: Res<Layout>, mut card: Single<&mut Node, With<Card>>) {
    let (padding, gap) = spacing(layout.space());
    card.set_if_neq(rounded(padded(padding, column(gap))));
}

#[derive(Default, PartialEq)]
struct Heading {
    label: Option<(String, Paint)>,
    place: Option<String>,
    /// The words for the way to another moment, and which that is.
    onward: Option<(String, usize, Space)>,
}

fn heading(rules: &Rules, review: &Review, layout: &Layout) -> Heading {
    let verdict = rules.verdict();
    let label = words::label(rules).zip(verdict.map(|verdict| ink_for(verdict.label())));
    let moment = words::moment_place(rules);
    let onward =
        rules.story().filter(|_| !moments::is_listed(layout)).and_then(|story| {
            match review.moment(&story) {
                Some(_) if story.moments.len() == 1 => None,
                Some(index) => Some((moment.clone()?, (index + 1) % story.moments.len())),
                None => Some((words::moment_count(&story)?, 0)),
            }
        });
    let place = match (moment, verdict) {
        (Some(moment), _) => onward.is_none().then_some(moment),
        _ if review.is_exploring() => Some(say!("review-own-line")),
        (None, verdict) => verdict.map(|verdict| words::move_number(verdict.number)),
    };
    Heading { label, place, onward: onward.map(|(words, index)| (words, index, layout.space())) }
}

fn show_heading(rules: Res<Rules>, layout: Res<Layout>, mut slot: Showing<Heading>) {
    let review = rules.review().filter(|review| !review.is_opening());
    let heading = review.map(|review| heading(&rules, review, &layout)).unwrap_or_default();
    slot.show(heading, |row, Heading { label, place, onward }| {
        if let Some((label, ink)) = label {
            row.spawn((Name::new("Label"), chip(*ink, label)));
        }
        if let Some(place) = place {
            row.spawn((Name::new("Place"), Role::Text, word(Type::Small, Paint::Soft, place)));
        }
        if let Some((words, index, space)) = onward {
            row.spawn(onward_button(words, *index, *space));
        }
    });
}

/// As large as a finger needs. It reaches into the space round it, to cost the card little height.
fn onward_button(words: &str, index: usize, space: Space) -> impl Bundle + use<> {
    let (padding, gap) = spacing(space);
    let margin = UiRect::new(px(0), px(-4), px(-padding), px(-gap));
    let node = Node { margin, padding: UiRect::left(px(6)), ..row(0.0) };
    (
        (pressable(Look::Flat, node), does(ReviewCommand::Moment(index))),
        children![
            word(Type::SmallLabel, Paint::Highlight, words.to_owned()),
            icon(Icon::Next, Paint::Highlight, 18.0)
        ],
    )
}

/// The three lines, and the types of the first and of the others.
#[derive(PartialEq)]
struct Words([String; 3], [Type; 2]);

fn show_words(rules: Res<Rules>, shown: Res<Shown>, layout: Res<Layout>, mut slot: Showing<Words>) {
    let Status { headline, prompt, detail, .. } = Status::of(&rules, &shown);
    // The label above it says as much.
    let is_needless = layout.space() == Space::Tight && rules.deciding_gap().is_some();
    let headline = if is_needless { String::new() } else { headline };
    let types = match layout.space() {
        Space::Ample if moments::is_listed(&layout) => [Type::Heading, Type::Small],
        Space::Ample => [Type::Heading, Type::Body],
        Space::Tight => [Type::Label, Type::Small],
    };
    slot.show(
        Words([headline, prompt, detail], types),
        |lines, &Words(ref words, [large, small])| {
            let styles = [
                ("Headline", large, Paint::Ink),
                ("Prompt", small, Paint::Danger),
                ("Detail", small, Paint::Soft),
            ];
            for ((name, kind, ink), words) in styles.into_iter().zip(words) {
                if !words.is_empty() {
                    lines.spawn((Name::new(name), prose(kind, ink, unbroken(words))));
                }
            }
        },
    );
}

#[derive(PartialEq)]
struct Choice(Option<Icon>, String, SessionCommand);

/// What can be done about the move, the likeliest first.
fn choices(rules: &Rules, review: &Review, progress: &Progress) -> Vec<Choice> {
    if let Some(gap) = rules.deciding_gap() {
        let words = if gap.finale == Finale::Forced {
            say!("review-show-me")
        } else {
            say!("review-fill-it-up")
        };
        return vec![Choice(Some(Icon::Play), words, ReviewCommand::ShowMe.into())];
    }
    let verdict = rules.verdict();
    let first = if !review.has_game() {
        None
    } else if review.is_exploring() {
        let back = ReviewCommand::Step(Step::To(review.position()));
        Some(Choice(None, say!("review-real-moves"), back.into()))
    } else if verdict.is_some_and(|verdict| verdict.task().is_some()) {
        Some(Choice(None, say!("button-try-again"), ReviewCommand::Retry.into()))
    } else if review.subject().is_none() && review.board().outcome().is_none() {
        // They have seen the truth about this position, so what follows is assisted.
        let played = PlayedGame { assisted: true, ..review.played().clone() };
        let resume = PlayCommand::Resume(played.into());
        Some(Choice(Some(Icon::Play), say!("review-play-on"), resume.into()))
    } else {
        None
    };
    let show = Choice(Some(Icon::Play), say!("review-show-me"), ReviewCommand::ShowMe.into());
    let opening = verdict.filter(|it| it.label() == Label::OpeningMistake).and_then(|mistake| {
        let game = review.subject()?;
        let line = progress.line_to_learn(&game, mistake.player)?;
        Some(Choice(Some(Icon::Learn), say!("review-learn-line"), SessionCommand::OpenLine(line)))
    });
    first.into_iter().chain(opening.or(rules.allows(&show.2).then_some(show))).collect()
}

fn show_choices(rules: Res<Rules>, archive: Res<Archive>, mut slot: Showing<Vec<Choice>>) {
    let review = rules.review().filter(|review| !review.is_opening());
    slot.show(
        review.map(|review| choices(&rules, review, &archive.puzzles)).unwrap_or_default(),
        |row, choices| {
            for (Choice(symbol, words, command), look) in
                choices.iter().zip([Look::Accent, Look::Plain])
            {
                match *symbol {
                    Some(symbol) => row.spawn(button(look, symbol, words.clone())),
                    None => row.spawn(word_button(look, words.clone())),
                }
                .insert(does(command.clone()));
            }
        },
    );
}
