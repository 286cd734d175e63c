//! What lies over the game: an open panel, and a notice. Actions pass through here on their way to
//! the rules, so that nothing typed or clicked in a panel can drop a disc.

use bevy::prelude::*;

use super::{
    GameSystems,
    action::Action,
    rules::{Play, Rules, apply_commands},
};
use crate::{
    rules::Player,
    session::{Command, Name},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .add_systems(Update, route_actions.in_set(GameSystems::Rules).before(apply_commands));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Player(Player),
    Menu,
    Settings,
    Help,
    History { page: usize },
    Statistics,
    Puzzles,
    Position,
}

impl Panel {
    fn field(self) -> Option<Field> {
        match self {
            Self::Player(player) => Some(Field::Name(player)),
            Self::Position => Some(Field::Position),
            _ => None,
        }
    }
}

/// A place to type. The platform supplies the editor.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name(Player),
    Position,
}

/// Where the replay prompt stands, once a game is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Replay {
    #[default]
    Offered,
    /// Only a web page gets to show this: a window has closed by now.
    Declined,
}

/// A resource rather than a Bevy state, because a state changes a frame late, and a digit typed in
/// that frame would drop a disc.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Overlay {
    pub panel: Option<Panel>,
    /// The text in the open panel's field.
    pub draft: String,
    /// News from outside the game. It stays until the player next does something.
    pub notice: Option<String>,
    pub replay: Replay,
}

pub(super) fn route_actions(
    mut actions: MessageReader<Action>,
    rules: Res<Rules>,
    mut overlay: ResMut<Overlay>,
    mut plays: MessageWriter<Play>,
) {
    for action in actions.read() {
        overlay.notice = None;
        match action {
            Action::Play(Command::Drop(_)) if overlay.panel.is_some() => {}
            Action::Play(command) => {
                if takes_the_board(command) {
                    overlay.panel = None;
                }
                overlay.replay = Replay::Offered;
                plays.write(Play(command.clone()));
            }
            Action::Open(panel) => {
                overlay.panel = Some(*panel);
                overlay.draft = match panel.field() {
                    Some(Field::Name(player)) => {
                        rules.series().seats().chosen_name(player).unwrap_or_default().into()
                    }
                    _ => String::new(),
                };
            }
            Action::ClosePanel => overlay.panel = None,
            Action::Type(field, text) => {
                overlay.draft.clone_from(text);
                if let Field::Name(player) = field {
                    plays.write(Play(Command::Rename(*player, Name::from_typed(text))));
                }
            }
            Action::Decline => overlay.replay = Replay::Declined,
            Action::Prefer(_) | Action::Share(_) | Action::Export | Action::Import => {}
        }
    }
}

/// Whether `command` puts something on the board that the panel would hide.
fn takes_the_board(command: &Command) -> bool {
    matches!(
        command,
        Command::SetUp(_) | Command::Resume(_) | Command::Review(_) | Command::StartPuzzle(_)
    )
}
