//! The companion's face and its bubble. They take whatever height the rest of a screen leaves, so
//! on a short phone they shrink, down to one line, and nothing else has to.

use bevy::{prelude::*, ui::UiGlobalTransform};

use super::{
    UiStage, game_changed,
    paint::Fill,
    readout::{Caption, Role},
    typography::{LINE_HEIGHT, TextMeasurer, Type},
    widgets::*,
};
use crate::{
    gui::{
        art::{Expression, Face, Gaze},
        companion::Companion,
        input::Aim,
        layout::{GAP, Layout, Shape, cell_centre, column_x},
        preferences::Preferences,
        rules::Rules,
        theme::Paint,
        tween::Shown,
    },
    rules::Column,
    session::{Character, winning_cells},
    store::Motion,
    words::{self, Status, animals},
};

pub(super) fn plugin(app: &mut App) {
    let is_resized = |areas: Query<(), (With<Portrait>, Changed<ComputedNode>)>| !areas.is_empty();
    app.add_systems(
        Update,
        (fit_portrait.run_if(game_changed.or_else(is_resized)), watch_board).in_set(UiStage::Show),
    );
}

#[derive(Component)]
struct Portrait;

#[derive(Component)]
#[require(Face(Character::Chick))]
pub struct BigFace;

/// It belongs just above the [`messages`](super::messages::messages), whose headline it takes over.
pub fn portrait() -> impl Bundle {
    // Out of the flow, so that their size never feeds back into the room that they are given.
    let contents = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let face = (Name::new("Animal"), BigFace, Role::Text, Caption::default(), square(0.0));
    let bubble = (Name::new("Headline"), Role::Text, Caption::default(), Slot::<Bubble>::default());
    (Portrait, Node::default(), children![(contents, children![face, (bubble, row(0.0))])])
}

/// Whether the portrait is up. The card at the end of a game needs its space, except on a wide screen.
pub fn has_portrait(companion: &Companion, rules: &Rules, shown: &Shown, layout: &Layout) -> bool {
    let is_over = rules.is_playing() && shown.outcome().is_some();
    companion.is_some() && (!is_over || layout.shape == Shape::Wide)
}

#[derive(PartialEq)]
struct Bubble {
    words: String,
    /// Without one, the words shrink to fit a line.
    kind: Option<Type>,
    padding: Vec2,
    width: f32,
    /// Taffy measures text before it applies a `max_width`, so the bubble is given its exact one.
    own_width: f32,
}

fn fit_portrait(
    mut commands: Commands,
    (companion, rules, shown, layout): (Res<Companion>, Res<Rules>, Res<Shown>, Res<Layout>),
    mut measurer: TextMeasurer,
    area: Single<(&mut Node, &ComputedNode), (With<Portrait>, Without<BigFace>)>,
    face: Single<(&mut Node, &mut Face, &mut Caption), With<BigFace>>,
    bubble: Single<(Entity, &mut Slot<Bubble>, &mut Caption), Without<BigFace>>,
) {
    let (mut area, computed) = area.into_inner();
    let Some(animal) = companion.filter(|_| has_portrait(&companion, &rules, &shown, &layout))
    else {
        return set_shown(&mut area, false);
    };
    let least = (Type::Title.size(&layout) * LINE_HEIGHT).floor();
    // It outgrows any spacer, and with its margin is never taller than the headline would be.
    let margin = UiRect::bottom(px(1.0 - GAP));
    let wanted = Node { flex_grow: 1000.0, min_height: px(least), margin, ..default() };
    area.set_if_neq(Node { direction: area.direction, ..wanted });

    let spare = (computed.size.y * computed.inverse_scale_factor - least).max(0.0);
    let space = Vec2::new(layout.column.width(), least + spare - (spare / 4.0).min(GAP));
    let side = space.y.min(0.46 * space.x).floor();
    let padding = if space.y < 64.0 { Vec2::new(8.0, 2.0) } else { Vec2::new(14.0, 10.0) };
    let beside = space.x - side - TAIL;

    let headline = Status::of(&rules, &shown).headline;
    let remark = animal.reaction.map(|reaction| animals::remark(animal.character, reaction));
    let mut choices = remark.iter().chain([&headline]).flat_map(|words| {
        [Type::Title, Type::Heading, Type::Label, Type::SmallLabel].map(|kind| (words, kind))
    });
    let inside = space.with_x(beside - 4.0) - 2.0 * padding;
    let fitting = choices.find(|(words, kind)| measurer.holds(*kind, words, inside));

    let (mut node, mut face, mut caption) = face.into_inner();
    node.set_if_neq(Node { direction: node.direction, ..square(fitting.map_or(0.0, |_| side)) });
    face.set_if_neq(Face(animal.character));
    let spoken = remark.iter().flat_map(|it| [animals::name(animal.character), it.clone()]);
    caption.set_if_neq(Caption(words::list(spoken)));

    let wanted = match fitting {
        Some((words, kind)) => {
            let own_width =
                beside.min((measurer.width(kind, words) + 2.0 * padding.x + 4.0).ceil());
            Bubble { words: words.clone(), kind: Some(kind), padding, width: beside, own_width }
        }
        None => Bubble {
            words: headline.clone(),
            kind: None,
            padding,
            width: space.x,
            own_width: space.x,
        },
    };
    let (entity, mut slot, mut caption) = bubble.into_inner();
    slot.show(commands.entity(entity), wanted, spawn_bubble);
    caption.set_if_neq(Caption(if shown.outcome().is_some() && rules.is_playing() {
        // The card says who has won.
        String::new()
    } else {
        headline.clone()
    }));
}

