//! Takes over from the board that the page showed while the game was on its way. That board stays
//! in front until this one has replayed its moves and drawn them.

use bevy::{
    prelude::*,
    render::{
        MainWorld, RenderApp,
        render_resource::{CachedPipeline, CachedPipelineState, PipelineCache, PipelineDescriptor},
    },
};
use bevy_tweening::TweenAnim;
use serde::Deserialize;

use super::page;
use crate::{
    gui::{
        GameSystems,
        board::DiscLook,
        idle::Waker,
        rules::{Apply, Rules},
    },
    rules::Game,
    session::{Answer, Question, Session, SessionCommand},
};

/// Nobody sees the discs arrive, so they need not take their time.
const FAST_FORWARD: f32 = 100.0;
/// A pipeline is asked for in one frame, and draws in the next.
const FRAMES_AT_REST: u8 = 2;

pub fn plugin(app: &mut App) {
    app.init_resource::<BehindFirstBoard>().add_systems(
        Update,
        catch_up.after(GameSystems::Ui).run_if(resource_exists::<BehindFirstBoard>),
    );
    app.sub_app_mut(RenderApp).add_systems(ExtractSchedule, wait_for_pipelines);
}

/// There for as long as the page's board is in front.
#[derive(Resource, Default)]
struct BehindFirstBoard {
    frames_at_rest: u8,
}

#[derive(Deserialize)]
struct EarlyGame {
    game: Game,
    /// How many of its moves were there when the page opened.
    given: usize,
}

impl EarlyGame {
    /// What brings `session` to this game. Nothing does if the page began from another position, or
    /// went against the rules.
    fn commands(&self, session: &Session) -> Option<Vec<SessionCommand>> {
        let made = session.game().actions().len();
        let rest = self.game.actions().get(made..)?;
        if made < self.given || !session.is_playing() || self.game.prefix(made) != *session.game() {
            return None;
        }
        let (mut trial, mut commands) = (session.clone(), Vec::new());
        for &action in rest {
            let mut questions = trial.questions().into_iter();
            let step = match questions.find(|question| matches!(question, Question::Move { .. })) {
                Some(question) => vec![
                    SessionCommand::EngineAnswered(question, Answer::Move(action)),
                    SessionCommand::LetComputerMove,
                ],
                None => vec![SessionCommand::Move(action)],
            };
            for command in step {
                trial.apply(command.clone());
                commands.push(command);
            }
        }
        (*trial.game() == self.game).then_some(commands)
    }
}

fn catch_up(
    mut commands: Commands,
    rules: Res<Rules>,
    moving: Query<(), (With<DiscLook>, With<TweenAnim>)>,
    waker: Res<Waker>,
    mut behind: ResMut<BehindFirstBoard>,
    mut time: ResMut<Time<Virtual>>,
    mut to_rules: MessageWriter<Apply>,
) {
    let early = serde_json::from_str::<EarlyGame>(&page::early_game()).ok();
    let missing = early.and_then(|early| early.commands(&rules)).unwrap_or_default();
    let is_at_rest = missing.is_empty() && moving.is_empty();
    to_rules.write_batch(missing.into_iter().map(Apply));
    behind.frames_at_rest = if is_at_rest { behind.frames_at_rest.saturating_add(1) } else { 0 };
    if behind.frames_at_rest >= FRAMES_AT_REST && page::hand_over() {
        commands.remove_resource::<BehindFirstBoard>();
        time.set_relative_speed(1.0);
    } else {
        time.set_relative_speed(FAST_FORWARD);
    }
    waker.wake();
}

/// Only those that draw: under WebGL, Bevy asks for a compute pipeline that never comes.
fn wait_for_pipelines(mut world: ResMut<MainWorld>, cache: Res<PipelineCache>) {
    let is_awaited = |pipeline: &CachedPipeline| {
        matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
            && !matches!(pipeline.state, CachedPipelineState::Ok(_))
    };
    if let Some(mut behind) = world.get_resource_mut::<BehindFirstBoard>()
        && cache.pipelines().any(is_awaited)
    {
        behind.frames_at_rest = 0;
    }
}
