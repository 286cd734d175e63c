use super::*;
use crate::engine::{book::Book, random, testing::seeded};

fn search(solver: &mut Solver, position: Bitboard<Classic>) -> i32 {
    solver.classic_score(position, &Cancel::default()).unwrap()
}

fn entries(book: Book) -> impl Iterator<Item = (Bitboard<Classic>, i32)> {
    book.0.iter().map(unpack).map(|(code, score)| (code::decode(code).unwrap(), score))
}

#[test]
fn a_code_stands_for_a_position_and_its_mirror_image() {
    let mut rng = seeded(1);
    for discs in (0..=code::MAX_DISCS).cycle().take(500) {
        let position = Bitboard::of(Classic, &random::game(discs as usize, &mut rng));
        let code = code::encode(position);
        assert_eq!(code, code::encode(position.mirrored()));
        assert_eq!(code::discs(code), discs);
        assert!([Some(position), Some(position.mirrored())].contains(&code::decode(code)));
        assert_eq!(unpack(&pack(code, -18)), (code, -18));
    }
}

#[test]
fn the_book_is_sorted_and_small() {
    let Book(records) = Book::embedded();
    assert!(records.is_sorted_by(|a, b| unpack(a).0 < unpack(b).0));
    assert!(size_of_val(records) <= 1_500_000);
}

#[test]
fn a_sample_of_the_book_agrees_with_search() {
    let mut solver = Solver::new().without_book();
    let searched = entries(Book::embedded()).filter(|(position, _)| position.discs() >= 8);
    for (position, score) in searched.step_by(9_973) {
        assert_eq!(search(&mut solver, position), score, "{position:x?}");
    }
}

#[test]
fn a_resumed_builder_makes_the_same_true_book() {
    let root: Game = "4444443333".parse().unwrap();
    let mut solver = Solver::new().without_book();
    let mut finish = |solved: &[SolvedPosition]| {
        let (mut builder, mut solved) =
            (BookBuilder::resume(&root, 12, solved).unwrap(), solved.to_vec());
        while builder.waiting() > 0 {
            solved.extend(builder.solve_next(&mut solver, &Cancel::default()).unwrap());
        }
        (solved, builder.into_book())
    };
    let (solved, book) = finish(&[]);
    assert_eq!(finish(&solved[..solved.len() / 2]).1, book);
    for (position, score) in entries(Book::new(&book)) {
        assert_eq!(search(&mut solver, position), score, "{position:x?}");
    }
    assert!(Book::new(&book).score(Bitboard::of(Classic, &root)).is_some());

    let half = BookBuilder::resume(&root, 12, &solved[..solved.len() / 2]).unwrap().into_book();
    assert_eq!(Book::new(&half).score(Bitboard::of(Classic, &root)), None);
}

#[test]
fn the_book_covers_eight_discs_and_obeys_minimax() {
    let known = |position| Node::new(position).err().or(Book::embedded().score(position));
    let mut layer = BTreeSet::from([Bitboard::<Classic>::default()]);
    // How many positions there are after each disc.
    for count in [7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275] {
        layer.retain(|position| !position.is_lost());
        for &position in &layer {
            let best = position.children().map(|child| -known(child).unwrap()).max();
            assert_eq!(known(position), best, "{position:x?}");
        }
        layer = layer.into_iter().flat_map(Bitboard::children).collect();
        assert_eq!(layer.len(), count);
    }
}
