//! The rules on every board: against a naive referee, and against published counts.

use std::collections::{HashMap, HashSet};

use connect4::rules::{
    Action, Column, Game, Grid, MAX_MOVES, MoveError, Outcome, Player, Preset, Variant,
};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

fn game(variant: &str, moves: &str) -> Game {
    Game::replay(variant.parse().unwrap(), Player::One, moves).unwrap()
}

fn every_variant() -> impl Iterator<Item = Variant> {
    let sizes = (4..=10).flat_map(|width| (4..=10).map(move |height| (width, height)));
    sizes
        .flat_map(|(width, height)| (3..=5).flat_map(move |n| Variant::new(width, height, n)))
        .flat_map(|variant| [variant, variant.with_popout(true)])
        .flat_map(|variant| [variant, variant.with_swap(true)])
}

/// The rules as docs/boards.md gives them, on a list of stacks, sharing no code with the game.
struct Referee {
    variant: Variant,
    stacks: Vec<Vec<Player>>,
    mover: Player,
    moves: usize,
    seen: HashMap<(Vec<Vec<Player>>, Player), usize>,
    outcome: Option<Outcome>,
}

impl Referee {
    fn new(variant: Variant, mover: Player) -> Self {
        let stacks = vec![Vec::new(); variant.width()];
        let seen = HashMap::from([((stacks.clone(), mover), 1)]);
        Self { variant, stacks, mover, moves: 0, seen, outcome: None }
    }

    fn at(&self, x: isize, y: isize) -> Option<Player> {
        self.stacks.get(x as usize)?.get(y as usize).copied()
    }

    fn has_line(&self, player: Player) -> bool {
        let length = self.variant.connect() as isize;
        self.stacks.iter().zip(0..).any(|(stack, x)| {
            (0..stack.len() as isize).any(|y| {
                let is_line = |&(right, up): &(isize, isize)| {
                    (0..length).all(|step| self.at(x + step * right, y + step * up) == Some(player))
                };
                [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(is_line)
            })
        })
    }

    fn is_full(&self) -> bool {
        self.stacks.iter().all(|stack| stack.len() == self.variant.height())
    }

    fn allows(&self, action: Action) -> bool {
        let stack = action.column().and_then(|column| self.stacks.get(column.index()));
        self.outcome.is_none()
            && match action {
                Action::Drop(_) => stack.is_some_and(|stack| stack.len() < self.variant.height()),
                Action::Pop(_) => {
                    self.variant.has_popout() && stack.and_then(|s| s.first()) == Some(&self.mover)
                }
                Action::Swap => self.variant.has_swap() && self.moves == 1,
                Action::Draw => self.variant.has_popout() && self.is_full(),
            }
    }

    fn play(&mut self, action: Action) {
        let mover = self.mover;
        match action {
            Action::Drop(column) => self.stacks[column.index()].push(mover),
            Action::Pop(column) => drop(self.stacks[column.index()].remove(0)),
            Action::Swap => self.stacks.iter_mut().flatten().for_each(|disc| *disc = mover),
            Action::Draw => {}
        }
        (self.mover, self.moves) = (mover.other(), self.moves + 1);
        let times = *self
            .seen
            .entry((self.stacks.clone(), self.mover))
            .and_modify(|n| *n += 1)
            .or_insert(1);
        let is_stuck = !every_action().any(|action| action != Action::Draw && self.allows(action));
        let is_draw = action == Action::Draw || times == 3 || is_stuck || self.moves == MAX_MOVES;
        let winner = [mover, mover.other()].into_iter().find(|&player| self.has_line(player));
        self.outcome = winner.map(Outcome::Win).or(is_draw.then_some(Outcome::Draw));
    }

    fn rows(&self) -> Vec<Vec<Option<Player>>> {
        let row = |y| (0..self.variant.width() as isize).map(|x| self.at(x, y)).collect();
        (0..self.variant.height() as isize).rev().map(row).collect()
    }
}

fn every_action() -> impl Iterator<Item = Action> {
    let columns = || (0..).map_while(Column::from_index);
    columns()
        .map(Action::Drop)
        .chain(columns().map(Action::Pop))
        .chain([Action::Swap, Action::Draw])
}

/// Plays at random, checking every step. A `careful` game puts off its end, and so fills the board.
fn refereed_game(variant: Variant, careful: bool, rng: &mut Xoshiro256PlusPlus) -> Game {
    let first = *Player::BOTH.choose(rng).unwrap();
    let (mut game, mut referee) = (Game::on(variant, first), Referee::new(variant, first));
    loop {
        assert_eq!(game.grid().rows(), referee.rows(), "{variant} {game}");
        assert_eq!(game.outcome(), referee.outcome, "{variant} {game}");
        assert_eq!(game.to_move(), referee.mover, "{variant} {game}");
        let legal: Vec<Action> = every_action().filter(|&it| referee.allows(it)).collect();
        assert_eq!(game.legal_actions().collect::<Vec<_>>(), legal, "{variant} {game}");
        let before = game.clone();
        if let Some(illegal) = every_action().filter(|it| !legal.contains(it)).choose(rng) {
            assert!(game.play(illegal).is_err() && game == before, "{variant} {game} {illegal}");
        }
        let is_quiet = |&it: &Action| game.after(it).unwrap().winning_cells().is_empty();
        let mut tries = std::iter::from_fn(|| legal.choose(rng).copied());
        let quiet = tries.by_ref().take(if careful { 4 } else { 0 }).find(is_quiet);
        let Some(action) = quiet.or_else(|| tries.next()) else { return game };
        game.play(action).unwrap();
        referee.play(action);
        assert_eq!(game.prefix(before.actions().len()), before, "{variant} {game}");
    }
}

#[test]
fn every_variant_agrees_with_a_naive_referee() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(20);
    let tiny =
        every_variant().filter(|variant| variant.cell_count() == 16 && variant.connect() == 4);
    let mut endings = HashSet::new();
    for variant in every_variant().chain(tiny.flat_map(|variant| [variant; 50])) {
        let game =
            refereed_game(variant, variant.cell_count() < 25 || rng.random_ratio(1, 8), &mut rng);
        let json = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game, "{json}");
        assert_eq!(variant.to_string().parse(), Ok(variant));
        let last = game.actions().last().unwrap().to_string().replace(char::is_numeric, "");
        endings.insert(match game.outcome().unwrap() {
            Outcome::Win(winner) if winner == game.to_move() => format!("{last} loses"),
            Outcome::Win(_) => format!("{last} wins"),
            Outcome::Draw if last != "=" && game.repetitions() == 3 => "repeats".to_owned(),
            Outcome::Draw => format!("{last} draws"),
        });
    }
    let all = [" wins", "p wins", "p loses", " draws", "= draws", "repeats"];
    assert_eq!(endings, all.map(String::from).into(), "the games meet every way to end");
}

