//! The accuracy in the review's header: the learner's, or else both players'.

use bevy::prelude::*;

use crate::{
    gui::{
        art::DiscIcon,
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage, game_changed,
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    rules::Player,
    session::Colour,
    words::{coach, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_accuracy.run_if(game_changed).in_set(UiStage::Show));
}

pub fn figures() -> impl Bundle {
    (row(10.0), Slot::<Vec<Figure>>::default())
}

#[derive(PartialEq)]
struct Figure {
    /// Whose it is, if there are two.
    disc: Option<Colour>,
    words: String,
    spoken: String,
}

fn show_accuracy(rules: Res<Rules>, mut slot: Showing<Vec<Figure>>) {
    let (story, learner) = (rules.story(), rules.addressee());
    let figure = |player| {
        let percent = story.as_ref()?.accuracy(player)?;
        Some(match learner {
            Some(learner) if learner != player => return None,
            Some(_) => Figure {
                disc: None,
                words: coach::accuracy(percent),
                spoken: coach::accuracy(percent),
            },
            None => Figure {
                disc: Some(rules.seats().colour(player)),
                words: say!("review-percent", percent = percent),
                spoken: coach::accuracy_of(player, percent, rules.seats().into()),
            },
        })
    };
    slot.show(Player::BOTH.into_iter().filter_map(figure).collect(), |parent, figures| {
        for Figure { disc, words, spoken } in figures {
            parent
                .spawn((Name::new("Accuracy"), row(4.0), Role::Text, Caption(spoken.clone())))
                .with_children(|figure| {
                    if let Some(colour) = *disc {
                        figure.spawn((DiscIcon(colour), square(18.0)));
                    }
                    figure.spawn(word(Type::Body, Paint::Soft, words));
                });
        }
    });
}
