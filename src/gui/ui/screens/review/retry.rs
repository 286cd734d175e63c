//! Another try at a move from a review.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    gui::{
        art::{DiscIcon, Icon},
        navigation::{AddScreen, GoBack, Screen},
        rules::{Apply, Rules},
        tween::Shown,
        ui::{
            UiStage,
            frame::{screen, title, title_bar},
            game_changed,
            messages::{hint_card, messages},
            paint::Look,
            widgets::*,
        },
    },
    session::{DrillState, ReviewCommand, SessionCommand, Story},
    words::say,
};

const RETRY: Screen = Screen("retry");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(RETRY, |rules| rules.retry().is_some())
        .add_systems(OnEnter(RETRY), spawn)
        .add_systems(Update, show_next_step.run_if(game_changed).in_set(UiStage::Show));
}

fn spawn(mut commands: Commands, rules: Res<Rules>) {
    let Some((review, drill)) = rules.retry() else { return };
    let heading = title(say!("review-retry-title", number = (review.position() + 1)));
    let learner = (DiscIcon(rules.seats().colour(drill.learner())), square(34.0));
    let body =
        children![messages(), spacer(), hint_card(), (button_row(), Slot::<NextStep>::default())];
    let tools = children![
        (tool(Icon::Undo, say!("button-undo")), does(SessionCommand::Undo)),
        (tool(Icon::Hint, say!("button-hint")), does(SessionCommand::Hint)),
        (tool(Icon::Eye, say!("review-title")), sends(GoBack)),
    ];
    commands.spawn(screen(RETRY, title_bar(heading, learner), body, tools));
}

#[derive(PartialEq)]
enum NextStep {
    None,
    TryAgain,
    Moment(usize),
    Review,
}

fn next_step(rules: &Rules, shown: &Shown) -> NextStep {
    let Some((review, drill)) = rules.retry() else { return NextStep::None };
    let next_moment = Story::of(review.played(), rules.answers()).and_then(|story| {
        Some(review.moment(&story)? + 1).filter(|&next| next < story.moments.len())
    });
    match drill.state() {
        DrillState::Wrong(_) if shown.moves().len() > review.position() => NextStep::TryAgain,
        DrillState::Done(_) if **shown == *drill.board() => {
            next_moment.map_or(NextStep::Review, NextStep::Moment)
        }
        _ => NextStep::None,
    }
}

fn show_next_step(rules: Res<Rules>, shown: Res<Shown>, mut row: Showing<NextStep>) {
    row.show(next_step(&rules, &shown), |row, step| {
        let accent = |symbol, words| button(Look::Accent, symbol, words);
        match *step {
            NextStep::None => return,
            NextStep::TryAgain => row
                .spawn((accent(Icon::Reset, say!("button-try-again")), does(SessionCommand::Undo))),
            NextStep::Moment(index) => {
                let go_on = move |_: On<Activate>, mut to_rules: MessageWriter<Apply>| {
                    to_rules.write(Apply(SessionCommand::Leave));
                    to_rules.write(Apply::of(ReviewCommand::Moment(index)));
                };
                row.spawn((accent(Icon::Next, say!("review-next-moment")), observe(go_on)))
            }
            NextStep::Review => {
                row.spawn((accent(Icon::Eye, say!("review-return")), sends(GoBack)))
            }
        };
    });
}
