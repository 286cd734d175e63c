//! Questions about a position, answered by playing discs. They share no code with the coach.

use connect4::internals::{
    coach::Prospect,
    engine::{Cancel, Solver},
    rules::{Cell, Column, Disc, Game, Grid, Outcome, Player, Variant},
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
pub fn played_out(game: &Game, line: &[Disc]) -> Game {
    let mut game = game.clone();
    for &expected in line {
        game.play(expected.cell.column).unwrap();
        assert_eq!(game.last_disc(), Some(expected), "in {game}");
    }
    game
}

/// The columns where `player` would make a line, if it were their turn.
pub fn winning_columns(grid: &Grid, player: Player) -> Vec<Column> {
    let wins = |&column: &Column| {
        let mut grid = *grid;
        grid.drop_disc(column, player).is_some_and(|cell| grid.lines_through(cell).count() > 0)
    };
    grid.variant().columns().filter(wins).collect()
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

/// Whether a disc of `player`'s would make a line in `gap`, however high above the others.
pub fn completes_a_line(grid: &Grid, player: Player, gap: Cell) -> bool {
    let variant = grid.variant();
    let run = |right: isize, up: isize| {
        let cells = (1..).map_while(|step| variant.offset(gap, right * step, up * step));
        cells.take_while(|&cell| grid[cell] == Some(player)).count()
    };
    let steps = [(1, 0), (0, 1), (1, 1), (1, -1)];
    steps.iter().any(|&(right, up)| run(right, up) + 1 + run(-right, -up) >= variant.connect())
}

pub fn is_straight(variant: Variant, cells: impl Iterator<Item = Cell>) -> bool {
    let cells = Vec::from_iter(cells);
    let steps = [(1, 0), (0, 1), (1, 1), (1, -1)];
    cells.len() == variant.connect()
        && steps.iter().any(|&(right, up)| {
            cells.windows(2).all(|pair| variant.offset(pair[0], right, up) == Some(pair[1]))
        })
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
    grid.variant().columns().any(|next| forces_a_win(grid, attacker, next, discs - 1))
}

/// The solver's score for each legal column.
pub fn scores(solver: &mut Solver, game: &Game) -> Vec<(Column, i32)> {
    let scores = solver.column_scores(game, &Cancel::default()).unwrap();
    (game.variant().columns())
        .zip(scores)
        .filter_map(|(column, score)| Some((column, score?.value())))
        .collect()
}

/// A score for the player to move, read as `1 + (cells - n) / 2` for a win with the nth disc.
pub fn prospect(game: &Game, score: i32) -> Prospect {
    let (cells, discs) = (game.variant().cell_count(), game.grid().discs().count());
    let moves_from = |first: usize| {
        let mut own_discs = (first..=cells).step_by(2);
        1 + own_discs
            .position(|disc| 1 + (cells - disc) / 2 == score.unsigned_abs() as usize)
            .unwrap()
    };
    match score {
        1.. => Prospect::Win(moves_from(discs + 1)),
        0 => Prospect::Draw,
        _ => Prospect::Loss(moves_from(discs + 2)),
    }
}

pub fn is_won_by(game: &Game, player: Player) -> bool {
    game.outcome() == Some(Outcome::Win(player))
}
