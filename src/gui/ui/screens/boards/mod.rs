//! The sheet that picks the board and the rules, and the tiles that lead there.

mod own_size;

use crate::gui::layout::Layout;
use bevy::prelude::*;

use crate::{
    gui::{
        art::{Icon, Thumbnail},
        layout::GAP,
        navigation::Sheet,
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage,
            frame::sheet,
            game_changed,
            lists::{MoreTiles, StartTiles},
            paint::Look,
            typography::Type,
            widgets::*,
        },
    },
    rules::{Grid, Player, Preset, Variant},
    session::{Colour, PlayCommand},
    words::{say, variants},
};

const BOARDS: Sheet = Sheet("boards");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(own_size::plugin)
        .add_observer(entry::<StartTiles, _>(25, || (StartTile, board_tile(Look::Card))))
        .add_observer(entry::<MoreTiles, _>(15, || board_tile(Look::Plain)))
        .add_systems(OnEnter(BOARDS), spawn)
        .add_systems(
            Update,
            (show_current_board, fit_start_tile, show_choices.run_if(game_changed))
                .in_set(UiStage::Show),
        );
}

/// An empty board, but for a winning line.
fn picture(variant: Variant, rules: &Rules) -> Thumbnail {
    let mut grid = Grid::empty(variant);
    let margin = variant.width().saturating_sub(variant.connect()) / 2;
    let is_across = variant.connect() <= variant.width();
    for place in 0..variant.connect() {
        let column = variant.column(margin + place).filter(|_| is_across);
        grid.drop_disc(column.unwrap_or(variant.centre()), Player::One);
    }
    Thumbnail { grid, colours: Player::BOTH.map(|player| rules.series().seats().colour(player)) }
}

#[derive(Component)]
struct CurrentBoard;

fn board_tile(look: Look) -> impl Bundle {
    let blank = Thumbnail { grid: Grid::new(), colours: [Colour::Blue; 2] };
    (
        tile(look, (CurrentBoard, blank, square(TILE_PICTURE - 4.0)), say!("variant-title")),
        opens(BOARDS),
    )
}

#[derive(Component)]
struct StartTile;

/// A small phone has no room for a fifth tile under the board, and has this one in More alone.
fn fit_start_tile(layout: Res<Layout>, mut tile: Single<&mut Node, With<StartTile>>) {
    set_shown(&mut tile, layout.column.width().round() >= 360.0);
}

fn show_current_board(rules: Res<Rules>, mut pictures: Query<&mut Thumbnail, With<CurrentBoard>>) {
    for mut thumbnail in &mut pictures {
        thumbnail.set_if_neq(picture(rules.series().game().variant(), &rules));
    }
}

#[derive(Component)]
struct PresetTile(Preset);

#[derive(Component)]
struct FairStart;

fn spawn(mut commands: Commands, rules: Res<Rules>) {
    let tiles =
        Preset::ALL.iter().map(|&preset| preset_tile(preset, picture(preset.variant(), &rules)));
    let own_size = list_row(
        Look::Plain,
        icon(Icon::Board, Paint::Highlight, 26.0),
        say!("variant-own-size"),
        String::new(),
        chevron(),
    );
    let fair_start = switch(say!("variant-fair-start"), say!("variant-fair-start-detail"));
    let content = children![
        (TileGrid(6), each(tiles)),
        (
            column(GAP),
            children![
                (own_size, opens(own_size::OWN_SIZE)),
                (fair_start, FairStart, plays_on(default())),
            ]
        ),
    ];
    commands.spawn(sheet(BOARDS, say!("variant-title"), content));
}

fn plays_on(variant: Variant) -> CommandButton {
    does(PlayCommand::SetVariant(variant))
}

fn preset_tile(preset: Preset, picture: Thumbnail) -> impl Bundle {
    let node = Node {
        align_items: AlignItems::Center,
        padding: UiRect::axes(px(2), px(6)),
        ..column(0.0)
    };
    // All to one scale, so that a larger board looks larger.
    let variant = preset.variant();
    let [width, height] = [variant.width(), variant.height()].map(|cells| px(8 * cells + 3));
    let frame = Node { height: px(72), ..centred() };
    (
        (pick(preset, Look::Plain, node), PresetTile(preset)),
        (plays_on(variant), closes_sheet()),
        children![
            (frame, children![(picture, Node { width, height, ..default() })]),
            line(JustifyContent::Center, Type::Label, Paint::Ink, variants::preset_name(preset)),
            line(JustifyContent::Center, Type::Tiny, Paint::Soft, variants::preset_detail(preset)),
        ],
    )
}

/// A preset keeps the fair start as it is, and the switch keeps the board.
fn show_choices(
    rules: Res<Rules>,
    mut presets: Choices<Preset>,
    mut tiles: Query<(&PresetTile, &mut CommandButton), Without<FairStart>>,
    fair_start: Single<(&mut Switch, &mut CommandButton), With<FairStart>>,
) {
    let variant = rules.series().game().variant();
    if let Some(preset) = Preset::of(variant) {
        presets.check(preset);
    }
    for (PresetTile(preset), mut command) in &mut tiles {
        command.set_if_neq(plays_on(preset.variant().with_swap(variant.has_swap())));
    }
    let (mut switch, mut command) = fair_start.into_inner();
    switch.set_if_neq(Switch(variant.has_swap()));
    command.set_if_neq(plays_on(variant.with_swap(!variant.has_swap())));
}
