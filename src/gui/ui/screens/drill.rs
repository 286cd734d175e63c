//! Another try at a move from a review.

use bevy::prelude::*;

use crate::{
    gui::{
        art::{DiscIcon, Icon},
        navigation::{AddScreen, GoBack, Screen},
        rules::Rules,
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
    session::{Activity, DrillCommand, DrillState, SessionCommand},
    words::say,
};

const DRILL: Screen = Screen("drill");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(DRILL, |rules| matches!(rules.activity(), Activity::Retrying(..)))
        .add_systems(OnEnter(DRILL), spawn)
        .add_systems(Update, show_next_step.run_if(game_changed).in_set(UiStage::Show));
}

fn spawn(mut commands: Commands, rules: Res<Rules>) {
    let Activity::Retrying(review, drill) = rules.activity() else { return };
    let learner = (DiscIcon(rules.seats().colour(drill.learner())), square(34.0));
    let header =
        title_bar(title(say!("review-retry-title", number = (review.position() + 1))), learner);
    let body =
        children![messages(), spacer(), hint_card(), (button_row(), Slot::<NextStep>::default())];
    let tools = children![
        (tool(Icon::Undo, say!("button-undo")), does(DrillCommand::TakeBack)),
        (tool(Icon::Hint, say!("button-hint")), does(SessionCommand::Hint)),
        (tool(Icon::Close, say!("button-close")), sends(GoBack)),
    ];
    commands.spawn(screen(DRILL, header, body, tools));
}

#[derive(PartialEq)]
enum NextStep {
    None,
    TryAgain,
    Review,
}

fn show_next_step(rules: Res<Rules>, shown: Res<Shown>, mut row: Showing<NextStep>) {
    let step = match rules.drill().map(|drill| drill.state_as_shown(&shown)) {
        Some(DrillState::Wrong(_)) => NextStep::TryAgain,
        Some(DrillState::Done(_)) => NextStep::Review,
        _ => NextStep::None,
    };
    row.show(step, |row, step| {
        let accent = |symbol, words| button(Look::Accent, symbol, words);
        match step {
            NextStep::None => return,
            NextStep::TryAgain => row.spawn((
                accent(Icon::Reset, say!("button-try-again")),
                does(DrillCommand::TakeBack),
            )),
            NextStep::Review => {
                row.spawn((accent(Icon::Eye, say!("review-return")), sends(GoBack)))
            }
        };
    });
}
