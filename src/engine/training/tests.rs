use super::*;
use crate::engine::{random, testing::seeded};

#[test]
fn fitting_to_stored_lessons_lowers_the_regret() {
    let (mut study, mut rng) = (Study::default(), seeded(1));
    let mut lessons = Vec::new();
    while lessons.len() < 1_000 {
        lessons.extend(study.lessons(&random::game(22, &mut rng), &mut rng));
    }
    for lesson in &lessons {
        assert_eq!(Lesson::from_bytes(&lesson.to_bytes().try_into().unwrap()), Some(*lesson));
    }
    let mut fit = Fit::new(40, &mut rng);
    let regrets: Vec<f32> = (0..40).map(|_| fit.pass(&mut lessons, &mut rng)).collect();
    assert!(regrets[39] < 0.5 * regrets[0], "{regrets:?}");
}
