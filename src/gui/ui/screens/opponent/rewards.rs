//! What earns a star, and the boards that stars unlock.

use bevy::{
    prelude::*,
    ui_widgets::{RadioGroup, ValueChange, observe},
};

use crate::{
    engine::Level,
    gui::{
        art::{Icon, SkinIcon, StarIcon},
        layout::GAP,
        preferences::Preferences,
        rules::Rules,
        theme::Paint,
        ui::{
            paint::Look,
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    session::scores::{StarGoal, Stars},
    store::Skin,
    words::{self, animals, say},
};

pub fn rewards() -> impl Bundle {
    (column(GAP), Slot::<Rewards>::default())
}

#[derive(PartialEq)]
pub struct Rewards {
    total: usize,
    /// The opponent's own stars, if it has any to give.
    level: Option<(Level, Stars)>,
}

pub fn star_total(total: usize) -> impl Bundle {
    (
        (Role::Text, Caption(say!("stars-count", stars = total, most = Stars::MOST))),
        Node { padding: UiRect::right(px(4)), ..row(4.0) },
        children![
            (StarIcon { is_earned: true }, square(26.0)),
            word(Type::Title, Paint::Highlight, total.to_string())
        ],
    )
}

pub fn show_rewards(rules: Res<Rules>, mut slot: Showing<Rewards>) {
    let series = rules.series();
    let level = series.seats().opponent().level().map(|level| (level, series.stars(level)));
    slot.show(
        Rewards { total: series.star_total(), level },
        |parent, &Rewards { total, level }| {
            if let Some((level, Stars(earned))) = level {
                let goals = StarGoal::of(level).into_iter().zip(earned).map(goal);
                parent.spawn(section(animals::name(level.into()), (even_row(GAP), each(goals))));
            }
            let choose = |choice: On<ValueChange<Skin>>, mut preferences: ResMut<Preferences>| {
                preferences.settings.skin = choice.value;
            };
            parent.spawn(section(say!("skin-title"), Node { display: Display::None, ..default() }));
            parent.spawn((RadioGroup, even_row(4.0), observe(choose))).with_children(|row| {
                Skin::ALL.into_iter().for_each(|skin| spawn_skin(row, skin, total));
            });
        },
    );
}

fn goal((goal, is_earned): (StarGoal, bool)) -> impl Bundle {
    let words = animals::star_goal(goal);
    let done = is_earned.then(|| say!("learn-finished"));
    (
        (Role::Text, Caption(words::list([words.clone()].into_iter().chain(done)))),
        Node { align_items: AlignItems::Center, ..column(2.0) },
        children![(StarIcon { is_earned }, square(24.0)), squeezed(Type::Tiny, Paint::Soft, words)],
    )
}

fn spawn_skin(parent: &mut ChildSpawnerCommands, skin: Skin, stars: usize) {
    let (name, price) = (say!("skin-name", skin = <&str>::from(skin)), skin.stars());
    let node = Node { align_items: AlignItems::Center, ..padded(2.0, column(2.0)) };
    let mut tile = parent.spawn(choice(skin, Look::Plain, node));
    tile.with_child((SkinIcon(skin), square(44.0)));
    if stars >= price {
        tile.with_child(line(JustifyContent::Center, Type::Tiny, Paint::Ink, name));
    } else {
        let needed = say!("stars-count", stars = stars, most = price);
        tile.insert(Caption(words::list([name, needed]))).with_child((
            row(2.0),
            children![
                icon(Icon::Lock, Paint::Soft, 14.0),
                word(Type::SmallLabel, Paint::Soft, price.to_string()),
                (StarIcon { is_earned: true }, square(14.0)),
            ],
        ));
        set_enabled(tile, false);
    }
}

pub fn mark_skin(preferences: Res<Preferences>, mut skins: Choices<Skin>) {
    skins.check(preferences.settings.skin);
}
