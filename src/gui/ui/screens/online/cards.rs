//! The two players' cards: who they are, whether they are there, and the score.

use bevy::prelude::*;

use super::sheets::NAME;
use crate::{
    gui::{
        art::DiscIcon,
        layout::{GAP, Layout, Shape},
        rules::Rules,
        theme::Paint,
        tween::Shown,
        ui::{
            UiStage,
            paint::{Edge, Fill, Look},
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    rules::{Outcome, Player},
    session::{
        Colour, GameResult,
        online::{OnlineGame, OnlineStage},
    },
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
    /// The player's own card is a button, for their name.
    is_own: bool,
}

#[derive(Component)]
struct CardOf(Player);

fn landed_outcome(game: &OnlineGame, shown: &Shown) -> Option<Outcome> {
    game.played().result_at(shown).map(GameResult::outcome)
}

fn status(game: &OnlineGame, player: Player, is_narrow: bool) -> (String, Paint) {
    let words = match (game.stage(), game.presence()) {
        _ if game.played().seats.lone_person() == Some(player) => say!("online-you"),
        (OnlineStage::Inviting, _) if is_narrow => String::new(),
        (OnlineStage::Inviting, _) => say!("online-card-empty"),
        _ if game.is_by_links() => say!("online-card-by-links"),
        (_, Some(presence)) if presence.here[player.index()] => {
            return (say!("online-card-here"), Paint::Success);
        }
        (_, Some(_)) => say!("online-card-away"),
        (_, None) => String::new(),
    };
    (words, Paint::Soft)
}

fn show_cards(rules: Res<Rules>, shown: Res<Shown>, layout: Res<Layout>, mut slot: Showing<Cards>) {
    let Some(game) = rules.online() else { return };
    let played = game.played();
    // A win counts once its disc has landed.
    let landed = landed_outcome(game, &shown);
    let is_narrow =
        layout.shape != Shape::Wide && layout.column.width() < 350.0 * layout.text_scale;
    let cards = Player::BOTH.map(|player| {
        let win = Some(Outcome::Win(player));
        let is_in_the_air = played.outcome() == win && landed != win;
        let wins = game.room().and_then(|room| room.seat(player)).map_or(0, |seat| seat.wins);
        Card {
            name: words::name(&played.seats, player),
            status: status(game, player, is_narrow),
            colour: played.seats.colour(player),
            wins: wins.saturating_sub(is_in_the_air.into()),
            is_own: game.seat() == Some(player),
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
    rules: Res<Rules>,
    shown: Res<Shown>,
    mut cards: Query<(Entity, &CardOf, Option<&mut Look>)>,
) {
    let Some(game) = rules.online() else { return };
    let is_on = matches!(game.stage(), OnlineStage::Playing | OnlineStage::Watching);
    let landed = landed_outcome(game, &shown);
    for (card, &CardOf(player), look) in &mut cards {
        let is_lit =
            is_on && landed.map_or(shown.to_move() == player, |end| end == Outcome::Win(player));
        let light = is_lit.then_some(Paint::Disc(rules.seats().colour(player)));
        match (look, light) {
            (Some(mut look), _) => _ = look.set_if_neq(light.map_or(Look::Card, Look::Lit)),
            (None, Some(light)) => _ = commands.entity(card).insert_if_neq(Edge(light)),
            (None, None) => _ = commands.entity(card).remove::<Edge>(),
        }
    }
}

fn spawn_card(mut ground: EntityCommands, card: &Card, is_narrow: bool) {
    let Card { name, status: (status, ink), colour, wins, is_own } = card;
    let spoken =
        say!("online-card", name = name.as_str(), status = status.as_str(), wins = (*wins));
    let node = rounded(Node { padding: UiRect::horizontal(px(6)), min_width: px(0), ..row(6.0) });
    if *is_own {
        ground.insert((pressable(Look::Card, node), Caption(spoken), opens(NAME)));
    } else {
        ground.insert((node, Fill(Paint::Surface), Role::Text, Caption(spoken)));
    }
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
