//! Two textbook players to measure the levels by. They share no code with the engine, and only drop.

use connect4::internals::rules::{Column, Game};
use rand::{Rng, RngExt};

/// Twelve bits for each column, from the bottom up.
#[derive(Clone, Copy)]
pub struct Board {
    /// The mover's, then the other player's.
    discs: [u128; 2],
    heights: [u8; 10],
    width: usize,
    height: u8,
    connect: usize,
}

impl Board {
    pub fn of(game: &Game) -> Self {
        let variant = game.variant();
        let (width, height, connect) = (variant.width(), variant.height() as u8, variant.connect());
        let mut board = Self { discs: [0; 2], heights: [0; 10], width, height, connect };
        for disc in game.grid().discs() {
            let column = disc.cell.column.index();
            board.discs[usize::from(disc.player != game.to_move())] |=
                1 << (12 * column + disc.cell.row.height());
            board.heights[column] += 1;
        }
        board
    }

    fn columns(self) -> impl Iterator<Item = usize> {
        (0..self.width).filter(move |&column| self.heights[column] < self.height)
    }

    /// Drops the mover's disc, and says whether it made a line.
    fn play(&mut self, column: usize) -> bool {
        let discs = self.discs[0] | 1 << (12 * column + usize::from(self.heights[column]));
        self.discs = [self.discs[1], discs];
        self.heights[column] += 1;
        let has_line = |step| (1..self.connect).fold(discs, |run, _| run & run >> step) != 0;
        has_line(1) || has_line(11) || has_line(12) || has_line(13)
    }

    /// What a search of `discs` discs finds for a drop: more for a sooner win, and 0 if no result.
    pub fn plain_worth(self, column: Column, discs: i32) -> i32 {
        self.alpha_beta(column.index(), discs, -discs, discs)
    }

    fn alpha_beta(mut self, column: usize, discs: i32, floor: i32, ceiling: i32) -> i32 {
        if self.play(column) {
            return discs;
        } else if discs == 1 || self.columns().next().is_none() {
            return 0;
        }
        let mut worth = ceiling;
        for reply in self.columns() {
            if worth > floor {
                worth = worth.min(-self.alpha_beta(reply, discs - 1, -worth, -floor));
            }
        }
        worth
    }

    /// How often Monte Carlo tree search (UCT, with random playouts) tries each column.
    pub fn monte_carlo_visits(self, playouts: u32, rng: &mut impl Rng) -> [u32; 10] {
        let mut root = Tree::default();
        for _ in 0..playouts {
            root.descend(self, rng);
            root.visits += 1;
        }
        let mut visits = [0; 10];
        root.children.iter().for_each(|(column, child)| visits[*column] = child.visits);
        visits
    }

    /// The mover's points from playing on at random.
    fn play_out(mut self, rng: &mut impl Rng) -> f32 {
        let mut points = 1.0;
        while self.columns().next().is_some() {
            let column = rng.random_range(0..self.width);
            if self.heights[column] < self.height {
                if self.play(column) {
                    return points;
                }
                points = 1.0 - points;
            }
        }
        0.5
    }
}

#[derive(Default)]
struct Tree {
    visits: u32,
    /// Those of the player who moved into this position.
    points: f32,
    children: Vec<(usize, Tree)>,
}

impl Tree {
    /// One more playout, and the points that it gives the mover.
    fn descend(&mut self, mut board: Board, rng: &mut impl Rng) -> f32 {
        if self.children.is_empty() {
            self.children = board.columns().map(|column| (column, Self::default())).collect();
        }
        let log = (self.visits.max(1) as f32).ln();
        let urgency = |tree: &Self| match tree.visits as f32 {
            0.0 => f32::MAX,
            visits => tree.points / visits + (2.0 * log / visits).sqrt(),
        };
        let next = self.children.iter_mut().max_by(|a, b| urgency(&a.1).total_cmp(&urgency(&b.1)));
        let Some((column, child)) = next else { return 0.5 };
        let points = match (board.play(*column), child.visits) {
            (true, _) => 1.0,
            (false, 0) => 1.0 - board.play_out(rng),
            (false, _) => 1.0 - child.descend(board, rng),
        };
        (child.visits, child.points) = (child.visits + 1, child.points + points);
        points
    }
}
