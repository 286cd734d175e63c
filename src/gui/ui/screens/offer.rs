//! A position from a link, or a game from a file, which stands until the person chooses.

use bevy::prelude::*;

use crate::{
    gui::{
        art::{DiscIcon, Icon},
        navigation::{AddScreen, GoBack, Screen, Sheet},
        rules::Rules,
        ui::{
            UiStage,
            frame::{screen, title, title_bar},
            game_changed,
            messages::messages,
            paint::Look,
            widgets::*,
        },
    },
    rules::Player,
    session::{Colour, Offer, OfferCommand},
    words::say,
};

const OFFER: Screen = Screen("offer");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(OFFER, |rules| rules.offer().is_some())
        .add_systems(OnEnter(OFFER), spawn)
        .add_systems(Update, show_answers.run_if(game_changed).in_set(UiStage::Show));
}

fn spawn(mut commands: Commands, mut sheet: ResMut<NextState<Sheet>>) {
    // An import starts from a sheet, which would hide the question.
    sheet.set(Sheet::NONE);
    let header = title_bar(title(say!("offer-title")), Node::default());
    let body = children![messages(), spacer(), (button_row(), Slot::<Answers>::default())];
    let tools = children![
        (tool(Icon::Eye, say!("review-title")), does(OfferCommand::Review)),
        (tool(Icon::Close, say!("offer-keep-mine")), sends(GoBack)),
    ];
    commands.spawn(screen(OFFER, header, body, tools));
}

#[derive(PartialEq)]
enum Answers {
    Sides { colours: [Colour; 2], to_move: Player },
    Resume,
}

fn show_answers(rules: Res<Rules>, mut row: Showing<Answers>) {
    let answers = match rules.offer() {
        Some(Offer::Imported(_)) => Answers::Resume,
        _ => Answers::Sides {
            colours: Player::BOTH.map(|player| rules.seats().colour(player)),
            to_move: rules.game().to_move(),
        },
    };
    row.show(answers, |row, answers| match *answers {
        Answers::Resume => {
            row.spawn((
                button(Look::Accent, Icon::Play, say!("offer-resume")),
                does(OfferCommand::Resume),
            ));
        }
        Answers::Sides { colours, to_move } => {
            for (side, colour) in Player::BOTH.into_iter().zip(colours) {
                let look = if side == to_move { Look::Accent } else { Look::Card };
                let words = say!("offer-play-as", colour = colour.name());
                let button = picture_button(look, (DiscIcon(colour), square(26.0)), words);
                row.spawn((button, does(OfferCommand::PlayAs(side))));
            }
        }
    });
}
