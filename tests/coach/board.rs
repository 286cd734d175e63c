//! Questions about a position, answered by playing discs. They share no code with the coach.

use connect4::internals::{
    coach::Prospect,
    engine::{Cancel, Solver},
    rules::{Cell, Column, Game, Grid, Move, Outcome, Player},
};

/// A win or a loss this many of the winner's moves away counts as one that a person could see.
pub const IN_SIGHT: usize = 6;

pub fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

pub fn column(number: usize) -> Column {
    Column::from_number(number).unwrap()
}

/// The game after `line`, each move of which must be legal and in turn.
pub fn played_out(game: &Game, line: &[Move]) -> Game {
    let mut game = game.clone();
    for &expected in line {
        assert_eq!(game.play(expected.cell.column), Ok(expected), "in {game}");
    }
    game
}

/// The columns where `player` would make four, if it were their turn.
pub fn winning_columns(grid: &Grid, player: Player) -> Vec<Column> {
    let wins = |&column: &Column| {
        let mut grid = *grid;
        grid.drop_disc(column, player).is_some_and(|cell| grid.lines_through(cell).count() > 0)
    };
    Column::ALL.into_iter().filter(wins).collect()
}

/// Whether the other player can win straight after `column`.
pub fn loses_at_once(game: &Game, column: Column) -> bool {
    let after = game.after(column).unwrap();
    after.outcome().is_none() && !winning_columns(after.grid(), after.to_move()).is_empty()
}

/// Whether the other player can win straight after `column`, in that same column.
pub fn loses_on_top(game: &Game, column: Column) -> bool {
    winning_columns(game.after(column).unwrap().grid(), game.to_move().other()).contains(&column)
}

pub fn has_no_safe_move(game: &Game) -> bool {
    game.outcome().is_none() && game.legal_columns().all(|column| loses_at_once(game, column))
}

pub fn is_straight(cells: [Cell; 4]) -> bool {
    let steps = [(1, 0), (0, 1), (1, 1), (1, -1)];
    steps
        .iter()
        .any(|&(right, up)| cells.windows(2).all(|pair| pair[0].offset(right, up) == Some(pair[1])))
}

/// Whether `attacker`, moving now in `column`, wins with at most `discs` threats in a row.
pub fn forces_a_win(mut grid: Grid, attacker: Player, column: Column, discs: usize) -> bool {
    if winning_columns(&grid, attacker).contains(&column) {
        return true;
    }
    if discs == 0 || grid.drop_disc(column, attacker).is_none() {
        return false;
    }
    let Some(&threat) = winning_columns(&grid, attacker).first() else { return false };
    if !winning_columns(&grid, attacker.other()).is_empty() {
        return false;
    }
    grid.drop_disc(threat, attacker.other());
    Column::ALL.into_iter().any(|next| forces_a_win(grid, attacker, next, discs - 1))
}

/// The solver's score for each legal column.
pub fn scores(solver: &mut Solver, game: &Game) -> Vec<(Column, i32)> {
    let scores = solver.column_scores(game, &Cancel::default()).unwrap();
    Column::ALL
        .into_iter()
        .zip(scores)
        .filter_map(|(column, score)| Some((column, score?.value())))
        .collect()
}

/// A score for the player to move, read as `22 - n` for a win with their nth disc.
pub fn prospect(game: &Game, score: i32) -> Prospect {
    let (discs, last_disc) = (game.moves().len(), 22 - score.unsigned_abs() as usize);
    match score {
        1.. => Prospect::Win(last_disc - discs / 2),
        0 => Prospect::Draw,
        _ => Prospect::Loss(last_disc - discs.div_ceil(2)),
    }
}

pub fn is_won_by(game: &Game, player: Player) -> bool {
    game.outcome() == Some(Outcome::Win(player))
}
