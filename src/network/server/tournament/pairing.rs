//! Swiss pairing, as a matching of the greatest weight. No two meet twice, and nobody sits out twice.

use mwmatching::{Matching, SENTINEL};

use crate::session::online::{PlayerId, Tournament};

/// Every pair starts with this weight, and loses some for each thing that is wrong with it.
const PERFECT_PAIR: i32 = 1_000_000;
const OFF_SCHEDULE: i32 = 500_000;
/// Both players are owed a start, or neither is. It outweighs a point between them.
const SAME_STARTS: i32 = 50;
/// For the square of the half points between them.
const POINTS_APART: i32 = 10;

/// The next round's pairs, each with its starter first, and those who sit it out.
pub fn pair(tournament: &Tournament) -> (Vec<[PlayerId; 2]>, Vec<PlayerId>) {
    let (ready, records) = (Vec::from_iter(tournament.ready()), tournament.records());
    let points = |id: PlayerId| i32::from(records[id.0].1.0);
    let has_sat_out = |id: &PlayerId| tournament.rounds.iter().any(|round| round.byes.contains(id));
    let mut starts = vec![0_i32; tournament.players.len()];
    for game in tournament.rounds.iter().flat_map(|round| &round.games) {
        starts[game.players[0].0] += 1;
        starts[game.players[1].0] -= 1;
    }
    // With this many rounds, pairing by points alone can run out of new opponents too early.
    let follows_schedule = 2 * tournament.setup.rounds.get() > ready.len();
    let places = ready.len().next_multiple_of(2);
    let schedule = |one, two| {
        let is_off =
            follows_schedule && !meet_in_round_robin([one, two], places, tournament.rounds.len());
        OFF_SCHEDULE * i32::from(is_off)
    };

    let mut edges = Vec::new();
    for (one, &player) in ready.iter().enumerate() {
        for (two, &other) in ready.iter().enumerate().skip(one + 1) {
            if !records[player.0].0.contains(&other) {
                let flaws = POINTS_APART * (points(player) - points(other)).pow(2)
                    + SAME_STARTS * (starts[player.0] * starts[other.0]).max(0).pow(2).min(1000);
                edges.push((one, two, PERFECT_PAIR - schedule(one, two) - flaws));
            }
        }
        // With an odd number, the spare place stands for sitting out, which suits the lowest best.
        if places > ready.len() && !has_sat_out(&player) {
            edges.push((
                one,
                ready.len(),
                PERFECT_PAIR - schedule(one, ready.len()) - POINTS_APART * points(player).pow(2),
            ));
        }
    }
    let mut partners =
        if edges.is_empty() { Vec::new() } else { Matching::new(edges).max_cardinality().solve() };
    partners.resize(places, SENTINEL);

    let (mut pairs, mut byes) = (Vec::new(), Vec::new());
    for (place, (&player, partner)) in ready.iter().zip(partners).enumerate() {
        match ready.get(partner) {
            Some(&other) if place < partner => {
                let breaks_tie = (place + partner + tournament.rounds.len()).is_multiple_of(2);
                let is_owed = starts[player.0] < starts[other.0] + i32::from(breaks_tie);
                pairs.push(if is_owed { [player, other] } else { [other, player] });
            }
            None if !has_sat_out(&player) => byes.push(player),
            _ => {}
        }
    }
    pairs.sort_by_key(|&[one, two]| -points(one) - points(two));
    (pairs, byes)
}

/// The circle method, for an even number of `places`: the last stays put while the others go round.
fn meet_in_round_robin([one, two]: [usize; 2], places: usize, round: usize) -> bool {
    let circle = places - 1;
    let two = if two == circle { one } else { two };
    (one + two) % circle == round % circle
}
