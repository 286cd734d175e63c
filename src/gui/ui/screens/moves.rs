//! The list of moves: a few beside the board, all of them in a sheet, and the screen that looks back
//! at a game that is still going on.

use std::ops::Range;

use bevy::prelude::*;

use crate::{
    gui::{
        art::Icon,
        input::keys::Shortcut,
        layout::{GAP, Layout, Shape, Space},
        navigation::{AddScreen, GoBack, Screen, Sheet},
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage,
            direction::LeftToRight,
            frame::{screen, sheet, title, title_bar},
            game_changed,
            lists::MoreTiles,
            messages::messages,
            paint::{Fill, Look},
            readout::Caption,
            typography::Type,
            widgets::*,
        },
    },
    rules::Game,
    session::{Colour, LookBack, Review, ReviewCommand, SessionCommand, Step},
    words::{self, say},
};

pub const MOVES: Sheet = Sheet("moves");
const LOOK_BACK: Screen = Screen("look-back");
/// An even number, so that each player's moves stand in columns.
const IN_A_ROW: usize = 6;

pub(super) fn plugin(app: &mut App) {
    let tile = || (icon_tile(Look::Plain, Icon::List, say!("moves-title")), opens(MOVES));
    app.add_screen(LOOK_BACK, |rules| rules.look_back().is_some())
        .add_observer(entry::<MoreTiles, _>(22, tile))
        .add_systems(OnEnter(LOOK_BACK), spawn_look_back)
        .add_systems(OnEnter(MOVES), spawn_sheet)
        .add_systems(Update, (show_nearby, show_all).run_if(game_changed).in_set(UiStage::Show));
}

#[derive(Clone, PartialEq)]
struct Move {
    number: usize,
    written: String,
    colour: Colour,
    is_current: bool,
    command: SessionCommand,
}

#[derive(PartialEq)]
struct Nearby(Vec<Move>);

/// The game's moves, and then each branch's.
#[derive(PartialEq)]
struct AllMoves(Vec<Vec<Move>>);

/// The moves round the one on the board, as many as there is room for.
pub fn nearby_moves() -> impl Bundle {
    (Name::new("Moves"), move_grid(), Slot::<Nearby>::default())
}

fn move_grid() -> impl Bundle {
    (Node { column_gap: px(2), row_gap: px(2), ..grid(IN_A_ROW as u16) }, LeftToRight)
}

fn spawn_look_back(mut commands: Commands) {
    let step = |symbol, words, step, key| {
        (tool(symbol, words), does(ReviewCommand::Step(step)), HotKey(key))
    };
    let tools = children![
        step(Icon::Back, say!("review-back"), Step::Back, Shortcut::Left),
        step(Icon::Next, say!("review-next"), Step::Next, Shortcut::Right),
        (tool(Icon::List, say!("moves-title")), opens(MOVES)),
        (tool(Icon::Close, say!("button-close")), sends(GoBack)),
    ];
    let header = title_bar(title(say!("moves-title")), Node::default());
    commands.spawn(screen(
        LOOK_BACK,
        header,
        children![messages(), spacer(), nearby_moves()],
        (LeftToRight, tools),
    ));
}

fn spawn_sheet(mut commands: Commands) {
    commands.spawn(sheet(
        MOVES,
        say!("moves-title"),
        children![(column(GAP), Slot::<AllMoves>::default())],
    ));
}

/// The moves of the recorded game, or of one of the review's branches.
fn moves_of(rules: &Rules, branch: Option<usize>) -> Vec<Move> {
    let review = rules.review();
    let recorded = review.map(|it| &it.played().game).or(rules.look_back().map(LookBack::whole));
    let line: &Game = match review.zip(branch) {
        Some((review, index)) => &review.branches()[index],
        None => recorded.unwrap_or(rules.game()),
    };
    let current = review.map_or_else(|| Some(rules.game().clone()), Review::subject);
    let shared = review.map_or(usize::MAX, |review| review.shared_discs(line));
    let moves = (1..).zip(line.actions()).map(|(number, action)| Move {
        number,
        written: action.to_string(),
        colour: rules.seats().colour(line.mover(number - 1)),
        is_current: current.as_ref().is_some_and(|it| it.actions() == &line.actions()[..number]),
        command: match branch {
            Some(index) if number > shared => ReviewCommand::Branch(index, number).into(),
            _ => SessionCommand::ShowMove(number),
        },
    });
    moves.collect()
}

/// Whole pairs of moves, with the current one in sight.
fn window(moves: &[Move], size: usize) -> Range<usize> {
    let current = moves.iter().position(|it| it.is_current).unwrap_or(moves.len());
    let end = (current + size / 2).max(size).min(moves.len()).next_multiple_of(2);
    end.saturating_sub(size)..end.min(moves.len())
}

fn show_nearby(rules: Res<Rules>, layout: Res<Layout>, mut slot: Showing<Nearby>) {
    let rows = match (layout.shape, layout.space()) {
        _ if rules.look_back().is_some() && layout.space() == Space::Ample => 3,
        _ if rules.look_back().is_some() => 1,
        (_, Space::Tight) => 0,
        // The card that ends a game needs the room.
        (Shape::Wide, _) if rules.is_playing() => {
            2 * usize::from(rules.series().current().is_unfinished())
        }
        _ => usize::from(!rules.is_playing()),
    };
    let moves = moves_of(&rules, rules.review().and_then(Review::branch));
    slot.show(Nearby(moves[window(&moves, rows * IN_A_ROW)].to_vec()), |grid, Nearby(moves)| {
        for it in moves {
            grid.spawn(move_button(it.clone()));
        }
    });
}

fn show_all(rules: Res<Rules>, mut slot: Showing<AllMoves>) {
    let own = |index| {
        let mut moves = moves_of(&rules, Some(index));
        moves.retain(|it| matches!(it.command, SessionCommand::Review(_)));
        moves
    };
    let branches = (0..rules.review().map_or(0, |review| review.branches().len())).map(own);
    let lines = [moves_of(&rules, None)].into_iter().chain(branches).collect();
    slot.show(AllMoves(lines), |list, AllMoves(lines)| {
        if lines.iter().all(Vec::is_empty) {
            list.spawn(prose(Type::Body, Paint::Soft, say!("moves-none")));
        }
        for (index, moves) in lines.iter().enumerate().filter(|(_, moves)| !moves.is_empty()) {
            if index > 0 {
                list.spawn(prose(
                    Type::Small,
                    Paint::Soft,
                    say!("moves-branch", number = moves[0].number),
                ));
            }
            list.spawn((
                move_grid(),
                each(moves.iter().map(|it| (move_button(it.clone()), closes_sheet()))),
            ));
        }
    });
}

fn move_button(Move { number, written, colour, is_current, command }: Move) -> impl Bundle {
    let look = if is_current { Look::Lit(Paint::Highlight) } else { Look::Flat };
    let disc = Node { border_radius: BorderRadius::MAX, ..square(26.0) };
    let name = words::review::move_number(number);
    (
        pressable(look, Node { column_gap: px(2), ..centred() }),
        (Caption(words::list([&name, &words::colour(colour), &written])), Name::new(name)),
        does(command),
        children![
            word(Type::Micro, Paint::Soft, number.to_string()),
            (
                disc,
                Fill(Paint::Win(colour)),
                children![word(Type::SmallLabel, Paint::OnWin(colour), written)]
            ),
        ],
    )
}
