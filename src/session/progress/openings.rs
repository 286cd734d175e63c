//! Which opening to go over next. The intervals are FSRS's, worked out from each line's recalls.

use std::collections::BTreeSet;

use jiff::{
    ToSpan,
    civil::{Date, DateTime},
};
use rs_fsrs::{Parameters, Rating};
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::{
    coach::openings::{OpeningLine, Side},
    rules::{Column, Game, Player, Variant},
};

const NEW_LINES_A_DAY: usize = 4;
/// A line earns a dot when it will be remembered for each of these numbers of days.
const DOT_DAYS: [f64; 3] = [0.0, 2.0, 10.0];

/// How a line went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Recall {
    Unaided,
    /// With its moves shown, a hint or a wrong move.
    Helped,
    MissedInGame,
}

pub type Recalls = BTreeSet<(DateTime, Recall)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenLine {
    pub line: OpeningLine,
    pub is_mirrored: bool,
    /// The learner has met its moves up to here, in this line or another.
    pub familiar_discs: usize,
}

impl ChosenLine {
    pub fn game(self) -> Game {
        let game = self.line.game();
        let turn = |column| if self.is_mirrored { game.variant().mirror(column) } else { column };
        let columns = game.moves().iter().map(|disc| turn(disc.cell.column));
        columns.fold(game.prefix(0), |so_far, column| so_far.after(column).unwrap_or(so_far))
    }

    pub fn is_new(self) -> bool {
        self.familiar_discs < self.line.moves().len()
    }
}

/// How well a line is held.
#[derive(Clone, Copy)]
struct Memory {
    /// The days after which it is still recalled nine times in ten.
    stability: f64,
    difficulty: f64,
    day: Date,
    rating: Rating,
}

impl Memory {
    /// Only a day's first recall counts: a second comes too soon to say anything.
    fn of(recalls: &Recalls, model: &Parameters) -> Option<Self> {
        recalls.iter().fold(None, |memory, &(at, recall)| {
            let rating = if recall == Recall::Unaided { Rating::Good } else { Rating::Again };
            Some(match memory {
                Some(memory) if memory.day == at.date() => memory,
                Some(memory) => memory.after(at.date(), rating, model),
                None => Self {
                    stability: model.init_stability(rating),
                    difficulty: model.init_difficulty(rating),
                    day: at.date(),
                    rating,
                },
            })
        })
    }

    fn after(self, day: Date, rating: Rating, model: &Parameters) -> Self {
        let Self { stability, difficulty, .. } = self;
        let chance = Parameters::forgetting_curve((day - self.day).get_days().into(), stability);
        let stability = match rating {
            Rating::Again => model.next_forget_stability(difficulty, stability, chance),
            _ => model.next_recall_stability(difficulty, stability, chance, rating),
        };
        Self { stability, difficulty: model.next_difficulty(difficulty, rating), day, rating }
    }

    fn due(self, model: &Parameters) -> Date {
        let days = if self.rating == Rating::Again {
            1
        } else {
            model.next_interval(self.stability, 0) as i32
        };
        self.day.saturating_add(days.days())
    }
}

impl Progress {
    fn recalls(&self, line: OpeningLine) -> impl DoubleEndedIterator<Item = (DateTime, Recall)> {
        self.openings.get(line.moves()).into_iter().flatten().copied()
    }

    fn memory(&self, line: OpeningLine) -> Option<Memory> {
        Memory::of(self.openings.get(line.moves())?, &Parameters::default())
    }

    fn first_practised(&self, line: OpeningLine) -> Option<Date> {
        self.recalls(line)
            .find(|&(_, recall)| recall != Recall::MissedInGame)
            .map(|(at, _)| at.date())
    }

    /// Whether it went wrong in a real game, and has not been gone over since.
    pub fn was_missed_in_game(&self, line: OpeningLine) -> bool {
        self.recalls(line).next_back().is_some_and(|(_, recall)| recall == Recall::MissedInGame)
    }