const TAIL: f32 = 12.0;

fn spawn_bubble(parent: &mut ChildSpawnerCommands, bubble: &Bubble) {
    let &Bubble { ref words, kind, padding, width, own_width } = bubble;
    let Some(kind) = kind else {
        let words = line(JustifyContent::Center, Type::Title, Paint::Ink, words);
        parent.spawn((Node { width: px(width), ..default() }, children![words]));
        return;
    };
    let tail = Node {
        margin: UiRect::new(px(TAIL - 5.0), px(-7), px(0), px(0)),
        border_radius: BorderRadius::all(px(2)),
        ..square(TAIL)
    };
    let body = Node {
        width: px(own_width),
        padding: UiRect::axes(px(padding.x), px(padding.y)),
        border_radius: BorderRadius::all(px(padding.x + 2.0)),
        ..column(0.0)
    };
    // Its place is as wide as the longest remark, so that the face stays where it is.
    parent.spawn((
        Node { width: px(width + TAIL), ..row(0.0) },
        children![
            (tail, Fill(Paint::Bubble), UiTransform::from_rotation(Rot2::FRAC_PI_4)),
            (body, Fill(Paint::Bubble), children![text(kind, Paint::OnAccent, words)]),
        ],
    ));
}

/// The face keeps its expression until the person aims elsewhere, and then watches the disc.
fn watch_board(
    (companion, rules, layout): (Res<Companion>, Res<Rules>, Res<Layout>),
    (aim, preferences): (Res<Aim>, Res<Preferences>),
    face: Single<(&mut Expression, &mut Gaze, &UiGlobalTransform, &ComputedNode), With<BigFace>>,
    mut reacted_at: Local<Option<Column>>,
) {
    let Some(animal) = companion.0 else { return };
    let (mut expression, mut gaze, transform, node) = face.into_inner();
    if companion.is_changed() || *reacted_at != Some(aim.column) {
        *reacted_at = companion.is_changed().then_some(aim.column);
    }
    let person = rules.person_to_move().filter(|_| preferences.motion() == Motion::Full);
    let has_moved_on = person.is_some() && reacted_at.is_none();
    expression.set_if_neq(if has_moved_on { Expression::Calm } else { animal.expression });

    let target = person.and_then(|person| match aim.target() {
        Some(column) => Some(Vec2::new(column_x(column), layout.lane_y())),
        // The chick cannot keep a secret.
        None if animal.character == Character::Chick && rules.is_playing() => {
            winning_cells(rules.game(), person.other()).first().copied().map(cell_centre)
        }
        None => None,
    });
    let eyes = transform.translation * node.inverse_scale_factor;
    let way = |target| (layout.board_to_ui(target) - eyes) * Vec2::new(2.0, 1.0);
    gaze.set_if_neq(target.map(|target| Gaze::towards(way(target))).unwrap_or_default());
}
