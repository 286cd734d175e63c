//! What an invitation or a tournament chooses: the board, the clock, and who starts or the rounds.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange, observe},
};

use super::{LOBBY, chosen_server};
use crate::{
    gui::{
        art::Icon,
        layout::GAP,
        navigation::Sheet,
        online::{BeginOnline, NamedServer},
        platform::network::Hosting,
        rules::Rules,
        ui::{
            UiStage,
            frame::sheet,
            paint::Look,
            screens::clock::{MINUTE_CLOCKS, clock_choices},
            widgets::*,
        },
    },
    rules::{Player, Preset, Variant},
    session::{
        TimeControl,
        online::{RoomSetup, RoundCount, Start, TournamentSetup},
    },
    words::{say, variants},
};

pub const OPTIONS: Sheet = Sheet("invitation options");
pub const NEW_TOURNAMENT: Sheet = Sheet("new tournament");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OnlineOptions>()
        .add_systems(OnEnter(OPTIONS), spawn_for_invitation)
        .add_systems(OnEnter(NEW_TOURNAMENT), spawn_for_tournament)
        .add_systems(
            Update,
            mark_choices
                .run_if(in_state(OPTIONS).or_else(in_state(NEW_TOURNAMENT)))
                .in_set(UiStage::Show),
        );
}

#[derive(Resource, Default)]
pub struct OnlineOptions {
    /// Until one is chosen, it is the board of the game here.
    board: Option<Variant>,
    clock: Option<TimeControl>,
    first: Player,
    tournament: TournamentSetup,
}

#[derive(Component)]
struct FairStart;

impl OnlineOptions {
    fn board(&self, rules: &Rules) -> Variant {
        self.board.unwrap_or(rules.series().game().variant())
    }

    pub fn room(&self, rules: &Rules) -> RoomSetup {
        RoomSetup { first: self.first, board: self.board(rules), clock: self.clock }
    }
}

/// An observer that puts a choice into the options.
fn sets<T: Value + Copy>(set: fn(&mut OnlineOptions, &Rules, T)) -> impl Bundle {
    observe(
        move |choice: On<ValueChange<T>>, rules: Res<Rules>, mut options: ResMut<OnlineOptions>| {
            set(&mut options, &rules, choice.value);
        },
    )
}

fn board_choices() -> impl Bundle {
    let presets = segment_grid(
        Preset::ALL.iter().map(|&preset| (Some(preset), variants::preset_name(preset))),
    );
    let choose = sets(|options, rules, preset: Option<Preset>| {
        options.board = preset.map(|it| it.variant().with_swap(options.board(rules).has_swap()));
    });
    let toggle = |_: On<Activate>, rules: Res<Rules>, mut options: ResMut<OnlineOptions>| {
        let board = options.board(&rules);
        options.board = Some(board.with_swap(!board.has_swap()));
    };
    let fair_start = switch(say!("variant-fair-start"), say!("variant-fair-start-detail"));
    (
        column(GAP),
        children![
            section(say!("variant-title"), (presets, choose)),
            (FairStart, fair_start, observe(toggle))
        ],
    )
}

fn spawn_for_invitation(mut commands: Commands) {
    let days = [1, 3, 7].map(TimeControl::Days);
    let clocks = [None].into_iter().chain(MINUTE_CLOCKS.into_iter().chain(days).map(Some));
    let starters = segmented([
        (Player::One, say!("opponent-me")),
        (Player::Two, say!("online-friend-starts")),
    ]);
    let done = (button(Look::Accent, Icon::Tick, say!("online-options-done")), opens(LOBBY));
    let content = children![
        board_choices(),
        section(
            say!("clock-title"),
            clock_choices(clocks, sets(|options, _, clock| options.clock = clock))
        ),
        section(
            say!("opponent-starts"),
            (starters, sets(|options, _, first| options.first = first))
        ),
        (button_row(), children![done]),
    ];
    commands.spawn(sheet(OPTIONS, say!("online-options"), content));
}

fn spawn_for_tournament(mut commands: Commands) {
    let set_clock = sets(|options, _, clock: Option<TimeControl>| {
        options.tournament.clock = clock.unwrap_or(options.tournament.clock);
    });
    let rounds = segmented(RoundCount::USUAL.map(|rounds| (rounds, rounds.get().to_string())));
    let set_rounds = sets(|options, _, rounds| options.tournament.rounds = rounds);
    let create = (button(Look::Accent, Icon::Trophy, say!("tournament-create")), observe(create));
    let content = children![
        (button_row(), children![create]),
        section(say!("tournament-rounds"), (rounds, set_rounds)),
        section(say!("clock-title"), clock_choices(MINUTE_CLOCKS.map(Some), set_clock)),
        board_choices(),
    ];
    commands.spawn(sheet(NEW_TOURNAMENT, say!("tournament-new"), content));
}

/// With no server named, the window hosts it. The lobby says so if it cannot.
fn create(
    _: On<Activate>,
    mut commands: Commands,
    rules: Res<Rules>,
    options: Res<OnlineOptions>,
    named: Res<NamedServer>,
    mut hosting: ResMut<Hosting>,
) {
    let setup = TournamentSetup { board: options.board(&rules), ..options.tournament };
    let start = chosen_server(&named).map(|server| Start::Organise(server, setup));
    let start = start.or_else(|| Some(Start::HostTournament(hosting.start()?, setup)));
    commands.set_state(if start.is_some() { Sheet::NONE } else { LOBBY });
    start.into_iter().for_each(|start| _ = commands.write_message(BeginOnline(start)));
}

fn mark_choices(
    rules: Res<Rules>,
    options: Res<OnlineOptions>,
    sheet: Res<State<Sheet>>,
    mut fair_start: Single<&mut Switch, With<FairStart>>,
    mut presets: Choices<Option<Preset>>,
    mut clocks: Choices<Option<TimeControl>>,
    mut starters: Choices<Player>,
    mut rounds: Choices<RoundCount>,
) {
    let board = options.board(&rules);
    fair_start.set_if_neq(Switch(board.has_swap()));
    presets.check(Preset::of(board));
    clocks.check(if *sheet == OPTIONS { options.clock } else { Some(options.tournament.clock) });
    starters.check(options.first);
    rounds.check(options.tournament.rounds);
}
