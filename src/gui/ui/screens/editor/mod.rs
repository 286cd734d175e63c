//! Setting up a board, to ask for its best move or to play on from it.

mod cells;
mod panel;
mod typing;

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    gui::{
        art::Icon,
        input::keys::Shortcut,
        layout::Layout,
        navigation::{AddScreen, GoBack, Screen},
        requests::{ReadClipboard, Share},
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage,
            frame::{OverBoard, Pinned, screen, title, title_bar},
            game_changed,
            lists::MoreTiles,
            paint::Look,
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    rules::Position,
    session::{SessionCommand, editor::EditorCommand},
    words::{boards, say},
};

const EDITOR: Screen = Screen("editor");

pub(super) fn plugin(app: &mut App) {
    let tile = || {
        let tile = icon_tile(Look::Plain, Icon::Board, say!("editor-title"));
        (tile, does(SessionCommand::OpenEditor), closes_sheet())
    };
    app.add_plugins((cells::plugin, panel::plugin, typing::plugin))
        .add_screen(EDITOR, |rules| rules.editor().is_some())
        .add_observer(entry::<MoreTiles, _>(70, tile))
        .add_systems(OnEnter(EDITOR), (spawn, cover_board).chain())
        .add_systems(
            Update,
            (show_guidance, enable_share).run_if(game_changed).in_set(UiStage::Show),
        );
}

#[derive(Component)]
struct Guidance;

#[derive(Component)]
struct GuidanceLane;

#[derive(Component)]
struct ShareButton;

fn spawn(mut commands: Commands, rules: Res<Rules>) {
    let by_keys =
        (icon_button(Look::Flat, Icon::Keyboard, say!("editor-type")), opens(typing::TYPING));
    let paste = (sends(ReadClipboard), HotKey(Shortcut::Paste));
    let tools = children![
        (tool(Icon::Undo, say!("button-undo")), does(EditorCommand::Undo)),
        (tool(Icon::Reset, say!("editor-clear")), does(EditorCommand::Clear)),
        (tool(Icon::Paste, say!("editor-paste")), paste),
        (tool(Icon::Share, say!("button-share")), ShareButton, observe(share)),
        (tool(Icon::Close, say!("button-close")), sends(GoBack)),
    ];
    let header = title_bar(title(say!("editor-title")), by_keys);
    commands.spawn(screen(EDITOR, header, panel::body(rules.seats()), tools));
}

fn cover_board(mut commands: Commands, over_board: Single<Entity, With<OverBoard>>) {
    let words = (Guidance, Role::Text, line(JustifyContent::Center, Type::Body, Paint::Soft, ""));
    let guidance =
        (GuidanceLane, Pinned(Rect::default()), centred(), children![(words, Pickable::IGNORE)]);
    commands.entity(*over_board).with_child(guidance).with_child(cells::buttons());
}

fn show_guidance(
    rules: Res<Rules>,
    layout: Res<Layout>,
    mut caption: Single<&mut Caption, With<Guidance>>,
    mut lane: Single<&mut Pinned, With<GuidanceLane>>,
) {
    lane.0 = layout.lane();
    if let Some(editor) = rules.editor() {
        caption.set_if_neq(Caption(boards::guidance(editor)));
    }
}

fn shareable(rules: &Rules) -> Option<&Position> {
    rules.editor()?.position().filter(|position| !position.game().actions().is_empty())
}

fn enable_share(
    mut commands: Commands,
    rules: Res<Rules>,
    button: Single<Entity, With<ShareButton>>,
) {
    set_enabled(commands.entity(*button), shareable(&rules).is_some());
}

fn share(_: On<Activate>, rules: Res<Rules>, mut shares: MessageWriter<Share>) {
    shares.write_batch(shareable(&rules).map(|position| Share::Query(position.to_query())));
}
