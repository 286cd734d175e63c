use super::*;
use crate::{
    engine::{Cancel, Solver, random, testing::seeded},
    rules::Variant,
};

#[test]
fn fitting_lowers_the_regret() {
    for variant in [Variant::CLASSIC, Variant::new(9, 5, 4).unwrap()] {
        let (mut samples, mut rng) = (Vec::new(), seeded(1));
        while samples.len() < 1_000 {
            samples.extend(Sampler::samples(
                &random::game_on(variant, 22, &mut rng),
                10_000,
                &mut rng,
            ));
        }
        let mut fit = Fit::new(variant.is_classic(), 40, &mut rng);
        let regrets: Vec<f32> = (0..40).map(|_| fit.pass(&mut samples, &mut rng)).collect();
        assert!(regrets[39] < 0.6 * regrets[0], "{variant}: {regrets:?}");
    }
}

#[test]
fn most_positions_take_much_of_the_budget() {
    let (variant, mut rng) = (Variant::new(8, 5, 4).unwrap(), seeded(2));
    let is_hard = |_: &u32| {
        let (game, mut solver) = (position(variant, 5_000, &mut rng), Solver::with_table_bytes(0));
        solver.allow_nodes(500);
        solver.score(&game, &Cancel::default()).is_err()
    };
    assert!((0..20).filter(is_hard).count() >= 14);
}

/// Weights for other features would load, and only make the search slow.
#[test]
fn the_kept_weights_are_for_todays_features() {
    let classic = include_bytes!("../../../assets/move-order-7x6.bin");
    let any_size = include_bytes!("../../../assets/move-order-any.bin");
    for (is_classic, bytes) in [(true, classic.len()), (false, any_size.len())] {
        assert_eq!(Fit::new(is_classic, 1, &mut seeded(3)).weights().len(), bytes);
    }
}
