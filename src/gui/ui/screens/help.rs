//! The rules and the coach in pictures, and the keys.

use bevy::prelude::*;

use crate::{
    coach::Prospect,
    gui::{
        art::{Icon, Polyline},
        input::keys::BINDINGS,
        layout::GAP,
        navigation::Sheet,
        rules::Rules,
        theme::Paint,
        ui::{
            direction::LeftToRight,
            frame::sheet,
            lists::{HelpTopics, MoreTiles},
            paint::{Fill, Ink, Look},
            readout::Role,
            typography::Type,
            widgets::*,
        },
    },
    rules::Game,
    session::{Colour, Seats},
    words::{coach, say, screens},
};

pub(super) fn plugin(app: &mut App) {
    let tile = || (icon_tile(Look::Plain, Icon::Help, say!("help-title")), opens(Sheet::HELP));
    app.add_observer(entry::<MoreTiles, _>(90, tile))
        .add_observer(entry::<HelpTopics, _>(10, hints))
        .add_observer(entry::<HelpTopics, _>(20, reviews))
        .add_observer(entry::<HelpTopics, _>(30, column_scores))
        .add_observer(entry::<HelpTopics, _>(40, puzzles))
        .add_systems(OnEnter(Sheet::HELP), spawn);
}

const PICTURE: f32 = 76.0;

fn spawn(mut commands: Commands, rules: Res<Rules>) {
    let variant = rules.game().variant();
    let goal = match variant.connect() {
        4 => say!("help-goal"),
        discs => say!("help-goal-of", discs = discs),
    };
    let last_key: usize = variant.width() % 10;
    let lines = [
        ("2233445", say!("help-across")),
        ("4545434", say!("help-up")),
        ("23344545575", say!("help-diagonal")),
    ];
    let columns = (vec![say!("key-columns", last = last_key)], say!("key-column"));
    let tab = (vec![screens::key("Tab")], say!("key-tab"));
    let bound = BINDINGS.iter().filter(|binding| binding.applies_to(variant)).map(|binding| {
        (binding.keys.iter().map(|(name, _)| screens::key(name)).collect(), (binding.meaning)())
    });
    let keys = [columns].into_iter().chain(bound).chain([tab]).map(key_row);
    let content = children![
        prose(Type::Body, Paint::Ink, goal),
        (even_row(GAP), each(lines.map(way_to_win))),
        prose(Type::Small, Paint::Soft, say!("help-moving")),
        section(say!("help-coach"), (HelpTopics, column(GAP))),
        section(say!("help-keys"), (card(), each(keys))),
    ];
    commands.spawn(sheet(Sheet::HELP, say!("help-title"), content));
}

fn board(moves: &str) -> impl Bundle + use<> {
    thumbnail(&moves.parse::<Game>().unwrap_or_default(), &Seats::default(), PICTURE)
}

fn way_to_win((moves, words): (&str, String)) -> impl Bundle + use<> {
    (
        (Role::Text, Fill(Paint::Surface)),
        rounded(Node {
            align_items: AlignItems::Center,
            padding: UiRect::axes(px(2), px(GAP)),
            ..column(6.0)
        }),
        children![board(moves), squeezed(Type::SmallLabel, Paint::Ink, words)],
    )
}

/// A picture, and beside it a title over a sentence or two.
pub fn topic(picture: impl Bundle, title: String, words: String) -> impl Bundle {
    (
        (Role::Text, rounded(padded(GAP, row(12.0))), Fill(Paint::Surface)),
        children![
            (Node { width: px(PICTURE), flex_shrink: 0.0, ..centred() }, children![picture]),
            (
                rest(),
                children![
                    text(Type::Label, Paint::Ink, title),
                    text(Type::Small, Paint::Soft, words)
                ]
            ),
        ],
    )
}

fn plaque(ground: Paint) -> impl Bundle {
    (rounded(Node { width: px(PICTURE), height: px(60), ..centred() }), Fill(ground))
}

fn hints() -> impl Bundle {
    let bulb = (plaque(Paint::HighlightWash), children![icon(Icon::Hint, Paint::Highlight, 36.0)]);
    topic(bulb, say!("button-hint"), say!("help-hint"))
}

fn reviews() -> impl Bundle {
    let points =
        [(0.05, 0.4), (0.3, 0.2), (0.5, 0.3), (0.7, 0.85), (0.95, 0.85)].map(Vec2::from).to_vec();
    let slip = Node {
        position_type: PositionType::Absolute,
        left: px(36),
        top: px(32),
        border_radius: BorderRadius::MAX,
        ..square(10.0)
    };
    let graph = (
        (Polyline { points, width: 2.5 }, LeftToRight, Ink(Paint::Ink)),
        Node { width: px(58), height: px(44), ..default() },
        children![(slip, Fill(Paint::Danger))],
    );
    topic((plaque(Paint::Well), children![graph]), say!("review-title"), say!("help-review"))
}

fn column_scores() -> impl Bundle {
    let sample = |prospect, ground, ink| {
        let node = Node { border_radius: BorderRadius::all(px(GAP)), ..padded(3.0, column(0.0)) };
        (node, Fill(ground), children![squeezed(Type::Tiny, ink, coach::prospect(prospect))])
    };
    let samples = children![
        sample(Prospect::Win(2), Paint::Win(Colour::Blue), Paint::OnWin(Colour::Blue)),
        sample(Prospect::Draw, Paint::Button, Paint::Ink),
        sample(Prospect::Loss(3), Paint::Well, Paint::Soft),
    ];
    let picture = (Node { width: px(PICTURE), ..column(3.0) }, samples);
    topic(picture, say!("settings-column-scores"), say!("help-column-scores"))
}

fn puzzles() -> impl Bundle {
    topic(board("4453343255"), say!("puzzles-title"), say!("help-puzzles"))
}

fn key_row((keys, meaning): (Vec<String>, String)) -> impl Bundle {
    let cap = |key| {
        let node = Node {
            padding: UiRect::axes(px(6), px(2)),
            border_radius: BorderRadius::all(px(6)),
            ..row(0.0)
        };
        (node, Fill(Paint::Button), children![word(Type::Tiny, Paint::Ink, key)])
    };
    let caps = Node { width: percent(46), flex_wrap: FlexWrap::Wrap, row_gap: px(4), ..row(4.0) };
    (
        (Role::Text, row(GAP)),
        children![
            (caps, each(keys.into_iter().map(cap))),
            (rest(), children![text(Type::Small, Paint::Soft, meaning)])
        ],
    )
}