#[test]
fn a_pop_that_makes_a_line_for_both_wins_for_the_popper() {
    let both = game("5x4-connect3-popout", "13311225");
    assert_eq!(both.outcome(), None);
    let popped = both.after(Action::Pop(Column::ALL[0])).unwrap();
    let owners = |row: usize| popped.grid().rows()[row][..3].to_vec();
    assert_eq!((owners(2), owners(3)), (vec![Some(Player::One); 3], vec![Some(Player::Two); 3]));
    assert_eq!(popped.outcome(), Some(Outcome::Win(Player::One)));
    assert_eq!(popped.winning_lines().count(), 1);
}

#[test]
fn the_third_time_that_a_position_comes_up_is_a_draw() {
    assert_eq!(game("popout", "12p1p212p1").outcome(), None);
    assert_eq!(game("popout", "12p1p212p1p2").outcome(), Some(Outcome::Draw));
}

#[test]
fn the_swap_takes_the_first_disc_and_the_opener_moves_again() {
    let swapped = game("7x6-swap", "4s");
    assert_eq!(swapped.grid().rows()[5][3], Some(Player::Two));
    assert_eq!(swapped.to_move(), Player::One);
}

#[test]
fn a_move_out_of_range_is_refused_by_name() {
    let column = |number| Column::from_number(number).unwrap();
    for (variant, moves, action, error) in [
        ("7x6", "-", "8", MoveError::NoSuchColumn(column(8))),
        ("9x7-popout", "-", "p0", MoveError::NoSuchColumn(column(10))),
        ("4x4", "1111", "1", MoveError::ColumnFull(column(1))),
        ("7x6", "44", "p4", MoveError::NoPopOut),
        ("popout", "4", "p4", MoveError::NotYourDisc(column(4))),
        ("popout", "4", "p3", MoveError::NotYourDisc(column(3))),
        ("7x6", "4", "s", MoveError::NoSwap),
        ("7x6-swap", "4s", "s", MoveError::NoSwap),
        ("popout", "4", "=", MoveError::NoDraw),
    ] {
        assert_eq!(game(variant, moves).check(action.parse().unwrap()), Err(error));
    }
}

