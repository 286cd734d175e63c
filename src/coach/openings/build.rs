//! Choosing a repertoire. It grows one position at a time, always by the likeliest that it lacks.

use std::collections::{BTreeMap, HashMap, HashSet};

use rand::{SeedableRng, rngs::ChaCha12Rng};

use super::{PositionKey, Side};
use crate::{
    coach::prospect::IN_SIGHT,
    engine::{Cancel, Cancelled, Level, Score, Solver, choose_move},
    rules::{Column, Game},
};

/// Whom the learner meets, and how often. The last stands for a person, who may play anything.
const RIVALS: [(Option<Level>, f64); 5] = [
    (Some(Level::Medium), 0.05),
    (Some(Level::Hard), 0.1),
    (Some(Level::Expert), 0.35),
    (Some(Level::Perfect), 0.35),
    (None, 0.15),
];
/// How many times each level is asked for its reply.
const SAMPLES: u64 = 8;
/// A reply that is less likely than this, from everyone together, does not sway the choice of a move.
const NEGLIGIBLE: f64 = 0.04;
/// What one more likely reply to remember costs, where a sure win with no way to go wrong is worth 2.
const MEMORY_COST: f64 = 0.04;
/// What a win that is one move quicker is worth.
const SPEED_WORTH: f64 = 0.03;

/// How likely each of the [`RIVALS`] is to do something.
type Chances = [f64; RIVALS.len()];

fn overall(chances: Chances) -> f64 {
    RIVALS.iter().zip(chances).map(|((_, share), chance)| share * chance).sum()
}

struct Builder<'a> {
    solver: &'a mut Solver,
    cancel: &'a Cancel,
    /// The positions whose moves are chosen.
    known: HashSet<PositionKey>,
    room: HashMap<PositionKey, f64>,
}

/// Up to `size` positions of `side`'s, the likeliest first, each followed by its move.
pub fn build(
    solver: &mut Solver,
    side: Side,
    size: usize,
    cancel: &Cancel,
) -> Result<Vec<Game>, Cancelled> {
    let mut builder = Builder { solver, cancel, known: HashSet::new(), room: HashMap::new() };
    let (empty, certain) = (Game::default(), [1.0; RIVALS.len()]);
    let mut open = match side {
        Side::First => BTreeMap::from([(PositionKey::of(&empty), (empty, certain))]),
        Side::Second => builder.replies(&empty),
    };
    let mut entries = Vec::new();
    while entries.len() < size {
        let likeliest = open.iter().max_by(|(_, a), (_, b)| urgency(a).total_cmp(&urgency(b)));
        let Some((key, (position, reach))) =
            likeliest.map(|it| *it.0).and_then(|it| open.remove_entry(&it))
        else {
            break;
        };
        builder.known.insert(key);
        let Some(entry) = builder.choose(&position)? else { continue };
        for (key, (next, chances)) in builder.replies(&entry) {
            if !builder.known.contains(&key) {
                let (_, total) = open.entry(key).or_insert((next, Chances::default()));
                (0..RIVALS.len()).for_each(|rival| total[rival] += reach[rival] * chances[rival]);
            }
        }
        entries.push(entry);
    }
    Ok(entries)
}

/// Every answer to the first move is covered, however rare.
fn urgency((position, reach): &(Game, Chances)) -> f64 {
    overall(*reach) + f64::from(position.moves().len() <= 2)
}

impl Builder<'_> {
    /// `position` after the move to learn. `None` once the end is in sight, and can be worked out.
    fn choose(&mut self, position: &Game) -> Result<Option<Game>, Cancelled> {
        let best = self.solver.score(position, self.cancel)?;
        if best.value().abs() >= Score::win_in(position, IN_SIGHT).value() {
            return Ok(None);
        }
        let mut chosen: Option<(f64, Game)> = None;
        for (column, score) in
            Column::ALL.into_iter().zip(self.solver.column_scores(position, self.cancel)?)
        {
            let keeps_outcome = |score: &Score| score.value().signum() == best.value().signum();
            let (Some(score), Ok(after)) = (score.filter(keeps_outcome), position.after(column))
            else {
                continue;
            };
            let merit = self.merit(&after)? + SPEED_WORTH * f64::from(score.value());
            if chosen.as_ref().is_none_or(|(most, _)| merit > *most) {
                chosen = Some((merit, after));
            }
        }
        Ok(chosen.map(|(_, after)| after))
    }

    /// How well the learner stands after the likely replies, less what those add to remember. In a
    /// lost position, that favours the move to which the fewest replies keep the win.
    fn merit(&mut self, after: &Game) -> Result<f64, Cancelled> {
        let (mut worth, mut weight, mut new) = (0.0, 0.0, 0.0);
        for (key, (next, chances)) in self.replies(after) {
            let chance = overall(chances);
            if chance >= NEGLIGIBLE {
                worth += chance * self.room_for_error(&next)?;
                weight += chance;
                new += f64::from(!self.known.contains(&key));
            }
        }
        Ok(worth / weight.max(NEGLIGIBLE) - MEMORY_COST * new)
    }

    /// From 0 in a lost position to 2 where every column wins.
    fn room_for_error(&mut self, position: &Game) -> Result<f64, Cancelled> {
        let key = PositionKey::of(position);
        if let Some(&room) = self.room.get(&key) {
            return Ok(room);
        }
        let signs = self.solver.column_signs(position, self.cancel)?;
        let points: Vec<f64> =
            signs.into_iter().flatten().map(|sign| f64::from(sign + 1) / 2.0).collect();
        let best = points.iter().copied().fold(0.0, f64::max);
        let room = best + points.iter().sum::<f64>() / points.len().max(1) as f64;
        self.room.insert(key, room);
        Ok(room)
    }

    fn replies(&mut self, game: &Game) -> BTreeMap<PositionKey, (Game, Chances)> {
        let mut replies = BTreeMap::new();
        for (rival, (level, _)) in RIVALS.into_iter().enumerate() {
            let columns: Vec<Column> = match level {
                Some(level) => (0..SAMPLES)
                    .map(ChaCha12Rng::seed_from_u64)
                    .filter_map(|mut rng| {
                        choose_move(self.solver, game, level, &mut rng, self.cancel)
                    })
                    .collect(),
                None => game.legal_columns().collect(),
            };
            for next in columns.iter().filter_map(|&column| game.after(column).ok()) {
                let (_, chances) =
                    replies.entry(PositionKey::of(&next)).or_insert((next, Chances::default()));
                chances[rival] += 1.0 / columns.len() as f64;
            }
        }
        replies
    }
}
