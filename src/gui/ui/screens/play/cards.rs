//! The two players' cards: who they are, whose turn it is, and the score.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    gui::{
        art::{DiscIcon, Expression, Face},
        companion::Companion,
        layout::{GAP, Layout},
        navigation::Sheet,
        rules::Rules,
        theme::Paint,
        tween::Shown,
        ui::{
            UiStage, game_changed,
            paint::Look,
            readout::Caption,
            screens::{opponent::OPPONENT, player::sheet_of},
            typography::Type,
            widgets::*,
        },
    },
    rules::{Outcome, Player},
    session::{Colour, Controller, Series},
    words::{self, animals, screens},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((fill_cards, pull_faces).chain(), light_cards).run_if(game_changed).in_set(UiStage::Show),
    );
}

#[derive(Component)]
struct Card(Player);

pub fn both() -> impl Bundle {
    (Name::new("Cards"), even_row(GAP), each(Player::BOTH.map(card)))
}

fn card(player: Player) -> impl Bundle {
    let open = move |_: On<Activate>, rules: Res<Rules>, mut sheet: ResMut<NextState<Sheet>>| {
        let is_computer = rules.seats().controller(player).is_computer();
        sheet.set(if is_computer { OPPONENT } else { sheet_of(player) });
    };
    (
        Name::new(format!("Card {}", player.number())),
        (Card(player), Slot::<Contents>::default(), Caption::default()),
        pressable(Look::Card, Node { padding: UiRect::horizontal(px(6)), ..row(6.0) }),
        observe(open),
    )
}

#[derive(PartialEq)]
struct Contents {
    name: String,
    seat: String,
    colour: Colour,
    controller: Controller,
    wins: u32,
    width: Width,
}

#[derive(Clone, Copy, PartialEq)]
enum Width {
    /// The name has a line to itself, and the score goes under it.
    Narrow,
    Broad,
}

fn fill_cards(
    mut commands: Commands,
    rules: Res<Rules>,
    shown: Res<Shown>,
    layout: Res<Layout>,
    companion: Res<Companion>,
    mut cards: Query<(Entity, &Card, &mut Slot<Contents>, &mut Caption)>,
) {
    let (seats, series) = (rules.seats(), rules.series());
    // A win counts once its disc has landed.
    let score = if rules.outcome_at(&shown).is_some() {
        Series::score
    } else {
        Series::score_before_this_game
    };
    let is_narrow = layout.column.width() < 350.0 * layout.text_scale;
    for (entity, &Card(player), mut slot, mut caption) in &mut cards {
        let animal = seats.controller(player).character();
        let name = words::name(seats, player);
        // The messages still call it "Player 2", so that stays on its card.
        let (name, seat) =
            match animal.filter(|_| companion.is_some() && seats.chosen_name(player).is_none()) {
                Some(animal) => (animals::name(animal), name),
                None => (name, screens::seat(seats, player, rules.game().variant())),
            };
        let contents = Contents {
            name,
            seat,
            colour: seats.colour(player),
            controller: seats.controller(player),
            wins: score(series, player).wins,
            width: if is_narrow { Width::Narrow } else { Width::Broad },
        };
        caption.set_if_neq(Caption(screens::card(
            seats,
            player,
            contents.wins,
            rules.game().variant(),
        )));
        slot.show(commands.entity(entity), contents, spawn_contents);
    }
}

fn spawn_contents(card: &mut ChildSpawnerCommands, contents: &Contents) {
    let side = if contents.width == Width::Narrow { 34.0 } else { 44.0 };
    let disc = DiscIcon(contents.colour);
    match contents.controller.character() {
        Some(character) => {
            let corner = Node {
                position_type: PositionType::Absolute,
                right: px(-3),
                bottom: px(-3),
                ..square(0.4 * side)
            };
            card.spawn((square(side), children![(Face(character), square(side)), (disc, corner)]))
        }
        None => card.spawn((square(side), children![(disc, square(0.9 * side))])),
    };
    let name = line(JustifyContent::Start, Type::Label, Paint::Ink, &contents.name);
    let seat = line(JustifyContent::Start, Type::Small, Paint::Soft, &contents.seat);
    let score = |kind| word(kind, Paint::Ink, contents.wins.to_string());
    if contents.width == Width::Narrow {
        card.spawn((rest(), children![name, (row(4.0), children![seat, score(Type::Label)])]));
    } else {
        card.spawn((Node { margin: UiRect::left(px(2)), ..rest() }, children![name, seat]));
        card.spawn((
            Node { padding: UiRect::right(px(4)), ..row(0.0) },
            children![score(Type::Title)],
        ));
    }
}

/// The player to move is lit, or the winner.
fn light_cards(rules: Res<Rules>, shown: Res<Shown>, mut cards: Query<(&Card, &mut Look)>) {
    for (&Card(player), mut look) in &mut cards {
        let is_lit = rules
            .outcome_at(&shown)
            .map_or(shown.to_move() == player, |end| end == Outcome::Win(player));
        look.set_if_neq(if is_lit {
            Look::Lit(Paint::Disc(rules.seats().colour(player)))
        } else {
            Look::Card
        });
    }
}

fn pull_faces(
    shown: Res<Shown>,
    cards: Query<(Entity, &Card)>,
    children: Query<&Children>,
    mut faces: Query<&mut Expression>,
) {
    for (card, &Card(player)) in &cards {
        let mut faces = faces.iter_many_mut(children.iter_descendants(card));
        let Some(mut face) = faces.fetch_next() else { continue };
        face.set_if_neq(match shown.outcome() {
            Some(Outcome::Win(winner)) if winner == player => Expression::Gloating,
            Some(Outcome::Win(_)) => Expression::Shocked,
            Some(Outcome::Draw) => Expression::Happy,
            None if shown.to_move() == player => Expression::Thinking,
            None => Expression::Calm,
        });
    }
}
