//! The computer's side of a turn. The rules say what they need to know; this keeps the engine
//! working on exactly that, and lets the computer move when the board is ready for it.

use bevy::prelude::*;

use super::{
    GameSystems,
    input::InputSource,
    platform::Engine,
    rules::{Apply, Rules},
    tween::DiscMotion,
};
use crate::session::{Question, SessionCommand};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Engine>().init_resource::<Asked>().add_systems(
        Update,
        (
            (follow_download, collect_answers).chain().in_set(InputSource::Engine),
            (ask_questions.run_if(resource_changed::<Rules>), let_computer_move)
                .in_set(GameSystems::Opponent),
        ),
    );
}

/// The questions that the engine has and has not answered.
#[derive(Resource, Default)]
struct Asked(Vec<Question>);

fn follow_download(engine: Res<Engine>, rules: Res<Rules>, mut to_rules: MessageWriter<Apply>) {
    if engine.state() != rules.engine() {
        to_rules.write(Apply(SessionCommand::SetEngine(engine.state())));
    }
}

fn collect_answers(
    mut engine: ResMut<Engine>,
    mut asked: ResMut<Asked>,
    mut to_rules: MessageWriter<Apply>,
) {
    for (question, answer) in engine.take_answers() {
        asked.0.retain(|open| *open != question);
        to_rules.write(Apply(SessionCommand::EngineAnswered(question, answer)));
    }
}

/// Runs in the frame in which a disc starts to fall, so the computer thinks during the fall.
fn ask_questions(rules: Res<Rules>, mut engine: ResMut<Engine>, mut asked: ResMut<Asked>) {
    let wanted = rules.questions();
    if wanted != asked.0 {
        engine.work_on(&wanted);
        asked.0 = wanted;
    }
}

fn let_computer_move(
    rules: Res<Rules>,
    disc_motion: DiscMotion,
    mut to_rules: MessageWriter<Apply>,
) {
    if disc_motion.is_ready_for_a_disc() && rules.computer_move().is_some() {
        to_rules.write(Apply(SessionCommand::LetComputerMove));
    }
}
