//! The two players' cards: who they are, whether they are there, and the score.

use bevy::prelude::*;

use crate::{
    gui::{
        art::DiscIcon,
        friends::Friends,
        layout::{GAP, Layout, Shape},
        theme::Paint,
        tween::Shown,
        ui::{
            UiStage,
            paint::{Edge, Fill},
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    online::shelf::{Reach, View},
    rules::{Outcome, Player},
    session::{Colour, FarStage, PlayedGame},
    words::{self, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_cards, light_cards).chain().in_set(UiStage::Show));
}

pub fn both() -> impl Bundle {
    (Name::new("Cards"), column(0.0), Slot::<Cards>::default())
}

#[derive(PartialEq)]
struct Cards {
    cards: [Card; 2],
    shape: Shape,
    height: f32,
    is_narrow: bool,
}

#[derive(PartialEq)]
struct Card {
    name: String,
    status: (String, Paint),
    colour: Colour,
    wins: u32,
}

#[derive(Component)]
struct CardOf(Player);

fn landed_outcome(played: &PlayedGame, shown: &Shown) -> Option<Outcome> {
    PlayedGame { game: (**shown).clone(), ..played.clone() }.outcome()
}

fn status(view: &View, player: Player, is_narrow: bool) -> (String, Paint) {
    let words = match (player, view.far.stage, view.here) {
        (Player::One, FarStage::Watching, None) => String::new(),
        (Player::One, stage, _) if stage != FarStage::Watching => say!("far-you"),
        (_, FarStage::Inviting, _) if is_narrow => String::new(),
        (_, FarStage::Inviting, _) => say!("far-card-empty"),
        _ if matches!(view.reach, Reach::Posted | Reach::Unsent) => say!("far-card-by-post"),
        (_, _, Some(here)) if here[player.index()] => {
            return (say!("far-card-here"), Paint::Success);
        }
        (_, _, Some(_)) => say!("far-card-away"),
        (_, _, None) => String::new(),
    };
    (words, Paint::Soft)
}

fn show_cards(
    friends: Res<Friends>,
    shown: Res<Shown>,
    layout: Res<Layout>,
    mut slot: Showing<Cards>,
) {
    let Some(view) = &friends.open else { return };
    let played = &view.far.played;
    // A win counts once its disc has landed.
    let landed = landed_outcome(played, &shown);
    let is_narrow =
        layout.shape != Shape::Wide && layout.column.width() < 350.0 * layout.text_scale;
    let cards = Player::BOTH.map(|player| {
        let win = Some(Outcome::Win(player));
        let is_in_the_air = played.outcome() == win && landed != win;
        Card {
            name: words::name(&played.seats, player),
            status: status(view, player, is_narrow),
            colour: played.seats.colour(player),
            wins: view.wins[player.index()].saturating_sub(is_in_the_air.into()),
        }
    });
    slot.show(
        Cards { cards, shape: layout.shape, height: layout.header_height(), is_narrow },
        |parent, all| {
            let node = if all.shape == Shape::Wide { grid(1) } else { even_row(GAP) };
            let node = Node { grid_auto_rows: vec![GridTrack::px(all.height)], ..node };
            parent.spawn(node).with_children(|row| {
                for (player, card) in Player::BOTH.into_iter().zip(&all.cards) {
                    spawn_card(row.spawn(CardOf(player)), card, all.is_narrow);
                }
            });
        },
    );
}

/// In place, because a card that is made again shows a long name at full size for a frame.
fn light_cards(
    mut commands: Commands,
    friends: Res<Friends>,
    shown: Res<Shown>,
    cards: Query<(Entity, &CardOf)>,
) {
    let Some(view) = &friends.open else { return };
    let is_on = matches!(view.far.stage, FarStage::Playing | FarStage::Watching);
    let landed = landed_outcome(&view.far.played, &shown);
    for (card, &CardOf(player)) in &cards {
        if is_on && landed.map_or(shown.to_move() == player, |end| end == Outcome::Win(player)) {
            let colour = view.far.played.seats.colour(player);
            commands.entity(card).insert_if_neq(Edge(Paint::Disc(colour)));
        } else {
            commands.entity(card).remove::<Edge>();
        }
    }
}

fn spawn_card(mut ground: EntityCommands, card: &Card, is_narrow: bool) {
    let Card { name, status: (status, ink), colour, wins } = card;
    let spoken = say!("far-card", name = name.as_str(), status = status.as_str(), wins = (*wins));
    let node = rounded(Node { padding: UiRect::horizontal(px(6)), min_width: px(0), ..row(6.0) });
    ground.insert((node, Fill(Paint::Surface), Role::Text, Caption(spoken)));
    ground.with_children(|parent| {
        parent.spawn((DiscIcon(*colour), square(if is_narrow { 30.0 } else { 40.0 })));
        let name = line(JustifyContent::Start, Type::Label, Paint::Ink, name);
        let status = line(JustifyContent::Start, Type::Small, *ink, status);
        let score = |kind| word(kind, Paint::Ink, wins.to_string());
        if is_narrow {
            parent.spawn((
                rest(),
                children![name, (row(4.0), children![status, score(Type::Label)])],
            ));
        } else {
            parent.spawn((Node { margin: UiRect::left(px(2)), ..rest() }, children![name, status]));
            parent.spawn((
                Node { padding: UiRect::right(px(4)), ..row(0.0) },
                children![score(Type::Title)],
            ));
        }
    });
}
