//! A tournament, between a player's games and for those who only organise or watch. It takes the
//! whole window, and on a wide one it is the view for a projector.

mod boards;
mod entry;
mod organiser;
mod podium;
mod standings;

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*, ui_widgets::Activate};

use super::online::{remark, sends_link, warning};
use crate::{
    gui::{
        art::Icon,
        idle::Ticking,
        layout::{GAP, Layout, Shape},
        navigation::{AddScreen, GoBack, Screen},
        online::NetworkTime,
        requests::SaveFile,
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage,
            frame::Body,
            paint::{Fill, Look},
            readout::{Plane, Role},
            typography::Type,
            widgets::*,
        },
    },
    session::online::{OnlineGame, Phase, RoomCommand, TournamentRequest, TournamentView},
    words::{self, say},
};

const TOURNAMENT: Screen = Screen("tournament");

/// The width of the standings beside the boards, and the margin round everything, in UI pixels.
const SIDE: f32 = 270.0;
const MARGIN: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(TOURNAMENT, |rules| view(rules).is_some())
        .add_plugins((
            boards::plugin,
            entry::plugin,
            organiser::plugin,
            podium::plugin,
            standings::plugin,
        ))
        .add_systems(OnEnter(TOURNAMENT), spawn)
        .add_systems(Update, (show_heading, show_tools).in_set(UiStage::Show))
        .add_systems(Update, arrange.in_set(UiStage::Settle));
}

fn view(rules: &Rules) -> Option<&TournamentView> {
    rules.online().and_then(OnlineGame::tournament)
}

fn asks(request: TournamentRequest) -> CommandButton {
    does(RoomCommand::Tournament(request))
}

fn is_side_by_side(layout: &Layout) -> bool {
    layout.shape != Shape::Upright
}

#[derive(Component)]
enum Part {
    Both,
    Main,
    Side,
}

fn spawn(mut commands: Commands) {
    let whole = Node { width: percent(100), height: percent(100), ..padded(MARGIN, column(GAP)) };
    let main = (
        Part::Main,
        column(GAP),
        children![entry::own_status(), podium::podium(), entry::invitation()],
    );
    let side = (Part::Side, column(GAP), children![entry::code(), standings::table()]);
    let mut root = commands.spawn((
        (Name::new(TOURNAMENT.0), DespawnOnExit(TOURNAMENT), Plane::Screen, TabGroup::default()),
        (whole, Fill(Paint::Sheet)),
    ));
    root.with_child((
        row(GAP),
        children![
            (icon_button(Look::Flat, Icon::Back, say!("button-go-back")), sends(GoBack)),
            (rest(), Slot::<Heading>::default()),
            (row(4.0), Slot::<Tools>::default()),
        ],
    ));
    let both = (
        Part::Both,
        column(GAP),
        children![(column(GAP), Part::Main, children![main, boards::grid()]), side],
    );
    root.with_child(scrolling((Body, children![warning(), remark(), both])));
}

fn arrange(layout: Res<Layout>, mut parts: Query<(Ref<Part>, &mut Node)>) {
    for (part, mut node) in parts.iter_mut().filter(|(it, _)| it.is_added() || layout.is_changed())
    {
        *node = match *part {
            _ if !is_side_by_side(&layout) => column(GAP),
            Part::Both => Node { align_items: AlignItems::Start, ..row(2.0 * GAP) },
            Part::Main => {
                Node { flex_grow: 1.0, min_width: px(0), flex_shrink: 1.0, ..column(GAP) }
            }
            Part::Side => Node { width: px(SIDE), ..column(GAP) },
        };
    }
}

#[derive(PartialEq)]
struct Heading {
    title: String,
    detail: String,
    is_counting: bool,
}

fn show_heading(rules: Res<Rules>, time: Res<NetworkTime>, mut slot: Showing<Heading>) {
    let Some((game, TournamentView { tournament, .. })) = rules.online().zip(view(&rules)) else {
        return;
    };
    let wait = game.break_left(time.millis()).filter(|_| tournament.has_rounds_left());
    let setup = words::online::setup(tournament.setup.board, Some(tournament.setup.clock));
    let title = if tournament.phase == Phase::Lobby {
        say!("tournament-title")
    } else {
        words::tournament::heading(tournament)
    };
    let detail = match (tournament.phase, wait) {
        (Phase::Lobby | Phase::Over, _) => setup,
        (Phase::Break { .. }, Some(wait)) => {
            say!("tournament-next-round", seconds = (wait.div_ceil(1000)))
        }
        (Phase::Break { .. }, None) if tournament.ready().count() < 2 => {
            say!("tournament-needs-players")
        }
        _ => say!("tournament-games-left", games = tournament.games_left()),
    };
    slot.show(Heading { title, detail, is_counting: wait.is_some() }, |parent, heading| {
        parent.spawn((
            Role::Status,
            line(JustifyContent::Start, Type::Title, Paint::Ink, &heading.title),
        ));
        let detail =
            (Role::Text, line(JustifyContent::Start, Type::Small, Paint::Soft, &heading.detail));
        parent.spawn(detail).insert_if(Ticking, || heading.is_counting);
    });
}

#[derive(PartialEq)]
struct Tools {
    has_results: bool,
    can_stop: bool,
}

fn show_tools(rules: Res<Rules>, mut slot: Showing<Tools>) {
    let Some(view) = view(&rules) else { return };
    let can_stop = [TournamentRequest::End, TournamentRequest::Leave]
        .into_iter()
        .any(|it| rules.allows(&asks(it).0));
    slot.show(Tools { has_results: !view.tournament.rounds.is_empty(), can_stop }, |row, tools| {
        if tools.has_results {
            let save = icon_button(Look::Flat, Icon::Export, say!("tournament-save"));
            row.spawn(save).observe(save_results);
        } else {
            row.spawn((
                icon_button(Look::Flat, Icon::Share, say!("online-send-link")),
                sends_link(),
            ));
        }
        if tools.can_stop {
            row.spawn((
                icon_button(Look::Flat, Icon::Flag, say!("tournament-stop")),
                opens(organiser::STOP),
            ));
        }
    });
}

fn save_results(_: On<Activate>, rules: Res<Rules>, mut files: MessageWriter<SaveFile>) {
    files.write_batch(view(&rules).map(|view| SaveFile {
        name: format!("connect4-tournament-{}.csv", view.code),
        text: words::tournament::results_csv(&view.tournament),
    }));
}
