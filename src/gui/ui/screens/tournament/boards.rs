//! Every board of the round, live, as large as lets them all fit.

use bevy::prelude::*;

use super::{MARGIN, SIDE, is_side_by_side, organiser, view};
use crate::{
    gui::{
        art::DiscIcon,
        layout::{GAP, Layout},
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage,
            paint::Look,
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    rules::{Game, Outcome, Player, Variant},
    session::{
        PlayerName, Seats,
        online::{Code, Phase, Room},
    },
    words::{self, say},
};

/// What a board's names, edge and padding take, in UI pixels.
const AROUND: Vec2 = Vec2::new(8.0, 30.0);
const NARROWEST: f32 = 96.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_grid, show_boards).chain().in_set(UiStage::Show));
}

pub fn grid() -> impl Bundle {
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        row_gap: px(GAP),
        ..row(GAP)
    };
    (Name::new("Boards"), node, Slot::<Boards>::default())
}

#[derive(PartialEq)]
struct Boards {
    games: Vec<Code>,
    width: f32,
    can_settle: bool,
}

/// Each board has a slot of its own, so that a move draws only that board again.
#[derive(Component)]
struct BoardOf(Code, f32);

#[derive(PartialEq)]
struct Board {
    game: Game,
    seats: Seats,
    outcome: Option<Outcome>,
}

/// The width of each of `count` boards in `room`. If they cannot all fit, the screen scrolls.
fn board_width(count: usize, variant: Variant, room: Vec2) -> f32 {
    let aspect = variant.width() as f32 / variant.height() as f32;
    let width_in = |columns: usize| {
        let places = Vec2::new(columns as f32, count.div_ceil(columns) as f32);
        let place = (room + GAP) / places - GAP - AROUND;
        place.x.min(place.y * aspect)
    };
    (1..=count).map(width_in).fold(NARROWEST, f32::max).min(420.0).floor()
}

fn show_grid(rules: Res<Rules>, layout: Res<Layout>, mut slot: Showing<Boards>) {
    let Some(view) = view(&rules) else { return };
    let shown = view
        .tournament
        .games()
        .iter()
        .zip(&view.boards)
        .filter(|_| view.tournament.phase != Phase::Over);
    let games = Vec::from_iter(shown.map(|(pairing, _)| pairing.code));
    let beside = if is_side_by_side(&layout) { SIDE + 2.0 * GAP } else { 0.0 };
    // The heading, and for all but the organiser a line about themselves.
    let above = if view.you.organiser { 64.0 } else { 124.0 };
    let room = layout.size - 2.0 * MARGIN - Vec2::new(beside + 2.0, above);
    let room = if is_side_by_side(&layout) { room } else { room.with_y(room.y / 2.0) };
    let width = board_width(games.len(), view.tournament.setup.board, room);
    slot.show(Boards { games, width, can_settle: view.you.organiser }, |parent, boards| {
        for &code in &boards.games {
            let node = Node { width: px(boards.width + AROUND.x), ..padded(2.0, column(2.0)) };
            let mut board = parent.spawn((
                BoardOf(code, boards.width),
                Slot::<Board>::default(),
                Caption::default(),
            ));
            if boards.can_settle {
                board.insert((pressable(Look::Flat, node), organiser::settles(code)));
            } else {
                board.insert((rounded(node), Role::Text));
            }
        }
    });
}

fn show_boards(
    mut commands: Commands,
    rules: Res<Rules>,
    mut boards: Query<(Entity, Ref<BoardOf>, &mut Slot<Board>, &mut Caption)>,
) {
    let Some(view) = view(&rules) else { return };
    for (entity, place, mut slot, mut caption) in
        boards.iter_mut().filter(|(_, place, ..)| rules.is_changed() || place.is_added())
    {
        let BoardOf(code, width) = *place;
        let mut games = view.tournament.games().iter().zip(&view.boards);
        let Some((pairing, game)) = games.find(|(pairing, _)| pairing.code == code) else {
            continue;
        };
        let names = pairing.players.map(|player| {
            PlayerName::from_typed(&words::tournament::name(&view.tournament, player))
        });
        let (seats, outcome) = (Room::watched_seats(names), pairing.outcome());
        let [one, two] = Player::BOTH.map(|player| words::name(&seats, player));
        let state = outcome
            .map_or_else(|| words::to_move(&seats, game.to_move()), |it| words::result(&seats, it));
        caption.set_if_neq(Caption(say!("tournament-board", one = one, two = two, state = state)));
        let board = Board { game: game.clone(), seats, outcome };
        slot.show(commands.entity(entity), board, |parent, board| {
            let names = Player::BOTH.map(|player| name(board, player));
            parent.spawn((Node { height: px(20), ..even_row(4.0) }, each(names)));
            parent.spawn(thumbnail(&board.game, &board.seats, width));
        });
    }
}

/// The winner's name is lit, and the loser's fades.
fn name(Board { seats, outcome, .. }: &Board, player: Player) -> impl Bundle + use<> {
    let ink = match *outcome {
        Some(Outcome::Win(winner)) if winner == player => Paint::Highlight,
        Some(_) => Paint::Soft,
        None => Paint::Ink,
    };
    let disc = (DiscIcon(seats.colour(player)), square(14.0));
    let words = line(JustifyContent::Start, Type::SmallLabel, ink, words::name(seats, player));
    (Node { min_width: px(0), ..row(3.0) }, children![disc, (rest(), children![words])])
}
