//! The two clocks under the board. Their last ten seconds are seen, heard and read out.

use bevy::prelude::*;

use super::{
    UiStage,
    direction::LeftToRight,
    paint::{Fill, Ink},
    readout::{Caption, Role},
    typography::Type,
    widgets::*,
};
use crate::{
    gui::{
        art::DiscIcon,
        clock::BoardClock,
        idle::Ticking,
        layout::{GAP, Layout, Space},
        rules::Rules,
        sound::ClockTicked,
        theme::Paint,
    },
    rules::Player,
    session::{Colour, Controller, Millis},
    words::{self, online::time_left, say},
};

const LAST_SECONDS: u64 = 10;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_faces, set_faces, count_down).chain().in_set(UiStage::Show));
}

/// It takes no room in a game without a clock.
pub fn clocks() -> impl Bundle {
    (Name::new("Clocks"), column(0.0), Slot::<Faces>::default())
}

#[derive(PartialEq)]
struct Faces(Option<([Colour; 2], Space)>);

#[derive(Component)]
struct FaceOf(Player);

#[derive(Component)]
struct Countdown;

fn show_faces(rules: Res<Rules>, clock: BoardClock, layout: Res<Layout>, mut slot: Showing<Faces>) {
    let colours = Player::BOTH.map(|player| rules.seats().colour(player));
    slot.show(Faces(clock.get().map(|_| (colours, layout.space()))), |parent, Faces(faces)| {
        let Some((colours, space)) = *faces else { return };
        let (kind, height) =
            if space == Space::Ample { (Type::Display, 52) } else { (Type::Label, 28) };
        let faces = Player::BOTH.map(|player| {
            let node =
                Node { height: px(height), justify_content: JustifyContent::Center, ..row(GAP) };
            let disc = (DiscIcon(colours[player.index()]), square(0.5 * height as f32));
            let digits = (LeftToRight, word(kind, Paint::Soft, ""));
            (
                FaceOf(player),
                Role::Text,
                Caption::default(),
                rounded(node),
                Fill(Paint::Surface),
                children![disc, digits],
            )
        });
        parent.spawn((even_row(GAP), each(faces)));
        let unseen = Node { position_type: PositionType::Absolute, ..default() };
        parent.spawn((Countdown, Role::Alert, Caption::default(), unseen));
    });
}

fn set_faces(
    mut commands: Commands,
    rules: Res<Rules>,
    clock: BoardClock,
    mut faces: Query<(Entity, &FaceOf, &Children, &mut Fill, &mut Caption)>,
    mut digits: Query<(&mut Text, &mut Ink)>,
) {
    let Some((clock, now)) = clock.get() else { return };
    for (face, &FaceOf(player), children, mut fill, mut caption) in &mut faces {
        let (left, is_running) = (clock.left(player, now), clock.running() == Some(player));
        let (ground, ink) = match (is_running, whole_seconds(left) <= LAST_SECONDS) {
            (true, true) => (Paint::Bad, Paint::OnVerdict),
            (true, false) => (Paint::Ink, Paint::Sheet),
            (false, true) => (Paint::Surface, Paint::Danger),
            (false, false) => (Paint::Surface, Paint::Soft),
        };
        fill.set_if_neq(Fill(ground));
        let name = words::name(rules.seats(), player);
        caption.set_if_neq(Caption(say!("clock-face", name = name, time = time_left(left))));
        if let Ok((mut text, mut paint)) = digits.get_mut(children[1]) {
            text.set_if_neq(Text(time_left(left)));
            paint.set_if_neq(Ink(ink));
        }
        // A clock of days needs no more than the frame that comes each minute.
        if is_running && (1..3_600_000).contains(&left) {
            commands.entity(face).insert_if_new(Ticking);
        } else {
            commands.entity(face).remove::<Ticking>();
        }
    }
}

fn count_down(
    rules: Res<Rules>,
    clock: BoardClock,
    mut caption: Single<&mut Caption, With<Countdown>>,
    mut ticks: MessageWriter<ClockTicked>,
    mut last: Local<Option<u64>>,
) {
    let own_time = clock.get().and_then(|(clock, now)| {
        let is_here = |&player: &Player| rules.seats().controller(player) == Controller::Person;
        Some(whole_seconds(clock.left(clock.running().filter(is_here)?, now)))
    });
    let seconds = own_time.filter(|seconds| (1..=LAST_SECONDS).contains(seconds));
    if std::mem::replace(&mut *last, seconds) == seconds {
        return;
    }
    ticks.write_batch(seconds.map(|_| ClockTicked));
    // A screen reader could not keep up with every second.
    match seconds {
        Some(seconds) if seconds == 5 || caption.0.is_empty() => {
            caption.0 = say!("clock-seconds-left", seconds = seconds);
        }
        Some(_) => {}
        None => caption.0.clear(),
    }
}

fn whole_seconds(time: Millis) -> u64 {
    time.div_ceil(1000)
}
