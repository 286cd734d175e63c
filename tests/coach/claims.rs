//! Everything that a reason's words claim, checked from its data.

use std::slice;

use connect4::internals::{
    coach::{DoubleThreat, Idea, Pattern, Prospect, Reason, Threat},
    engine::{Cancel, Solver},
    rules::{Cell, Disc, Game, Grid, Player},
};

use crate::board::*;

/// More threats in a row than any reason speaks of.
const LONGEST_CHAIN: usize = 7;

pub struct Checker(pub Solver);

impl Checker {
    pub fn score(&mut self, game: &Game) -> i32 {
        self.0.score(game, &Cancel::default()).unwrap().value()
    }

    pub fn reason(&mut self, before: &Game, reason: &Reason) {
        let marks = reason.marks();
        played_out(before, &marks.line);
        assert!(!marks.cells.is_empty());
        let worth = prospect(before, self.score(before));
        let end =
            reason.line().iter().fold(before.clone(), |game, &next| game.after(next).unwrap());
        if let Some(idea) = reason.idea().filter(|idea| idea.shows_a_win()) {
            assert!(is_won_by(&end, idea.play.player), "{end} does not end in the win");
        }
        if let Reason::Allows { better, .. } | Reason::ThrowsAway { better, .. } = reason {
            assert_eq!(-self.score(&before.after(better.column).unwrap()), self.score(before));
            assert_eq!(better.prospect, worth);
        }
        match reason {
            Reason::Plays(idea) => {
                self.idea(before, idea);
                let is_praise = !matches!(idea.pattern, Pattern::TooLate(_));
                assert!(!(is_praise && matches!(worth, Prospect::Loss(..=IN_SIGHT))));
            }
            Reason::Delays { idea, moves } => {
                self.idea(before, idea);
                assert_eq!(worth, Prospect::Loss(*moves));
                if *moves == 1 {
                    assert!(before.legal_columns().all(|column| loses_on_top(before, column)));
                }
            }
            Reason::Misses { better, played, instead } => {
                self.idea(before, better);
                assert!(!matches!(worth, Prospect::Loss(..=IN_SIGHT)), "praise for a lost move");
                let score = -self.score(&played_out(before, &[*played]));
                assert!(score < self.score(before));
                assert_eq!(instead.prospect, prospect(before, score));
                assert_eq!(instead.fours, ways_to_win(before.grid(), *played));
                if let Pattern::Centre { fours } = better.pattern {
                    let off_centre = |play: &Disc| play.cell.column.number().abs_diff(4);
                    assert!(fours > instead.fours && off_centre(&better.play) < off_centre(played));
                }
            }
            Reason::Allows { played, reply, better } => {
                self.idea(&played_out(before, &[*played]), reply);
                if matches!(reply.pattern, Pattern::Wins(_))
                    && reply.play.cell.column != played.cell.column
                {
                    let unblocked = winning_columns(before.grid(), reply.play.player);
                    assert_eq!(unblocked, [reply.play.cell.column]);
                    assert_eq!(better.column, reply.play.cell.column);
                }
            }
            Reason::ThrowsAway { played, threat, .. } => {
                check_threat(before.grid(), played.player, threat);
                assert_eq!(before.variant().offset(played.cell, 0, 1), Some(threat.gap));
                self.best_line(&played_out(before, &[*played]), &marks.line[1..]);
            }
            Reason::Proved { .. } => panic!("every position here has its patterns"),
        }
    }

