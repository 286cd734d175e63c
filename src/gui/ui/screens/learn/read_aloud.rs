//! The switch in a lesson that has each caption read aloud.

use bevy::{
    prelude::*,
    ui::Checked,
    ui_widgets::{Activate, observe},
};

use crate::{
    gui::{
        art::Icon,
        requests::ReadAloud,
        rules::Rules,
        tween::Shown,
        ui::{UiStage, widgets::*},
    },
    session::DrillState,
    words::{Status, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsReading>()
        .add_systems(Update, read_captions.in_set(UiStage::Show))
        .add_observer(|_: On<Remove, ReadAloudTool>, mut voice: MessageWriter<ReadAloud>| {
            voice.write(ReadAloud(String::new()));
        });
}

/// It stays on from one lesson to the next.
#[derive(Resource, Default)]
struct IsReading(bool);

/// With the words that were read last.
#[derive(Component, Default)]
struct ReadAloudTool(String);

pub fn read_aloud_tool() -> impl Bundle {
    let flip = |_: On<Activate>, mut is_reading: ResMut<IsReading>| is_reading.0 ^= true;
    (ReadAloudTool::default(), tool(Icon::Sound, say!("read-aloud")), observe(flip))
}

fn read_captions(
    mut commands: Commands,
    (rules, shown, is_reading): (Res<Rules>, Res<Shown>, Res<IsReading>),
    tool: Single<(Entity, &mut ReadAloudTool)>,
    mut voice: MessageWriter<ReadAloud>,
) {
    let (entity, mut last) = tool.into_inner();
    if is_reading.is_changed() || last.is_added() {
        commands.entity(entity).remove::<Checked>().insert_if(Checked, || is_reading.0);
    }
    let state = rules.drill().map(|drill| drill.state_as_shown(&shown));
    let words = if is_reading.0 { Status::of(&rules, &shown).spoken } else { String::new() };
    if words != last.0 && state != Some(DrillState::Checking) {
        voice.write(ReadAloud(words.clone()));
        last.0 = words;
    }
}