#[test]
fn a_variant_out_of_range_is_refused_by_name() {
    for (text, message) in [
        ("3x6", "a board is 4 to 10 columns wide, not 3"),
        ("7x11", "a board is 4 to 10 rows high, not 11"),
        ("263x6", "a board is 4 to 10 columns wide, not 263"),
        ("7x6-connect6", "a line is 3, 4 or 5 discs long, not 6"),
        ("4x4-connect5", "a line of 5 does not fit on a 4x4 board"),
    ] {
        assert_eq!(text.parse::<Variant>().unwrap_err().to_string(), message);
    }
    for text in ["", "7", "7x", "7x6-", "7x6-gravity", "huge"] {
        assert!(
            text.parse::<Variant>().unwrap_err().to_string().contains("WIDTHxHEIGHT"),
            "{text}"
        );
    }
    assert_eq!(" 9×7".parse(), Ok(Preset::Wide.variant()));
}

#[test]
fn only_a_classic_game_is_written_as_an_older_program_reads_it() {
    let json = |game: &Game| serde_json::to_string(game).unwrap();
    assert_eq!(json(&game("7x6", "4453")), r#"{"first":1,"moves":"4453"}"#);
    let other = game("10x6-popout-swap", "0s1p0");
    assert_eq!(json(&other), r#"{"first":1,"board":"10x6-popout-swap","actions":"0s1p0"}"#);
    assert_eq!(other.to_query(), "board=10x6-popout-swap&moves=0s1p0");
    assert_eq!(serde_json::to_string(other.actions()).unwrap(), r#"[10,"s",1,"p0"]"#);
    assert!(serde_json::from_str::<Game>(r#"{"first":1,"board":"9x7","moves":"44"}"#).is_err());
}

#[test]
fn a_tall_grid_prints_with_its_columns_in_line() {
    let text = game("10x10", "01").grid().to_text(|player| ["B", "G"][player.index()]);
    assert!(text.starts_with("10 | |"), "{text}");
    let foot = "\n 1 |G| | | | | | | | |B|\n    - - - - - - - - - -\n    1 2 3 4 5 6 7 8 9 0";
    assert!(text.ends_with(foot), "{text}");
}

#[test]
fn an_order_of_moves_is_found_for_boards_of_every_size() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(21);
    for variant in every_variant().filter(|it| !it.has_popout() && !it.has_swap()) {
        let mut game = Game::on(variant, Player::One);
        let is_quiet = |game: &Game, column| game.after(column).unwrap().outcome().is_none();
        while let Some(column) =
            game.legal_columns().filter(|&it| is_quiet(&game, it)).choose(&mut rng)
        {
            game.play(column).unwrap();
        }
        let found = Game::reaching(game.grid(), Player::One);
        assert_eq!(found.map(|it| *it.grid()), Ok(*game.grid()), "{variant} {game}");
    }
}

fn count_positions(variant: &str) -> usize {
    let mut open = vec![Grid::empty(variant.parse().unwrap())];
    let mut count = 1;
    for mover in Player::BOTH.into_iter().cycle().take(open[0].variant().cell_count()) {
        let mut seen = HashSet::new();
        for before in std::mem::take(&mut open) {
            for column in before.variant().columns() {
                let mut grid = before;
                let Some(cell) = grid.drop_disc(column, mover) else { continue };
                let digit =
                    |code: usize, held: &Option<Player>| 3 * code + held.map_or(0, Player::number);
                let code = grid.rows().into_iter().flatten().fold(0, digit);
                if seen.insert(code) && grid.lines_through(cell).next().is_none() {
                    open.push(grid);
                }
            }
        }
        count += seen.len();
    }
    count
}

/// A finished game counts once at each greater length.
fn count_sequences(game: &mut Game, moves: usize) -> usize {
    let actions: Vec<Action> = game.legal_actions().collect();
    if moves == 1 || actions.is_empty() {
        return actions.len().max(1);
    }
    let after = |action| {
        game.play(action).unwrap();
        let count = count_sequences(game, moves - 1);
        game.undo();
        count
    };
    actions.into_iter().map(after).sum()
}

/// By Jukka Pekkala.
const POPOUT_SEQUENCES: [usize; 8] = [7, 49, 392, 3087, 26_320, 220_626, 1_965_614, 17_051_588];

fn check_sequences(lengths: std::ops::RangeInclusive<usize>) {
    for moves in lengths {
        assert_eq!(count_sequences(&mut game("popout", "-"), moves), POPOUT_SEQUENCES[moves - 1]);
    }
}

/// The positions are by John Tromp and by Markus Böck.
#[test]
fn the_small_counts_are_the_known_ones() {
    assert_eq!(count_positions("4x4"), 161_029);
    check_sequences(1..=6);
}

#[test]
#[ignore = "takes minutes unless it is optimised; .ci/run asks for it"]
fn the_large_counts_are_the_known_ones() {
    assert_eq!(count_positions("5x4"), 3_945_711);
    assert_eq!(count_positions("4x5"), 1_706_255);
    check_sequences(7..=8);
}
