//! The sheet that makes a board of any size. Nothing changes until the person chooses to play.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{picture, plays_on};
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
            paint::Look,
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    rules::{Preset, Variant},
    words::{self, say, variants},
};

pub const OWN_SIZE: Sheet = Sheet("own-size");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(OWN_SIZE), spawn).add_systems(Update, show_draft.in_set(UiStage::Show));
}

/// The board so far. It lives on its own picture.
#[derive(Component)]
struct Draft(Variant);

#[derive(Component, Clone, Copy)]
enum Dimension {
    Columns,
    Rows,
    Line,
}

impl Dimension {
    fn title(self) -> String {
        match self {
            Self::Columns => say!("variant-columns"),
            Self::Rows => say!("variant-rows"),
            Self::Line => say!("variant-connect"),
        }
    }

    fn of(self, variant: Variant) -> usize {
        [variant.width(), variant.height(), variant.connect()][self as usize]
    }
}

/// A button that makes a dimension one greater, or one less.
#[derive(Component, Clone, Copy)]
struct Stepper(Dimension, isize);

impl Stepper {
    fn value(self, variant: Variant) -> usize {
        self.0.of(variant).saturating_add_signed(self.1)
    }

    fn apply(self, variant: Variant) -> Option<Variant> {
        let value = self.value(variant);
        match self.0 {
            Dimension::Columns => variant.with_size(value, variant.height()),
            Dimension::Rows => variant.with_size(variant.width(), value),
            Dimension::Line => variant.with_connect(value),
        }
        .ok()
    }
}

#[derive(Component)]
struct PopOutSwitch;

#[derive(Component)]
struct PlayButton;

fn spawn(mut commands: Commands, rules: Res<Rules>) {
    let variant = rules.series().game().variant();
    let preview = (
        (Draft(variant), picture(variant, &rules), Role::Status, Caption::default()),
        Node { height: px(104), flex_shrink: 0.0, ..default() },
    );
    let toggle = |_: On<Activate>, mut draft: Single<&mut Draft>| {
        draft.0 = draft.0.with_popout(!draft.0.has_popout());
    };
    let popout = switch(variants::preset_name(Preset::PopOut), say!("variant-pop"));
    let play = (word_button(Look::Accent, say!("variant-play")), PlayButton, plays_on(variant));
    let content = children![
        preview,
        (
            column(4.0),
            each([Dimension::Columns, Dimension::Rows, Dimension::Line].map(stepper_row))
        ),
        (popout, PopOutSwitch, observe(toggle)),
        (button_row(), children![(play, closes_sheet())]),
    ];
    commands.spawn(sheet(OWN_SIZE, say!("variant-own-size"), content));
}

fn stepper_row(dimension: Dimension) -> impl Bundle {
    let button = |symbol, by| {
        let stepper = Stepper(dimension, by);
        let step = move |_: On<Activate>, mut draft: Single<&mut Draft>| {
            draft.0 = stepper.apply(draft.0).unwrap_or(draft.0);
        };
        (icon_button(Look::Plain, symbol, dimension.title()), stepper, observe(step))
    };
    let number = (
        Node { width: px(36), ..centred() },
        children![(dimension, word(Type::Title, Paint::Ink, ""))],
    );
    (
        Node { padding: UiRect::left(px(4)), ..row(GAP) },
        children![
            (rest(), children![text(Type::Label, Paint::Ink, dimension.title())]),
            button(Icon::Minus, -1),
            number,
            button(Icon::Plus, 1),
        ],
    )
}

fn show_draft(
    mut commands: Commands,
    rules: Res<Rules>,
    draft: Single<(&Draft, &mut Thumbnail, &mut Caption), Changed<Draft>>,
    mut steppers: Query<(Entity, &Stepper, &mut Caption), Without<Draft>>,
    mut numbers: Query<(&Dimension, &mut Text)>,
    mut popout: Single<&mut Switch, With<PopOutSwitch>>,
    mut play: Single<&mut CommandButton, With<PlayButton>>,
) {
    let (&Draft(variant), mut preview, mut description) = draft.into_inner();
    (*preview, description.0) = (picture(variant, &rules), variants::describe(variant));
    for (button, stepper, mut caption) in &mut steppers {
        set_enabled(commands.entity(button), stepper.apply(variant).is_some());
        caption.0 = words::list([stepper.0.title(), stepper.value(variant).to_string()]);
    }
    for (dimension, mut number) in &mut numbers {
        number.0 = dimension.of(variant).to_string();
    }
    (popout.0, **play) = (variant.has_popout(), plays_on(variant));
}