    /// Today's lines: those missed in a game, then those that are due, and then a few new ones.
    pub fn lines_due(&self, side: Side, today: Date) -> Vec<OpeningLine> {
        let model = Parameters::default();
        let (missed, others): (Vec<_>, Vec<_>) =
            OpeningLine::of(side).partition(|&it| self.was_missed_in_game(it));
        let due =
            others.iter().filter(|&&it| self.memory(it).is_some_and(|it| it.due(&model) <= today));
        let begun_today =
            others.iter().filter(|&&it| self.first_practised(it) == Some(today)).count();
        let new = others.iter().filter(|&&it| self.recalls(it).next().is_none());
        missed
            .iter()
            .chain(due)
            .chain(new.take(NEW_LINES_A_DAY.saturating_sub(begun_today)))
            .copied()
            .collect()
    }

    /// Today's first line, or for someone who wants more, the one that is held least well.
    pub fn next_line(&self, side: Side, today: Date) -> Option<ChosenLine> {
        let due = self.lines_due(side, today).first().copied();
        Some(self.choose_line(due.or_else(|| self.weakest(OpeningLine::of(side), today))?))
    }

    /// The same among the lines in which the other player begins in `column`.
    pub fn next_line_after(&self, side: Side, column: Column, today: Date) -> Option<ChosenLine> {
        let lines = Vec::from_iter(lines_after(side, column));
        let due = self.lines_due(side, today).into_iter().find(|line| lines.contains(line));
        let chosen = self.choose_line(due.or_else(|| self.weakest(lines.into_iter(), today))?);
        let is_central = column == Column::CENTRE;
        Some(ChosenLine {
            is_mirrored: if is_central {
                chosen.is_mirrored
            } else {
                chosen.line.branch() != Some(column)
            },
            ..chosen
        })
    }

    fn weakest(
        &self,
        lines: impl Iterator<Item = OpeningLine>,
        today: Date,
    ) -> Option<OpeningLine> {
        lines.min_by_key(|&line| {
            let seen_today = self.recalls(line).filter(|(at, _)| at.date() == today).count();
            (seen_today, self.dots(line))
        })
    }

    /// Every second time round it is mirrored, so that the shape is learnt and not the numbers.
    pub fn choose_line(&self, line: OpeningLine) -> ChosenLine {
        let shared = |other: OpeningLine| {
            line.moves().bytes().zip(other.moves().bytes()).take_while(|(a, b)| a == b).count()
        };
        let practised =
            OpeningLine::of(line.side()).filter(|&it| self.first_practised(it).is_some());
        let rounds = self.recalls(line).filter(|&(_, recall)| recall == Recall::Unaided).count();
        ChosenLine {
            line,
            is_mirrored: rounds % 2 == 1,
            familiar_discs: practised.map(shared).max().unwrap_or(0),
        }
    }

    /// The trainer's line for `player`'s opening in `game`, the same way round.
    pub fn line_to_learn(&self, game: &Game, player: Player) -> Option<ChosenLine> {
        let (line, discs) = OpeningLine::last_met(game, player)?;
        let chosen = ChosenLine { is_mirrored: false, ..self.choose_line(line) };
        let cells =
            |game: &Game| BTreeSet::from_iter(game.moves()[..discs].iter().map(|disc| disc.cell));
        let is_as_written = cells(&chosen.game()) == cells(game);
        Some(ChosenLine { is_mirrored: !is_as_written, ..chosen })
    }

    /// A line is known once it has been played with no help, until it is forgotten again.
    pub fn lines_known(&self, side: Side) -> usize {
        OpeningLine::of(side)
            .filter(|&it| self.memory(it).is_some_and(|it| it.rating == Rating::Good))
            .count()
    }

    fn dots(&self, line: OpeningLine) -> usize {
        let stability = self.memory(line).map_or(-1.0, |memory| memory.stability);
        DOT_DAYS.into_iter().filter(|&days| stability >= days).count()
    }

    /// From 0 to 3: how well the lines are held in which the other player begins in `column`.
    pub fn dots_after(&self, side: Side, column: Column) -> usize {
        let dots = Vec::from_iter(lines_after(side, column).map(|line| self.dots(line)));
        dots.iter().sum::<usize>().div_ceil(dots.len().max(1))
    }
}

fn lines_after(side: Side, column: Column) -> impl Iterator<Item = OpeningLine> {
    let columns = [column, Variant::CLASSIC.mirror(column)].map(Some);
    OpeningLine::of(side).filter(move |line| columns.contains(&line.branch()))
}