    pub fn idea(&mut self, before: &Game, idea: &Idea) {
        let Disc { player, cell } = idea.play;
        let rival = player.other();
        self.best_line(before, slice::from_ref(&idea.play));
        let after = played_out(before, &[idea.play]);
        let end = played_out(&after, &idea.then);
        let worth = prospect(before, self.score(before));
        let mut others = before.legal_columns().filter(|&column| column != cell.column);
        match &idea.pattern {
            Pattern::Wins(four) => {
                assert!(
                    is_won_by(&after, player)
                        && is_straight(before.variant(), four.cells())
                        && four.contains(cell)
                );
                assert!(four.cells().all(|cell| after.grid()[cell] == Some(player)));
            }
            Pattern::Double(double) => check_double(&after, player, double),
            Pattern::Chain(finish) => {
                let mut game = after.clone();
                for exchange in idea.then.chunks(2) {
                    let block = exchange[0].cell.column;
                    assert!(
                        game.legal_columns()
                            .all(|column| column == block || loses_at_once(&game, column))
                    );
                    game = played_out(&game, exchange);
                }
                check_double(&game, player, finish);
            }
            Pattern::TooLate(double) => check_double(before, rival, double),
            Pattern::Blocks(threat) => {
                check_threat(before.grid(), rival, threat);
                assert_eq!(threat.gap, cell);
                assert!(others.all(|column| loses_at_once(before, column)));
            }
            Pattern::Trap(finish) => {
                self.best_line(&after, &idea.then);
                check_double(&end, player, finish);
                assert_eq!(worth, Prospect::Win(idea.win_in()));
            }
            Pattern::OnlySafe(_) => {
                assert!(!loses_at_once(before, cell.column));
                assert!(others.all(|column| loses_on_top(before, column)));
            }
            Pattern::Squeeze { threat, lacks } => {
                self.best_line(&after, &idea.then);
                assert!(has_no_safe_move(&end) && end.to_move() == rival);
                assert_eq!(winning_columns(end.grid(), player), []);
                check_threat(end.grid(), player, threat);
                assert_eq!(
                    end.variant().offset(end.landing_cell(threat.gap.column).unwrap(), 0, 1),
                    Some(threat.gap)
                );
                let empty =
                    threat.segment.cells().filter(|&cell| before.grid()[cell].is_none()).count();
                assert_eq!(*lacks, empty - 1);
                assert!(*lacks == 0 || (threat.segment.contains(cell) && threat.gap != cell));
            }
            Pattern::Prevents { start, .. } => {
                assert!(forces_a_win(*before.grid(), rival, start.column, LONGEST_CHAIN));
                assert!(after.legal_columns().all(|column| !forces_a_win(
                    *after.grid(),
                    rival,
                    column,
                    LONGEST_CHAIN
                )));
            }
            Pattern::Waits(threat) => {
                check_threat(after.grid(), player, threat);
                assert!(threat.segment.contains(cell));
                assert_ne!(after.grid().landing_cell(threat.gap.column), Some(threat.gap));
            }
            Pattern::Prepares { start, .. } => {
                assert!(forces_a_win(*after.grid(), player, start.column, LONGEST_CHAIN));
                assert!(!forces_a_win(*before.grid(), player, start.column, LONGEST_CHAIN));
            }
            Pattern::Denies(threat) => {
                let mut theirs = *before.grid();
                theirs.drop_disc(cell.column, rival);
                check_threat(&theirs, rival, threat);
                assert!(threat.segment.contains(cell));
            }
            Pattern::Centre { fours } => {
                assert!((3..=5).contains(&cell.column.number()));
                assert_eq!(*fours, ways_to_win(before.grid(), idea.play));
            }
            Pattern::Plain(prospect) => {
                assert_eq!(*prospect, worth);
                self.best_line(&after, &idea.then);
                if idea.shows_a_win() {
                    let last = end.prefix(end.actions().len() - 2);
                    assert!(last.legal_columns().all(|column| loses_on_top(&last, column)));
                }
            }
        }
    }

    /// No move of `line` gives up anything.
    fn best_line(&mut self, game: &Game, line: &[Disc]) {
        let mut game = game.clone();
        let mut score = self.score(&game);
        for played in line {
            game = played_out(&game, slice::from_ref(played));
            score = -score;
            assert_eq!(self.score(&game), score, "the last move of {game} is not best");
        }
    }
}

fn check_threat(grid: &Grid, owner: Player, threat: &Threat) {
    assert_eq!(threat.owner, owner);
    assert!(
        is_straight(grid.variant(), threat.segment.cells()) && threat.segment.contains(threat.gap)
    );
    for cell in threat.segment.cells() {
        assert_eq!(grid[cell], (cell != threat.gap).then_some(owner));
    }
}

/// `owner` has both threats, and the player to move in `game` cannot stop them.
fn check_double(game: &Game, owner: Player, double: &DoubleThreat) {
    assert!(game.to_move() != owner && has_no_safe_move(game));
    let [first, second] = double.threats();
    check_threat(game.grid(), owner, &first);
    check_threat(game.grid(), owner, &second);
    let is_ready = |gap: Cell| game.landing_cell(gap.column) == Ok(gap);
    assert!(is_ready(first.gap));
    match double {
        DoubleThreat::Stack(_) => {
            assert_eq!(game.variant().offset(first.gap, 0, 1), Some(second.gap))
        }
        DoubleThreat::Fork(_) => assert!(is_ready(second.gap) && first.gap != second.gap),
        DoubleThreat::OpenThree(_) => {
            assert!(is_ready(second.gap));
            assert!(first.segment.cells().skip(1).eq(second.segment.cells().take(3)));
        }
    }
}

fn ways_to_win(grid: &Grid, Disc { player, cell }: Disc) -> usize {
    let length = grid.variant().connect() as isize;
    let is_free = |cell: Option<Cell>| cell.is_some_and(|cell| grid[cell] != Some(player.other()));
    let is_open = |(right, up): (isize, isize), back: isize| {
        (-back..length - back)
            .all(|step| is_free(grid.variant().offset(cell, right * step, up * step)))
    };
    let steps = [(1, 0), (0, 1), (1, 1), (1, -1)];
    steps.into_iter().map(|step| (0..length).filter(|&back| is_open(step, back)).count()).sum()
}
